//! A puzzle in play: which tiles show, and which letters are spent.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Alphabet, Puzzle, Shared, guess};

/// One place on the board, as the players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// The gap between two words.
    Gap,
    /// A letter that is still hidden.
    Hidden,
    /// A letter that has been turned, a digit or a punctuation mark.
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

/// A puzzle and what is known of it.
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
    puzzle: Shared,
    /// Every letter called so far, in order.
    called: String,
    /// Tiles that were turned one at a time, as in a toss-up.
    turned: BTreeSet<usize>,
}

impl Board {
    /// A board with every letter hidden.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle: Shared::new(puzzle), called: String::new(), turned: BTreeSet::new() }
    }

    /// The puzzle, answer and all.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The letters it is played with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.puzzle.alphabet
    }

    /// The board as the players see it.
    pub fn tiles(&self) -> Vec<Tile> {
        let spelling = self.alphabet().spell(&self.puzzle.phrase).into_iter().enumerate();
        spelling
            .map(|(place, character)| match self.letter_hidden_at(place, character) {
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
        // A saved alphabet may hold a character that nothing answers to.
        let can_be_called = |&letter: &char| self.alphabet().letter_for(letter) == Some(letter);
        self.alphabet().letters().filter(can_be_called).filter(|&letter| !self.is_called(letter))
    }

    /// Whether every tile shows.
    pub fn is_complete(&self) -> bool {
        self.hidden().next().is_none()
    }

    /// Whether `guess` is the answer, whatever its case, spacing, punctuation and accents. It may
    /// leave out all that shows from the start, a note in brackets or a dictionary's ending.
    pub fn is_answer(&self, guess: &str) -> bool {
        guess::is_answer(self.alphabet(), &self.puzzle.phrase, guess)
    }

    /// The board as it would be with every tile turned.
    pub(crate) fn answer(&self) -> Vec<Tile> {
        let mut solved = self.clone();
        solved.turn_all();
        solved.tiles()
    }

    /// The place and letter of each hidden tile.
    pub(crate) fn hidden(&self) -> impl Iterator<Item = (usize, char)> {
        let spelling = self.alphabet().spell(&self.puzzle.phrase).into_iter().enumerate();
        spelling.filter_map(|(place, tile)| Some((place, self.letter_hidden_at(place, tile)?)))
    }

    fn letter_hidden_at(&self, place: usize, character: char) -> Option<char> {
        let letter = self.alphabet().letter_for(character)?;
        (!self.is_called(letter) && !self.turned.contains(&place)).then_some(letter)
    }

    /// Spends a letter, and counts the tiles that it turns.
    pub(crate) fn call(&mut self, letter: char) -> u32 {
        let found = self.hidden().map(|(_, hidden)| u32::from(hidden == letter)).sum();
        self.called.push(letter);
        found
    }

    pub(crate) fn turn(&mut self, place: usize) {
        self.turned.insert(place);
    }

    /// Whether any tile has been turned on its own.
    pub(crate) fn has_turned(&self) -> bool {
        !self.turned.is_empty()
    }

    pub(crate) fn turn_all(&mut self) {
        let places: Vec<usize> = self.hidden().map(|(place, _)| place).collect();
        self.turned.extend(places);
    }
}
