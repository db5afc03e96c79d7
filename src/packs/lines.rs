//! Positions in a file, and a record of how each line was read.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};

/// A range of lines in a text file, or a row of a sheet. All numbers count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Span {
    /// The number of the sheet, if several sheets were read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sheet: Option<usize>,
    pub(crate) line: usize,
    #[serde(skip)]
    pub(super) last: usize,
}

impl Span {
    pub(super) fn at(line: usize) -> Self {
        Self { sheet: None, line, last: line }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sheet {
            Some(sheet) => write!(formatter, "sheet {sheet}, row {}", self.line),
            None => write!(formatter, "line {}", self.line),
        }
    }
}

/// What a line was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Puzzle,
    Heading,
    Header,
    /// A comment, a horizontal rule, a setting, or a title above a header.
    Comment,
    Duplicate,
    Skipped,
}

impl LineKind {
    /// Each kind, with its key in the output of `pack check --json`.
    pub(super) const NAMED: [(&str, Self); 6] = [
        ("puzzles", Self::Puzzle),
        ("headings", Self::Heading),
        ("headers", Self::Header),
        ("comments", Self::Comment),
        ("duplicates", Self::Duplicate),
        ("skipped", Self::Skipped),
    ];
}

/// The kind of every line that is not blank, stored as runs of lines. A line with several items may
/// have several kinds.
#[derive(Clone, Debug, Default)]
pub(crate) struct LineKinds(Vec<(LineKind, Span)>);

impl LineKinds {
    pub(super) fn record(&mut self, kind: LineKind, span: Span) {
        match self.0.last_mut() {
            // Extend the last run if this span continues it.
            Some((run_kind, run))
                if (*run_kind, run.sheet) == (kind, span.sheet)
                    && (run.last..=run.last + 1).contains(&span.line) =>
            {
                run.last = span.last;
            }
            _ => self.0.push((kind, span)),
        }
    }

    /// Each line, with its kind.
    pub(super) fn each(&self) -> impl Iterator<Item = (LineKind, Span)> {
        self.0.iter().flat_map(|&(kind, run)| {
            (run.line..=run.last).map(move |line| (kind, Span { line, last: line, ..run }))
        })
    }

    /// The numbers of the lines of one kind.
    pub(super) fn numbers(&self, wanted: LineKind) -> BTreeSet<usize> {
        self.each().filter(|&(kind, _)| kind == wanted).map(|(_, span)| span.line).collect()
    }
}

impl Serialize for LineKinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(LineKind::NAMED.map(|(name, kind)| (name, self.numbers(kind))))
    }
}
