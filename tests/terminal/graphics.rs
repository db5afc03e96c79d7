//! Real pixels, on terminals that answer at once, late and never.

use std::time::Duration;

use portable_pty::CommandBuilder;
use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{BEGIN_FRAME, END_FRAME, Kind, Size, places};
use crate::terminal::Terminal;
use crate::{BALL_ROLLING, CTRL_C, CTRL_Z, DOWN, ENTER, MENU, SURVEY, TABLE_READY};

/// A debug build paints slowly.
const CELL: Size = (4, 8);
const KITTY: Kind = Kind::Kitty(CELL);
const SIXEL: Kind = Kind::Sixel(CELL, 256);

const KITTY_IMAGE: &str = "\x1b_Ga=T";
const SIXEL_IMAGE: &str = "\x1bP9;1q";
const ANY_KITTY: &str = "\x1b_G";
const NO_IMAGES: &str = "\x1b_Ga=d,d=A";
const CURSOR: &str = "\x1b[6n";
const MAIN_SCREEN: &str = "\x1b[?1049l";

fn open(command: CommandBuilder, kind: Kind) -> Terminal {
    let mut terminal = Terminal::open(command);
    terminal.kind = kind;
    terminal
}

fn last(terminal: &Terminal, mark: &str) -> Option<usize> {
    places(terminal.output(), mark.as_bytes()).last()
}

/// Answers for the first frame in pixels, and then keeps answers back.
fn become_late(terminal: &mut Terminal) {
    wait_for_next(terminal, CURSOR).answer();
    terminal.is_late = true;
}

fn wait_for_next<'a>(terminal: &'a mut Terminal, mark: &str) -> &'a mut Terminal {
    let before = last(terminal, mark);
    terminal.wait_until(mark, |terminal| last(terminal, mark) > before)
}

/// Plays a little, and says which kinds of image came.
fn images(mut terminal: Terminal) -> [bool; 2] {
    terminal.see(MENU).press("4").see(TABLE_READY).press(ENTER).see("$5 on the table");
    terminal.press(ENTER).see("$10 on the table").press(ENTER).see("$15 on the table");
    assert_eq!(terminal.press(CTRL_C).status(), 0);
    terminal.assert_restored();
    [ANY_KITTY, SIXEL_IMAGE].map(|mark| last(&terminal, mark).is_some())
}

#[test]
fn blocks_come_first_then_the_questions_then_pixels_then_silence() {
    for (kind, image) in [(KITTY, KITTY_IMAGE), (SIXEL, SIXEL_IMAGE)] {
        let home = Home::new();
        let mut terminal = open(home.spincade(""), kind);
        terminal.wait_until("pixels", |terminal| terminal.output().ends_with(CURSOR.as_bytes()));
        let first_frame = places(terminal.output(), END_FRAME).next().unwrap() + END_FRAME.len();
        assert_eq!(last(&terminal, SURVEY), Some(first_frame));
        assert!(last(&terminal, image).is_some() && terminal.shows(MENU) && !terminal.shows("▀"));
        let written = terminal.output().len();
        terminal.watch(Duration::from_millis(300));
        assert_eq!(terminal.output().len(), written);
    }
}

#[test]
fn it_is_blocks_without_an_answer_a_cell_size_or_enough_colours() {
    let cells = [(0, 0), (1, 1), (5_000, 5_000)].map(|cell| Kind::Sixel(cell, 256));
    for kind in [Kind::Mute, Kind::Plain, Kind::Sixel(CELL, 16)].into_iter().chain(cells) {
        let home = Home::new();
        assert_eq!(images(open(home.spincade(""), kind)), [false; 2], "{kind:?}");
    }
}

#[test]
fn nothing_is_asked_where_pixels_are_not_wanted() {
    for setting in [
        "TMUX=1",
        "STY=1",
        "TERM=screen",
        "SSH_TTY=1",
        "NO_COLOR=1",
        "--ascii",
        "--graphics=blocks",
    ] {
        let home = Home::new();
        let (variable, flag) = if setting.starts_with('-') { ("", setting) } else { (setting, "") };
        let mut terminal =
            open(home.script(&format!("{variable} exec \"$SPINCADE\" {flag}")), KITTY);
        terminal.see(MENU).press(CTRL_C).status();
        assert_eq!([SURVEY, ANY_KITTY].map(|mark| last(&terminal, mark)), [None; 2], "{setting}");
    }
}

#[test]
fn a_forced_protocol_needs_no_answer_but_does_need_a_size() {
    for (protocol, cell, expected) in [
        ("kitty", CELL, [true, false]),
        ("sixel", CELL, [false, true]),
        ("kitty", (0, 0), [false; 2]),
    ] {
        let home = Home::new();
        let mut command = home.spincade(&format!("--graphics {protocol}"));
        command.env("TMUX", "1");
        let mut terminal = open(command, Kind::Mute);
        terminal.see(MENU).resize_with((80, 24), cell);
        assert_eq!(images(terminal), expected, "{protocol}");
    }
}

#[test]
fn a_late_answer_changes_over_and_is_no_key() {
    let home = Home::new();
    let mut terminal = open(home.spincade(""), KITTY);
    terminal.is_late = true;
    terminal.see(MENU).press("4").see(TABLE_READY).press(ENTER).see("$5 on the table");
    assert_eq!(last(&terminal, ANY_KITTY), None);
    terminal.is_late = false;
    wait_for_next(&mut terminal, KITTY_IMAGE).see("$5 on the table");
}

#[test]
fn one_frame_is_in_flight_and_a_lost_answer_stops_nothing() {
    let home = Home::new();
    let mut terminal = open(home.spincade("play roulette --speed slow"), SIXEL);
    become_late(&mut terminal);
    wait_for_next(terminal.press(" "), CURSOR).see(BALL_ROLLING);
    let frames = |terminal: &Terminal| places(terminal.output(), BEGIN_FRAME).count();
    let sent = frames(&terminal);
    terminal.watch(Duration::from_millis(200));
    assert_eq!(frames(&terminal), sent);
    terminal.press(" ").see("No bets were placed");
}

#[test]
fn a_new_font_or_setting_takes_effect_at_once() {
    let home = Home::new();
    let mut terminal = open(home.spincade(""), SIXEL);
    wait_for_next(&mut terminal, CURSOR).kind = Kind::Sixel((5, 1_000), 256);
    terminal.resize((81, 24)).see("▀");
    terminal.kind = SIXEL;
    wait_for_next(terminal.resize((80, 24)), CURSOR).click("Settings").see("Graphics");
    // On from auto, to kitty, sixel and blocks.
    terminal.click("Graphics").see("kitty").see("in real pixels");
    terminal.click("Graphics").click("Graphics").see("in blocks");
}

#[test]
fn no_image_and_no_answer_is_left_however_the_arcade_stops() {
    for ending in ["q", CTRL_Z, "a signal"] {
        let home = Home::new();
        let script = "set -m; \"$SPINCADE\"; echo over; read -r line; echo \"got <$line>\"";
        let mut terminal = open(home.script(script), KITTY);
        become_late(&mut terminal);
        let arcade = wait_for_next(terminal.press(DOWN), CURSOR).foreground();
        match ending {
            "a signal" => rustix::process::kill_process(arcade, Signal::TERM).unwrap(),
            key => _ = terminal.press(key),
        }
        wait_for_next(&mut terminal, MAIN_SCREEN).answer();
        terminal.see("over").press("typed\r").see("got <typed>").assert_restored();
        let order = [KITTY_IMAGE, NO_IMAGES, MAIN_SCREEN].map(|mark| last(&terminal, mark));
        assert!(order.is_sorted(), "{ending:?}");
    }
}

#[test]
fn a_first_answer_that_comes_after_quitting_is_not_left_for_the_shell() {
    let home = Home::new();
    let script = "\"$SPINCADE\"; echo over; read -r line; echo \"got <$line>\"";
    let mut terminal = open(home.script(script), KITTY);
    terminal.is_late = true;
    wait_for_next(&mut terminal, SURVEY).press("q");
    wait_for_next(&mut terminal, MAIN_SCREEN).answer();
    terminal.see("over").press("typed\r").see("got <typed>");
}
