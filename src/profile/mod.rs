//! Everything that is saved from one run to the next, and the file that it is saved in.
//!
//! These types define the file's format (see `docs/saved-data.md`), so renaming a field needs a new
//! [`VERSION`] and a migration.

mod classes;
mod daily;
mod fortune;
mod seen;
mod settings;
mod setup;
mod statistics;
mod store;
#[cfg(test)]
mod tests;
mod trophies;

use serde::{Deserialize, Serialize};

pub(crate) use classes::{Class, ClassError, ClassFiles};
pub(crate) use daily::{Attempt, DailyHistory, DailyResult};
pub(crate) use fortune::{Fortune, Match};
pub(crate) use seen::SeenPuzzles;
pub(crate) use settings::{Ascii, ColorMode, Graphics, Settings, Sound, Speed};
pub(crate) use setup::{Hints, Setup};
pub(crate) use statistics::{CasinoTotals, FortuneStatistics, Statistics};
pub(crate) use store::{OpenError, OpenedProfile, SaveState, Store};
pub(crate) use trophies::{Trophies, Trophy};

use crate::games::hold::Hold;
use crate::games::roulette::Table;
use crate::games::slots::{Machine, Reels};
use crate::games::{Money, Purse};

/// The version of the format that this build writes. It also reads versions 1 and 2. The keys that
/// they lack have defaults, and [`Fortune::migrate`] converts the one key that has been replaced.
const VERSION: u64 = 3;

/// All of one player's saved data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) purse: Purse,
    pub(crate) settings: Settings,
    pub(crate) statistics: Statistics,
    pub(crate) slots: Slots,
    pub(crate) roulette: Table,
    /// The games of Wheel of Fortune that belong to no class.
    pub(crate) fortune: Fortune,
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
}

impl Default for Slots {
    fn default() -> Self {
        let machine = Machine::default();
        Self { machine, stake: machine.stakes()[0], reels: Reels::default(), hold: None }
    }
}

impl Profile {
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
        } else if self.daily.attempt.iter().any(|attempt| attempt.game.lives().is_none()) {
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
