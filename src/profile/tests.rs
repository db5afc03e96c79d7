use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::store::OpenError;
use super::*;
use crate::games::fortune::{Account, Game, Move, Segment};
use crate::games::puzzle::Tile;

/// Profiles as each version of the format saved them. Never edit them: every later version must
/// open them without losing anything.
const V1: &str = include_str!("../../tests/fixtures/profiles/v1.json");
const V2: &str = include_str!("../../tests/fixtures/profiles/v2.json");

fn dir_with_profile(content: impl AsRef<[u8]>) -> TempDir {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("profile.json"), content).unwrap();
    dir
}

fn open(dir: &TempDir) -> OpenedProfile {
    Store::open(Some(dir.path()))
}

fn read(dir: &TempDir) -> Result<Profile, OpenError> {
    Profile::read(&DataFolder::open(Some(dir.path())))
}

fn read_file(dir: &TempDir, name: impl AsRef<Path>) -> Vec<u8> {
    fs::read(dir.path().join(name)).unwrap()
}

/// The version 1 profile, with the value at a JSON pointer replaced.
fn v1_with(pointer: &str, value: Value) -> Vec<u8> {
    let mut profile: Value = serde_json::from_str(V1).unwrap();
    *profile.pointer_mut(pointer).unwrap() = value;
    profile.to_string().into_bytes()
}

/// Asserts that `whole` has every key of `part`, with the same value.
fn assert_contains(whole: &Value, part: &Value) {
    if part["lives"].is_number() && part["format"].is_object() {
        // A daily puzzle was saved as a short show, and now has a format of its own.
        let mut daily = part.clone();
        daily["format"] = "daily".into();
        return assert_contains(whole, &daily);
    }
    match part.as_object() {
        Some(part) => part.iter().for_each(|(key, value)| assert_contains(&whole[key], value)),
        None => assert_eq!(whole, part),
    }
}

#[test]
fn a_version_1_profile_opens_without_loss() {
    let dir = dir_with_profile(V1);
    let OpenedProfile { profile, mut store, error, .. } = open(&dir);
    assert!(error.is_none(), "{error:?}");
    store.save(&profile);
    store.save(&profile);
    let saved: Value = serde_json::from_slice(&read_file(&dir, "profile.json")).unwrap();
    let mut expected: Value = serde_json::from_str(V1).unwrap();
    expected["version"] = 4.into();
    assert_contains(&saved, &expected);
    assert_eq!(read_file(&dir, "profile.v1.json"), V1.as_bytes());
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 3);

    assert_eq!(profile.purse.balance(), Money::from_cents(97_050));
    assert_eq!(profile.available_funds(), Money::from_cents(97_050 - 700));
    let imprisoned: Vec<_> =
        profile.roulette.prison().map(|(bet, on)| format!("{on} {bet}")).collect();
    assert_eq!(imprisoned, ["$10 red"]);
    assert_eq!(
        (profile.settings.color, profile.slots.machine),
        (ColorMode::Indexed, Machine::House)
    );
    assert_eq!(profile.fortune.seen.latest(), Some(SeenPuzzles::phrase_hash("Grey heron")));

    let mut game = profile.fortune.latest.unwrap().game;
    game.play(Move::Call('G')).unwrap();
    let shown: String = game.board().tiles().into_iter().map(Tile::as_char).collect();
    assert_eq!((game.segment(), shown.as_str()), (Segment::Round(2), "GR__ __R__"));
    assert_eq!(game.current().money(Account::Round), Money::dollars(1_200 + 500));
    game.play(Move::Spin).unwrap();
    assert_eq!(game.wedge(), 2);
}

#[test]
fn a_version_2_profile_opens_without_loss() {
    let dir = dir_with_profile(V2);
    let OpenedProfile { profile, mut store, error, .. } = open(&dir);
    assert!(error.is_none(), "{error:?}");
    store.save(&profile);
    let saved: Value = serde_json::from_slice(&read_file(&dir, "profile.json")).unwrap();
    let mut expected: Value = serde_json::from_str(V2).unwrap();
    expected["version"] = 4.into();
    assert_contains(&saved, &expected);
    assert_eq!(read_file(&dir, "profile.v2.json"), V2.as_bytes());
    assert!(profile.slots.hold.is_some() && profile.daily.in_progress().is_some());
    assert_eq!(profile.fortune.latest.unwrap().game.players().len(), 8);
}

#[test]
fn the_previous_game_of_version_2_becomes_a_past_game() {
    let mut old: Value = serde_json::from_str(V2).unwrap();
    old["fortune"]["previous"] = old["fortune"]["latest"]["game"].clone();
    let game: Game = serde_json::from_value(old["fortune"]["previous"].clone()).unwrap();
    assert!(!game.puzzle_results().is_empty());
    let dir = dir_with_profile(old.to_string());
    let OpenedProfile { profile, mut store, .. } = open(&dir);
    store.save(&profile);
    let saved = read(&dir).unwrap().fortune;
    assert_eq!(saved.earlier_games(store.folder()).games, [game.results(None).into()]);
}

#[test]
fn a_streak_ends_at_a_day_that_is_lost_or_not_played() {
    let date = |day| chrono::NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
    let mut dailies = DailyHistory::default();
    for (day, dollars) in [(1, 5), (2, 0), (3, 5), (4, 5), (5, 5), (8, 5), (9, 0)] {
        dailies.record(
            date(day),
            DailyResult {
                score: Money::dollars(dollars),
                squares: String::new(),
                parts: None,
                par: Money::ZERO,
            },
        );
    }
    assert_eq!([5, 6, 9, 10, 11].map(|today| dailies.streak(date(today))), [3, 3, 0, 0, 0]);
}

#[test]
fn a_byte_order_mark_is_accepted() {
    assert!(open(&dir_with_profile(format!("\u{feff}{V1}"))).error.is_none());
}

#[test]
fn a_damaged_file_is_renamed_and_never_overwritten() {
    let game = |key: &str, value| v1_with(&format!("/fortune/latest/game/{key}"), value);
    let damaged = [
        Vec::new(),
        V1.as_bytes()[..V1.len() / 2].to_vec(),
        vec![0xff; 100],
        b"[]".to_vec(),
        br#"{"version": 1}"#.to_vec(),
        v1_with("/version", json!(0)),
        v1_with("/purse/balance", json!(-1)),
        v1_with("/purse/balance", json!(1e300)),
        v1_with("/purse/balance", json!(6)),
        v1_with("/statistics/purse_history", json!([])),
        v1_with("/statistics/slots/paid", json!(-1)),
        v1_with("/slots/stake", json!(7)),
        v1_with("/roulette/stakes", json!({"straight 00": 1})),
        v1_with("/roulette/stakes", json!({"red": 501})),
        v1_with("/roulette/wheel", json!("american")),
        v1_with("/fortune/setup/players", json!([])),
        game("players", json!([])),
        game("turn", json!(3)),
        game("wedge", json!(24)),
        game("segment", json!({"round": 3})),
        game("phase", json!("bonus_guess")),
        game("lineup/queue", json!([])),
        game("board/called", json!("GRYHN")),
        game("board/puzzle/phrase", json!("1066")),
    ];
    let dir = TempDir::new().unwrap();
    let moved_path = |number: usize| dir.path().join(format!("profile.damaged-{number}.json"));
    for (number, content) in (1..).zip(&damaged) {
        fs::write(dir.path().join("profile.json"), content).unwrap();
        let mut opened = open(&dir);
        assert_eq!(opened.damaged_file, Some(moved_path(number)), "{:?}", opened.error);
        assert_eq!(opened.profile, Profile::default());
        opened.store.save(&opened.profile);
        assert_eq!(opened.store.save_state(), &SaveState::Saved);
    }
    for (number, content) in (1..).zip(&damaged) {
        assert_eq!(&read_file(&dir, moved_path(number)), content);
    }
}

#[test]
fn the_error_names_the_invalid_part() {
    for (pointer, value, part) in [
        ("/fortune/latest/game/turn", json!(3), "the Wheel of Fortune game"),
        ("/roulette/stakes", json!({"red": 501}), "the roulette table"),
        ("/purse/balance", json!(6), "the roulette table"),
    ] {
        let error = open(&dir_with_profile(v1_with(pointer, value))).error.unwrap().to_string();
        assert!(error.contains(&format!("is damaged: {part} is not possible")), "{error}");
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 5, "wallet": "of another shape"}"#;
    let dir = dir_with_profile(newer);
    let mut opened = open(&dir);
    opened.store.save(&opened.profile);
    assert!(matches!(opened.error, Some(OpenError::Newer { version: 5, .. })));
    assert!(matches!(opened.store.save_state(), SaveState::NotSaved(_)));
    assert_eq!((read_file(&dir, "profile.json"), opened.damaged_file), (newer.into(), None));
}

#[test]
fn a_second_copy_is_a_guest_with_only_the_settings() {
    let dir = dir_with_profile(V1);
    let (first, mut second) = (open(&dir), open(&dir));
    assert!(matches!(second.error, Some(OpenError::InUse { .. })));
    assert_eq!(second.profile, Profile::with_settings(first.profile.settings.clone()));
    second.store.save(&second.profile);
    assert_eq!(second.store.save_state(), &SaveState::Guest);
    assert_eq!(read_file(&dir, "profile.json"), V1.as_bytes());
    drop(first);
    assert_eq!(open(&dir).store.save_state(), &SaveState::Saved);
}

#[test]
fn a_profile_is_read_even_if_its_folder_cannot_be_written() {
    let dir = dir_with_profile(V1);
    fs::create_dir(dir.path().join("profile.lock")).unwrap();
    let opened = open(&dir);
    assert!(matches!(opened.store.save_state(), SaveState::NotSaved(_)));
    assert_eq!(opened.profile, read(&dir).unwrap());
    assert!(opened.profile.fortune.latest.is_some());
}

#[test]
fn a_temporary_file_left_by_a_crash_is_ignored_and_replaced() {
    let dir = dir_with_profile(V1);
    fs::write(dir.path().join("profile.json.tmp"), V1.repeat(2)).unwrap();
    let mut opened = open(&dir);
    opened.store.save(&opened.profile);
    assert_eq!(read(&dir).unwrap(), opened.profile);
    assert!(!dir.path().join("profile.json.tmp").exists());
}

#[test]
fn a_parse_error_is_short_and_has_no_control_characters() {
    let speed = json!(format!("\x1b[2J\n{}", "a".repeat(100_000)));
    let error =
        open(&dir_with_profile(v1_with("/settings/speed", speed))).error.unwrap().to_string();
    assert!(error.len() < 1_000 && !error.contains(char::is_control), "{error}");
}

#[test]
fn a_saved_hint_of_any_length_stays_whole_and_is_not_copied_with_its_game() {
    let hint = "It wades. ".repeat(1_000);
    let dir = dir_with_profile(v1_with("/fortune/latest/game/board/puzzle/hint", json!(hint)));
    let game = open(&dir).profile.fortune.latest.unwrap().game;
    assert_eq!(game.board().puzzle().hint, Some(hint));
    assert!(std::ptr::eq(game.board().puzzle(), game.clone().board().puzzle()));
}

#[test]
fn every_puzzle_of_the_longest_list_is_remembered() {
    let mut seen = SeenPuzzles::default();
    for number in 0..200_000 {
        seen.record(&format!("Puzzle {number}"));
    }
    let showings = seen.times_shown();
    assert_eq!(showings.len(), 200_000);
    assert!(showings.contains_key(&SeenPuzzles::phrase_hash("PUZZLE-0!")));
}
