//! Simulates spins of a roulette wheel, with $1 on the same bet at each spin.

use std::time::Duration;

use super::blocks::BLOCK_SIZE;
use super::sampler::Sampler;
use super::{Count, Ledger, Simulation, Status, Wager};
use crate::games::roulette::{Color, Pocket, Wheel};
use crate::games::{Chance, Money, Seed};

/// How many zeros a [`ZerosResult`] lists with the number of their spin.
const ZEROS_LISTED: usize = 10;

/// Roughly how long it takes to draw and examine one spin on its own. Counting spins in bulk takes
/// less than a nanosecond each.
const NANOS_PER_SEARCHED_SPIN: u64 = 4;

/// The result of simulating some spins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RouletteResult {
    pub(crate) wager: Wager,
    /// The money of a $1 bet at every spin.
    pub(crate) ledger: Ledger,
    /// How often the ball landed in each pocket, in clockwise order from 0.
    pub(crate) counts: Vec<(Pocket, u64)>,
}

impl RouletteResult {
    pub(crate) fn simulate(wager: Wager, spins: Count, seed: &Seed) -> Simulation<Self> {
        Ledger::simulate(wager.payouts().into(), spins, seed).map(move |(ledger, case_counts)| {
            // The cases of each pocket are next to each other.
            let pockets = wager.wheel.pockets();
            let by_pocket = case_counts.chunks(case_counts.len() / pockets.len());
            let counts = by_pocket.map(|counts| counts.iter().sum());
            Self { wager, ledger, counts: pockets.iter().copied().zip(counts).collect() }
        })
    }

    /// The ledger that $1 on red would have had over the same spins, with no zero rule.
    pub(crate) fn on_red(&self) -> Ledger {
        let payouts = Wager::on_red(self.wager.wheel).payouts();
        let payout_for_pocket = |(&payout, &(_, count)): (&Money, &(Pocket, u64))| {
            Money::from_cents(payout.cents() * count.cast_signed())
        };
        Ledger::new(
            &payouts,
            self.ledger.plays,
            payouts.iter().zip(&self.counts).map(payout_for_pocket).sum(),
        )
    }

    /// How often the ball landed on a colour. The zeros are green.
    pub(crate) fn count(&self, color: Color) -> u64 {
        self.counts
            .iter()
            .filter(|(pocket, _)| pocket.color() == color)
            .map(|(_, count)| count)
            .sum()
    }
}

/// An experiment that spins until a number of zeros have come up, or until a limit on spins. The
/// default is the three-zeros test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ZerosTest {
    /// How many zeros to wait for. They need not be consecutive, and 00 counts as a zero.
    pub(crate) zeros: Count,
    /// The number of spins after which the test stops without enough zeros.
    pub(crate) max_spins: Count,
}

impl Default for ZerosTest {
    fn default() -> Self {
        Self { zeros: Count::new(3), max_spins: Count::new(10_000) }
    }
}

/// The result of a [`ZerosTest`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ZerosResult {
    pub(crate) test: ZerosTest,
    /// The result of all the spins that the test made.
    pub(crate) spins: RouletteResult,
    /// The spin number, counted from 1, and the pocket of each of the first few zeros.
    pub(crate) first_zeros: Vec<(u64, Pocket)>,
}

impl ZerosResult {
    /// Whether all the zeros came up within the limit on spins.
    pub(crate) fn reached(&self) -> bool {
        self.spins.count(Color::Green) == self.test.zeros.get()
    }
}

impl ZerosTest {
    /// The average number of spins that the zeros take without a limit, rounded to a whole spin.
    pub(crate) fn mean_spins(self, wheel: Wheel) -> u64 {
        let green =
            wheel.pockets().iter().filter(|pocket| pocket.color() == Color::Green).count() as u64;
        (self.zeros.get() * wheel.pockets().len() as u64 + green / 2) / green.max(1)
    }

    /// Finds the test's last spin by examining each spin, and then counts the same spins in bulk.
    pub(crate) fn simulate(self, wager: Wager, seed: &Seed) -> Simulation<ZerosResult> {
        let (search, seed) =
            (ZeroSearch::new(self, wager.wheel, endless_spins(wager, seed)), seed.clone());
        let counting_work = search.expected_spins;
        search.into_simulation().then(counting_work, move |search| {
            let ZeroSearch { spins, first_zeros, .. } = search;
            RouletteResult::simulate(wager, Count::new(spins), &seed)
                .map(move |spins| ZerosResult { test: self, spins, first_zeros })
        })
    }
}

/// The search for the spin on which a [`ZerosTest`] ends.
struct ZeroSearch<I> {
    test: ZerosTest,
    /// The results of the spins that have not been examined.
    pockets: I,
    /// How long the search is likely to be. It is only used to show the progress.
    expected_spins: u64,
    spins: u64,
    zeros: u64,
    first_zeros: Vec<(u64, Pocket)>,
}

impl<I: Iterator<Item = Pocket> + Send + 'static> ZeroSearch<I> {
    /// `pockets` must be endless.
    fn new(test: ZerosTest, wheel: Wheel, pockets: I) -> Self {
        let expected_spins = test.mean_spins(wheel).min(test.max_spins.get());
        Self { test, pockets, expected_spins, spins: 0, zeros: 0, first_zeros: Vec::new() }
    }

    fn into_simulation(self) -> Simulation<Self> {
        let work_left = self.expected_spins.saturating_sub(self.spins) * NANOS_PER_SEARCHED_SPIN;
        Simulation::new(work_left, |duration| self.step(duration))
    }

    fn step(mut self, duration: Duration) -> Status<Self> {
        let nanos = u64::try_from(duration.as_nanos()).unwrap_or(u64::MAX);
        let batch = (nanos / NANOS_PER_SEARCHED_SPIN).max(1);
        for (_, pocket) in (0..batch).zip(&mut self.pockets) {
            self.spins += 1;
            if pocket.number().is_none() {
                self.zeros += 1;
                if self.first_zeros.len() < ZEROS_LISTED {
                    self.first_zeros.push((self.spins, pocket));
                }
            }
            if self.zeros == self.test.zeros.get() || self.spins == self.test.max_spins.get() {
                return Status::Finished(self);
            }
        }
        Status::Running(self.into_simulation())
    }
}

/// Yields, one at a time, the same pockets that [`RouletteResult::simulate`] counts in bulk.
fn endless_spins(wager: Wager, seed: &Seed) -> impl Iterator<Item = Pocket> + use<> {
    let chance = Chance::new(seed);
    (0..).flat_map(move |block| {
        let cases = wager.cases();
        let mut sampler = Sampler::new(cases.len(), chance.stream(block));
        (0..BLOCK_SIZE).map(move |_| cases[sampler.draw()].0)
    })
}

#[cfg(test)]
mod tests {
    use std::iter::{repeat, repeat_n};

    use super::*;
    use crate::games::Choice;
    use crate::games::roulette::{Bet, Table};
    use crate::odds::ledger::STAKE;

    const SEVENTEEN: Pocket = Pocket::new(17).unwrap();

    /// How many spins the three-zeros test makes if the ball lands in `pockets`, and how many zeros
    /// it sees. Each step is one spin, so the search must resume correctly after every spin.
    fn spins_on_rigged_wheel(
        pockets: impl Iterator<Item = Pocket> + Send + 'static,
    ) -> (u64, usize) {
        let mut search =
            ZeroSearch::new(ZerosTest::default(), Wheel::European, pockets).into_simulation();
        loop {
            match search.step(Duration::ZERO) {
                Status::Running(rest) => search = rest,
                Status::Finished(found) => return (found.spins, found.first_zeros.len()),
            }
        }
    }

    #[test]
    fn a_wheel_that_never_gives_zero_stops_at_ten_thousand_spins() {
        assert_eq!(spins_on_rigged_wheel(repeat(SEVENTEEN)), (10_000, 0));
    }

    #[test]
    fn the_last_spin_counts_and_the_one_after_does_not() {
        let zeros_after = |spins| repeat_n(SEVENTEEN, spins).chain(repeat(Pocket::ZERO));
        assert_eq!(spins_on_rigged_wheel(zeros_after(9_997)), (10_000, 3));
        assert_eq!(spins_on_rigged_wheel(zeros_after(9_998)), (10_000, 2));
    }

    #[test]
    fn zeros_need_not_be_in_a_row_and_double_zero_counts() {
        let pockets = [Pocket::ZERO, SEVENTEEN, Pocket::DOUBLE_ZERO, SEVENTEEN];
        assert_eq!(spins_on_rigged_wheel(pockets.into_iter().cycle()), (5, 3));
    }

    #[test]
    fn three_zeros_take_the_expected_number_of_spins() {
        let test = ZerosTest::default();
        for (&wheel, mean) in Wheel::ALL.iter().zip([111, 57, 57]) {
            assert_eq!(test.mean_spins(wheel), mean);
            let spins = |seed: u32| {
                let result =
                    test.simulate(Wager::on_red(wheel), &Seed::new(seed.to_string())).finish();
                assert!(result.reached());
                assert_eq!(result.first_zeros[2].0, result.spins.ledger.plays.get());
                result.spins.ledger.plays.get()
            };
            let observed = (0..500).map(spins).sum::<u64>() / 500;
            assert!(observed.abs_diff(mean) <= mean / 12, "{observed} on {wheel:?}");
        }
    }

    #[test]
    fn a_test_of_several_blocks_ends_on_its_last_zero() {
        let test = ZerosTest { zeros: Count::new(20_000), max_spins: Count::MAX };
        let result = test.simulate(Wager::on_red(Wheel::European), &Seed::new("1")).finish();
        assert!(result.reached() && result.spins.ledger.plays.get() > 2 * BLOCK_SIZE);
        assert_eq!(result.first_zeros.len(), ZEROS_LISTED);
    }

    #[test]
    fn a_step_returns_even_from_the_longest_search() {
        let test = ZerosTest { zeros: Count::MAX, max_spins: Count::MAX };
        let simulation = test.simulate(Wager::on_red(Wheel::European), &Seed::new("1"));
        assert!(matches!(simulation.step(Duration::from_millis(1)), Status::Running(_)));
    }

    #[test]
    fn the_simulation_pays_each_pocket_as_the_game_does() {
        let seed = Seed::new("alike");
        for &wheel in Wheel::ALL {
            let mut table = Table::default();
            table.set_wheel(wheel).unwrap();
            table.place(&[Bet::named(wheel, "red").unwrap()], STAKE, STAKE).unwrap();
            let at_the_table = endless_spins(Wager::on_red(wheel), &seed)
                .take(2_000)
                .map(|pocket| table.settle(pocket).net());
            let result = RouletteResult::simulate(Wager::on_red(wheel), Count::new(2_000), &seed);
            assert_eq!(result.finish().ledger.net(), at_the_table.sum());
        }
    }
}
