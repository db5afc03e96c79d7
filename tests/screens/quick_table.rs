//! Betting in few keys, holding reels, and being told of a trophy.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use crate::session::{LARGE, Session};

fn table() -> Session {
    let mut session = Session::new("play roulette --seed 1");
    session.resize(LARGE);
    session
}

#[test]
fn any_straight_or_outside_bet_takes_at_most_four_keys() {
    let straight = (0..=36).map(|number| (number.to_string(), format!("straight {number}")));
    let even = ["red", "black", "odd", "even", "low", "high"]
        .map(|name| (format!("b{}", &name[..1]), name.to_owned()));
    let thirds = ["dozen", "column"].into_iter().flat_map(|name| {
        (1..=3).map(move |nth| (format!("b{}{nth}", &name[..1]), format!("{name} {nth}")))
    });
    let mut session = table();
    for (keys, bet) in straight.chain(even).chain(thirds) {
        assert!(keys.len() < 4);
        session.write(&keys).press("enter").sees(&format!("$5 {bet} ")).press("x").sees("No bets");
    }
    session.press("+ 3 6 enter").sees("$25 straight 36");
}

#[test]
fn words_are_understood_and_bets_are_doubled_or_taken_back() {
    let mut session = table();
    session
        .write("25 split 17/20")
        .press("enter")
        .sees("$25 split 17/20")
        .press("d")
        .sees("$50 split");
    session
        .write("5 split 1/5")
        .press("enter")
        .sees("no such bet")
        .press("esc")
        .sees("$50 on the table");
    session.press("c").click_on("RED").press("enter").sees("$10 red");
    let (Position { x: column, y: row }, kind) =
        (session.find("RED"), MouseEventKind::Down(MouseButton::Right));
    session
        .send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
        .sees("$5 red");
}

#[test]
fn a_spin_without_a_bet_says_so_and_twenty_numbers_show_where_there_is_room() {
    let mut session = table();
    session
        .play("enter space")
        .sees("This sitting -$5")
        .press("space")
        .sees("Spinning with no bet. Press r");
    session.play(&"space ".repeat(22)).sees("No bets were placed. Press r to repeat");
    let text = session.resize(Size::new(120, 40)).text();
    assert_eq!(
        text.split_once("Last ").unwrap().1.lines().next().unwrap().split_whitespace().count(),
        20
    );
}

#[test]
fn a_stake_in_prison_is_not_yet_lost_and_keeps_its_rule() {
    let mut session = Session::new("play roulette --zero-rule prison --speed instant --seed 1");
    session.write("be").press("enter space").play_until("r space", "in prison");
    session
        .sees("$5 is held in prison.")
        .does_not_see("down")
        .press("enter")
        .sees("-$2.57 on average");
    session.is_refused("z", "A stake is in prison");
}

#[test]
fn a_click_holds_a_reel_and_a_held_reel_stays() {
    let mut session = Session::new("play slots --machine hold --seed 1");
    let first = session.play("space").messages().split_whitespace().next().unwrap().to_owned();
    session.is_refused("tab", "Finish this play first");
    session.click_on(&format!("1 {}", first.to_uppercase().trim_end_matches(','))).sees("HELD");
    assert!(session.play("space").sees("Coach: ").messages().trim_start().starts_with(&first));
    session.press("c").play("space space").does_not_see("Coach: ");
}

#[test]
fn a_trophy_comes_after_its_result_and_goes_with_the_next_key() {
    let mut session = Session::new("play slots --seed 149");
    session
        .press("space")
        .wait(1.0)
        .does_not_see("Trophy")
        .settle()
        .sees("Trophy: Peachy!")
        .sees("JACKPOT");
    session.press("esc").does_not_see("Trophy:").press("r").sees("1 of 20 trophies");
}
