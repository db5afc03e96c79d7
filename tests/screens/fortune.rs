//! Wheel of Fortune on screen: its clocks, its host and its secrets.

use ratatui::layout::{Rect, Size};

use crate::session::{FORTUNE, SMALL, Session, text_of};

#[test]
fn a_used_letter_is_asked_for_again_and_the_spin_is_kept() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.play("1 h 1");
    session.is_refused("h", "H has been used");
    session.is_refused("7", "not one of the letters");
    session.play("w").sees("W × 2");
}

#[test]
fn a_new_game_asks_before_it_replaces_one_in_progress() {
    let mut session = Session::new("play fortune --seed 1");
    let before = session.play("1 e").body();
    session.press("esc 1 enter").sees("Start a new game?").press("enter n esc enter");
    assert_eq!(session.body(), before);
    session.press("esc 1 enter y").sees("Welcome to the Wheel of Fortune");
}

#[test]
fn every_letter_is_input_while_a_guess_is_asked_for() {
    Session::new(&format!("{FORTUNE} --seed 2")).press("2").write("hjkl q? 12").sees("hjkl q? 12");
}

#[test]
fn the_game_waits_in_a_small_window_and_under_the_hosts_panel() {
    let mut session = Session::new(&format!("{FORTUNE} --rules show --seed 1"));
    let before = session.press("space").wait(3.0).frame();
    session.resize(Size::new(39, 24)).press("1 esc").wait(60.0).sees("needs 40x24");
    assert_eq!(session.resize(SMALL).frame(), before);
    assert_eq!(session.press("tab").wait(60.0).press("esc").frame(), before);
    assert_ne!(session.wait(2.0).frame(), before);
}

#[test]
fn without_timers_a_toss_up_and_the_bonus_round_wait_for_a_key() {
    let mut session = Session::new(&format!("{FORTUNE} --rules show --no-timers --seed 1"));
    assert_eq!(session.press("space").app.next_wake(), None);
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --no-timers --seed 1"));
    session.play("tab a enter c d m a").sees("what is the puzzle?");
    assert_eq!(session.app.next_wake(), None);
}

#[test]
fn the_host_undoes_a_spin_and_the_same_one_comes_again() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    let landed = session.play("1").frame();
    assert_eq!(session.play("tab u").sees("Spin (1)").play("1").frame(), landed);
}

#[test]
fn the_host_corrects_a_score_passes_the_turn_and_skips_a_puzzle() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.press("tab c 2").write("lots").press("enter").sees("whole number");
    session.press("esc c 2").write("1,400").press("enter").sees("$1,400");
    session.play("tab p").sees("Player 2, would you").play("tab s").sees("TOY");
}

#[test]
fn a_lost_bonus_answer_shows_only_when_asked_for() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --seed 1"));
    session.play("tab a enter c d m a").wait(31.0).settle().sees("Play again?");
    let board = |session: &Session| text_of(&session.part(Rect::new(0, 1, 80, 13)));
    assert!(!board(&session).contains('J'));
    assert!(board(session.press("a")).contains('J'));
}

#[test]
fn computer_players_finish_a_show_on_their_own() {
    let players = "--players bot:easy,bot:hard";
    let mut session = Session::new(&format!("play fortune --rules show {players} --seed 1"));
    session.wait(3_600.0).sees("Congratulations!");
}

#[test]
fn a_list_too_short_for_the_show_is_named_before_it_starts() {
    let mut session = Session::new("--seed 1");
    session.press("1").click_on("Lists").press("up enter").write("tests/screens/puzzles.csv");
    session
        .press("enter y enter")
        .sees("11 puzzles to draw from")
        .click_on("Categories")
        .click_on("Toy");
    session.press("esc").click_on("Rules").press("right up up enter").sees("Set-up").sees("needs");
}

#[test]
fn a_long_hint_shows_whole_above_the_letters() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.play("tab s").does_not_see("handle").press("5");
    session.sees("Hint: You turn its handle").sees("leaps out").sees("A  B  C");
}
