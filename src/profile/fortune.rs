//! The saved state of Wheel of Fortune, for one class or for the games that belong to none.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{SeenPuzzles, Setup};
use crate::games::fortune::{Game, GameResults, PuzzleResult};
use crate::games::puzzle::Puzzle;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fortune {
    /// The setup that the setup screen offers next.
    pub(crate) setup: Setup,
    /// The latest game, finished or not.
    pub(crate) latest: Option<Match>,
    /// The results of the games before it in which a puzzle ended, oldest first.
    #[serde(default)]
    earlier: Vec<Arc<GameResults>>,
    /// The one earlier game that version 2 of the profile kept. It is read, but never written.
    #[serde(skip_serializing)]
    previous: Option<Game>,
    pub(crate) seen: SeenPuzzles,
}

impl Fortune {
    /// How many games have their results kept.
    pub(crate) const MAX_GAMES: usize = 50;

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

    /// Removes the latest match to make way for a new one, and keeps its results.
    pub(crate) fn archive_latest(&mut self) {
        self.earlier = self.past_games();
        self.latest = None;
    }

    /// The results of the last game before the latest in which a puzzle ended.
    pub(crate) fn previous_results(&self) -> Option<&Arc<GameResults>> {
        self.earlier.last()
    }

    /// The results of every game in which a puzzle has ended, including the latest, oldest first.
    pub(crate) fn past_games(&self) -> Vec<Arc<GameResults>> {
        let latest = self.latest.iter().map(Match::results).filter(|game| !game.puzzles.is_empty());
        let mut games: Vec<_> = self.earlier.iter().cloned().chain(latest.map(Arc::new)).collect();
        games.split_off(games.len().saturating_sub(Self::MAX_GAMES))
    }

    /// The puzzles that were hard the last time they were played, hardest first. A puzzle that was
    /// only skipped was not played.
    pub(crate) fn puzzles_to_review(&self) -> Vec<Puzzle> {
        let (games, mut met) = (self.past_games(), HashSet::new());
        let mut hard: Vec<&PuzzleResult> = (games.iter().flat_map(|game| &game.puzzles).rev())
            .filter(|result| result.is_hard() || !result.skipped)
            .filter(|result| met.insert(SeenPuzzles::phrase_hash(&result.puzzle.phrase)))
            .filter(|result| result.is_hard() && result.puzzle.is_playable())
            .collect();
        hard.reverse();
        hard.sort_by_cached_key(|result| Reverse(result.difficulty()));
        hard.into_iter().map(|result| (*result.puzzle).clone()).collect()
    }

    pub(super) fn is_valid(&self) -> bool {
        self.setup.is_valid() && self.latest.iter().all(|latest| latest.setup.is_valid())
    }
}

/// A game, with the setup that is needed to start another like it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// A hash of the lists that the puzzles came from, to detect that they have changed since.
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
