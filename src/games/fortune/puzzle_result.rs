//! The result of each puzzle that has been played.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Seat, Segment};
use crate::games::puzzle::{Board, Puzzle};

/// A puzzle counts as hard if at least this many called letters were not in it.
const MANY_MISSES: u32 = 3;

/// The mistakes that the players made on one puzzle, and whether they used its hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// How many called letters were not in the puzzle.
    pub(crate) misses: u32,
    pub(crate) wrong_guesses: u32,
    pub(crate) hint_shown: bool,
}

/// The result of a puzzle that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleResult {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) segment: Segment,
    pub(crate) solver: Option<Seat>,
    /// How many tiles were still hidden when it ended or, in a race, at the first mark.
    pub(crate) hidden: usize,
    pub(crate) effort: Effort,
    /// Whether the host skipped or abandoned it.
    pub(crate) skipped: bool,
    /// In a race, the percentage of the teams that found the answer early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) percent_early: Option<usize>,
    /// In a race, the teams that were marked, in order. Earlier releases kept only `solver`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) found_by: Vec<Seat>,
}

impl PuzzleResult {
    /// How many letters the puzzle has, which is how many tiles were hidden at the start.
    pub(crate) fn letter_count(&self) -> usize {
        Board::new((*self.puzzle).clone()).hidden().count()
    }

    /// Whether the players found the puzzle hard: they failed to solve it, guessed wrongly, or
    /// called many letters that were not in it. In a race, fewer than half the teams were early. In a
    /// practice, each letter that was asked for counts as a miss, and one is enough.
    pub(crate) fn is_hard(&self) -> bool {
        let Effort { misses, wrong_guesses, .. } = self.effort;
        (self.solver.is_none() && !self.skipped)
            || wrong_guesses > 0
            || misses >= if matches!(self.segment, Segment::Word(_)) { 1 } else { MANY_MISSES }
            || self.percent_early.is_some_and(|percent| percent < 50)
    }

    /// A sort key that is greater for a harder puzzle.
    pub(crate) fn difficulty(&self) -> impl Ord + use<> {
        let Effort { misses, wrong_guesses, hint_shown } = self.effort;
        let mistakes = u64::from(misses) + 2 * u64::from(wrong_guesses);
        let percent_hidden = self.hidden.saturating_mul(100) / self.letter_count().max(1);
        let is_unsolved = self.solver.is_none() && !self.skipped;
        let (early, hidden) = (Reverse(self.percent_early), Reverse(percent_hidden));
        (self.is_hard(), is_unsolved, !self.skipped, mistakes, early, hint_shown, hidden)
    }
}
