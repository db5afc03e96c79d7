//! What each release has stored opens whole. The fixtures are never edited.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Home, assert_says, column, json_of};

const CLASS_1: &str = include_str!("../fixtures/classes/v1.json");
const PROFILE_3: &str = include_str!("../fixtures/profiles/v3.json");

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// Asserts that `saved` has every key of `original` but its version, with the same value.
fn assert_keeps(saved: &Value, original: &Value) {
    if original["lives"].is_number() && original["format"].is_object() {
        // A daily puzzle was saved as a short show, and now has a format of its own.
        let mut daily = original.clone();
        daily["format"] = "daily".into();
        return assert_keeps(saved, &daily);
    }
    let Some(original) = original.as_object() else { return assert_eq!(saved, original) };
    for (key, value) in original.iter().filter(|(key, _)| *key != "version") {
        assert_keeps(&saved[key], value);
    }
}

fn old_home(class: &str) -> Home {
    let home = Home::with("data/classes/class-7A.json", class);
    home.write("data/profile.json", PROFILE_3);
    home
}

#[test]
fn a_version_1_class_and_a_version_3_profile_open_whole() {
    let home = old_home(CLASS_1);
    let results = || ["results --class 7A --all", "results --all"].map(|all| json_of(&home, all));
    let before = results();
    assert_eq!(column(&before[0], "date"), json!(["2026-12-29", "2026-12-29"]));
    assert_eq!(json_of(&home, "results --previous")["standings"][0]["name"], "Ana");

    assert_says(&home.plain("", ""), "Continue Wheel of Fortune for 7A: Puzzle 2 of 2");
    assert_eq!(parse(&home.read("data/classes/class-7A.json"))["version"], 2);
    assert_eq!((results(), home.read("data/profile.v3.json")), (before, PROFILE_3.to_owned()));
    // A backup holds the results in the place where these versions had them.
    home.run("backup a.spincade").printed();
    let backup = parse(&home.read("a.spincade"));
    assert_keeps(&backup["classes"]["7A"], &parse(CLASS_1));
    assert_keeps(&backup["profile"], &parse(PROFILE_3));
}

#[test]
fn the_files_that_a_set_up_names_are_taken_in_and_the_class_keeps_its_place() {
    let home = old_home("");
    home.write("de.csv", "dog,der Hund\nmouse,die Maus\nhedgehog,der Igel\n");
    home.write("class.toml", "wedges = [7, 7, 7, 7, 7, 7, 7, 7]");
    let mut class = parse(CLASS_1);
    let setup = &mut class["fortune"]["setup"];
    let file = json!({"path": home.path("de.csv"), "options": {"fields": "hint,phrase"}});
    (setup["lists"], setup["wheel"]) = (json!([{"file": file}]), json!(home.path("class.toml")));
    (setup["in_order"], setup["carries_on"]) = (json!(true), json!(true));
    home.write("data/classes/class-7A.json", class.to_string());

    let hard_words =
        |told: String| told.lines().find(|line| line.starts_with("Review")).unwrap().to_owned();
    assert_says(&hard_words(home.plain("", "1\nreview\n")), "hard word");
    for file in ["de.csv", "class.toml"] {
        fs::remove_file(home.path(file)).unwrap();
    }
    assert_eq!(home.deal("7A"), "die Maus");
    assert_says(&home.plain("play fortune --class 7A", "1\n"), "$7");
}

#[test]
fn a_file_that_is_missing_at_the_upgrade_is_taken_in_once_it_is_back() {
    let home = old_home("");
    let file = json!({"file": {"path": home.path("de.txt")}}).to_string();
    home.write("data/classes/class-7A.json", CLASS_1.replace(r#"{"installed":"German"}"#, &file));
    assert_says(&home.plain("", "1\n\n"), "de.txt is missing");
    home.write("de.txt", "die Maus");
    home.plain("", "");
    fs::remove_file(home.path("de.txt")).unwrap();
    assert_eq!(home.deal("7A"), "die Maus");
}

#[test]
fn the_old_class_stays_until_its_results_have_been_stored() {
    let home = old_home(CLASS_1);
    home.write("data/results", "A file is in the way of the folder.");
    assert_says(&home.plain("", "p\n"), "2. ");
    assert_eq!(home.read("data/classes/class-7A.json"), CLASS_1);
    assert_eq!(home.read("data/profile.json"), PROFILE_3);
}

#[test]
fn the_current_formats_open_from_a_data_folder_and_from_a_backup() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let [copied, restored] = [Home::new(), Home::new()];
    for (fixture, name) in [
        ("profiles/v4.json", "profile.json"),
        ("classes/v2.json", "classes/class-7A.json"),
        ("installed/v2.json", "lists/German~0123456789ab.json"),
        ("results/games-v1.json", "results/ba9876543210-0.json"),
        ("results/hard-words-v1.json", "results/ba9876543210-hard.json"),
    ] {
        copied.write(&format!("data/{name}"), fs::read(fixtures.join(fixture)).unwrap());
    }
    restored.write("a.spincade", fs::read(fixtures.join("backups/v3.spincade")).unwrap());
    restored.run("restore a.spincade --yes").printed();
    for home in [copied, restored] {
        let games = json_of(&home, "results --class 7A --all");
        assert_eq!(column(&games[0]["puzzles"], "hard"), json!([false, true]));
        assert_eq!(home.lists(), ["German: 5 puzzles, German"]);
        let told = home.plain("", "1\nreview\n");
        assert_says(&told, "Continue Wheel of Fortune for 7A: Puzzle 2 of 2");
        assert_says(&told, "Review: 1 hard word");
        assert_says(&told, "italian.toml");
        assert_eq!(home.deal("7A"), "der Igel");
    }
}
