//! Watching and stopping a simulation from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

/// How far one simulation has come, and whether it should stop.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

/// The simulation was told to stop, and has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the simulation was cancelled")]
pub(crate) struct Cancelled;

impl Progress {
    /// The part that is done, on a scale from 0 to `full`.
    pub(crate) fn out_of(&self, full: u16) -> u16 {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        let part = done.saturating_mul(full.into()).checked_div(total).unwrap_or(0);
        u16::try_from(part).map_or(full, |part| part.min(full))
    }

    /// How long the rest will take, at the pace so far.
    pub(crate) fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        let work_left = u128::from(total.saturating_sub(done));
        let milliseconds = (elapsed.as_millis() * work_left).checked_div(done.into())?;
        Some(Duration::from_secs(u64::try_from(milliseconds / 1_000).unwrap_or(u64::MAX)))
    }

    /// Makes the simulation stop at the end of the blocks it is working on.
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Says how much work there is. Only the first call counts, so that work in several parts can
    /// be announced as a whole, and fills the bar once.
    pub(crate) fn begin(&self, total: u64) {
        let _ = self.total.compare_exchange(0, total, Relaxed, Relaxed);
    }

    /// Counts work that is about to be done, unless it is no longer wanted.
    pub(super) fn advance(&self, work: u64) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) {
            return Err(Cancelled);
        }
        self.done.fetch_add(work, Relaxed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_stays_on_its_scale() {
        let progress = Progress::default();
        assert_eq!(progress.out_of(100), 0);
        progress.begin(8);
        let steps =
            [2, 6, 1_000_000].map(|work| progress.advance(work).map(|()| progress.out_of(100)));
        assert_eq!(steps, [Ok(25), Ok(100), Ok(100)]);
    }

    #[test]
    fn work_in_parts_fills_the_bar_once() {
        let progress = Progress::default();
        progress.begin(8);
        let steps = [4, 4].map(|part| {
            progress.begin(part);
            progress.advance(part).map(|()| progress.out_of(100))
        });
        assert_eq!(steps, [Ok(50), Ok(100)]);
    }

    #[test]
    fn the_time_left_is_known_from_the_smallest_part() {
        let (progress, second) = (Progress::default(), Duration::from_secs(1));
        progress.begin(1_000_000_001);
        assert_eq!(progress.time_left(second), None);
        progress.advance(1).unwrap();
        assert_eq!(progress.time_left(second), Some(second * 1_000_000_000));
    }
}
