//! The puzzles that a game has yet to play.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Segment;
use crate::games::puzzle::Puzzle;

/// The puzzles of a game, in the order they are played.
///
/// Puzzles that no segment needs are spares, for a tie-break or to replace a skipped puzzle. The
/// lineup is saved with the game, so the game can continue after its puzzle list is deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// The puzzles that are not reserved for any segment, in order.
    queue: VecDeque<Arc<Puzzle>>,
    /// The puzzle that is reserved for the bonus round.
    bonus: Option<Arc<Puzzle>>,
    /// The puzzles that are pinned to a segment. Taking puzzles from the queue does not move them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fixed: Vec<(Segment, Arc<Puzzle>)>,
}

impl Lineup {
    /// Creates a lineup that plays these puzzles in this order.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self::with_pinned(Vec::new(), puzzles)
    }

    /// Creates a lineup with some puzzles pinned to segments. Any other segment, skip or tie-break
    /// takes the next of `spares`.
    pub(crate) fn with_pinned(fixed: Vec<(Segment, Puzzle)>, spares: Vec<Puzzle>) -> Self {
        let fixed = fixed.into_iter().map(|(segment, puzzle)| (segment, Arc::new(puzzle)));
        let queue = spares.into_iter().map(Arc::new).collect();
        Self { queue, bonus: None, fixed: fixed.collect() }
    }

    /// Reserves for the bonus round the puzzle in which that round's free letters reveal the least.
    /// Only the puzzles whose indices in the queue are in `among` are considered.
    pub(crate) fn reserve_bonus(&mut self, among: Range<usize>) {
        let candidates = self.queue.iter().enumerate().filter(|(index, _)| among.contains(index));
        let hardest = candidates.min_by_key(|(_, puzzle)| percent_given_free(puzzle));
        self.bonus = hardest.map(|(index, _)| index).and_then(|index| self.queue.remove(index));
    }

    pub(super) fn pin(&mut self, segment: Segment, puzzle: Puzzle) {
        self.fixed.push((segment, Arc::new(puzzle)));
    }

    /// Every puzzle in the lineup, including the reserved ones.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        let fixed = self.fixed.iter().map(|(_, puzzle)| puzzle);
        self.queue.iter().chain(&self.bonus).chain(fixed).map(|puzzle| &**puzzle)
    }

    /// Removes and returns the puzzle for `segment`: the one reserved for it, or else the first in
    /// the queue.
    pub(super) fn take_puzzle(&mut self, segment: Segment) -> Option<Puzzle> {
        let fixed = self.fixed.extract_if(.., |(pinned_to, _)| *pinned_to == segment).next();
        let reserved = fixed.map(|(_, puzzle)| puzzle);
        let reserved = reserved.or_else(|| self.bonus.take_if(|_| segment == Segment::Bonus));
        reserved.or_else(|| self.queue.pop_front()).as_deref().cloned()
    }

    /// The puzzles that would be left in the queue after each of `segments` had taken one. Returns
    /// `None` if there are too few puzzles for them.
    pub(super) fn spares(&self, segments: &[Segment]) -> Option<Vec<Puzzle>> {
        let mut rest = self.clone();
        segments.iter().try_for_each(|&segment| rest.take_puzzle(segment).map(drop))?;
        Some(rest.queue.iter().map(|puzzle| (**puzzle).clone()).collect())
    }

    /// Moves the puzzles that are pinned to any segment other than these to the end of the queue.
    pub(super) fn unpin_all_except(&mut self, segments: &[Segment]) {
        let dropped = self.fixed.extract_if(.., |(segment, _)| !segments.contains(segment));
        self.queue.extend(dropped.map(|(_, puzzle)| puzzle));
    }
}

/// The percentage of a puzzle's letters that the bonus round shows for free.
fn percent_given_free(puzzle: &Puzzle) -> usize {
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
