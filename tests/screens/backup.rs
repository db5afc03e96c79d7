//! Restoring a backup, and opening a wheel or a theme as a file.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::session::Session;

/// A small backup, with one list and no class.
const BACKUP: &str = include_str!("../fixtures/backups/small.spincade");

fn open(home: &Path) -> Session {
    Session::new(&format!("--data-dir {}", home.join("data").display()))
}

/// Chooses a file with this content under "Restore a backup".
fn offer(home: &Path, content: &str) -> Session {
    let (path, mut session) = (home.join("old.spincade"), open(home));
    fs::write(&path, content).unwrap();
    session.press("o up enter").paste(&path.display().to_string()).press("enter");
    session
}

#[test]
fn a_backup_is_restored_after_a_question_and_other_lists_stay() {
    let home = TempDir::new().unwrap();
    open(home.path()).press("e enter").write("Mine").press("enter").write("Newt").press("enter");
    offer(home.path(), BACKUP).sees("a profile, 1 list").sees("and 0 classes").press("n");
    open(home.path()).sees("Purse $1,000");

    offer(home.path(), BACKUP).press("y").sees("The backup is restored").sees("Purse $970.50");
    open(home.path()).sees("Continue your game").press("e").sees("Birds").sees("Mine");
}

#[test]
fn a_bad_or_newer_backup_is_refused_and_changes_nothing() {
    let edited = |pointer: &str, value: Value| {
        let mut backup: Value = serde_json::from_str(BACKUP).unwrap();
        *backup.pointer_mut(pointer).unwrap() = value;
        backup.to_string()
    };
    for (content, reason) in [
        (BACKUP[..BACKUP.len() / 2].to_owned(), "not a backup"),
        ("Grey heron".to_owned(), "not a backup"),
        (edited("/profile/purse/balance", json!(-1)), "not a backup"),
        (edited("/spincade_backup", json!(4)), "newer spincade"),
        (edited("/profile/version", json!(99)), "newer spincade"),
        (edited("/lists/Birds/version", json!(3)), "newer"),
        (edited("/lists/Birds/puzzles", json!(7)), "damaged"),
        (BACKUP.replace("\"Birds\"", "\"../Birds\""), "not a backup"),
    ] {
        let home = TempDir::new().unwrap();
        offer(home.path(), &content).sees("Nothing was restored").sees(reason);
        let files = fs::read_dir(home.path().join("data")).unwrap();
        let names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
        assert_eq!(names, ["profile.lock"]);
    }
}

#[test]
fn a_restore_that_cannot_save_the_profile_changes_no_list() {
    let home = TempDir::new().unwrap();
    let list = home.path().join("data/lists/Birds.json");
    let before = r#"{"version": 1, "options": {}, "puzzles": [{"phrase": "Wren"}]}"#;
    fs::create_dir_all(home.path().join("data/lists")).unwrap();
    fs::write(&list, before).unwrap();
    fs::create_dir(home.path().join("data/profile.json.tmp")).unwrap();
    offer(home.path(), BACKUP).sees("these lists: Birds").press("y").sees("Nothing was restored");
    assert_eq!(fs::read_to_string(&list).unwrap(), before);
    open(home.path()).sees("Purse $1,000");
}

#[test]
fn a_wheel_or_a_theme_opens_where_a_list_does() {
    let home = TempDir::new().unwrap();
    for (content, result) in [
        ("wedges = [1, 2, 3, 4, 5, 6, 7, 8]", "mine.toml"),
        ("wedges = [1, 2]", "Check your file"),
        ("description = \"Very pale\"", "Very pale"),
    ] {
        let path = home.path().join("mine.toml");
        fs::write(&path, content).unwrap();
        let mut session = Session::new("--seed 1");
        session
            .press("e down enter")
            .paste(&path.display().to_string())
            .press("enter")
            .sees(result);
    }
}

#[test]
fn a_list_is_deleted_after_a_question() {
    let home = TempDir::new().unwrap();
    let mut session = open(home.path());
    session.press("e enter").write("Mine").press("enter").write("Newt").press("enter esc esc");
    session.press("down down x").sees("Delete this list?").press("n").sees("Mine");
    session.press("x y").does_not_see("Mine");
    assert_eq!(fs::read_dir(home.path().join("data/lists")).unwrap().count(), 0);
}
