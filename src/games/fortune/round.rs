//! Spinning the wheel and calling letters: in Classic, in the show's rounds and in the final spin.

use super::{Event, Format, Game, Phase, Refusal, Wedge};
use crate::games::Money;

/// In the final spin, a consonant is worth the wedge's value plus this amount.
const FINAL_SPIN_EXTRA: Money = Money::dollars(1_000);

/// A vowel is revealed for free after every player has had this many turns in a row without being
/// able to spin or buy.
const STUCK_TURNS_PER_PLAYER: usize = 2;

impl Game {
    /// Returns `Ok` if the current player may spin, or else the reason why not.
    pub fn can_spin(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Turn if self.is_show() && !self.has_hidden_consonants() => {
                Err(Refusal::OnlyVowelsRemain)
            }
            Phase::Turn | Phase::FinalWheel => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Returns `Ok` if the current player may buy a vowel, or else the reason why not.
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

    /// Spins the wheel, and then either waits for a letter or applies the wedge's penalty. A player
    /// on the Express is asked for a letter without a spin.
    pub(super) fn spin(&mut self) -> Result<Vec<Event>, Refusal> {
        self.can_spin()?;
        if let Some(value) = Wedge::Express.value().filter(|_| self.is_riding) {
            self.phase = Phase::Letter(value);
            return Ok(Vec::new());
        }
        let wedge = self.pick_wedge();
        let mut events = vec![Event::Landed(self.turn, wedge)];
        match (wedge, wedge.value()) {
            (_, Some(value)) => {
                self.phase = Phase::Letter(value);
                return Ok(events);
            }
            (Wedge::Penalty(penalty), _) => self.current_mut().round -= penalty,
            (Wedge::Bankrupt, _) => self.current_mut().go_bankrupt(),
            _ => {}
        }
        // In the daily puzzle, bad luck never costs a life.
        if self.format != Format::Daily {
            events.extend(self.lose_turn());
        }
        Ok(events)
    }

    /// Spins for the value of a consonant in the final spin round. Any wedge other than cash has no
    /// effect, and the player spins again.
    pub(super) fn final_spin(&mut self) -> Vec<Event> {
        let wedge = self.pick_wedge();
        if let Wedge::Cash(value) = wedge {
            self.phase = Phase::FinalLetter(value + FINAL_SPIN_EXTRA);
        }
        vec![Event::Landed(self.turn, wedge)]
    }

    /// Moves the pointer to a random wedge, and returns that wedge.
    fn pick_wedge(&mut self) -> Wedge {
        self.wedge = self.spins.index(self.wheel().0.len());
        self.wedge_under_pointer().wedge
    }

    /// Calls a letter after a spin. Each occurrence earns `value`.
    pub(super) fn call(&mut self, character: char, value: Money) -> Result<Vec<Event>, Refusal> {
        let letter = self.uncalled_letter(character)?;
        if self.is_show() && self.board.alphabet().is_vowel(letter) {
            return Err(Refusal::NeedsConsonant);
        }
        let mut events = self.reveal_letter(letter, |count| value * count);
        let Some(&Event::Called { count: 1.., earned, .. }) = events.first() else {
            return Ok([events, self.lose_turn()].concat());
        };
        events.extend(self.pick_up_prize());
        Ok([events, self.continue_after_hit(letter, self.phase_after_hit(earned))].concat())
    }

    pub(super) fn buy(&mut self, character: char) -> Result<Vec<Event>, Refusal> {
        self.can_buy()?;
        let letter = self.uncalled_letter(character)?;
        if !self.board.alphabet().is_vowel(letter) {
            return Err(Refusal::NeedsVowel);
        }
        Ok(self.play_letter(letter, |_| -Self::VOWEL_PRICE, Phase::Turn))
    }

    /// Calls a letter in the final spin round. Each occurrence of a consonant earns `value`, and a
    /// vowel earns nothing.
    pub(super) fn final_call(
        &mut self,
        character: char,
        value: Money,
    ) -> Result<Vec<Event>, Refusal> {
        let letter = self.uncalled_letter(character)?;
        let each = if self.board.alphabet().is_vowel(letter) { Money::ZERO } else { value };
        Ok(self.play_letter(letter, |count| each * count, Phase::FinalSolve(value)))
    }

    /// Calls a letter, and pays `pay(count)` for its occurrences. The game continues in `after_hit`
    /// if there are any. Otherwise the turn ends.
    fn play_letter(
        &mut self,
        letter: char,
        pay: impl Fn(u32) -> Money,
        after_hit: Phase,
    ) -> Vec<Event> {
        let events = self.reveal_letter(letter, pay);
        let is_miss = matches!(events[..], [Event::Called { count: 0, .. }]);
        let next =
            if is_miss { self.lose_turn() } else { self.continue_after_hit(letter, after_hit) };
        [events, next].concat()
    }

    /// Reveals a letter's tiles, and adds `pay(count)` to the current player's round money.
    fn reveal_letter(&mut self, letter: char, pay: impl Fn(u32) -> Money) -> Vec<Event> {
        let count = self.board.call(letter);
        let earned = pay(count);
        self.current_mut().round += earned;
        self.effort.misses = self.effort.misses.saturating_add((count == 0).into());
        vec![Event::Called { seat: self.turn, letter, count, earned }]
    }

    /// Continues in `phase` after a correct letter. If that letter completed the board, the player
    /// wins the puzzle instead.
    fn continue_after_hit(&mut self, letter: char, phase: Phase) -> Vec<Event> {
        if self.board.is_complete() {
            return self.award_puzzle();
        }
        self.phase = phase;
        self.announce_last_vowel_or_consonant(letter).into_iter().collect()
    }

    /// In a show, returns the announcement that `letter` was the last hidden vowel or consonant, if
    /// it was.
    fn announce_last_vowel_or_consonant(&self, letter: char) -> Option<Event> {
        if !self.is_show() {
            None
        } else if self.board.alphabet().is_vowel(letter) {
            self.hidden_vowel().is_none().then_some(Event::NoMoreVowels)
        } else {
            (!self.has_hidden_consonants()).then_some(Event::OnlyVowelsRemain)
        }
    }

    /// Reveals a vowel for free if the players have been stuck for too long. Without this, they
    /// could pass for ever.
    pub(super) fn break_deadlock(&mut self) -> Vec<Event> {
        let is_deadlock = self.stuck_turns >= STUCK_TURNS_PER_PLAYER * self.players.len();
        let Some(vowel) = self.hidden_vowel().filter(|_| is_deadlock) else {
            return Vec::new();
        };
        self.stuck_turns = 0;
        self.board.call(vowel);
        let mut events = vec![Event::VowelGiven(vowel)];
        if self.board.is_complete() {
            events.extend(self.end_puzzle(None));
        }
        events
    }

    pub(super) fn has_hidden_consonants(&self) -> bool {
        self.board.hidden().any(|(_, letter)| !self.board.alphabet().is_vowel(letter))
    }

    /// The first vowel that is still hidden, if there is one.
    fn hidden_vowel(&self) -> Option<char> {
        let mut letters = self.board.hidden().map(|(_, letter)| letter);
        letters.find(|&letter| self.board.alphabet().is_vowel(letter))
    }
}
