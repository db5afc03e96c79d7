//! Whether a game that came from a file is one that can be played to its end.

use super::{Game, Phase, Segment, TossUp};
use crate::games::puzzle::Puzzle;

impl Game {
    /// Whether playing on can neither reach out of bounds nor come to a dead end.
    pub(crate) fn is_sound(&self) -> bool {
        self.has_sound_seats()
            && self.has_sound_running_order()
            && self.wedge < self.segment.wheel().len()
            && self.lineup.puzzles().chain([self.board.puzzle()]).all(Puzzle::is_playable)
            && self.has_sound_phase()
    }

    fn has_sound_seats(&self) -> bool {
        let in_phase = match self.phase {
            Phase::Break { solver } => solver,
            Phase::Over { winner } => Some(winner),
            _ => None,
        };
        let mut seats = [self.turn, self.starter].into_iter().chain(self.sweeper).chain(in_phase);
        self.players.len() <= Self::MAX_PLAYERS && seats.all(|seat| seat.0 < self.players.len())
    }

    fn has_sound_running_order(&self) -> bool {
        let is_tie_break = self.is_show() && self.segment == Segment::TossUp(TossUp::TieBreak);
        self.format.is_playable()
            && (is_tie_break || self.format.segments().contains(&self.segment))
            && self.lineup.puzzles().count() >= self.format.after(self.segment).len()
    }

    fn has_sound_phase(&self) -> bool {
        use Segment::{Bonus, Classic, FinalSpin, Round, TossUp};
        match (&self.phase, self.segment) {
            (Phase::Letter(_), Round(_)) => self.hides_consonants(),
            (Phase::Turn | Phase::Letter(_), Classic | Round(_))
            | (Phase::TossUp | Phase::Buzzed, TossUp(_))
            | (Phase::FinalWheel | Phase::FinalLetter(_) | Phase::FinalSolve(_), FinalSpin) => {
                !self.board.is_complete()
            }
            (Phase::BonusPicks(picks), Bonus) => {
                self.picks_left() != (0, 0)
                    && picks.chars().all(|pick| self.fresh_letter(pick) == Ok(pick))
            }
            (Phase::BonusGuess, Bonus)
            | (Phase::Break { .. }, TossUp(_) | Round(_) | FinalSpin)
            | (Phase::Over { .. }, Classic | Bonus) => true,
            _ => false,
        }
    }
}
