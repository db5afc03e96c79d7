//! The arcade works at any window size, and can be resized at any moment.

use crate::home::Home;
use crate::pty::Size;
use crate::terminal::Terminal;
use crate::{BALL_ROLLING, CTRL_C, MENU, TABLE_READY};

const SIZES: [Size; 12] = [
    (1, 1),
    (1000, 500),
    (0, 0),
    (79, 24),
    (200, 60),
    (2, 500),
    (80, 23),
    (0, 24),
    (1000, 1),
    (120, 40),
    (80, 0),
    (201, 61),
];

#[test]
fn the_arcade_opens_at_any_size_and_can_be_left() {
    for size in SIZES {
        let home = Home::new();
        let mut terminal = Terminal::open_at(home.spincade(""), size);
        terminal.wait_until("the arcade", Terminal::is_mouse_on);
        assert_eq!(terminal.press(CTRL_C).status(), 0, "{size:?}");
        terminal.assert_restored();
    }
}

#[test]
fn a_terminal_that_reports_no_size_is_treated_as_80_by_24() {
    let home = Home::new();
    Terminal::open_at(home.spincade(""), (0, 0)).wait_for(MENU).press("4").wait_for(TABLE_READY);
}

#[test]
fn a_spin_survives_every_resize_and_waits_while_it_cannot_be_seen() {
    let home = Home::new();
    let mut terminal = home.play("play roulette --speed slow");
    terminal.wait_for(TABLE_READY).press("\r ").wait_for(BALL_ROLLING);
    terminal.resize((60, 20)).wait_for("this window is 60x20");
    terminal.resize((80, 24)).wait_for(BALL_ROLLING);
    for (size, columns) in SIZES.into_iter().zip(61..) {
        let written = terminal.output().len();
        terminal.resize(size).wait_until("a repaint", |terminal| {
            crate::pty::offsets_of(&terminal.output()[written..], b"\x1b[2J").next().is_some()
        });
        terminal.resize((columns, 20)).wait_for(&format!("this window is {columns}x20"));
    }
    terminal.resize((80, 24)).wait_for("Staked $5");
    assert_eq!(home.stats()["roulette"]["spins"], 1);
}

#[test]
fn after_many_quick_resizes_the_last_size_is_used() {
    let home = Home::new();
    let mut terminal = home.play("");
    terminal.wait_for(MENU);
    for step in 0..300 {
        terminal.resize((80 + step % 70, 24 + step % 30));
    }
    terminal.resize((70, 22)).wait_for("this window is 70x22");
}

#[test]
fn a_huge_window_has_the_arcade_in_its_middle() {
    let home = Home::new();
    let mut terminal = Terminal::open_at(home.spincade(""), (1000, 500));
    let (column, row) = terminal.wait_for(MENU).find(MENU);
    assert!((400..600).contains(&column) && (220..280).contains(&row), "{column}, {row}");
    terminal.click("Roulette").wait_for(TABLE_READY);
}

#[test]
fn a_resize_is_noticed_behind_half_an_escape_sequence() {
    let home = Home::new();
    let mut terminal = home.play("");
    terminal.wait_for(MENU);
    // This is Alt+[, which also begins an arrow key.
    terminal.press("\x1b[");
    for columns in 60..70 {
        terminal.resize((columns, 20)).wait_for(&format!("this window is {columns}x20"));
    }
}
