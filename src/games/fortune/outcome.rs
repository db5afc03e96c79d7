//! How each puzzle went, and where everyone stands.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Game, Player, Seat, Segment};
use crate::games::puzzle::{Board, Shared};

/// With so many letters called in vain, a puzzle counts as hard.
const MANY_MISSES: u32 = 3;

/// What the puzzle on the board has cost so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub(crate) misses: u32,
    pub(crate) wrong_guesses: u32,
    pub(crate) hint_shown: bool,
}

/// A puzzle that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) puzzle: Shared,
    pub(crate) segment: Segment,
    pub(crate) solver: Option<Seat>,
    /// How many tiles were still hidden at its end.
    pub(crate) hidden: usize,
    pub(crate) effort: Effort,
    /// Whether the host put it aside.
    pub(crate) skipped: bool,
}

impl Outcome {
    /// How many tiles were hidden at its start.
    pub(crate) fn letters(&self) -> usize {
        Board::new((*self.puzzle).clone()).hidden().count()
    }

    pub(crate) fn is_hard(&self) -> bool {
        let Effort { misses, wrong_guesses, .. } = self.effort;
        (self.solver.is_none() && !self.skipped) || wrong_guesses > 0 || misses >= MANY_MISSES
    }

    /// The greater, the harder.
    fn difficulty(&self) -> impl Ord + use<> {
        let Effort { misses, wrong_guesses, hint_shown } = self.effort;
        let mistakes = u64::from(misses) + 2 * u64::from(wrong_guesses);
        let percent_hidden = self.hidden.saturating_mul(100) / self.letters().max(1);
        let is_unsolved = self.solver.is_none() && !self.skipped;
        (self.is_hard(), is_unsolved, !self.skipped, mistakes, hint_shown, Reverse(percent_hidden))
    }
}

impl Game {
    /// The puzzles that have ended, in the order they were played.
    pub(crate) fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub(crate) fn hardest_first(&self) -> Vec<&Outcome> {
        let mut outcomes: Vec<_> = self.outcomes.iter().collect();
        outcomes.sort_by_cached_key(|outcome| Reverse(outcome.difficulty()));
        outcomes
    }

    /// Everyone with their rank, which equals share, from the first. A Classic game's solver is
    /// first even if poorer.
    pub(crate) fn standings(&self) -> Vec<(usize, Seat, &Player)> {
        let sole_winner = self.outcomes.last().and_then(|last| last.solver);
        let sole_winner = sole_winner.filter(|_| !self.is_show());
        let sole_winner = sole_winner.or((self.segment == Segment::Bonus).then_some(self.turn));
        let merit = |seat: usize| {
            (self.is_over() && sole_winner == Some(Seat(seat)), self.players[seat].total())
        };
        let seats = 0..self.players.len();
        let rank = |seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count();
        let mut standings: Vec<_> =
            seats.clone().map(|seat| (rank(seat), Seat(seat), &self.players[seat])).collect();
        standings.sort_by_key(|&(rank, ..)| rank);
        standings
    }

    pub(crate) fn is_hint_shown(&self) -> bool {
        self.effort.hint_shown
    }

    /// It is no move, so it changes nothing that follows.
    pub(crate) fn show_hint(&mut self) {
        self.effort.hint_shown = self.board.puzzle().hint.is_some();
    }

    /// Notes how the puzzle on the board has ended, before its tiles are turned.
    pub(super) fn note_outcome(&mut self, solver: Option<Seat>, skipped: bool) {
        self.outcomes.push(Outcome {
            puzzle: Shared::new(self.board.puzzle().clone()),
            segment: self.segment,
            solver,
            hidden: self.board.hidden().count(),
            effort: self.effort,
            skipped,
        });
    }
}
