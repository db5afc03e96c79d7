//! Works out which words could fill the hidden tiles, and how likely each is.

use std::cmp::Reverse;

use super::view::View;
use super::vocabulary::{Vocabulary, Word};
use crate::games::puzzle::Tile;

/// The likelihood that means 100%. Likelihoods are integers, so that every machine makes the same
/// moves.
pub(super) const CERTAIN: u64 = 10_000;

/// For each word on the board, only this many of the most common matching words are considered.
const MAX_CANDIDATES: usize = 12;
/// Only this many of the most likely guesses are kept while a guess is built word by word.
const MAX_GUESSES: usize = 8;

/// The board split into words, with the known words that could fit each one.
pub(super) struct Analysis<'a> {
    view: &'a View,
    parts: Vec<Part<'a>>,
}

/// One word on the board, or the spaces, digits and punctuation between two words.
struct Part<'a> {
    tiles: &'a [Tile],
    /// The words that fit, each with its likelihood. It is `None` if no tile is hidden.
    candidates: Option<Vec<(&'a Word, u64)>>,
}

/// A possible answer to the puzzle.
pub(super) struct Guess {
    pub(super) text: String,
    /// How likely it is out of [`CERTAIN`], assuming that the player knows every word of the
    /// answer.
    pub(super) likelihood: u64,
}

impl<'a> Analysis<'a> {
    /// Analyses the board for a player who knows `knowledge` per cent of the vocabulary.
    pub(super) fn of(view: &'a View, vocabulary: &'a Vocabulary, knowledge: u64) -> Self {
        let is_letter = |&tile: &Tile| tile == Tile::Hidden || view.letter_on(tile).is_some();
        let runs = view.tiles.chunk_by(|left, right| is_letter(left) == is_letter(right));
        let read = |tiles: &'a [Tile]| Part {
            tiles,
            candidates: (tiles.contains(&Tile::Hidden))
                .then(|| candidates(view, tiles, vocabulary, knowledge)),
        };
        Self { view, parts: runs.map(read).collect() }
    }

    /// The expected number of words that contain `letter`, multiplied by [`CERTAIN`]. The letter
    /// must not have been called.
    pub(super) fn letter_score(&self, letter: char) -> u64 {
        let words = self.parts.iter().filter_map(|part| part.candidates.as_ref()).flatten();
        words
            .filter(|(word, _)| word.letters.contains(&letter))
            .map(|(_, likelihood)| likelihood)
            .sum()
    }

    /// The most likely answer that nobody has tried. Returns `None` if some word on the board has
    /// no candidate, or if all the likely answers have been tried.
    pub(super) fn best_guess(&self) -> Option<Guess> {
        let start = vec![Guess { text: String::new(), likelihood: CERTAIN }];
        let mut ruled_out = 0;
        for guess in self.parts.iter().fold(start, |guesses, part| part.extend(&guesses)) {
            if !self.view.was_wrong(&guess.text) {
                let likelihood =
                    guess.likelihood * CERTAIN / CERTAIN.saturating_sub(ruled_out).max(1);
                return Some(Guess { likelihood, ..guess });
            }
            ruled_out += guess.likelihood;
        }
        None
    }
}

impl Part<'_> {
    /// Appends each candidate for this part to each of `guesses`, and returns the most likely
    /// results, best first.
    fn extend(&self, guesses: &[Guess]) -> Vec<Guess> {
        let endings: Vec<(String, u64)> = match &self.candidates {
            None => vec![(self.tiles.iter().map(|tile| tile.as_char()).collect(), CERTAIN)],
            Some(words) => {
                words.iter().map(|&(word, likelihood)| (self.fill(word), likelihood)).collect()
            }
        };
        let mut longer: Vec<Guess> = (guesses.iter())
            .flat_map(|guess| {
                endings.iter().map(|(ending, likelihood)| Guess {
                    text: guess.text.clone() + ending,
                    likelihood: guess.likelihood * likelihood / CERTAIN,
                })
            })
            .collect();
        longer.sort_by_key(|guess| Reverse(guess.likelihood));
        longer.truncate(MAX_GUESSES);
        longer
    }

    /// The text of this part, with its hidden tiles filled in from `word`.
    fn fill(&self, word: &Word) -> String {
        let filled = |(&tile, &letter): (&Tile, &char)| match tile {
            Tile::Shown(character) => character,
            Tile::Gap | Tile::Hidden => letter,
        };
        self.tiles.iter().zip(&word.letters).map(filled).collect()
    }
}

/// The most common known words that fit `tiles`, each with its likelihood.
fn candidates<'a>(
    view: &View,
    tiles: &[Tile],
    vocabulary: &'a Vocabulary,
    knowledge: u64,
) -> Vec<(&'a Word, u64)> {
    let pattern: Vec<Option<char>> = tiles.iter().map(|&tile| view.letter_on(tile)).collect();
    let fits = |(known, letter): (&Option<char>, &char)| match known {
        Some(known) => known == letter,
        None => view.available.contains(letter),
    };
    let words: Vec<&Word> = (vocabulary.possible_matches(&pattern))
        .filter(|word| word.obscurity < knowledge && pattern.iter().zip(&word.letters).all(fits))
        .take(MAX_CANDIDATES)
        .collect();
    let total: u64 = words.iter().map(|word| u64::from(word.count)).sum();
    words.into_iter().map(|word| (word, CERTAIN * u64::from(word.count) / total)).collect()
}
