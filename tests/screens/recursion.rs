//! Tests of the recursion wheel.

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
    session.press("space").wait(60.0).sees("Step 1 of 27. Paused.");
    let mut frames = vec![session.frame()];
    for _ in 0..26 {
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
        .sees("▶ print!")
        .press("right")
        .sees("▶   return 1 + hailstone(n / 2);")
        .press("right right")
        .sees("▶ 1 + hailstone(3 * n + 1)");
    session.press("b").sees("▶   return 0; // base case").sees("hailstone(1) is the base case");
}

#[test]
fn the_same_line_is_highlighted_in_each_language() {
    let mut session = hailstones(6, "");
    session.press("right c").sees("Code in Python").sees("▶   return 1 + hailstone(n // 2)");
    session.press("right right c").sees("static int").sees("▶ return 1 + hailstone(3 * n + 1);");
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
        .sees("Step 1 of 336.")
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
fn the_output_grows_as_its_line_runs_and_shrinks_on_a_step_back() {
    let mut session = hailstones(6, "");
    session.press("right right right").sees("│ 6 3  ").press("right").sees("│ 6 3 10  ");
    session.press("left").sees("│ 6 3  ");
}

#[test]
fn fibonacci_is_chosen_from_a_list_and_grows_a_tree_with_its_repeats_marked() {
    let mut session = Session::new("play recursion --seed 1");
    session.press("v").sees("factorial(5)").click_on("fibonacci(5)").press("enter b");
    session.sees("Calls: 5, with 0 repeats").does_not_see("fibonacci(0)");
    session
        .press("enter")
        .sees("Calls: 15, with 9 repeats")
        .sees("└fibonacci(3) = 1 + 1 = 2 repeat");
    session.press("v").write("fibonacci(12)").press("enter enter b b b b b b b b b b b b");
    session.sees(" base case").sees("repeat");
}
