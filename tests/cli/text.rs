//! What a user types or names stays what it was, and stays text.

use serde_json::Value;

use crate::{Home, PROFILE, assert_says};

/// A one-byte CSI, and two marks that turn text around.
const MARKS: &str = "\u{9b}\u{202e}\u{2067}";

#[track_caller]
fn assert_inert(text: &str) {
    assert!(!text.contains(|c| MARKS.contains(c) || c == '\r'), "{text:?}");
}

#[test]
fn a_seed_is_no_formula_in_any_csv_and_negative_figures_stay_figures() {
    let home = Home::new();
    for experiment in ["slots", "roulette", "roulette --spins 9", "system flat --runs 9"] {
        for (seed, cell) in [("=1+1", "'=1+1"), ("@a", "'@a"), ("-a", "'-a"), ("-12", "-12")] {
            let out = home.run(&format!("simulate {experiment} --csv --seed={seed}")).printed();
            assert!(out.lines().skip(1).all(|row| row.starts_with(&format!("{cell},"))), "{out}");
            assert!(!out.contains(",'"), "{out}");
        }
    }
    assert_says(&home.run("odds slots --csv").printed(), ",-218/343\n");
    let losing = home.run("simulate slots --paytable 0,0,0,0 --csv").printed();
    assert_says(&losing, ",1000,0,-1000,");
}

#[test]
fn a_usage_error_spells_out_what_cannot_be_seen() {
    let home = Home::new();
    for line in ["#", "--#", "play #", "--speed #", "pack check --#", "simulate slots --plays #"] {
        let outcome = home.run(&line.replace('#', &format!("x{MARKS}")));
        outcome.fails(2, r"x\u{9b}\u{202e}\u{2067}");
        assert_inert(&outcome.error);
    }
    // The last word on a line of a script that was saved on Windows.
    let output = home.command("--speed").arg("fast\r").output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), r"'fast\r'");
}

#[test]
fn no_message_or_report_passes_on_what_a_terminal_acts_on() {
    let home = Home::with(&format!("x{MARKS}.txt"), "Newt");
    home.write(&format!("x{MARKS}/lists/broken.json"), format!("{{\"version\": \"{MARKS}\"}}"));
    home.write(&format!("x{MARKS}/lists/x{MARKS}.json"), "{");
    let mut profile: Value = serde_json::from_str(PROFILE).unwrap();
    profile["statistics"]["fortune"]["best_scores"][0]["name"] = format!("x{MARKS}").into();
    home.write(&format!("x{MARKS}/profile.json"), profile.to_string());
    for line in [
        "stats",
        "stats --json",
        "themes",
        "themes #",
        "pack list",
        "pack remove #",
        "pack add #.txt",
        "pack check #.csv",
        "simulate slots --seed #",
        "--plain play fortune --category #",
        "--plain play fortune --pack #.txt --players #",
    ] {
        let outcome = home.run(&format!("{line} --data-dir #").replace('#', &format!("x{MARKS}")));
        let said = outcome.out + &outcome.error;
        assert!(!said.is_empty(), "{line}");
        assert_inert(&said);
    }
}

#[test]
fn a_notice_keeps_the_case_of_the_path_that_begins_it() {
    for profile in ["{", r#"{"version": 99}"#] {
        let out = Home::with("data/profile.json", profile).plain("", "");
        assert!(out.starts_with("data"), "{out}");
    }
}

#[test]
fn namesakes_are_told_apart_in_a_flag_and_at_the_prompt() {
    let told = "Two players are called Ana, so seat 2 is Ana 2.\n";
    for (arguments, input) in
        [("play fortune --players Ana,Ana", ""), ("", "1\nplayers Ana, Ana\n\n")]
    {
        let out = Home::new().plain(arguments, input);
        assert_eq!(out.matches(told).count(), 1, "{out}");
        assert_says(&out, "Money: Ana $0, Ana 2 $0\n");
    }
}

#[test]
fn the_same_command_continues_a_game_of_namesakes_however_it_was_saved() {
    let (home, command) = (Home::new(), "play fortune --players Ana,Ana");
    home.plain(command, "2\nnot the answer\n");
    for name in ["Ana 2", "Ana"] {
        home.write("data/profile.json", home.read("data/profile.json").replace("Ana 2", name));
        let out = home.plain(command, "");
        assert_says(&out, &format!("Money: Ana $0, {name} $0\n"));
        assert!(!out.contains("Start a new game?") && !out.contains("Two players"), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn a_dropped_or_typed_path_opens_at_the_prompt() {
    let home = Home::with("Bob's  list (1).txt", "Newt");
    let url = format!("file://{}Bob's%20%20list%20(1).txt", home.path("").display());
    for path in [
        "Bob's  list (1).txt",
        r"Bob\'s\ \ list\ \(1\).txt ",
        r"'Bob'\''s  list (1).txt' ",
        "~/Bob's  list (1).txt",
        &url,
    ] {
        home.write("input", format!("1\npack {path}\n\n"));
        let input = std::fs::File::open(home.path("input")).unwrap();
        let mut command = home.command("--plain --seed 1");
        let output = command.env("HOME", home.path("")).stdin(input).output().unwrap();
        assert_says(&String::from_utf8_lossy(&output.stdout), "Puzzle: _ _ _ _\n");
    }
}
