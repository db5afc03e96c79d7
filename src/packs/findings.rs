//! What the reader has found in a file, before it is validated.

use super::layout::LayoutNote;
use super::lines::{LineKind, Span};
use super::preview::Reading;
use super::report::{CategoryCertainty, Report, SkipReason};
use super::warning::Warning;
use super::{Entry, Language, limits};
use crate::games::fortune::ShowSlot;
use crate::text::{JOINERS, clean};

/// The entries that the reader has found, and its notes on how it found them.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub(super) entries: Vec<(Span, Entry)>,
    pub(super) report: Report,
    /// What the import screen shows.
    pub(super) reading: Reading,
    /// The language that an exported list states.
    pub(super) language: Option<Language>,
    /// How many lines such as `#blessed` were read as comments, although they may be phrases.
    pub(super) hashtag_comments: usize,
}

impl Findings {
    /// Adds an entry. All text enters a pack here, so this is where it is cleaned and truncated.
    pub(super) fn add(
        &mut self,
        span: Span,
        [phrase, category, hint]: [&str; 3],
        place: Option<ShowSlot>,
    ) {
        // Truncate the category before cleaning it, because one huge heading may be the category of
        // very many puzzles.
        let start = truncated(category, limits::CATEGORY_CHARS);
        self.report.truncated_categories.extend(start.map(|_| span));
        let category = cleaned(start.unwrap_or(category));
        let mut hint = cleaned(hint);
        if let Some(start) = hint.as_deref().and_then(|hint| truncated(hint, limits::HINT_CHARS)) {
            hint = cleaned(start);
            self.report.truncated_hints.push(span);
        }
        // A joiner would take a tile of its own, and no script that can be played needs one.
        let phrase = cleaned(&phrase.replace(JOINERS, "")).unwrap_or_default();
        self.entries.push((span, Entry { phrase, category, hint, place }));
    }

    /// Records a line that was never meant as a puzzle, such as a heading or a comment.
    pub(super) fn record(&mut self, kind: LineKind, span: Span) {
        self.report.lines.record(kind, span);
    }

    pub(super) fn skip(&mut self, span: Span, reason: SkipReason) {
        self.report.skip(span, reason);
    }

    /// Adds a note about the file's layout, unless the report has it already.
    pub(super) fn note_layout(&mut self, note: LayoutNote) {
        push_once(&mut self.report.layout, note);
    }

    /// Adds a warning about a guess that may be wrong, unless the report has it already.
    pub(super) fn warn(&mut self, warning: Warning) {
        push_once(&mut self.report.guesses, warning);
    }

    pub(super) fn has_suggested_separator(&self) -> bool {
        self.report.guesses.iter().any(|guess| matches!(guess, Warning::PossibleSeparator { .. }))
    }

    /// Records that the categories are at most this certain.
    pub(super) fn lower_category_certainty(&mut self, certainty: CategoryCertainty) {
        self.report.category_certainty = self.report.category_certainty.max(certainty);
    }
}

/// Makes text safe to show. Returns `None` if nothing is left of it.
fn cleaned(text: &str) -> Option<String> {
    let text = if text.contains('\x1b') { clean(&without_colours(text)) } else { clean(text) };
    Some(text).filter(|text| !text.is_empty())
}

/// Removes ANSI colour codes. Cleaning alone would leave the `[32m` of a code, and its `m` would
/// become a tile.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let after_codes = parts.map(|part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|last: char| last.is_ascii_alphabetic()).unwrap_or(rest)
    });
    first.into_iter().chain(after_codes).collect()
}

/// The first `limit` characters of `text`, or `None` if it is no longer than that.
fn truncated(text: &str, limit: usize) -> Option<&str> {
    text.char_indices().nth(limit).map(|(end, _)| &text[..end])
}

/// Adds an item unless it is there already. Sheets with the same layout give the same notes.
fn push_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
