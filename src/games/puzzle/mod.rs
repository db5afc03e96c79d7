//! Word puzzles: their alphabets, the board that hides their letters, and its layout in rows.

mod alphabet;
mod article;
mod board;
mod guess;
mod layout;

use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use board::{Board, Tile};
pub use layout::Layout;

/// A phrase to be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The answer, exactly as it is written in the puzzle list.
    pub phrase: String,
    /// The kind of thing that the answer is, such as "Song".
    pub category: Option<String>,
    /// A clue that players can ask for.
    pub hint: Option<String>,
    /// The letters that players can call.
    pub alphabet: Alphabet,
    /// How many tiles at the start are an article that shows from the beginning.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) article_tiles: usize,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Puzzle {
    /// The most tiles that a puzzle may have, including spaces. This many fit on the smallest
    /// screen.
    pub const MAX_TILES: usize = 120;

    /// Creates a puzzle with no category or hint.
    pub fn new(phrase: impl Into<String>, alphabet: Alphabet) -> Self {
        Self { phrase: phrase.into(), category: None, hint: None, alphabet, article_tiles: 0 }
    }

    /// Whether the puzzle has at least one letter to guess, and at most [`Self::MAX_TILES`] tiles.
    pub(crate) fn is_playable(&self) -> bool {
        let tiles = self.alphabet.spell(&self.phrase);
        tiles.len() <= Self::MAX_TILES
            && tiles
                .iter()
                .skip(self.article_tiles)
                .any(|&tile| self.alphabet.letter_for(tile).is_some())
    }
}
