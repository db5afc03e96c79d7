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

/// A word's length and, perhaps, one of its letters with its place.
type Clue = (usize, Option<(usize, char)>);

/// Words, commonest first. It holds no phrase, and so no answer of several words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    words: Vec<Word>,
    /// The places in `words` of those that suit each clue.
    index: HashMap<Clue, Vec<usize>>,
    /// How often each letter was met.
    frequencies: HashMap<char, u32>,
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
        let mut words: Vec<Word> = counts.into_iter().map(Word::new).collect();
        words
            .sort_by_cached_key(|word| (Reverse(word.count), word.obscurity, word.letters.clone()));
        let mut vocabulary = Self::default();
        for word in words {
            vocabulary.add(word);
        }
        vocabulary
    }

    fn add(&mut self, word: Word) {
        let length = word.letters.len();
        if self.suiting((length, None)).len() == WORDS_OF_EACH_LENGTH {
            return;
        }
        self.index.entry((length, None)).or_default().push(self.words.len());
        for (place, &letter) in word.letters.iter().enumerate() {
            self.index.entry((length, Some((place, letter)))).or_default().push(self.words.len());
            *self.frequencies.entry(letter).or_default() += word.count;
        }
        self.words.push(word);
    }

    /// Some words, commonest first, among which are all that have the known letters of `pattern`.
    pub(super) fn like(&self, pattern: &[Option<char>]) -> impl Iterator<Item = &Word> {
        let known = pattern.iter().enumerate().filter_map(|(place, &known)| Some((place, known?)));
        let lists = known.map(Some).chain([None]).map(|known| self.suiting((pattern.len(), known)));
        let shortest = lists.min_by_key(|list| list.len()).unwrap_or_default();
        shortest.iter().map(|&place| &self.words[place])
    }

    /// How often a letter was met.
    pub(super) fn frequency(&self, letter: char) -> u32 {
        self.frequencies.get(&letter).copied().unwrap_or(0)
    }

    fn suiting(&self, clue: Clue) -> &[usize] {
        self.index.get(&clue).map_or(&[], Vec::as_slice)
    }
}

impl Word {
    fn new((letters, count): (Box<[char]>, u32)) -> Self {
        let hash = fingerprint(letters.iter().flat_map(|&letter| u32::from(letter).to_le_bytes()));
        // Everybody knows the words that come up again and again.
        Self { letters, count, obscurity: hash % 100 / u64::from(count.div_ceil(2)) }
    }
}
