//! Every roulette bet on every pocket, against a table that is laid out here a second time.

use std::collections::BTreeSet;

use spincade::games::roulette::{Bet, Line, Outcome, Table, Wheel, ZeroRule};
use spincade::games::{Choice, Money};

use crate::{bet, joined, pocket};

const STAKE: Money = Money::dollars(10);

/// A bet as a rule book gives it.
struct Spot {
    kind: &'static str,
    /// Such as `0/00/2`.
    numbers: String,
    pays: u32,
}

fn rule_book(wheel: Wheel) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut add = |kind, pays, numbers: String| spots.push(Spot { kind, numbers, pays });

    for n in 1..=36 {
        let (starts_row, ends_row, in_last_row) = (n % 3 == 1, n % 3 == 0, n > 33);
        for (kind, pays, offsets, fits) in [
            ("straight", 35, &[0][..], true),
            ("split", 17, &[0, 1], !ends_row),
            ("split", 17, &[0, 3], !in_last_row),
            ("street", 11, &[0, 1, 2], starts_row),
            ("corner", 8, &[0, 1, 3, 4], !ends_row && !in_last_row),
            ("six line", 5, &[0, 1, 2, 3, 4, 5], starts_row && !in_last_row),
        ] {
            if fits {
                add(kind, pays, joined(offsets.iter().map(|offset| n + offset), "/"));
            }
        }
    }

    let by_the_zeros: &[_] = match wheel {
        Wheel::European => &[
            ("straight", 35, "0"),
            ("split", 17, "0/1 0/2 0/3"),
            ("trio", 11, "0/1/2 0/2/3"),
            ("first four", 8, "0/1/2/3"),
        ],
        _ => &[
            ("straight", 35, "0 00"),
            ("split", 17, "0/1 0/2 00/2 00/3 0/00"),
            ("trio", 11, "0/1/2 0/00/2 00/2/3"),
            ("top line", 6, "0/00/1/2/3"),
        ],
    };
    for &(kind, pays, list) in by_the_zeros {
        list.split(' ').for_each(|numbers| add(kind, pays, numbers.to_owned()));
    }

    for third in 0..3 {
        add("dozen", 2, joined(12 * third + 1..=12 * third + 12, "/"));
        add("column", 2, joined((third + 1..=36).step_by(3), "/"));
    }
    // Odd numbers are red from 1 to 10 and from 19 to 28, and even numbers elsewhere.
    let is_red = |n: &u8| matches!(n, 1..=10 | 19..=28) == (n % 2 == 1);
    add("red", 1, joined((1..=36).filter(is_red), "/"));
    add("black", 1, joined((1..=36).filter(|n| !is_red(n)), "/"));
    add("odd", 1, joined((1..=36).step_by(2), "/"));
    add("even", 1, joined((2..=36).step_by(2), "/"));
    add("low", 1, joined(1..=18, "/"));
    add("high", 1, joined(19..=36, "/"));
    spots
}

impl Spot {
    fn paid(&self, landed: &str, rule: ZeroRule) -> Money {
        if self.numbers.split('/').any(|number| number == landed) {
            STAKE * self.pays + STAKE
        } else if rule == ZeroRule::Partage && self.pays == 1 && landed == "0" {
            Money::dollars(5)
        } else {
            Money::ZERO
        }
    }
}

#[test]
fn the_tables_have_157_and_161_bets_with_names_of_their_own() {
    for (&wheel, count) in Wheel::ALL.iter().zip([157, 161, 161]) {
        let names: BTreeSet<_> = Bet::all(wheel).iter().map(Bet::to_string).collect();
        assert_eq!([Bet::all(wheel).len(), names.len(), rule_book(wheel).len()], [count; 3]);
        assert!(
            Bet::all(wheel).iter().all(|&bet| Bet::named(wheel, &bet.to_string()) == Some(bet))
        );
    }
}

#[test]
fn every_bet_is_paid_by_the_book_on_every_pocket() {
    for &wheel in Wheel::ALL {
        for spot in rule_book(wheel) {
            let bet = Bet::covering(wheel, spot.numbers.split('/').map(pocket)).unwrap();
            assert_eq!((bet.kind().name(), bet.pays()), (spot.kind, spot.pays));
            for &rule in ZeroRule::ALL.iter().filter(|rule| rule.suits(wheel)) {
                let mut table = Table::default();
                table.set_wheel(wheel).unwrap();
                table.set_zero_rule(rule).unwrap();
                table.place(&[bet], STAKE, STAKE).unwrap();
                for &landed in wheel.pockets() {
                    let (spin, due) = (table.settle(landed), spot.paid(&landed.to_string(), rule));
                    assert_eq!(
                        (spin.wagered(), spin.paid()),
                        (STAKE, due),
                        "{bet} on {landed}, {rule:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_zero_is_not_paid_as_even_or_as_any_outside_bet() {
    for name in ["even", "odd", "low", "high", "red", "black", "dozen 1", "column 3"] {
        for zero in ["0", "00"] {
            let line = Line::fresh(bet(name), STAKE, pocket(zero), ZeroRule::None);
            assert_eq!((line.outcome, line.net()), (Outcome::Lost, -STAKE), "{name} on {zero}");
        }
    }
}

#[test]
fn zero_36_and_each_column_can_be_bet_on_and_win() {
    for (name, landed, net) in [
        ("straight 0", "0", 350),
        ("straight 36", "36", 350),
        ("column 1", "34", 20),
        ("column 2", "2", 20),
        ("column 3", "36", 20),
    ] {
        let mut table = Table::default();
        table.place(&[bet(name)], STAKE, STAKE).unwrap();
        assert_eq!(table.settle(pocket(landed)).net(), Money::dollars(net), "{name}");
    }
}

#[test]
fn numbers_that_do_not_touch_make_no_bet() {
    for numbers in ["3/4", "1/5", "2/3/4", "3/4/6/7", "00", "0/00/1/2/3"] {
        assert_eq!(
            Bet::covering(Wheel::European, numbers.split('/').map(pocket)),
            None,
            "{numbers}"
        );
    }
    assert_eq!(Bet::named(Wheel::American, "split 0/3"), None);
}
