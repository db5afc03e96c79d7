//! `spincade backup` and `spincade restore`.

use std::fs::File;

use serde_json::{Value, json};

use crate::{Home, assert_says, json_of};

/// Two classes that have played once each, and a backup of them called `a.spincade`.
fn school() -> Home {
    let home = Home::with("de.txt", "der Hund\ndie Katze\ndas Pferd");
    home.write("fr.txt", "le chien\nle chat\nle cheval");
    home.write("data/themes/pale.toml", "description = 'Very pale'");
    home.write("class.toml", "wedges = [7, 7, 7, 7, 7, 7, 7, 7]");
    let options = "--carry-on --rules classic --wheel class.toml";
    home.plain(&format!("play fortune --class 7A --pack de.txt {options}"), "2\nno\n/accept\ny\n");
    home.plain("play fortune --class 8B --pack fr.txt --carry-on", "/accept\n");
    assert_eq!(home.run("backup a.spincade").printed(), "Saved the backup as a.spincade.\n");
    home
}

fn game_count(home: &Home, class: &str) -> usize {
    json_of(home, &format!("results --class {class} --all")).as_array().unwrap().len()
}

#[test]
fn a_backup_brings_lists_wheels_themes_results_and_hard_words_to_another_computer() {
    let old = school();
    let new = Home::with("a.spincade", old.read("a.spincade"));
    drop(old);
    new.run("restore a.spincade --yes").printed();
    assert_says(&new.run("themes").printed(), "Very pale");
    assert_says(&new.plain("", "1\nclass 7A\nreview\n"), "Review: 1 hard word");
    assert_eq!([new.deal("7A"), new.deal("8B")], ["das Pferd", "le chat"]);
    assert_says(&new.plain("play fortune --class 7A", "1\n"), "$7");
    assert_eq!(game_count(&new, "7A"), 2);
}

#[test]
fn a_theme_in_use_is_backed_up_from_wherever_it_is_with_what_it_inherits() {
    let old = Home::with("looks/pale.toml", "inherits = 'base'\ndescription = 'Very pale'");
    old.write("looks/base.toml", "inherits = 'daylight'");
    let mut profile: Value = serde_json::from_str(crate::PROFILE).unwrap();
    profile["settings"]["theme"] = json!(old.path("looks/pale.toml"));
    old.write("data/profile.json", profile.to_string());
    old.run("backup a.spincade").printed();
    let new = Home::with("a.spincade", old.read("a.spincade"));
    new.run("restore a.spincade --yes").printed();
    assert_says(&new.read("data/profile.json"), r#""theme":"my pale""#);
    assert_says(&new.run("themes").printed(), "my pale      yours     Very pale");
}

#[test]
fn a_backup_never_replaces_a_file_and_changes_no_data() {
    let home = school();
    let before = home.files("data");
    home.run("backup a.spincade").fails(1, "has that name already");
    home.run("backup b.spincade").printed();
    assert_eq!(home.files("data"), before);
}

#[test]
fn what_is_damaged_is_named_and_the_rest_is_backed_up() {
    let home = school();
    home.write("data/classes/class-8B.json", "{");
    home.write("data/lists/Birds.json", "{");
    let told = home.run("backup b.spincade").printed();
    assert_says(&told, "The class 8B: ");
    assert_says(&told, "The list Birds: ");
    assert_says(&home.read("b.spincade"), "der Hund");

    home.plain("", "1\ndelete class 8B\ny\n");
    assert!(!home.path("data/classes/class-8B.json").exists());
    home.write("data/profile.json", "{");
    home.run("backup c.spincade").fails(1, "the profile could not be read");
    assert!(!home.path("c.spincade").exists());
}

#[test]
fn a_restore_asks_first_says_what_it_replaces_and_can_be_taken_back() {
    let home = school();
    home.deal("8B");
    let before = home.files("data");
    let refused = home.feed("restore a.spincade", "n\n");
    assert_eq!((refused.status, home.files("data")), (Some(1), before));
    assert_says(&refused.out, "The backup is from 20");
    assert_says(&refused.out, "these classes, with their results: 7A, 8B.");

    let told = home.feed("restore a.spincade", "y\n").printed();
    assert_eq!(game_count(&home, "8B"), 1);
    let safety_copy = told.trim_end().rsplit_once("restore ").unwrap().1;
    home.run(&format!("restore {safety_copy} --yes")).printed();
    assert_eq!(game_count(&home, "8B"), 2);
}

#[test]
fn a_restore_that_is_killed_has_happened_whole_or_not_at_all() {
    let (home, finished) = (school(), Home::new());
    finished.write("a.spincade", home.read("a.spincade"));
    finished.run("restore a.spincade --yes").printed();
    let mut files = finished.files("data");
    files.retain(|name, _| !name.contains("backups"));
    // A restore makes a copy of each file, marks the copies as complete, and then moves each.
    for (moved, is_complete) in (0..files.len()).map(|moved| (moved, true)).chain([(0, false)]) {
        let killed = Home::new();
        for (index, (name, content)) in files.iter().enumerate() {
            let copy = format!("data/restore/{}", name["data/".len()..].replacen('/', "-", 1));
            killed.write(if index < moved { name } else { &copy }, content);
        }
        if is_complete {
            killed.write("data/restore.complete", "");
            assert_eq!((game_count(&killed, "7A"), killed.lists().len()), (1, 2));
        }
        killed.plain("", "brief\nbrief\n");
        let expected = if is_complete {
            files.keys().cloned().collect::<Vec<_>>()
        } else {
            vec!["data/profile.json".to_owned()]
        };
        assert_eq!(killed.files("data").into_keys().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_restore_respects_the_limits_and_another_copy_of_the_arcade() {
    let home = school();
    let mut backup: Value = serde_json::from_str(&home.read("a.spincade")).unwrap();
    let class = backup["classes"]["7A"].clone();
    backup["classes"] = (0..99).map(|number| (format!("C{number}"), class.clone())).collect();
    home.write("many.spincade", backup.to_string());
    File::create(home.path("big.spincade")).unwrap().set_len((512 << 20) + 1).unwrap();
    let before = home.files("data");
    home.run("restore many.spincade --yes").fails(1, "more than 100 classes");
    home.run("restore big.spincade --yes").fails(1, "too large");
    let lock = File::create(home.path("data/profile.lock")).unwrap();
    lock.lock().unwrap();
    home.run("restore a.spincade --yes").fails(1, "another copy");
    assert_eq!(home.files("data"), before);
}
