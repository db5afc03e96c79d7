//! Play at the wheel: Classic, the show's rounds and its final spin.

use super::{Event, Game, Phase, Refusal, Wedge};
use crate::games::Money;

/// What the final spin adds to its wedge.
const FINAL_SPIN_EXTRA: Money = Money::dollars(1_000);

/// How often the turn goes round, with nobody able to spin or buy, before a vowel is given.
const STUCK_CIRCUITS: usize = 2;

impl Game {
    /// Whether the current player may spin, or why not.
    pub fn can_spin(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Turn if self.is_show() && !self.hides_consonants() => {
                Err(Refusal::OnlyVowelsRemain)
            }
            Phase::Turn | Phase::FinalWheel => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether the current player may buy a vowel, or why not.
    pub fn can_buy(&self) -> Result<(), Refusal> {
        if self.phase != Phase::Turn || !self.is_show() {
            Err(Refusal::NotNow)
        } else if self.hidden_vowel().is_none() {
            Err(Refusal::NoMoreVowels)
        } else if self.current().round < Self::VOWEL_PRICE {
            Err(Refusal::CannotAffordVowel)
        } else {
            Ok(())
        }
    }

    /// Whether the current player can neither spin nor buy, and so may pass.
    pub fn is_stuck(&self) -> bool {
        self.phase == Phase::Turn && self.can_spin().is_err() && self.can_buy().is_err()
    }

    pub(super) fn spin(&mut self) -> Result<Vec<Event>, Refusal> {
        self.can_spin()?;
        let wedge = self.turn_wheel();
        let mut events = vec![Event::Landed(self.turn, wedge)];
        match wedge {
            Wedge::Cash(value) => {
                self.phase = Phase::Letter(value);
                return Ok(events);
            }
            Wedge::Penalty(fine) => self.current_mut().round -= fine,
            Wedge::Bankrupt => self.current_mut().round = Money::ZERO,
            Wedge::LoseATurn => {}
        }
        events.extend(self.lose_turn());
        Ok(events)
    }

    /// Any wedge but cash costs nothing, and is spun again.
    pub(super) fn final_spin(&mut self) -> Vec<Event> {
        let wedge = self.turn_wheel();
        if let Wedge::Cash(value) = wedge {
            self.phase = Phase::FinalLetter(value + FINAL_SPIN_EXTRA);
        }
        vec![Event::Landed(self.turn, wedge)]
    }

    fn turn_wheel(&mut self) -> Wedge {
        let wheel = self.segment.wheel();
        self.wedge = self.spins.index(wheel.len());
        wheel[self.wedge]
    }

    pub(super) fn call(&mut self, character: char, value: Money) -> Result<Vec<Event>, Refusal> {
        let letter = self.fresh_letter(character)?;
        if self.is_show() && self.board.alphabet().is_vowel(letter) {
            return Err(Refusal::NeedsConsonant);
        }
        Ok(self.spend(letter, |count| value * count, Phase::Turn))
    }

    pub(super) fn buy(&mut self, character: char) -> Result<Vec<Event>, Refusal> {
        self.can_buy()?;
        let letter = self.fresh_letter(character)?;
        if !self.board.alphabet().is_vowel(letter) {
            return Err(Refusal::NeedsVowel);
        }
        Ok(self.spend(letter, |_| -Self::VOWEL_PRICE, Phase::Turn))
    }

    pub(super) fn final_call(
        &mut self,
        character: char,
        value: Money,
    ) -> Result<Vec<Event>, Refusal> {
        let letter = self.fresh_letter(character)?;
        let each = if self.board.alphabet().is_vowel(letter) { Money::ZERO } else { value };
        Ok(self.spend(letter, |count| each * count, Phase::FinalSolve(value)))
    }

    /// Turns a letter's tiles, pays for them, and moves on to `after_hit` or the next player.
    fn spend(&mut self, letter: char, pay: impl Fn(u32) -> Money, after_hit: Phase) -> Vec<Event> {
        let count = self.board.call(letter);
        let earned = pay(count);
        self.current_mut().round += earned;
        let mut events = vec![Event::Called { seat: self.turn, letter, count, earned }];
        if count == 0 {
            events.extend(self.lose_turn());
        } else if self.board.is_complete() {
            events.extend(self.award());
        } else {
            self.phase = after_hit;
            events.extend(self.announce_last_of_its_kind(letter));
        }
        events
    }

    fn announce_last_of_its_kind(&self, letter: char) -> Option<Event> {
        if !self.is_show() {
            None
        } else if self.board.alphabet().is_vowel(letter) {
            self.hidden_vowel().is_none().then_some(Event::NoMoreVowels)
        } else {
            (!self.hides_consonants()).then_some(Event::OnlyVowelsRemain)
        }
    }

    /// Passing alone would let a round go on for ever, so in the end the house turns a vowel.
    pub(super) fn break_deadlock(&mut self) -> Vec<Event> {
        let is_deadlock = self.stuck_turns >= STUCK_CIRCUITS * self.players.len();
        let Some(vowel) = self.hidden_vowel().filter(|_| is_deadlock) else {
            return Vec::new();
        };
        self.stuck_turns = 0;
        self.board.call(vowel);
        let mut events = vec![Event::VowelGiven(vowel)];
        if self.board.is_complete() {
            events.extend(self.close_board(None));
        }
        events
    }

    pub(super) fn hides_consonants(&self) -> bool {
        self.board.hidden().any(|(_, letter)| !self.board.alphabet().is_vowel(letter))
    }

    fn hidden_vowel(&self) -> Option<char> {
        let mut letters = self.board.hidden().map(|(_, letter)| letter);
        letters.find(|&letter| self.board.alphabet().is_vowel(letter))
    }
}
