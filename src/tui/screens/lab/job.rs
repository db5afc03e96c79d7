//! Running an experiment or saving its series, away from the thread that draws.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::experiment::{Experiment, Subject};
use crate::games::Seed;
use crate::odds::{
    Cancelled, Count, Ledger, Progress, RouletteRun, SlotsRun, Trial, ZerosRun, ZerosTest, series,
};

/// How many more runs are drawn beside the first, and how far they go.
const COMPANIONS: u64 = 5;
const COMPANION_PLAYS: u64 = 100_000_000;

#[derive(Clone, Debug)]
pub(super) enum Findings {
    Slots(SlotsRun),
    Roulette(RouletteRun),
    /// Never empty.
    Systems(Vec<Trial>),
    Zeros(ZerosRun),
}

/// An experiment that has been run.
#[derive(Clone, Debug)]
pub(super) struct Report {
    pub(super) experiment: Experiment,
    pub(super) seed: Seed,
    pub(super) findings: Findings,
    /// Other runs of the same game, to show how runs differ.
    pub(super) companions: Vec<Ledger>,
}

impl Findings {
    pub(super) fn ledger(&self) -> Option<&Ledger> {
        match self {
            Self::Slots(SlotsRun { ledger, .. })
            | Self::Roulette(RouletteRun { ledger, .. })
            | Self::Zeros(ZerosRun { spins: RouletteRun { ledger, .. }, .. }) => Some(ledger),
            Self::Systems(_) => None,
        }
    }
}

pub(super) enum Outcome {
    Found(Box<Report>),
    Saved(io::Result<String>),
}

/// Cancels a job when nobody is left to wait for it.
#[derive(Debug, Default)]
struct Watch(Arc<Progress>);

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Dropping it cancels it.
#[derive(Debug)]
pub(super) struct Job {
    watch: Watch,
    thread: JoinHandle<Option<Outcome>>,
}

impl Job {
    pub(super) fn run(experiment: Experiment, seed: Seed) -> io::Result<Self> {
        Self::start(|progress| {
            run(experiment, seed, progress).ok().map(|found| Outcome::Found(found.into()))
        })
    }

    pub(super) fn save(report: Report) -> io::Result<Self> {
        Self::start(move |progress| Some(Outcome::Saved(save(&report, progress))))
    }

    fn start(work: impl FnOnce(&Progress) -> Option<Outcome> + Send + 'static) -> io::Result<Self> {
        let watch = Watch::default();
        let progress = Arc::clone(&watch.0);
        Ok(Self { watch, thread: thread::Builder::new().spawn(move || work(&progress))? })
    }

    /// The part that is done, on a scale from 0 to `full`.
    pub(super) fn progress(&self, full: u16) -> u16 {
        self.watch.0.out_of(full)
    }

    /// What came of it, or the job back if it is still running.
    pub(super) fn collect(self) -> Result<Option<Outcome>, Self> {
        if self.thread.is_finished() { Ok(self.thread.join().ok().flatten()) } else { Err(self) }
    }
}

fn run(experiment: Experiment, seed: Seed, progress: &Progress) -> Result<Report, Cancelled> {
    let (design, wager) = (experiment.design, experiment.plan.wager);
    let draw = |plays: u64, seed: &Seed| {
        let plays = Count::new(plays);
        match experiment.subject {
            Subject::Slots => {
                SlotsRun::simulate(design, plays.min(SlotsRun::most_plays(design)), seed, progress)
                    .map(Findings::Slots)
            }
            Subject::Roulette => {
                RouletteRun::simulate(wager, plays, seed, progress).map(Findings::Roulette)
            }
            Subject::System => {
                Trial::of_each(&experiment.plans(), seed, progress).map(Findings::Systems)
            }
            Subject::Zeros => {
                ZerosTest::default().simulate(wager, seed, progress).map(Findings::Zeros)
            }
        }
    };
    let (others, their_plays) = match experiment.subject {
        Subject::Slots | Subject::Roulette => (COMPANIONS, experiment.plays.min(COMPANION_PLAYS)),
        Subject::System | Subject::Zeros => (0, 0),
    };
    if others > 0 {
        progress.begin(experiment.plays + others * their_plays);
    }
    let (findings, mut companions) = (draw(experiment.plays, &seed)?, Vec::new());
    for number in 0..others {
        companions.extend(
            draw(their_plays, &Seed::new(format!("{seed}/{}", number + 2)))?.ledger().cloned(),
        );
    }
    Ok(Report { experiment, seed, findings, companions })
}

/// Writes the series to a new file in the current folder, and gives its path.
fn save(report: &Report, progress: &Progress) -> io::Result<String> {
    let create = |number: u32| {
        let path = std::path::absolute(format!("spincade-series-{number}.csv"))?;
        File::create_new(&path).map(|file| (path, file))
    };
    let is_taken = |tried: &io::Result<_>| {
        tried.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
    };
    let (path, file) = (1..u32::MAX)
        .map(create)
        .find(|tried| !is_taken(tried))
        .ok_or(ErrorKind::AlreadyExists)??;
    let mut out = BufWriter::new(file);
    match report.findings.ledger() {
        Some(ledger) => series::of_ledger(ledger, &mut out),
        None => series::of_plan(report.experiment.plan, &report.seed, progress, &mut out),
    }
    .and_then(|()| out.flush())
    .map(|()| path.display().to_string())
    // Part of a series would pass for the whole.
    .inspect_err(|_| _ = std::fs::remove_file(&path))
}
