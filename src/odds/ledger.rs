//! Simulates a $1 bet that is repeated many times, and totals its money. Slots and roulette both
//! use it.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::{BLOCK_SIZE, BlockTotals, in_blocks};
use super::estimate::deviation;
use super::sampler::Sampler;
use super::{Count, Estimate, Fraction, Simulation, to_f64};
use crate::games::{Chance, Money, Seed};

/// The cost of each simulated play. It is also the betting systems' unit.
pub(super) const STAKE: Money = Money::dollars(1);

/// The most points that are recorded for one line of a chart. A terminal cannot show more.
pub(super) const MAX_CHART_POINTS: u32 = 250;

/// The money that a simulation of $1 plays wagered and was paid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ledger {
    pub(crate) plays: Count,
    /// The total payout, including the stakes that were returned.
    pub(crate) paid: Money,
    /// The expected payout for each dollar.
    pub(crate) exact_return: Fraction,
    /// The payout for each dollar in this simulation.
    pub(crate) observed_return: Estimate,
    /// The exact standard deviation of one play's payout, in dollars.
    pub(crate) standard_deviation: f64,
    /// The running totals from the first play to the last, evenly spaced on a log scale.
    pub(crate) checkpoints: Vec<Checkpoint>,
}

/// The total payout after some number of plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    pub(crate) plays: u64,
    pub(crate) paid: Money,
}

impl Checkpoint {
    /// The payout for each dollar, up to this checkpoint.
    pub(crate) fn running_return(self) -> f64 {
        self.paid.as_dollars() / to_f64(self.plays)
    }
}

impl Ledger {
    /// Simulates a game whose equally likely cases pay `payouts`. The result also has the number of
    /// times that each case occurred.
    pub(super) fn simulate(
        payouts: Arc<[Money]>,
        plays: Count,
        seed: &Seed,
    ) -> Simulation<(Self, Vec<u64>)> {
        let (block_payouts, checkpoint_plays) = (Arc::clone(&payouts), checkpoint_plays(plays));
        let tally = in_blocks(plays, BLOCK_SIZE, seed, move |block, chance| {
            Tally::of_block(&block_payouts, block, &checkpoint_plays, chance)
        });
        tally.map(move |Tally { counts, paid, checkpoints }| {
            (Self { checkpoints, ..Self::new(&payouts, plays, paid) }, counts)
        })
    }

    /// Creates a ledger without checkpoints, for a game whose equally likely cases pay `payouts`.
    pub(super) fn new(payouts: &[Money], plays: Count, paid: Money) -> Self {
        // The observed deviation would be too low if a short simulation missed the rare prizes.
        let standard_deviation = deviation(payouts.iter().map(|payout| payout.as_dollars()));
        let observed = Checkpoint { plays: plays.get(), paid }.running_return();
        let estimate = Estimate::mean(observed, standard_deviation, plays);
        Self {
            plays,
            paid,
            exact_return: Fraction::mean(
                payouts.iter().map(|payout| payout.cents()),
                STAKE.cents(),
            ),
            observed_return: Estimate { low: estimate.low.max(0.0), ..estimate },
            standard_deviation,
            checkpoints: Vec::new(),
        }
    }

    /// The range that the return is in after `plays` plays, in 95% of simulations. The charts and
    /// the manual call it the funnel.
    pub(crate) fn expected_range(&self, plays: u64) -> [f64; 2] {
        let Estimate { low, high, .. } =
            Estimate::mean(self.exact_return.to_f64(), self.standard_deviation, Count::new(plays));
        [low.max(0.0), high]
    }

    /// The proportion that `count` is of all the plays.
    pub(crate) fn share(&self, count: u64) -> Estimate {
        Estimate::share(count, self.plays)
    }

    pub(crate) fn wagered(&self) -> Money {
        Money::dollars(self.plays.get().cast_signed())
    }

    /// The gain, which is negative for a loss.
    pub(crate) fn net(&self) -> Money {
        self.paid - self.wagered()
    }

    /// The average gain over this many plays.
    pub(crate) fn expected_net(&self) -> Money {
        -self.exact_return.complement().of(self.wagered())
    }
}

/// The numbers of plays after which a checkpoint is recorded, evenly spaced on a log scale.
fn checkpoint_plays(plays: Count) -> Vec<u64> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the power is between 1 and `plays`"
    )]
    let point = |index: u32| {
        // `--series` prints these numbers, and they must be the same on every platform. The last
        // bit of `f64::powf` is not, and it can change how a large power is rounded.
        libm::pow(to_f64(plays.get()), f64::from(index) / f64::from(MAX_CHART_POINTS - 1)).round()
            as u64
    };
    let mut points: Vec<u64> = (0..MAX_CHART_POINTS - 1).map(point).chain([plays.get()]).collect();
    points.dedup();
    points
}

/// The totals of some consecutive blocks. Money is counted from the start of the first of them.
#[derive(Default)]
struct Tally {
    /// How often each case occurred.
    counts: Vec<u64>,
    paid: Money,
    checkpoints: Vec<Checkpoint>,
}

impl Tally {
    /// Simulates the plays of one block, and records the checkpoints that fall inside it.
    fn of_block(
        payouts: &[Money],
        block: Range<u64>,
        checkpoint_plays: &[u64],
        chance: Chance,
    ) -> Self {
        let mut sampler = Sampler::new(payouts.len(), chance);
        let mut counts = vec![0; payouts.len()];
        let (mut plays, mut paid, mut checkpoints) = (block.start, Money::ZERO, Vec::new());
        while plays < block.end {
            let passed = checkpoint_plays.partition_point(|&checkpoint| checkpoint <= plays);
            let next_checkpoint = checkpoint_plays.get(passed).copied();
            let draws = next_checkpoint.unwrap_or(block.end).min(block.end) - plays;
            if draws < payouts.len() as u64 {
                // Adding up a few draws is quicker than adding up all the Hold machine's cases.
                for case in (0..draws).map(|_| sampler.draw()) {
                    counts[case] += 1;
                    paid += payouts[case];
                }
            } else {
                sampler.tally(draws, &mut counts);
                paid = payouts.iter().zip(&counts).map(|(&payout, &count)| payout * count).sum();
            }
            plays += draws;
            if next_checkpoint == Some(plays) {
                checkpoints.push(Checkpoint { plays, paid });
            }
        }
        Self { counts: counts.into_iter().map(u64::from).collect(), paid, checkpoints }
    }
}

impl BlockTotals for Tally {
    fn merge(mut self, later: Self) -> Self {
        self.counts.resize(self.counts.len().max(later.counts.len()), 0);
        self.counts.iter_mut().zip(later.counts).for_each(|(count, more)| *count += more);
        let from_start = |point: Checkpoint| Checkpoint { paid: self.paid + point.paid, ..point };
        self.checkpoints.extend(later.checkpoints.into_iter().map(from_start));
        self.paid += later.paid;
        self
    }

    fn estimated_nanos(&self) -> u64 {
        // The counts of a game with many cases do not fit in the processor's fastest cache.
        let nanos_per_play = if self.counts.len() > 10_000 { 5 } else { 1 };
        self.counts.iter().sum::<u64>() * nanos_per_play
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ledger(plays: u64, seed: u32) -> (Ledger, Vec<u64>) {
        let (payouts, seed) = ([0, 1, 5].map(Money::dollars), Seed::new(seed.to_string()));
        Ledger::simulate(payouts.into(), Count::new(plays), &seed).finish()
    }

    #[test]
    fn every_play_is_counted_and_the_checkpoints_are_limited() {
        for plays in [1, 249, 250, 251, BLOCK_SIZE - 1, BLOCK_SIZE, BLOCK_SIZE + 1] {
            let (ledger, counts) = ledger(plays, 1);
            assert_eq!(counts.iter().sum::<u64>(), plays);
            assert_eq!(ledger.paid, Money::dollars((counts[1] + 5 * counts[2]).cast_signed()));
            assert!(ledger.checkpoints.len() <= MAX_CHART_POINTS as usize);
            assert_eq!(ledger.checkpoints[0].plays, 1);
            assert!(ledger.checkpoints.is_sorted_by(|a, b| a.plays < b.plays));
            assert_eq!(ledger.checkpoints.last(), Some(&Checkpoint { plays, paid: ledger.paid }));
        }
    }

    #[test]
    fn a_checkpoint_equals_the_end_of_a_shorter_simulation() {
        let (long, _) = ledger(3 * BLOCK_SIZE, 1);
        for point in long.checkpoints.iter().step_by(60) {
            assert_eq!(ledger(point.plays, 1).0.paid, point.paid);
        }
    }

    #[test]
    fn the_interval_contains_the_exact_return_nineteen_times_in_twenty() {
        let holds = |&seed: &u32| {
            let Estimate { low, high, .. } = ledger(400, seed).0.observed_return;
            (low..=high).contains(&2.0)
        };
        let held = (0..1_000).filter(holds).count();
        assert!((930..=970).contains(&held), "{held} of 1,000");
    }
}
