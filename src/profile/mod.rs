//! Everything that is saved from one run to the next, and the file that it is saved in.
//!
//! These types define the file's format (see `docs/saved-data.md`), so renaming a field needs a new
//! [`VERSION`] and a migration.

mod classes;
mod daily;
mod hard_words;
mod history;
mod matches;
mod seen;
mod settings;
mod setup;
mod statistics;
mod store;
#[cfg(test)]
mod tests;
mod trophies;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub(crate) use classes::{Class, ClassError, ClassFiles};
pub(crate) use daily::{Attempt, DailyHistory, DailyResult};
pub(crate) use history::PastGames;
pub(crate) use matches::{Match, SavedMatches};
pub(crate) use seen::SeenPuzzles;
pub(crate) use settings::{Ascii, ColorMode, Graphics, Settings, Sound, Speed};
pub(crate) use setup::{Hints, Setup, TomlChoice};
pub(crate) use statistics::{CasinoTotals, FortuneStatistics, Statistics};
pub(crate) use store::{OpenError, OpenedProfile, SaveState, Store};
pub(crate) use trophies::{Trophies, Trophy};

use crate::games::fortune::Format;
use crate::games::hold::Hold;
use crate::games::roulette::Table;
use crate::games::slots::{Machine, Reels};
use crate::games::{Money, Purse};
use crate::storage::{self, DataFolder};
use store::{parse_file, read_file};

/// The version of the format that this build writes. The keys that earlier versions lack have
/// defaults. Up to version 3, the profile held its results itself, and a set-up named files by their
/// paths. The arcade moves both out when it opens such a profile.
const VERSION: u64 = 4;

/// All of one player's saved data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) purse: Purse,
    pub(crate) settings: Settings,
    pub(crate) statistics: Statistics,
    pub(crate) slots: Slots,
    pub(crate) roulette: Table,
    /// What the last spin of roulette won or lost, if it had a bet and the table has not been
    /// changed since. The player may have left before the ball stopped.
    pub(crate) last_roulette_gain: Option<Money>,
    /// The games of Wheel of Fortune that belong to no class.
    pub(crate) fortune: SavedMatches,
    /// The class whose game was played last, or `None` if that game belongs to no class.
    pub(crate) latest_class: Option<String>,
    #[serde(default)]
    pub(crate) daily: DailyHistory,
    #[serde(default)]
    pub(crate) trophies: Trophies,
}

/// The slot machine as the player left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slots {
    pub(crate) machine: Machine,
    pub(crate) stake: Money,
    pub(crate) reels: Reels,
    /// The reels that are held so far, between the Hold machine's two spins. The stake is paid.
    pub(crate) hold: Option<Hold>,
    /// What `reels` paid, if they are the result of a play at `stake`. The player may have left
    /// before they stopped.
    pub(crate) paid: Option<Money>,
}

impl Default for Slots {
    fn default() -> Self {
        let machine = Machine::default();
        Self {
            machine,
            stake: machine.stakes()[0],
            reels: Reels::default(),
            hold: None,
            paid: None,
        }
    }
}

impl Profile {
    pub(crate) const FILE: &str = "profile.json";

    /// Reads the profile, without locking or changing anything. If there is no file, it returns a
    /// new player's profile.
    pub(crate) fn read(folder: &DataFolder) -> Result<Self, OpenError> {
        let profile: Option<Self> = read_file(folder, Self::FILE, VERSION)?;
        profile.unwrap_or_default().checked(&folder.path(Self::FILE))
    }

    /// Reads and checks the content of a profile's file. `path` is only for error messages.
    pub(crate) fn parse(json: &[u8], path: &Path) -> Result<Self, OpenError> {
        parse_file::<Self>(json, VERSION, path)?.checked(path)
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        storage::to_versioned_json(self, VERSION)
    }

    fn checked(mut self, path: &Path) -> Result<Self, OpenError> {
        self.fortune.migrate();
        let Some(part) = self.invalid_part() else { return Ok(self) };
        Err(OpenError::Damaged { path: path.to_owned(), cause: format!("{part} is not possible") })
    }

    /// A new player's profile, with the given settings.
    pub(crate) fn with_settings(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// The part of the purse that is not on the roulette table.
    pub(crate) fn available_funds(&self) -> Money {
        self.purse.balance() - self.roulette.total()
    }

    /// Whether to offer the free top-up. It is not offered in the middle of a Hold play, which
    /// may still pay.
    pub(crate) fn is_top_up_due(&self) -> bool {
        self.purse.needs_top_up() && self.slots.hold.is_none()
    }

    /// Names the part of the profile that has values which play could not have produced, if there
    /// is one. The game and the roulette table also check their own rules when they are
    /// deserialized.
    fn invalid_part(&self) -> Option<&'static str> {
        if self.purse.balance().min(self.purse.top_ups()) < Money::ZERO {
            Some("the purse")
        } else if !self.statistics.is_valid() {
            Some("the record of play")
        } else if !self.slots.machine.stakes().contains(&self.slots.stake) {
            Some("the slot machine's stake")
        } else if self.slots.hold.is_some() && self.slots.machine != Machine::Hold {
            Some("the slot machine's hold")
        } else if self.daily.attempt.iter().any(|attempt| attempt.game.format() != Format::Daily) {
            Some("the daily puzzle")
        } else if self.available_funds() < Money::ZERO {
            Some("the roulette table")
        } else if !self.fortune.is_valid() {
            Some("the Wheel of Fortune game")
        } else {
            None
        }
    }
}
