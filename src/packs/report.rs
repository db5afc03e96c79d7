//! How a list was read, in words that give no answer away.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::limits;
use super::lines::{Kind, Lines, Span};
use crate::text::{counted, group_digits};

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// The encoding, for a file that is text.
    pub(crate) encoding: Option<String>,
    /// The shape that the file was taken to have, a clause at a time.
    pub(crate) layout: Vec<String>,
    /// The language whose alphabet it is played with.
    pub(crate) language: &'static str,
    pub(crate) duplicates: usize,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) lines: Lines,
    /// The columns of words that were left out, counted from 1 as `--fields` counts them.
    pub(crate) unused_columns: BTreeSet<usize>,
    /// Each guess that may be wrong, and the option that settles it.
    pub(super) doubts: Vec<String>,
    pub(super) cut_categories: Vec<Span>,
    pub(super) cut_hints: Vec<Span>,
    pub(super) categories: Certainty,
}

impl Report {
    pub(crate) fn warnings(&self) -> Vec<String> {
        self.doubts.iter().cloned().chain(self.cuts()).collect()
    }

    pub(super) fn skip(&mut self, span: Span, reason: Reason) {
        self.lines.note(Kind::Skipped, span);
        self.skipped.push(Skipped { place: span, reason });
    }

    /// A warning for each kind of text that was too long to keep whole.
    pub(super) fn cuts(&self) -> impl Iterator<Item = String> {
        let kinds = [
            ("category", &self.cut_categories, limits::CATEGORY_CHARS),
            ("hint", &self.cut_hints, limits::HINT_CHARS),
        ];
        kinds.into_iter().filter_map(|(field, spans, limit)| {
            let (puzzles, limit) = (counted(spans.len(), "puzzle"), group_digits(limit));
            let (which, first) =
                (if spans.len() == 1 { "It" } else { "The first" }, spans.first()?);
            Some(format!(
                "The {field} of {puzzles} was cut to the limit of {limit} characters. {which} is \
                 on {first}."
            ))
        })
    }
}

/// How sure it is that the categories are categories. If they are not, they are answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// A header or a marked heading says so.
    #[default]
    Stated,
    /// They were inferred, and it is safe to name those that several puzzles share.
    Inferred,
    /// They were guessed, and sharing proves nothing.
    Guessed,
}

/// A line that gave no puzzle, though it may have been meant to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Skipped {
    #[serde(flatten)]
    pub(super) place: Span,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(into = "String")]
pub(super) enum Reason {
    #[error("no phrase")]
    NoPhrase,
    #[error("no letter to guess")]
    NoLetters,
    #[error("too long for the board: {0} tiles, and {max} fit", max = crate::games::puzzle::Puzzle::MAX_TILES)]
    TooLong(usize),
    #[error("more than {} characters, counting accents", group_digits(limits::PHRASE_CHARS))]
    TooManyAccents,
    #[error("letters outside the {0} alphabet (--language chooses another)")]
    OutsideAlphabet(&'static str),
    #[error("characters that are damaged, or in another encoding (--encoding chooses it)")]
    Undecodable,
    #[error("{found} fields where the other rows have {usual} (quote text that has the separator)")]
    ExtraFields { found: usize, usual: usize },
    #[error("a quotation mark that is never closed")]
    OpenQuote,
    #[error("taken for a title (--header no keeps it)")]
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

impl From<Reason> for String {
    fn from(reason: Reason) -> Self {
        reason.to_string()
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.reason)
    }
}
