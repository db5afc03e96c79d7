//! Computer players. They decide from a [`View`] of the game, which does not contain the answer.

mod analysis;
#[cfg(test)]
mod tests;
mod view;
mod vocabulary;

use std::cell::OnceCell;

use analysis::{Analysis, CERTAIN};
use view::View;
pub(crate) use vocabulary::Vocabulary;

use super::{Game, Level, Move, Phase, Seat, Wedge};
use crate::games::{Chance, Money};

/// The first random stream for the computer's choices. Each move uses a stream of its own. Streams
/// 0 and 1 are the game's `spins` and `draws`.
const FIRST_CHOICE_STREAM: u64 = 2;
/// How many wrong guesses a computer player makes in the bonus round before it gives up.
const BONUS_TRIES: usize = 3;
/// A random number of percentage points below this is added to `Skill::min_percent_shown` for each
/// decision, so that a player does not always answer at the same point.
const PERCENT_SHOWN_SPREAD: usize = 20;
/// With less round money than this, a player who knows the answer may spin again to earn more.
const ENOUGH_ROUND_MONEY: Money = Money::dollars(2_500);

/// The next move of a computer player, or `None` if no computer player wants to move.
///
/// The move depends only on the state of the game and the vocabulary. The same move is therefore
/// made again after an undo, or after a saved game is loaded.
pub(crate) fn next_move(game: &Game, vocabulary: &Vocabulary) -> Option<Move> {
    let mut chance = game.spins.stream(FIRST_CHOICE_STREAM + u64::from(game.moves));
    if game.phase != Phase::TossUp {
        let level = game.current().computer()?;
        return ComputerPlayer::new(level, &View::of(game), vocabulary, &mut chance).take_turn();
    }
    let view = View::of(game);
    let mut seats: Vec<usize> = (0..game.players.len()).collect();
    chance.shuffle(&mut seats);
    let buzzes = |&seat: &usize| {
        let player = &game.players[seat];
        let level = player.computer().filter(|_| !player.locked_out);
        level.is_some_and(|level| {
            ComputerPlayer::new(level, &view, vocabulary, &mut chance).is_ready_to_answer()
        })
    };
    seats.into_iter().find(buzzes).map(|seat| Move::Buzz(Seat(seat)))
}

/// The settings that differ between the levels. Each is a percentage.
struct Skill {
    /// How much of the vocabulary the player knows.
    knowledge: u64,
    /// How often the player studies the board to choose a letter, instead of picking at random.
    study_rate: u32,
    /// How many of the letters must be revealed before the player tries to answer.
    min_percent_shown: usize,
    /// How likely its best guess must be before the player risks it.
    min_confidence: u64,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => {
                Self { knowledge: 70, study_rate: 10, min_percent_shown: 72, min_confidence: 25 }
            }
            Level::Normal => {
                Self { knowledge: 90, study_rate: 45, min_percent_shown: 55, min_confidence: 40 }
            }
            Level::Hard => {
                Self { knowledge: 100, study_rate: 95, min_percent_shown: 35, min_confidence: 60 }
            }
        }
    }
}

/// A computer player that is choosing one move.
struct ComputerPlayer<'a> {
    skill: Skill,
    view: &'a View,
    vocabulary: &'a Vocabulary,
    /// Computed on first use, because many moves do not need it.
    analysis: OnceCell<Analysis<'a>>,
    chance: &'a mut Chance,
}

impl<'a> ComputerPlayer<'a> {
    fn new(
        level: Level,
        view: &'a View,
        vocabulary: &'a Vocabulary,
        chance: &'a mut Chance,
    ) -> Self {
        Self { skill: Skill::of(level), view, vocabulary, analysis: OnceCell::new(), chance }
    }

    fn analysis(&self) -> &Analysis<'a> {
        self.analysis.get_or_init(|| Analysis::of(self.view, self.vocabulary, self.skill.knowledge))
    }

    /// Chooses the move for this player's turn, or `None` in a phase that has no turn.
    fn take_turn(mut self) -> Option<Move> {
        let view = self.view;
        let is_vowel = |letter| view.alphabet.is_vowel(letter);
        match &view.phase {
            Phase::Turn if view.is_on_express => Some(self.express_move()),
            Phase::Turn if self.is_ready_to_answer() => {
                Some(if self.spins_for_more() { Move::Spin } else { self.answer() })
            }
            Phase::Turn if self.wants_vowel() => self.choose_letter(is_vowel).map(Move::Buy),
            Phase::Turn if view.can_spin => Some(Move::Spin),
            Phase::FinalWheel => Some(Move::Spin),
            // Ride the Express only when the answer is known, because a miss means Bankrupt.
            Phase::Offer(_) if view.wedge == Wedge::Express => {
                Some(Move::Decide(self.is_ready_to_answer()))
            }
            &Phase::Offer(earned) => {
                let if_lucky = view.round_money - earned + Game::MYSTERY_PRIZE;
                Some(Move::Decide(if_lucky.half() > view.round_money))
            }
            Phase::Letter(_) | Phase::FinalLetter(_) => {
                // Vowels pay nothing in the final spin, so call one only when no consonant is left.
                let wants_vowel = !view.has_hidden_consonants;
                self.choose_letter(|l| !view.is_show || is_vowel(l) == wants_vowel).map(Move::Call)
            }
            Phase::BonusPicks(picks) => {
                let wants_vowel = view.consonant_picks_left == 0;
                self.choose_letter(|l| is_vowel(l) == wants_vowel && !picks.contains(l))
                    .map(Move::Call)
            }
            Phase::FinalSolve(_) | Phase::BonusGuess if !self.sees_enough() => Some(Move::Pass),
            Phase::BonusGuess if view.wrong_guesses.len() >= BONUS_TRIES => Some(Move::Pass),
            Phase::Turn | Phase::Buzzed | Phase::FinalSolve(_) | Phase::BonusGuess => {
                Some(self.answer())
            }
            Phase::TossUp
            | Phase::Race
            | Phase::Word
            | Phase::Break { .. }
            | Phase::Over { .. } => None,
        }
    }

    /// Whether enough letters are revealed for the player to try an answer. The threshold is partly
    /// random.
    fn sees_enough(&mut self) -> bool {
        self.view.percent_shown()
            >= self.skill.min_percent_shown + self.chance.index(PERCENT_SHOWN_SPREAD)
    }

    /// Whether the player sees enough of the board, and is sure enough, to risk an answer.
    fn is_ready_to_answer(&mut self) -> bool {
        let threshold = self.skill.min_confidence * CERTAIN / 100;
        self.sees_enough()
            && self.analysis().best_guess().is_some_and(|guess| guess.likelihood >= threshold)
    }

    /// Solves with the best guess, or passes if there is none.
    fn answer(&self) -> Move {
        self.analysis().best_guess().map_or(Move::Pass, |guess| Move::Solve(guess.text))
    }

    /// Chooses a move on the Express. The player calls consonants for as long as one is almost
    /// certainly in the puzzle, and then answers.
    fn express_move(&self) -> Move {
        let view = self.view;
        let mut consonants = view.available.iter().filter(|&&each| !view.alphabet.is_vowel(each));
        let is_safe =
            consonants.any(|&each| self.analysis().letter_score(each) >= CERTAIN * 9 / 10);
        match self.answer() {
            Move::Pass if view.can_spin => Move::Spin,
            _ if is_safe && view.can_spin && view.is_show => Move::Spin,
            Move::Pass if view.can_buy => {
                let vowel = view.available.iter().find(|&&each| view.alphabet.is_vowel(each));
                vowel.map_or(Move::Pass, |&vowel| Move::Buy(vowel))
            }
            answer => answer,
        }
    }

    /// Whether to spin for more money although the player is ready to answer. It does so only in a
    /// show, because a show is won by money and Classic by solving.
    fn spins_for_more(&mut self) -> bool {
        let view = self.view;
        view.is_show
            && view.can_spin
            && view.round_money < ENOUGH_ROUND_MONEY
            && self.chance.percent(60)
    }

    /// Whether to buy a vowel. The player always buys if it cannot spin, and sometimes buys if a
    /// vowel is probably in the puzzle.
    fn wants_vowel(&mut self) -> bool {
        let view = self.view;
        if !view.can_buy || !view.can_spin {
            return view.can_buy;
        }
        let mut vowels = view.available.iter().filter(|&&letter| view.alphabet.is_vowel(letter));
        self.chance.percent(45)
            && vowels.any(|&vowel| self.analysis().letter_score(vowel) >= CERTAIN * 3 / 4)
    }

    /// Chooses a letter that has not been called, and for which `is_allowed` is true.
    fn choose_letter(&mut self, is_allowed: impl Fn(char) -> bool) -> Option<char> {
        let mut letters = self.view.available.clone();
        letters.retain(|&letter| is_allowed(letter));
        // Every level studies the board when it is nearly solved, or when riding the Express.
        let is_nearly_done = self.view.percent_shown() >= self.skill.min_percent_shown;
        if !is_nearly_done
            && !self.view.is_on_express
            && !self.chance.percent(self.skill.study_rate)
        {
            return self.random_letter(&letters);
        }
        let scores = letters.iter().map(|&letter| (self.analysis().letter_score(letter), letter));
        let best = scores.max().filter(|&(score, _)| score > 0);
        best.map(|(_, letter)| letter).or_else(|| self.random_letter(&letters))
    }

    /// Picks one of `letters` at random without looking at the board. Letters that are more common
    /// in the vocabulary are more likely.
    fn random_letter(&mut self, letters: &[char]) -> Option<char> {
        let weight = |letter| self.vocabulary.frequency(letter) + 1;
        let mut ticket = self.chance.below(letters.iter().copied().map(weight).sum());
        letters.iter().copied().find(|&letter| {
            let is_drawn = ticket < weight(letter);
            ticket = ticket.saturating_sub(weight(letter));
            is_drawn
        })
    }
}
