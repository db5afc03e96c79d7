//! The single words that computer players know.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::games::fingerprint;
use crate::games::puzzle::Alphabet;

/// A move looks at the words of a few lengths, so this bounds its time whatever the list's size.
const WORDS_OF_EACH_LENGTH: usize = 3_000;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) letters: Box<[char]>,
    /// How often it was met.
    pub(super) count: u32,
    /// From 0 to 99: a player who knows this percentage of all words, or fewer, lacks this one.
    pub(super) obscurity: u64,
}

/// Words by length, commonest first. It holds no phrase, and so no answer of several words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    by_length: HashMap<usize, Vec<Word>>,
}

impl Vocabulary {
    /// Learns the words of some phrases, each in its own alphabet.
    pub(crate) fn learn<'a>(phrases: impl IntoIterator<Item = (&'a str, &'a Alphabet)>) -> Self {
        let mut counts: HashMap<Box<[char]>, u32> = HashMap::new();
        for (phrase, alphabet) in phrases {
            let spelling = alphabet.spell(phrase);
            let words = spelling.split(|&tile| alphabet.letter_for(tile).is_none());
            for word in words.filter(|word| !word.is_empty()) {
                let letters = word.iter().filter_map(|&tile| alphabet.letter_for(tile)).collect();
                *counts.entry(letters).or_default() += 1;
            }
        }
        let mut by_length: HashMap<usize, Vec<Word>> = HashMap::new();
        for (letters, count) in counts {
            let hash = fingerprint(letters.iter().flat_map(|&l| u32::from(l).to_le_bytes()));
            // Everybody knows the words that come up again and again.
            let obscurity = hash % 100 / u64::from(count.div_ceil(2));
            by_length.entry(letters.len()).or_default().push(Word { letters, count, obscurity });
        }
        for words in by_length.values_mut() {
            words.sort_by_cached_key(|word| {
                (Reverse(word.count), word.obscurity, word.letters.clone())
            });
            words.truncate(WORDS_OF_EACH_LENGTH);
        }
        Self { by_length }
    }

    pub(super) fn of_length(&self, length: usize) -> &[Word] {
        self.by_length.get(&length).map_or(&[], Vec::as_slice)
    }
}
