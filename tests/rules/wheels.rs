//! The three roulette wheels, and the call bets that follow their order.

use std::collections::BTreeSet;

use spincade::games::Choice;
use spincade::games::roulette::{Call, Color, Pocket, Wheel};

use crate::{chance, joined, pocket};

fn chips(call: Call, wheel: Wheel) -> Option<String> {
    let spots = call.chips(wheel)?.into_iter().map(|bet| joined(bet.pockets(), "/"));
    Some(joined(spots, " "))
}

#[test]
fn pockets_lie_in_their_published_order() {
    let from_32 = "32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 \
                   18 29 7 28 12 35 3 26";
    let american = "0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 \
                    18 6 21 33 16 4 23 35 14 2";
    assert_eq!(joined(Wheel::European.pockets(), " "), format!("0 {from_32}"));
    assert_eq!(joined(Wheel::Vegas.pockets(), " "), format!("0 00 {from_32}"));
    assert_eq!(joined(Wheel::American.pockets(), " "), american);
    assert_eq!(Wheel::American.position(Pocket::DOUBLE_ZERO), Some(19));
}

#[test]
fn pockets_have_their_published_colours() {
    let pockets: BTreeSet<_> = Wheel::Vegas.pockets().iter().collect();
    let painted = |color| joined(pockets.iter().filter(|pocket| pocket.color() == color), " ");
    assert_eq!(painted(Color::Green), "0 00");
    assert_eq!(painted(Color::Red), "1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36");
}

#[test]
fn only_the_zeros_of_vegas_are_neighbours_of_one_colour() {
    for &wheel in Wheel::ALL {
        let neighbours = wheel.pockets().iter().zip(wheel.pockets().iter().cycle().skip(1));
        let alike = neighbours.filter(|(one, next)| one.color() == next.color());
        let alike = joined(alike.map(|(one, next)| format!("{one}/{next}")), " ");
        assert_eq!(alike, if wheel == Wheel::Vegas { "0/00" } else { "" });
    }
}

#[test]
fn double_zero_is_a_pocket_of_its_own() {
    assert_ne!(pocket("00"), pocket("0"));
    assert_eq!(Wheel::European.position(pocket("00")), None);
    assert_eq!(["37", "-1", "", "red"].map(Pocket::parse), [None; 4]);
}

#[test]
fn every_pocket_comes_up_about_as_often() {
    let mut chance = chance(1);
    for &wheel in Wheel::ALL {
        let mut counts = vec![0; wheel.pockets().len()];
        for _ in 0..counts.len() * 1_000 {
            counts[wheel.position(wheel.spin(&mut chance)).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (880..=1_120).contains(count)), "{counts:?}");
    }
}

#[test]
fn sections_take_their_published_chips_on_the_european_wheel_only() {
    for (call, published) in [
        (Call::Voisins, "0/2/3 0/2/3 4/7 12/15 18/21 19/22 32/35 25/26/28/29 25/26/28/29"),
        (Call::Tiers, "5/8 10/11 13/16 23/24 27/30 33/36"),
        (Call::Orphelins, "1 6/9 14/17 17/20 31/34"),
        (Call::JeuZero, "0/3 12/15 26 32/35"),
    ] {
        assert_eq!(chips(call, Wheel::European).unwrap(), published);
        assert_eq!([Wheel::Vegas, Wheel::American].map(|wheel| chips(call, wheel)), [None, None]);
    }
}

#[test]
fn three_sections_share_out_the_wheel_in_arcs() {
    let section_of = |&pocket: &Pocket| -> String {
        let covers =
            |call: Call| call.chips(Wheel::European).unwrap().iter().any(|bet| bet.covers(pocket));
        let sections = [(Call::Voisins, 'V'), (Call::Tiers, 'T'), (Call::Orphelins, 'O')];
        sections.into_iter().filter(|&(call, _)| covers(call)).map(|(_, letter)| letter).collect()
    };
    let ring: String = Wheel::European.pockets().iter().map(section_of).collect();
    assert_eq!(ring, "VVVVVVVVOOOTTTTTTTTTTTTOOOOOVVVVVVVVV");
}

#[test]
fn neighbours_follow_each_wheel_round() {
    let around = |text, wheel| chips(Call::Neighbours(pocket(text)), wheel);
    assert_eq!(around("0", Wheel::European).unwrap(), "3 26 0 32 15");
    assert_eq!(around("26", Wheel::Vegas).unwrap(), "35 3 26 0 00");
    assert_eq!(around("00", Wheel::American).unwrap(), "13 1 00 27 10");
    assert_eq!(around("00", Wheel::European), None);
}

#[test]
fn finales_share_a_last_digit() {
    for &wheel in Wheel::ALL {
        let finales = [0, 6, 7, 9].map(|digit| chips(Call::Finale(digit), wheel).unwrap());
        assert_eq!(finales, ["0 10 20 30", "6 16 26 36", "7 17 27", "9 19 29"]);
        assert_eq!(chips(Call::Finale(10), wheel), None);
    }
}
