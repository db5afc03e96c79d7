//! The words that a class found hard the last time it played them.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::SeenPuzzles;
use crate::games::fortune::{PuzzleResult, compact};
use crate::games::puzzle::Puzzle;
use crate::packs::{Cause, Library, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HardWords {
    groups: Vec<Group>,
}

/// The hard words that came from the same lists, each with the result that made it hard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Group {
    /// It is empty if the lists are not known.
    lists: Vec<Source>,
    #[serde(with = "compact")]
    words: Vec<PuzzleResult>,
}

fn hash_of(result: &PuzzleResult) -> u64 {
    SeenPuzzles::phrase_hash(&result.puzzle.phrase)
}

impl HardWords {
    /// Builds the record from results that do not say which lists they were played from. A word
    /// that is in `likely_lists` now is taken to have come from them.
    pub(super) fn from_results<'a>(
        results: impl Iterator<Item = &'a PuzzleResult>,
        likely_lists: &[Source],
        library: &Library,
    ) -> Self {
        let (mut record, listed) = (Self::default(), puzzles_in(likely_lists, library));
        for result in results {
            let is_listed = listed.as_ref().is_some_and(|all| all.contains_key(&hash_of(result)));
            record.note(result, Some(if is_listed { likely_lists } else { &[] }));
        }
        record
    }

    /// Adds a word that was hard, or removes one that was solved and was not. A word that was only
    /// skipped was not played. A review has no `lists`, and its words keep those that they had.
    pub(super) fn note(&mut self, result: &PuzzleResult, lists: Option<&[Source]>) {
        if result.skipped && !result.is_hard() {
            return;
        }
        let (hash, mut earlier_lists) = (hash_of(result), Vec::new());
        for Group { lists, words } in &mut self.groups {
            if words.extract_if(.., |word| hash_of(word) == hash).count() > 0 {
                earlier_lists.clone_from(lists);
            }
        }
        if result.is_hard() {
            let lists = lists.map_or(earlier_lists, <[Source]>::to_vec);
            match self.groups.iter_mut().find(|group| group.lists == lists) {
                Some(group) => group.words.push(result.clone()),
                None => self.groups.push(Group { lists, words: vec![result.clone()] }),
            }
        }
        self.groups.retain(|group| !group.words.is_empty());
    }

    /// Gives each word the spelling that it has now, if it was corrected in its list. A correction
    /// keeps the hint, and changes few letters.
    pub(super) fn follow_corrections(&mut self, library: &Library) {
        for Group { lists, words } in &mut self.groups {
            let listed = puzzles_in(lists, library).unwrap_or_default();
            for word in words.iter_mut().filter(|word| !listed.contains_key(&hash_of(word))) {
                let is_correction = |new: &&Puzzle| {
                    new.hint.is_some()
                        && new.hint == word.puzzle.hint
                        && strsim::normalized_damerau_levenshtein(&new.phrase, &word.puzzle.phrase)
                            > 0.7
                };
                if let Some(new) =
                    listed.values().filter(is_correction).min_by_key(|new| &new.phrase)
                {
                    word.puzzle = new.clone().into();
                }
            }
        }
    }

    /// The words as their lists have them now, hardest first. A word that has been taken out of
    /// its list is left out. If the list cannot be loaded, the word stays as it was played.
    pub(super) fn puzzles(&self, library: &Library) -> Vec<Puzzle> {
        let mut hard = Vec::new();
        for Group { lists, words } in &self.groups {
            let listed = puzzles_in(lists, library);
            hard.extend(words.iter().filter_map(|word| match &listed {
                Some(listed) => Some((word, listed.get(&hash_of(word))?.clone())),
                None => word.puzzle.is_playable().then(|| (word, (*word.puzzle).clone())),
            }));
        }
        hard.sort_by_cached_key(|(word, _)| Reverse(word.difficulty()));
        hard.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    pub(super) fn lists_mut(&mut self) -> impl Iterator<Item = &mut Source> {
        self.groups.iter_mut().flat_map(|group| &mut group.lists)
    }
}

/// The puzzles of some lists, by the hashes of their phrases, or `None` if they are not all known.
fn puzzles_in(lists: &[Source], library: &Library) -> Option<HashMap<u64, Puzzle>> {
    let mut puzzles = HashMap::new();
    for list in lists {
        let pack = match library.load(list) {
            Err(error) if matches!(error.cause(), Cause::NoPuzzles) => continue,
            loaded => loaded.ok()?,
        };
        for entry in pack.entries() {
            puzzles.entry(SeenPuzzles::phrase_hash(&entry.phrase)).or_insert(pack.puzzle(entry));
        }
    }
    (!lists.is_empty()).then_some(puzzles)
}
