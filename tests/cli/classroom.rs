//! The classroom switch, and the options that save a teacher work.

use crate::{Home, assert_says};

#[test]
fn the_switch_refuses_gambling_commands_and_says_why() {
    let home = Home::new();
    let commands = ["play slots", "play roulette", "lab", "odds slots", "simulate slots"];
    for command in commands {
        home.run(&format!("--plain --classroom {command}")).fails(1, "classroom switch is on");
    }
    assert_says(&home.plain("", "classroom on\n3\n"), "classroom switch is on");
    home.run("--plain play slots").fails(1, "turn Classroom off in Settings");
    assert_says(&home.plain("", "classroom off\n"), "3. Slots");
}

#[test]
fn no_text_has_a_dollar_sign_and_json_does_not_change() {
    let home = Home::new();
    home.plain("", "classroom on\n");
    let mut told = home.plain("", "6\nr\n7\nn\n1\nhelp\n");
    told += &home.plain(
        "play fortune --rules show --wheel deluxe --players bot,bot",
        "/help\n".to_owned() + &"\n".repeat(12),
    );
    told += &home.plain("play fortune --rounds 1", "3\n/score 1 50\n/accept\n");
    told += &home.plain("daily", "/help\n2\na\n2\nb\n2\nc\n2\nd\n2\ne\n");
    for command in ["results --previous", "stats", "daily --share"] {
        told += &home.run(command).printed();
    }
    for word in ["$", "Purse", "Slots", "Roulette", "Trophy:", "Peachy", "Money:", "'s money"] {
        assert!(!told.contains(word), "{word} is in {told}");
    }
    let json = home.run("results --json").printed();
    home.plain("", "classroom off\n");
    assert_eq!(home.run("results --json").printed(), json);
}

#[test]
fn a_dollar_sign_in_a_name_stays() {
    assert_says(&Home::new().plain("play fortune --classroom --players Ke$ha", ""), "Ke$ha 0");
}

#[test]
fn a_typed_prize_is_on_the_wheel_and_can_be_won() {
    let home = Home::with("a.txt", "Tattoo");
    let game =
        |seed| format!("play fortune --pack a.txt --players A --prizes Sticker,Pen --seed {seed}");
    let told: String = (0..12).map(|seed| home.plain(&game(seed), "1\nt\n/accept\n")).collect();
    assert_says(&told, "And the prize: Sticker!");
    home.run("--plain play fortune --prizes a,b,c,d,e,f,g").fails(2, "at most 6 prizes");
}

#[test]
fn a_shown_article_need_not_be_typed() {
    let home = Home::with("a.txt", "der Hund");
    let told = home.plain("play fortune --pack a.txt --show-articles", "2\nhund\n");
    assert_says(&told, "Puzzle: D E R   _ _ _ _");
    assert_says(&told, "Player 1 solved it!");
}

#[test]
fn a_language_that_cannot_be_used_is_refused_before_the_game() {
    let home = Home::with("it.toml", "winner = 'Vince'");
    home.run("--plain play fortune --screen-language it.toml").fails(1, "line 1: winner needs");
    home.run("--plain play fortune --screen-language xx")
        .fails(1, "en, de, es, fr, pl, ru or a file");
}

#[test]
fn a_race_fits_its_list_unless_its_length_is_given() {
    let home = Home::with("a.txt", "Newt\nFrog\nToad");
    assert_says(&home.plain("play fortune --pack a.txt --rules race", ""), "Puzzle 1 of 3");
    home.run("--plain play fortune --pack a.txt --rules race --rounds 4")
        .fails(1, "needs 4 puzzles");
    home.run("--plain play fortune --rules race --players A,bot").fails(2, "for people only");
}
