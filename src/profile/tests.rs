use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::store::Trouble;
use super::*;
use crate::games::fortune::{Account, Move, Segment};
use crate::games::puzzle::Tile;

/// Profiles as each version saved them. They are never edited: every later version must open them whole.
const V1: &str = include_str!("../../tests/fixtures/profiles/v1.json");
const V2: &str = include_str!("../../tests/fixtures/profiles/v2.json");

fn home_with(content: impl AsRef<[u8]>) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("profile.json"), content).unwrap();
    home
}

fn open(home: &TempDir) -> Opened {
    Store::open(Some(home.path()))
}

fn bytes(home: &TempDir, name: impl AsRef<Path>) -> Vec<u8> {
    fs::read(home.path().join(name)).unwrap()
}

/// The fixture, with one value changed.
fn edited(pointer: &str, value: Value) -> Vec<u8> {
    let mut profile: Value = serde_json::from_str(V1).unwrap();
    *profile.pointer_mut(pointer).unwrap() = value;
    profile.to_string().into_bytes()
}

/// Asserts that `whole` has every key of `part`, with the same value.
fn assert_holds(whole: &Value, part: &Value) {
    match part.as_object() {
        Some(part) => part.iter().for_each(|(key, value)| assert_holds(&whole[key], value)),
        None => assert_eq!(whole, part),
    }
}

#[test]
fn a_version_1_profile_opens_whole() {
    let home = home_with(V1);
    let Opened { profile, mut store, trouble, .. } = open(&home);
    assert!(trouble.is_none(), "{trouble:?}");
    store.save(&profile);
    store.save(&profile);
    let saved: Value = serde_json::from_slice(&bytes(&home, "profile.json")).unwrap();
    let mut expected: Value = serde_json::from_str(V1).unwrap();
    expected["version"] = 2.into();
    assert_holds(&saved, &expected);
    assert_eq!(bytes(&home, "profile.v1.json"), V1.as_bytes());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 3);

    assert_eq!(profile.purse.balance(), Money::from_cents(97_050));
    assert_eq!(profile.funds(), Money::from_cents(97_050 - 700));
    let held: Vec<_> = profile.roulette.prison().map(|(bet, on)| format!("{on} {bet}")).collect();
    assert_eq!(held, ["$10 red"]);
    assert_eq!(
        (profile.settings.color, profile.slots.machine),
        (ColorMode::Indexed, Machine::House)
    );
    assert_eq!(profile.fortune.seen.latest(), Some(Seen::mark("Grey heron")));

    let mut game = profile.fortune.latest.unwrap().game;
    game.play(Move::Call('G')).unwrap();
    let shown: String = game.board().tiles().into_iter().map(Tile::as_char).collect();
    assert_eq!((game.segment(), shown.as_str()), (Segment::Round(2), "GR__ __R__"));
    assert_eq!(game.current().money(Account::Round), Money::dollars(1_200 + 500));
    game.play(Move::Spin).unwrap();
    assert_eq!(game.wedge(), 2);
}

#[test]
fn a_version_2_profile_opens_whole() {
    let home = home_with(V2);
    let Opened { profile, mut store, trouble, .. } = open(&home);
    assert!(trouble.is_none(), "{trouble:?}");
    store.save(&profile);
    let saved: Value = serde_json::from_slice(&bytes(&home, "profile.json")).unwrap();
    assert_holds(&saved, &serde_json::from_str(V2).unwrap());
    assert!(profile.slots.hold.is_some() && profile.daily.under_way().is_some());
    assert_eq!(profile.fortune.latest.unwrap().game.players().len(), 8);
}

#[test]
fn a_streak_ends_at_a_day_that_is_lost_or_left_out() {
    let date = |day| chrono::NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
    let mut dailies = Dailies::default();
    for (day, dollars) in [(1, 5), (2, 0), (3, 5), (4, 5), (5, 5), (8, 5), (9, 0)] {
        dailies.record(date(day), Day { score: Money::dollars(dollars), squares: String::new() });
    }
    assert_eq!([5, 6, 9, 10, 11].map(|today| dailies.streak(date(today))), [3, 3, 0, 0, 0]);
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    assert!(open(&home_with(format!("\u{feff}{V1}"))).trouble.is_none());
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let game = |key: &str, value| edited(&format!("/fortune/latest/game/{key}"), value);
    let damaged = [
        Vec::new(),
        V1.as_bytes()[..V1.len() / 2].to_vec(),
        vec![0xff; 100],
        b"[]".to_vec(),
        br#"{"version": 1}"#.to_vec(),
        edited("/version", json!(0)),
        edited("/purse/balance", json!(-1)),
        edited("/purse/balance", json!(1e300)),
        edited("/purse/balance", json!(6)),
        edited("/statistics/purse_history", json!([])),
        edited("/statistics/slots/paid", json!(-1)),
        edited("/slots/stake", json!(7)),
        edited("/roulette/stakes", json!({"straight 00": 1})),
        edited("/roulette/stakes", json!({"red": 501})),
        edited("/roulette/wheel", json!("american")),
        edited("/fortune/setup/players", json!([])),
        game("players", json!([])),
        game("turn", json!(3)),
        game("wedge", json!(24)),
        game("segment", json!({"round": 3})),
        game("phase", json!("bonus_guess")),
        game("lineup/queue", json!([])),
        game("board/called", json!("GRYHN")),
        game("board/puzzle/phrase", json!("1066")),
    ];
    let home = TempDir::new().unwrap();
    let aside = |number: usize| home.path().join(format!("profile.damaged-{number}.json"));
    for (number, content) in (1..).zip(&damaged) {
        fs::write(home.path().join("profile.json"), content).unwrap();
        let mut opened = open(&home);
        assert_eq!(opened.set_aside, Some(aside(number)), "{:?}", opened.trouble);
        assert_eq!(opened.profile, Profile::default());
        opened.store.save(&opened.profile);
        assert_eq!(opened.store.save_state(), &SaveState::Saved);
    }
    for (number, content) in (1..).zip(&damaged) {
        assert_eq!(&bytes(&home, aside(number)), content);
    }
}

#[test]
fn the_part_that_play_could_not_produce_is_named() {
    for (pointer, value, part) in [
        ("/fortune/latest/game/turn", json!(3), "the Wheel of Fortune game"),
        ("/roulette/stakes", json!({"red": 501}), "the roulette table"),
        ("/purse/balance", json!(6), "the roulette table"),
    ] {
        let trouble = open(&home_with(edited(pointer, value))).trouble.unwrap().to_string();
        assert!(trouble.contains(&format!("is damaged: {part} is not possible")), "{trouble}");
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 3, "wallet": "of another shape"}"#;
    let home = home_with(newer);
    let mut opened = open(&home);
    opened.store.save(&opened.profile);
    assert!(matches!(opened.trouble, Some(Trouble::Newer { version: 3, .. })));
    assert!(matches!(opened.store.save_state(), SaveState::NotSaved(_)));
    assert_eq!((bytes(&home, "profile.json"), opened.set_aside), (newer.into(), None));
}

#[test]
fn a_second_copy_is_a_guest_with_only_the_settings() {
    let home = home_with(V1);
    let (first, mut second) = (open(&home), open(&home));
    assert!(matches!(second.trouble, Some(Trouble::InUse { .. })));
    assert_eq!(second.profile, Profile::fresh(first.profile.settings.clone()));
    second.store.save(&second.profile);
    assert_eq!(second.store.save_state(), &SaveState::Guest);
    assert_eq!(bytes(&home, "profile.json"), V1.as_bytes());
    drop(first);
    assert_eq!(open(&home).store.save_state(), &SaveState::Saved);
}

#[test]
fn a_folder_that_cannot_be_written_still_gives_its_profile() {
    let home = home_with(V1);
    fs::create_dir(home.path().join("profile.lock")).unwrap();
    let opened = open(&home);
    assert!(matches!(opened.store.save_state(), SaveState::NotSaved(_)));
    assert_eq!(opened.profile, Store::read(home.path()).unwrap());
    assert!(opened.profile.fortune.latest.is_some());
}

#[test]
fn what_a_crash_left_of_a_save_is_ignored_and_replaced() {
    let home = home_with(V1);
    fs::write(home.path().join("profile.json.tmp"), V1.repeat(2)).unwrap();
    let mut opened = open(&home);
    opened.store.save(&opened.profile);
    assert_eq!(Store::read(home.path()).unwrap(), opened.profile);
    assert!(!home.path().join("profile.json.tmp").exists());
}

#[test]
fn what_the_parser_quotes_of_a_damaged_file_is_short_and_safe_to_show() {
    let speed = json!(format!("\x1b[2J\n{}", "a".repeat(100_000)));
    let trouble = open(&home_with(edited("/settings/speed", speed))).trouble.unwrap().to_string();
    assert!(trouble.len() < 1_000 && !trouble.contains(char::is_control), "{trouble}");
}

#[test]
fn a_saved_hint_of_any_length_stays_whole_and_is_not_copied_with_its_game() {
    let hint = "It wades. ".repeat(1_000);
    let home = home_with(edited("/fortune/latest/game/board/puzzle/hint", json!(hint)));
    let game = open(&home).profile.fortune.latest.unwrap().game;
    assert_eq!(game.board().puzzle().hint, Some(hint));
    assert!(std::ptr::eq(game.board().puzzle(), game.clone().board().puzzle()));
}

#[test]
fn only_the_latest_ten_thousand_puzzles_are_remembered() {
    let mut seen = Seen::default();
    for number in 0..10_001 {
        seen.note(&format!("Puzzle {number}"));
    }
    let showings = seen.showings();
    assert_eq!(showings.len(), 10_000);
    assert!(!showings.contains_key(&Seen::mark("Puzzle 0")));
    assert!(showings.contains_key(&Seen::mark("PUZZLE-1!")));
}
