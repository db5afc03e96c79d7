//! All that a computer player is told: what anyone in the room can see.

use crate::games::fortune::{Game, Phase};
use crate::games::puzzle::{Alphabet, Tile};

/// A game without its answer.
pub(super) struct View {
    pub(super) tiles: Vec<Tile>,
    pub(super) alphabet: Alphabet,
    pub(super) available: Vec<char>,
    pub(super) wrong_guesses: Vec<String>,
    pub(super) phase: Phase,
    pub(super) is_show: bool,
    pub(super) can_spin: bool,
    pub(super) can_buy: bool,
    pub(super) consonant_picks_left: usize,
}

impl View {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            tiles: game.board.tiles(),
            alphabet: game.board.alphabet().clone(),
            available: game.board.available().collect(),
            wrong_guesses: game.wrong_guesses.clone(),
            phase: game.phase.clone(),
            is_show: game.is_show(),
            can_spin: game.can_spin().is_ok(),
            can_buy: game.can_buy().is_ok(),
            consonant_picks_left: game.picks_left().0,
        }
    }

    /// The letter that a tile shows, if it shows one.
    pub(super) fn letter_on(&self, tile: Tile) -> Option<char> {
        match tile {
            Tile::Shown(character) => self.alphabet.letter_for(character),
            Tile::Gap | Tile::Hidden => None,
        }
    }

    /// The percentage of the letters that show.
    pub(super) fn percent_shown(&self) -> usize {
        let shown = self.tiles.iter().filter_map(|&tile| self.letter_on(tile)).count();
        let hidden = self.tiles.iter().filter(|&&tile| tile == Tile::Hidden).count();
        shown * 100 / (shown + hidden).max(1)
    }

    pub(super) fn was_wrong(&self, guess: &str) -> bool {
        self.wrong_guesses.contains(&self.alphabet.key(guess))
    }
}
