//! Setting up Wheel of Fortune: names, dropped files and long lists.

use std::fmt::Write;
use std::fs;

use crossterm::event::Event;

use crate::session::Session;

fn set_up() -> Session {
    let mut session = Session::new("--seed 1");
    session.press("1");
    session
}

/// The set-up, after a path has been dropped on "Open a file".
fn dropping(path: String) -> Session {
    let mut session = set_up();
    session.click_on("Lists").click_on("Open a file").send(&Event::Paste(path)).press("enter");
    session.sees("Answers are about to show").press("y enter");
    session
}

#[cfg(unix)]
#[test]
fn a_dropped_file_opens_however_the_terminal_quotes_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Bob's  list (1).txt"), "Newt").unwrap();
    for path in [
        "#/Bob's  list (1).txt",
        r"#/Bob\'s\ \ list\ \(1\).txt ",
        r"'#/Bob'\''s  list (1).txt' ",
        "file://#/Bob's%20%20list%20(1).txt\r\n",
    ] {
        dropping(path.replace('#', folder.path().to_str().unwrap())).sees("1 puzzle to draw");
    }
}

#[test]
fn a_long_list_of_categories_scrolls_ticks_and_counts() {
    let mut list = "Category,Puzzle\n".to_owned();
    for number in 1..=500 {
        writeln!(list, "Shelf {number},Book {number}\nShelf {number},Map {number}").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.csv"), list).unwrap();
    let mut session = dropping(folder.path().join("list.csv").display().to_string());
    session.click_on("Categories").sees("[x] All").sees("1,000 puzzles");
    session.press("up enter").sees("▶ [x] Shelf 500").sees("2 puzzles").does_not_see("] All");
    session.click_on("Shelf 495").sees("▶ [x] Shelf 495").sees("4 puzzles");
    session.press("enter").sees("2 puzzles").press("esc").sees("Shelf 500");
    session.click_on("Categories").press("enter").sees("1,000 puzzles");

    session.press("/").write("LF 25").sees("▶ [ ] Shelf 25 ").does_not_see("Shelf 1");
    session.press("down enter").sees("▶ [x] Shelf 250").write("x").sees("No category has");
    session.press("esc").sees("Shelf 1").sees("2 puzzles");
}

#[test]
fn typing_on_a_seat_names_it_and_runs_no_shortcut() {
    let mut session = set_up();
    session.press("down down down down").write("hook joy").press("enter");
    session.sees("hook joy").does_not_see("bot)");
}

#[test]
fn the_namesake_who_was_just_seated_gets_a_number() {
    let mut session = set_up();
    session.click_on("Seat 2").press("enter").write("Chip").press("enter up right");
    session.sees("Two players are called Chip, so seat 1 is Chip 1.").sees("Chip 1 (easy bot)");
    session
        .press("down down enter")
        .write("Player 4")
        .press("enter")
        .click_on("Players")
        .press("right");
    session.sees("so seat 4 is Player 4 4.");
    session.press("down enter").write("chip").press("enter").sees("so seat 1 is chip 1.");
}

#[test]
fn a_long_name_is_cut_and_the_player_is_told() {
    let mut session = set_up();
    session.press("down down down down enter").write("Wolfeschlegelsteinhausen").press("enter");
    session.sees("A name has at most 18 characters, so seat 1 is Wolfeschlegelstein.");
    session.press("enter").write("Wolfeschlegelstein").press("enter").does_not_see("at most");
}

#[test]
fn a_file_on_the_command_line_opens_on_the_import_screen() {
    let mut session = Session::new("tests/screens/puzzles.csv --seed 1");
    session.sees("See that no player is looking").press("y enter").sees("a list of 11 words");
}
