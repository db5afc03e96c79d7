//! Computer players. They decide from a [`View`], which has no answer in it.

mod reading;
#[cfg(test)]
mod tests;
mod view;
mod vocabulary;

use std::cell::OnceCell;

use reading::{CERTAIN, Reading};
use view::View;
pub(crate) use vocabulary::Vocabulary;

use super::{Game, Level, Move, Phase, Seat, Wedge};
use crate::games::{Chance, Money};

/// The game's first streams are its spins and its draws.
const FIRST_WHIM_STREAM: u64 = 2;
const BONUS_TRIES: usize = 3;
/// The answer dawns on a player within this many points of its level's `sees_it_at`.
const DAWNING: usize = 20;
/// With less than this at stake, a player who knows the answer may spin for more.
const WORTH_BANKING: Money = Money::dollars(2_500);

/// The move that a computer player makes now, if one has something to do.
///
/// It depends on the game alone, so an undone move comes again, and so does a saved one.
pub(crate) fn next_move(game: &Game, vocabulary: &Vocabulary) -> Option<Move> {
    let mut whim = game.spins.stream(FIRST_WHIM_STREAM + u64::from(game.moves));
    if game.phase != Phase::TossUp {
        let level = game.current().computer()?;
        return Rival::new(level, &View::of(game), vocabulary, &mut whim).take_turn();
    }
    let view = View::of(game);
    let mut seats: Vec<usize> = (0..game.players.len()).collect();
    whim.shuffle(&mut seats);
    let buzzes = |&seat: &usize| {
        let player = &game.players[seat];
        let level = player.computer().filter(|_| !player.locked_out);
        level.is_some_and(|level| Rival::new(level, &view, vocabulary, &mut whim).is_ready())
    };
    seats.into_iter().find(buzzes).map(|seat| Move::Buzz(Seat(seat)))
}

/// What sets the levels apart. Each figure is a percentage.
struct Skill {
    /// Of the vocabulary, how much it knows.
    knowledge: u64,
    /// How often it reasons about a letter, and does not just play a hunch.
    care: u32,
    /// How much of the board it needs to see before the answer can dawn on it.
    sees_it_at: usize,
    /// How sure it must be to answer.
    caution: u64,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { knowledge: 70, care: 10, sees_it_at: 72, caution: 25 },
            Level::Normal => Self { knowledge: 90, care: 45, sees_it_at: 55, caution: 40 },
            Level::Hard => Self { knowledge: 100, care: 95, sees_it_at: 35, caution: 60 },
        }
    }
}

struct Rival<'a> {
    skill: Skill,
    view: &'a View,
    vocabulary: &'a Vocabulary,
    /// Many moves need no thought, so the board is read only when one does.
    reading: OnceCell<Reading<'a>>,
    whim: &'a mut Chance,
}

impl<'a> Rival<'a> {
    fn new(level: Level, view: &'a View, vocabulary: &'a Vocabulary, whim: &'a mut Chance) -> Self {
        Self { skill: Skill::of(level), view, vocabulary, reading: OnceCell::new(), whim }
    }

    fn reading(&self) -> &Reading<'a> {
        self.reading.get_or_init(|| Reading::of(self.view, self.vocabulary, self.skill.knowledge))
    }

    fn take_turn(mut self) -> Option<Move> {
        let view = self.view;
        let is_vowel = |letter| view.alphabet.is_vowel(letter);
        match &view.phase {
            Phase::Turn if view.is_riding => Some(self.ride()),
            Phase::Turn if self.is_ready() => {
                Some(if self.spins_for_more() { Move::Spin } else { self.answer() })
            }
            Phase::Turn if self.wants_vowel() => self.letter(is_vowel).map(Move::Buy),
            Phase::Turn if view.can_spin => Some(Move::Spin),
            Phase::FinalWheel => Some(Move::Spin),
            // It rides only if it knows the answer, and so which letters are safe.
            Phase::Offer(_) if view.wedge == Wedge::Express => Some(Move::Decide(self.is_ready())),
            &Phase::Offer(earned) => {
                let if_lucky = view.round_money - earned + Game::MYSTERY_PRIZE;
                Some(Move::Decide(if_lucky.half() > view.round_money))
            }
            Phase::Letter(_) | Phase::FinalLetter(_) => {
                // Vowels pay nothing in the final spin, so they wait for the consonants to run out.
                let wants_vowel = !view.hides_consonants;
                self.letter(|l| !view.is_show() || is_vowel(l) == wants_vowel).map(Move::Call)
            }
            Phase::BonusPicks(picks) => {
                let wants_vowel = view.consonant_picks_left == 0;
                self.letter(|l| is_vowel(l) == wants_vowel && !picks.contains(l)).map(Move::Call)
            }
            Phase::FinalSolve(_) | Phase::BonusGuess if !self.sees_enough() => Some(Move::Pass),
            Phase::BonusGuess if view.wrong_guesses.len() >= BONUS_TRIES => Some(Move::Pass),
            Phase::Turn | Phase::Buzzed | Phase::FinalSolve(_) | Phase::BonusGuess => {
                Some(self.answer())
            }
            Phase::TossUp | Phase::Break { .. } | Phase::Over { .. } => None,
        }
    }

    fn sees_enough(&mut self) -> bool {
        self.view.percent_shown() >= self.skill.sees_it_at + self.whim.index(DAWNING)
    }

    /// Whether it is sure enough to risk an answer.
    fn is_ready(&mut self) -> bool {
        let sure = self.skill.caution * CERTAIN / 100;
        self.sees_enough() && self.reading().guess().is_some_and(|guess| guess.likelihood >= sure)
    }

    fn answer(&self) -> Move {
        self.reading().guess().map_or(Move::Pass, |guess| Move::Solve(guess.text))
    }

    /// Calls consonants for as long as one is nearly sure to be there, and then answers.
    fn ride(&self) -> Move {
        let view = self.view;
        let mut consonants = view.available.iter().filter(|&&each| !view.alphabet.is_vowel(each));
        let is_safe = consonants.any(|&each| self.reading().promise(each) >= CERTAIN * 9 / 10);
        match self.answer() {
            Move::Pass if view.can_spin => Move::Spin,
            _ if is_safe && view.can_spin && view.is_show() => Move::Spin,
            Move::Pass if view.can_buy => {
                let vowel = view.available.iter().find(|&&each| view.alphabet.is_vowel(each));
                vowel.map_or(Move::Pass, |&vowel| Move::Buy(vowel))
            }
            answer => answer,
        }
    }

    /// Classic is won by solving, but the show is won by money.
    fn spins_for_more(&mut self) -> bool {
        let view = self.view;
        view.is_show() && view.can_spin && view.round_money < WORTH_BANKING && self.whim.percent(60)
    }

    /// A vowel is worth buying when one is probably there, and is the only move left otherwise.
    fn wants_vowel(&mut self) -> bool {
        let view = self.view;
        if !view.can_buy || !view.can_spin {
            return view.can_buy;
        }
        let mut vowels = view.available.iter().filter(|&&letter| view.alphabet.is_vowel(letter));
        self.whim.percent(45)
            && vowels.any(|&vowel| self.reading().promise(vowel) >= CERTAIN * 3 / 4)
    }

    fn letter(&mut self, is_allowed: impl Fn(char) -> bool) -> Option<char> {
        let mut letters = self.view.available.clone();
        letters.retain(|&letter| is_allowed(letter));
        // With most of the board in sight, even a careless player stops to think.
        let is_nearly_done = self.view.percent_shown() >= self.skill.sees_it_at;
        if !is_nearly_done && !self.view.is_riding && !self.whim.percent(self.skill.care) {
            return self.hunch(&letters);
        }
        let promises = letters.iter().map(|&letter| (self.reading().promise(letter), letter));
        let best = promises.max().filter(|&(promise, _)| promise > 0);
        best.map(|(_, letter)| letter).or_else(|| self.hunch(&letters))
    }

    /// A letter drawn without a look at the board: the commoner, the likelier.
    fn hunch(&mut self, letters: &[char]) -> Option<char> {
        let weight = |letter| self.vocabulary.frequency(letter) + 1;
        let mut ticket = self.whim.below(letters.iter().copied().map(weight).sum());
        letters.iter().copied().find(|&letter| {
            let is_drawn = ticket < weight(letter);
            ticket = ticket.saturating_sub(weight(letter));
            is_drawn
        })
    }
}
