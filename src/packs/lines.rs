//! Where things stand in a file, and what became of each line.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};

/// The lines of a text, or the row of a sheet, that something takes. All count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Span {
    /// Which sheet, where several were read.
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

/// What a line was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Puzzle,
    Heading,
    Header,
    /// Also a rule, a setting, or a title above a header.
    Comment,
    Duplicate,
    Skipped,
}

impl Kind {
    pub(super) const NAMED: [(&str, Self); 6] = [
        ("puzzles", Self::Puzzle),
        ("headings", Self::Heading),
        ("headers", Self::Header),
        ("comments", Self::Comment),
        ("duplicates", Self::Duplicate),
        ("skipped", Self::Skipped),
    ];
}

/// An account of every line that is not blank. A line with several items may be of several kinds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines(Vec<(Kind, usize, usize)>);

impl Lines {
    pub(super) fn note(&mut self, kind: Kind, span: Span) {
        match self.0.last_mut() {
            // Most lines are like the one above, so a run is kept as one item.
            Some((run, _, end)) if *run == kind && (*end..=*end + 1).contains(&span.line) => {
                *end = span.last;
            }
            _ => self.0.push((kind, span.line, span.last)),
        }
    }

    pub(super) fn of(&self, kind: Kind) -> BTreeSet<usize> {
        let runs = self.0.iter().filter(|&&(run, ..)| run == kind);
        runs.flat_map(|&(_, first, last)| first..=last).collect()
    }
}

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Kind::NAMED.map(|(name, kind)| (name, self.of(kind))))
    }
}
