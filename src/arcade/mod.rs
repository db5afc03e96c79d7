//! The one way to make a move: apply it, record it in the profile, and save the profile.
//!
//! Both front ends play through [`Arcade`], and show a result only after it has been saved.
//! `Arcade` owns the profile and has no rules of its own. It hands out a handle for each game:
//! [`Dealer`] and [`Fortune`] for Wheel of Fortune, [`Casino`] and [`Recursion`].

mod backup;
mod calendar;
mod casino;
mod classes;
mod classroom;
mod fortune;
pub(crate) mod languages;
mod lists;
mod migration;
mod records;
mod recursion;
mod results_file;
mod startup;
#[cfg(test)]
mod tests;
mod toml_file;
mod watcher;
pub(crate) mod wheels;

pub(crate) use backup::{Backup, Replacement, SavedBackup, THEMES_FOLDER};
pub(crate) use calendar::Calendar;
pub(crate) use casino::{Advice, Casino};
pub(crate) use classroom::Classroom;
pub(crate) use fortune::{
    Awaited, Dealer, Fortune, FortuneSession, HostCommand, HostRefusal, NewMatch, OpenedDaily,
    SessionKind, StartError, Timer, TurnChoice, categories, custom_wheel,
};
pub(crate) use records::Snapshot;
pub(crate) use recursion::{Recursion, Round, RoundStep};
pub(crate) use results_file::ResultsTable;
pub(crate) use startup::{StartScreen, Startup};
pub(crate) use toml_file::FileError;
pub(crate) use watcher::GameWatcher;

use chrono::NaiveDate;
use strum::{IntoStaticStr, VariantArray};

use crate::games::fortune::GameResults;
use crate::games::{Chance, Seed};
use crate::packs::link::Address;
use crate::packs::{Language, Library};
use crate::profile::{
    DailyResult, Profile, SaveState, SavedMatches, Settings, Setup, Store, Trophy,
};
use crate::storage::DataFolder;
use fortune::Sessions;
use records::Records;

/// The games, in the order of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameKind {
    Fortune,
    Recursion,
    Slots,
    Roulette,
}

/// A random stream for each game, so that what a seed deals in one does not depend on the others.
#[derive(Debug)]
struct Streams {
    fortune: Chance,
    recursion: Chance,
    slots: Chance,
    roulette: Chance,
    lab: Chance,
}

/// What the browser or the operating system says about where the arcade runs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Surroundings {
    /// The address that this page is served from, if other people can reach it.
    pub(crate) address: Option<Address>,
    /// The languages that the user reads.
    pub(crate) languages: Vec<Language>,
}

/// Owns the player's profile and lists, and lends them to one game at a time.
#[derive(Debug)]
pub(crate) struct Arcade {
    records: Records,
    library: Library,
    classroom: Classroom,
    surroundings: Surroundings,
    streams: Streams,
    sessions: Sessions,
}

/// The handles.
impl Arcade {
    /// Starts games of Wheel of Fortune.
    pub(crate) fn dealer(&mut self) -> Dealer<'_> {
        Dealer {
            records: &mut self.records,
            sessions: &mut self.sessions,
            library: &self.library,
            chance: &mut self.streams.fortune,
        }
    }

    /// Makes moves in the match or the daily puzzle. Returns `None` if there is no such game.
    pub(crate) fn fortune(&mut self, kind: SessionKind) -> Option<Fortune<'_>> {
        Some(Fortune { kind, session: self.sessions.0.get_mut(&kind)?, records: &mut self.records })
    }

    /// The latest match or daily puzzle, finished or not.
    pub(crate) fn session(&self, kind: SessionKind) -> Option<&FortuneSession> {
        self.sessions.0.get(&kind)
    }

    pub(crate) fn casino(&mut self) -> Casino<'_> {
        let Streams { slots, roulette, .. } = &mut self.streams;
        Casino { records: &mut self.records, slots_chance: slots, roulette_chance: roulette }
    }

    pub(crate) fn recursion(&mut self) -> Recursion<'_> {
        Recursion { records: &mut self.records, chance: &mut self.streams.recursion }
    }
}

impl Arcade {
    pub(crate) fn new(profile: Profile, store: Store, seed: &Seed) -> Self {
        let (chance, library) = (Chance::new(seed), Library::new(store.folder()));
        let [fortune, recursion, slots, roulette, lab] =
            [0, crate::games::recursion::STREAM, 2, 3, 4].map(|n| chance.stream(n));
        let mut arcade = Self {
            sessions: Sessions::with_daily(&profile, &library),
            records: Records::new(profile, store),
            library,
            classroom: Classroom::default(),
            surroundings: Surroundings::default(),
            streams: Streams { fortune, recursion, slots, roulette, lab },
        };
        if arcade.records.store.is_old_version() {
            arcade.migrate_all();
        }
        migration::migrate(&mut arcade.records.now.profile.fortune, arcade.records.store.folder());
        arcade.open_latest_class();
        if arcade.folder().has_staged_files() {
            arcade.records.save();
        }
        arcade
    }

    /// Brings the profile and every class up to date, while the files that they name are still there.
    fn migrate_all(&mut self) {
        migration::migrate(&mut self.records.now.profile.fortune, self.records.store.folder());
        self.readable_classes();
    }

    fn folder(&self) -> &DataFolder {
        self.records.store.folder()
    }

    pub(crate) fn with_calendar(mut self, calendar: Calendar) -> Self {
        self.records.calendar = calendar;
        self
    }

    pub(crate) fn with_surroundings(self, surroundings: Surroundings) -> Self {
        Self { surroundings, ..self }
    }

    pub(crate) fn surroundings(&self) -> &Surroundings {
        &self.surroundings
    }

    /// The address that links lead to, if one is known.
    pub(crate) fn address(&self) -> Option<Address> {
        self.surroundings.address.clone().or_else(|| self.profile().settings.known_address())
    }

    pub(crate) fn today(&self) -> NaiveDate {
        self.records.calendar.today()
    }

    /// Everything that moves can change. A front end clones it to go on showing an earlier state.
    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.records.now
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.records.now.profile
    }

    /// The set-up and the games of the open class, or those that belong to no class.
    pub(crate) fn saved_matches(&self) -> &SavedMatches {
        self.records.now.matches()
    }

    /// The results of the latest match, and the name of what it was played from.
    pub(crate) fn practice_result(&self) -> Option<(GameResults, String)> {
        let latest = self.saved_matches().latest.as_ref()?;
        let lists = latest.lists_mark.map(|_| self.library.names(&latest.setup.lists));
        Some((latest.results(), lists.unwrap_or("Hard words".to_owned())))
    }

    pub(crate) fn daily_result(&self, kind: SessionKind, date: NaiveDate) -> Option<&DailyResult> {
        self.records.now.daily(kind).result_on(date)
    }

    /// Whether a daily puzzle of this kind is played as a guest, who has no streak.
    pub(crate) fn is_daily_guest(&self, kind: SessionKind) -> bool {
        kind == SessionKind::PastDaily || *self.save_state() == SaveState::Guest
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    pub(crate) fn save_state(&self) -> &SaveState {
        self.records.store.save_state()
    }

    /// Whether there is a file to save to, even if the latest save failed.
    pub(crate) fn tries_to_save(&self) -> bool {
        self.records.store.is_saving_enabled()
    }

    /// Whether there are changes that should have been saved, and could not be.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_unsaved_changes(&self) -> bool {
        self.tries_to_save() && *self.save_state() != SaveState::Saved
    }

    /// The trophies that have been earned since this was last called. None is announced in the
    /// classroom.
    pub(crate) fn take_new_trophies(&mut self) -> Vec<Trophy> {
        let trophies = std::mem::take(&mut self.records.new_trophies);
        if self.is_classroom() { Vec::new() } else { trophies }
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.records.profile_mut().settings);
        self.records.save();
    }

    /// Saves `setup` as what the set-up screen offers next time. A review is for one game only.
    pub(crate) fn remember_setup(&mut self, setup: Setup) {
        self.change_setup(|remembered| *remembered = Setup { is_review: false, ..setup });
    }

    /// Changes a part of the set-up that is offered next time, and saves it.
    pub(crate) fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        change(&mut self.records.matches_mut().setup);
        self.records.save();
    }

    /// Forgets the purse, the statistics and the games of no class. The settings and classes stay.
    pub(crate) fn start_afresh(&mut self) {
        // A file that cannot be removed only takes up room, because nothing will refer to it.
        let _ = self.profile().fortune.remove_history(self.folder());
        let profile = Profile::with_settings(self.profile().settings.clone());
        self.records.now =
            Snapshot { class: self.records.now.class.take(), ..Snapshot::new(profile) };
        self.sessions = Sessions::default();
        self.sessions.resume_match(self.records.now.matches(), &self.library);
        self.records.save();
    }

    /// Records that an experiment has been run in the odds lab.
    pub(crate) fn note_experiment(&mut self) {
        if !self.profile().trophies.has(Trophy::Scientist) {
            self.records.award_if(true, Trophy::Scientist);
            self.records.save();
        }
    }

    /// Draws a seed for an experiment. It is short enough to be typed on the command line later.
    pub(crate) fn lab_seed(&mut self) -> Seed {
        Seed::new(self.streams.lab.below(1_000_000).to_string())
    }
}
