//! The manual's pictures in blocks are real frames. `INSTA_UPDATE=always` draws them anew.

use std::{env, fs};

use ratatui::layout::Size;

use crate::session::{FORTUNE, Session};
use crate::svg;

#[track_caller]
fn assert_is_pictured(name: &str, session: &Session) {
    let (path, picture) = (format!("docs/pictures/{name}.svg"), svg::of(&session.frame()));
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(&path, &picture).unwrap();
    }
    let kept = fs::read_to_string(&path).unwrap();
    assert!(kept.lines().eq(picture.lines()), "{path} is out of date: see this file's heading");
}

#[test]
fn the_readme_shows_the_game_as_it_is() {
    let players = "--players Ana,Ben,bot:hard";
    let mut session = Session::new(&format!("{FORTUNE} --rounds 3 {players} --seed 7"));
    session.resize(Size::new(160, 45)).play("1 r 1 h 3 e 1 w 1 s");
    assert_is_pictured("fortune", &session);

    let options =
        "--class 7A --rules race --players Owls,Foxes,Bees,Otters,Lions,Newts --hints always";
    let mut session = Session::new(&format!("{FORTUNE} {options} --classroom --seed 3"));
    session.resize(Size::new(160, 45)).play("enter enter 1 3 n enter enter enter 2 enter enter 5");
    assert_is_pictured("race", &session);

    assert_is_pictured("slots", Session::new("play slots --seed 8").play_until("space", "PAID $7"));

    let mut session = Session::new("play recursion --value 7 --seed 1");
    session.press("enter b").press(&"right ".repeat(9));
    assert_is_pictured("recursion", &session);

    let mut session = Session::new("lab --seed 1");
    session.press("right enter").await_experiment().wait(10.0);
    assert_is_pictured("lab", &session);
}
