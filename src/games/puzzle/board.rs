//! A puzzle in play: which tiles are revealed, and which letters have been called.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Alphabet, Puzzle, guess};

/// One character of the phrase, as the players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// The gap between two words.
    Gap,
    /// A letter that is still hidden.
    Hidden,
    /// A revealed letter, a digit or a punctuation mark.
    Shown(char),
}

impl Tile {
    /// The tile as one character of text, with an underscore for a hidden letter.
    pub fn as_char(self) -> char {
        match self {
            Self::Gap => ' ',
            Self::Hidden => '_',
            Self::Shown(character) => character,
        }
    }
}

/// A puzzle, and how much of it has been revealed.
///
/// ```
/// use spincade::games::puzzle::{Alphabet, Board, Puzzle, Tile};
///
/// let board = Board::new(Puzzle::new("Café no. 9", Alphabet::english()));
/// assert_eq!(board.tiles().into_iter().map(Tile::as_char).collect::<String>(), "____ __. 9");
/// assert!(board.is_answer("cafe no 9"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Undo keeps a copy of the game for each move. The copies share the puzzle, whose text may be
    /// long.
    puzzle: Arc<Puzzle>,
    /// Every letter called so far, in order.
    called: String,
    /// The indices of the tiles that were revealed without calling their letter, as in a toss-up.
    turned: BTreeSet<usize>,
}

impl Board {
    /// Creates a board with every letter hidden.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle: Arc::new(puzzle), called: String::new(), turned: BTreeSet::new() }
    }

    /// The puzzle, including its answer.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's alphabet.
    pub fn alphabet(&self) -> &Alphabet {
        &self.puzzle.alphabet
    }

    /// The board as the players see it.
    pub fn tiles(&self) -> Vec<Tile> {
        let spelling = self.alphabet().spell(&self.puzzle.phrase).into_iter().enumerate();
        spelling
            .map(|(index, character)| match self.letter_hidden_at(index, character) {
                Some(_) => Tile::Hidden,
                None if character == ' ' => Tile::Gap,
                None => Tile::Shown(character),
            })
            .collect()
    }

    /// Whether a letter has been called.
    pub fn is_called(&self, letter: char) -> bool {
        self.called.contains(letter)
    }

    /// The letters that have not been called, in order.
    pub fn available(&self) -> impl Iterator<Item = char> {
        // An alphabet from a saved game may list a character that cannot be called.
        let can_be_called = |&letter: &char| self.alphabet().letter_for(letter) == Some(letter);
        self.alphabet().letters().filter(can_be_called).filter(|&letter| !self.is_called(letter))
    }

    /// Whether every tile is revealed.
    pub fn is_complete(&self) -> bool {
        self.hidden().next().is_none()
    }

    /// Whether `guess` is the answer, ignoring case, spacing, punctuation and accents.
    ///
    /// The guess may leave out the characters that show from the start (digits and `&`), a note in
    /// brackets, or a grammar note such as the `-e` in `der Kamm, -e`.
    pub fn is_answer(&self, guess: &str) -> bool {
        [&self.puzzle.phrase, self.puzzle.phrase_after_article()]
            .into_iter()
            .any(|phrase| guess::is_answer(self.alphabet(), phrase, guess))
    }

    /// How many tiles at the start of the answer `guess` has right. It may leave out an article
    /// that is shown.
    pub(crate) fn tiles_right_in(&self, guess: &str) -> usize {
        let right = |phrase: &str| guess::tiles_right(self.alphabet(), phrase, guess);
        let after_article = self.puzzle.article_tiles + right(self.puzzle.phrase_after_article());
        right(&self.puzzle.phrase).max(after_article)
    }

    /// The tiles as they would be with every letter revealed.
    pub(crate) fn answer(&self) -> Vec<Tile> {
        let mut solved = self.clone();
        solved.reveal_all();
        solved.tiles()
    }

    /// The index and the letter of each hidden tile.
    pub(crate) fn hidden(&self) -> impl Iterator<Item = (usize, char)> {
        let spelling = self.alphabet().spell(&self.puzzle.phrase).into_iter().enumerate();
        spelling.filter_map(|(index, tile)| Some((index, self.letter_hidden_at(index, tile)?)))
    }

    /// The letter on the tile at `index`, if it is hidden. `character` is what is written there.
    fn letter_hidden_at(&self, index: usize, character: char) -> Option<char> {
        let letter = self.alphabet().letter_for(character)?;
        let is_shown = index < self.puzzle.article_tiles || self.turned.contains(&index);
        (!is_shown && !self.is_called(letter)).then_some(letter)
    }

    /// Marks a letter as called, and returns how many tiles that reveals.
    pub(crate) fn call(&mut self, letter: char) -> u32 {
        let found = self.hidden().map(|(_, hidden)| u32::from(hidden == letter)).sum();
        self.called.push(letter);
        found
    }

    /// Reveals the tile at `index`, but not the other tiles with the same letter.
    pub(crate) fn reveal_tile(&mut self, index: usize) {
        self.turned.insert(index);
    }

    /// Whether any tile has been revealed without calling its letter.
    pub(crate) fn has_revealed_single_tiles(&self) -> bool {
        !self.turned.is_empty()
    }

    /// Reveals every hidden tile.
    pub(crate) fn reveal_all(&mut self) {
        let indices: Vec<usize> = self.hidden().map(|(index, _)| index).collect();
        self.turned.extend(indices);
    }
}
