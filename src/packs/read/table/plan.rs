//! Decides what each column holds.

use std::cmp::Reverse;

use super::header;
use super::profile::Profile;
use crate::games::puzzle::Puzzle;
use crate::packs::options::Field;
use crate::packs::read::at_least;
use crate::packs::read::names::{self, Name};
use crate::packs::read::row::Row;

/// A field for each column, and whether another reading is nearly as likely.
#[derive(Debug)]
pub(super) struct Plan {
    pub(super) fields: Vec<Field>,
    pub(super) is_doubtful: bool,
}

impl Plan {
    /// Goes by the header's names as far as they go, and by the cells for the rest.
    pub(super) fn infer(header: Option<&Row>, rows: &[Row]) -> Self {
        let width = rows.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let mut plan = Self { fields: vec![Field::Unused; width], is_doubtful: false };
        let mut columns = Profile::all(rows);
        let is_one_long_row = header.is_none() && rows.len() == 1 && width >= 4;
        let has_category_header = header.is_some_and(|row| {
            row.filled().filter_map(Name::of).count() < 2 && header::names_categories(row, &columns)
        });
        if is_one_long_row || has_category_header {
            plan.fields.fill(Field::Phrase);
            return plan;
        }

        let names: Vec<_> =
            header.iter().flat_map(|row| &row.cells).map(|cell| Name::within(cell)).collect();
        plan.follow(&names);
        let is_free = |column: &Profile| {
            names.get(column.column).copied().flatten().and_then(Name::field).is_none()
        };
        columns.retain(|column| column.is_text() && is_free(column));
        match plan.column_of(Field::Phrase) {
            // `Name` beside an unknown column may be whose favourite film that is.
            Some(column) => {
                plan.is_doubtful |= names[column] == Some(Name::Title) && !columns.is_empty();
            }
            None => plan.judge(columns, rows),
        }
        plan
    }

    pub(super) fn column_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&other| other == field)
    }

    fn follow(&mut self, names: &[Option<Name>]) {
        for field in [Field::Phrase, Field::Category, Field::Hint] {
            if let Some(column) = names::best(names, field) {
                self.fields[column] = field;
            }
        }
        if let Some(column) = self.column_of(Field::Phrase) {
            self.is_doubtful = names.iter().filter(|&&name| name == names[column]).count() > 1;
        }
    }

    /// Gives fields to `columns`, which hold text and have no name.
    fn judge(&mut self, mut columns: Vec<Profile>, rows: &[Row]) {
        if self.column_of(Field::Category).is_none()
            && let Some(position) = self.pick_category(&columns, rows)
        {
            self.fields[columns.remove(position).column] = Field::Category;
        }
        let fewest_lists = if self.column_of(Field::Category).is_some() { 3 } else { 4 };
        if columns.len() >= fewest_lists && columns.iter().all(Profile::is_terse) {
            let unused = self.fields[columns[0].column..]
                .iter_mut()
                .filter(|field| **field == Field::Unused);
            unused.for_each(|field| *field = Field::Phrase);
            self.is_doubtful = true;
            return;
        }

        // Every row has a phrase, so a column with many gaps is something else.
        let fullest = columns.iter().map(|column| column.filled).max().unwrap_or(0);
        let (mut full, sparse): (Vec<_>, Vec<_>) =
            columns.into_iter().partition(|column| at_least(75, column.filled, fullest));
        full.sort_by_key(Profile::is_category);
        let (phrase, hint) = match &full[..] {
            [] => {
                let shown = self.column_of(Field::Hint).or(self.column_of(Field::Category));
                self.fields[shown.unwrap_or(0)] = Field::Phrase;
                self.is_doubtful = true;
                return;
            }
            [only] => (
                only,
                sparse.iter().find(|other| other.filled > 1 && at_least(25, other.filled, fullest)),
            ),
            [first, second, rest @ ..] => {
                let (phrase, hint, is_clear) = phrase_and_hint(first, second);
                self.is_doubtful |= !is_clear || !rest.is_empty();
                (phrase, Some(hint))
            }
        };
        self.fields[phrase.column] = Field::Phrase;
        if let (Some(hint), None) = (hint, self.column_of(Field::Hint)) {
            self.fields[hint.column] = Field::Hint;
        }
    }

    /// The position in `columns` of the one that holds categories.
    fn pick_category(&mut self, columns: &[Profile], rows: &[Row]) -> Option<usize> {
        // The most varied column has to be left over for the phrases.
        let varied =
            columns.iter().max_by_key(|column| (column.different, Reverse(column.usual)))?;
        let others =
            || columns.iter().enumerate().filter(|(_, other)| other.column != varied.column);
        let sure: Vec<_> = others().filter(|(_, column)| column.is_category()).collect();
        self.is_doubtful |= sure.len() > 1;
        let likeliest =
            sure.iter().min_by_key(|(_, column)| Reverse((column.usual, column.different > 1)));
        if let Some(&(position, _)) = likeliest {
            return Some(position);
        }
        // A category that is written only where it changes.
        let first = columns.first()?;
        let opens = rows.first().is_some_and(|row| !row.cell(first.column).is_empty());
        if opens && 2 * first.filled <= varied.filled {
            return Some(0);
        }
        let (position, _) = others().find(|(_, column)| column.may_be_category())?;
        self.is_doubtful = true;
        Some(position)
    }
}

/// Which of two columns is to be guessed, which is its hint, and whether that is clear.
fn phrase_and_hint<'a>(
    first: &'a Profile,
    second: &'a Profile,
) -> (&'a Profile, &'a Profile, bool) {
    let is_asked =
        |column: &Profile| column.mostly(column.questions) || column.length() > Puzzle::MAX_TILES;
    let defines =
        |long: &Profile, short: &Profile| short.is_terse() && long.length() >= 2 * short.length();
    let is_board_text = |column: &Profile| column.mostly(column.capitals);
    match (is_asked(first), is_asked(second), is_board_text(first), is_board_text(second)) {
        (true, false, ..) => (second, first, true),
        (false, true, ..) => (first, second, true),
        (.., false, true) => (second, first, false),
        _ if defines(first, second) && first.mostly(first.sentences) => (second, first, false),
        // With few rows, a short column may be categories that have had no chance to repeat.
        _ => (first, second, defines(second, first) && first.filled >= 8),
    }
}
