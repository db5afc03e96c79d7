//! The race: tiles are revealed one at a time, and the host marks each team that finds the answer.

use serde::{Deserialize, Serialize};

use super::{Event, Game, Refusal, Seat};
use crate::games::Money;
use crate::games::puzzle::Board;

const POINTS_PER_HIDDEN_TILE: Money = Money::dollars(100);

/// A team's right answer to the current puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) seat: Seat,
    /// How many tiles were hidden when the team was marked.
    pub(super) hidden: usize,
}

fn points(hidden: usize) -> Money {
    POINTS_PER_HIDDEN_TILE * u32::try_from(hidden.max(1)).unwrap_or(u32::MAX)
}

impl Game {
    /// What a team would score if it were marked now.
    pub(crate) fn race_value(&self) -> Money {
        points(self.board.hidden().count())
    }

    /// What a team has scored on the current puzzle, if it has been marked.
    pub(crate) fn marked_points(&self, seat: Seat) -> Option<Money> {
        self.marks.iter().find(|mark| mark.seat == seat).map(|mark| points(mark.hidden))
    }

    /// Whether another tile may be revealed. The last one stays hidden until the puzzle ends, so
    /// that there is always time to mark the late teams.
    pub(crate) fn can_turn_tile(&self) -> bool {
        self.board.hidden().count() > 1
    }

    pub(super) fn first_marked(&self) -> Option<Seat> {
        self.marks.first().map(|mark| mark.seat)
    }

    /// Marks a team and gives it its points or, if it has been marked, takes both back.
    pub(super) fn toggle_mark(&mut self, seat: Seat) -> Result<Vec<Event>, Refusal> {
        let (scored, value) = (self.marked_points(seat), self.race_value());
        let team = self.players.get_mut(seat.0).ok_or(Refusal::NoSuchPlayer)?;
        if let Some(scored) = scored {
            // The host may have corrected the points away already.
            team.bank -= scored.min(team.bank.max(Money::ZERO));
            self.marks.retain(|mark| mark.seat != seat);
            return Ok(vec![Event::Unmarked(seat)]);
        }
        team.bank += value;
        self.marks.push(Mark { seat, hidden: self.board.hidden().count() });
        Ok(vec![Event::Marked(seat, value)])
    }

    /// The percentage of the teams that were marked while at least a third of the tiles were
    /// hidden.
    pub(super) fn percent_marked_early(&self) -> usize {
        let tiles = Board::new(self.board.puzzle().clone()).hidden().count();
        let early = self.marks.iter().filter(|mark| mark.hidden.saturating_mul(3) >= tiles);
        early.count() * 100 / self.players.len()
    }
}
