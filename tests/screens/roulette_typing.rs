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
fn any_straight_or_outside_bet_takes_at_most_three_keys() {
    let straight = (0..=36).map(|number| (number.to_string(), format!("straight {number}")));
    let even = ["red", "black", "odd", "even", "low", "high"]
        .map(|name| (name[..1].to_owned(), name.to_owned()));
    let thirds = ["dozen", "column"].into_iter().flat_map(|name| {
        (1..=3).map(move |nth| (format!("{}{nth}", &name[..1]), format!("{name} {nth}")))
    });
    let mut session = table();
    for (keys, bet) in straight.chain(even).chain(thirds) {
        assert!(keys.len() < 3);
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
        .press("*")
        .sees("$50 split");
    session
        .write("5 split 1/5")
        .press("enter")
        .sees("no such bet")
        .press("left")
        .sees("$50 on the table");
    session.press("delete").click_on("RED").press("enter").sees("$10 red");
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
        .sees("Spinning with no bet. Press a");
    session.play(&"space ".repeat(22)).sees("No bets were placed. Press a to repeat");
    let text = session.resize(Size::new(120, 40)).text();
    assert_eq!(
        text.split_once("Last ").unwrap().1.lines().next().unwrap().split_whitespace().count(),
        20
    );
}

#[test]
fn a_stake_in_prison_is_not_yet_lost_and_keeps_its_rule() {
    let mut session = Session::new("play roulette --zero-rule prison --speed instant --seed 1");
    session.write("e").press("enter space").play_until("a space", "in prison");
    session
        .sees("$5 is held in prison.")
        .does_not_see("down")
        .press("enter")
        .sees("-$2.57 on average");
    session.is_refused("p", "A stake is in prison");
}

#[test]
fn typing_the_name_of_a_bet_stakes_nothing_until_enter() {
    let names = "red,black,odd,even,low,high,dozen 2,column 1,corner 1,split 1/2,street 1,\
                 trio 0/1/2,first four,zero,voisins,tiers,orphelins,jeu zero,neighbours 5,finale 7";
    let mut session = table();
    session.play("enter space");
    for name in names.split(',') {
        session.write(name).sees(&format!("Bet: {name}_")).sees("No bets");
        session.press("enter").sees("on the table").press("delete");
    }
}

#[test]
fn a_refused_bet_does_not_spoil_the_next() {
    let mut session = table();
    for (bet, reason) in [("37", "\"37\": The numbers go"), ("900 red", "limit")] {
        session.write(bet).press("enter").sees(reason);
        session.write("8").press("enter").sees("$5 straight 8").press("delete");
    }
}

#[test]
fn a_call_bet_keeps_its_name_among_other_bets_and_after_the_spin() {
    let mut session = table();
    session.click_on("CALLS").click_on("VOISINS").click_on("JEU ZERO");
    session.write("1 4/7").press("enter").sees("$45 voisins du zero").sees("$20 jeu zero");
    session.sees("$1 split 4/7").play("space").sees("$45 voisins du zero");
    session.write("neighbours 3").press("enter").write("neighbours 19").press("enter");
    session.sees("$25 neighbours of 3").sees("$25 neighbours of 19");
}

#[test]
fn chips_hide_no_number_and_a_wide_window_shows_the_wheel() {
    for (width, height) in [(80, 24), (100, 30), (120, 30), (120, 36), (160, 45), (200, 60)] {
        let mut session = table();
        session.resize(Size::new(width, height));
        for bet in ["100 13/16", "100 16/19", "100 14", "100 14/15", "100 17/18/20/21"] {
            session.write(bet).press("enter");
        }
        let text = crate::session::text_of(&session.body());
        let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
        let count = |number: u8| numbers.iter().filter(|&&seen| seen == number.to_string()).count();
        assert!((1..=36).all(|number| count(number) > 0), "{text}");
        assert_eq!(count(32), if width >= 120 { 2 } else { 1 }, "{text}");
    }
}

#[test]
fn a_table_without_colour_is_ruled() {
    Session::new("play roulette --theme mono --seed 1").sees("│ 20 │").sees("┼────┼");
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
