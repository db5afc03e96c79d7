//! Sharing work among threads without letting them change the result.
//!
//! Work is cut into blocks of a fixed size. Each block draws from the stream that has its number,
//! and results are merged in block order, in whole numbers.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;

use super::{Cancelled, Progress};
use crate::games::{Chance, Seed};

/// How many plays or spins make a block: enough to hide the cost of starting one, and few enough
/// for a cancellation to feel instant. Every seeded result depends on it.
pub(super) const BLOCK: u64 = 1 << 18;

/// How many times to do something: at least once, and never so often that a total overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Count(u64);

impl Count {
    /// A trillion.
    pub(crate) const MAX: Self = Self(1_000_000_000_000);

    /// The count that is nearest to `count`.
    pub(crate) const fn new(count: u64) -> Self {
        match count {
            0 => Self(1),
            _ if count > Self::MAX.0 => Self::MAX,
            _ => Self(count),
        }
    }

    pub(crate) const fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The result of some blocks in a row. The default is that of none.
pub(super) trait Merge: Default + Send {
    /// The result of these blocks and of those that come straight after them.
    fn merge(self, later: Self) -> Self;
}

/// Does `work` on each block of `size` items out of `count`, and merges the results.
pub(super) fn in_blocks<T: Merge>(
    count: Count,
    size: u64,
    seed: &Seed,
    progress: &Progress,
    work: impl Fn(Range<u64>, Chance) -> T + Sync,
) -> Result<T, Cancelled> {
    let chance = Chance::new(seed);
    progress.begin(count.get());
    (0..count.get().div_ceil(size))
        .into_par_iter()
        .map(|block| {
            let items = block * size..count.get().min((block + 1) * size);
            progress.advance(items.end - items.start)?;
            Ok(work(items, chance.stream(block)))
        })
        .try_reduce(T::default, |earlier, later| Ok(earlier.merge(later)))
}

#[cfg(test)]
mod tests {
    use rayon::ThreadPoolBuilder;

    use super::*;
    use crate::games::roulette::Wheel;
    use crate::games::slots::Machine;
    use crate::odds::{Plan, RouletteRun, SlotsRun, System, Trial, Wager};

    impl Merge for Vec<u64> {
        fn merge(self, later: Self) -> Self {
            [self, later].concat()
        }
    }

    #[test]
    fn every_item_is_done_once_and_in_order() {
        let progress = Progress::default();
        let items =
            in_blocks(Count::new(100), 7, &Seed::new("1"), &progress, |items, _| items.collect());
        assert_eq!(items, Ok((0..100).collect::<Vec<_>>()));
        assert_eq!(progress.out_of(1_000), 1_000);
    }

    #[test]
    fn cancelling_ends_even_the_longest_work() {
        let progress = Progress::default();
        let result = in_blocks(Count::MAX, 1, &Seed::new("1"), &progress, |_, _| {
            progress.cancel();
            Vec::new()
        });
        assert_eq!(result, Err(Cancelled));
    }

    #[test]
    fn the_number_of_threads_changes_no_result() {
        let (seed, count) = (Seed::new("threads"), Count::new(5 * BLOCK + 17));
        let plan = Plan { runs: Count::new(8_000), ..Plan::new(System::Labouchere) };
        let [one, two, five] = [1, 2, 5].map(|threads| {
            ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let progress = &Progress::default();
                (
                    SlotsRun::simulate(Machine::House.into(), count, &seed, progress).unwrap(),
                    RouletteRun::simulate(Wager::on_red(Wheel::American), count, &seed, progress)
                        .unwrap(),
                    Trial::simulate(plan, &seed, progress).unwrap(),
                )
            })
        });
        assert_eq!(one, two);
        assert_eq!(one, five);
    }
}
