//! What stops under the pointer is what is paid, and nothing tells before it does.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use spincade::games::Choice;
use spincade::games::slots::{Fruit, Machine, Reels};

use crate::session::{FORTUNE, LARGE, SMALL, Session, amounts, text_of};

const SEEDS: std::ops::Range<u32> = 0..48;
/// Seconds until a wheel stops, and until the last reel does.
const WHEEL_STOPS: f64 = 2.6;
const REELS_STOP: f64 = 1.45;

/// Gives each fruit, the pointer and the ball an exact colour that nothing else has.
const MARKED: &str = "--theme tests/screens/marked.toml --color 256";
const FIRST_FRUIT: u8 = 17;
const POINTER: Color = Color::Indexed(30);
const BALL: Color = Color::Indexed(31);
const LIT: Color = Color::Indexed(32);

/// The topmost place that has some of a colour, in the middle of its row of them.
fn top_of(color: Color, frame: &Buffer) -> Position {
    let has_color = |&at: &Position| frame[at].bg == color || frame[at].fg == color;
    let places: Vec<Position> = frame.area.positions().filter(has_color).collect();
    let top_row: Vec<&Position> = places.iter().filter(|at| at.y == places[0].y).collect();
    *top_row[top_row.len() / 2]
}

/// The words that are written across a column, from a place downwards.
fn words_below(from: Position, frame: &Buffer) -> impl Iterator<Item = String> {
    (from.y..frame.area.bottom()).filter_map(move |y| {
        let letter = |x: u16| frame[(x, y)].symbol().chars().next().filter(char::is_ascii_graphic);
        let first = (0..=from.x).rev().take_while(|&x| letter(x).is_some()).last()?;
        Some((first..frame.area.right()).map_while(letter).collect())
    })
}

/// The ball, and the lit number, which must lie in its direction from the wheel's middle.
fn number_beside_the_ball(frame: &Buffer) -> (Position, String) {
    let places = |color| {
        let has_color = move |&at: &Position| frame[at].bg == color || frame[at].fg == color;
        frame.area.positions().filter(has_color)
    };
    let way = |color| {
        let from_middle = |at: Position| (f64::from(at.x) - 39.5, (f64::from(at.y) - 10.5) * 3.9);
        let (x, y) =
            places(color).map(from_middle).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        f64::atan2(y, x) / std::f64::consts::TAU
    };
    let pockets_apart = ((way(BALL) - way(LIT) + 1.5).fract() - 0.5).abs() * 38.0;
    assert!(pockets_apart < 0.5, "the ball is not in the lit pocket");
    let digits =
        places(LIT).map(|at| frame[at].symbol()).filter(|symbol| symbol.parse::<u8>().is_ok());
    (places(BALL).next().unwrap(), digits.collect())
}

fn purse(session: &Session) -> i64 {
    amounts(&session.header())[0]
}

/// The first player's money, in a round of Wheel of Fortune.
fn score(session: &Session) -> i64 {
    let card = session.part(Rect::new(0, 20, 26, 1));
    *amounts(&text_of(&card)).last().unwrap()
}

#[test]
fn classic_pays_the_wedge_under_the_pointer() {
    let mut wedges = HashSet::new();
    for seed in SEEDS {
        let mut session = Session::new(&format!("{FORTUNE} {MARKED} --seed {seed}"));
        let frame = session.press("1").wait(WHEEL_STOPS + 0.8).frame();
        let wedge = amounts(&words_below(top_of(POINTER, &frame), &frame).next().unwrap())[0];
        // There are two H's, and after a penalty the key means nothing.
        let expected = if wedge > 0 { wedge * 2 } else { wedge };
        assert_eq!(score(session.play("h")), expected, "seed {seed}");
        wedges.insert(wedge);
    }
    assert_eq!(wedges.len(), 10);
}

#[test]
fn the_show_pays_the_wedge_under_the_pointer() {
    let mut wedges = HashSet::new();
    for seed in SEEDS {
        let mut session = Session::new(&format!("{FORTUNE} {MARKED} --rounds 1 --seed {seed}"));
        let frame = session.press("1").wait(WHEEL_STOPS + 0.8).part(Rect::new(0, 1, 80, 16));
        let wedge: String = words_below(top_of(POINTER, &frame), &frame).collect();
        session.play("h");
        match wedge.as_str() {
            "BANKRUPT" | "LOSEATURN" => assert!(session.messages().contains("Player 2,")),
            cash => assert_eq!(score(&session), amounts(cash)[0] * 2, "seed {seed}"),
        }
        wedges.insert(wedge);
    }
    assert!(wedges.len() >= 10, "{wedges:?}");
}

#[test]
fn the_recursion_wheel_plays_the_value_under_the_pointer() {
    for seed in SEEDS {
        let mut session = Session::new(&format!("play recursion {MARKED} --seed {seed}"));
        let frame = session.settle().press("space").wait(WHEEL_STOPS + 0.4).frame();
        let value = words_below(top_of(POINTER, &frame), &frame).next().unwrap();
        if value == "0" {
            session.settle().sees("spin again");
        } else {
            let first_call = session.play("enter").text().lines().nth(2).unwrap().to_owned();
            let argument = first_call.split(['(', ',', ')']).nth(1);
            assert_eq!(argument, Some(value.as_str()), "seed {seed}");
        }
    }
}

#[test]
fn slots_pay_for_the_fruit_on_the_pay_line() {
    let mut session = Session::new(&format!("play slots {MARKED} --seed 1"));
    let (y, mut prizes) = (session.find("◀").y, HashSet::new());
    for _ in 0..200 {
        let before = purse(&session);
        let line = session.press("space").wait(REELS_STOP + 0.03).part(Rect::new(0, y, 48, 1));
        let fruit_in = |window: &[ratatui::buffer::Cell]| {
            let is_drawn = |&(_, index): &(&Fruit, u8)| {
                window.iter().any(|cell| cell.bg == Color::Indexed(index))
            };
            *Fruit::ALL.iter().zip(FIRST_FRUIT..).find(is_drawn).unwrap().0
        };
        let reels = Reels([4, 16, 28].map(|left| fruit_in(&line.content[left..left + 11])));
        let prize = i64::from(Machine::Classic.paytable().pays(reels.outcome()));
        assert_eq!(purse(session.settle()) - before, (prize - 1) * 100, "{reels:?}");
        let names = reels.0.map(Fruit::name).join(", ");
        assert!(session.messages().to_lowercase().contains(&names), "{names}");
        prizes.insert(prize);
    }
    assert!(prizes.is_superset(&[0, 1, 7, 33].into()), "{prizes:?}");
}

#[test]
fn roulette_pays_the_pocket_that_holds_the_ball() {
    const RED: [u8; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
    for wheel in ["european", "vegas", "american"] {
        let mut session = Session::new(&format!("play roulette {MARKED} --wheel {wheel} --seed 2"));
        session.press("enter").click_on("RED");
        let mut resting_places = HashSet::new();
        for _ in SEEDS {
            let before = purse(&session);
            let frame = session.press("space").wait(WHEEL_STOPS + 0.4).body();
            let (ball, pocket) = number_beside_the_ball(&frame);
            resting_places.insert((ball.x / 40, ball.y / 11));
            let number: u8 = pocket.parse().unwrap();
            let paid = 180 * i64::from(number == 17) + 10 * i64::from(RED.contains(&number));
            assert_eq!(purse(session.settle()) - before, (paid - 10) * 100, "{wheel} {pocket}");
            session.sees(&format!(" {pocket} ")).press("a");
        }
        assert_eq!(resting_places.len(), 4, "the ball rests in every quarter");
    }
}

/// Outside the picture of what spins, every seed must give the same frames until it stops, and
/// different ones after.
fn assert_keeps_the_secret(arguments: &str, keys: &str, stops: f64, (size, picture): (Size, Rect)) {
    let mut sessions: Vec<Session> =
        (0..6).map(|seed| Session::new(&format!("{arguments} --seed {seed}"))).collect();
    let mut different_frames = |step: &dyn Fn(&mut Session) -> &mut Session| {
        let outside = |session| {
            let mut frame = step(session).frame();
            picture.positions().for_each(|position| frame[position].reset());
            frame
        };
        sessions.iter_mut().map(outside).collect::<HashSet<Buffer>>().len()
    };
    assert_eq!(different_frames(&|session| session.resize(size).press(keys)), 1, "{arguments}");
    for _ in 0..5 {
        assert_eq!(different_frames(&|session| session.wait(stops * 0.199)), 1, "{arguments}");
    }
    assert!(different_frames(&Session::settle) > 1, "{arguments}");
}

#[test]
fn nothing_gives_a_spin_away_before_it_stops() {
    let show = format!("{FORTUNE} --rounds 1");
    let cases = [
        (FORTUNE, "1", WHEEL_STOPS, (SMALL, Rect::new(0, 1, 80, 20))),
        (FORTUNE, "1", WHEEL_STOPS, (Size::new(160, 50), Rect::new(0, 1, 160, 46))),
        (&show, "1", WHEEL_STOPS, (SMALL, Rect::new(0, 1, 80, 17))),
        ("play slots", "space", REELS_STOP, (SMALL, Rect::new(0, 1, 54, 20))),
        ("play roulette", "enter space", WHEEL_STOPS, (SMALL, Rect::new(0, 1, 80, 20))),
        ("play roulette", "enter space", WHEEL_STOPS, (LARGE, Rect::new(0, 1, 78, 18))),
    ];
    for (arguments, keys, stops, stage) in cases {
        assert_keeps_the_secret(arguments, keys, stops, stage);
    }
}

#[test]
fn a_prediction_is_not_judged_before_the_calls_return() {
    let mut session = Session::new("play recursion --seed 1");
    let answer = session.play("space enter").messages();
    let is_right = |guess: &&str| {
        let mut session = Session::new("play recursion --seed 1");
        session.play("space").write(guess).press("enter").wait(0.5);
        assert!(session.header().contains("Streak 0"));
        session.settle().header().contains("Streak 1")
    };
    let numbers = answer.split(|character: char| !character.is_ascii_digit());
    assert!(numbers.filter(|number| !number.is_empty()).any(|guess| is_right(&guess)), "{answer}");
}

#[test]
fn a_seed_deals_the_same_at_every_speed_size_and_theme() {
    let outcome = |options: &str, size| {
        let mut session = Session::new(&format!("--seed party {options}"));
        session.resize(size).play("3 space space esc 4 enter space r space esc 1 enter 1");
        let spin = session.resize(SMALL).messages();
        (spin, purse(session.press("esc")))
    };
    let usual = outcome("", SMALL);
    assert_eq!(outcome("--speed instant --theme neon", LARGE), usual);
    assert_eq!(outcome("--speed slow --theme mono", SMALL), usual);
}
