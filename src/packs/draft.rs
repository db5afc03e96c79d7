//! What a reader has found so far.

use super::report::{Certainty, Place, Reason};
use super::{Entry, Report, Skipped, limits};
use crate::text::clean;

/// What a spreadsheet saves for a formula that has failed. Such a cell counts as empty.
const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!"];

/// Phrases that have been found but not yet judged, and notes on how they were found.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) found: Vec<(Place, Entry)>,
    pub(super) report: Report,
    pub(super) view: super::preview::View,
    /// The sheet being read, where there are several.
    pub(super) sheet: Option<usize>,
    /// Whether the lines were cut at something that could have been punctuation.
    pub(super) is_separator_guessed: bool,
}

impl Draft {
    /// Adds a phrase. All text enters a pack here, so this is where it is cleaned and cut.
    pub(super) fn add(&mut self, line: usize, phrase: &str, category: &str, hint: &str) {
        let phrase = shown(phrase).unwrap_or_default();
        let (category, is_cut) = as_category(category);
        self.report.cut_categories += usize::from(is_cut);
        // A word that is its own translation would be given away by its hint.
        let mut hint = shown(hint).filter(|hint| !hint.eq_ignore_ascii_case(&phrase));
        if let Some(start) = hint.as_deref().and_then(|hint| cut(hint, limits::HINT_CHARS)) {
            hint = shown(start);
            self.report.cut_hints += 1;
        }
        self.found.push((self.place(line), Entry { phrase, category, hint, place: None }));
    }

    /// Gives a category to each phrase from the `first` on that has none.
    pub(super) fn file_under(&mut self, first: usize, category: &str) {
        let (category, is_cut) = as_category(category);
        let entries = self.found.iter_mut().skip(first).map(|(_, entry)| entry);
        for entry in entries.filter(|entry| entry.category.is_none()) {
            entry.category.clone_from(&category);
            self.report.cut_categories += usize::from(is_cut);
        }
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        self.report.skipped.push(Skipped { place: self.place(line), reason });
    }

    /// Notes something about the file's shape.
    pub(super) fn describe(&mut self, clause: impl Into<String>) {
        push_once(&mut self.report.layout, clause.into());
    }

    /// Notes a guess that may be wrong. The warning should name the option that settles it.
    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        push_once(&mut self.report.doubts, warning.into());
    }

    pub(super) fn doubt_categories(&mut self, certainty: Certainty) {
        self.report.categories = self.report.categories.max(certainty);
    }

    fn place(&self, line: usize) -> Place {
        Place { sheet: self.sheet, line }
    }
}

fn shown(text: &str) -> Option<String> {
    let text = if text.contains('\x1b') { clean(&without_colours(text)) } else { clean(text) };
    Some(text).filter(|text| !text.is_empty() && !FORMULA_ERRORS.contains(&text.as_str()))
}

/// Cleaning alone would leave the `[32m` of a colour code, and its `m` would become a tile.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let after_codes = parts.map(|part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|last: char| last.is_ascii_alphabetic()).unwrap_or(rest)
    });
    first.into_iter().chain(after_codes).collect()
}

/// A category, and whether it was cut. That comes before cleaning, since one heading may be read
/// again for each of very many puzzles.
fn as_category(text: &str) -> (Option<String>, bool) {
    let start = cut(text, limits::CATEGORY_CHARS);
    (shown(start.unwrap_or(text)), start.is_some())
}

/// The first `limit` characters of a text that has more.
fn cut(text: &str, limit: usize) -> Option<&str> {
    text.char_indices().nth(limit).map(|(end, _)| &text[..end])
}

/// Sheets of the same shape would otherwise each say the same thing.
fn push_once(notes: &mut Vec<String>, note: String) {
    if !notes.contains(&note) {
        notes.push(note);
    }
}
