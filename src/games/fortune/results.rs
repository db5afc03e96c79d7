//! The results of a game, which are kept after the game itself has been replaced.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Effort, Format, Game, Player, PuzzleResult, Seat, Segment};
use crate::games::Money;
use crate::games::puzzle::{Alphabet, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredResults", try_from = "StoredResults")]
pub(crate) struct GameResults {
    /// The day of the latest move. Profiles before version 3 did not record it.
    pub(crate) date: Option<NaiveDate>,
    pub(crate) format: Format,
    pub(crate) is_over: bool,
    /// The players, best first.
    pub(crate) standings: Vec<Standing>,
    /// The puzzles that ended, in the order they were played.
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

    /// The name of the player who solved `puzzle`, if anyone did.
    pub(crate) fn solver_name(&self, puzzle: &PuzzleResult) -> Option<&str> {
        let solver = self.standings.iter().find(|standing| Some(standing.seat) == puzzle.solver);
        solver.map(|standing| standing.name.as_str())
    }

    /// The players in first place. There are several if they are tied.
    pub(crate) fn winners(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| standing.rank == 1)
    }
}

/// The saved form of [`GameResults`]. It is compact, because a browser has room for only five
/// million characters, and twenty classes may keep 20,000 puzzles between them.
#[derive(Serialize, Deserialize)]
struct StoredResults {
    date: Option<NaiveDate>,
    format: Format,
    is_over: bool,
    standings: Vec<Standing>,
    alphabets: Vec<Alphabet>,
    puzzles: Vec<(StoredPuzzle, StoredEnding)>,
}

/// The phrase, the category, the hint, the index of the alphabet, and the article's length.
type StoredPuzzle = (String, Option<String>, Option<String>, usize, usize);
/// The other fields of a [`PuzzleResult`] in their order, with those of [`Effort`] spread out.
type StoredEnding = (Segment, Option<Seat>, usize, u32, u32, bool, bool, Option<usize>);

impl From<GameResults> for StoredResults {
    fn from(GameResults { date, format, is_over, standings, puzzles }: GameResults) -> Self {
        let mut alphabets = Vec::new();
        let store = |result: PuzzleResult| {
            let PuzzleResult { segment, solver, hidden, skipped, percent_early, .. } = result;
            let Effort { misses, wrong_guesses, hint_shown } = result.effort;
            let Puzzle { phrase, category, hint, alphabet, article_tiles } =
                Arc::unwrap_or_clone(result.puzzle);
            let index =
                alphabets.iter().position(|known| *known == alphabet).unwrap_or_else(|| {
                    alphabets.push(alphabet);
                    alphabets.len() - 1
                });
            (
                (phrase, category, hint, index, article_tiles),
                (
                    segment,
                    solver,
                    hidden,
                    misses,
                    wrong_guesses,
                    hint_shown,
                    skipped,
                    percent_early,
                ),
            )
        };
        let puzzles = puzzles.into_iter().map(store).collect();
        Self { date, format, is_over, standings, alphabets, puzzles }
    }
}

impl TryFrom<StoredResults> for GameResults {
    type Error = &'static str;

    fn try_from(stored: StoredResults) -> Result<Self, Self::Error> {
        let StoredResults { date, format, is_over, standings, alphabets, puzzles } = stored;
        let restore = |(puzzle, ending): (StoredPuzzle, StoredEnding)| {
            let (phrase, category, hint, index, article_tiles) = puzzle;
            let (
                segment,
                solver,
                hidden,
                misses,
                wrong_guesses,
                hint_shown,
                skipped,
                percent_early,
            ) = ending;
            let alphabet = alphabets.get(index)?.clone();
            let puzzle = Arc::new(Puzzle { phrase, category, hint, alphabet, article_tiles });
            let effort = Effort { misses, wrong_guesses, hint_shown };
            Some(PuzzleResult { puzzle, segment, solver, hidden, effort, skipped, percent_early })
        };
        let places = 1..=Game::MAX_PLAYERS;
        let has_valid_ranks = places.contains(&standings.len())
            && standings.iter().all(|standing| places.contains(&standing.rank));
        let puzzles = puzzles.into_iter().map(restore).collect::<Option<_>>();
        let puzzles =
            puzzles.filter(|_| has_valid_ranks).ok_or("a game's results are not possible")?;
        Ok(Self { date, format, is_over, standings, puzzles })
    }
}
