//! A long calculation that its caller advances in short steps.
//!
//! Between steps the caller can draw its progress and read input, so it needs no second thread.

use std::time::Duration;

/// A calculation that is not finished, and whose result will be a `T`. Dropping it cancels it.
pub(crate) struct Simulation<T> {
    /// The work that was left before the first step. The unit is usually one play or one run.
    total_work: u64,
    work_left: u64,
    next_step: Box<dyn FnOnce(Duration) -> Status<T> + Send>,
}

/// The state of a [`Simulation`] after a step.
pub(crate) enum Status<T> {
    Running(Simulation<T>),
    Finished(T),
}

impl<T: Send + 'static> Simulation<T> {
    /// Creates a simulation from the function that [`Self::step`] calls. If that function does not
    /// finish the work, it returns another simulation for the rest.
    pub(super) fn new(
        work_left: u64,
        next_step: impl FnOnce(Duration) -> Status<T> + Send + 'static,
    ) -> Self {
        Self { total_work: work_left, work_left, next_step: Box::new(next_step) }
    }

    /// Works for about `duration`, on the threads of the current `rayon` pool.
    ///
    /// The time is estimated from the number of plays, for an optimised native build. No clock is
    /// read. Every step does some work, and the length of the steps never changes the result.
    pub(crate) fn step(self, duration: Duration) -> Status<T> {
        match (self.next_step)(duration) {
            Status::Running(rest) => Status::Running(Self { total_work: self.total_work, ..rest }),
            finished @ Status::Finished(_) => finished,
        }
    }

    /// Does all the remaining steps, and returns the result.
    pub(crate) fn finish(mut self) -> T {
        loop {
            match self.step(Duration::from_secs(1)) {
                Status::Running(rest) => self = rest,
                Status::Finished(result) => return result,
            }
        }
    }

    /// The part of the work that is done, on a scale from 0 to `full`.
    pub(crate) fn progress(&self, full: u16) -> u16 {
        let part = self.work_done().saturating_mul(full.into()) / self.total_work.max(1);
        u16::try_from(part).unwrap_or(full)
    }

    /// Estimates how long the rest will take, if the work so far took `elapsed`.
    pub(crate) fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let milliseconds = (elapsed.as_millis() * u128::from(self.work_left))
            .checked_div(self.work_done().into())?;
        Some(Duration::from_secs(u64::try_from(milliseconds / 1_000).unwrap_or(u64::MAX)))
    }

    fn work_done(&self) -> u64 {
        self.total_work.saturating_sub(self.work_left)
    }

    /// Converts the result when it is ready.
    pub(crate) fn map<U: Send + 'static>(
        self,
        convert: impl FnOnce(T) -> U + Send + 'static,
    ) -> Simulation<U> {
        Simulation::new(self.work_left, |duration| match self.step(duration) {
            Status::Running(rest) => Status::Running(rest.map(convert)),
            Status::Finished(result) => Status::Finished(convert(result)),
        })
    }

    /// Continues with a second simulation, which `start_next` creates from the result of this one.
    /// `next_work` is the expected size of the second, so that the progress covers both.
    pub(super) fn then<U: Send + 'static>(
        self,
        next_work: u64,
        start_next: impl FnOnce(T) -> Simulation<U> + Send + 'static,
    ) -> Simulation<U> {
        Simulation::new(self.work_left + next_work, move |duration| {
            Status::Running(match self.step(duration) {
                Status::Running(rest) => rest.then(next_work, start_next),
                Status::Finished(result) => start_next(result),
            })
        })
    }

    /// Joins simulations into one that runs them in order and collects their results.
    pub(crate) fn sequence(parts: impl IntoIterator<Item = Self>) -> Simulation<Vec<T>> {
        let empty = Simulation::new(0, |_| Status::Finished(Vec::new()));
        parts.into_iter().fold(empty, |earlier, part| {
            earlier.then(part.work_left, |mut results| {
                part.map(|result| {
                    results.push(result);
                    results
                })
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A simulation that does one unit of work in each step.
    fn countdown(work: u64, result: char) -> Simulation<char> {
        Simulation::new(work, move |_| match work {
            1 => Status::Finished(result),
            _ => Status::Running(countdown(work - 1, result)),
        })
    }

    #[test]
    fn a_sequence_has_one_progress_and_keeps_its_results_in_order() {
        let mut simulation = Simulation::sequence([countdown(2, 'a'), countdown(3, 'b')]);
        let mut percentages = Vec::new();
        let results = loop {
            match simulation.step(Duration::ZERO) {
                Status::Running(rest) => simulation = rest,
                Status::Finished(results) => break results,
            }
            percentages.push(simulation.progress(100));
        };
        assert_eq!((percentages, results), (vec![0, 20, 40, 60, 80], vec!['a', 'b']));
    }

    #[test]
    fn progress_is_zero_while_more_work_is_left_than_was_expected() {
        let simulation = countdown(1, 'a').then(1, |_| countdown(100, 'b'));
        let Status::Running(rest) = simulation.step(Duration::ZERO) else { panic!("finished") };
        assert_eq!(rest.progress(100), 0);
    }

    #[test]
    fn the_time_left_is_known_after_one_unit_of_work() {
        let (simulation, second) = (countdown(1_000_000_001, 'a'), Duration::from_secs(1));
        assert_eq!(simulation.time_left(second), None);
        let Status::Running(rest) = simulation.step(Duration::ZERO) else { panic!("finished") };
        assert_eq!(rest.time_left(second), Some(second * 1_000_000_000));
    }
}
