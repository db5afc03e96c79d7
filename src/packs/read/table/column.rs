//! Statistics about a column's cells, from which its role is guessed.

use std::collections::HashSet;

use crate::games::puzzle::Puzzle;
use crate::packs::read::keywords::{is_attribute_value, is_common_category};
use crate::packs::read::proportion::{SAMPLE_ROWS, at_least_half, nearly_all};
use crate::packs::read::row::Row;

/// The most columns that are examined.
const MAX_COLUMNS: usize = 64;

#[derive(Debug)]
pub(super) struct Column<'a> {
    pub(super) index: usize,
    /// A sample of the cells that are not empty.
    pub(super) cells: Vec<&'a str>,
    /// How many different values are in the sample.
    pub(super) distinct: usize,
    /// How many cells of the sample are common category names.
    pub(super) common_categories: usize,
}

impl<'a> Column<'a> {
    /// Samples every column of a table.
    pub(super) fn all(rows: &'a [Row]) -> Vec<Self> {
        // Ignore duplicate rows, which would make a repeated phrase look like a category.
        let mut seen = HashSet::new();
        let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS).max(1));
        let sample: Vec<&Row> = sample.filter(|row| seen.insert(&row.cells)).collect();
        let width = sample.iter().map(|row| row.width()).max().unwrap_or(0).min(MAX_COLUMNS);
        (0..width).map(|at| Self::of(at, sample.iter().map(|row| row.cell(at)))).collect()
    }

    pub(super) fn of(index: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).take(SAMPLE_ROWS).collect();
        let distinct = cells.iter().collect::<HashSet<_>>().len();
        let common_categories = cells.iter().filter(|cell| is_common_category(cell)).count();
        Self { index, cells, distinct, common_categories }
    }

    pub(super) fn nearly_all(&self, test: impl Fn(&str) -> bool) -> bool {
        nearly_all(&self.cells, |cell| test(cell))
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.nearly_all(|cell| !cell.contains(char::is_alphabetic))
    }

    /// Whether it holds words that could be played or shown.
    pub(super) fn is_text(&self) -> bool {
        !self.cells.is_empty()
            && !self.nearly_all(|cell| !has_words(cell) || is_attribute_value(cell))
    }

    /// Whether it looks like categories: its text is short, and either a third of its cells are
    /// repeats or half are common category names.
    pub(super) fn is_category(&self) -> bool {
        let count = self.cells.len();
        (3 * self.distinct <= 2 * count || 2 * self.common_categories >= count)
            && self.mean_length() <= 40
            && self.is_text()
    }

    /// Whether a value repeats mostly beside `words` that start alike, as `alto` and `alta` do. It is
    /// then their meaning.
    pub(super) fn groups_forms_of(&self, words: &Self) -> bool {
        let repeats = (1..self.cells.len().min(words.cells.len()))
            .filter(|&at| self.cells[at] == self.cells[at - 1]);
        nearly_all(repeats, |at| {
            words.cells[at].chars().take(3).eq(words.cells[at - 1].chars().take(3))
        }) && 5 * self.distinct > self.cells.len()
    }

    pub(super) fn mean_length(&self) -> usize {
        self.cells.iter().map(|cell| cell.chars().count()).sum::<usize>() / self.cells.len().max(1)
    }

    /// Whether it holds questions, gaps to fill or text too long for the board, and so cannot be
    /// the answers.
    pub(super) fn holds_questions(&self) -> bool {
        self.nearly_all(|cell| cell.ends_with('?') || cell.contains("___"))
            || self.mean_length() > Puzzle::MAX_TILES
    }

    /// Whether it looks like definitions of `other`: that column has short cells, and these are at
    /// least twice as long.
    pub(super) fn could_define(&self, other: &Self) -> bool {
        other.nearly_all(is_short) && self.mean_length() >= 2 * other.mean_length()
    }
}

/// Whether one column holds categories, and another is varied enough to hold phrases.
pub(in crate::packs::read) fn has_categories(rows: &[Row]) -> bool {
    let mut columns = Column::all(rows);
    let first = columns.first().map_or(0, |column| column.cells.len());
    columns.retain(|column| column.is_text() && 2 * column.cells.len() >= first);
    columns.iter().any(Column::is_category) && !columns.iter().all(Column::is_category)
}

/// Whether the rows are a grid in which every cell is a puzzle, rather than a table with a role for
/// each column.
pub(in crate::packs::read) fn is_word_grid(rows: &[Row]) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let has_own_role = |column: &Column| {
        let count = column.cells.len();
        count >= 4 && 2 * column.distinct <= count
            || count > 1
                && (column.is_numbers() || !at_least_half(&column.cells, |cell| is_short(cell)))
    };
    at_least_half(rows, |row| row.filled().count() >= 4)
        && nearly_all(rows.iter().flat_map(Row::filled), is_short)
        && !Column::all(rows).iter().any(has_own_role)
}

/// Whether a cell has at most three words, and so is more like a list item than a sentence.
pub(in crate::packs::read) fn is_short(cell: &str) -> bool {
    cell.split_whitespace().nth(3).is_none()
}

/// Whether a cell has words, rather than only a number, an id or a link.
fn has_words(cell: &str) -> bool {
    let is_id = cell.contains(char::is_numeric) || cell.contains('/') && cell.contains('.');
    cell.contains(char::is_alphabetic) && (cell.contains(' ') || !is_id)
}
