//! The threads that run a simulation, and the bar that shows its progress.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use clap::Args;
use rayon::ThreadPoolBuilder;

use super::Error;
use crate::odds::{Cancelled, Progress};
use crate::text::counted;
use crate::typed::count::up_to;

const MOST_THREADS: u16 = 256;
const BAR_WIDTH: u16 = 40;
/// Columns enough for the bar and its words.
const LINE: usize = 78;
/// Also how long a run must be to get a bar at all.
const REDRAW: Duration = Duration::from_millis(250);

#[derive(Debug, Args)]
#[command(next_help_heading = "Speed")]
pub(super) struct Workers {
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = up_to(MOST_THREADS))]
    #[arg(allow_hyphen_values = true)]
    threads: Option<u16>,
}

impl Workers {
    /// Runs a simulation, with a bar on standard error if that is a terminal.
    pub(super) fn run<T: Send>(
        &self,
        simulate: impl FnOnce(&Progress) -> Result<T, Cancelled> + Send,
    ) -> Result<T, Error> {
        // To rayon, no threads means one for each core.
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let pool = pool.map_err(|cause| {
            Error::failure(format!("cannot start the threads ({cause}); try --threads 1"))
        })?;
        let (progress, started) = (&Progress::default(), Instant::now());
        let (sender, receiver) = mpsc::channel();
        let result = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(simulate(progress))));
            loop {
                match receiver.recv_timeout(REDRAW) {
                    Ok(result) => break result,
                    Err(RecvTimeoutError::Disconnected) => break Err(Cancelled),
                    Err(RecvTimeoutError::Timeout) => {
                        overwrite(&bar(progress, started.elapsed()));
                    }
                }
            }
        });
        if started.elapsed() >= REDRAW {
            overwrite("");
        }
        result.map_err(Error::failure)
    }
}

fn overwrite(line: &str) {
    if io::stderr().is_terminal() {
        // The run is worth more than its bar.
        let _ = write!(io::stderr(), "\r{line:LINE$}\r");
    }
}

fn bar(progress: &Progress, elapsed: Duration) -> String {
    let (filled, percent) = ("#".repeat(progress.out_of(BAR_WIDTH).into()), progress.out_of(100));
    let left = progress.time_left(elapsed).map(|left| format!(", {} left", roughly(left)));
    format!("Simulating [{filled:-<0$}] {percent:>3}%", BAR_WIDTH.into())
        + &left.unwrap_or_default()
}

/// A time in the largest unit that it has two of, rounded up.
fn roughly(time: Duration) -> String {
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
    fn the_time_left_is_never_none() {
        let said = [0, 119, 7_200, 100_000_000].map(Duration::from_secs).map(roughly);
        assert_eq!(said, ["1 second", "119 seconds", "2 hours", "4 years"]);
    }
}
