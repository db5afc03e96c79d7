//! The roulette table: limits, changes of mind, and the two rules for zero.

use proptest::prelude::*;
use proptest::sample::select;
use spincade::games::roulette::{Bet, Call, Outcome, Refusal, Spin, Table, Wheel, ZeroRule};
use spincade::games::{Choice, Money};

use crate::{bet, chance, joined, pocket};

const PURSE: Money = Money::dollars(1_000);

fn table_with(stakes: &[(&str, i64)]) -> Table {
    let mut table = Table::default();
    for &(name, dollars) in stakes {
        table.place(&[bet(name)], Money::dollars(dollars), PURSE).unwrap();
    }
    table
}

fn chips(table: &Table) -> String {
    joined(table.stakes().map(|(bet, stake)| format!("{stake} {bet}")), ", ")
}

/// Spins with a seed that is known to give this pocket.
fn spin_to(table: &mut Table, landed: &str) -> Spin {
    let gives_it = |&seed: &u32| table.wheel().spin(&mut chance(seed)) == pocket(landed);
    table.spin(&mut chance((0..10_000).find(gives_it).unwrap()))
}

/// $10 on red, which a zero has just put in prison.
fn imprisoned() -> Table {
    let mut table = table_with(&[("red", 10)]);
    table.set_zero_rule(ZeroRule::Prison).unwrap();
    assert_eq!(spin_to(&mut table, "0").net(), Money::dollars(-10));
    table
}

#[test]
fn the_wheel_always_has_a_selected_pocket_and_spins_without_bets() {
    let mut table = Table::default();
    assert_eq!(table.selected(), pocket("0"));
    assert_eq!(spin_to(&mut table, "17").lines, []);
    spin_to(&mut table, "4");
    assert_eq!((table.selected(), joined(table.recent(), " ")), (pocket("4"), "4 17".to_owned()));
}

#[test]
fn a_spin_is_itemised_and_sweeps_the_table() {
    let mut table = table_with(&[("red", 5), ("straight 17", 1), ("odd", 10)]);
    let spin = spin_to(&mut table, "17");
    let items = spin.lines.iter().map(|line| format!("{} {}", line.bet, line.net()));
    assert_eq!(joined(items, ", "), "straight 17 $35, odd $10, red -$5");
    assert_eq!([spin.wagered(), spin.paid(), table.total()], [16, 56, 0].map(Money::dollars));
}

#[test]
fn a_spot_takes_from_1_to_500_dollars() {
    let (mut table, red) = (table_with(&[("red", 499), ("black", 500)]), bet("red"));
    assert_eq!(table.place(&[red], Money::from_cents(99), Money::MAX), Err(Refusal::UnderMinimum));
    assert_eq!(table.place(&[red], Money::dollars(2), Money::MAX), Err(Refusal::OverLimit(red)));
    assert_eq!(table.place(&[red], Money::dollars(1), Money::MAX), Ok(()));
}

#[test]
fn a_call_is_placed_whole_or_not_at_all() {
    let (mut table, chip) = (table_with(&[("red", 2)]), Money::dollars(1));
    assert_eq!(table.call(Call::Voisins, chip, chip * 10), Err(Refusal::OverPurse(chip * 8)));
    assert_eq!(chips(&table), "$2 red");
    table.call(Call::Voisins, chip, chip * 11).unwrap();
    assert_eq!((table.total(), table.stake_on(bet("trio 0/2/3"))), (chip * 11, chip * 2));
}

#[test]
fn taking_back_never_takes_more_than_is_there() {
    let (mut table, chip) = (table_with(&[("red", 7)]), Money::dollars(5));
    let taken = [(); 3].map(|()| table.take_back(&[bet("red")], chip));
    assert_eq!(taken, [Ok(chip), Ok(Money::dollars(2)), Err(Refusal::NoChips)]);
}

#[test]
fn undo_walks_back_through_every_change_since_the_spin() {
    let mut table = table_with(&[("red", 5), ("odd", 1)]);
    table.clear().unwrap();
    assert_eq!(table.clear(), Err(Refusal::NoChips));
    for before in ["$5 red, $1 odd", "$5 red", ""] {
        table.undo(PURSE).unwrap();
        assert_eq!(chips(&table), before);
    }
    assert_eq!(table.undo(PURSE), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_neither_reverses_a_spin_nor_overdraws_the_purse() {
    let mut table = table_with(&[("red", 5)]);
    table.clear().unwrap();
    assert_eq!(table.undo(Money::dollars(4)), Err(Refusal::OverPurse(Money::dollars(4))));
    spin_to(&mut table, "2");
    assert_eq!(table.undo(PURSE), Err(Refusal::NothingToUndo));
}

#[test]
fn bets_are_repeated_only_when_asked_for_and_only_once() {
    let mut table = table_with(&[("red", 5), ("odd", 1)]);
    assert_eq!(table.repeat(PURSE), Err(Refusal::NothingToRepeat));
    spin_to(&mut table, "1");
    assert_eq!(spin_to(&mut table, "1").wagered(), Money::ZERO);
    assert_eq!(table.repeat(Money::dollars(5)), Err(Refusal::OverPurse(Money::dollars(5))));
    table.repeat(PURSE).unwrap();
    assert_eq!(table.repeat(PURSE), Err(Refusal::AlreadyRepeated));
    assert_eq!(chips(&table), "$5 red, $1 odd");
}

#[test]
fn another_wheel_keeps_only_the_bets_and_rule_that_it_has() {
    let mut table = table_with(&[("split 0/3", 1), ("red", 5)]);
    table.set_zero_rule(ZeroRule::Partage).unwrap();
    table.set_wheel(Wheel::American).unwrap();
    assert_eq!((chips(&table), table.zero_rule()), ("$5 red".to_owned(), ZeroRule::None));

    let (missing, chip) = (bet("split 0/3"), Table::MINIMUM);
    assert_eq!(table.set_zero_rule(ZeroRule::Prison), Err(Refusal::RuleNeedsSingleZero));
    assert_eq!(table.place(&[missing], chip, PURSE), Err(Refusal::NoSuchBet(missing)));
    assert_eq!(table.call(Call::Tiers, chip, PURSE), Err(Refusal::NoSuchCall(Call::Tiers)));
}

#[test]
fn la_partage_returns_half_of_even_money_to_the_cent() {
    let mut table = table_with(&[("red", 5), ("dozen 1", 10)]);
    table.set_zero_rule(ZeroRule::Partage).unwrap();
    assert_eq!(spin_to(&mut table, "0").paid(), Money::from_cents(250));
}

#[test]
fn en_prison_holds_a_stake_for_one_spin() {
    for (landed, outcome, net) in
        [("1", Outcome::Released, 10), ("2", Outcome::Forfeited, 0), ("0", Outcome::Forfeited, 0)]
    {
        let mut table = imprisoned();
        let spin = spin_to(&mut table, landed);
        assert_eq!((spin.lines[0].outcome, spin.net()), (outcome, Money::dollars(net)));
        assert_eq!(table.prison().count(), 0);
    }
}

#[test]
fn a_second_zero_takes_the_held_stake_and_holds_the_new_one() {
    let mut table = imprisoned();
    table.place(&[bet("red"), bet("column 1")], Money::dollars(3), PURSE).unwrap();
    spin_to(&mut table, "0");
    assert!(table.prison().eq([(bet("red"), Money::dollars(3))]));
}

#[test]
fn a_held_stake_cannot_escape_and_survives_saving() {
    let mut table = imprisoned();
    assert_eq!(table.clear(), Err(Refusal::NoChips));
    assert_eq!(table.take_back(&[bet("red")], PURSE), Err(Refusal::NoChips));
    assert_eq!(table.set_wheel(Wheel::Vegas), Err(Refusal::StakeInPrison));
    assert_eq!(table.set_zero_rule(ZeroRule::None), Err(Refusal::StakeInPrison));
    let mut restored: Table =
        serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
    assert_eq!(spin_to(&mut restored, "1").paid(), Money::dollars(10));
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Place(Bet, Money),
    Call(Call, Money),
    TakeBack(Bet, Money),
    Clear,
    Undo,
    Repeat,
    Wheel(Wheel),
    Rule(ZeroRule),
    Spin,
}

fn any_move() -> impl Strategy<Value = Move> {
    // Few spots, so that chips pile up on them.
    let bets = || select(["red", "even", "split 0/3", "straight 17"].map(bet).to_vec());
    let chips = || select([-1, 0, 1, 25, 100, 500].map(Money::dollars).to_vec());
    prop_oneof![
        4 => (bets(), chips()).prop_map(|(bet, chip)| Move::Place(bet, chip)),
        1 => (select(Call::SECTIONS.to_vec()), chips()).prop_map(|(call, chip)| Move::Call(call, chip)),
        1 => (bets(), chips()).prop_map(|(bet, chip)| Move::TakeBack(bet, chip)),
        1 => select(Wheel::ALL).prop_map(Move::Wheel),
        1 => select(ZeroRule::ALL).prop_map(Move::Rule),
        4 => select(&[Move::Clear, Move::Undo, Move::Repeat, Move::Spin]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_refusal_changes_nothing_and_no_move_breaks_a_limit(
        seed: u32,
        moves in prop::collection::vec(any_move(), 1..80),
    ) {
        let (mut table, mut purse, mut chance) = (Table::default(), PURSE, chance(seed));
        for next in moves {
            let before = table.clone();
            let result = match next {
                Move::Place(bet, chip) => table.place(&[bet], chip, purse),
                Move::Call(call, chip) => table.call(call, chip, purse),
                Move::TakeBack(bet, chip) => table.take_back(&[bet], chip).map(drop),
                Move::Clear => table.clear(),
                Move::Undo => table.undo(purse),
                Move::Repeat => table.repeat(purse),
                Move::Wheel(wheel) => table.set_wheel(wheel),
                Move::Rule(rule) => table.set_zero_rule(rule),
                Move::Spin => {
                    let spin = table.spin(&mut chance);
                    prop_assert_eq!(spin.wagered(), before.total());
                    purse += spin.net();
                    Ok(())
                }
            };
            prop_assert!(result.is_ok() || table == before);
            prop_assert!(table.total() <= purse && table.zero_rule().suits(table.wheel()));
            for (bet, stake) in table.stakes() {
                prop_assert!((Table::MINIMUM..=Table::LIMIT).contains(&stake));
                prop_assert!(Bet::all(table.wheel()).contains(&bet));
            }
        }
    }
}
