//! Tests of the odds lab.

use crate::session::Session;

/// Starts the hailstone recursion from `value`, with a typed prediction of its number of steps.
#[test]
fn red_and_a_single_number_have_the_same_return_but_different_spreads() {
    let mut session = Session::new("lab --seed 1");
    session.press("right enter").await_experiment().press("down down right");
    session.sees("Return on $1: red").press("enter").await_experiment();
    let text = session.sees("Return on $1: straight 17").text();
    let has = |spread| text.lines().any(|line| line.contains("97.30%") && line.contains(spread));
    assert!(has(" $5.84") && has(" $1 "), "{text}");
}

#[test]
fn two_bets_share_a_chart_and_each_has_the_result_that_it_has_alone() {
    let mut session = Session::new("lab --seed 7");
    session.press("right down down down right enter").await_experiment().wait(10.0);
    session.sees("Return on $1: red and straight 17").sees("1 red").sees("2 straight 17");
    session.sees("the same edge, 2.70%").sees("97.20%").sees("$5.84");
    session.press("tab").sees("Won or lost: red and straight 17");
}

#[test]
fn a_rival_bet_that_the_next_wheel_lacks_is_dropped() {
    let mut session = Session::new("lab --seed 1");
    session.press("right down right down down t").write("00").press("enter").sees("Straight 00");
    session.press("up up left").does_not_see("Straight 00");
}

#[test]
fn the_martingales_first_chart_shows_its_wins_its_ruin_and_its_mean() {
    let mut session = Session::new("lab --seed 1");
    session.press("right right enter").await_experiment().sees("77% ended above $0 (best +$65)");
    session.sees("23% did not; 22% had to stop (worst -$250)").sees("▲ mean -$9.85");
}

#[test]
fn six_systems_each_have_a_whole_name_and_a_mark_on_their_line() {
    let mut session = Session::new("lab --seed 1");
    session.resize((80, 24).into()).press("right right down down down right enter");
    session.await_experiment();
    for _ in 0..2 {
        for name in ["1 martingale", "2 flat", "3 dalembert", "4 fibonacci", "5 labouchere"] {
            session.sees(name);
        }
        let text = session.sees("6 paroli").does_not_see("mean of 1").text();
        let plot: String = text
            .lines()
            .skip_while(|row| !row.contains('┤'))
            .take_while(|row| !row.contains('└'))
            .filter_map(|row| row.rsplit(['│', '┤']).nth(1))
            .collect();
        assert!(('1'..='6').all(|mark| plot.matches(mark).count() == 1), "{text}");
        session.press("tab");
    }
    session.sees("Results, latest first").sees("Paroli");
}

#[test]
fn a_typed_prize_changes_its_part_of_the_return() {
    let mut session = Session::new("lab --seed 1");
    session.press("down right down t").write("145").press("enter").sees("Your own");
    session.sees("145   42.27%").sees("100.00%");
    session.press("t").write("2000000").is_refused("enter", "from 0 to 1,000,000");
}

#[test]
fn a_typed_seed_gives_the_same_draws_whatever_seed_the_lab_was_opened_with() {
    let [first, second] = [1, 2].map(|seed| {
        let mut session = Session::new(&format!("lab --seed {seed}"));
        session.press("up t").write("7B").press("enter enter").await_experiment().wait(10.0);
        session.sees("Seed 7B").body()
    });
    assert_eq!(first, second);
}

#[test]
fn the_lab_begins_with_the_seed_that_it_is_opened_with() {
    let mut session = Session::new("lab --seed 7");
    session
        .press("right up up t")
        .write("1e3")
        .press("enter enter")
        .await_experiment()
        .sees("97.20%");
}

#[test]
fn a_long_experiment_reads_keys_between_its_steps() {
    let mut session = Session::new("lab --seed 1");
    session.press("right up up t").write("1e12").press("enter enter").wait(0.004).sees("Running");
    session.press("esc").sees("cancelled").sees("Exact odds");
    assert_eq!(session.app.next_wake(), None);
}
