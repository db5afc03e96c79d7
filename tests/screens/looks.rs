//! Every screen keeps to the colours and the characters that the terminal has.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use crate::journeys::{self, Camera};
use crate::session::{LARGE, SMALL, Session, text_of};

/// Shows `inspect` a frame of every screen, at rest and in motion.
fn tour(options: &str, size: Size, inspect: impl Fn(&str, &mut Session)) {
    let mut session = Session::new(&format!("--seed 1 {options}"));
    session.resize(size);
    let stops = "? | esc 1 | enter | 1 | space e | space tab | a | space esc 2 | space space | \
                 space | enter | space esc 3 space | space esc 4 enter left enter | space | \
                 space | tab | esc esc e | up enter | enter | enter | esc esc esc 5 | 1 | \
                 right right enter | esc 6 | esc o | esc";
    for keys in stops.split('|') {
        inspect(keys, session.press(keys).await_experiment().wait(0.7));
    }
    session.sees("Theme, graphics");
}

/// Checks every cell of the tour, and of each phase of the television show.
fn assert_all_cells(options: &str, size: Size, is_fine: impl Fn(&Cell) -> bool + 'static) {
    let look = options.to_owned();
    let inspect = move |stop: &str, session: &mut Session| {
        let frame = session.resize(size).draw();
        if let Some(at) = frame.area.positions().find(|&at| !is_fine(&frame[at])) {
            panic!("{look}, {stop:?}: {:?} at {at} in\n{}", frame[at], text_of(frame));
        }
    };
    tour(options, size, &inspect);
    let camera = Camera::new(options, inspect);
    journeys::show(&camera);
    for journey in [journeys::eight_teams, journeys::daily, journeys::hold] {
        journey(&camera);
    }
}

#[test]
fn ascii_is_only_ascii() {
    assert_all_cells("--ascii", SMALL, |cell| cell.symbol().is_ascii());
    assert_all_cells("--ascii --color never", LARGE, |cell| cell.symbol().is_ascii());
}

#[test]
fn each_depth_keeps_to_its_colours() {
    let uses_only = |options, is_allowed: fn(Color) -> bool| {
        assert_all_cells(options, SMALL, move |cell| is_allowed(cell.fg) && is_allowed(cell.bg));
    };
    uses_only("--theme daylight", |color| matches!(color, Color::Rgb(..)));
    uses_only("--color 256", |color| matches!(color, Color::Indexed(16..)));
    uses_only("--color 16", |color| matches!(color, Color::Indexed(..16)));
    uses_only("--color never", |color| color == Color::Reset);
    uses_only("--theme mono", |color| color == Color::Reset);
}

/// The contrast ratio of WCAG 2.
fn contrast(one: Color, another: Color) -> f64 {
    let [one, another] = [one, another].map(|color| {
        let Color::Rgb(red, green, blue) = color else { panic!("{color:?}") };
        let [red, green, blue] =
            [red, green, blue].map(|channel| match f64::from(channel) / 255.0 {
                dark @ ..=0.040_45 => dark / 12.92,
                light => f64::powf((light + 0.055) / 1.055, 2.4),
            });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(another) / one.min(another)
}

#[test]
fn every_letter_and_digit_that_is_drawn_has_enough_contrast() {
    for theme in ["midnight", "daylight", "neon", "contrast"] {
        assert_all_cells(&format!("--theme {theme}"), SMALL, |cell| {
            !cell.symbol().contains(char::is_alphanumeric) || contrast(cell.fg, cell.bg) >= 4.5
        });
    }
}

#[test]
fn the_table_shows_each_numbers_colour() {
    let session = Session::new("play roulette --color 16 --seed 1");
    let color = |label| session.frame()[session.find(label)].bg;
    let [black, red, green] = [0, 1, 2].map(Color::Indexed);
    assert_eq!(["36", "RED", "35", "BLACK", " 0 "].map(color), [red, red, black, black, green]);
}

#[test]
fn a_players_own_text_is_kept_in_ascii_but_control_characters_are_not() {
    let mut session = Session::new("play fortune --ascii --seed 1 --players Zoë,\x1b[2JBen\x07");
    session.sees("Zoë").sees("Ben").does_not_see("\x1b").does_not_see("\x07");
}

#[test]
fn a_huge_terminal_gets_a_capped_stage_in_its_middle() {
    let mut session = Session::new("play slots --seed 1");
    let usual = session.resize(Size::new(200, 60)).frame();
    let huge = session.resize(Size::new(1000, 500)).area();
    // A buffer may cover only a part of the area.
    let mut middle = Buffer::empty(Rect::new(400, 220, 200, 60));
    session.app.render(huge, &mut middle);
    assert_eq!(middle.content, usual.content);
}
