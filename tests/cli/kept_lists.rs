//! A file becomes a list that the arcade owns, and a class keeps that list, its wheel and its results.

use std::fs;

use crate::{Home, assert_says, json_of};

const GERMAN: &str = "der Hund\ndie Katze\ndas Pferd\n";

fn german_class() -> Home {
    let home = Home::with("vocab.txt", GERMAN);
    home.plain("play fortune --class 7A --pack vocab.txt --carry-on", "/accept\n");
    home
}

#[test]
fn a_class_plays_on_while_its_file_is_missing() {
    let home = german_class();
    fs::remove_file(home.path("vocab.txt")).unwrap();
    assert_eq!([home.deal("7A"), home.deal("7A")], ["die Katze", "das Pferd"]);
}

#[test]
fn a_corrected_file_updates_its_list_and_makes_no_second_copy() {
    let home = german_class();
    home.write("vocab.txt", GERMAN.replace("Katze", "Kuh"));
    assert_eq!(home.deal("7A"), "die Kuh");
    home.write("copy.txt", home.read("vocab.txt"));
    home.plain("play fortune --pack vocab.txt --pack copy.txt", "");
    fs::remove_file(home.path("vocab.txt")).unwrap();
    assert_eq!(home.lists(), ["vocab: 3 puzzles, German"]);
    assert_says(&home.plain("pack edit vocab", "/read 2\n"), "2. die Kuh");
}

#[test]
fn any_other_change_keeps_both_lists_when_nobody_can_be_asked() {
    let other_words = "der Hund\nle chat\nle cheval\n";
    let with_a_skipped_line = "der Hund\n1066\ndas Pferd\ndie Maus\n";
    for content in [other_words, with_a_skipped_line] {
        let home = german_class();
        home.write("vocab.txt", content);
        let told = home.plain("play fortune --class 8B --pack vocab.txt", "");
        assert_says(&told, "the file is now the list \"vocab 2\"");
        assert_eq!((home.deal("7A"), home.lists().len()), ("die Katze".to_owned(), 2));
    }
}

#[test]
fn a_similar_file_for_another_class_is_not_taken_for_a_correction() {
    let home = german_class();
    home.write("vocab.txt", GERMAN.replace("Katze", "Kuh"));
    home.plain("play fortune --class 8B --pack vocab.txt --carry-on", "/accept\n");
    assert_eq!([home.deal("7A"), home.deal("8B")], ["die Katze", "die Kuh"]);
}

#[test]
fn a_hard_word_stays_in_the_review_when_its_spelling_is_corrected() {
    let home = Home::with("vocab.txt", "das Schwien - pig\ndie Kuh - cow\ndas Pferd - horse\n");
    home.plain("play fortune --class 7A --pack vocab.txt --carry-on", "2\nno\n/accept\n");
    home.write("vocab.txt", home.read("vocab.txt").replace("Schwien", "Schwein"));
    let review = "play fortune --class 7A --review --new";
    assert_says(&home.plain(review, "/accept\n"), "das Schwein");
    home.run(&format!("--plain {review}")).fails(1, "hard");
}

#[test]
fn a_list_that_was_edited_here_is_not_updated_from_its_file() {
    let home = german_class();
    home.plain("pack edit vocab", "/remove 2\n/rename Tiere\n");
    home.plain("play fortune --class 7A --pack vocab.txt", "");
    assert_eq!(home.lists(), ["Tiere: 2 puzzles, German"]);
    home.write("vocab.txt", format!("{GERMAN}die Maus"));
    home.deal("7A");
    assert_eq!(home.lists(), ["Tiere: 2 puzzles, German", "vocab: 4 puzzles, German"]);
}

#[test]
fn a_guest_a_reading_command_and_a_game_that_cannot_start_store_no_list() {
    let home = Home::with("vocab.txt", GERMAN);
    home.plain("play fortune --pack vocab.txt --class 7A --seed 1", "/accept\n");
    home.run("pack check vocab.txt").printed();
    home.run("--plain play fortune --pack vocab.txt --rules show").fails(1, "10 puzzles");
    assert_eq!(home.files("data").len(), 0);
}

#[test]
fn removing_a_list_names_its_classes_which_never_get_the_built_in_one() {
    let home = german_class();
    assert_says(&home.run("pack remove vocab").printed(), "It is the list of 7A");
    home.run("pack add vocab.txt").printed();
    home.run("--plain play fortune --class 7A").fails(1, "has been deleted");
}

#[test]
fn two_classes_keep_their_own_copies_of_a_wheel_and_a_language_with_one_name() {
    let home = Home::new();
    for (class, amount) in [("7A", 111), ("8B", 222)] {
        home.write("class.toml", format!("wedges = {:?}", [amount; 8]));
        home.write("words.toml", format!("incorrect = '{class}'"));
        let files = "--wheel class.toml --screen-language words.toml";
        home.plain(&format!("play fortune --class {class} --rounds 1 {files}"), "");
    }
    fs::remove_file(home.path("words.toml")).unwrap();
    assert_says(&home.plain("play fortune --class 7A --new", "1\n"), "$111");
    assert_says(&home.read("data/classes/class-7A.json"), "incorrect = '7A'");
}

#[test]
fn every_game_is_kept_and_so_is_a_word_that_was_hard_long_ago() {
    let home =
        Home::with("a.txt", (1..=61).map(|n| format!("Newt {n}\n")).collect::<Vec<_>>().concat());
    let moves = format!("2\nno\n{}", "/accept\ny\n".repeat(60));
    home.plain("play fortune --class 7A --pack a.txt --in-order", moves);
    assert_eq!(json_of(&home, "results --class 7A --all").as_array().unwrap().len(), 60);
    let review = || home.plain("", "1\nreview\n");
    assert_says(&review(), "Review: 1 hard word");

    home.plain("", "p\ndelete\ny\n");
    assert_eq!(json_of(&home, "results --class 7A --all").as_array().unwrap().len(), 0);
    assert_says(&review(), "Review: 1 hard word");
    home.plain("pack edit a", "/remove 1\n");
    assert_says(&review(), "Review: 0 hard words");
}

#[test]
fn undo_takes_a_word_out_of_the_review_again() {
    let home = german_class();
    let told =
        home.plain("play fortune --class 7A", "2\nno\n/accept\n/undo\n/undo\n/menu\n1\nreview\n");
    assert_says(&told, "Review: 0 hard words");
}

#[test]
fn any_name_that_is_accepted_can_be_saved() {
    let home = german_class();
    for name in ["🦉".repeat(24), "🦉".repeat(23) + "🦊", "con".to_owned(), "a.(b)/c".to_owned()]
    {
        let told = home.plain(&format!("play fortune --class {name} --pack vocab --in-order"), "");
        assert!(!told.contains("not saved"), "{told}");
        assert_eq!(home.deal(&name), "der Hund");
    }
}

#[test]
fn a_race_credits_every_team_that_was_marked() {
    let home = german_class();
    home.plain("play fortune --class 7A --rules race --players A,B --new", "/join C\n3 1\nnext\n");
    let puzzle = &json_of(&home, "results --class 7A")["puzzles"][0];
    assert_eq!(puzzle["found_by"], serde_json::json!(["C", "A"]));
    let csv = home.run("results --class 7A --csv").printed();
    assert!(csv.contains(",class,found_by\n") && csv.contains(",7A,\"C, A\"\n"), "{csv}");
}
