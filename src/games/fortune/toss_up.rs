//! Toss-ups: tiles turn one at a time, and the first to buzz answers.

use super::{Event, Game, Phase, Refusal, Seat, Segment, TossUp};
use crate::games::Money;

/// What the three toss-ups in a row pay in all, if one player wins each of them.
const SWEEP: Money = Money::dollars(10_000);

impl Game {
    pub(super) fn open_toss_up(&mut self, toss_up: TossUp) -> Phase {
        let leaders = self.leaders();
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.locked_out = toss_up == TossUp::TieBreak && !leaders.contains(&Seat(seat));
        }
        Phase::TossUp
    }

    pub(super) fn turn_tile(&mut self) -> Vec<Event> {
        let hidden: Vec<_> = self.board.hidden().collect();
        if let Some(&(place, _)) = hidden.get(self.draws.index(hidden.len())) {
            self.board.turn(place);
        }
        let mut events = vec![Event::TileTurned];
        if self.board.is_complete() {
            events.extend(self.close_board(None));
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

    pub(super) fn lock_out(&mut self) -> Vec<Event> {
        self.current_mut().locked_out = true;
        self.phase = Phase::TossUp;
        if self.players.iter().all(|player| player.locked_out) {
            return self.close_board(None);
        }
        Vec::new()
    }

    /// What a toss-up gives besides its prize: the start of round 1, or a step towards a sweep.
    pub(super) fn credit_toss_up(&mut self, solver: Option<Seat>) -> Option<Event> {
        match self.segment {
            Segment::TossUp(TossUp::Second) => self.starter = solver.unwrap_or(self.starter),
            Segment::TossUp(toss_up @ TossUp::Triple(number)) => {
                self.sweeper = solver.filter(|_| number == 1 || solver == self.sweeper);
                let sweeper = self.sweeper.filter(|_| number == 3)?;
                self.players[sweeper.0].bank += SWEEP - toss_up.prize() * 3;
                return Some(Event::Swept(sweeper, SWEEP));
            }
            _ => {}
        }
        None
    }
}
