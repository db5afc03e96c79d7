//! What the cells of a column are like.

use std::collections::HashSet;

use crate::packs::read::at_least;
use crate::packs::read::names::{is_rating, is_usual_category};
use crate::packs::read::row::Row;

/// So many rows, evenly spread, are enough to judge a column by.
const SAMPLE: usize = 2000;
/// Columns past this one are not looked at.
const COLUMNS: usize = 64;

/// Counts over the cells of one column.
#[derive(Clone, Debug, Default)]
pub(super) struct Profile {
    pub(super) column: usize,
    pub(super) filled: usize,
    pub(super) different: usize,
    /// Cells that name a category which many lists have.
    pub(super) usual: usize,
    pub(super) capitals: usize,
    pub(super) questions: usize,
    /// Cells that end with a full stop.
    pub(super) sentences: usize,
    pub(super) numbers: usize,
    /// Ids, links and ratings.
    codes: usize,
    characters: usize,
    words: usize,
}

impl Profile {
    /// A profile of each column of a table.
    pub(super) fn all(rows: &[Row]) -> Vec<Self> {
        // A row that is there twice would make its phrase look like a category.
        let mut seen = HashSet::new();
        let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLE).max(1));
        let sample: Vec<&Row> = sample.filter(|row| seen.insert(&row.cells)).collect();
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(COLUMNS);
        (0..width)
            .map(|column| Self::of(column, sample.iter().map(|row| row.cell(column))))
            .collect()
    }

    pub(super) fn of<'a>(column: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut profile = Self { column, ..Self::default() };
        let mut seen = HashSet::new();
        for cell in cells.filter(|cell| !cell.is_empty()).take(SAMPLE) {
            let words = cell.split_whitespace().count();
            let is_id =
                words == 1 && (cell.contains(|c: char| c.is_ascii_digit()) || cell.contains("://"));
            profile.filled += 1;
            profile.different += usize::from(seen.insert(cell));
            profile.usual += usize::from(is_usual_category(cell));
            profile.capitals += usize::from(!cell.contains(char::is_lowercase));
            profile.questions += usize::from(cell.ends_with('?'));
            profile.sentences += usize::from(cell.ends_with('.'));
            profile.numbers += usize::from(!cell.contains(char::is_alphabetic));
            profile.codes += usize::from(is_id || is_rating(cell));
            profile.characters += cell.chars().count();
            profile.words += words;
        }
        profile
    }

    /// Whether a count of its cells is most of them.
    pub(super) fn mostly(&self, count: usize) -> bool {
        at_least(80, count, self.filled)
    }

    /// Whether it holds words that could be played or shown.
    pub(super) fn is_text(&self) -> bool {
        self.filled > 0 && !self.mostly(self.numbers) && !self.mostly(self.codes)
    }

    pub(super) fn is_category(&self) -> bool {
        let repeats = at_least(25, self.filled - self.different, self.filled);
        self.is_text() && self.length() <= 40 && (repeats || at_least(50, self.usual, self.filled))
    }

    /// Whether it shows some sign of being a category, though too little to be sure.
    pub(super) fn may_be_category(&self) -> bool {
        at_least(20, self.filled - self.different + self.usual, self.filled)
    }

    /// The mean length of its cells.
    pub(super) fn length(&self) -> usize {
        self.characters / self.filled.max(1)
    }

    /// Whether its cells are a word or two each.
    pub(super) fn is_terse(&self) -> bool {
        2 * self.words <= 5 * self.filled
    }
}
