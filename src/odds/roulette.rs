//! Simulated spins of a roulette wheel, with $1 on one bet.

use super::blocks::BLOCK;
use super::sampler::Sampler;
use super::{Cancelled, Count, Ledger, Progress, Wager};
use crate::games::roulette::{Color, Pocket, Wheel};
use crate::games::{Chance, Money, Seed};

/// How many of the zeros are remembered one by one.
const ZEROS_LISTED: usize = 10;

/// Finding the last spin of a wait takes about this many times as long as counting the spins.
const WAITING_COST: u64 = 8;

/// What a number of spins came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RouletteRun {
    pub(crate) wager: Wager,
    /// The fortunes of $1 at every spin.
    pub(crate) ledger: Ledger,
    /// How often each pocket came, clockwise from 0.
    pub(crate) counts: Vec<(Pocket, u64)>,
}

impl RouletteRun {
    pub(crate) fn simulate(
        wager: Wager,
        spins: Count,
        seed: &Seed,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (ledger, counts) = Ledger::simulate(&wager.payouts(), spins, seed, progress)?;
        let pockets = wager.wheel.pockets();
        let counts = counts.chunks(counts.len() / pockets.len()).map(|cases| cases.iter().sum());
        Ok(Self { wager, ledger, counts: pockets.iter().copied().zip(counts).collect() })
    }

    /// What $1 on red would have come to on these spins, with no zero rule.
    pub(crate) fn on_red(&self) -> Ledger {
        let payouts = Wager::on_red(self.wager.wheel).payouts();
        let times = |(&payout, &(_, count)): (&Money, &(Pocket, u64))| {
            Money::from_cents(payout.cents() * count.cast_signed())
        };
        Ledger::new(&payouts, self.ledger.plays, payouts.iter().zip(&self.counts).map(times).sum())
    }

    /// How often a colour came. The zeros are the green ones.
    pub(crate) fn count(&self, color: Color) -> u64 {
        self.counts
            .iter()
            .filter(|(pocket, _)| pocket.color() == color)
            .map(|(_, count)| count)
            .sum()
    }
}

/// Spinning until enough zeros have come, or for too long. The default is the three-zeros test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ZerosTest {
    /// How many zeros to wait for, in all. 00 counts.
    pub(crate) zeros: Count,
    /// When to give up.
    pub(crate) most_spins: Count,
}

impl Default for ZerosTest {
    fn default() -> Self {
        Self { zeros: Count::new(3), most_spins: Count::new(10_000) }
    }
}

/// How the wait for zeros ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ZerosRun {
    pub(crate) test: ZerosTest,
    /// All the spins that it took.
    pub(crate) spins: RouletteRun,
    /// The first few zeros, each after the number of its spin, from 1.
    pub(crate) first_zeros: Vec<(u64, Pocket)>,
}

impl ZerosRun {
    /// Whether the zeros came before the spins ran out.
    pub(crate) fn reached(&self) -> bool {
        self.spins.count(Color::Green) == self.test.zeros.get()
    }
}

/// Where the wait for zeros stopped, and the first few of them.
type Wait = (Count, Vec<(u64, Pocket)>);

impl ZerosTest {
    /// How many spins the zeros take on average, to the nearest spin, if nobody gives up.
    pub(crate) fn mean_spins(self, wheel: Wheel) -> u64 {
        let green =
            wheel.pockets().iter().filter(|pocket| pocket.color() == Color::Green).count() as u64;
        (self.zeros.get() * wheel.pockets().len() as u64 + green / 2) / green.max(1)
    }

    /// Finds the last spin, one spin at a time, and then counts those same spins in bulk.
    pub(crate) fn simulate(
        self,
        wager: Wager,
        seed: &Seed,
        progress: &Progress,
    ) -> Result<ZerosRun, Cancelled> {
        progress
            .begin(self.mean_spins(wager.wheel).min(self.most_spins.get()) * (WAITING_COST + 1));
        let (spins, first_zeros) = self.wait(endless_spins(wager, seed), progress)?;
        let spins = RouletteRun::simulate(wager, spins, seed, progress)?;
        Ok(ZerosRun { test: self, spins, first_zeros })
    }

    fn wait(
        self,
        pockets: impl Iterator<Item = Pocket>,
        progress: &Progress,
    ) -> Result<Wait, Cancelled> {
        let (mut zeros, mut first_zeros) = (0, Vec::new());
        for (spin, pocket) in (1..=self.most_spins.get()).zip(pockets) {
            if spin.is_multiple_of(BLOCK) {
                progress.advance(BLOCK * WAITING_COST)?;
            }
            if pocket.number().is_none() {
                zeros += 1;
                if first_zeros.len() < ZEROS_LISTED {
                    first_zeros.push((spin, pocket));
                }
                if zeros == self.zeros.get() {
                    return Ok((Count::new(spin), first_zeros));
                }
            }
        }
        Ok((self.most_spins, first_zeros))
    }
}

/// The pockets that [`RouletteRun::simulate`] counts, in order.
fn endless_spins(wager: Wager, seed: &Seed) -> impl Iterator<Item = Pocket> {
    let chance = Chance::new(seed);
    (0..).flat_map(move |block| {
        let cases = wager.cases();
        let mut sampler = Sampler::new(cases.len(), chance.stream(block));
        (0..BLOCK).map(move |_| cases[sampler.draw()].0)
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

    fn spins_on_rigged_wheel(pockets: impl Iterator<Item = Pocket>) -> (u64, usize) {
        let (spins, zeros) = ZerosTest::default().wait(pockets, &Progress::default()).unwrap();
        (spins.get(), zeros.len())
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
    fn three_zeros_take_as_long_as_they_should() {
        let test = ZerosTest::default();
        for (&wheel, mean) in Wheel::ALL.iter().zip([111, 57, 57]) {
            assert_eq!(test.mean_spins(wheel), mean);
            let spins = |seed: u32| {
                let run = test
                    .simulate(
                        Wager::on_red(wheel),
                        &Seed::new(seed.to_string()),
                        &Progress::default(),
                    )
                    .unwrap();
                assert!(run.reached());
                assert_eq!(run.first_zeros[2].0, run.spins.ledger.plays.get());
                run.spins.ledger.plays.get()
            };
            let observed = (0..500).map(spins).sum::<u64>() / 500;
            assert!(observed.abs_diff(mean) <= mean / 12, "{observed} on {wheel:?}");
        }
    }

    #[test]
    fn a_wait_of_several_blocks_ends_on_its_last_zero() {
        let test = ZerosTest { zeros: Count::new(20_000), most_spins: Count::MAX };
        let run = test
            .simulate(Wager::on_red(Wheel::European), &Seed::new("1"), &Progress::default())
            .unwrap();
        assert!(run.reached() && run.spins.ledger.plays.get() > 2 * BLOCK);
        assert_eq!(run.first_zeros.len(), ZEROS_LISTED);
    }

    #[test]
    fn a_long_wait_can_be_cancelled() {
        let (test, progress) =
            (ZerosTest { zeros: Count::MAX, most_spins: Count::MAX }, Progress::default());
        progress.cancel();
        assert_eq!(
            test.simulate(Wager::on_red(Wheel::European), &Seed::new("1"), &progress),
            Err(Cancelled)
        );
    }

    #[test]
    fn simulation_and_play_pay_the_same_pockets_alike() {
        let seed = Seed::new("alike");
        for &wheel in Wheel::ALL {
            let mut table = Table::default();
            table.set_wheel(wheel).unwrap();
            table.place(&[Bet::named(wheel, "red").unwrap()], STAKE, STAKE).unwrap();
            let at_the_table = endless_spins(Wager::on_red(wheel), &seed)
                .take(2_000)
                .map(|pocket| table.settle(pocket).net());
            let run = RouletteRun::simulate(
                Wager::on_red(wheel),
                Count::new(2_000),
                &seed,
                &Progress::default(),
            );
            assert_eq!(run.unwrap().ledger.net(), at_the_table.sum());
        }
    }
}
