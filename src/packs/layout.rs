//! Notes on the layout that the reader detected in a file.

use super::Fields;
use crate::text::counted;

/// One fact about a file's layout. `Display` gives a clause of the Layout line of `pack check`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LayoutNote {
    #[error("JSON")]
    Json,
    #[error("JSON Lines")]
    JsonLines,
    #[error("Excel workbook")]
    ExcelWorkbook,
    #[error("OpenDocument workbook")]
    OpenDocumentWorkbook,
    #[error("{0} sheets, whose names stand in for missing categories")]
    Sheets(usize),
    #[error("fields separated by {0}")]
    SeparatedBy(String),
    #[error("each line is labelled with its field")]
    LabelledLines,
    #[error("{0} lines to a puzzle")]
    LinesPerPuzzle(usize),
    #[error("{} of comments or settings ignored", counted(.0, "line"))]
    CommentsIgnored(usize),
    #[error("headings name the categories")]
    HeadingsAreCategories,
    #[error("bullets and numbers removed")]
    BulletsRemoved,
    #[error("header on line {0}")]
    HeaderOnLine(usize),
    #[error("{} above it ignored", counted(.0, "line"))]
    LinesAboveHeader(usize),
    #[error("the rows of each board joined")]
    BoardRowsJoined,
    #[error("one phrase to a line")]
    OnePhrasePerLine,
    #[error("every field is a phrase")]
    EveryFieldIsPhrase,
    #[error("fields {0}")]
    Fields(Fields),
    #[error("an empty category continues the one above")]
    CategoriesContinue,
}
