//! What a host relies on in a live game.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tempfile::TempDir;

use crate::session::{FORTUNE, Session};

fn game(options: &str) -> Session {
    Session::new(&format!("{FORTUNE} --seed 1 {options}"))
}

fn open(home: &TempDir, arguments: &str) -> Session {
    Session::new(&format!("--data-dir {} {arguments}", home.path().display()))
}

#[test]
fn in_a_race_undo_takes_back_a_letter_and_leaves_the_mark() {
    let mut session = game("--rules race --players Owls,Foxes");
    let marked = session.press("1").body();
    assert_eq!(session.press("enter tab u").body(), marked);
}

#[test]
fn a_correction_adds_with_a_plus_and_unmarking_never_goes_below_zero() {
    let mut session = game("--rules race --players Owls,Foxes");
    session.press("1 tab c 1 0 enter 1").does_not_see("-2,300");
    session.press("tab c").write("+500").press("enter tab c").write("+500").press("enter");
    session.sees("Owls: 1,000.");
}

#[test]
fn the_hint_key_works_with_any_number_of_teams() {
    for rules in ["race", "show"] {
        for teams in 1..=8 {
            let mut session = game(&format!("--rules {rules} --players {teams}"));
            let key = if session.footer().contains("5 Hint") { "5" } else { "f2" };
            session.press(key).sees("Hint: ");
        }
    }
}

#[test]
fn a_team_can_join_late_and_the_next_game_keeps_it_and_a_new_name() {
    let mut session = game("--rules race --players Owls");
    session.sees("Tab Host").press("enter tab +").write("Larks").press("enter tab u").sees("Larks");
    session.press("2").sees("Larks: +").press("tab t").write("Bats").press("enter tab n y");
    session.sees("Welcome").sees("Bats").sees("Larks");
    Session::new("--seed 1").press("s").does_not_see("Tab Host");
}

#[test]
fn a_team_that_was_renamed_has_that_name_in_the_set_up() {
    let mut session = Session::new("--seed 1");
    session.press("1 enter tab t").write("Bats").press("enter esc 1").sees("◀ Bats  ");
}

#[test]
fn the_time_left_counts_down_while_nobody_moves() {
    let mut session = game("--rounds 2 --minutes 2");
    session.sees("2 min left");
    assert_eq!(session.app.next_wake().map(|wake| wake.as_secs()), Some(60));
    session.wait(60.0).sees("1 min left").wait(60.0).sees("Time is up");
    assert_eq!(session.app.next_wake(), None);
}

#[test]
fn the_answers_window_follows_a_game_as_soon_as_it_is_continued() {
    let home = TempDir::new().unwrap();
    for class in ["7A", "8B"] {
        open(&home, &format!("{FORTUNE} --class {class} --players {class}s")).play("1");
    }
    let _playing = open(&home, "play fortune --class 7A");
    open(&home, "host").sees("7As").does_not_see("8Bs");
}

#[test]
fn set_up_shows_the_rules_that_a_review_is_played_by() {
    let home = TempDir::new().unwrap();
    let mut session = open(&home, FORTUNE);
    session.play("tab r tab a y tab r tab a esc 1").sees("Classic");
    session
        .press("down down right")
        .sees("Yes (2 hard words)")
        .sees("Show")
        .sees("Rounds      ◀ 2 ");
}

#[test]
fn a_spin_that_was_left_unseen_is_reported_on_the_next_visit() {
    let home = TempDir::new().unwrap();
    open(&home, "play slots").press("space");
    open(&home, "play slots").sees("Last spin: ");
    open(&home, "play roulette").press("enter space");
    open(&home, "play roulette").sees("Last spin: ");
}

#[test]
fn a_negative_bet_is_refused() {
    let mut session = Session::new("play roulette --seed 1");
    session.write("-5 red").press("enter").sees("\"-5 red\": The smallest bet");
    session.write("17").press("enter").sees("$5 on the table");
    session.write("-17").press("enter").sees("$6 on the table");
}

#[test]
fn a_text_field_takes_control_w_and_control_u_and_the_recursion_wheel_takes_a_paste() {
    let control = |key| Event::Key(KeyEvent::new(KeyCode::Char(key), KeyModifiers::CONTROL));
    let mut session = game("");
    session.press("2").write("red fox").send(&control('w')).sees("red").does_not_see("fox");
    session.write("hen").send(&control('u')).does_not_see("red ");
    Session::new("play recursion --seed 1").press("v").paste("modulo(19, 4)").sees("modulo(19, 4)");
}

#[test]
fn a_german_room_reads_german_from_the_cards_to_the_recap() {
    let mut session = game("--rounds 1 --no-bonus --screen-language de");
    session.sees("Team 2").play("tab a").sees("Sieg: Team 1, 1.000\u{a0}€").does_not_see("Troph");
    session.play("enter").sees("Ergebnis").sees("Kein Rätsel war schwer").does_not_see("$");
    session.press("enter").sees("Runde 1: gelöst von Team 1").does_not_see("hidden");
}

#[test]
fn statistics_shows_the_daily_streak() {
    Session::new("--seed 1").press("6").sees("Daily streak: 0 days");
}
