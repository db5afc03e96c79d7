//! What the lab can try, and trying it away from the thread that draws.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::games::roulette::Wheel;
use crate::games::slots::Machine;
use crate::games::{Choice, Money, Seed};
use crate::narration;
use crate::odds::{
    Cancelled, Count, Plan, Progress, RouletteRun, SlotsRun, System, Trial, ZerosRun, ZerosTest,
};
use crate::ring::turned;
use crate::text::{capitalized, group_digits};
use crate::tui::widgets::Entry;

const PLAYS: [u64; 9] = [
    100,
    1_000,
    10_000,
    100_000,
    1_000_000,
    10_000_000,
    100_000_000,
    1_000_000_000,
    10_000_000_000,
];
const BANKROLLS: [i64; 7] = [20, 50, 100, 200, 500, 1_000, 10_000];
const RUN_LENGTHS: [u32; 7] = [20, 50, 100, 200, 1_000, 10_000, 100_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Slots,
    Roulette,
    System,
    Zeros,
}

impl Choice for Subject {
    const ALL: &'static [Self] = &[Self::Slots, Self::Roulette, Self::System, Self::Zeros];

    fn name(self) -> &'static str {
        match self {
            Self::Slots => "Slots",
            Self::Roulette => "Roulette",
            Self::System => "Betting system",
            Self::Zeros => "Three zeros",
        }
    }
}

/// Something that the arrow keys set.
#[derive(Clone, Copy, Debug)]
enum Dial {
    Subject,
    Machine,
    Wheel,
    Plays,
    System,
    Bankroll,
    RunLength,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Experiment {
    pub(super) subject: Subject,
    pub(super) machine: Machine,
    pub(super) plays: u64,
    /// The system's plan, whose wheel the other roulette experiments share.
    pub(super) plan: Plan,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            subject: Subject::Slots,
            machine: Machine::Classic,
            plays: 1_000,
            plan: Plan::new(System::Martingale),
        }
    }
}

impl Experiment {
    pub(super) fn wheel(self) -> Wheel {
        self.plan.wheel
    }

    fn dials(self) -> &'static [Dial] {
        match self.subject {
            Subject::Slots => &[Dial::Subject, Dial::Machine, Dial::Plays],
            Subject::Roulette => &[Dial::Subject, Dial::Wheel, Dial::Plays],
            Subject::System => {
                &[Dial::Subject, Dial::Wheel, Dial::System, Dial::Bankroll, Dial::RunLength]
            }
            Subject::Zeros => &[Dial::Subject, Dial::Wheel],
        }
    }

    pub(super) fn entries(self) -> Vec<Entry> {
        let entry = |dial: &Dial| match dial {
            Dial::Subject => Entry::dial("Game", self.subject.name()),
            Dial::Machine => Entry::dial("Machine", capitalized(self.machine.name())),
            Dial::Wheel => Entry::dial("Wheel", capitalized(self.wheel().name())),
            Dial::Plays => Entry::dial("Plays", group_digits(self.plays)),
            Dial::System => Entry::dial("System", self.plan.system.title()),
            Dial::Bankroll => Entry::dial("Bankroll", self.plan.bankroll.to_string()),
            Dial::RunLength => Entry::dial("Spins", group_digits(self.plan.spins)),
        };
        self.dials().iter().map(entry).collect()
    }

    /// Turns the dial of the entry at `place`.
    pub(super) fn turn(&mut self, place: usize, steps: isize) {
        let dial = self.dials().get(place);
        let plan = &mut self.plan;
        match dial {
            Some(Dial::Subject) => self.subject = self.subject.step(steps),
            Some(Dial::Machine) => self.machine = self.machine.step(steps),
            Some(Dial::Wheel) => plan.wheel = plan.wheel.step(steps),
            Some(Dial::Plays) => self.plays = turned(&PLAYS, self.plays, steps),
            Some(Dial::System) => plan.system = plan.system.step(steps),
            Some(Dial::Bankroll) => {
                plan.bankroll = turned(&BANKROLLS.map(Money::dollars), plan.bankroll, steps);
            }
            Some(Dial::RunLength) => plan.spins = turned(&RUN_LENGTHS, plan.spins, steps),
            None => {}
        }
    }

    pub(super) fn description(self) -> String {
        match self.subject {
            Subject::Slots => narration::odds::QUESTION,
            Subject::Roulette => "Put $1 on red at every spin, and watch the return settle.",
            Subject::System => self.plan.system.description(),
            Subject::Zeros => "Spin until three zeros have come, or 10,000 spins have passed.",
        }
        .to_owned()
    }

    fn run(self, seed: &Seed, progress: &Progress) -> Result<Findings, Cancelled> {
        let (plays, wheel) = (Count::new(self.plays), self.wheel());
        Ok(match self.subject {
            Subject::Slots => {
                Findings::Slots(SlotsRun::simulate(self.machine.into(), plays, seed, progress)?)
            }
            Subject::Roulette => {
                Findings::Roulette(RouletteRun::simulate(wheel, plays, seed, progress)?)
            }
            Subject::System => Findings::System(Trial::simulate(self.plan, seed, progress)?),
            Subject::Zeros => {
                Findings::Zeros(ZerosTest::default().simulate(wheel, seed, progress)?)
            }
        })
    }
}

#[derive(Debug)]
pub(super) enum Findings {
    Slots(SlotsRun),
    Roulette(RouletteRun),
    System(Trial),
    Zeros(ZerosRun),
}

/// Cancels an experiment when nobody is left to wait for it.
#[derive(Debug, Default)]
struct Watch(Arc<Progress>);

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// An experiment that is running. Dropping it cancels it.
#[derive(Debug)]
pub(super) struct Job {
    watch: Watch,
    thread: JoinHandle<Option<(Findings, Seed)>>,
}

impl Job {
    pub(super) fn start(experiment: Experiment, seed: Seed) -> std::io::Result<Self> {
        let watch = Watch::default();
        let progress = Arc::clone(&watch.0);
        let thread = thread::Builder::new()
            .spawn(move || Some((experiment.run(&seed, &progress).ok()?, seed)))?;
        Ok(Self { watch, thread })
    }

    /// The part that is done, on a scale from 0 to `full`.
    pub(super) fn progress(&self, full: u16) -> u16 {
        self.watch.0.out_of(full)
    }

    /// What it found, or the job back if it is still running.
    pub(super) fn collect(self) -> Result<Option<(Findings, Seed)>, Self> {
        if self.thread.is_finished() { Ok(self.thread.join().ok().flatten()) } else { Err(self) }
    }
}
