//! What a computer player makes of the masked board.

use std::cmp::Reverse;

use super::vocabulary::Word;
use super::{View, Vocabulary};
use crate::games::puzzle::Tile;

/// Likelihoods are whole numbers out of this, so that every machine plays alike.
pub(super) const CERTAIN: u64 = 10_000;

/// Of the words that fit, a player thinks only of the commonest few.
const WORDS_IN_MIND: usize = 12;
const GUESSES_IN_MIND: usize = 8;

/// The board, with the words that come to mind for its blanks.
pub(super) struct Reading<'a> {
    view: &'a View,
    parts: Vec<Part<'a>>,
}

/// A word of the board, or what lies between two.
struct Part<'a> {
    tiles: &'a [Tile],
    /// The words that fit, each with its likelihood; `None` if nothing is hidden.
    candidates: Option<Vec<(&'a Word, u64)>>,
}

/// One try at the puzzle.
pub(super) struct Guess {
    pub(super) text: String,
    /// How likely it is, if the player knows every word of the answer.
    pub(super) likelihood: u64,
}

impl<'a> Reading<'a> {
    /// Reads the board as a player who knows `knowledge` per cent of the vocabulary.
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

    /// How many words are expected to hide an available letter, out of [`CERTAIN`] a word.
    pub(super) fn promise(&self, letter: char) -> u64 {
        let words = self.parts.iter().filter_map(|part| part.candidates.as_ref()).flatten();
        words.filter(|(word, _)| word.letters.contains(&letter)).map(|(_, likely)| likely).sum()
    }

    /// The likeliest answer that nobody has tried; `None` if no word comes to mind for some blank.
    pub(super) fn guess(&self) -> Option<Guess> {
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
    /// The likeliest ways for `guesses` to go on with this part, best first.
    fn extend(&self, guesses: &[Guess]) -> Vec<Guess> {
        let endings: Vec<(String, u64)> = match &self.candidates {
            None => vec![(self.tiles.iter().map(|tile| tile.as_char()).collect(), CERTAIN)],
            Some(words) => words.iter().map(|&(word, likely)| (self.fill(word), likely)).collect(),
        };
        let mut longer: Vec<Guess> = (guesses.iter())
            .flat_map(|guess| {
                endings.iter().map(|(ending, likely)| Guess {
                    text: guess.text.clone() + ending,
                    likelihood: guess.likelihood * likely / CERTAIN,
                })
            })
            .collect();
        longer.sort_by_key(|guess| Reverse(guess.likelihood));
        longer.truncate(GUESSES_IN_MIND);
        longer
    }

    fn fill(&self, word: &Word) -> String {
        let filled = |(&tile, &letter): (&Tile, &char)| match tile {
            Tile::Shown(character) => character,
            Tile::Gap | Tile::Hidden => letter,
        };
        self.tiles.iter().zip(&word.letters).map(filled).collect()
    }
}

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
    let words: Vec<&Word> = (vocabulary.like(&pattern))
        .filter(|word| word.obscurity < knowledge && pattern.iter().zip(&word.letters).all(fits))
        .take(WORDS_IN_MIND)
        .collect();
    let total: u64 = words.iter().map(|word| u64::from(word.count)).sum();
    words.into_iter().map(|word| (word, CERTAIN * u64::from(word.count) / total)).collect()
}
