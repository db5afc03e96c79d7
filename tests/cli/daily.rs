//! The daily puzzle.

use crate::Home;

/// If this fails, a day that people have played has changed.
#[test]
fn a_day_has_the_same_puzzle_and_spins_for_ever_and_is_played_as_a_guest() {
    let home = Home::new();
    let told = home.plain(
        "daily --date 2025-03-01 --seed 9",
        "1\nt\n1\nn\n/undo\n2\nno\n2\nno\n2\na\n2\nb\n2\nc\n2\nd\n",
    );
    insta::assert_snapshot!(told);
    home.plain("daily --date 2025-03-01", "2\nno\n");
    assert!(!home.path("data").exists());
    for date in ["9999-01-01", "25-03-01", "2025-02-30"] {
        assert_eq!(home.run(&format!("--plain daily --date {date}")).status, Some(2), "{date}");
    }
}

#[test]
fn the_daily_puzzle_and_a_game_in_progress_leave_each_other_alone() {
    let home = Home::with_profile();
    let sheet = home.run("host --print").printed();
    let told = home.plain("", "d\n2\nno\n/menu\nc\n/menu\nd\n");
    assert!(
        told.contains("Continuing your game: Round 2") && told.contains("with 4 lives left"),
        "{told}"
    );
    assert_eq!(home.run("host --print").printed(), sheet);
}

#[test]
fn an_earlier_day_is_played_from_the_menu_as_a_guest_with_the_same_par() {
    let (home, moves) = (Home::new(), "2\na\n2\nb\n2\nc\n2\nd\n2\ne\n");
    let share_line = |told: &str| {
        told.lines().find(|line| line.starts_with("spincade daily")).map(str::to_owned)
    };
    let told = home.plain("", format!("d\n2\nno\n/menu\nd 2025-03-01\n{moves}d\n"));
    assert_eq!(share_line(&told), share_line(&home.plain("daily --date 2025-03-01", moves)));
    assert!(told.contains(", par $") && !told.to_lowercase().contains("streak"), "{told}");
    crate::assert_says(&told, "The daily puzzle, with 4 lives left.");
    assert!(!home.read("data/profile.json").contains("2025-03-01"));
}

#[test]
fn the_computers_level_is_typed_with_s_and_remembered() {
    let home = Home::new();
    home.plain("", "s hard\n");
    crate::assert_says(&home.plain("", "s\n"), "Play the computer, hard.");
    crate::assert_says(&home.read("data/profile.json"), r#""computer":"hard""#);
}

/// Time zones a day apart stand in for the passing of midnight. Windows does not read `TZ`.
#[cfg(unix)]
mod across_days {
    use crate::{Home, Outcome, assert_says};
    use serde_json::Value;

    const EARLIER: &str = "AAA12";
    const LATER: &str = "BBB-12";

    fn run(home: &Home, zone: &str, arguments: &str, input: &str) -> Outcome {
        let mut command = home.command(arguments);
        command.env("TZ", zone);
        Outcome::of(command, input)
    }

    fn daily(home: &Home, zone: &str, input: &str) -> String {
        run(home, zone, "--plain daily", input).printed()
    }

    fn answer(home: &Home) -> String {
        let profile: Value = serde_json::from_str(&home.read("data/profile.json")).unwrap();
        format!(
            "2\n{}\n",
            profile["daily"]["attempt"]["game"]["board"]["puzzle"]["phrase"].as_str().unwrap()
        )
    }

    #[test]
    fn an_unfinished_puzzle_is_named_by_its_day_and_a_clean_solve_earns_one_trophy_for_that() {
        let home = Home::new();
        let first_day = daily(&home, EARLIER, "2\nno\n")[15..25].to_owned();
        assert_says(
            &run(&home, LATER, "--plain", "").printed(),
            &format!("d. Puzzle of {first_day}, begun"),
        );

        let home = Home::new();
        daily(&home, LATER, "1\n");
        let profile: Value = serde_json::from_str(&home.read("data/profile.json")).unwrap();
        let is_letter_due = profile["daily"]["attempt"]["game"]["phase"] != "turn";
        let answer = answer(&home);
        let consonant =
            answer.chars().find(|&letter| letter.is_alphabetic() && !"aeiouAEIOU".contains(letter));
        let call = consonant
            .filter(|_| is_letter_due)
            .map_or(String::new(), |letter| format!("{letter}\n"));
        let told = daily(&home, LATER, &(call + &answer));
        assert!(told.contains("Full of life") && !told.contains("Flawless"), "{told}");
    }

    #[test]
    fn there_is_one_try_which_outlasts_midnight_and_a_clock_that_is_set_back() {
        let home = Home::new();
        run(&home, EARLIER, "daily --share", "").fails(1, "has not been played");
        let first_day = daily(&home, EARLIER, "2\nno\n").lines().next().unwrap().to_owned();
        let told = daily(&home, LATER, &answer(&home));
        assert!(told.starts_with(&first_day) && told.contains("with 4 lives left"), "{told}");
        assert_says(&told, "Streak: 1 day.");

        // Just after midnight, the day to share is the one that has just been finished.
        let shared = run(&home, LATER, "daily --share", "").printed();
        assert!(shared.contains(&first_day[15..25]) && shared.contains(", streak 1\n"), "{shared}");
        daily(&home, LATER, "2\nno\n2\nnever\n");
        assert_says(&daily(&home, LATER, &answer(&home)), "Streak: 2 days.");
        for (zone, squares) in [(EARLIER, "\n🟥🟨\n"), (LATER, "\n🟥🟥🟨\n")] {
            let told = daily(&home, zone, "");
            assert!(
                told.contains("You have played it") && told.contains("Streak: 2 days."),
                "{told}"
            );
            assert!(run(&home, zone, "daily --share", "").printed().ends_with(squares));
        }
    }
}

#[test]
fn the_match_that_is_continued_is_never_described_as_the_daily_puzzle() {
    let home = Home::with("words.txt", "Grey heron\nMute swan");
    home.plain("play fortune --pack words.txt --players Ana", "2\nno\n");
    home.write("words.txt", "Grey heron\nMute swan\nTawny owl");
    let told = home.plain("", "d\n/menu\nc\n");
    crate::assert_says(&told, "A saved game is being continued: Classic. Ana $0.");
}
