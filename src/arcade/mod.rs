//! The one way to make a move: apply it, record it, save it.
//!
//! Both front ends play through [`Arcade`], and show a result only after it has returned.

mod casino;
mod daily;
mod deal;
mod flow;
mod fortune;
mod history;
mod opening;
mod recursion;
#[cfg(test)]
mod tests;
mod trophies;
mod watch;
pub(crate) mod wheels;

use std::cell::OnceCell;

pub(crate) use casino::{Advice, Sitting};
pub(crate) use daily::Calendar;
pub(crate) use deal::{StartError, categories};
pub(crate) use flow::{Awaited, Flow, Timer, TurnChoice, buzz, buzzers, is_late_buzz};
pub(crate) use opening::{Door, Opening};
pub(crate) use recursion::{Round, RoundStep};
pub(crate) use watch::Watch;

use crate::games::fortune::rival::Vocabulary;
use crate::games::{Chance, Choice, Seed};
use crate::packs::Library;
use crate::profile::{Profile, SaveState, Settings, Store, Trophy};

/// The games, in the order of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Fortune,
    Recursion,
    Slots,
    Roulette,
}

impl Choice for GameKind {
    const ALL: &'static [Self] = &[Self::Fortune, Self::Recursion, Self::Slots, Self::Roulette];

    fn name(self) -> &'static str {
        match self {
            Self::Fortune => "fortune",
            Self::Recursion => "recursion",
            Self::Slots => "slots",
            Self::Roulette => "roulette",
        }
    }
}

/// A stream for each game, so that what a seed deals in one does not depend on the others.
#[derive(Debug)]
struct Streams {
    fortune: Chance,
    recursion: Chance,
    slots: Chance,
    roulette: Chance,
    lab: Chance,
}

#[derive(Debug)]
pub(crate) struct Arcade {
    profile: Profile,
    store: Store,
    library: Library,
    streams: Streams,
    flow: Flow,
    history: history::History,
    /// The words that computer players know. It is built when one first needs it.
    vocabulary: OnceCell<Vocabulary>,
    calendar: Calendar,
    is_at_daily: bool,
    sitting: Sitting,
    new_trophies: Vec<Trophy>,
}

impl Arcade {
    pub(crate) fn new(profile: Profile, store: Store, library: Library, seed: &Seed) -> Self {
        let chance = Chance::new(seed);
        let [fortune, recursion, slots, roulette, lab] = [0, 1, 2, 3, 4].map(|n| chance.stream(n));
        let streams = Streams { fortune, recursion, slots, roulette, lab };
        let (flow, history, vocabulary, calendar, is_at_daily, sitting, new_trophies) =
            Default::default();
        Self {
            profile,
            store,
            library,
            streams,
            flow,
            history,
            vocabulary,
            calendar,
            is_at_daily,
            sitting,
            new_trophies,
        }
    }

    pub(crate) fn with_calendar(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    pub(crate) fn save_state(&self) -> &SaveState {
        self.store.save_state()
    }

    /// Whether there is a file to save to, even if the latest save failed.
    pub(crate) fn tries_to_save(&self) -> bool {
        self.store.has_home()
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.profile.settings);
        self.save();
    }

    /// Forgets the purse, the statistics and every game, and keeps the settings.
    pub(crate) fn start_afresh(&mut self) {
        self.profile = Profile::fresh(self.profile.settings.clone());
        (self.history, self.sitting, self.is_at_daily) = Default::default();
        self.save();
    }

    /// Notes that an experiment has been run.
    pub(crate) fn note_experiment(&mut self) {
        if !self.profile.trophies.has(Trophy::Scientist) {
            self.credit_if(true, Trophy::Scientist);
            self.save();
        }
    }

    /// A seed for an experiment, short enough to be typed on the command line afterwards.
    pub(crate) fn lab_seed(&mut self) -> Seed {
        Seed::new(self.streams.lab.below(1_000_000).to_string())
    }

    fn save(&mut self) {
        self.store.save(&self.profile);
    }
}
