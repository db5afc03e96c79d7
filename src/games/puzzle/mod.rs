//! Word puzzles: their letters, the board that hides them, and how they wrap on it.

mod alphabet;
mod board;
mod guess;
mod layout;
mod shared;

use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use board::{Board, Tile};
pub use layout::Layout;
pub(crate) use shared::Shared;

/// A phrase to be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The answer, as its list writes it.
    pub phrase: String,
    /// What sort of thing it is.
    pub category: Option<String>,
    /// A clue that players can ask for.
    pub hint: Option<String>,
    /// The letters it is played with.
    pub alphabet: Alphabet,
}

impl Puzzle {
    /// The most tiles, spaces included, that a puzzle may need: so many fit on the smallest screen.
    pub const MAX_TILES: usize = 120;

    /// A puzzle with no category or hint.
    pub fn new(phrase: impl Into<String>, alphabet: Alphabet) -> Self {
        Self { phrase: phrase.into(), category: None, hint: None, alphabet }
    }

    /// Whether it has a letter to guess, and fits the largest board.
    pub(crate) fn is_playable(&self) -> bool {
        let tiles = self.alphabet.spell(&self.phrase);
        tiles.len() <= Self::MAX_TILES
            && tiles.iter().any(|&tile| self.alphabet.letter_for(tile).is_some())
    }
}
