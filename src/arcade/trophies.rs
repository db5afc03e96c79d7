//! Earning trophies.

use super::Arcade;
use crate::games::fortune::{Event, Game, Level, Segment};
use crate::profile::Trophy;

const SHARP_EYE: usize = 12;

impl Arcade {
    pub(crate) fn has_new_trophies(&self) -> bool {
        !self.new_trophies.is_empty()
    }

    /// The trophies that have been earned since this was last called.
    pub(crate) fn take_trophies(&mut self) -> Vec<Trophy> {
        std::mem::take(&mut self.new_trophies)
    }

    pub(super) fn credit(&mut self, trophy: Trophy, progress: u32) {
        if self.profile.trophies.reach(trophy, progress) {
            self.new_trophies.push(trophy);
        }
    }

    pub(super) fn credit_if(&mut self, is_earned: bool, trophy: Trophy) {
        self.credit(trophy, is_earned.into());
    }

    /// `game` is as the `events` left it. The computer earns nothing.
    pub(super) fn credit_fortune(&mut self, game: &Game, events: &[Event]) {
        let is_person = |seat: usize| game.players()[seat].computer().is_none();
        for event in events {
            match (event, game.outcomes().last()) {
                (Event::Solved(seat, _), Some(outcome)) if is_person(seat.0) => {
                    let is_round = matches!(outcome.segment, Segment::Round(_) | Segment::Classic);
                    let has_played = outcome.hidden < outcome.letters();
                    let is_clean = (outcome.effort.misses, outcome.effort.wrong_guesses) == (0, 0);
                    self.credit_if(true, Trophy::FirstSolve);
                    self.credit(
                        Trophy::Wordsmith,
                        self.profile.trophies.progress(Trophy::Wordsmith) + 1,
                    );
                    self.credit_if(outcome.hidden >= SHARP_EYE, Trophy::SharpEye);
                    self.credit_if(is_round && has_played && is_clean, Trophy::Flawless);
                    self.credit_if(outcome.segment == Segment::Bonus, Trophy::Envelope);
                }
                (Event::Swept(seat, _), _) => self.credit_if(is_person(seat.0), Trophy::CleanSweep),
                _ => {}
            }
        }
        if game.is_over()
            && game.players().iter().any(|player| player.computer() == Some(Level::Hard))
        {
            let mut first = game.standings().into_iter().filter(|&(rank, ..)| rank == 1);
            self.credit_if(first.all(|(_, seat, _)| is_person(seat.0)), Trophy::GiantKiller);
        }
    }
}
