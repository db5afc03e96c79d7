//! Installing, listing and removing.

use std::fs;

use serde_json::{Value, json};

use crate::Home;

/// The lines of `pack list` after the built-in list's.
fn installed(home: &Home) -> Vec<String> {
    home.pack("list").out.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn an_installed_list_outlives_its_file_and_keeps_its_options() {
    let home = Home::with("pets.csv", "dog,perro\ncat,gato\n");
    assert!(
        home.pack("add pets.csv --fields hint,phrase --language es").out.ends_with("Added pets\n")
    );
    fs::remove_file(home.path("pets.csv")).unwrap();
    assert_eq!(installed(&home), ["pets: 2 puzzles, Spanish"]);

    let stored = fs::read(home.path("data/lists/pets.json")).unwrap();
    let expected = json!({
        "version": 1,
        "options": {"fields": "hint,phrase", "language": "es"},
        "puzzles": [
            {"phrase": "perro", "category": null, "hint": "dog"},
            {"phrase": "gato", "category": null, "hint": "cat"},
        ],
    });
    assert_eq!(serde_json::from_slice::<Value>(&stored).unwrap(), expected);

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
    assert_eq!(installed(&home), ["Lake: 2 puzzles, English", "pond: 1 puzzle, English"]);

    assert!(home.pack("add pond.txt --replace").out.ends_with("Replaced pond\n"));
    assert_eq!(installed(&home)[1], "pond: 2 puzzles, English");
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
    home.write("data/lists/later.json", r#"{"version": 2}"#);
    let lines = installed(&home);
    assert!(lines[0].contains("damaged") && lines[1].contains("newer"), "{lines:?}");
    assert_eq!(lines[2], "pond: 1 puzzle, English");
}
