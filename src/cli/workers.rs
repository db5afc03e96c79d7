//! The threads that run a simulation, and the bar that shows its progress.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;

use super::Error;
use super::count::up_to;
use crate::odds::{Cancelled, Progress};

const MOST_THREADS: u16 = 256;
const BAR_STEPS: u16 = 10_000;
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
        let (progress, bar) = (&Progress::default(), bar());
        let (sender, receiver) = mpsc::channel();
        let result = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(simulate(progress))));
            loop {
                match receiver.recv_timeout(REDRAW) {
                    Ok(result) => break result,
                    Err(RecvTimeoutError::Disconnected) => break Err(Cancelled),
                    Err(RecvTimeoutError::Timeout) => {
                        bar.set_position(progress.out_of(BAR_STEPS).into());
                    }
                }
            }
        });
        // Left alone, a bar that was never drawn stays invisible, and one that was is erased.
        drop(bar);
        result.map_err(Error::failure)
    }
}

fn bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Simulating [{bar:40}] {percent:>3}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#-");
    ProgressBar::new(BAR_STEPS.into()).with_style(style)
}
