//! Toss-ups: tiles are revealed one at a time, and the first player to buzz answers.

use super::{Event, Game, Phase, Refusal, Seat, Segment, TossUp};
use crate::games::Money;

/// What the three triple toss-ups pay in total, if one player wins all of them.
const SWEEP_TOTAL: Money = Money::dollars(10_000);

impl Game {
    /// Prepares a toss-up, and returns its first phase. Only the leaders may buzz in a tie-break.
    pub(super) fn start_toss_up(&mut self, toss_up: TossUp) -> Phase {
        let leaders = self.leaders();
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.locked_out = toss_up == TossUp::TieBreak && !leaders.contains(&Seat(seat));
        }
        Phase::TossUp
    }

    /// Reveals a random hidden tile. If it was the last one, the toss-up ends unsolved.
    pub(super) fn reveal_random_tile(&mut self) -> Vec<Event> {
        let hidden: Vec<_> = self.board.hidden().collect();
        if let Some(&(index, _)) = hidden.get(self.draws.index(hidden.len())) {
            self.board.reveal_tile(index);
        }
        let mut events = vec![Event::TileTurned];
        if self.board.is_complete() {
            events.extend(self.end_puzzle(None));
        }
        events
    }

    pub(super) fn buzz(&mut self, seat: Seat) -> Result<Vec<Event>, Refusal> {
        if self.players.get(seat.0).ok_or(Refusal::NoSuchPlayer)?.locked_out {
            return Err(Refusal::LockedOut(seat));
        }
        (self.turn, self.phase) = (seat, Phase::Buzzed);
        Ok(vec![Event::Buzzed(seat)])
    }

    /// Stops the current player from buzzing again. If nobody is left, the toss-up ends unsolved.
    pub(super) fn lock_out(&mut self) -> Vec<Event> {
        self.current_mut().locked_out = true;
        self.phase = Phase::TossUp;
        if self.players.iter().all(|player| player.locked_out) {
            return self.end_puzzle(None);
        }
        Vec::new()
    }

    /// Applies the extra rewards of a toss-up. The winner of the second one starts round 1, and a
    /// player who wins all three triple toss-ups gets a bonus.
    pub(super) fn apply_toss_up_rewards(&mut self, solver: Option<Seat>) -> Option<Event> {
        match self.segment {
            Segment::TossUp(TossUp::Second) => self.starter = solver.unwrap_or(self.starter),
            Segment::TossUp(toss_up @ TossUp::Triple(number)) => {
                self.sweeper = solver.filter(|_| number == 1 || solver == self.sweeper);
                let sweeper = self.sweeper.filter(|_| number == 3)?;
                self.players[sweeper.0].bank += SWEEP_TOTAL - toss_up.prize() * 3;
                return Some(Event::Swept(sweeper, SWEEP_TOTAL));
            }
            _ => {}
        }
        None
    }
}
