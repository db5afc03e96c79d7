//! Snapshots of every screen and phase.
//!
//! Those in `snapshots` are taken without colour, small and large, so that the pictures can be
//! read as text. Those in `snapshots/styled` keep colour, bold and reverse: see [`styled`].

use std::cell::Cell;
use std::rc::Rc;

use ratatui::layout::Size;

use crate::journeys::{self, Camera, Journey};
use crate::session::{LARGE, SMALL, Session};
use crate::styled;

/// A name for the snapshots, and the options that give it.
type Look = (&'static str, &'static str);

/// Only truecolor has shades. They make a snapshot long, so most are taken in 256 colours.
const SHADED: Look = ("truecolor", "--color truecolor");
const INDEXED: Look = ("256", "--color 256");
const BASIC: Look = ("16", "--color 16");
const MONO: Look = ("mono", "--color never");
const ASCII: Look = ("ascii", "--color 256 --ascii");
const ASCII_MONO: Look = ("ascii-mono", "--color never --ascii");

fn assert_snapshot(folder: &str, name: &str, frame: &str) {
    insta::with_settings!({
        snapshot_path => folder,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, frame);
    });
}

fn assert_styled(stop: &str, (look, _): Look, size: Size, session: &mut Session) {
    let frame = styled::of(session.resize(size).draw());
    assert_snapshot("snapshots/styled", &format!("{stop}-{size}-{look}"), &frame);
}

/// Pins every stop of a journey as text, and small in 256 colours. The stops in `large`, which
/// show more when they have room, are pinned large in colour too.
fn pin(journey: Journey, large: &'static [&str]) {
    journey(&Camera::new(MONO.1, |stop, session| {
        for size in [LARGE, SMALL] {
            assert_snapshot("snapshots", &format!("{stop}-{size}"), &session.resize(size).text());
        }
    }));
    journey(&Camera::new(INDEXED.1, move |stop, session| {
        assert_styled(stop, INDEXED, SMALL, session);
        if large.contains(&stop) {
            assert_styled(stop, INDEXED, LARGE, session);
        }
    }));
}

/// Pins one stop of a journey in another look.
fn pin_one(journey: Journey, wanted: &'static str, look: Look) {
    let was_met = Rc::new(Cell::new(false));
    let meets = Rc::clone(&was_met);
    journey(&Camera::new(look.1, move |stop, session| {
        if stop == wanted {
            meets.set(true);
            assert_styled(stop, look, SMALL, session);
        }
    }));
    assert!(was_met.get(), "the journey has no stop {wanted:?}");
}

#[test]
fn menu_and_pages() {
    pin(journeys::menu_and_pages, &["menu"]);
    pin_one(journeys::menu_and_pages, "menu", SHADED);
    pin_one(journeys::menu_and_pages, "menu", ASCII);
    pin_one(journeys::menu_and_pages, "settings", MONO);
}

#[test]
fn too_small() {
    let mut session = Session::new("--seed 1 --color 256");
    insta::assert_snapshot!(session.resize(Size::new(50, 3)).text(), @"
      Too small: spincade needs 40x24, and this window
                          is 50x3.
                      The game waits.
    ");
    assert_styled("too-small", INDEXED, Size::new(50, 3), &mut session);
}

#[test]
fn set_up() {
    pin(journeys::set_up, &[]);
}

#[test]
fn classic() {
    pin(journeys::classic, &["classic-turning", "classic-celebration"]);
    pin_one(journeys::classic, "classic-landed", SHADED);
    pin_one(journeys::classic, "classic-guess", ASCII_MONO);
}

#[test]
fn show() {
    pin(journeys::show, &["show-vowel", "show-bonus"]);
    pin_one(journeys::show, "show-spinning", BASIC);
    pin_one(journeys::show, "show-vowel", MONO);
}

#[test]
fn eight_teams() {
    pin(journeys::eight_teams, &["teams-round", "teams-podium"]);
}

#[test]
fn a_class_races() {
    pin(journeys::a_class_races, &[]);
}

#[test]
fn long_and_cyrillic_boards() {
    pin(journeys::long_and_cyrillic_boards, &[]);
}

#[test]
fn recursion() {
    pin(journeys::recursion, &["recursion-unfolding"]);
}

#[test]
fn slots() {
    pin(journeys::slots, &["slots-house"]);
    pin_one(journeys::slots, "slots-spinning", SHADED);
    pin_one(journeys::slots, "slots-house", BASIC);
}

#[test]
fn hold() {
    pin(journeys::hold, &[]);
}

#[test]
fn daily() {
    pin(journeys::daily, &[]);
}

#[test]
fn jackpot() {
    pin(journeys::jackpot, &[]);
}

#[test]
fn roulette() {
    pin(journeys::roulette, &["roulette-settled", "roulette-racetrack"]);
    pin_one(journeys::roulette, "roulette-spinning", SHADED);
    pin_one(journeys::roulette, "roulette-bets", SHADED);
    pin_one(journeys::roulette, "roulette-bets", MONO);
}

#[test]
fn en_prison() {
    pin(journeys::en_prison, &[]);
}

#[test]
fn lab() {
    pin(journeys::lab, &[]);
}
