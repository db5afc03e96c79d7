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
        if let Some(value) = Wedge::Express.value().filter(|_| self.is_riding) {
            self.phase = Phase::Letter(value);
            return Ok(Vec::new());
        }
        let wedge = self.turn_wheel();
        let mut events = vec![Event::Landed(self.turn, wedge)];
        match (wedge, wedge.value()) {
            (_, Some(value)) => {
                self.phase = Phase::Letter(value);
                return Ok(events);
            }
            (Wedge::Penalty(fine), _) => self.current_mut().round -= fine,
            (Wedge::Bankrupt, _) => self.current_mut().go_bankrupt(),
            _ => {}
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
        self.wedge = self.spins.index(self.wheel().0.len());
        self.under_pointer().wedge
    }

    pub(super) fn call(&mut self, character: char, value: Money) -> Result<Vec<Event>, Refusal> {
        let letter = self.fresh_letter(character)?;
        if self.is_show() && self.board.alphabet().is_vowel(letter) {
            return Err(Refusal::NeedsConsonant);
        }
        let mut events = self.turn_letter(letter, |count| value * count);
        let Some(&Event::Called { count: 1.., earned, .. }) = events.first() else {
            return Ok([events, self.lose_turn()].concat());
        };
        events.extend(self.take_prize());
        Ok([events, self.go_on(letter, self.after_hit(earned))].concat())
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
        let events = self.turn_letter(letter, pay);
        let is_miss = matches!(events[..], [Event::Called { count: 0, .. }]);
        [events, if is_miss { self.lose_turn() } else { self.go_on(letter, after_hit) }].concat()
    }

    fn turn_letter(&mut self, letter: char, pay: impl Fn(u32) -> Money) -> Vec<Event> {
        let count = self.board.call(letter);
        let earned = pay(count);
        self.current_mut().round += earned;
        self.effort.misses = self.effort.misses.saturating_add((count == 0).into());
        vec![Event::Called { seat: self.turn, letter, count, earned }]
    }

    /// Goes on to `phase` after a right letter, unless that was the last.
    fn go_on(&mut self, letter: char, phase: Phase) -> Vec<Event> {
        if self.board.is_complete() {
            return self.award();
        }
        self.phase = phase;
        self.announce_last_of_its_kind(letter).into_iter().collect()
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
