//! Records the result of each puzzle, and ranks the players.

use std::sync::Arc;

use super::{Game, Player, PuzzleResult, Seat, Segment};

impl Game {
    /// The results of the puzzles that have ended, in the order they were played.
    pub(crate) fn puzzle_results(&self) -> &[PuzzleResult] {
        &self.outcomes
    }

    /// The players with their ranks, best first. Players with equal money share a rank. Once the
    /// game is over, the solver of a Classic game or the player of the bonus round ranks first,
    /// even with less money.
    pub(crate) fn standings(&self) -> Vec<(usize, Seat, &Player)> {
        let sole_winner = self.outcomes.last().and_then(|last| last.solver);
        let sole_winner = sole_winner.filter(|_| !self.is_show());
        let sole_winner = sole_winner.or((self.segment == Segment::Bonus).then_some(self.turn));
        let rank_key = |seat: usize| {
            (self.is_over() && sole_winner == Some(Seat(seat)), self.players[seat].total())
        };
        let seats = 0..self.players.len();
        let rank =
            |seat| 1 + seats.clone().filter(|&other| rank_key(other) > rank_key(seat)).count();
        let mut standings: Vec<_> =
            seats.clone().map(|seat| (rank(seat), Seat(seat), &self.players[seat])).collect();
        standings.sort_by_key(|&(rank, ..)| rank);
        standings
    }

    /// Whether people have played, and none of them is in first place.
    pub(crate) fn is_lost_to_computer(&self) -> bool {
        let people =
            self.standings().into_iter().filter(|(.., player)| player.computer().is_none());
        people.map(|(rank, ..)| rank).min().is_some_and(|best| best > 1)
    }

    pub(crate) fn is_hint_shown(&self) -> bool {
        self.effort.hint_shown
    }

    /// Marks the puzzle's hint as shown, if it has one. This does not count as a move, so it has no
    /// effect on later play.
    pub(crate) fn show_hint(&mut self) {
        self.effort.hint_shown = self.board.puzzle().hint.is_some();
    }

    /// Records the result of the current puzzle. Call it before revealing the answer, because it
    /// counts the hidden tiles.
    pub(super) fn record_result(&mut self, solver: Option<Seat>, skipped: bool) {
        // A race's puzzle that a team has found counts as played, however the host ends it.
        let (first_mark, skipped) = (self.marks.first(), skipped && self.marks.is_empty());
        self.outcomes.push(PuzzleResult {
            puzzle: Arc::new(self.board.puzzle().clone()),
            segment: self.segment,
            solver: solver.or(self.first_marked()),
            hidden: first_mark.map_or_else(|| self.board.hidden().count(), |mark| mark.hidden),
            found_by: self.marks.iter().map(|mark| mark.seat).collect(),
            effort: self.effort,
            skipped,
            percent_early: (self.format.is_race() && !skipped).then(|| self.percent_marked_early()),
        });
    }
}
