//! The single words that computer players know.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::games::puzzle::Alphabet;
use crate::games::stable_hash;

/// The most words of one length that are kept. A move searches only a few lengths, so this limits
/// the time it takes, however large the puzzle list is.
const MAX_WORDS_PER_LENGTH: usize = 3_000;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) letters: Box<[char]>,
    /// How many times the word occurs in the phrases that were learned.
    pub(super) count: u32,
    /// A number from 0 to 99. A player knows the word only if its `Skill::knowledge` is higher.
    pub(super) obscurity: u64,
}

/// A key of the word index: a word length and, optionally, one letter with its offset in the word.
type IndexKey = (usize, Option<(usize, char)>);

/// The words that computer players know, most common first. It holds only single words, so it never
/// contains an answer of several words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    words: Vec<Word>,
    /// For each key, the indices in `words` of the words that match it.
    index: HashMap<IndexKey, Vec<usize>>,
    /// How many times each letter occurs in the words, counting repeated words.
    frequencies: HashMap<char, u32>,
}

impl Vocabulary {
    /// Builds a vocabulary from the words of some phrases, each with its own alphabet.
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

    /// Adds a word to the list and the index, unless there are enough words of its length.
    fn add(&mut self, word: Word) {
        let length = word.letters.len();
        if self.lookup((length, None)).len() == MAX_WORDS_PER_LENGTH {
            return;
        }
        self.index.entry((length, None)).or_default().push(self.words.len());
        for (offset, &letter) in word.letters.iter().enumerate() {
            self.index.entry((length, Some((offset, letter)))).or_default().push(self.words.len());
            *self.frequencies.entry(letter).or_default() += word.count;
        }
        self.words.push(word);
    }

    /// The words that may match `pattern`, most common first. `None` in the pattern is an unknown
    /// letter. Every matching word is included, but so are others, so the caller must filter them.
    pub(super) fn possible_matches(&self, pattern: &[Option<char>]) -> impl Iterator<Item = &Word> {
        let known =
            pattern.iter().enumerate().filter_map(|(offset, &known)| Some((offset, known?)));
        let lists = known.map(Some).chain([None]).map(|known| self.lookup((pattern.len(), known)));
        let shortest = lists.min_by_key(|list| list.len()).unwrap_or_default();
        shortest.iter().map(|&index| &self.words[index])
    }

    /// How many times a letter occurs in the words, counting repeated words.
    pub(super) fn frequency(&self, letter: char) -> u32 {
        self.frequencies.get(&letter).copied().unwrap_or(0)
    }

    /// The indices of the words that match `key`.
    fn lookup(&self, key: IndexKey) -> &[usize] {
        self.index.get(&key).map_or(&[], Vec::as_slice)
    }
}

impl Word {
    fn new((letters, count): (Box<[char]>, u32)) -> Self {
        let hash = stable_hash(letters.iter().flat_map(|&letter| u32::from(letter).to_le_bytes()));
        // The obscurity comes from the hash, and is divided so that every level knows common words.
        Self { letters, count, obscurity: hash % 100 / u64::from(count.div_ceil(2)) }
    }
}
