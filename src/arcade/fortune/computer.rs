//! Gives the computer players of a game the words that they know.

use std::cell::OnceCell;

use chrono::NaiveDate;

use crate::games::Money;
use crate::games::fortune::computer::{self, Vocabulary};
use crate::games::fortune::{Game, Move, daily};
use crate::games::puzzle::{Alphabet, Puzzle};
use crate::packs::{self, Library, Pack, Source};

/// Enough phrases to learn a list's language from, and few enough to learn them at once.
const MAX_PHRASES_PER_LIST: usize = 5_000;

/// Chooses the moves of a game's computer players.
#[derive(Debug)]
pub(super) struct ComputerPlayers {
    library: Library,
    /// Built when it is first needed, so that a saved game does not slow down start-up.
    vocabulary: OnceCell<Vocabulary>,
}

impl ComputerPlayers {
    pub(super) fn new(library: Library) -> Self {
        Self { library, vocabulary: OnceCell::new() }
    }

    /// Builds the vocabulary from lists that are loaded already, if `game` will need one.
    pub(super) fn prepare(&self, game: &Game, packs: &[Pack]) {
        if has_computer(game) {
            self.vocabulary.get_or_init(|| learn(packs));
        }
    }

    /// The par of a daily puzzle. The computer knows the words of the list that it comes from.
    pub(super) fn par(&self, date: NaiveDate, puzzle: Puzzle) -> Money {
        let packs = Vec::from_iter(self.library.load(&Source::Television));
        daily::par(date, puzzle, &learn(&packs))
    }

    /// The move that a computer player wants to make now, in a game dealt from `lists`.
    pub(super) fn next_move(&self, game: &Game, lists: &[Source]) -> Option<Move> {
        if !has_computer(game) {
            return None;
        }
        let vocabulary = self.vocabulary.get_or_init(|| {
            // A saved game goes on even if its lists have gone.
            let packs: Vec<_> =
                lists.iter().filter_map(|list| self.library.load(list).ok()).collect();
            learn(&packs)
        });
        computer::next_move(game, vocabulary)
    }
}

fn has_computer(game: &Game) -> bool {
    game.players().iter().any(|player| player.computer().is_some())
}

/// Learns the words of the lists in play and, if one is in English, everyday English words.
fn learn(packs: &[Pack]) -> Vocabulary {
    let english = Alphabet::english();
    let speaks_english = packs.is_empty() || packs.iter().any(|pack| *pack.alphabet() == english);
    let everyday = packs::common_words().filter(|_| speaks_english).map(|word| (word, &english));
    let listed = packs.iter().flat_map(|pack| {
        let stride = pack.entries().len().div_ceil(MAX_PHRASES_PER_LIST).max(1);
        pack.entries().iter().step_by(stride).map(|entry| (entry.phrase.as_str(), pack.alphabet()))
    });
    Vocabulary::learn(listed.chain(everyday))
}
