//! The trophy cabinet, and how many trophies one solve earns.

use crate::session::{FORTUNE, Session, text_of};
use crate::spacing::SIZES;

#[test]
fn the_keys_reach_every_trophy_and_each_is_named_and_described_whole() {
    for (flags, count) in [("", 20), ("--classroom", 14)] {
        for size in SIZES {
            let mut session = Session::new(&format!("--seed 1 {flags}"));
            let first = session.resize(size).press("r").messages();
            let shelves = text_of(&session.body());
            for step in 1..=count {
                let messages = session.does_not_see("…").messages();
                let (title, _) = messages.trim().split_once(", 0 of ").unwrap();
                assert!(shelves.contains(title), "{title} is not in\n{shelves}");
                assert_eq!(session.press("right").messages() == first, step == count);
            }
        }
    }
}

#[test]
fn a_click_selects_a_trophy_and_up_and_down_stay_in_its_column() {
    let mut session = Session::new("--seed 1");
    session.press("r").click_on("Scientist").sees("Scientist, 0 of 1. Run an experiment");
    session.press("down").sees("Clean sweep, 0 of 1");
    let mut session = Session::new("--seed 1 --classroom");
    session.press("r left").sees("Much ado, 0 of 1").does_not_see("Peachy");
    session.click_on("Full of life").press("down").sees("Clean sweep, 0 of 1");
}

#[test]
fn a_game_of_one_puzzle_earns_no_trophy_that_belongs_to_a_show() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.play("1 e 2").write("somewhere over the rainbow").play("enter");
    session.does_not_see("Troph");
    session
        .press("esc r")
        .sees("★First solve★")
        .sees("2 of 20")
        .sees(" Sharp eye ")
        .sees(" Flawless ");
}
