//! Installing, listing and removing lists.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::{Home, assert_says};

/// The file of an installed list that has one puzzle.
fn stored(phrase: &str, hint: &str) -> String {
    let puzzle = json!({"phrase": phrase, "category": null, "hint": hint});
    json!({"version": 1, "options": {}, "puzzles": [puzzle]}).to_string()
}

#[test]
fn an_installed_list_outlives_its_file_and_keeps_its_options() {
    let home = Home::with("pets.csv", "dog,perro\ncat,gato\n");
    assert!(
        home.pack("add pets.csv --fields hint,phrase --language es").out.ends_with("Added pets\n")
    );
    fs::remove_file(home.path("pets.csv")).unwrap();
    assert_eq!(home.lists(), ["pets: 2 puzzles, Spanish"]);

    let file = fs::read_dir(home.path("data/lists")).unwrap().next().unwrap().unwrap().path();
    let stored: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    assert_eq!(stored["options"], json!({"fields": "hint,phrase", "language": "es"}));
    let puzzles = json!([
        {"phrase": "perro", "category": null, "hint": "dog"},
        {"phrase": "gato", "category": null, "hint": "cat"},
    ]);
    assert_eq!(stored["puzzles"], puzzles);

    assert_eq!(home.pack("remove pets").out, "Removed pets\n");
    assert_eq!(fs::read_dir(home.path("data/lists")).unwrap().count(), 0);
    assert_eq!(home.pack("remove pets").status, Some(1));
}

#[test]
fn a_different_list_is_replaced_only_on_request() {
    let home = Home::with("pond.txt", "Newt");
    home.pack("add pond.txt");
    assert!(home.pack("add pond.txt").out.ends_with("Already installed: pond\n"));

    home.write("pond.txt", "Newt\nFrog");
    let refused = home.pack("add pond.txt");
    assert!(refused.status == Some(1) && refused.error.contains("--replace"), "{}", refused.error);
    home.pack("add pond.txt --name Lake");
    assert_eq!(home.lists(), ["Lake: 2 puzzles, English", "pond: 1 puzzle, English"]);

    assert!(home.pack("add pond.txt --replace").out.ends_with("Replaced pond\n"));
    assert_eq!(home.lists()[1], "pond: 2 puzzles, English");
}

#[test]
fn a_name_cannot_reach_outside_the_folder() {
    let home = Home::with("pond.txt", "Newt");
    home.pack("add pond.txt");
    home.write("data/profile.json", "{}");
    assert_eq!(home.pack("add pond.txt --replace --name ../profile").status, Some(1));
    assert_eq!(home.pack("remove ../profile").status, Some(1));
    assert_eq!(fs::read(home.path("data/profile.json")).unwrap(), b"{}");
}

#[test]
fn a_damaged_or_newer_list_does_not_hide_the_others() {
    let home = Home::with("pond.txt", "Newt");
    home.pack("add pond.txt");
    home.write("data/lists/cut.json", r#"{"version": 1, "puz"#);
    home.write("data/lists/later.json", r#"{"version": 3}"#);
    let lines = home.lists();
    assert!(lines[0].contains("damaged") && lines[1].contains("newer"), "{lines:?}");
    assert_eq!(lines[2], "pond: 1 puzzle, English");
}

#[test]
fn no_list_can_take_the_name_of_the_built_in_one() {
    let home = Home::with("built-in.txt", "Newt");
    for options in ["", "--name Built-in", "--name BUILT-IN --replace"] {
        home.pack(&format!("add built-in.txt {options}")).fails(1, "the built-in list's name");
    }
    assert_eq!(home.lists(), [""; 0]);
}

#[test]
fn an_installed_list_named_built_in_is_labelled_and_can_be_removed() {
    let home = Home::with("data/lists/Built-in.json", stored("Newt", "It swims"));
    assert_eq!(home.lists(), ["Built-in (installed): 1 puzzle, English"]);
    assert_says(&home.plain("play fortune --seed 1 --pack Built-in", "/hint\n"), "It swims");
    assert_says(&home.plain("play fortune --seed 1 --pack built-in", ""), "Category: ");
    assert_eq!(home.pack("remove Built-in").printed(), "Removed Built-in\n");
}

#[test]
fn a_list_is_found_whatever_the_case_of_its_name_and_the_encoding_of_its_accents() {
    let home = Home::with("data/lists/E\u{301}tang.json", stored("Newt", "It swims"));
    assert_says(&home.plain("play fortune --seed 1 --pack étang", "/hint\n"), "It swims");
}

#[test]
fn an_installed_list_opens_after_notepad_has_saved_it() {
    let home = Home::with("data/lists/pond.json", format!("\u{feff}{}", stored("Newt", "")));
    assert_eq!(home.lists(), ["pond: 1 puzzle, English"]);
}

#[test]
fn an_installed_hint_past_the_limit_is_cut_for_play_and_stays_whole_in_its_file() {
    let list = stored("Newt", &"x".repeat(700_000));
    let home = Home::with("data/lists/pond.json", &list);
    let out = home.plain("play fortune --pack pond", "");
    assert_says(&out, "The hint of 1 puzzle was cut to the limit of 2,000 characters.");
    assert!(home.read("data/profile.json").len() < 10_000);
    assert_eq!(home.read("data/lists/pond.json"), list);
}

#[test]
fn of_lists_added_at_once_under_one_name_only_one_is_kept() {
    let home = Home::new();
    let add = |count: usize| {
        home.write(&format!("{count}.txt"), ["Newt", "Frog", "Toad", "Pike"][..count].join("\n"));
        home.pack(&format!("add {count}.txt --name pond")).status == Some(0)
    };
    let added = thread::scope(|scope| {
        [2, 3, 4].map(|count| scope.spawn(move || add(count))).map(|run| run.join().unwrap())
    });
    let winners = (2..).zip(added).filter(|&(_, is_added)| is_added);
    let expected: Vec<_> = winners.map(|(n, _)| format!("pond: {n} puzzles, English")).collect();
    assert_eq!((expected.len(), home.lists()), (1, expected));
}
