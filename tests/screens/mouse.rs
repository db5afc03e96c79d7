//! The mouse does what the keys do, unless it is turned off.

use std::collections::HashSet;

use crossterm::event::{Event, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use crate::session::{FORTUNE, Session};

#[test]
fn menu_entries_and_footer_hints_answer() {
    let mut session = Session::new("--seed 1");
    session.click_on("Slots").sees("Pays").click_on("Spin $1");
    assert_eq!(session.settle().frame(), Session::new("--seed 1").play("3 space").frame());
    session
        .click_on("Help")
        .sees("Esc Back")
        .click_on("Back")
        .wait(1.0)
        .click_on("Menu")
        .click_on("Quit");
    assert!(session.app.has_quit());
}

#[test]
fn a_letter_answers_only_while_one_is_asked_for() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    let mut letter = session.find("G  H");
    letter.x += 3;
    let before = session.frame();
    assert_eq!(session.click(letter).frame(), before);
    session.play("1").click(letter).settle().sees("H × 2");
}

#[test]
fn every_bet_can_be_clicked() {
    for (wheel, bets) in [("european", 157), ("american", 161)] {
        let mut session = Session::new(&format!("play roulette --wheel {wheel} --seed 1"));
        let mut named = HashSet::new();
        // No box is narrower than three columns, nor more than four from a line between boxes.
        let table = Rect::new(0, 2, 80, 17).positions().filter(|at| matches!(at.x % 5, 1 | 4));
        let calls = session.find("CALLS");
        for position in table.filter(|at| at.x < calls.x || at.y < calls.y - 2) {
            if let Some((_, bet)) = session.click(position).messages().split_once("on average.") {
                named.insert(bet.trim().to_owned());
                session.press("u");
            }
        }
        assert_eq!(named.len(), bets, "{wheel}");
    }
}

#[test]
fn the_racetrack_and_the_chips_answer() {
    let mut session = Session::new("play roulette --seed 1");
    session.click_on("$25").press("tab").click_on("TIERS").sees("$150 on the table");
    session.click_on("32").sees("$275 on the table");
}

#[test]
fn its_wheel_moves_a_cursor() {
    let kind = MouseEventKind::ScrollDown;
    let roll = Event::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers: KeyModifiers::NONE });
    Session::new("--seed 1").send(&roll).sees("▶ s  Play the computer");
}

#[test]
fn a_setting_turns_it_off() {
    let mut session = Session::new("--seed 1");
    session.click_on("Settings").click_on("Mouse").press("right esc").click_on("Quit");
    assert!(!session.app.has_quit());
}
