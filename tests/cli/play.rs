//! The options of `spincade play`.

use serde_json::{Value, json};

use crate::{Home, assert_says};

const LIST: &str = "[Pond]\nGrey heron\nNewt\n[Shed]\nRake\nWatering can\n";

fn saved(home: &Home) -> Value {
    serde_json::from_str(&home.read("data/profile.json")).unwrap()
}

#[test]
fn every_option_of_fortune_reaches_the_game() {
    let home = Home::with("a.txt", LIST);
    let options = "--rules show --rounds 1 --players Ana,bot:easy,BOT --pack a.txt --category shed \
        --in-order --no-timers --language en";
    assert_says(&home.plain(&format!("play fortune {options}"), ""), "Category: Shed");
    let latest = &saved(&home)["fortune"]["latest"];
    let players = json!([
        {"name": "Ana", "computer": null},
        {"name": "Dot", "computer": "easy"},
        {"name": "Pixel", "computer": "normal"},
    ]);
    assert_eq!(latest["setup"]["players"], players);
    assert_eq!(latest["setup"]["timers"], false);
    let list =
        format!("data/lists/{}.json", latest["setup"]["lists"][0]["installed"].as_str().unwrap());
    assert_says(&home.read(&list), r#""options":{"language":"en"}"#);
    assert_eq!(latest["game"]["format"], json!({"short_show": 1}));
    assert_eq!(latest["game"]["board"]["puzzle"]["phrase"], "Rake");
}

#[test]
fn a_number_of_players_an_installed_list_and_several_lists_may_be_named() {
    let home = Home::with("a.txt", LIST);
    home.write("b.txt", "Otter");
    home.run("pack add b.txt").printed();
    let out =
        home.plain("play fortune --players 2 --rounds 4 --pack b --pack a.txt --in-order", "");
    assert_says(&out, "Puzzle: _ _ _ _ _\n");
    assert_says(&out, "Money: Player 1 $0 (bank $0), Player 2 $0 (bank $0)\n");
}

#[test]
fn a_doubtful_list_is_played_with_a_caution() {
    let home = Home::with("a.txt", "Newt\n1066\nFrog");
    assert!(home.plain("play fortune --pack a.txt", "").starts_with("Skipped 1 line"));
}

#[test]
fn the_machine_the_wheel_and_the_zero_rule_are_chosen_and_remembered() {
    let home = Home::new();
    for (arguments, opening) in [
        ("slots", "Slots. Classic"),
        ("slots --machine house", "Slots. House"),
        ("slots", "Slots. House"),
        ("roulette", "European wheel: one zero"),
        ("roulette --wheel vegas", "Vegas wheel"),
        ("roulette", "Vegas wheel"),
        ("roulette --zero-rule partage", "European wheel: a zero returns half"),
        ("roulette --wheel american", "American wheel"),
    ] {
        assert_says(&home.plain(&format!("play {arguments}"), ""), opening);
    }
    assert_says(&Home::with_profile().plain("play roulette --wheel vegas", ""), "is in prison");
}

#[test]
fn options_may_come_before_or_after_the_command_and_only_the_seed_deals() {
    let played = |arguments: &str| Home::new().feed(arguments, "\n".repeat(10)).printed();
    let first = played("--seed lucky --plain play slots");
    assert_eq!(played("play --plain slots --seed lucky --speed slow --ascii --theme mono"), first);
    assert_ne!(played("--seed unlucky --plain play slots"), first);
}

#[test]
fn wrong_usage_exits_2_and_says_what_is_allowed() {
    let home = Home::with("a.txt", LIST);
    for (arguments, allowed) in [
        ("poker", "unrecognized subcommand"),
        ("fortune --rules quiz", "classic, show"),
        ("fortune --players 0", "1 to 8 players"),
        ("fortune --players 999999999999", "1 to 8 players"),
        ("fortune --players A,B,C,D,E,F,G,H,I", "1 to 8 players"),
        ("fortune --players ,", "1 to 8 players"),
        ("fortune --players bot:genius", "bot:hard"),
        ("fortune --players Wolfeschlegelsteinhausen", "at most 18"),
        ("fortune --rounds 0", "1 to 20 rounds"),
        ("fortune --rounds -1", "1 to 20 rounds"),
        ("fortune --rounds 21", "1 to 20 rounds"),
        ("fortune --rules classic --rounds 2", "--rules show"),
        ("fortune --pack a.txt --category Moons", "Choose from: Pond, Shed."),
        ("fortune --separator ,", "--pack"),
        ("slots --machine lucky", "classic, house"),
        ("roulette --wheel french", "european, vegas, american"),
        ("roulette --wheel vegas --zero-rule prison", "--wheel european"),
        ("slots --speed warp", "slow, normal, fast, instant"),
        ("slots --color 8", "truecolor"),
        ("slots --seed=", "a number or a word"),
    ] {
        home.run(&format!("--plain play {arguments}")).fails(2, allowed);
    }
    assert!(!home.path("data/profile.json").exists());
}

#[test]
fn a_list_that_is_missing_or_too_short_exits_1_and_spares_the_saved_game() {
    let home = Home::with_profile();
    home.write("a.txt", LIST);
    home.run("--plain play fortune --pack lost.txt").fails(1, "lost.txt");
    home.run("--plain play fortune --pack a.txt --rules show").fails(1, "needs 10 puzzles");
    assert_eq!(home.read("data/profile.json"), crate::PROFILE);
}

#[test]
fn without_a_terminal_the_full_screen_points_to_plain_and_writes_nothing() {
    let home = Home::new();
    for arguments in ["", "play fortune", "play slots --machine house"] {
        home.run(arguments).fails(2, "--plain");
    }
    assert!(!home.path("data").exists());
}
