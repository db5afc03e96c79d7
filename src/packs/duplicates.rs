//! Decides which entries of a list are the same puzzle.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{Entry, limits};

/// How many phrases that differ only in their accents are compared with a new one. No real list has
/// more, and without a limit a file could make the comparisons take hours.
const MAX_VARIANTS: usize = 32;

/// The index of each entry so far, by the key that [`super::validate::PhraseChecker`] gives it.
#[derive(Default)]
pub(super) struct Duplicates(HashMap<String, Vec<usize>>);

impl Duplicates {
    /// Returns the index of the entry that `entry` repeats. If there is none, it records that
    /// `entry` comes next in `entries`.
    pub(super) fn find_or_add(
        &mut self,
        key: String,
        entry: &Entry,
        entries: &[Entry],
    ) -> Option<usize> {
        let variants = self.0.entry(key).or_default();
        let mut compared = variants.iter().copied().take(MAX_VARIANTS);
        let original = compared.find(|&index| are_same(&entries[index], entry));
        variants.extend(original.is_none().then_some(entries.len()));
        original
    }
}

/// Whether two entries with the same key are the same puzzle. They are not if both their accents
/// and their hints differ, as with `ou` and `où`.
pub(super) fn are_same(one: &Entry, other: &Entry) -> bool {
    let letters = |entry: &Entry| -> String {
        entry.phrase.to_uppercase().nfc().filter(|c| c.is_alphanumeric()).collect()
    };
    one.hint == other.hint || letters(one) == letters(other)
}

/// Adds the hint of a duplicate to its original. Returns `false` if that has it, or has no room.
pub(super) fn add_hint(original: &mut Entry, duplicate: &Entry) -> bool {
    let Some(hint) = &duplicate.hint else { return false };
    let both = match &original.hint {
        Some(old)
            if format!("; {old}; ")
                .to_lowercase()
                .contains(&format!("; {hint}; ").to_lowercase()) =>
        {
            return false;
        }
        Some(old) => format!("{old}; {hint}"),
        None => hint.clone(),
    };
    let fits = both.chars().count() <= limits::HINT_CHARS;
    original.hint = if fits { Some(both) } else { original.hint.take() };
    fits
}
