//! The saved form of a sequence of [`PuzzleResult`]s, for `#[serde(with = "compact")]`.
//!
//! It has arrays in place of objects, and names each alphabet only once, because a year of results
//! must fit in a browser's storage.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Effort, PuzzleResult, Seat, Segment};
use crate::games::puzzle::{Alphabet, Puzzle};

#[derive(Serialize, Deserialize)]
struct Stored {
    alphabets: Vec<Alphabet>,
    puzzles: Vec<StoredResult>,
}

/// The last part is `found_by`, which only a race has.
#[derive(Serialize, Deserialize)]
struct StoredResult(
    StoredPuzzle,
    StoredEnding,
    #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<Seat>,
);

/// The phrase, the category, the hint, the index of the alphabet, and the article's length.
type StoredPuzzle = (String, Option<String>, Option<String>, usize, usize);
/// The other fields of a [`PuzzleResult`] in their order, with those of [`Effort`] spread out.
type StoredEnding = (Segment, Option<Seat>, usize, u32, u32, bool, bool, Option<usize>);

pub(crate) fn serialize<S: Serializer>(
    results: &[PuzzleResult],
    out: S,
) -> Result<S::Ok, S::Error> {
    let mut alphabets = Vec::new();
    let store = |result: &PuzzleResult| {
        let PuzzleResult { segment, solver, hidden, skipped, percent_early, .. } = *result;
        let Effort { misses, wrong_guesses, hint_shown } = result.effort;
        let Puzzle { phrase, category, hint, alphabet, article_tiles } = (*result.puzzle).clone();
        let index = alphabets.iter().position(|known| *known == alphabet).unwrap_or_else(|| {
            alphabets.push(alphabet);
            alphabets.len() - 1
        });
        StoredResult(
            (phrase, category, hint, index, article_tiles),
            (segment, solver, hidden, misses, wrong_guesses, hint_shown, skipped, percent_early),
            result.found_by.clone(),
        )
    };
    let puzzles = results.iter().map(store).collect();
    Stored { alphabets, puzzles }.serialize(out)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<PuzzleResult>, D::Error> {
    let Stored { alphabets, puzzles } = Stored::deserialize(from)?;
    let restore = |StoredResult(puzzle, ending, found_by)| {
        let (phrase, category, hint, index, article_tiles) = puzzle;
        let (segment, solver, hidden, misses, wrong_guesses, hint_shown, skipped, percent_early) =
            ending;
        let alphabet = alphabets.get(index)?.clone();
        let puzzle = Arc::new(Puzzle { phrase, category, hint, alphabet, article_tiles });
        let effort = Effort { misses, wrong_guesses, hint_shown };
        Some(PuzzleResult {
            puzzle,
            segment,
            solver,
            hidden,
            effort,
            skipped,
            percent_early,
            found_by,
        })
    };
    let results = puzzles.into_iter().map(restore).collect::<Option<_>>();
    results.ok_or_else(|| de::Error::custom("a puzzle of the results has no alphabet"))
}
