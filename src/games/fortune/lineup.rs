//! The puzzles that a game has yet to play.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::games::puzzle::{Puzzle, Shared};

/// Puzzles in the order they come up. Any beyond the game's needs are spares, for a
/// tie-break or a skip. They travel with the game, so that it outlives its list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    queue: VecDeque<Shared>,
    bonus: Option<Shared>,
}

impl Lineup {
    /// These puzzles, in this order.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { queue: puzzles.into_iter().map(Shared::new).collect(), bonus: None }
    }

    /// Sets aside for the bonus round the puzzle that is poorest in the letters it gives away.
    /// Only the puzzles at the places `among` are looked at.
    pub(crate) fn reserve_bonus(&mut self, among: Range<usize>) {
        let candidates = self.queue.iter().enumerate().filter(|(place, _)| among.contains(place));
        let poorest = candidates.min_by_key(|(_, puzzle)| given_away(puzzle));
        self.bonus = poorest.map(|(place, _)| place).and_then(|place| self.queue.remove(place));
    }

    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.queue.iter().chain(&self.bonus).map(|puzzle| &**puzzle)
    }

    pub(super) fn next(&mut self, for_bonus: bool) -> Option<Puzzle> {
        self.bonus.take_if(|_| for_bonus).or_else(|| self.queue.pop_front()).as_deref().cloned()
    }
}

/// The percentage of a puzzle's letters that the bonus round shows for free.
fn given_away(puzzle: &Puzzle) -> usize {
    let letters = puzzle.alphabet.key(&puzzle.phrase);
    let given = letters.chars().filter(|&letter| puzzle.alphabet.given().any(|g| g == letter));
    given.count() * 100 / letters.chars().count().max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::puzzle::Alphabet;

    #[test]
    fn a_copy_shares_every_puzzle() {
        let mut lineup = Lineup::new(vec![Puzzle::new("Newt", Alphabet::english()); 3]);
        lineup.reserve_bonus(0..3);
        let copy = lineup.clone();
        let shared = lineup.puzzles().zip(copy.puzzles()).filter(|&(a, b)| std::ptr::eq(a, b));
        assert_eq!(shared.count(), 3);
    }
}
