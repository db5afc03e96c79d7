//! The same $1 bet, made over and over.

use std::ops::Range;

use super::blocks::{BLOCK, Merge, in_blocks};
use super::estimate::deviation;
use super::sampler::Sampler;
use super::{Cancelled, Count, Estimate, Fraction, Progress, real};
use crate::games::{Chance, Money, Seed};

/// What each play costs, and the unit of the betting systems.
pub(super) const STAKE: Money = Money::dollars(1);

/// The most points that a curve is given, which is more than a terminal can show.
pub(super) const CURVE_POINTS: u32 = 250;

/// The money that went in and came out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ledger {
    pub(crate) plays: Count,
    /// What came back, stakes included.
    pub(crate) paid: Money,
    /// What comes back for each dollar in the long run.
    pub(crate) exact_return: Fraction,
    /// What came back for each dollar here.
    pub(crate) observed_return: Estimate,
    /// The standard deviation of one play, in dollars.
    pub(crate) spread: f64,
    /// The story so far: from the first play to the last, evenly on a log scale.
    pub(crate) checkpoints: Vec<Checkpoint>,
}

/// What had come back after some plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    pub(crate) plays: u64,
    pub(crate) paid: Money,
}

impl Checkpoint {
    /// What had come back for each dollar.
    pub(crate) fn running_return(self) -> f64 {
        self.paid.as_dollars() / real(self.plays)
    }
}

impl Ledger {
    /// Plays a game whose equally likely cases pay `payouts`, and counts each case as well.
    pub(super) fn simulate(
        payouts: &[Money],
        plays: Count,
        seed: &Seed,
        progress: &Progress,
    ) -> Result<(Self, Vec<u64>), Cancelled> {
        let marks = marks(plays);
        let Tally { counts, paid, checkpoints } =
            in_blocks(plays, BLOCK, seed, progress, |block, chance| {
                Tally::of_block(payouts, block, &marks, chance)
            })?;
        Ok((Self { checkpoints, ..Self::new(payouts, plays, paid) }, counts))
    }

    /// What plays of such a game came to, without their story.
    pub(super) fn new(payouts: &[Money], plays: Count, paid: Money) -> Self {
        // The exact deviation, because that of a short run misses the prizes it never saw.
        let spread = deviation(payouts.iter().map(|payout| payout.as_dollars()));
        let observed = Checkpoint { plays: plays.get(), paid }.running_return();
        let estimate = Estimate::mean(observed, spread, plays);
        Self {
            plays,
            paid,
            exact_return: Fraction::mean(
                payouts.iter().map(|payout| payout.cents()),
                STAKE.cents(),
            ),
            observed_return: Estimate { low: estimate.low.max(0.0), ..estimate },
            spread,
            checkpoints: Vec::new(),
        }
    }

    /// Where the return lies after so many plays, in 95 runs of 100.
    pub(crate) fn funnel(&self, plays: u64) -> [f64; 2] {
        let Estimate { low, high, .. } =
            Estimate::mean(self.exact_return.to_f64(), self.spread, Count::new(plays));
        [low.max(0.0), high]
    }

    /// The share of all plays that `count` of them are.
    pub(crate) fn share(&self, count: u64) -> Estimate {
        Estimate::share(count, self.plays)
    }

    /// What went in.
    pub(crate) fn wagered(&self) -> Money {
        Money::dollars(self.plays.get().cast_signed())
    }

    /// What was gained or lost.
    pub(crate) fn net(&self) -> Money {
        self.paid - self.wagered()
    }

    /// What this many plays gain or lose on average.
    pub(crate) fn expected_net(&self) -> Money {
        -self.exact_return.complement().of(self.wagered())
    }
}

/// After how many plays there is a checkpoint.
fn marks(plays: Count) -> Vec<u64> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is from 1 to a count"
    )]
    let mark = |step: u32| {
        libm::pow(real(plays.get()), f64::from(step) / f64::from(CURVE_POINTS - 1)).round() as u64
    };
    let mut marks: Vec<u64> = (0..CURVE_POINTS - 1).map(mark).chain([plays.get()]).collect();
    marks.dedup();
    marks
}

/// What some blocks drew. Amounts are counted from the start of the first of them.
#[derive(Default)]
struct Tally {
    counts: Vec<u64>,
    paid: Money,
    checkpoints: Vec<Checkpoint>,
}

impl Tally {
    fn of_block(payouts: &[Money], block: Range<u64>, marks: &[u64], chance: Chance) -> Self {
        let mut sampler = Sampler::new(payouts.len(), chance);
        let mut counts = vec![0; payouts.len()];
        let (mut plays, mut paid, mut checkpoints) = (block.start, Money::ZERO, Vec::new());
        while plays < block.end {
            let mark = marks.get(marks.partition_point(|&mark| mark <= plays)).copied();
            let pause = mark.unwrap_or(block.end).min(block.end);
            sampler.tally(pause - plays, &mut counts);
            plays = pause;
            paid = payouts.iter().zip(&counts).map(|(&payout, &count)| payout * count).sum();
            if mark == Some(plays) {
                checkpoints.push(Checkpoint { plays, paid });
            }
        }
        Self { counts: counts.into_iter().map(u64::from).collect(), paid, checkpoints }
    }
}

impl Merge for Tally {
    fn merge(mut self, later: Self) -> Self {
        self.counts.resize(self.counts.len().max(later.counts.len()), 0);
        self.counts.iter_mut().zip(later.counts).for_each(|(count, more)| *count += more);
        let carried = |point: Checkpoint| Checkpoint { paid: self.paid + point.paid, ..point };
        self.checkpoints.extend(later.checkpoints.into_iter().map(carried));
        self.paid += later.paid;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ledger(plays: u64, seed: u32) -> (Ledger, Vec<u64>) {
        let (payouts, seed) = ([0, 1, 5].map(Money::dollars), Seed::new(seed.to_string()));
        Ledger::simulate(&payouts, Count::new(plays), &seed, &Progress::default()).unwrap()
    }

    #[test]
    fn every_play_is_counted_and_the_curve_stays_short() {
        for plays in [1, 249, 250, 251, BLOCK - 1, BLOCK, BLOCK + 1] {
            let (ledger, counts) = ledger(plays, 1);
            assert_eq!(counts.iter().sum::<u64>(), plays);
            assert_eq!(ledger.paid, Money::dollars((counts[1] + 5 * counts[2]).cast_signed()));
            assert!(ledger.checkpoints.len() <= CURVE_POINTS as usize);
            assert_eq!(ledger.checkpoints[0].plays, 1);
            assert!(ledger.checkpoints.is_sorted_by(|a, b| a.plays < b.plays));
            assert_eq!(ledger.checkpoints.last(), Some(&Checkpoint { plays, paid: ledger.paid }));
        }
    }

    #[test]
    fn a_checkpoint_is_what_a_shorter_run_ends_on() {
        let (long, _) = ledger(3 * BLOCK, 1);
        for point in long.checkpoints.iter().step_by(60) {
            assert_eq!(ledger(point.plays, 1).0.paid, point.paid);
        }
    }

    #[test]
    fn the_interval_holds_the_exact_return_nineteen_times_in_twenty() {
        let holds = |&seed: &u32| {
            let Estimate { low, high, .. } = ledger(400, seed).0.observed_return;
            (low..=high).contains(&2.0)
        };
        let held = (0..1_000).filter(holds).count();
        assert!((930..=970).contains(&held), "{held} of 1,000");
    }
}
