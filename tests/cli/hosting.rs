//! A game night, hosted through `--plain`: the order, the host's commands and the results.

use serde_json::{Value, json};

use crate::{Home, assert_says};

const LIST: &str = "Puzzle,Category,Hint,Round
Surprise party,Event,Shh,bonus
Red kite,Bird,Forked tail,
Spare wheel,Thing,,spare
Blue whale,Animal,The largest,
Green tea,Drink,,round 1
Grey heron,Bird,,
";
const GAME: &str = "play fortune --pack a.csv --in-order --players A,B,C,D,E,F,G,H";

fn results(home: &Home) -> Value {
    serde_json::from_str(&home.run("results --json").printed()).unwrap()
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn answers(home: &Home) -> Vec<String> {
    let sheet = home.run("host --print").printed();
    sheet.lines().filter(|line| !line.starts_with(' ')).map(str::to_owned).collect()
}

#[test]
fn eight_teams_play_to_results_that_follow_from_the_rules() {
    let home = Home::with("a.csv", LIST);
    // Every wedge pays the same, so the totals need no seed.
    home.write("w.toml", "wedges = [700, 700, 700, 700, 700, 700, 700, 700]");
    let moves = [
        // A to G miss, and H earns 700 for G and 700 for N, buys E and solves.
        "1\nb\n1\nc\n1\nd\n1\nf\n1\nh\n1\nj\n1\nk\n1\ng\n1\nn\nvowel\ne\n2\ngreen tea\n\n",
        // B starts and makes a typo, which the host overrules after C has spun.
        "/hint\n2\nred kit\n1\n/overrule\n\n",
        // The spare takes the whale's place. C earns 700 each for W, L and P.
        "/skip\n/rename 3 The Owls\n1\nw\n1\nl\n1\np\n2\nspare wheel\n\n",
        // The Owls lead, and lose the bonus round.
        "b, c d a\nsurprise picnic\n/pass\nn\n",
    ];
    let told = home.plain(&format!("{GAME} --rounds 3 --wheel w.toml"), moves.concat());
    assert_says(&told, "Round 2 of 3.");
    assert_says(
        &told,
        "Overruled.\nB solved it and banked $1,000!\nThe puzzle was: Red kite\nHint: Forked tail",
    );
    assert!(!told.contains("Surprise") && !told.contains("whale\nHint"), "{told}");

    let results = results(&home);
    assert_eq!(
        column(&results["standings"], "name"),
        json!(["The Owls", "H", "B", "A", "D", "E", "F", "G"])
    );
    assert_eq!(
        column(&results["standings"], "total"),
        json!([3 * 700, 2 * 700 - 250, 1_000, 0, 0, 0, 0, 0])
    );
    let date = results["date"].as_str().unwrap();
    assert_eq!(
        home.run("results --csv").printed().replace(date, "DATE"),
        "phrase,category,place,solved_by,letters,hidden,misses,wrong_guesses,hint_shown,skipped,hint,hard,date,class,found_by
Green tea,Drink,round 1,H,8,3,7,0,false,false,,true,DATE,,
Red kite,Bird,round 2,B,7,7,0,0,true,false,Forked tail,false,DATE,,
Blue whale,Animal,round 3,,9,9,0,0,false,true,The largest,false,DATE,,
Spare wheel,Thing,round 3,The Owls,10,7,0,0,false,false,,false,DATE,,
Surprise party,Event,bonus,,13,5,0,1,false,false,Shh,true,DATE,,
"
    );
    assert_eq!(results["puzzles"][2]["solved_by"], Value::Null);
    assert_says(&home.run("results").printed(), "hardest first:\nSurprise party (hard)\n");
}

#[test]
fn places_hold_and_a_new_game_starts_at_the_top_unless_it_carries_on() {
    let home = Home::with("a.csv", LIST);
    let order = [
        "Round 1 (Drink): Green tea",
        "Round 2 (Bird): Red kite",
        "Bonus (Event): Surprise party",
        "Spare (Thing): Spare wheel",
        "Spare (Animal): Blue whale",
        "Spare (Bird): Grey heron",
    ];
    for _ in 0..2 {
        home.plain(&format!("{GAME} --rounds 2 --new"), "/accept\n\n");
        assert_eq!(answers(&home), order);
    }
    home.plain(&format!("{GAME} --rounds 2 --new --carry-on"), "");
    assert_eq!(
        answers(&home)[..3],
        ["Round 1 (Animal): Blue whale", "Round 2 (Bird): Grey heron", order[2]]
    );
    for _ in 0..5 {
        home.plain("play fortune --pack a.csv --rounds 2 --new", "");
        assert_eq!([&answers(&home)[0], &answers(&home)[2]], [order[0], order[2]]);
    }
}

#[test]
fn the_same_command_says_that_it_continues_and_asks_a_script_nothing() {
    let (home, command) = (Home::with("a.csv", LIST), format!("{GAME} --rounds 2"));
    home.plain(&command, "/accept\n");
    let told = home.plain(&command, "\n/accept\n");
    assert_says(&told, "A saved game is being continued: Round 1 of 2. A $1,000, B $0");
    assert!(told.contains("B solved it") && !told.contains("changed"), "{told}");
    home.write("a.csv", LIST.replace("tea", "teas"));
    assert_says(&home.plain(&command, "/new\ny\n"), "Its list has changed");
    assert_eq!(answers(&home)[0], "Round 1 (Drink): Green teas");
}

#[test]
fn without_a_bonus_round_equals_share_the_win_and_the_hard_ones_come_again() {
    let home = Home::with("a.csv", LIST);
    let moves = "/reject\n/accept\n\n/reject\n/accept\nhard\n";
    let told = home.plain(&format!("{GAME} --rounds 2 --no-bonus --hints always"), moves);
    assert_says(&told, "Hint: Forked tail\nPuzzle: _ _ _ ");
    assert_says(
        &told,
        "B and C tied with $1,000.\nFinal standings:\n1. B: $1,000\n1. C: $1,000\n3. A: $0",
    );
    assert_eq!(answers(&home), ["Round 1 (Bird): Red kite", "Round 2 (Drink): Green tea"]);
    assert_says(&home.run("results").printed(), "add --previous");
    assert_says(&home.run("results --previous").printed(), "1. B: $1,000");
}

#[test]
fn the_host_finishes_early_and_overrules_the_bonus_clock() {
    let home = Home::with("a.csv", LIST);
    let told = home.plain(&format!("{GAME} --rounds 3"), "/overrule\n/accept\n/finish\n");
    assert_says(&told, "There is no verdict to overrule.");
    assert_says(&told, "Congratulations! A won with $1,000.");
    let moves = "/accept\n/bonus\nbcdfg\nbcda\n/pass\n/overrule\n";
    assert_says(&home.plain(&format!("{GAME} --rounds 3"), moves), "No letter is called");
    assert_eq!(column(&results(&home)["puzzles"], "solved_by"), json!(["A", "A"]));
    assert_eq!(home.run("stats --json").printed().matches("\"games\": 2").count(), 1);
}

#[test]
fn once_time_is_up_the_next_puzzle_is_the_last() {
    let (home, command) = (Home::with("a.csv", LIST), format!("{GAME} --rounds 3 --minutes 5"));
    home.plain(&command, "/accept\n");
    let mut profile: Value = serde_json::from_str(&home.read("data/profile.json")).unwrap();
    profile["fortune"]["latest"]["played"]["secs"] = 300.into();
    home.write("data/profile.json", profile.to_string());
    let told = home.plain(&command, "\n/accept\n");
    assert_says(&told, "Time is up, so this puzzle is the last. Round 2 of 2.");
    assert_says(&told, "Congratulations!");
}

#[test]
fn a_game_that_runs_until_time_is_up_is_a_show_of_twenty_minutes_by_default() {
    for (seconds, is_up) in [(19 * 60, false), (20 * 60, true)] {
        let (home, command) = (Home::with("a.csv", LIST), format!("{GAME} --until-time-up"));
        home.plain(&command, "/accept\n");
        let mut profile: Value = serde_json::from_str(&home.read("data/profile.json")).unwrap();
        profile["fortune"]["latest"]["played"]["secs"] = seconds.into();
        home.write("data/profile.json", profile.to_string());
        let told = home.plain(&command, "\n");
        assert_eq!(told.contains("Time is up, so this puzzle is the last."), is_up, "{told}");
    }
}

#[test]
fn the_hosts_window_only_reads_and_says_when_there_is_nothing_to_follow() {
    let home = Home::with("a.csv", LIST);
    home.plain(&format!("{GAME} --seed 1"), "");
    home.run("host --print").fails(1, "no saved game");
    home.run("results").fails(1, "A guest's game");
    assert_says(&home.plain("host", ""), "no saved game");
    assert!(!home.path("data").exists());

    home.plain(&format!("{GAME} --rounds 1"), "");
    let saved = home.read("data/profile.json");
    let told = home.plain("host", "");
    assert_says(&told, "Nobody is playing this saved game now");
    assert_says(
        &told,
        "Round 1 (Drink): Green tea\nNext:\nBonus (Event): Surprise party\nIf you skip: Spare wheel",
    );
    assert_eq!(home.run("results --csv").printed().lines().count(), 1);
    assert_eq!(home.read("data/profile.json"), saved);
}

#[test]
fn a_bad_wheel_gets_its_line_and_its_cause() {
    let six = "wedges = [1, 2, 3, 4, 5, 6,\n";
    for (text, cause) in [
        (format!("{six}7]"), "line 1: a wheel has 8 to 32 wedges, and this has 7"),
        (format!("{six}7, 'bankrup']"), "line 2: a wedge is a whole number"),
        (format!("{six}7, 1.5]"), "line 2: invalid type: floating point"),
        (format!("{six}7, 100001]"), "line 2: an amount is at most 100,000"),
        (format!("{six}7, 'prize: ']"), "line 2: a prize's label has 1 to 24"),
        (format!("{six}7, 8]\n[rounds]\n21 = []"), "line 4: a round is a number from 1 to 20"),
        (format!("{six}7, 8]\nwedge = 1"), "line 3: unknown field `wedge`"),
        (format!("wedges = [{}]", "0,".repeat(8)), "line 1: at least one wedge"),
        ("#".repeat(70_000), "too large"),
    ] {
        Home::with("w.toml", text).run("--plain play fortune --wheel w.toml").fails(1, cause);
    }
    let home = Home::with("w.toml", format!("\u{feff}{six}'$1,000', 'Lose-a-turn']\r\n"));
    home.plain("play fortune --wheel w.toml", "");
    std::fs::remove_file(home.path("w.toml")).unwrap();
    assert_says(&home.read("data/profile.json"), "\"lose a turn\"");
}

#[test]
fn the_computer_plays_the_deluxe_wheel_to_the_end() {
    let play = |seed| {
        let game =
            format!("play fortune --wheel deluxe --rounds 3 --players bot:hard,bot --seed {seed}");
        Home::new().plain(&game, "\n".repeat(3))
    };
    let games: Vec<String> = (1..=30).map(play).collect();
    assert!(games.iter().all(|told| told.contains("Congratulations!")));
    for words in ["flipped the wedge", "landed on EXPRESS"] {
        assert_says(&games.concat(), words);
    }
}

#[test]
fn brief_is_remembered_and_says_only_what_changed() {
    let home = Home::with("a.csv", LIST);
    home.write("w.toml", "wedges = [700, 700, 700, 700, 700, 700, 700, 700]");
    home.plain("", "/brief\n");
    let told = home.plain(&format!("{GAME} --rounds 1 --wheel w.toml"), "1\nt\n");
    assert_says(&told, "There is one T: $700.\nWord 2: T, 2 blanks. This round for A: $700.\n");
    assert!(!told.contains('_'), "{told}");
    let told = home.plain("play fortune --rules show --seed 1", "\n1\n23\n");
    assert_says(&told, "New letter: ");
    assert_says(&told, "That buzz came too late.");
}
