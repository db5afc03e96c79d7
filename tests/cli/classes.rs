//! A teacher's weeks: classes, the race, review, and results that can be kept.

use std::fs;

use serde_json::json;

use crate::{Home, assert_says, column, json_of};

const SPANISH: &str = "word,meaning\nla niña,girl\nel árbol,tree\nel pingüino,=penguin\n";
const RACE: &str = "play fortune --class 7A --pack es.csv --in-order --rules race --players A,B,C";
/// Everyone finds the first word at once, one team finds the second, and nobody finds the third.
const RACE_MOVES: &str = "1 2 3\nnext\n\n\n2\nnext\n\nnext\n";

fn after_a_race() -> Home {
    let home = Home::with("es.csv", SPANISH);
    home.plain(RACE, RACE_MOVES);
    home
}

#[test]
fn a_race_scores_the_hidden_tiles_and_names_its_hard_words() {
    let results = json_of(&after_a_race(), "results --class 7a");
    assert_eq!(results["class"], "7A");
    assert_eq!(column(&results["standings"], "total"), json!([1_200, 600, 600]));
    assert_eq!(column(&results["puzzles"], "solved_by"), json!(["A", "B", null]));
    assert_eq!(column(&results["puzzles"], "hard"), json!([false, true, true]));
    assert_eq!(column(&results["puzzles"], "hint"), json!(["girl", "tree", "=penguin"]));
}

#[test]
fn two_classes_keep_their_own_games_and_neither_touches_the_others_file() {
    let home = after_a_race();
    let monday = home.read("data/classes/class-7A.json");
    home.plain("play fortune --class 8B --rounds 2 --no-bonus --players X,Y", "/accept 2\n");
    assert_eq!(home.read("data/classes/class-7A.json"), monday);
    home.run("results").fails(1, "add --class NAME");
    home.run("results --class 9C").fails(1, "The classes are: 7A, 8B.");
    assert_says(&home.run("host --print --class 7A").printed(), "la niña");
    assert_eq!(home.run("host --print").printed(), home.run("host --print --class 8B").printed());

    home.plain("play fortune --class 7A", "");
    let told = home.plain("play fortune --class 8B", "\n/accept\n");
    assert_says(&told, "being continued: Round 1 of 2. Y $1,000, X $0.");
    assert_says(&told, "Y won with $2,000.");
}

#[test]
fn a_review_plays_the_hardest_first_and_drops_a_word_once_it_is_easy() {
    let home = after_a_race();
    home.plain("play fortune --class 7A --review", "1 2\nnext\n\nnext\n");
    let games = json_of(&home, "results --class 7A --all");
    assert_eq!(column(&games[1]["puzzles"], "phrase"), json!(["el pingüino", "el árbol"]));
    home.plain("play fortune --class 7A --review", "1 2\nnext\n");
    let puzzles = &json_of(&home, "results --class 7A")["puzzles"];
    assert_eq!(column(puzzles, "phrase"), json!(["el árbol"]));
    home.run("--plain play fortune --class 7A --review").fails(1, "nothing to review");
}

#[test]
fn saved_results_open_as_a_list_with_their_meanings() {
    let home = after_a_race();
    home.plain("play fortune --class 7A --rules classic --new", "/accept\n");
    let printed = home.run("results --class 7A --all --csv").printed();
    assert_says(&printed, ",hint_shown,skipped,hint,hard,date,class,found_by\nla niña,");
    assert_says(&printed, ",'=penguin,true,");
    for (options, file) in
        [("--previous", "a.csv"), ("--previous", "a.xlsx"), ("--all", "b.csv"), ("--all", "b.XLSX")]
    {
        home.run(&format!("results --class 7A {options} --output {file}")).printed();
        let list = json_of(&home, &format!("pack check {file} --reveal"));
        assert_eq!(column(&list["puzzles"], "hint"), json!(["girl", "tree", "=penguin"]), "{list}");
        assert_eq!(column(&list["puzzles"], "place"), json!([null, null, null]));
        assert_eq!(list["warnings"], json!([]), "{file}");
    }
    assert_eq!(home.read("b.csv"), format!("\u{feff}{printed}"));
    home.run("results --class 7A --output a.csv").fails(1, "exists already");
    home.run("results --class 7A --output a.txt").fails(2, ".xlsx or .csv");
}

#[test]
fn a_class_is_added_renamed_and_deleted_in_lines_of_text() {
    let home = after_a_race();
    let told = home.plain("", "7\ny\n1\nclass ../Con?\nrename class 7a\nrename class Ü 8\nclass\n");
    assert_says(&told, "There is already a class called 7A.");
    assert_says(&told, "Classes: 7A, Ü 8.");
    assert_says(&home.plain("", "p\nclass 7a\n1\nsave\n"), "Saved the results as");
    home.plain("", "1\nclass 7A\ndelete class\nn\nclass ü 8\ndelete class\ny\n");
    assert_eq!(fs::read_dir(home.path("data/classes")).unwrap().count(), 1);
    assert_says(&home.plain("", "1\nclass 7A\nreview\n"), "Review: 2 hard words");
}

#[test]
fn a_seeded_game_reads_a_class_and_changes_nothing() {
    let home = after_a_race();
    let before = home.read("data/classes/class-7A.json");
    assert_says(&home.plain("play fortune --class 7A --review --seed 1", "next\n"), "pingüino");
    assert_eq!(home.read("data/classes/class-7A.json"), before);
}

#[test]
fn a_damaged_or_newer_class_is_refused_and_left_alone() {
    for (content, cause) in [("{", "is damaged"), (r#"{"version": 3}"#, "newer spincade")] {
        let home = Home::with("data/classes/class-7A.json", content);
        home.run("--plain play fortune --class 7A").fails(1, cause);
        assert_eq!(home.read("data/classes/class-7A.json"), content);
    }
}
