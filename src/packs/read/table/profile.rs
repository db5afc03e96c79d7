//! What the cells of a column are like.

use std::collections::HashSet;

use crate::games::puzzle::Puzzle;
use crate::packs::read::marks::is_in_capitals;
use crate::packs::read::row::Row;
use crate::packs::read::share::{SAMPLE, at_least, holds_for};
use crate::packs::read::words::{is_code, is_usual_category};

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
    /// Questions, and sentences with a gap to fill.
    questions: usize,
    /// Cells that end with a full stop.
    pub(super) sentences: usize,
    pub(super) numbers: usize,
    /// Ids, links, ratings and articles.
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
            profile.capitals += usize::from(is_in_capitals(cell));
            profile.questions += usize::from(cell.ends_with('?') || cell.contains("___"));
            profile.sentences += usize::from(cell.ends_with('.'));
            profile.numbers += usize::from(!cell.contains(char::is_alphabetic));
            profile.codes += usize::from(is_id || is_code(cell));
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

    /// Whether it is what is asked, and so no answer.
    pub(super) fn is_asked(&self) -> bool {
        self.mostly(self.questions) || self.length() > Puzzle::MAX_TILES
    }

    /// Whether it is to another column as definitions are to words.
    pub(super) fn defines(&self, other: &Self) -> bool {
        other.is_terse() && self.length() >= 2 * other.length()
    }
}

/// Whether one column holds categories, and another is varied enough to hold phrases.
pub(in crate::packs::read) fn has_category_column(rows: &[Row]) -> bool {
    let mut columns = Profile::all(rows);
    let first = columns.first().map_or(0, |column| column.filled);
    columns.retain(|column| column.is_text() && 2 * column.filled >= first);
    columns.iter().any(Profile::is_category) && !columns.iter().all(Profile::is_category)
}

/// Whether the rows are a bank of words, several to a line, and not a table.
pub(in crate::packs::read) fn is_word_bank(rows: &[Row]) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let is_word = |cell: &str| is_short(cell) && cell.contains(char::is_alphabetic);
    let repeats = |column: &Profile| column.filled >= 4 && 2 * column.different <= column.filled;
    holds_for(50, rows, |row| row.filled().count() >= 4)
        && holds_for(90, rows.iter().flat_map(Row::filled), is_word)
        && !Profile::all(rows).iter().any(repeats)
}

/// Whether a cell has few enough words to be an item of a list, and not prose.
pub(in crate::packs::read) fn is_short(text: &str) -> bool {
    text.split_whitespace().nth(3).is_none()
}
