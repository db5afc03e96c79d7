//! The lab's long work: running an experiment, and saving its series.

use std::io;
use std::path::{Path, PathBuf};

use super::experiment::{Experiment, ExperimentKind};
use crate::games::Seed;
use crate::narration::odds::{roulette_subject, slots_subject};
use crate::odds::series::Subject;
use crate::odds::{
    Count, Ledger, RouletteResult, Run, Simulation, SlotsResult, SystemResult, ZerosResult,
    ZerosTest,
};
use crate::storage;

/// How many more simulations of slots or roulette the chart shows behind the main one.
const OTHER_SIMULATIONS: u64 = 5;
/// The most plays that each of those other simulations makes.
const MAX_OTHER_PLAYS: u64 = 100_000_000;

/// Work that the lab does in short steps, so that it can still draw and read keys.
pub(super) type Job = Simulation<JobOutput>;

pub(super) enum JobOutput {
    Experiment(Box<ExperimentResult>),
    /// The runs of a betting system, which were simulated again in order to be saved.
    RunsToSave(Vec<Run>),
}

/// A finished experiment.
#[derive(Debug)]
pub(super) struct ExperimentResult {
    pub(super) experiment: Experiment,
    pub(super) seed: Seed,
    /// The result for `seed`.
    pub(super) main: SimulationResult,
    /// The result for `seed` of the roulette bet that the main one is compared with.
    pub(super) rival: Option<RouletteResult>,
    /// Results of the same game with other seeds, which show how much luck changes them.
    pub(super) other_ledgers: Vec<Ledger>,
}

impl ExperimentResult {
    /// The money of its $1 plays, and then that of the rival bet, each with what was played.
    /// Betting systems have none.
    pub(super) fn ledgers(&self) -> Vec<(Subject, &Ledger)> {
        let subject = match &self.main {
            SimulationResult::Slots(simulated) => slots_subject(simulated.machine),
            _ => roulette_subject(self.experiment.plan.wager),
        };
        let rival = self.rival.iter().map(|rival| (roulette_subject(rival.wager), &rival.ledger));
        self.main.ledger().map(|ledger| (subject, ledger)).into_iter().chain(rival).collect()
    }
}

/// The result of simulating one [`ExperimentKind`] with one seed.
#[derive(Debug)]
pub(super) enum SimulationResult {
    Slots(SlotsResult),
    Roulette(RouletteResult),
    /// The chosen system, and then any that it is compared with. It is never empty.
    Systems(Vec<SystemResult>),
    Zeros(ZerosResult),
}

impl SimulationResult {
    /// The money of its $1 plays, or `None` for betting systems.
    pub(super) fn ledger(&self) -> Option<&Ledger> {
        match self {
            Self::Slots(SlotsResult { ledger, .. })
            | Self::Roulette(RouletteResult { ledger, .. })
            | Self::Zeros(ZerosResult { spins: RouletteResult { ledger, .. }, .. }) => Some(ledger),
            Self::Systems(_) => None,
        }
    }
}

pub(super) fn run_experiment(experiment: Experiment, seed: Seed) -> Job {
    let mut simulations = vec![simulate(&experiment, experiment.plays, &seed)];
    if let Some(wager) = experiment.rival_wager() {
        let rival = RouletteResult::simulate(wager, Count::new(experiment.plays), &seed);
        simulations.push(rival.map(SimulationResult::Roulette));
    } else if matches!(experiment.kind, ExperimentKind::Slots | ExperimentKind::Roulette) {
        let plays = experiment.plays.min(MAX_OTHER_PLAYS);
        let seeds = (0..OTHER_SIMULATIONS).map(|index| Seed::new(format!("{seed}/{}", index + 2)));
        simulations.extend(seeds.map(|seed| simulate(&experiment, plays, &seed)));
    }
    Simulation::sequence(simulations).map(|mut results| {
        let main = results.remove(0);
        let rival = match results.pop_if(|_| experiment.rival_wager().is_some()) {
            Some(SimulationResult::Roulette(rival)) => Some(rival),
            _ => None,
        };
        let other_ledgers = results.iter().filter_map(SimulationResult::ledger).cloned().collect();
        JobOutput::Experiment(Box::new(ExperimentResult {
            experiment,
            seed,
            main,
            rival,
            other_ledgers,
        }))
    })
}

/// Simulates an experiment with one seed. Only slots and roulette use `plays`.
fn simulate(experiment: &Experiment, plays: u64, seed: &Seed) -> Simulation<SimulationResult> {
    let (machine, wager, plays) = (experiment.machine, experiment.plan.wager, Count::new(plays));
    match experiment.kind {
        ExperimentKind::Slots => {
            let plays = plays.min(SlotsResult::max_plays(machine));
            SlotsResult::simulate(machine, plays, seed).map(SimulationResult::Slots)
        }
        ExperimentKind::Roulette => {
            RouletteResult::simulate(wager, plays, seed).map(SimulationResult::Roulette)
        }
        ExperimentKind::System => {
            SystemResult::simulate_each(&experiment.plans(), seed).map(SimulationResult::Systems)
        }
        ExperimentKind::Zeros => {
            ZerosTest::default().simulate(wager, seed).map(SimulationResult::Zeros)
        }
    }
}

/// Saves what `write_csv` writes as the first free `spincade-series-N.csv` in the current folder,
/// and returns its path.
///
/// The file is built in memory, and is saved whole or not at all. It is never large: a ledger has
/// at most 250 rows, and a betting system in the lab has 10,000.
pub(super) fn save_series(
    write_csv: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut csv = Vec::new();
    write_csv(&mut csv)?;
    let path = storage::first_unused_path(|number| {
        storage::absolute(Path::new(&format!("spincade-series-{number}.csv")))
    })?;
    storage::export(&path, &csv)?;
    Ok(path)
}
