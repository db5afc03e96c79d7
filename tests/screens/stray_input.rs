//! Input that was on its way when the screen changed is not a new command.

use crate::session::{FORTUNE, Session};

fn race() -> Session {
    Session::new(&format!("{FORTUNE} --rules race --rounds 2 --seed 1"))
}

/// The seconds between the repeats of a key that is held down.
const REPEAT: f64 = 0.03;

#[test]
fn typing_past_the_end_of_the_bonus_clock_starts_no_game_and_shows_no_answer() {
    let mut session = Session::new(&format!("{FORTUNE} --players Ana --rounds 1 --seed 1"));
    session.play("tab a enter b c d a").sees("0:30").wait(29.5);
    for key in "m y space y e l l o w space y a k".split(' ').cycle().take(40) {
        session.press(key).wait(0.2);
    }
    session.settle().sees("a Answer").wait(0.5).play("tab o").sees("Overruled");
}

#[test]
fn a_second_click_does_not_answer_the_question_that_the_first_one_asked() {
    let mut session = Session::new("--seed 1");
    let button = session.press("6").find("s Start afresh");
    session.click(button).wait(0.15).click(button).sees("Start afresh?");
    session.wait(1.0).click_on("y Yes").sees("You start afresh");
}

#[test]
fn a_double_click_on_the_way_back_to_the_table_places_no_chip() {
    let mut session = Session::new("play roulette --seed 1");
    let button = session.play("space").find("Enter Back to the table");
    session.click(button).wait(0.15).click(button).does_not_see("on the table");
    session
        .wait(1.0)
        .click_on("Enter Bet")
        .wait(0.1)
        .click_on("Enter Bet")
        .sees("$10 on the table");
}

#[test]
fn a_held_key_stops_at_a_new_puzzle() {
    for delay in [REPEAT, 0.25, 0.5, 0.66] {
        let mut session = race();
        let untouched = session.play("n").press("enter").sees("Puzzle 2 of 2").body();
        session.wait(delay);
        for _ in 0..30 {
            session.press("enter").wait(REPEAT);
        }
        assert_eq!(session.wait(1.0).body(), untouched, "{delay}");
        assert_ne!(session.press("enter").body(), untouched);
    }
}

#[test]
fn a_quick_second_press_and_a_mark_at_a_new_puzzle_both_count() {
    let mut session = race();
    let untouched = session.play("n").press("enter").body();
    assert_ne!(session.wait(0.2).press("enter").wait(0.11).body(), untouched);
    race().play("n").press("enter 1").sees("Player 1: +");
}

#[test]
fn a_key_that_skips_a_roulette_spin_types_no_bet() {
    Session::new("play roulette --seed 1")
        .press("enter space s")
        .sees("Staked $5")
        .does_not_see("Bet: s");
}
