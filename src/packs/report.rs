//! A record of how a list was read. No message that is made from it quotes an answer.

use std::collections::BTreeSet;

use super::layout::LayoutNote;
use super::lines::{LineKind, LineKinds, Span};
use super::warning::Warning;
use super::{Charset, Entry, Field, Language, limits};
use crate::games::puzzle::Puzzle;
use crate::text::group_digits;

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// The encoding, if the file is text.
    pub(crate) encoding: Option<Charset>,
    /// What the reader detected about the file's layout.
    pub(crate) layout: Vec<LayoutNote>,

    /// Where each puzzle is.
    pub(crate) puzzle_spans: Vec<Span>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) lines: LineKinds,
    /// The columns that are not empty but were not used, counted from 1.
    pub(crate) unused_columns: BTreeSet<usize>,
    /// The warnings about guesses that may be wrong.
    pub(super) guesses: Vec<Warning>,
    pub(super) truncated_categories: Vec<Span>,
    pub(super) truncated_hints: Vec<Span>,
    pub(super) category_certainty: CategoryCertainty,
}

impl Report {
    /// The layout notes as one line of text.
    pub(crate) fn layout_summary(&self) -> String {
        self.layout.iter().map(LayoutNote::to_string).collect::<Vec<_>>().join("; ")
    }

    pub(crate) fn warnings(&self) -> Vec<Warning> {
        self.guesses.iter().cloned().chain(self.truncations()).collect()
    }

    pub(crate) fn duplicates(&self) -> usize {
        let is_duplicate =
            |skipped: &&Skipped| matches!(skipped.reason, SkipReason::Duplicate { .. });
        self.skipped.iter().filter(is_duplicate).count()
    }

    /// The skipped lines, apart from duplicates and those that the host has taken out.
    pub(crate) fn unexpected_skips(&self) -> impl Iterator<Item = &Skipped> {
        let is_expected =
            |reason| matches!(reason, SkipReason::Duplicate { .. } | SkipReason::TakenOut);
        self.skipped.iter().filter(move |skipped| !is_expected(skipped.reason))
    }

    pub(super) fn skip(&mut self, span: Span, reason: SkipReason) -> &mut Skipped {
        let kind = match reason {
            SkipReason::Duplicate { .. } => LineKind::Duplicate,
            SkipReason::Header => LineKind::Header,
            _ => LineKind::Skipped,
        };
        self.lines.record(kind, span);
        self.skipped.push_mut(Skipped { span, reason, entry: None })
    }

    pub(super) fn skip_entry(&mut self, span: Span, entry: Entry, reason: SkipReason) {
        self.skip(span, reason).entry = Some(entry);
    }

    /// A warning for each kind of text that was too long to keep whole.
    pub(super) fn truncations(&self) -> impl Iterator<Item = Warning> {
        let kinds = [
            (Field::Category, &self.truncated_categories, limits::CATEGORY_CHARS),
            (Field::Hint, &self.truncated_hints, limits::HINT_CHARS),
        ];
        kinds.into_iter().filter_map(|(field, spans, limit)| {
            Some(Warning::Truncated { field, limit, puzzles: spans.len(), first: *spans.first()? })
        })
    }
}

/// How certain it is that the categories really are categories. If the list was misread they may be
/// answers, so this decides which of them `pack check` may print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CategoryCertainty {
    /// A header or a marked heading says so.
    #[default]
    Stated,
    /// They were inferred. A category that several puzzles share is safe to print.
    Inferred,
    /// They were guessed. Even a shared category may be an answer.
    Guessed,
}

/// A line that gave no puzzle, although it may have been meant as one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{span}: {reason}")]
pub(crate) struct Skipped {
    pub(crate) span: Span,
    pub(crate) reason: SkipReason,
    /// What it was read as, if it got that far. No message quotes it.
    pub(crate) entry: Option<Entry>,
}

/// Why a line was skipped. `Display` includes only advice that suits every front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SkipReason {
    #[error("no phrase")]
    NoPhrase,
    #[error("no letter to guess")]
    NoLetters,
    #[error("too long for the board: {0} tiles, and {max} fit", max = Puzzle::MAX_TILES)]
    TooLong(usize),
    #[error("more than {} characters, counting accents", group_digits(limits::PHRASE_CHARS))]
    TooManyAccents,
    #[error("letters outside the {} alphabet", .0.name())]
    OutsideAlphabet(Language),
    #[error("characters that are damaged, or in another encoding")]
    Undecodable,
    #[error("{found} fields where the other rows have {usual} (quote text that has the separator)")]
    ExtraFields { found: usize, usual: usize },
    #[error("a quotation mark that is never closed")]
    OpenQuote,
    #[error("the same puzzle as {original}{}", if *has_hint { ", which gets its hint too" } else { "" })]
    Duplicate { original: Span, has_hint: bool },
    #[error("taken out by you")]
    TakenOut,
    #[error("taken for a header")]
    Header,
    #[error("taken for a title")]
    Title,
    #[error("taken for a note about the list")]
    Note,
    #[error("a heading with no puzzles below it")]
    EmptyHeading,
    #[error("no label, where the other lines have one")]
    Unlabelled,
    #[error("not valid JSON")]
    BrokenJson,
}
