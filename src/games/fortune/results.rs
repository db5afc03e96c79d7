//! The results of a game, which are kept after the game itself has been replaced.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Format, Game, Player, PuzzleResult, Seat};
use crate::games::Money;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResults {
    /// The day of the latest move. Profiles before version 3 did not record it.
    pub(crate) date: Option<NaiveDate>,
    pub(crate) format: Format,
    pub(crate) is_over: bool,
    /// The players, best first.
    #[serde(deserialize_with = "valid_standings")]
    pub(crate) standings: Vec<Standing>,
    /// The puzzles that ended, in the order they were played.
    #[serde(flatten, with = "super::compact")]
    pub(crate) puzzles: Vec<PuzzleResult>,
}

/// A player's place in the results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// Counted from 1. Players who are tied share a rank.
    pub(crate) rank: usize,
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) total: Money,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) prizes: Vec<String>,
}

impl Game {
    /// The results so far. `date` is the day of the latest move.
    pub(crate) fn results(&self, date: Option<NaiveDate>) -> GameResults {
        let standing = |(rank, seat, player): (usize, Seat, &Player)| Standing {
            rank,
            seat,
            name: player.name().to_owned(),
            total: player.total(),
            prizes: player.prizes.clone(),
        };
        GameResults {
            date,
            format: self.format,
            is_over: self.is_over(),
            standings: self.standings().into_iter().map(standing).collect(),
            puzzles: self.outcomes.clone(),
        }
    }
}

impl GameResults {
    pub(crate) fn hardest_first(&self) -> Vec<&PuzzleResult> {
        let mut puzzles: Vec<_> = self.puzzles.iter().collect();
        puzzles.sort_by_cached_key(|puzzle| Reverse(puzzle.difficulty()));
        puzzles
    }

    /// The names of those who found `puzzle`, in order. Only a race can have several.
    pub(crate) fn solver_names(&self, puzzle: &PuzzleResult) -> Vec<&str> {
        let seats =
            if puzzle.found_by.is_empty() { puzzle.solver.as_slice() } else { &puzzle.found_by };
        let standing = |&seat: &Seat| self.standings.iter().find(|each| each.seat == seat);
        seats.iter().filter_map(standing).map(|each| each.name.as_str()).collect()
    }

    /// The players in first place. There are several if they are tied.
    pub(crate) fn winners(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| standing.rank == 1)
    }
}

/// Reads the standings, and checks that a podium can be drawn from them.
fn valid_standings<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Standing>, D::Error> {
    let (standings, places) = (Vec::<Standing>::deserialize(from)?, 1..=Game::MAX_PLAYERS);
    let is_valid = places.contains(&standings.len())
        && standings.iter().all(|standing| places.contains(&standing.rank));
    is_valid
        .then_some(standings)
        .ok_or_else(|| de::Error::custom("a game's results are not possible"))
}
