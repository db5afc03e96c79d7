//! What the cells of a column are like.

use std::collections::HashSet;

use crate::games::puzzle::Puzzle;
use crate::packs::read::row::Row;
use crate::packs::read::share::{SAMPLE, most, nearly_all};
use crate::packs::read::words::{is_code, is_usual_category};

/// Columns past this one are not looked at.
const COLUMNS: usize = 64;

#[derive(Debug)]
pub(super) struct Column<'a> {
    pub(super) index: usize,
    /// A sample of those that are not empty.
    pub(super) cells: Vec<&'a str>,
    pub(super) different: usize,
    /// How many name a category that many lists have.
    pub(super) usual: usize,
}

impl<'a> Column<'a> {
    pub(super) fn all(rows: &'a [Row]) -> Vec<Self> {
        // A row that is there twice would make its phrase look like a category.
        let mut seen = HashSet::new();
        let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLE).max(1));
        let sample: Vec<&Row> = sample.filter(|row| seen.insert(&row.cells)).collect();
        let width = sample.iter().map(|row| row.width()).max().unwrap_or(0).min(COLUMNS);
        (0..width).map(|at| Self::of(at, sample.iter().map(|row| row.cell(at)))).collect()
    }

    pub(super) fn of(index: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).take(SAMPLE).collect();
        let different = cells.iter().collect::<HashSet<_>>().len();
        let usual = cells.iter().filter(|cell| is_usual_category(cell)).count();
        Self { index, cells, different, usual }
    }

    pub(super) fn nearly_all(&self, test: impl Fn(&str) -> bool) -> bool {
        nearly_all(&self.cells, |cell| test(cell))
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.nearly_all(|cell| !cell.contains(char::is_alphabetic))
    }

    /// Whether it holds words that could be played or shown.
    pub(super) fn is_text(&self) -> bool {
        !self.cells.is_empty() && !self.nearly_all(|cell| !has_words(cell) || is_code(cell))
    }

    /// Whether a third of its cells are repeats, or half are usual categories.
    pub(super) fn is_category(&self) -> bool {
        let count = self.cells.len();
        (3 * self.different <= 2 * count || 2 * self.usual >= count)
            && self.length() <= 40
            && self.is_text()
    }

    /// The mean length of its cells.
    pub(super) fn length(&self) -> usize {
        self.cells.iter().map(|cell| cell.chars().count()).sum::<usize>() / self.cells.len().max(1)
    }

    /// Whether it holds questions or gaps to fill, and so no answers.
    pub(super) fn is_asked(&self) -> bool {
        self.nearly_all(|cell| cell.ends_with('?') || cell.contains("___"))
            || self.length() > Puzzle::MAX_TILES
    }

    /// Whether it is to another column as definitions are to words.
    pub(super) fn defines(&self, other: &Self) -> bool {
        other.nearly_all(is_short) && self.length() >= 2 * other.length()
    }
}

/// Whether one column holds categories, and another is varied enough to hold phrases.
pub(in crate::packs::read) fn has_categories(rows: &[Row]) -> bool {
    let mut columns = Column::all(rows);
    let first = columns.first().map_or(0, |column| column.cells.len());
    columns.retain(|column| column.is_text() && 2 * column.cells.len() >= first);
    columns.iter().any(Column::is_category) && !columns.iter().all(Column::is_category)
}

/// Whether the rows are a bank of words, several to a line, and not a table.
pub(in crate::packs::read) fn is_word_bank(rows: &[Row]) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let is_of_a_table = |column: &Column| {
        let count = column.cells.len();
        count >= 4 && 2 * column.different <= count
            || count > 1 && (column.is_numbers() || !most(&column.cells, |cell| is_short(cell)))
    };
    most(rows, |row| row.filled().count() >= 4)
        && nearly_all(rows.iter().flat_map(Row::filled), is_short)
        && !Column::all(rows).iter().any(is_of_a_table)
}

/// Whether a cell has few enough words to be an item of a list, and not prose.
pub(in crate::packs::read) fn is_short(cell: &str) -> bool {
    cell.split_whitespace().nth(3).is_none()
}

/// Whether a cell is more than a number, an id or a link.
pub(super) fn has_words(cell: &str) -> bool {
    let is_id = cell.contains(char::is_numeric) || cell.contains('/') && cell.contains('.');
    cell.contains(char::is_alphabetic) && (cell.contains(' ') || !is_id)
}
