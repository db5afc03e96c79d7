//! Notes on the layout that the reader detected in a file.

use std::fmt::{self, Display, Formatter};

use super::Fields;
use super::split_rule::SplitRule;
use crate::text::counted;

/// One fact about a file's layout. `Display` gives a clause of the Layout line of `pack check`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayoutNote {
    Json,
    JsonLines,
    ExcelWorkbook,
    OpenDocumentWorkbook,
    Sheets(usize),
    SeparatedBy(SplitRule),
    LabelledLines,
    LinesPerPuzzle(usize),
    CommentsIgnored(usize),
    HeadingsAreCategories,
    BulletsRemoved,
    HeaderOnLine(usize),
    LinesAboveHeader(usize),
    BoardRowsJoined,
    OnePhrasePerLine,
    EveryFieldIsPhrase,
    Fields(Fields),
    CategoriesContinue,
}

impl Display for LayoutNote {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Json => write!(out, "JSON"),
            Self::JsonLines => write!(out, "JSON Lines"),
            Self::ExcelWorkbook => write!(out, "Excel workbook"),
            Self::OpenDocumentWorkbook => write!(out, "OpenDocument workbook"),
            Self::Sheets(count) => {
                write!(out, "{count} sheets, whose names stand in for missing categories")
            }
            Self::SeparatedBy(rule) => write!(out, "fields separated by {}", rule.name()),
            Self::LabelledLines => write!(out, "each line is labelled with its field"),
            Self::LinesPerPuzzle(lines) => write!(out, "{lines} lines to a puzzle"),
            Self::CommentsIgnored(lines) => {
                write!(out, "{} of comments or settings ignored", counted(lines, "line"))
            }
            Self::HeadingsAreCategories => write!(out, "headings name the categories"),
            Self::BulletsRemoved => write!(out, "bullets and numbers removed"),
            Self::HeaderOnLine(line) => write!(out, "header on line {line}"),
            Self::LinesAboveHeader(lines) => {
                write!(out, "{} above it ignored", counted(lines, "line"))
            }
            Self::BoardRowsJoined => write!(out, "the rows of each board joined"),
            Self::OnePhrasePerLine => write!(out, "one phrase to a line"),
            Self::EveryFieldIsPhrase => write!(out, "every field is a phrase"),
            Self::Fields(fields) => write!(out, "fields {fields}"),
            Self::CategoriesContinue => write!(out, "an empty category continues the one above"),
        }
    }
}
