//! What the back of the room sees.

use std::collections::HashSet;
use std::fs;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::session::{FORTUNE, Session, text_of};

const PROJECTOR: Size = Size::new(160, 45);
const ANSWER: &str = "somewhere over the rainbow";

/// The most rows on end in which two frames differ.
fn height_of_change(one: &Buffer, other: &Buffer) -> usize {
    let differs = |row: Rect| row.positions().any(|at| one[at] != other[at]);
    let rows: Vec<bool> = one.area.rows().map(differs).collect();
    rows.split(|differs| !differs).map(<[bool]>::len).max().unwrap()
}

#[test]
fn what_the_audience_needs_most_is_three_rows_high_or_more() {
    let folder = tempfile::tempdir().unwrap();
    let frame = |category: &str, hint: &str, name: &str, keys: &str| {
        let list = folder.path().join("list.csv");
        fs::write(&list, format!("phrase,category,hint\nGrey heron,{category},{hint}\n")).unwrap();
        let arguments =
            format!("play fortune --pack {} --players {name},Ben --seed 3", list.display());
        Session::new(&arguments).resize(PROJECTOR).play(keys).body()
    };
    let usual = frame("Bird", "It wades", "Ana", "");
    for (what, one, other) in [
        ("category", &usual, frame("Bard", "It wades", "Ana", "")),
        ("name", &usual, frame("Bird", "It wades", "Ada", "")),
        ("hint", &frame("Bird", "It wades", "Ana", "5"), frame("Bird", "It wakes", "Ana", "5")),
    ] {
        assert!(height_of_change(one, &other) >= 3, "the {what}:\n{}", text_of(&other));
    }
    // The puzzle's letters, the news and the totals are large, and so are not there as text.
    for keys in ["1", "1 e", "1 t"] {
        let mut frame = frame("Bird", "", "Ana", keys);
        let (header, wheel) = (Rect::new(0, 0, 160, 1), Rect::new(104, 2, 56, 22));
        header.positions().chain(wheel.positions()).for_each(|position| frame[position].reset());
        let text = text_of(&frame);
        let is_minor = |line: &&str| line.contains(" ▶") || line.contains("A   B   C");
        let mut others = text.lines().filter(|line| !is_minor(line));
        assert!(!others.any(|line| line.contains(char::is_alphanumeric)), "{text}");
    }
}

#[test]
fn a_long_category_wraps_on_the_smallest_screen() {
    let folder = tempfile::tempdir().unwrap();
    let (list, category) = (folder.path().join("list.csv"), format!("{}last", "word ".repeat(15)));
    fs::write(&list, format!("phrase,category\nGrey heron,{category}\n")).unwrap();
    Session::new(&format!("play fortune --seed 1 --pack {}", list.display())).sees("LAST");
}

#[test]
fn a_miss_a_loss_and_a_solve_each_look_different_even_without_colour() {
    let banners = [("1", "z"), ("", "1"), ("2", "enter")].map(|(keys, last)| {
        let is_lost = |session: &mut Session| session.messages().contains("BANKRUPT");
        let mut games = (0..)
            .map(|seed| Session::new(&format!("{FORTUNE} --rounds 1 --color never --seed {seed}")));
        let mut session = games.find_map(|mut session| {
            session.play(keys).write(if last == "enter" { ANSWER } else { "" }).press(last);
            while session.footer().contains("Skip") {
                session.wait(0.1);
            }
            (session.is_animating() && is_lost(&mut session) == (last == "1")).then_some(session)
        });
        // Only the emblem at its end.
        session.as_mut().unwrap().part(Rect::new(0, 15, 10, 6))
    });
    assert_eq!(banners.iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_celebration_never_swallows_a_key() {
    let mut session = Session::new("play roulette --seed 1");
    session.click_on("21").press("space").wait(3.2);
    assert!(session.sees("you are up $175").is_animating());
    session.press("a").sees("$5 on the table").play("space").sees("Staked $5");

    let mut session = Session::new(&format!("{FORTUNE} --rounds 2 --seed 1"));
    session.press("2").write(ANSWER).press("enter").wait(2.5);
    assert!(session.is_animating());
    session.press("enter").sees("Round 2");
}

#[test]
fn the_envelope_keeps_the_prize_until_it_is_open() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --seed 7"));
    session.press("2").write(ANSWER).play("enter enter c d m a").press("f4");
    session.wait(1.0).does_not_see("50,000").wait(0.6).sees("The prize was $50,000");
}

#[test]
fn all_of_a_long_hint_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list.csv");
    fs::write(&list, format!("phrase,hint\nGrey heron,{}fish\n", "It waits. ".repeat(40))).unwrap();
    let mut session = Session::new(&format!("play fortune --seed 1 --pack {}", list.display()));
    session.press("5").does_not_see("fish").sees("5 Whole hint").press("5").sees("fish");
}

#[test]
fn no_chip_covers_or_touches_another() {
    let mut session = Session::new("play roulette --seed 1");
    // Along the line above 17: three splits and the corners between them.
    session.press("up enter right enter + right enter right enter + right enter down");
    let row = session.text().lines().nth(5).unwrap().replace(|c| ('▀'..='▟').contains(&c), " ");
    let chips: Vec<_> = row.split_whitespace().collect();
    assert_eq!(chips, ["5", "5", "25", "●", "100"], "{row}");
}
