//! Positions in a file, and a record of how each line was read.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};

/// A range of lines in a text file, or a row of a sheet. All numbers count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Span {
    /// The number of the sheet, if several sheets were read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sheet: Option<usize>,
    pub(super) line: usize,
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

/// The kind of every line that is not blank, stored as runs: the kind, the first line and the last
/// line. A line with several items may have several kinds.
#[derive(Clone, Debug, Default)]
pub(crate) struct LineKinds(Vec<(LineKind, usize, usize)>);

impl LineKinds {
    pub(super) fn record(&mut self, kind: LineKind, span: Span) {
        match self.0.last_mut() {
            // Extend the last run if this span continues it.
            Some((run, _, end)) if *run == kind && (*end..=*end + 1).contains(&span.line) => {
                *end = span.last;
            }
            _ => self.0.push((kind, span.line, span.last)),
        }
    }

    /// The numbers of the lines of one kind.
    pub(super) fn numbers(&self, kind: LineKind) -> BTreeSet<usize> {
        let runs = self.0.iter().filter(|&&(run, ..)| run == kind);
        runs.flat_map(|&(_, first, last)| first..=last).collect()
    }
}

impl Serialize for LineKinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(LineKind::NAMED.map(|(name, kind)| (name, self.numbers(kind))))
    }
}
