//! The puzzles that have been shown, so that none repeats until its list is used up.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::games::stable_hash;

/// Limits the size of the file. It is enough to play to the end of five of the longest lists.
const MAX_SEEN_PUZZLES: usize = 1_000_000;

/// Hashes of the puzzles that have been shown, oldest first. A hash depends only on the phrase, so
/// puzzles still count as seen after their list is edited or moved.
///
/// A hash appears twice if a game ran out of unseen puzzles and had to repeat one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeenPuzzles(Vec<u64>);

impl SeenPuzzles {
    /// Hashes the letters and digits of a phrase, ignoring case. The hash has 48 bits, so that any
    /// JSON reader can hold it exactly.
    pub(crate) fn phrase_hash(phrase: &str) -> u64 {
        let letters = phrase.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
        stable_hash(letters.flat_map(|letter| u32::from(letter).to_le_bytes())) >> 16
    }

    /// The hash of the puzzle that was shown last.
    pub(crate) fn latest(&self) -> Option<u64> {
        self.0.last().copied()
    }

    /// How many times each puzzle has been shown, by hash.
    pub(crate) fn times_shown(&self) -> HashMap<u64, usize> {
        let mut counts = HashMap::new();
        for &hash in &self.0 {
            *counts.entry(hash).or_default() += 1;
        }
        counts
    }

    /// Records that a puzzle has been shown.
    pub(crate) fn record(&mut self, phrase: &str) {
        let hash = Self::phrase_hash(phrase);
        // After an undo the same puzzle can be shown again, and must not count twice.
        if self.latest() != Some(hash) {
            self.0.push(hash);
            self.0.drain(..self.0.len().saturating_sub(MAX_SEEN_PUZZLES));
        }
    }

    /// Makes the puzzles with these hashes count as unseen.
    pub(crate) fn forget(&mut self, list: &HashSet<u64>) {
        self.0.retain(|hash| !list.contains(hash));
    }

    /// If every puzzle of `list` has been shown, removes the oldest record of each, so that they
    /// can be played again.
    pub(crate) fn reset_if_all_seen(&mut self, list: &HashSet<u64>) {
        if list.is_subset(&self.0.iter().copied().collect()) {
            let mut to_forget = list.clone();
            self.0.retain(|hash| !to_forget.remove(hash));
        }
    }
}
