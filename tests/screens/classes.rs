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

/// Drops a file with this content on the set-up screen, and accepts it.
fn open_list(home: &Path, name: &str, content: &str) -> Session {
    fs::write(home.join(name), content).unwrap();
    let mut session = open(home, "");
    session.press("1").paste(&home.join(name).display().to_string()).press("y enter");
    session
}

#[test]
fn two_classes_are_taught_reviewed_and_finished_a_week_later() {
    let home = TempDir::new().unwrap();
    let mut monday = open_list(home.path(), "es.csv", "word,meaning\nla niña,girl\nel baño,bath\n");
    monday.press("down").write("7A Monday").press("enter").sees("The class is added");
    monday
        .click_on("Rules")
        .press("right right")
        .click_on("Order")
        .press("right")
        .click_on("Start the game");
    monday.play("1 2 n enter n").sees("Play again");
    drop(monday);

    fs::write(home.path().join("en.txt"), "Newt\nFrog\nToad").unwrap();
    let mut tuesday = open(home.path(), &home.path().join("en.txt").display().to_string());
    tuesday.press("y enter").sees("This becomes the list of 7A Monday.").press("down down left");
    tuesday.sees("No class").press("m down").write("8B").press("enter").sees("Race");
    tuesday.click_on("Start the game").play("3 n");
    drop(tuesday);

    let mut session = open(home.path(), "");
    session
        .sees("Continue with 8B")
        .press("1 down left")
        .sees("7A Monday")
        .sees("Lists         es");
    session.click_on("Review").press("right").sees("Yes (1 hard word)").click_on("Start the game");
    session.sees("Puzzle 1 of 1").play("1 2 3 n enter enter").sees("el baño").sees("Meaning: bath");
    session.press("esc 1").sees("No (0 hard words)").press("down right").sees("Lists         en");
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
    session.sees("0 lists").sees("and 1 class.").press("y").sees("Continue with 7A").press("c");
    session.sees("Rätsel 2 von 2");
}

#[test]
fn a_mark_pauses_the_clock_and_the_last_tile_waits_for_the_host() {
    let mut session = Session::new(&format!("{FORTUNE} --rules race --players A,B --seed 1"));
    session.wait(60.0).press("space").wait(9.0).press("1").sees("A: +2,100!");
    session
        .wait(60.0)
        .press("2")
        .sees("B: +2,100!")
        .wait(1.0)
        .press("2")
        .sees("B: mark taken back.");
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
    session.press("1").click_on("Seat 1").write("Owls").press("enter");
    session.click_on("Start the game").play("tab a");
    drop(session);
    open(home.path(), "play fortune").sees("Owls, would you like");
}

#[test]
fn set_up_follows_a_running_order_and_warns_when_no_puzzle_is_spare() {
    let home = TempDir::new().unwrap();
    let list = "puzzle,round\nNewt,round 1\nFrog,round 2\nToad,bonus\n";
    let mut session = open_list(home.path(), "a.csv", list);
    session.sees("Rounds      ◀ 2 ").sees("No puzzle is spare");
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
    session
        .press("1 down down right down down down right")
        .sees("When time is up")
        .sees("Minutes     ◀ 20");
    session.press("left").sees("Minutes     ◀ None");
}

#[test]
fn set_up_offers_the_lists_language_and_the_audience_reads_it() {
    let home = TempDir::new().unwrap();
    let mut session = open_list(home.path(), "es.txt", "la niña de la montaña\nel año");
    session
        .sees("put the screen in Spanish")
        .click_on("Language")
        .press("right right")
        .sees("◀ Spanish");
    session.click_on("Start the game").sees("Girar (1) o Adivinar (2)");
    session.play("2 x enter").sees("Incorrecto").play("tab a").sees("Victoria: Equipo 2");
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

/// Adds the class 7A with a German list that comes from `vocab.txt`, and leaves set-up open.
fn german_class(home: &Path) -> Session {
    let mut session = open_list(home, "vocab.txt", "der Hund\ndie Katze\ndas Pferd");
    session.press("down").write("7A").press("enter");
    session
}

/// Opens a file from the set-up screen, as far as the import screen.
fn open_in_set_up(session: &mut Session, path: &Path) {
    session.click_on("Lists").click_on("Open a file").paste(&path.display().to_string());
    session.press("enter y");
}

#[test]
fn another_classs_words_under_the_same_name_are_stored_only_after_a_question() {
    let home = TempDir::new().unwrap();
    let (mut session, file) = (german_class(home.path()), home.path().join("vocab.txt"));
    session.write("8B").press("enter");
    fs::write(&file, "le chien\nle chat").unwrap();
    open_in_set_up(&mut session, &file);
    session.sees("for 8B").press("enter").sees("Update the list?").sees("used by 7A, 8B");
    session.press("esc esc esc").sees("3 puzzles to draw from");
    assert_eq!(fs::read_dir(home.path().join("data/lists")).unwrap().count(), 1);

    open_in_set_up(&mut session, &file);
    session
        .press("enter enter")
        .sees("8B now plays with the list \"vocab 2\"")
        .sees("2 puzzles to");
    session.press("down left").sees("7A").sees("3 puzzles to draw from");
    session.press("up enter").sees("Welcome to the Wheel");
}

#[test]
fn a_file_that_has_changed_since_is_asked_about_when_a_game_starts() {
    let home = TempDir::new().unwrap();
    let mut session = german_class(home.path());
    fs::write(home.path().join("vocab.txt"), "die Maus\nder Igel").unwrap();
    session.press("up enter").sees("Update the list?").sees("used by 7A").press("y");
    session.sees("Welcome to the Wheel").press("esc 1").sees("2 puzzles to draw from");
}

#[test]
fn a_file_that_is_opened_elsewhere_changes_the_open_class_only_after_a_question() {
    let home = TempDir::new().unwrap();
    german_class(home.path()).press("up enter");
    fs::write(home.path().join("fr.txt"), "le chien").unwrap();
    let mut session =
        open(home.path(), &format!("pack edit {}", home.path().join("fr.txt").display()));
    session
        .press("y enter p")
        .sees("7A is the class that is open")
        .press("y")
        .sees("7A now plays with the list \"fr\"");
}

#[test]
fn a_list_is_renamed_for_its_classes_and_deleting_it_names_them() {
    let home = TempDir::new().unwrap();
    let mut session = german_class(home.path());
    session
        .press("esc e down down r")
        .write(" 1")
        .press("enter esc 1")
        .sees("Lists         vocab 1");
    session.press("esc e down down x").sees("It is the list of 7A").press("y esc 1 enter");
    session.sees("has been deleted").does_not_see("Built-in").click_on("Lists").press("enter esc");
    session
        .sees("Lists         Built-in")
        .click_on("Lists")
        .press("enter esc")
        .sees("No list is chosen");
}

#[test]
fn set_up_is_saved_as_it_is_changed() {
    let home = TempDir::new().unwrap();
    open(home.path(), "").press("1").click_on("Seat 1").write("Owls").press("enter");
    open(home.path(), "").press("1").sees("◀ Owls  ");
}

#[test]
fn a_file_that_was_missing_at_the_upgrade_can_be_found_and_keeps_its_options() {
    let home = TempDir::new().unwrap();
    let lost = r#"{"file":{"path":"/gone/words.csv","options":{"fields":"hint,phrase"}}}"#;
    let class =
        include_str!("../fixtures/classes/v1.json").replace(r#"{"installed":"German"}"#, lost);
    fs::create_dir_all(home.path().join("data/classes")).unwrap();
    fs::write(home.path().join("data/classes/class-7A.json"), class).unwrap();
    fs::write(home.path().join("words.csv"), "dog,der Hund\ncat,die Katze").unwrap();
    let mut session = open(home.path(), "");
    session.press("1 down right").sees("words.csv is missing").does_not_see("Built-in");
    session.press("up enter").sees("Find the file?").press("y");
    session.paste(&home.path().join("words.csv").display().to_string()).press("enter y enter");
    session.sees("7A now plays with the list").does_not_see("missing").press("o y");
    assert!(session.find("Hint").x < session.find("Puzzle").x);
}

#[test]
fn while_nothing_can_be_saved_classes_can_be_changed_and_deleted_to_make_room() {
    let home = TempDir::new().unwrap();
    let mut session = german_class(home.path());
    session.press("up enter").play("tab a esc 1 down").write("8B").press("enter");
    let obstacle = home.path().join("data/classes/class-8B.json.tmp");
    fs::create_dir(&obstacle).unwrap();
    session.click_on("Seat 1").write("Owls").press("enter").sees("not saved");
    session.press("esc p left").sees("7A").press("x").sees("Delete these results?").press("y");
    session
        .sees("No game has been played")
        .press("esc 1 down left")
        .sees("7A")
        .press("up up enter y");
    session.sees("7A is deleted").press("down right").sees("Owls");
    fs::remove_dir(obstacle).unwrap();
    session.press("down right").does_not_see("not saved");
    drop(session);
    open(home.path(), "").press("1 down right").sees("8B").sees("Owls");
}

#[test]
fn a_damaged_class_can_be_deleted() {
    let home = TempDir::new().unwrap();
    drop(german_class(home.path()));
    let file = home.path().join("data/classes/class-7A.json");
    fs::write(&file, "{").unwrap();
    let mut session = open(home.path(), "");
    session.press("1 down right").sees("7A cannot be opened").press("y").sees("7A is deleted");
    assert!(!file.exists());
}
