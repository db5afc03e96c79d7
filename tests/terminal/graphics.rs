//! Kitty and sixel graphics, on terminals that reply immediately, late or never.

use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{BEGIN_FRAME, END_FRAME, Size, TerminalKind, offsets_of};
use crate::terminal::Terminal;
use crate::{
    BALL_ROLLING, CAPABILITY_QUERY, CTRL_C, CTRL_Z, DOWN, ENTER, MENU, RIGHT, TABLE_READY,
};

/// A small cell size in pixels, because a debug build paints slowly.
const CELL: Size = (4, 8);
const KITTY: TerminalKind = TerminalKind::Kitty(CELL);
const SIXEL: TerminalKind = TerminalKind::Sixel(CELL, 256);

const KITTY_IMAGE: &str = "\x1b_Ga=T";
const SIXEL_IMAGE: &str = "\x1bP9;1q";
const KITTY_COMMAND: &str = "\x1b_G";
const DELETE_IMAGES: &str = "\x1b_Ga=d,d=A";
/// The query that follows each frame with images. Its reply acknowledges the frame.
const FRAME_ACK_QUERY: &str = "\x1b[6n";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

fn open(command: CommandBuilder, kind: TerminalKind) -> Terminal {
    let mut terminal = Terminal::open(command);
    terminal.kind = kind;
    terminal
}

fn last_offset(terminal: &Terminal, pattern: &str) -> Option<usize> {
    offsets_of(terminal.output(), pattern.as_bytes()).last()
}

/// Acknowledges the first frame with images, and holds back all later replies.
fn start_delaying_replies(terminal: &mut Terminal) {
    wait_for_next(terminal, FRAME_ACK_QUERY).send_replies();
    terminal.delays_replies = true;
}

/// Waits until the program writes `pattern` once more.
fn wait_for_next<'a>(terminal: &'a mut Terminal, pattern: &str) -> &'a mut Terminal {
    let before = last_offset(terminal, pattern);
    terminal.wait_until(pattern, |terminal| last_offset(terminal, pattern) > before)
}

/// Places a few chips and quits. Returns whether kitty commands and sixel images were sent, in that
/// order.
fn protocols_used_in_play(mut terminal: Terminal) -> [bool; 2] {
    terminal
        .wait_for(MENU)
        .press("4")
        .wait_for(TABLE_READY)
        .press(ENTER)
        .wait_for("$5 on the table");
    terminal.press(ENTER).wait_for("$10 on the table").press(ENTER).wait_for("$15 on the table");
    assert_eq!(terminal.press(CTRL_C).status(), 0);
    terminal.assert_restored();
    [KITTY_COMMAND, SIXEL_IMAGE].map(|pattern| last_offset(&terminal, pattern).is_some())
}

#[test]
fn the_first_frame_uses_blocks_and_images_follow_the_capability_query() {
    for (kind, image) in [(KITTY, KITTY_IMAGE), (SIXEL, SIXEL_IMAGE)] {
        let home = Home::new();
        let mut terminal = open(home.spincade(""), kind);
        terminal.wait_until("pixels", |terminal| {
            terminal.output().ends_with(FRAME_ACK_QUERY.as_bytes())
        });
        let first_frame =
            offsets_of(terminal.output(), END_FRAME).next().unwrap() + END_FRAME.len();
        assert_eq!(last_offset(&terminal, CAPABILITY_QUERY), Some(first_frame));
        assert!(
            last_offset(&terminal, image).is_some() && terminal.shows(MENU) && !terminal.shows("▀")
        );
        let written = terminal.output().len();
        terminal.read_for(Duration::from_millis(300));
        assert_eq!(terminal.output().len(), written);
    }
}

#[test]
fn blocks_are_used_without_a_reply_a_cell_size_or_enough_colours() {
    let cells = [(0, 0), (1, 1), (5_000, 5_000)].map(|cell| TerminalKind::Sixel(cell, 256));
    for kind in [TerminalKind::Unresponsive, TerminalKind::TextOnly, TerminalKind::Sixel(CELL, 16)]
        .into_iter()
        .chain(cells)
    {
        let home = Home::new();
        assert_eq!(protocols_used_in_play(open(home.spincade(""), kind)), [false; 2], "{kind:?}");
    }
}

#[test]
fn in_sixel_the_buttons_are_above_the_last_row_where_no_image_can_be_drawn() {
    let message_row = |kind, rows, image| {
        let home = Home::new();
        let mut terminal = Terminal::open_at(home.spincade(""), (100, rows));
        terminal.kind = kind;
        wait_for_next(&mut terminal, image).press("4").wait_for(TABLE_READY).find(TABLE_READY)
    };
    assert_eq!(message_row(SIXEL, 31, SIXEL_IMAGE), message_row(KITTY, 30, KITTY_IMAGE));
    assert_eq!(message_row(SIXEL, 24, SIXEL_IMAGE), message_row(KITTY, 24, KITTY_IMAGE));
}

#[test]
fn iterm2_gets_sixel_before_version_3_6_3() {
    for (version, image, other) in [
        ("3.5.14", SIXEL_IMAGE, KITTY_IMAGE),
        ("3.6.2", SIXEL_IMAGE, KITTY_IMAGE),
        ("3.6.3", KITTY_IMAGE, SIXEL_IMAGE),
        ("3.10.0beta1", KITTY_IMAGE, SIXEL_IMAGE),
    ] {
        let home = Home::new();
        let mut terminal = open(home.spincade(""), TerminalKind::Iterm2(CELL, version));
        wait_for_next(&mut terminal, image);
        assert_eq!(last_offset(&terminal, other), None, "{version}");
    }
}

#[test]
fn no_query_is_sent_where_graphics_are_turned_off() {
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
        terminal.wait_for(MENU).press(CTRL_C).status();
        assert_eq!(
            [CAPABILITY_QUERY, KITTY_COMMAND].map(|pattern| last_offset(&terminal, pattern)),
            [None; 2],
            "{setting}"
        );
    }
}

#[test]
fn a_forced_protocol_needs_a_cell_size_but_no_reply() {
    for (protocol, cell, expected) in [
        ("kitty", CELL, [true, false]),
        ("sixel", CELL, [false, true]),
        ("kitty", (0, 0), [false; 2]),
    ] {
        let home = Home::new();
        let mut command = home.spincade(&format!("--graphics {protocol}"));
        command.env("TMUX", "1");
        let mut terminal = open(command, TerminalKind::Unresponsive);
        terminal.wait_for(MENU).resize_with_cell_size((80, 24), cell);
        assert_eq!(protocols_used_in_play(terminal), expected, "{protocol}");
    }
}

#[test]
fn a_late_reply_switches_to_images_and_is_not_read_as_keys() {
    let home = Home::new();
    let mut terminal = open(home.spincade(""), KITTY);
    terminal.delays_replies = true;
    terminal
        .wait_for(MENU)
        .press("4")
        .wait_for(TABLE_READY)
        .press(ENTER)
        .wait_for("$5 on the table");
    assert_eq!(last_offset(&terminal, KITTY_COMMAND), None);
    terminal.delays_replies = false;
    wait_for_next(&mut terminal, KITTY_IMAGE).wait_for("$5 on the table");
}

#[test]
fn a_frame_waits_for_the_previous_acknowledgement_but_not_for_ever() {
    let home = Home::new();
    let mut terminal = open(home.spincade("play roulette --speed slow"), SIXEL);
    start_delaying_replies(&mut terminal);
    let start = Instant::now();
    wait_for_next(terminal.press(" "), FRAME_ACK_QUERY).wait_for(BALL_ROLLING);
    let frames = |terminal: &Terminal| offsets_of(terminal.output(), BEGIN_FRAME).count();
    let sent = frames(&terminal);
    terminal.read_for(Duration::from_millis(200));
    // A frame waits for one second, so a test that was itself held up may see one more for each.
    assert!((frames(&terminal) - sent) as u64 <= start.elapsed().as_secs());
    terminal.press(" ").wait_for("No bets were placed");
}

#[test]
fn a_new_font_or_setting_takes_effect_at_once() {
    let home = Home::new();
    let mut terminal = open(home.spincade(""), SIXEL);
    wait_for_next(&mut terminal, FRAME_ACK_QUERY).kind = TerminalKind::Sixel((5, 1_000), 256);
    terminal.resize((81, 24)).wait_for("▄▄▄");
    terminal.kind = SIXEL;
    wait_for_next(terminal.resize((80, 24)), FRAME_ACK_QUERY)
        .click("Settings")
        .wait_for("Graphics");
    // The values are auto, kitty, sixel and blocks.
    terminal.click("Graphics").press(RIGHT).wait_for("kitty").wait_for("in real pixels");
    terminal.press(RIGHT).press(RIGHT).wait_for("in blocks");
}

#[test]
fn no_image_and_no_answer_is_left_however_the_arcade_stops() {
    for ending in ["q", CTRL_Z, "a signal"] {
        let home = Home::new();
        let script = "set -m; \"$SPINCADE\"; echo over; read -r line; echo \"got <$line>\"";
        let mut terminal = open(home.script(script), KITTY);
        start_delaying_replies(&mut terminal);
        let arcade = wait_for_next(terminal.press(DOWN), FRAME_ACK_QUERY).foreground();
        match ending {
            "a signal" => rustix::process::kill_process(arcade, Signal::TERM).unwrap(),
            key => _ = terminal.press(key),
        }
        wait_for_next(&mut terminal, LEAVE_ALTERNATE_SCREEN).send_replies();
        terminal.wait_for("over").press("typed\r").wait_for("got <typed>").assert_restored();
        let order = [KITTY_IMAGE, DELETE_IMAGES, LEAVE_ALTERNATE_SCREEN]
            .map(|pattern| last_offset(&terminal, pattern));
        assert!(order.is_sorted(), "{ending:?}");
    }
}

#[test]
fn a_first_reply_that_comes_after_quitting_is_not_left_for_the_shell() {
    let home = Home::new();
    let script = "\"$SPINCADE\"; echo over; read -r line; echo \"got <$line>\"";
    let mut terminal = open(home.script(script), KITTY);
    terminal.delays_replies = true;
    wait_for_next(&mut terminal, CAPABILITY_QUERY).press("q");
    wait_for_next(&mut terminal, LEAVE_ALTERNATE_SCREEN).send_replies();
    terminal.wait_for("over").press("typed\r").wait_for("got <typed>");
}
