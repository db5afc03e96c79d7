//! What is kept from one run to the next, and `spincade stats`.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::{Home, PROFILE, assert_says};

fn stats(home: &Home) -> Value {
    serde_json::from_str(&home.run("stats --json").printed()).unwrap()
}

#[test]
fn statistics_read_well() {
    insta::assert_snapshot!(Home::with_profile().run("stats").printed());
}

#[test]
fn a_new_player_has_1000_dollars_and_no_folder() {
    let home = Home::new();
    let stats = stats(&home);
    let figures = ["/purse", "/top_ups", "/slots/plays", "/roulette/spins", "/slots/return"];
    assert_eq!(json!(figures.map(|key| stats.pointer(key).unwrap())), json!([1000, 0, 0, 0, null]));
    assert!(!home.path("data").exists());
}

#[test]
fn the_purse_is_what_the_statistics_add_up_to_over_several_runs() {
    let home = Home::new();
    home.plain("play slots", "\n".repeat(7));
    home.plain("play roulette --zero-rule partage", "5 red\n1 voisins\nspin\nrepeat\nspin\n");
    home.plain("play slots --machine house", "stake 25\n\n\n");
    let stats = stats(&home);
    let figure = |key| stats.pointer(key).and_then(Value::as_f64).unwrap();
    let staked = ["/slots/plays", "/slots/wagered", "/roulette/spins", "/roulette/wagered"];
    assert_eq!(json!(staked.map(figure)), json!([9.0, 57.0, 2.0, 28.0]));
    let paid = figure("/slots/paid") + figure("/roulette/paid");
    assert!((figure("/purse") - (1_000.0 - 57.0 - 28.0 + paid)).abs() < 0.001, "{stats}");
    let exact = (7.0 * 561.0 + 50.0 * 327.0) / 343.0 / 57.0;
    assert!((figure("/slots/exact_return") - exact).abs() < 1e-9, "{stats}");
}

#[test]
fn the_data_folder_option_beats_the_environment() {
    let home = Home::with_profile();
    home.plain("--data-dir other play slots", "\n");
    assert_says(&home.run("stats --json --data-dir other").printed(), "\"plays\": 1,");
    assert_eq!(home.read("data/profile.json"), PROFILE);
}

#[test]
fn a_seeded_game_reads_no_saved_game_and_writes_nothing() {
    let [new, old] = [Home::new(), Home::with_profile()];
    let entries = "3\n\nstop\n4\n5 red\nspin\nstop\n1\n\n1\n/menu\n7\ny\n";
    assert_eq!(new.plain("--seed 1", entries), old.plain("--seed 1", entries));
    assert!(!new.path("data").exists());
    assert_eq!(fs::read_dir(old.path("data")).unwrap().count(), 1);
    assert_eq!(old.read("data/profile.json"), PROFILE);
}

#[test]
fn a_game_under_way_is_continued_and_is_replaced_only_on_request() {
    let home = Home::with_profile();
    assert_says(&home.plain("play fortune", ""), "Welcome back");
    assert_says(&home.plain("play fortune --players Cy", "n\n"), "Ana, call a consonant");
    home.plain("play fortune --players Cy", "");
    assert_eq!(home.read("data/profile.json"), PROFILE);
    assert_says(&home.plain("play fortune --players Cy", "y\n/pass\n"), "Cy passed.");
    assert_says(&home.plain("play fortune --players Cy", ""), "Welcome back");
}

#[test]
fn starting_afresh_asks_first() {
    let home = Home::with_profile();
    home.plain("", "7\n\nn\n7\n");
    assert_eq!(home.read("data/profile.json"), PROFILE);
    home.plain("", "7\ny\n");
    assert_eq!(stats(&home), stats(&Home::new()));
}

#[test]
fn an_empty_purse_is_offered_100_dollars() {
    let mut profile: Value = serde_json::from_str(PROFILE).unwrap();
    (profile["purse"]["balance"], profile["roulette"]["stakes"]) = (json!(0.5), json!({}));
    for game in ["play slots", "play roulette"] {
        let home = Home::with("data/profile.json", profile.to_string());
        assert_says(&home.plain(game, "n\n"), "Purse $0.50.");
        assert_says(&home.plain(game, "y\n"), "Purse $100.50.");
        assert_eq!(stats(&home)["top_ups"], 100);
    }
}

#[test]
fn the_player_is_told_where_a_damaged_profile_went_and_stats_leaves_it_alone() {
    let home = Home::with("data/profile.json", &PROFILE[..100]);
    home.run("stats").fails(1, "is damaged");
    assert_says(&home.plain("", ""), "profile.damaged-1.json");
    assert_eq!(home.read("data/profile.damaged-1.json"), PROFILE[..100]);
}

#[test]
fn a_newer_profile_is_named_as_such_and_left_alone() {
    let home = Home::with("data/profile.json", r#"{"version": 5}"#);
    home.run("stats").fails(1, "upgrade");
    assert_says(&home.plain("play slots", "\n"), "it is not saved");
    assert_eq!(home.read("data/profile.json"), r#"{"version": 5}"#);
}

#[test]
fn a_second_copy_says_that_it_is_a_guest_and_stats_still_works() {
    let home = Home::with_profile();
    let lock = File::create(home.path("data/profile.lock")).unwrap();
    lock.lock().unwrap();
    assert_says(&home.plain("play slots", "\n"), "You play as a guest");
    assert_eq!(stats(&home)["purse"], 970.5);
}

#[test]
fn a_failed_save_is_told_once_even_if_the_command_line_made_the_move() {
    for arguments in ["play slots", "play slots --machine classic"] {
        let home = Home::with_profile();
        fs::create_dir(home.path("data/profile.json.tmp")).unwrap();
        let out = home.plain(arguments, "\n\n\n/menu\n");
        assert_eq!(out.matches("was not saved").count(), 1, "{out}");
        assert_eq!(out.matches("Spin for").count(), 4, "{out}");
        assert_says(&out, "Play is not being saved.");
        assert_eq!(home.read("data/profile.json"), PROFILE);
    }
}
