//! How one puzzle ends and the next begins.

use super::{Event, Game, Phase, Refusal, Seat, Segment, TossUp};
use crate::games::Money;
use crate::games::puzzle::Board;

/// The least that the solver of a round banks.
const HOUSE_MINIMUM: Money = Money::dollars(1_000);

impl Game {
    /// The current player has solved the puzzle.
    pub(super) fn award(&mut self) -> Vec<Event> {
        let (solver, earned) = (self.turn, self.current().round);
        let won = match self.segment {
            Segment::Classic => earned,
            Segment::TossUp(toss_up) => toss_up.prize(),
            Segment::Round(_) | Segment::FinalSpin => earned.max(HOUSE_MINIMUM),
            Segment::Bonus => self.bonus_prize,
        };
        if self.is_show() {
            self.current_mut().bank += won;
        }
        let mut events = vec![Event::Solved(solver, won)];
        events.extend(self.close_board(Some(solver)));
        events
    }

    /// Ends the puzzle and shows it. Round money that was not banked is gone.
    pub(super) fn close_board(&mut self, solver: Option<Seat>) -> Vec<Event> {
        self.board.turn_all();
        self.phase = match self.segment {
            Segment::Classic | Segment::Bonus => Phase::Over { winner: self.turn },
            _ => Phase::Break { solver },
        };
        if self.is_show() {
            for player in &mut self.players {
                (player.round, player.locked_out) = (Money::ZERO, false);
            }
        }
        let unsolved = solver.is_none().then_some(Event::Unsolved);
        unsolved.into_iter().chain(self.credit_toss_up(solver)).collect()
    }

    pub(super) fn next_segment(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut next = *self.format.after(self.segment).first().ok_or(Refusal::NotNow)?;
        let mut events = Vec::new();
        if next == Segment::Bonus {
            let leaders = self.leaders();
            self.turn = leaders[0];
            if leaders.len() > 1 && self.has_spare_puzzle() {
                next = Segment::TossUp(TossUp::TieBreak);
            } else if leaders.len() > 1 {
                self.turn = leaders[self.draws.index(leaders.len())];
                events.push(Event::DrawnByLot(self.turn));
            }
        }
        self.segment = next;
        self.seat_players();
        events.extend(self.deal()?);
        Ok(events)
    }

    /// Decides who starts a round at the wheel.
    pub(super) fn seat_players(&mut self) {
        if matches!(self.segment, Segment::Round(_) | Segment::FinalSpin) {
            self.turn = self.starter;
            self.starter = self.seat_after(self.starter);
        }
    }

    /// Puts the next puzzle on the board.
    pub(super) fn deal(&mut self) -> Result<Vec<Event>, Refusal> {
        let puzzle = self.lineup.next(self.segment == Segment::Bonus);
        self.board = Board::new(puzzle.ok_or(Refusal::NoSparePuzzle)?);
        self.open_board();
        Ok(vec![Event::Began(self.segment)])
    }

    pub(super) fn open_board(&mut self) {
        self.wrong_guesses.clear();
        self.stuck_turns = 0;
        self.phase = match self.segment {
            Segment::Classic | Segment::Round(_) => Phase::Turn,
            Segment::TossUp(toss_up) => self.open_toss_up(toss_up),
            Segment::FinalSpin => Phase::FinalWheel,
            Segment::Bonus => self.open_bonus(),
        };
    }

    pub(super) fn has_spare_puzzle(&self) -> bool {
        self.lineup.puzzles().count() > self.format.after(self.segment).len()
    }

    /// The seats with the most money banked; never empty.
    pub(super) fn leaders(&self) -> Vec<Seat> {
        let most = self.players.iter().map(|player| player.bank).max();
        let seats = (0..self.players.len()).filter(|&seat| Some(self.players[seat].bank) == most);
        seats.map(Seat).collect()
    }
}
