//! A teacher at the full screen: classes, the race, the classroom switch and the audience's language.

use std::fs;
use std::path::Path;

use ratatui::layout::Size;
use tempfile::TempDir;

use crate::session::{FORTUNE, Session};

/// A backup as version 2 of the format saved it. It is never edited.
const BACKUP: &str = include_str!("../fixtures/backups/v2.spincade");

fn open(home: &Path, arguments: &str) -> Session {
    Session::new(&format!("{arguments} --data-dir {}", home.join("data").display()))
}

/// Opens a file with this content, and goes on to set-up.
fn open_list(home: &Path, name: &str, content: &str) -> Session {
    fs::write(home.join(name), content).unwrap();
    let mut session = open(home, &home.join(name).display().to_string());
    session.press("y enter");
    session
}

#[test]
fn two_classes_are_taught_reviewed_and_finished_a_week_later() {
    let home = TempDir::new().unwrap();
    let mut monday = open_list(home.path(), "es.csv", "word,meaning\nla niña,girl\nel baño,bath\n");
    monday.press("down").write("7A Monday").press("enter").sees("The class is added");
    monday.click_on("Rules").press("right").click_on("Order").click_on("Start the game");
    monday.play("1 2 n enter n").sees("Play again");
    drop(monday);

    let mut tuesday = open_list(home.path(), "en.txt", "Newt\nFrog\nToad");
    tuesday.sees("No class").press("down").write("8B").press("enter").click_on("Rules");
    tuesday.press("right").click_on("Start the game").play("3 n");
    drop(tuesday);

    let mut session = open(home.path(), "");
    session.sees("Continue with 8B").press("1 down left").sees("7A Monday").sees("es.csv");
    session.click_on("Review").sees("Yes (1 hard word)").click_on("Start the game");
    session.sees("Puzzle 1 of 1").play("1 2 3 n enter enter").sees("el baño").sees("Meaning: bath");
    session.press("esc 1").sees("No (0 hard words)").press("down right").sees("en.txt");
    session
        .press("down enter")
        .sees("Puzzle 1 of 3")
        .play("enter n enter n")
        .sees("Winner: Player 3");
    session
        .press("esc p")
        .sees("Race, 3 puzzles, 3 hard. Won by Player 3.")
        .press("left down down");
    session.press("enter enter").sees("la niña").press("esc").sees("7A Monday");
}

#[test]
fn a_class_is_renamed_and_is_deleted_only_after_a_question() {
    let home = TempDir::new().unwrap();
    let mut session = open(home.path(), "");
    session.press("1 down").write("7A").press("enter up up up").write("8A").press("enter");
    session.sees("8A").press("up up enter").sees("Delete this class?").press("enter").sees("8A");
    session.press("enter y").sees("8A is deleted").sees("No class");
}

#[test]
fn a_version_2_backup_brings_its_classes() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("b.spincade"), BACKUP).unwrap();
    let mut session = open(home.path(), &home.path().join("b.spincade").display().to_string());
    session.sees("0 lists and 1 class.").press("y").sees("Continue with 7A").press("c");
    session.sees("Rätsel 2 von 2");
}

#[test]
fn a_mark_pauses_the_clock_and_the_last_tile_waits_for_the_host() {
    let mut session = Session::new(&format!("{FORTUNE} --rules race --players A,B --seed 1"));
    session.wait(60.0).press("space").wait(9.0).press("1").sees("A: +2,100!");
    session.wait(60.0).press("2").sees("B: +2,100!").press("2").sees("B: +0.");
    session.press("space").wait(200.0).is_refused("enter", "The last letter stays hidden");
    session.press("2").sees("B: +100!").play("n").sees("Next puzzle");
}

#[test]
fn the_host_gives_an_answer_to_any_team_and_can_take_it_back() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 2 --players A,B,C --seed 2"));
    session.play("1 tab g 3").sees("Solved: C, $1,000!").press("tab").sees("Overrule: wrong for C");
    session.play("o").sees("A, call a consonant");
    // Tab opens the panel even while the tiles are turning.
    session.press("tab g 3 tab o").settle().sees("A, call a consonant");
}

#[test]
fn the_panel_closes_after_a_refusal_and_asks_before_it_ends_a_round() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 2 --seed 2"));
    session.press("tab o").sees("There is no verdict").is_refused("e", "not a valid input");
    for key in ["f", "b", "e"] {
        session.press("tab").press(key).sees("This ends the puzzle").press("enter").sees("Round 1");
    }
    session.play("tab e y").sees("Play again");
}

#[test]
fn only_y_passes_the_spoiler_warning() {
    let mut session = Session::new("tests/screens/puzzles.csv --seed 1");
    session.press("space enter").does_not_see("Somewhere").press("y").sees("Somewhere");
}

#[test]
fn a_bare_command_plays_the_remembered_set_up() {
    let home = TempDir::new().unwrap();
    let mut session = open(home.path(), "");
    session.press("1").click_on("Seat 1").press("left").write("Owls").press("enter");
    session.click_on("Start the game").play("tab a");
    drop(session);
    open(home.path(), "play fortune").sees("Owls, would you like");
}

#[test]
fn set_up_follows_a_running_order_and_warns_when_no_puzzle_is_spare() {
    let home = TempDir::new().unwrap();
    let list = "puzzle,round\nNewt,round 1\nFrog,round 2\nToad,bonus\n";
    let mut session = open_list(home.path(), "a.csv", list);
    session.sees("2 rounds").sees("No puzzle is spare");
    session.press("down down left").sees("Classic ignores");
}

#[test]
fn rounds_go_on_until_the_time_is_up() {
    let game = format!("{FORTUNE} --minutes 2 --until-time-up --seed 2");
    let mut session = Session::new(&game);
    session.play(&"tab a enter ".repeat(4)).sees("Round 5 ").does_not_see("5 of").wait(120.0);
    session.play("tab g 1 enter").sees("Bonus round");
    let mut session = Session::new(&format!("{game} --no-bonus"));
    session.wait(120.0).play("tab a enter").sees("Time is up").sees("Winner: Player 1");
}

#[test]
fn passing_over_until_time_is_up_leaves_no_time_limit() {
    let mut session = Session::new("--seed 1");
    session.press("1 down down right down left").sees("Until time is up").sees("20 minutes");
    session.press("left").does_not_see("minutes");
}

#[test]
fn set_up_offers_the_lists_language_and_the_audience_reads_it() {
    let home = TempDir::new().unwrap();
    let mut session = open_list(home.path(), "es.txt", "la niña de la montaña\nel año");
    session.sees("put the screen in Spanish").click_on("Language").sees("◀ Spanish");
    session.click_on("Start the game").sees("Girar (1) o Adivinar (2)");
    session.play("2 x enter").sees("Incorrecto").play("tab a").sees("Victoria: Player 2");
}

#[test]
fn the_classroom_shows_no_dollar_sign_and_no_gambling() {
    let assert_is_clean = |session: &mut Session| {
        let text = session.text() + &session.press("?").text();
        session.press("esc");
        for word in ["$", "Slots", "Roulette", "Odds lab", "Purse", "Trophy:", "peach", "money"] {
            assert!(!text.contains(word), "{word} is in\n{text}");
        }
    };
    let mut session = Session::new("--classroom --color never --seed 2");
    session.resize(Size::new(160, 26)).is_refused("3", "not a valid input");
    for keys in [
        "up",
        "6",
        "esc r",
        "esc o",
        "esc d",
        "esc 1",
        "down down right up up enter",
        "tab a tab g 1",
        "enter tab g 1",
        "enter",
        "tab c",
        "esc e y",
        "enter",
    ] {
        assert_is_clean(session.play(keys));
    }
}
