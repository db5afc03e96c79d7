//! The recursion wheel.

use std::collections::BTreeSet;

use spincade::games::recursion::{Function, Task, Wheel};

use crate::chance;

fn listing(value: u32) -> Vec<u32> {
    Task::new(value, 2).unwrap().run().printed()
}

#[test]
fn a_value_names_its_game() {
    let games = [0, 1, 99, 100, 199, 200, 299, 300].map(Function::of);
    let [hailstone, odds, modulo] =
        [Function::Hailstone, Function::Odds, Function::Modulo].map(Some);
    assert_eq!(games, [None, hailstone, hailstone, odds, odds, modulo, modulo, None]);
}

#[test]
fn hailstones_fall_as_published() {
    assert_eq!(listing(1), [1]);
    assert_eq!(listing(6), [6, 3, 10, 5, 16, 8, 4, 2, 1]);
    assert_eq!((listing(27).len(), listing(27).into_iter().max()), (112, Some(9_232)));
    assert_eq!((1..100).map(|value| (listing(value).len(), value)).max(), Some((119, 97)));
}

#[test]
fn odd_numbers_are_listed_up_to_200() {
    assert_eq!(listing(194), [195, 197, 199]);
    assert_eq!(listing(199), [199]);
    for value in 100..200 {
        let trace = Task::new(value, 2).unwrap().run();
        assert_eq!(listing(value), (value..=200).filter(|n| n % 2 == 1).collect::<Vec<_>>());
        assert_eq!(trace.answer() as usize, listing(value).len());
        assert_eq!(trace.calls()[0].arguments, [value, 200]);
    }
}

#[test]
fn the_modulus_subtracts_once_a_call() {
    let worked = |value, divisor| {
        let trace = Task::new(value, divisor).unwrap().run();
        assert_eq!(trace.printed(), [trace.answer()]);
        (trace.answer(), trace.calls().len() - 1)
    };
    assert_eq!(worked(299, 2), (1, 149));
    for value in 200..300 {
        for divisor in 2..=10 {
            assert_eq!(worked(value, divisor), (value % divisor, (value / divisor) as usize));
        }
    }
}

#[test]
fn a_trace_holds_what_each_call_returned() {
    let trace = Task::new(8, 2).unwrap().run();
    let calls: Vec<_> =
        trace.calls().iter().map(|call| (call.arguments[0], call.returned)).collect();
    assert_eq!(calls, [(8, 3), (4, 2), (2, 1), (1, 0)]);
}

#[test]
fn a_task_that_would_never_end_cannot_be_made() {
    assert_eq!([(0, 2), (250, 0), (250, 1), (250, 11)].map(|(n, by)| Task::new(n, by)), [None; 4]);
}

#[test]
fn wheels_have_five_different_numbers_from_0_to_299() {
    let (mut chance, mut seen, mut redrawn) = (chance(1), BTreeSet::new(), false);
    for _ in 0..2_000 {
        let wheel = Wheel::generate(&mut chance);
        assert_eq!(wheel.sectors().iter().collect::<BTreeSet<_>>().len(), 5);
        assert_eq!(wheel.trace().calls().last().unwrap().arguments, wheel.sectors());
        redrawn |= wheel.trace().calls().len() > 6;
        seen.extend(wheel.sectors().iter().copied());
    }
    assert!(seen.into_iter().eq(0..300));
    assert!(redrawn, "no wheel drew a number twice, so that case went untested");
}

#[test]
fn a_spin_gives_its_sectors_game_and_none_for_zero() {
    let mut chance = chance(1);
    let (mut sectors, mut divisors, mut zeros) = (BTreeSet::new(), BTreeSet::new(), 0);
    for _ in 0..3_000 {
        let wheel = Wheel::generate(&mut chance);
        let spin = wheel.spin(&mut chance);
        let value = wheel.sectors()[spin.sector];
        assert_eq!(spin.task.map(Task::value), (value > 0).then_some(value));
        sectors.insert(spin.sector);
        divisors.extend(
            spin.task.filter(|_| value >= 200).map(|task| task.run().calls()[0].arguments[1]),
        );
        zeros += u32::from(value == 0);
    }
    assert!(sectors.into_iter().eq(0..5) && divisors.into_iter().eq(2..=10) && zeros > 0);
}
