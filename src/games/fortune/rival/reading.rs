//! What a computer player makes of the masked board.

use std::collections::BTreeMap;

use super::{View, Vocabulary};
use crate::games::Chance;
use crate::games::puzzle::Tile;

/// Likelihoods are whole numbers out of this, so that every machine plays alike.
pub(super) const CERTAIN: u64 = 10_000;

/// One try at the puzzle.
pub(super) struct Reading {
    /// A guess, with each word drawn from those that fit; `None` if some word has none.
    pub(super) guess: Option<String>,
    /// How likely the guess is, if the player knows every word of the answer.
    pub(super) confidence: u64,
    /// For each letter, how many words are expected to hide it, out of [`CERTAIN`] a word.
    pub(super) promise: BTreeMap<char, u64>,
}

impl Reading {
    /// Reads the board as a player who knows `knowledge` per cent of the vocabulary.
    pub(super) fn of(
        view: &View,
        vocabulary: &Vocabulary,
        knowledge: u64,
        whim: &mut Chance,
    ) -> Self {
        let mut reading =
            Self { guess: Some(String::new()), confidence: CERTAIN, promise: BTreeMap::new() };
        let is_letter = |&tile: &Tile| tile == Tile::Hidden || view.letter_on(tile).is_some();
        for run in view.tiles.chunk_by(|left, right| is_letter(left) == is_letter(right)) {
            let text = if run.contains(&Tile::Hidden) {
                reading.read_word(view, run, vocabulary, knowledge, whim)
            } else {
                Some(run.iter().map(|&tile| shown(tile).unwrap_or(' ')).collect())
            };
            reading.guess = reading.guess.zip(text).map(|(guess, text)| guess + &text);
        }
        reading.guess = reading.guess.filter(|guess| !view.was_wrong(guess));
        reading
    }

    fn read_word(
        &mut self,
        view: &View,
        tiles: &[Tile],
        vocabulary: &Vocabulary,
        knowledge: u64,
        whim: &mut Chance,
    ) -> Option<String> {
        let pattern: Vec<Option<char>> = tiles.iter().map(|&tile| view.letter_on(tile)).collect();
        let fits = |(known, letter): (&Option<char>, &char)| match known {
            Some(known) => known == letter,
            None => view.available.contains(letter),
        };
        let candidates: Vec<_> = (vocabulary.of_length(tiles.len()).iter())
            .filter(|word| {
                word.obscurity < knowledge && pattern.iter().zip(&word.letters).all(fits)
            })
            .collect();
        let total: u32 = candidates.iter().map(|word| word.count).sum();
        let likelihood = |count: u32| CERTAIN * u64::from(count) / u64::from(total);
        for word in &candidates {
            for (place, &letter) in word.letters.iter().enumerate() {
                if pattern[place].is_none() && !word.letters[..place].contains(&letter) {
                    *self.promise.entry(letter).or_default() += likelihood(word.count).max(1);
                }
            }
        }
        let mut ticket = whim.below(total);
        let word = candidates.iter().find(|word| {
            let is_drawn = ticket < word.count;
            ticket = ticket.saturating_sub(word.count);
            is_drawn
        })?;
        self.confidence = self.confidence * likelihood(word.count) / CERTAIN;
        Some(
            tiles
                .iter()
                .zip(&word.letters)
                .map(|(&tile, &letter)| shown(tile).unwrap_or(letter))
                .collect(),
        )
    }
}

fn shown(tile: Tile) -> Option<char> {
    match tile {
        Tile::Shown(character) => Some(character),
        Tile::Gap | Tile::Hidden => None,
    }
}
