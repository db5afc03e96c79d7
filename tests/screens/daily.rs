//! The daily puzzle's last screen and calendar, and the menu's two ways to play alone.

use std::time::Duration;

use tempfile::TempDir;

use crate::journeys::CHRISTMAS;
use crate::session::Session;

fn after_todays_puzzle(home: &TempDir) -> Session {
    let mut session = Session::new(&format!("daily --data-dir {}", home.path().display()));
    session.play("2 x enter 2 x enter").sees("It costs no life").sees("4 lives");
    session.play("2").write(CHRISTMAS).play("enter enter");
    session
}

#[test]
fn the_last_screen_shows_how_the_score_was_made_par_and_the_streak() {
    let home = TempDir::new().unwrap();
    let mut session = after_todays_puzzle(&home);
    session.sees("$0 won + $7,500 for 30 hidden tiles + $4,000 for 4 lives");
    session.sees("Par, the computer's score, is $").sees("Streak: 1 day.");
}

#[test]
fn a_past_day_is_played_from_the_calendar_as_a_guest() {
    let home = TempDir::new().unwrap();
    let mut session = after_todays_puzzle(&home);
    let saved = std::fs::read(home.path().join("profile.json")).unwrap();
    session.press("right up left").sees("Enter plays 2026-12-17").press("enter").sees("guest");
    session.play("2 a enter 2 b enter 2 c enter 2 d enter 2 e enter enter");
    session.sees("as a guest").does_not_see("Streak").press("c").sees("Copied");
    assert_eq!(std::fs::read(home.path().join("profile.json")).unwrap(), saved);
    session.press("up up up up up").sees("From 19 October 2026");
    session.press("esc d").sees("Streak: 1 day.").sees("$11,500");
}

#[test]
fn the_menu_looks_for_a_new_day_only_once_todays_puzzle_is_played() {
    let home = TempDir::new().unwrap();
    let mut session = after_todays_puzzle(&home);
    session.press("esc").sees(", played").wait(3_600.0);
    assert!(session.app.next_wake().is_some_and(|wake| wake < Duration::from_secs(3_800)));
    assert_eq!(Session::new("--seed 1").app.next_wake(), None);
}

#[test]
fn the_computers_level_is_chosen_on_the_menu_and_remembered() {
    let home = TempDir::new().unwrap();
    let open = || Session::new(&format!("--data-dir {}", home.path().display()));
    open().sees("Play the computer, normal").press("right");
    open().sees("Play the computer, hard").press("s").sees("hard");
}
