//! What a computer player knows about a game. It is only what any player can see.

use crate::games::Money;
use crate::games::fortune::{Game, Phase, Wedge};
use crate::games::puzzle::{Alphabet, Tile};

/// The state of a game, without the answer.
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(super) struct View {
    pub(super) tiles: Vec<Tile>,
    pub(super) alphabet: Alphabet,
    /// The letters that have not been called.
    pub(super) available: Vec<char>,
    pub(super) wrong_guesses: Vec<String>,
    pub(super) phase: Phase,
    pub(super) is_show: bool,
    pub(super) can_spin: bool,
    pub(super) can_buy: bool,
    /// Whether a consonant may still be hidden. A show announces when none is left. Classic does
    /// not, so there this is always true.
    pub(super) has_hidden_consonants: bool,
    pub(super) round_money: Money,
    pub(super) consonant_picks_left: usize,
    /// The wedge under the pointer.
    pub(super) wedge: Wedge,
    pub(super) is_on_express: bool,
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
            has_hidden_consonants: !game.is_show() || game.has_hidden_consonants(),
            round_money: game.current().round,
            consonant_picks_left: game.picks_left().0,
            wedge: game.wedge_under_pointer().wedge,
            is_on_express: game.is_riding,
        }
    }

    /// The letter that a tile shows, if it shows one.
    pub(super) fn letter_on(&self, tile: Tile) -> Option<char> {
        match tile {
            Tile::Shown(character) => self.alphabet.letter_for(character),
            Tile::Gap | Tile::Hidden => None,
        }
    }

    /// The percentage of the puzzle's letters that are revealed.
    pub(super) fn percent_shown(&self) -> usize {
        let shown = self.tiles.iter().filter_map(|&tile| self.letter_on(tile)).count();
        let hidden = self.tiles.iter().filter(|&&tile| tile == Tile::Hidden).count();
        shown * 100 / (shown + hidden).max(1)
    }

    /// Whether `guess` is one of the recent wrong guesses at this puzzle.
    pub(super) fn was_wrong(&self, guess: &str) -> bool {
        self.wrong_guesses.contains(&self.alphabet.key(guess))
    }
}
