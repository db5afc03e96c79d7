//! The puzzles that a game has yet to play.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Segment;
use crate::games::puzzle::{Puzzle, Shared};

/// Puzzles in the order they come up. Any beyond the game's needs are spares, for a
/// tie-break or a skip. They travel with the game, so that it outlives its list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    queue: VecDeque<Shared>,
    bonus: Option<Shared>,
    /// Puzzles that keep their place, whatever is taken from the queue.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fixed: Vec<(Segment, Shared)>,
}

impl Lineup {
    /// These puzzles, in this order.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self::fixed(Vec::new(), puzzles)
    }

    /// A puzzle for each of some segments, and the spares.
    pub(crate) fn fixed(fixed: Vec<(Segment, Puzzle)>, spares: Vec<Puzzle>) -> Self {
        let fixed = fixed.into_iter().map(|(segment, puzzle)| (segment, Shared::new(puzzle)));
        let queue = spares.into_iter().map(Shared::new).collect();
        Self { queue, bonus: None, fixed: fixed.collect() }
    }

    /// Sets aside for the bonus round the puzzle that is poorest in the letters it gives away.
    /// Only the puzzles at the places `among` are looked at.
    pub(crate) fn reserve_bonus(&mut self, among: Range<usize>) {
        let candidates = self.queue.iter().enumerate().filter(|(place, _)| among.contains(place));
        let poorest = candidates.min_by_key(|(_, puzzle)| given_away(puzzle));
        self.bonus = poorest.map(|(place, _)| place).and_then(|place| self.queue.remove(place));
    }

    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        let fixed = self.fixed.iter().map(|(_, puzzle)| puzzle);
        self.queue.iter().chain(&self.bonus).chain(fixed).map(|puzzle| &**puzzle)
    }

    pub(super) fn next(&mut self, segment: Segment) -> Option<Puzzle> {
        let fixed = self.fixed.extract_if(.., |(own, _)| *own == segment).next();
        let kept = fixed.map(|(_, puzzle)| puzzle);
        let kept = kept.or_else(|| self.bonus.take_if(|_| segment == Segment::Bonus));
        kept.or_else(|| self.queue.pop_front()).as_deref().cloned()
    }

    /// The puzzles that would be left once `segments` had theirs, if there are enough for them.
    pub(super) fn spares(&self, segments: &[Segment]) -> Option<Vec<Puzzle>> {
        let mut rest = self.clone();
        segments.iter().try_for_each(|&segment| rest.next(segment).map(drop))?;
        Some(rest.queue.iter().map(|puzzle| (**puzzle).clone()).collect())
    }

    /// Makes spares of the puzzles that were kept for any but these segments.
    pub(super) fn keep_only(&mut self, segments: &[Segment]) {
        let dropped = self.fixed.extract_if(.., |(segment, _)| !segments.contains(segment));
        self.queue.extend(dropped.map(|(_, puzzle)| puzzle));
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
