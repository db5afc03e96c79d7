//! The slot machines.

use spincade::games::slots::{Fruit, Machine, Outcome, Reels, Refusal};
use spincade::games::{Choice, Money};

use crate::chance;

/// What Classic and House pay, worked out from the fruit's names alone.
fn published_prizes(reels: Reels) -> [u32; 2] {
    match reels.0.map(Fruit::name) {
        ["peach", "peach", "peach"] => [129, 129],
        [left, middle, right] if left == middle && middle == right => [33, 9],
        ["peach", "peach", _] | ["peach", _, "peach"] | [_, "peach", "peach"] => [7, 2],
        ["peach", _, _] | [_, "peach", _] | [_, _, "peach"] => [1, 1],
        _ => [0, 0],
    }
}

fn prizes(reels: Reels) -> [u32; 2] {
    [Machine::Classic, Machine::House].map(|machine| machine.paytable().pays(reels.outcome()))
}

#[test]
fn seven_fruit_make_343_different_stops() {
    let names: Vec<_> = Fruit::ALL.iter().map(|fruit| fruit.name()).collect();
    assert_eq!(names, ["apple", "banana", "cherry", "lime", "orange", "peach", "strawberry"]);
    let stops: std::collections::BTreeSet<_> =
        Reels::all().map(|reels| reels.0.map(Fruit::name)).collect();
    assert_eq!((stops.len(), Reels::all().count()), (343, 343));
}

#[test]
fn every_stop_pays_its_best_prize_in_any_position() {
    for reels in Reels::all() {
        assert_eq!(prizes(reels), published_prizes(reels), "{reels:?}");
    }
}

#[test]
fn the_ways_and_returns_are_as_published() {
    let ways = |&outcome| Reels::all().filter(|reels| reels.outcome() == outcome).count();
    assert_eq!(Outcome::ALL.iter().map(ways).collect::<Vec<_>>(), [1, 6, 18, 108, 210]);
    let paid = [0, 1].map(|machine| Reels::all().map(|reels| prizes(reels)[machine]).sum::<u32>());
    assert_eq!(paid, [561, 327]);
}

#[test]
fn a_play_pays_its_stake_times_the_prize() {
    let mut chance = chance(1);
    for (index, machine, stakes) in
        [(0, Machine::Classic, &[1][..]), (1, Machine::House, &[1, 5, 25, 100])]
    {
        assert!(machine.stakes().iter().copied().eq(stakes.iter().copied().map(Money::dollars)));
        for &stake in machine.stakes().iter().cycle().take(2_000) {
            let play = machine.play(stake, stake, &mut chance).unwrap();
            assert_eq!(
                (play.stake, play.paid),
                (stake, stake * published_prizes(play.reels)[index])
            );
        }
    }
}

#[test]
fn every_stop_comes_up_about_as_often() {
    let mut chance = chance(1);
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..343 * 200 {
        *counts.entry(Reels::spin(&mut chance).0.map(|fruit| fruit as u8)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 343);
    assert!(counts.values().all(|count| (140..=260).contains(count)), "{counts:?}");
}

#[test]
fn a_refused_play_draws_nothing() {
    let mut source = chance(1);
    let (stake, funds) = (Money::dollars(5), Money::from_cents(499));
    assert_eq!(
        Machine::Classic.play(stake, Money::MAX, &mut source),
        Err(Refusal::NoSuchStake(Machine::Classic))
    );
    assert_eq!(
        Machine::House.play(stake, funds, &mut source),
        Err(Refusal::CannotAfford { stake, funds })
    );
    assert_eq!(source, chance(1));
}
