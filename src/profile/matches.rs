//! The saved state of Wheel of Fortune, for one class or for the games that belong to none.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::hard_words::HardWords;
use super::history::History;
use super::{SeenPuzzles, Setup};
use crate::games::fortune::{Game, GameResults};
use crate::packs::Source;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedMatches {
    /// Where the results and the hard words of the games before the latest are.
    #[serde(default)]
    pub(super) history: History,
    /// The setup that the setup screen offers next.
    pub(crate) setup: Setup,
    /// The latest game, finished or not.
    pub(crate) latest: Option<Match>,
    pub(crate) seen: SeenPuzzles,
    /// Results that are not in the files of `history`, oldest first. A backup has them all here,
    /// and so had version 3 of the profile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) earlier: Vec<Arc<GameResults>>,
    /// The hard words, if they are not in their own file. A backup has them here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hard_words: Option<HardWords>,
    /// The one earlier game that version 2 of the profile kept. It is read, but never written.
    #[serde(skip_serializing)]
    pub(super) previous: Option<Game>,
}

impl SavedMatches {
    /// Converts what an older version of the profile stored.
    pub(super) fn migrate(&mut self) {
        self.earlier.extend(self.previous.take().map(|game| Arc::new(game.results(None))));
    }

    /// The latest game, if it is not over. The menu offers to continue it.
    pub(crate) fn unfinished(&self) -> Option<&Game> {
        self.latest.as_ref().map(|latest| &latest.game).filter(|game| !game.is_over())
    }

    /// The latest match, if it has had a move and is not over. Starting a new match would discard
    /// it.
    pub(crate) fn in_progress(&self) -> Option<&Match> {
        self.latest.as_ref().filter(|latest| latest.game.is_in_progress())
    }

    /// The set-up that is offered next, and that of the latest game.
    pub(crate) fn setups_mut(&mut self) -> impl Iterator<Item = &mut Setup> {
        self.latest.iter_mut().map(|latest| &mut latest.setup).chain([&mut self.setup])
    }

    /// Makes everything that refers to the list `old` refer to `new`.
    pub(crate) fn replace_list(&mut self, old: &Source, new: &Source) {
        let replace = |list: &mut Source| {
            if list == old {
                list.clone_from(new);
            }
        };
        self.setups_mut().flat_map(|setup| &mut setup.lists).for_each(replace);
        self.hard_words.iter_mut().flat_map(HardWords::lists_mut).for_each(replace);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.history.is_valid()
            && self.setup.is_valid()
            && self.latest.iter().all(|latest| latest.setup.is_valid())
    }
}

/// A game, with the setup that is needed to start another like it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// A hash of the lists that the puzzles came from, to detect that they have changed since. A
    /// review has none.
    pub(crate) lists_mark: Option<u64>,
    /// How long the game has been played. It is counted only if there is a time limit.
    #[serde(default)]
    pub(crate) played: Duration,
    /// The day of the latest move.
    pub(crate) date: Option<NaiveDate>,
}

impl Match {
    pub(crate) fn results(&self) -> GameResults {
        self.game.results(self.date)
    }
}
