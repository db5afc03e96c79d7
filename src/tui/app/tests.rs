//! Checks the controls of every screen, in every shape of window and with every kind of pointer.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::App;
use crate::tui::input::{Input, Key};
use crate::tui::keys::Prominence;
use crate::tui::stage::Pointer;

const LIST: &str = "play fortune --pack tests/screens/puzzles.csv --in-order";

/// The arguments and the keys that lead to each screen. `>` is Enter, `|` is Tab and `%` is a paste.
const SCREENS: [(&str, &str); 27] = [
    ("", ""),
    ("", "1"),
    ("", "e"),
    ("", "p"),
    ("", "o"),
    ("", "r"),
    ("", "6"),
    ("", "6s"),
    ("", "?"),
    ("", "%"),
    ("", "%y"),
    ("", "ejj>y"),
    ("", "d"),
    ("", "d2a>2b>2c>2d>2e>>"),
    ("", "2"),
    ("", "2v"),
    ("", "2v>>"),
    ("play slots --machine hold", " "),
    ("", "4"),
    ("", "4|"),
    ("", "4> "),
    ("", "5>"),
    (LIST, "1"),
    (LIST, "2"),
    (LIST, "|"),
    ("play fortune --rules show --players 8", ""),
    ("play fortune --rules race --players 8", ""),
];

/// Terminals, a laptop's page, a tablet, and phones upright and sideways.
const WINDOWS: [(Size, Size); 10] = [
    (Size::new(40, 24), Size::new(1, 1)),
    (Size::new(60, 30), Size::new(1, 1)),
    (Size::new(80, 24), Size::new(1, 1)),
    (Size::new(120, 36), Size::new(1, 1)),
    (Size::new(200, 60), Size::new(1, 1)),
    (Size::new(106, 29), Size::new(2, 1)),
    (Size::new(90, 29), Size::new(4, 2)),
    (Size::new(45, 40), Size::new(6, 3)),
    (Size::new(48, 41), Size::new(6, 3)),
    (Size::new(93, 21), Size::new(6, 2)),
];

fn open((arguments, keys): (&str, &str), (window, control): (Size, Size)) -> App {
    let mut app =
        crate::cli::app(arguments.split_whitespace().chain(["--seed", "1", "--speed", "instant"]))
            .unwrap();
    app.cx.set_pointer(Pointer { control, is_touch: control.height > 1 });
    app.set_cell_size((control.width > 1).then_some(Size::new(2, 4)));
    app.handle(Input::Resize(window), Duration::ZERO);
    for (key, second) in keys.chars().zip(1..) {
        let input = match key {
            '>' => Input::Key(Key::Enter),
            '|' => Input::Key(Key::Tab),
            '%' => Input::Paste("uno\tone\ndos\ttwo\ntres\tthree".to_owned()),
            _ => Input::Key(Key::Char(key)),
        };
        app.handle(input, Duration::from_secs(second * 2));
    }
    app
}

/// A line between roulette numbers is named for several numbers, and is too thin to be a full control.
fn is_roulette_line(label: &str) -> bool {
    label.contains('/')
        || ["street", "corner", "line", "first four"].iter().any(|word| label.contains(word))
}

#[test]
fn controls_are_large_enough_and_do_not_overlap() {
    for (screen, window) in itertools::iproduct!(SCREENS, WINDOWS) {
        let (app, (size, smallest)) = (open(screen, window), window);
        let is_roulette = screen.1.starts_with('4');
        let mut controls = app.controls().0;
        controls.retain(|control| !(is_roulette && is_roulette_line(&control.label)));
        for (index, control) in controls.iter().enumerate() {
            let (area, case) =
                (control.area, format!("{:?} in {screen:?} at {size}", control.label));
            // A roulette box may be 32 pixels, which is four columns and two rows.
            let is_box = is_roulette && control.value.is_none();
            let needed = if is_box {
                Size::new(smallest.width.min(4), smallest.height.min(2))
            } else {
                smallest
            };
            assert!(area.width >= needed.width && area.height >= needed.height, "{case} is {area}");
            assert_eq!(Rect::from((Position::ORIGIN, size)).intersection(area), area, "{case}");
            assert!(!control.label.is_empty(), "{case}");
            let overlapped = controls[..index].iter().find(|other| other.area.intersects(area));
            assert_eq!(overlapped.map(|other| &other.label), None, "{case}");
        }
    }
}

#[test]
fn every_action_has_a_button_in_the_bar_or_under_more() {
    for (screen, window) in itertools::iproduct!(SCREENS, WINDOWS) {
        let mut app = open(screen, window);
        let buttons = |app: &App| {
            app.controls().0.into_iter().filter_map(|control| control.value).collect::<Vec<_>>()
        };
        let mut keys = buttons(&app);
        if keys.contains(&Key::F(3)) {
            app.handle(Input::Key(Key::F(3)), Duration::from_mins(5));
            keys = buttons(&app);
        }
        let is_dialog = app.top_screen().captions(&app.cx).dialog.is_some();
        for hint in app
            .key_hints()
            .iter()
            .filter(|hint| hint.is_enabled && hint.prominence >= Prominence::More)
        {
            let has_buttons = hint.buttons.iter().all(|key| keys.contains(key));
            assert!(
                has_buttons || (is_dialog && hint.name == "Help"),
                "{} in {screen:?} at {}",
                hint.name,
                window.0
            );
        }
    }
}
