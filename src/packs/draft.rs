//! What a reader has found so far.

use super::lines::{Kind, Span};
use super::report::{Certainty, Reason, Report};
use super::view::View;
use super::{Entry, limits};
use crate::games::fortune::Place;
use crate::text::clean;

/// Phrases that have been found but not yet judged, and notes on how they were found.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) found: Vec<(Span, Entry)>,
    pub(super) report: Report,
    pub(super) view: View,
    /// How many lines such as `#blessed` were taken for comments, though they may be phrases.
    pub(super) hashtags: usize,
}

impl Draft {
    /// Adds a phrase. All text enters a pack here, so this is where it is cleaned and cut.
    pub(super) fn add(
        &mut self,
        span: Span,
        [phrase, category, hint]: [&str; 3],
        place: Option<Place>,
    ) {
        // A category is cut before it is cleaned, since one heading may serve very many puzzles.
        let start = cut(category, limits::CATEGORY_CHARS);
        self.report.cut_categories.extend(start.map(|_| span));
        let category = shown(start.unwrap_or(category));
        let mut hint = shown(hint);
        if let Some(start) = hint.as_deref().and_then(|hint| cut(hint, limits::HINT_CHARS)) {
            hint = shown(start);
            self.report.cut_hints.push(span);
        }
        let phrase = shown(phrase).unwrap_or_default();
        self.found.push((span, Entry { phrase, category, hint, place }));
    }

    /// Accounts for a line that was never meant as a puzzle.
    pub(super) fn note(&mut self, kind: Kind, span: Span) {
        self.report.lines.note(kind, span);
    }

    pub(super) fn skip(&mut self, span: Span, reason: Reason) {
        self.report.skip(span, reason);
    }

    /// Notes something about the file's shape.
    pub(super) fn describe(&mut self, clause: impl Into<String>) {
        push_once(&mut self.report.layout, clause.into());
    }

    /// Notes a guess that may be wrong. The warning says what else it could be, and which option
    /// settles it.
    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        push_once(&mut self.report.doubts, warning.into());
    }

    pub(super) fn doubt_categories(&mut self, certainty: Certainty) {
        self.report.categories = self.report.categories.max(certainty);
    }
}

fn shown(text: &str) -> Option<String> {
    let text = if text.contains('\x1b') { clean(&without_colours(text)) } else { clean(text) };
    Some(text).filter(|text| !text.is_empty())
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
