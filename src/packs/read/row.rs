//! A line of text or a row of a sheet, split into cells.

use std::rc::Rc;

use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::Span;

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent fact about the row")]
pub(super) struct Row {
    pub(super) span: Span,
    /// The cells, without surrounding whitespace.
    pub(super) cells: Vec<String>,
    /// Whether a blank line comes just before it.
    pub(super) follows_blank: bool,
    pub(super) indented: bool,
    /// Whether it had a bullet or a number. Such a row is never a header.
    pub(super) is_item: bool,
    /// Whether the file itself marks it as a header.
    pub(super) is_header: bool,
    /// The nearest heading above it.
    pub(super) heading: Option<Rc<str>>,
}

impl Row {
    pub(super) fn new(span: Span, cells: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { span, cells: cells.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// A cell's text. Past the end of the row, every cell is empty.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// How many cells there are, up to the last that has any text.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// The first cell that has any text.
    pub(super) fn first_filled(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// The row's text, if exactly one cell is not empty.
    pub(super) fn only_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }
}

/// Counts the rows and cells of a file, to enforce their limits.
#[derive(Debug, Default)]
pub(super) struct SizeCounter {
    rows: usize,
    cells: usize,
}

impl SizeCounter {
    /// Adds to the counts, and fails if either is then over its limit.
    pub(super) fn add(&mut self, rows: usize, cells: usize) -> Result<(), Cause> {
        self.rows = self.rows.saturating_add(rows);
        self.cells = self.cells.saturating_add(cells);
        if self.rows > limits::ROWS || self.cells > limits::CELLS {
            return Err(Cause::TooManyCells);
        }
        Ok(())
    }
}
