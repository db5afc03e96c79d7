//! Tests of the two teaching screens: the recursion wheel and the odds lab.

use crate::session::Session;

/// Starts the hailstone recursion from `value`, with a typed prediction of its number of steps.
fn hailstones(value: u32, prediction: &str) -> Session {
    let mut session = Session::new(&format!("play recursion --value {value} --seed 1"));
    session.write(prediction).press("enter");
    session
}

#[test]
fn every_call_and_return_can_be_reached_both_ways() {
    let mut session = hailstones(6, "");
    session.press("space").wait(60.0).sees("Step 1 of 18. Paused.");
    let mut frames = vec![session.frame()];
    for _ in 0..17 {
        frames.push(session.press("right").frame());
    }
    session.sees("hailstone(6) returns 1 + 7 = 8.");
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
    for frame in frames.iter().rev() {
        assert_eq!(&session.frame(), frame);
        session.press("left");
    }
}

#[test]
fn the_running_line_of_code_is_highlighted() {
    let mut session = hailstones(6, "");
    session
        .sees("▶   return 1 + hailstone(n / 2);")
        .press("right")
        .sees("▶ 1 + hailstone(3 * n + 1)");
    session.press("b").sees("▶   return 0; // base case").sees("hailstone(1) is the base case");
}

#[test]
fn the_same_line_is_highlighted_in_each_language() {
    let mut session = hailstones(6, "");
    session.press("c").sees("Code in Python").sees("▶   return 1 + hailstone(n // 2)");
    session.press("right c").sees("static int").sees("▶ return 1 + hailstone(3 * n + 1);");
    session.press("b c").sees("Code in C ").sees("▶   return 0; // base case");
    session.press("c").sees("Code in Rust");
}

#[test]
fn a_small_call_fits_on_one_screen() {
    let mut session = Session::new("play recursion --seed 1");
    session.press("v").write("modulo(17, 5)").press("enter enter enter");
    session.sees("modulo(17, 5) = 2").sees("modulo(2, 5) = 2").sees("17 mod 5 = 2");
    session.press("v").write("modulo(17, 0)").is_refused("enter", "1 to 299");
}

#[test]
fn a_chosen_generate_waits_at_its_first_call() {
    let mut session =
        Session::new("play recursion --function generate --value 71 --code c --seed 1");
    session.wait(60.0).sees("Step 1 of 14. Paused.").press("right right right right");
    session.sees("It draws 220 again.").sees("▶   return generate(drawn, n); // refused");
}

#[test]
fn a_spun_value_has_no_handout_until_it_has_been_predicted() {
    let mut session = Session::new("play recursion --seed 1");
    session.play("space").sees("Type your prediction").does_not_see("s Save");
}

#[test]
fn a_long_run_waits_for_its_keys_and_can_be_replayed() {
    let mut session = hailstones(27, "");
    session.wait(5.0).press("#").does_not_see("111 steps").press("b").sees("Calls: depth 112");
    session
        .press("enter")
        .sees("111 steps")
        .press("r")
        .sees("Step 1 of 224.")
        .settle()
        .sees("111 steps");
}

#[test]
fn space_and_enter_play_again() {
    for key in ["space", "enter", "y"] {
        hailstones(6, "").settle().sees("Play again?").play(key).sees("The five sectors are");
    }
}

#[test]
fn a_value_that_the_player_chose_does_not_count_for_the_streak() {
    hailstones(6, "8").settle().sees("You predicted it!").sees("Streak 0 · best 0");
}

#[test]
fn a_close_prediction_shows_its_distance_from_the_answer() {
    hailstones(27, "100").press("enter").sees("100 is only 11 too few");
    hailstones(27, "50").press("enter").sees("You predicted 50.");
}

#[test]
fn a_value_or_divisor_out_of_range_is_refused() {
    for (value, reason) in [("0", "1 to 299"), ("300", "1 to 299"), ("250 11", "2 to 10")] {
        Session::new("play recursion --seed 1").press("v").write(value).is_refused("enter", reason);
    }
}

#[test]
fn a_second_draw_of_a_number_is_marked() {
    let mut session = Session::new("play recursion --seed 71");
    session
        .press("b")
        .sees("generate([246,280,187,220]) 220 refused")
        .press("end")
        .sees("= 1, refused");
}

#[test]
fn a_return_value_in_ascii_follows_an_equals_sign() {
    let mut session = Session::new("play recursion --value 274 --divisor 3 --ascii --seed 1");
    session.press("enter enter").sees("modulo(274, 3) = 1");
}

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
    session.sees("Results, latest first").sees("paroli");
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
