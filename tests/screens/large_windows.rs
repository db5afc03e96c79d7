//! Wheel of Fortune in blocks, at every usual size of window.

use ratatui::layout::Size;

use crate::session::{FORTUNE, Session};

const SIZES: [(u16, u16); 6] = [(80, 24), (100, 30), (120, 30), (120, 36), (160, 45), (200, 60)];

#[test]
fn no_name_is_cut_on_the_cards_or_in_the_results() {
    let names: Vec<String> =
        ('A'..='H').map(|letter| format!("The_mighty_wizard{letter}")).collect();
    for (count, rules) in [
        (1, "--rounds 1"),
        (3, "--rounds 1"),
        (4, "--rules show"),
        (8, "--rounds 1"),
        (8, "--rules race"),
    ] {
        let players = names[..count].join(",");
        let mut session = Session::new(&format!("{FORTUNE} {rules} --players {players} --seed 7"));
        for keys in ["1", "tab e y enter"] {
            session.play(keys);
            for size in SIZES {
                session.resize(Size::from(size));
                let body = crate::session::text_of(&session.body());
                // In the largest window, one name has room to be large.
                let is_large = count == 1 && size == (200, 60) && keys == "1";
                for name in names[..count].iter().filter(|_| !is_large) {
                    assert!(body.contains(name), "{name} at {size:?} is not in\n{body}");
                }
            }
        }
    }
}

#[test]
fn the_pointer_rests_on_the_top_wedge_before_the_first_spin() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --seed 1"));
    session.resize(Size::new(200, 60)).play("tab s tab s");
    assert!(session.find("$2,500").y < session.find("LOSE A TURN").y);
}

#[test]
fn losing_to_the_computer_is_not_congratulated() {
    let mut session = Session::new(&format!("{FORTUNE} --players Ana,bot --seed 1"));
    session.play("tab g 2").sees("Winner: Dot").does_not_see("Congratulations");
}

#[test]
fn help_and_the_footer_list_only_keys_that_work() {
    let mut daily = Session::new("daily --seed 1");
    daily
        .does_not_see("Host")
        .press("?")
        .does_not_see("Buzz")
        .does_not_see("Tab")
        .does_not_see("Buy a")
        .sees("Solve");
    Session::new("--seed 1").press("s").does_not_see("Host").press("?").does_not_see("Host");
}
