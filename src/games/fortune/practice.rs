//! Practice: one player types each word from its hint, and a word that was hard comes again.

use super::{Event, Game, Phase, Refusal};
use crate::games::Money;
use crate::games::puzzle::{Board, Puzzle};

/// How many other words are shown before a hard word comes again.
const WORDS_BETWEEN: usize = 3;
/// What a word scores if its first showing is passed.
const POINT: Money = Money::dollars(1);

impl Game {
    /// Shows the word's hint or, if it has none, every second tile.
    pub(super) fn start_word(&mut self) -> Phase {
        self.show_hint();
        if !self.is_hint_shown() {
            let tiles: Vec<_> = self.board.hidden().skip(1).step_by(2).collect();
            for (index, _) in tiles {
                self.board.reveal_tile(index);
            }
        }
        Phase::Word
    }

    /// A wrong answer turns the tiles that it had right from the start, and one more.
    pub(super) fn answer_word(&mut self, guess: &str) -> Result<Vec<Event>, Refusal> {
        if self.board.alphabet().key(guess).is_empty() {
            return Err(Refusal::EmptyGuess);
        } else if self.board.is_answer(guess) {
            return self.end_word(true);
        } else if self.is_other_word_for_hint(guess) {
            return Ok(vec![Event::OtherWord(guess.to_owned())]);
        }
        self.effort.wrong_guesses = self.effort.wrong_guesses.saturating_add(1);
        (0..self.board.tiles_right_in(guess)).for_each(|index| self.board.reveal_tile(index));
        self.turn_first_hidden_tile(Event::Wrong(self.turn, Some(guess.to_owned())))
    }

    pub(super) fn ask_for_letter(&mut self) -> Result<Vec<Event>, Refusal> {
        self.effort.misses = self.effort.misses.saturating_add(1);
        self.turn_first_hidden_tile(Event::TileTurned)
    }

    pub(super) fn finish_practice(&mut self) -> Vec<Event> {
        if self.is_first_showing() && self.has_needed_help() {
            self.record_result(None, false);
        }
        self.finish();
        vec![Event::Finished]
    }

    /// The deal adds the list's other words with the same hints to the lineup, as spares.
    fn is_other_word_for_hint(&self, guess: &str) -> bool {
        let hint = |puzzle: &Puzzle| puzzle.hint.as_deref().map(str::to_lowercase);
        let wanted = hint(self.board.puzzle());
        let mut others =
            self.lineup.puzzles().chain(self.outcomes.iter().map(|each| &*each.puzzle));
        wanted.is_some()
            && others
                .any(|other| hint(other) == wanted && Board::new(other.clone()).is_answer(guess))
    }

    fn turn_first_hidden_tile(&mut self, cause: Event) -> Result<Vec<Event>, Refusal> {
        let first = self.board.hidden().next();
        if let Some((index, _)) = first {
            self.board.reveal_tile(index);
        }
        let ending = if self.board.is_complete() { self.end_word(false)? } else { Vec::new() };
        Ok([vec![cause], ending].concat())
    }

    pub(crate) fn is_first_showing(&self) -> bool {
        self.outcomes.iter().all(|result| result.segment != self.segment)
    }

    fn has_needed_help(&self) -> bool {
        self.effort.misses > 0 || self.effort.wrong_guesses > 0
    }

    /// Ends a showing of the word, and starts the next at once. Only a first showing has a result.
    fn end_word(&mut self, is_typed: bool) -> Result<Vec<Event>, Refusal> {
        let (puzzle, comes_again) = (self.board.puzzle().clone(), self.has_needed_help());
        if self.is_first_showing() {
            self.record_result(is_typed.then_some(self.turn), false);
            self.current_mut().bank += POINT * u32::from(!comes_again);
        }
        let (mut plan, phrase) = (self.remaining_segments(), puzzle.phrase.clone());
        if comes_again {
            plan.insert(plan.len().min(WORDS_BETWEEN), self.segment);
            self.lineup.pin(self.segment, puzzle);
        }
        let mut events = vec![Event::WordEnded { phrase, is_typed, comes_again }];
        if plan.is_empty() {
            self.board.reveal_all();
            self.finish();
        } else {
            self.plan = Some(plan);
            events.extend(self.next_segment()?);
        }
        Ok(events)
    }
}
