//! Runs a simulation on the chosen number of threads, and shows a progress bar.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use clap::Args;
use rayon::ThreadPoolBuilder;

use super::Error;
use crate::odds::{Simulation, Status};
use crate::text::counted;
use crate::user_input::count::up_to;

const MAX_THREADS: u16 = 256;
const BAR_WIDTH: u16 = 40;
/// The most columns that the bar and its text take.
const LINE_WIDTH: usize = 78;
/// The least time between two drawings of the bar. A simulation that is shorter gets no bar.
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);
/// The threads wait for each other after each step, so shorter steps would be less efficient.
const STEP_DURATION: Duration = Duration::from_millis(250);

#[derive(Debug, Args)]
#[command(next_help_heading = "Speed")]
pub(super) struct ThreadOptions {
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = up_to(MAX_THREADS))]
    #[arg(allow_hyphen_values = true)]
    threads: Option<u16>,
}

impl ThreadOptions {
    /// Runs a simulation to its end, with a progress bar if standard error is a terminal.
    pub(super) fn run<T: Send + 'static>(&self, simulation: Simulation<T>) -> Result<T, Error> {
        // For rayon, 0 threads means one for each core.
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let pool = pool.map_err(|cause| {
            Error::failure(format!("cannot start the threads ({cause}); try --threads 1"))
        })?;
        Ok(pool.install(|| finish_with_progress_bar(simulation)))
    }
}

fn finish_with_progress_bar<T: Send + 'static>(mut simulation: Simulation<T>) -> T {
    let (started, mut last_drawn) = (Instant::now(), None);
    let result = loop {
        match simulation.step(STEP_DURATION) {
            Status::Running(rest) => simulation = rest,
            Status::Finished(result) => break result,
        }
        if last_drawn.unwrap_or(started).elapsed() >= REDRAW_INTERVAL {
            overwrite_line(&progress_bar(&simulation, started.elapsed()));
            last_drawn = Some(Instant::now());
        }
    };
    if last_drawn.is_some() {
        overwrite_line("");
    }
    result
}

/// Replaces the current line of standard error, if that is a terminal.
fn overwrite_line(line: &str) {
    if io::stderr().is_terminal() {
        // A failure to draw the bar must not stop the simulation.
        let _ = write!(io::stderr(), "\r{line:LINE_WIDTH$}\r");
    }
}

fn progress_bar<T: Send + 'static>(simulation: &Simulation<T>, elapsed: Duration) -> String {
    let filled = "#".repeat(simulation.progress(BAR_WIDTH).into());
    let percent = simulation.progress(100);
    let left = simulation.time_left(elapsed).map(|left| format!(", {} left", rough_duration(left)));
    format!("Simulating [{filled:-<0$}] {percent:>3}%", BAR_WIDTH.into())
        + &left.unwrap_or_default()
}

/// Formats a duration in the largest unit that it has at least two of, rounded up.
fn rough_duration(time: Duration) -> String {
    const UNITS: [(u64, &str); 4] =
        [(31_557_600, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    let seconds = time.as_secs().max(1);
    let unit = UNITS.into_iter().find(|(length, _)| seconds >= length * 2);
    let (length, name) = unit.unwrap_or((1, "second"));
    counted(seconds.div_ceil(length), name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_rounded_up_to_at_least_a_second() {
        let said = [0, 119, 7_200, 100_000_000].map(Duration::from_secs).map(rough_duration);
        assert_eq!(said, ["1 second", "119 seconds", "2 hours", "4 years"]);
    }
}
