//! All that a computer player is told: what anyone in the room can see.

use crate::games::Money;
use crate::games::fortune::{Format, Game, Phase, Wedge};
use crate::games::puzzle::{Alphabet, Tile};

/// A game without its answer.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct View {
    pub(super) tiles: Vec<Tile>,
    pub(super) alphabet: Alphabet,
    pub(super) available: Vec<char>,
    pub(super) wrong_guesses: Vec<String>,
    pub(super) phase: Phase,
    pub(super) format: Format,
    pub(super) can_spin: bool,
    pub(super) can_buy: bool,
    /// The show announces when this ends.
    pub(super) hides_consonants: bool,
    pub(super) round_money: Money,
    pub(super) consonant_picks_left: usize,
    pub(super) wedge: Wedge,
    pub(super) is_riding: bool,
}

impl View {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            tiles: game.board.tiles(),
            alphabet: game.board.alphabet().clone(),
            available: game.board.available().collect(),
            wrong_guesses: game.wrong_guesses.clone(),
            phase: game.phase.clone(),
            format: game.format,
            can_spin: game.can_spin().is_ok(),
            can_buy: game.can_buy().is_ok(),
            hides_consonants: !game.is_show() || game.hides_consonants(),
            round_money: game.current().round,
            consonant_picks_left: game.picks_left().0,
            wedge: game.under_pointer().wedge,
            is_riding: game.is_riding,
        }
    }

    pub(super) fn is_show(&self) -> bool {
        self.format != Format::Classic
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
