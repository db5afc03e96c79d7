//! Computer players. They decide from a [`View`], which has no answer in it.

mod reading;
#[cfg(test)]
mod tests;
mod view;
mod vocabulary;

use std::cmp::Reverse;

use reading::{CERTAIN, Reading};
use view::View;
pub(crate) use vocabulary::Vocabulary;

use super::{Game, Level, Move, Phase, Seat};
use crate::games::Chance;

/// The game's first streams are its spins and its draws.
const FIRST_WHIM_STREAM: u64 = 2;
const BONUS_TRIES: usize = 4;

/// The move that a computer player makes now, if one has something to do.
///
/// It depends on the game alone, so an undone move comes again, and so does a saved one.
pub(crate) fn next_move(game: &Game, vocabulary: &Vocabulary) -> Option<Move> {
    let mut whim = game.spins.stream(FIRST_WHIM_STREAM + u64::from(game.moves));
    let view = View::of(game);
    if game.phase != Phase::TossUp {
        let level = game.current().computer()?;
        return Rival::new(level, &view, vocabulary, &mut whim).take_turn();
    }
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
    /// How often it reasons about a letter, and does not just blurt one out.
    care: u32,
    /// How much of the board it needs to see before the answer can dawn on it.
    sees_it_at: usize,
    /// How sure it must be to answer.
    caution: u64,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { knowledge: 70, care: 15, sees_it_at: 78, caution: 25 },
            Level::Normal => Self { knowledge: 90, care: 55, sees_it_at: 64, caution: 45 },
            Level::Hard => Self { knowledge: 100, care: 95, sees_it_at: 48, caution: 65 },
        }
    }
}

struct Rival<'a> {
    skill: Skill,
    view: &'a View,
    reading: Reading,
    whim: &'a mut Chance,
}

impl<'a> Rival<'a> {
    fn new(level: Level, view: &'a View, vocabulary: &Vocabulary, whim: &'a mut Chance) -> Self {
        let skill = Skill::of(level);
        let reading = Reading::of(view, vocabulary, skill.knowledge, whim);
        Self { skill, view, reading, whim }
    }

    fn take_turn(mut self) -> Option<Move> {
        let view = self.view;
        let is_vowel = |letter| view.alphabet.is_vowel(letter);
        match &view.phase {
            Phase::Turn if self.is_ready() => Some(self.answer()),
            Phase::Turn if self.wants_vowel() => self.letter(is_vowel).map(Move::Buy),
            Phase::Turn if view.can_spin => Some(Move::Spin),
            Phase::FinalWheel => Some(Move::Spin),
            Phase::Letter(_) if view.is_show => self.letter(|l| !is_vowel(l)).map(Move::Call),
            Phase::Letter(_) | Phase::FinalLetter(_) => self.letter(|_| true).map(Move::Call),
            Phase::BonusPicks(picks) => {
                let wants_vowel = view.consonant_picks_left == 0;
                self.letter(|l| is_vowel(l) == wants_vowel && !picks.contains(l)).map(Move::Call)
            }
            Phase::FinalSolve(_) if !self.sees_enough() => Some(Move::Pass),
            Phase::BonusGuess if view.wrong_guesses.len() >= BONUS_TRIES => Some(Move::Pass),
            Phase::Turn | Phase::Buzzed | Phase::FinalSolve(_) | Phase::BonusGuess => {
                Some(self.answer())
            }
            Phase::TossUp | Phase::Break { .. } | Phase::Over { .. } => None,
        }
    }

    fn sees_enough(&self) -> bool {
        self.view.percent_shown() >= self.skill.sees_it_at
    }

    /// Whether it is sure enough to risk an answer.
    fn is_ready(&self) -> bool {
        let is_sure = self.reading.confidence * 100 >= self.skill.caution * CERTAIN;
        self.reading.guess.is_some() && is_sure && self.sees_enough()
    }

    fn answer(self) -> Move {
        self.reading.guess.map_or(Move::Pass, Move::Solve)
    }

    /// A vowel is worth buying when one is probably there, and is the only move left otherwise.
    fn wants_vowel(&mut self) -> bool {
        let is_likely = |(&letter, &promise): (&char, &u64)| {
            self.view.alphabet.is_vowel(letter) && promise * 4 >= CERTAIN * 3
        };
        let tempted = self.reading.promise.iter().any(is_likely) && self.whim.percent(45);
        self.view.can_buy && (tempted || !self.view.can_spin)
    }

    fn letter(&mut self, is_allowed: impl Fn(char) -> bool) -> Option<char> {
        let mut letters = self.view.available.clone();
        letters.retain(|&letter| is_allowed(letter));
        self.whim.shuffle(&mut letters);
        if !self.whim.percent(self.skill.care) {
            // A hunch: the best of the first two that come to mind.
            letters.truncate(2);
        }
        let is_common = |letter| self.view.alphabet.given().any(|given| given == letter);
        let appeal =
            |&letter: &char| Reverse((self.reading.promise.get(&letter), is_common(letter)));
        letters.into_iter().min_by_key(appeal)
    }
}
