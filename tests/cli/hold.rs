//! The Hold machine.

use serde_json::{Value, json};

use crate::{Home, assert_says};

fn json(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&home.run(&format!("{arguments} --json")).printed()).unwrap()
}

#[test]
fn its_odds_are_for_the_best_play_and_a_simulation_bears_them_out() {
    let home = Home::new();
    let odds = json(&home, "odds slots --machine hold");
    let strategy = odds["strategy"].as_array().unwrap();
    assert_eq!((&odds["return"], strategy.len()), (&json!("116139/117649"), 343));
    assert!(strategy.contains(
        &json!({"showing": ["peach", "apple", "apple"], "hold": [2, 3], "worth": "1/1"})
    ));
    let run = json(&home, "simulate slots --machine hold --plays 1e6 --seed 1");
    let [low, high] = ["return_low", "return_high"].map(|key| run[key].as_f64().unwrap());
    assert!((low..high).contains(&0.9872) && high - low < 0.011, "{low} to {high}");
    insta::assert_snapshot!(home.run("odds slots --machine hold").printed());
}

#[test]
fn quitting_between_the_spins_keeps_the_reels_and_the_stake() {
    let home = Home::new();
    let first = home.plain("play slots --machine hold", "stake 25\n\n");
    let showing = first.lines().last().unwrap().split_once('.').unwrap().0;
    assert_eq!(json(&home, "stats")["purse"], 975);
    let second = home.plain("play slots --machine classic", "hold 4\nhold 1 2 3\n");
    assert_says(&second, "Finish this play first");
    assert_eq!(second.matches(&format!("\n{showing}.")).count(), 3, "{second}");
    assert_says(&second, "Coach: ");
    let stats = json(&home, "stats");
    assert_eq!(stats["purse"].as_i64().unwrap(), 975 + stats["slots"]["paid"].as_i64().unwrap());
    assert_eq!([&stats["slots"]["wagered"], &stats["holds"]["plays"]], [25, 1]);
}
