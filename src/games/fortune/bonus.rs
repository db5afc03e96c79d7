//! The bonus round: some letters are given, four are picked, and the leader guesses.

use super::{Event, Game, Phase, Refusal, Segment};
use crate::games::Money;

const CONSONANT_PICKS: usize = 3;
const VOWEL_PICKS: usize = 1;

/// The smallest prize. The prizes go up from it in equal steps, to $100,000.
const SMALLEST_PRIZE: Money = Money::dollars(40_000);
const PRIZE_STEP: Money = Money::dollars(5_000);
const PRIZE_COUNT: u32 = 13;

impl Game {
    /// How many more consonants, and how many more vowels, the leader has to pick.
    pub fn picks_left(&self) -> (usize, usize) {
        let Phase::BonusPicks(picks) = &self.phase else { return (0, 0) };
        let left = |allowed: usize, vowels: bool| {
            let is_wanted = |&letter: &char| self.board.alphabet().is_vowel(letter) == vowels;
            // A small alphabet may have fewer letters left than the player is allowed to pick.
            let possible = allowed.min(self.board.available().filter(is_wanted).count());
            possible.saturating_sub(picks.chars().filter(is_wanted).count())
        };
        (left(CONSONANT_PICKS, false), left(VOWEL_PICKS, true))
    }

    /// The prize of the bonus round, won or not. It is `None` until that round is over.
    pub(crate) fn bonus_prize(&self) -> Option<Money> {
        (self.is_over() && self.segment == Segment::Bonus).then_some(self.bonus_prize)
    }

    /// Draws the prize, reveals the free letters, and returns the first phase of the bonus round.
    pub(super) fn start_bonus(&mut self) -> Phase {
        self.bonus_prize = SMALLEST_PRIZE + PRIZE_STEP * self.draws.below(PRIZE_COUNT);
        let given: Vec<char> = self.board.alphabet().given().collect();
        for letter in given {
            self.board.call(letter);
        }
        match self.board.available().next() {
            Some(_) => Phase::BonusPicks(String::new()),
            None => Phase::BonusGuess,
        }
    }

    /// Adds a letter to the leader's `picks`. After the last pick, all of them are revealed
    /// together.
    pub(super) fn pick_bonus_letter(
        &mut self,
        mut picks: String,
        character: char,
    ) -> Result<Vec<Event>, Refusal> {
        let letter = self.uncalled_letter(character)?;
        match (self.board.alphabet().is_vowel(letter), self.picks_left()) {
            _ if picks.contains(letter) => return Err(Refusal::AlreadyCalled(letter)),
            (true, (_, 0)) => return Err(Refusal::NeedsConsonant),
            (false, (0, _)) => return Err(Refusal::NeedsVowel),
            _ => picks.push(letter),
        }
        self.phase = Phase::BonusPicks(picks.clone());
        let mut events = vec![Event::Picked(letter)];
        if self.picks_left() == (0, 0) {
            events.push(Event::PicksTurned(picks.chars().map(|pick| self.board.call(pick)).sum()));
            self.phase = Phase::BonusGuess;
            if self.board.is_complete() {
                events.extend(self.award_puzzle());
            }
        }
        Ok(events)
    }

    /// Ends the bonus round without a prize. The leader still wins the game. The answer stays
    /// hidden, because nobody solved it.
    pub(super) fn lose_bonus(&mut self) -> Vec<Event> {
        self.record_result(None, false);
        self.phase = Phase::Over { winner: self.turn };
        vec![Event::BonusLost(self.bonus_prize)]
    }
}
