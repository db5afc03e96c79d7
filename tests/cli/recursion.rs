//! `trace`, and simulations of any bet.

use serde_json::{Value, json};

use crate::{Home, assert_says};

fn document(arguments: &str) -> Value {
    serde_json::from_str(&Home::new().run(&format!("{arguments} --json")).printed()).unwrap()
}

fn series(arguments: &str) -> Vec<Vec<String>> {
    let text = Home::new().run(&format!("simulate {arguments} --series --seed 1")).printed();
    text.lines().map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

#[test]
fn a_trace_is_a_handout() {
    insta::assert_snapshot!(Home::new().run("trace 6").printed());
}

#[test]
fn a_trace_has_every_call() {
    let trace = document("trace 27");
    assert_eq!((&trace["function"], &trace["answer"]), (&json!("hailstone"), &json!(111)));
    assert_eq!(trace["calls"].as_array().unwrap().len(), 112);
    let first = json!({"arguments": [274, 3], "returned": 1, "depth": 1});
    assert_eq!(document("trace 274 --divisor 3")["calls"][0], first);
}

#[test]
fn a_value_or_divisor_without_a_game_is_a_usage_error() {
    for (arguments, words) in [
        ("factorial(13)", "0 to 12"),
        ("fibonacci(-1)", "0 to 12"),
        ("0", "299"),
        ("300", "299"),
        ("250 --divisor 1", "2 to 10"),
    ] {
        Home::new().run(&format!("trace {arguments}")).fails(2, words);
    }
}

#[test]
fn plain_takes_a_value_at_either_prompt() {
    let said = Home::new().plain("play recursion --seed 1", "value 27\n111\nvalue 250 7\n\n");
    assert_says(&said, "A chosen value is not for the streak.");
    assert_says(&said, "250 mod 7 = 5");
}

#[test]
fn a_divisor_may_follow_the_value() {
    assert_eq!(document("trace 250 3"), document("trace 250 --divisor 3"));
    Home::new().run("trace 250 3 --divisor 4").fails(2, "cannot be used with");
}

#[test]
fn a_named_function_takes_any_arguments_from_1_to_299() {
    for (arguments, answer) in [
        ("17 5 --function modulo", 2),
        ("299 100 --function modulo", 99),
        ("299 1 --function modulo", 0),
        ("1 9 --function odds", 5),
        ("1 --function odds", 100),
        ("250 --function odds", 0),
        ("256 --function hailstone", 8),
    ] {
        assert_eq!(document(&format!("trace {arguments}"))["answer"], answer, "{arguments}");
    }
    for (arguments, words) in [
        ("17 5", "name the function"),
        ("many", "1 to 299"),
        ("17 0 --function modulo", "1 to 299"),
        ("1 300 --function odds", "1 to 299"),
        ("0 --function hailstone", "1 to 299"),
        ("6 2 --function hailstone", "only one argument"),
        (&format!("{} --function generate", "x".repeat(65)), "64 characters"),
    ] {
        Home::new().run(&format!("trace {arguments}")).fails(2, words);
    }
}

#[test]
fn generate_is_traced_for_the_wheel_that_its_seed_deals() {
    let home = Home::new();
    for seed in ["71", "Party"] {
        let handout = home.run(&format!("trace {seed} --function generate")).printed();
        let sectors = handout.lines().last().unwrap();
        assert_says(&home.plain(&format!("play recursion --seed {seed}"), ""), sectors);
        assert_says(&home.plain("play recursion", format!("value generate {seed}\n")), sectors);
    }
    assert_eq!(document("trace 71 --function generate")["draws"].as_array().unwrap().len(), 6);
}

#[test]
fn a_worksheet_gives_only_the_first_call() {
    let sheets = ["17 5 --function modulo --code python", "71 --function generate --code c"]
        .map(|arguments| Home::new().run(&format!("trace {arguments} --blank")).printed());
    insta::assert_snapshot!(sheets.join("\n"));
}

#[test]
fn trace_takes_a_call_as_the_screen_does() {
    let trace = |arguments: &str| Home::new().run(&format!("trace {arguments}")).printed();
    assert_eq!(trace("modulo(17,5)"), trace("17 5 --function modulo"));
}

#[test]
fn the_language_that_is_chosen_in_the_game_is_remembered() {
    let home = Home::new();
    let said = home.plain("play recursion --value 6", "code cobol\ncode python\n");
    assert_says(&said, "Type code rust, code python");
    assert_says(&said, "def hailstone(n):\n    print(n, end=\" \")\n    if n == 1:");
    assert_says(&home.run("trace 6 --code c").printed(), "\nint hailstone(int n)");
    assert_says(&home.run("trace 6").printed(), "def hailstone(n):");
    home.plain("play recursion --code java", "");
    assert_says(&home.run("trace 6").printed(), "static int hailstone(int n)");
}

#[test]
fn plain_saves_what_trace_prints() {
    let home = Home::new();
    home.plain("play recursion --seed 1", "handout\nvalue modulo(17, 5)\nworksheet\n\nhandout\n");
    for (file, arguments) in [
        ("handout-generate-rust.txt", "1 --function generate"),
        ("worksheet-modulo-17-5-rust.txt", "17 5 --function modulo --blank"),
        ("handout-modulo-17-5-rust.txt", "17 5 --function modulo"),
    ] {
        assert_eq!(home.read(file), home.run(&format!("trace {arguments}")).printed());
    }
}

#[test]
fn a_bet_is_paid_for_the_pockets_that_came() {
    let run = document("simulate roulette --spins 5000 --bet 17 --seed 1");
    assert_eq!(run["result"]["paid"], run["counts"]["17"].as_u64().unwrap() * 36);
    assert_eq!(run["red"], document("simulate roulette --spins 5000 --seed 1")["red"]);
}

#[test]
fn a_zero_rule_gives_its_own_return() {
    for (rule, exact, share) in
        [("partage", "73/74", 73.0 / 74.0), ("prison", "1350/1369", 1350.0 / 1369.0)]
    {
        let run = document(&format!("simulate roulette --spins 1e6 --zero-rule {rule} --seed 1"));
        let end = |key: &str| run["result"][key].as_f64().unwrap();
        assert_eq!(run["result"]["return"], exact);
        assert!((end("return_low")..end("return_high")).contains(&share), "{run}");
    }
    Home::new().run("simulate roulette --wheel american --zero-rule prison").fails(2, "european");
}

#[test]
fn systems_side_by_side_are_each_what_they_are_alone() {
    let run = |names| document(&format!("simulate system {names} --runs 200 --bet d2 --seed 1"));
    assert_eq!(run("flat paroli"), json!([run("flat"), run("paroli")]));
}

#[test]
fn a_series_runs_from_the_first_play_to_the_reported_return() {
    let rows = series("slots --plays 5000");
    assert_eq!(rows[0], ["plays", "return", "low", "high", "game", "bet", "seed"]);
    assert_eq!(rows[1][4..], ["classic slots", "$1 a play", "1"]);
    let (first, last) = (&rows[1], rows.last().unwrap());
    assert_eq!((first[0].as_str(), last[0].as_str()), ("1", "5000"));
    let report = document("simulate slots --plays 5000 --seed 1");
    assert_eq!(last[1], report["observed_return"].to_string());
}

#[test]
fn a_systems_series_has_the_runs_of_its_report() {
    let rows = series("system martingale --runs 4000");
    assert_eq!(rows[0], ["run", "spins", "wagered", "net", "stopped", "game", "bet", "seed"]);
    assert_eq!(rows[4000][5..], ["european roulette", "martingale on red", "1"]);
    let total: f64 = rows[1..].iter().map(|row| row[3].parse::<f64>().unwrap()).sum();
    let mean = &document("simulate system martingale --runs 4000 --seed 1")["mean_net"];
    assert_eq!((rows.len(), &json!(total / 4000.0)), (4001, mean));
}

#[test]
fn the_text_in_a_series_is_quoted_and_is_never_a_formula() {
    let text =
        Home::new().run("simulate slots --paytable 145,9,2,1 --series --seed =1,2").printed();
    let end = r#","145,9,2,1 slots",$1 a play,"'=1,2""#;
    assert!(text.lines().skip(1).all(|row| row.ends_with(end)), "{text}");
}

#[test]
fn a_first_stake_over_the_bankroll_is_named() {
    let report = Home::new().run("simulate system labouchere --bankroll 3").printed();
    assert_says(&report, "first stake is $5, which is over the bankroll of $3");
}

#[test]
fn a_trace_has_what_was_printed_and_the_depth_of_each_call() {
    let printed = ["6", "odds(2,7)", "modulo(17,5)", "factorial(5)"]
        .map(|call| document(&format!("trace {call}"))["printed"].clone());
    assert_eq!(json!(printed), json!([[6, 3, 10, 5, 16, 8, 4, 2, 1], [3, 5, 7], [2], []]));
    let trace = document("trace fibonacci(3)");
    let calls = trace["calls"].as_array().unwrap().iter();
    let calls: Vec<_> = calls.map(|call| json!([call["arguments"][0], call["depth"]])).collect();
    assert_eq!(json!(calls), json!([[3, 1], [2, 2], [1, 3], [0, 3], [1, 2]]));
    insta::assert_snapshot!(Home::new().run("trace fibonacci(3)").printed());
}

#[test]
fn a_worksheet_leaves_the_output_blank() {
    assert!(Home::new().run("trace 6").printed().contains("It prints:\n6 3 10 5 16 8 4 2 1\n"));
    assert!(Home::new().run("trace 6 --blank").printed().contains("It prints:\n_____"));
}
