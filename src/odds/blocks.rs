//! Divides a simulation among threads and steps, in a way that cannot change its result.
//!
//! The work is cut into blocks of a fixed size. Block `n` draws from random stream `n` of the seed.
//! The totals of the blocks are integers, and are merged in block order. So a longer simulation
//! starts with the plays of a shorter one.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;

use super::{Simulation, Status};
use crate::games::{Chance, Seed};

/// The number of plays or spins in a block. It is large enough to hide the cost of starting a
/// block, and small enough for a short step. Changing it changes every seeded result.
pub(super) const BLOCK_SIZE: u64 = 1 << 18;

/// A number of plays, spins, zeros or runs, from 1 to [`Count::MAX`]. No total overflows within
/// that range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Count(u64);

impl Count {
    /// One trillion.
    pub(crate) const MAX: Self = Self(1_000_000_000_000);

    /// Clamps `count` to the allowed range.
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

/// The totals of some consecutive blocks. The default value is the totals of no blocks.
pub(super) trait BlockTotals: Default + Send + 'static {
    /// Adds the totals of the blocks that come directly after these.
    fn merge(self, later: Self) -> Self;

    /// Roughly how many nanoseconds these blocks took on one core. It only sizes the steps.
    fn estimated_nanos(&self) -> u64;
}

/// Simulates `count` plays or runs in blocks of `block_size`, and merges the blocks' totals.
/// `run_block` gets the numbers of one block's plays or runs, and that block's random stream.
pub(super) fn in_blocks<T: BlockTotals>(
    count: Count,
    block_size: u64,
    seed: &Seed,
    run_block: impl Fn(Range<u64>, Chance) -> T + Send + Sync + 'static,
) -> Simulation<T> {
    let (count, chance) = (count.get(), Chance::new(seed));
    BlockSimulation { count, block_size, chance, run_block, blocks_done: 0, totals: T::default() }
        .into_simulation()
}

/// The state of [`in_blocks`] between two steps.
struct BlockSimulation<T, F> {
    count: u64,
    block_size: u64,
    chance: Chance,
    run_block: F,
    blocks_done: u64,
    totals: T,
}

impl<T: BlockTotals, F: Fn(Range<u64>, Chance) -> T + Send + Sync + 'static> BlockSimulation<T, F> {
    fn into_simulation(self) -> Simulation<T> {
        let work_left = self.count - self.blocks_done * self.block_size;
        Simulation::new(work_left, |duration| self.step(duration))
    }

    fn step(mut self, duration: Duration) -> Status<T> {
        let blocks_left = self.count.div_ceil(self.block_size) - self.blocks_done;
        let batch = self.batch_size(duration).min(blocks_left);
        let Self { count, block_size, chance, run_block, blocks_done, .. } = &self;
        let totals = (*blocks_done..blocks_done + batch)
            .into_par_iter()
            .map(|block| {
                let start = block * block_size;
                run_block(start..(start + block_size).min(*count), chance.stream(block))
            })
            .reduce(T::default, T::merge);
        self.totals = self.totals.merge(totals);
        self.blocks_done += batch;
        if batch == blocks_left {
            Status::Finished(self.totals)
        } else {
            Status::Running(self.into_simulation())
        }
    }

    /// How many blocks the threads can do in `duration`, judging by the blocks so far. Each thread
    /// gets at least one.
    fn batch_size(&self, duration: Duration) -> u64 {
        let nanos_per_block = self.totals.estimated_nanos().div_ceil(self.blocks_done.max(1));
        let nanos = u64::try_from(duration.as_nanos()).unwrap_or(u64::MAX);
        // The first few blocks may be much quicker than the average, so the batches grow gradually.
        let per_thread = (nanos / nanos_per_block.max(1)).min(self.blocks_done).max(1);
        per_thread * rayon::current_num_threads() as u64
    }
}

#[cfg(test)]
mod tests {
    use rayon::ThreadPoolBuilder;

    use super::*;
    use crate::games::roulette::Wheel;
    use crate::games::slots::Machine;
    use crate::odds::{RouletteResult, SlotsResult, System, SystemPlan, SystemResult, Wager};

    /// The numbers of the items that were done. Each counts as a millisecond of work.
    impl BlockTotals for Vec<u64> {
        fn merge(self, later: Self) -> Self {
            [self, later].concat()
        }

        fn estimated_nanos(&self) -> u64 {
            self.len() as u64 * 1_000_000
        }
    }

    fn numbers(count: u64, block_size: u64) -> Simulation<Vec<u64>> {
        in_blocks(Count::new(count), block_size, &Seed::new("1"), |items, _| items.collect())
    }

    fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
    }

    #[test]
    fn every_item_is_done_once_and_in_order() {
        assert_eq!(numbers(100, 7).finish(), (0..100).collect::<Vec<_>>());
    }

    #[test]
    fn steps_grow_until_they_fill_the_given_time_on_each_thread() {
        let mut simulation = numbers(100, 1);
        let mut done = Vec::new();
        while let Status::Running(rest) =
            on_threads(2, || simulation.step(Duration::from_millis(10)))
        {
            done.push(rest.progress(100));
            simulation = rest;
        }
        assert_eq!(done, [2, 6, 18, 38, 58, 78, 98]);
    }

    fn finish_in_steps<T: Send + 'static>(simulation: Simulation<T>, duration: Duration) -> T {
        match simulation.step(duration) {
            Status::Running(rest) => finish_in_steps(rest, duration),
            Status::Finished(result) => result,
        }
    }

    #[test]
    fn neither_the_threads_nor_the_steps_change_a_result() {
        let (seed, count) = (&Seed::new("threads"), Count::new(5 * BLOCK_SIZE + 17));
        let plan = SystemPlan { runs: Count::new(8_000), ..SystemPlan::new(System::Labouchere) };
        let results = |threads, step| {
            let slots = SlotsResult::simulate(Machine::House.into(), count, seed);
            let roulette = RouletteResult::simulate(Wager::on_red(Wheel::American), count, seed);
            let system = SystemResult::simulate(plan, seed);
            on_threads(threads, || {
                (
                    finish_in_steps(slots, step),
                    finish_in_steps(roulette, step),
                    finish_in_steps(system, step),
                )
            })
        };
        let expected = results(1, Duration::ZERO);
        assert_eq!(results(2, Duration::MAX), expected);
        assert_eq!(results(5, Duration::ZERO), expected);
    }
}
