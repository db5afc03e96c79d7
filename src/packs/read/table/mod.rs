//! Rows of cells, wherever they came from, to phrases with their categories, hints and places.

pub(super) mod column;
pub(super) mod header;
pub(super) mod records;
mod roles;
mod trim;

use std::mem;

use super::markup;
use super::row::Row;
use super::words::Name;
use crate::games::fortune::Place;
use crate::packs::draft::Draft;
use crate::packs::export::is_guarded;
use crate::packs::lines::Kind;
use crate::packs::options::{Field, Fields, ListOptions};
use crate::packs::report::{Certainty, Reason};
use crate::text::counted;
use column::has_words;
use roles::Roles;

/// Where a table's cells came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// Lines of plain text.
    Lines,
    /// CSV or its kin: a stray separator puts the rest of its row in the wrong columns.
    Delimited,
    /// A workbook or JSON, in which every cell is where it was put.
    #[default]
    Cells,
    /// The editor's CSV, in which every cell means what it says.
    Export,
}

/// What a format yields.
#[derive(Debug, Default)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// The names of the columns. Where the format gives none, they are looked for in the rows.
    pub(super) header: Option<Row>,
    pub(super) origin: Origin,
    /// Whether the layout puts a word before its meaning, as `word - meaning` does.
    pub(super) is_word_first: bool,
    /// The category of the rows that have no other.
    pub(super) category: String,
}

impl Table {
    /// A table whose format names its columns.
    pub(super) fn named(names: impl IntoIterator<Item: Into<String>>, rows: Vec<Row>) -> Self {
        let header = Row { cells: names.into_iter().map(Into::into).collect(), ..Row::default() };
        Self { rows, header: Some(header), ..Self::default() }
    }

    pub(super) fn read(mut self, options: &ListOptions, draft: &mut Draft) {
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            if is_guarded(cell) {
                cell.remove(0);
            } else if self.origin != Origin::Export {
                markup::tidy(cell);
            }
        }
        if self.header.is_none() {
            self.find_shape(options, draft);
        }
        self.join_board_rows(draft);

        let width = self.rows.iter().chain(&self.header).map(Row::width).max().unwrap_or(0).max(1);
        let roles = match &options.fields {
            Some(Fields(fields)) => Roles::given(fields, width),
            None => Roles::infer(&self, width),
        };
        let rows = self.rows.iter().map(|row| (row.span.line, &*row.cells));
        draft.view.show(self.header.as_ref().map(|row| &*row.cells), rows, &roles.fields);
        self.explain(&roles, options, draft);
        if self.origin == Origin::Delimited {
            let used = roles.fields.iter().rposition(|&field| field != Field::Unused).unwrap_or(0);
            let fewest = self.names().len().max(used + 1);
            trim::overflowing(&mut self.rows, fewest, draft);
        }
        self.add_puzzles(&roles, draft);
    }

    fn names(&self) -> &[String] {
        self.header.as_ref().map_or(&[], |row| &row.cells)
    }

    /// Drops the margin, joins the lines of each puzzle, and takes out the header and the notes.
    fn find_shape(&mut self, options: &ListOptions, draft: &mut Draft) {
        let starts =
            self.rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
        let margin = starts.min().unwrap_or(0);
        for row in &mut self.rows {
            row.cells.drain(..margin.min(row.cells.len()));
        }
        if self.rows.iter().all(|row| row.width() <= 1) {
            if let Some(length) = records::length(&self.rows, options) {
                self.rows = records::fold(mem::take(&mut self.rows), length, draft);
                self.is_word_first = false;
            } else if self.origin != Origin::Cells {
                records::doubt(&self.rows, options, draft);
            }
        }
        self.header =
            header::take(&mut self.rows, options.header, self.origin != Origin::Lines, draft);
        trim::notes(&mut self.rows, self.header.is_none() && options.header.is_none(), draft);
    }

    /// Joins the columns `Row 1` to `Row 4`, which lay a phrase out as the board does.
    fn join_board_rows(&mut self, draft: &mut Draft) {
        let Some(header) = &mut self.header else { return };
        let is_board_row = |&column: &usize| {
            let name = header.cell(column).to_lowercase();
            let number = name.strip_prefix("row").or(name.strip_prefix("line"));
            number.is_some_and(|number| number.trim_matches([' ', '_']).parse::<u8>().is_ok())
        };
        let columns: Vec<usize> = (0..header.cells.len()).filter(is_board_row).take(8).collect();
        if columns.len() < 2 || header.filled().filter_map(Name::of).any(Name::is_surely_phrase) {
            return;
        }
        draft.describe("the rows of each board joined");
        "Phrase".clone_into(&mut header.cells[columns[0]]);
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > columns[0]) {
            let parts: Vec<_> =
                columns.iter().filter_map(|&at| row.cells.get_mut(at).map(mem::take)).collect();
            parts.join(" ").trim().clone_into(&mut row.cells[columns[0]]);
        }
    }

    /// Says what the columns were taken for, and warns of whatever could be otherwise.
    fn explain(&self, roles: &Roles, options: &ListOptions, draft: &mut Draft) {
        const MOST_SHOWN: usize = 12;
        let is_bank =
            roles.fields.len() > 1 && roles.fields.iter().all(|&one| one == Field::Phrase);
        draft.describe(match &roles.fields[..] {
            [_] => "one phrase to a line".to_owned(),
            _ if is_bank => "every field is a phrase".to_owned(),
            fields => format!("fields {}", Fields(fields[..fields.len().min(MOST_SHOWN)].to_vec())),
        });
        let category = roles.column_of(Field::Category);
        let name = |column| Name::within(self.header.as_ref()?.cell(column));
        if category.is_some_and(|column| name(column) != Some(Name::Category)) {
            draft.doubt_categories(Certainty::Inferred);
        }
        if let Some(doubt) = &roles.doubt {
            draft.warn(doubt);
        }
        if options.header.is_none() && self.header.is_none() && !is_bank {
            header::doubt(&self.rows, category, draft);
        }
    }

    fn add_puzzles(self, roles: &Roles, draft: &mut Draft) {
        let is_literal = self.origin == Origin::Export;
        let columns =
            [Field::Category, Field::Hint, Field::Place].map(|field| roles.column_of(field));
        let carries_down = !is_literal && is_written_once(&self.rows, roles);
        if carries_down {
            draft.describe("an empty category continues the one above");
        }
        // Where several columns hold phrases, the header names their categories.
        let phrases = roles.fields.iter().filter(|&&field| field == Field::Phrase).count();
        let header = self.header.filter(|_| phrases > 1).unwrap_or_default();

        let (mut carried, mut misplaced) = (String::new(), Vec::new());
        for row in self.rows {
            let [own, hint, place] = columns.map(|column| column.map_or("", |at| row.cell(at)));
            if carries_down && !own.is_empty() {
                own.clone_into(&mut carried);
            }
            let (is_placed, place) = (!place.is_empty(), place.parse::<Place>());
            misplaced.extend(place.err().filter(|_| is_placed).map(|rule| (row.span, rule)));
            let found = draft.found.len();
            for (column, (cell, &field)) in row.cells.iter().zip(&roles.fields).enumerate() {
                if field == Field::Phrase && !cell.is_empty() {
                    let heading = row.heading.as_deref().unwrap_or_default();
                    let choices = [own, &carried, header.cell(column), heading, &self.category];
                    let category = choices.into_iter().find(|choice| !choice.is_empty());
                    let hint = if is_literal || !gives_away(hint, cell) { hint } else { "" };
                    draft.add(row.span, [cell, category.unwrap_or_default(), hint], place.ok());
                } else if field == Field::Unused && has_words(cell) {
                    draft.report.unused_columns.insert(column + 1);
                }
            }
            match draft.found.len() - found {
                0 if carries_down && row.lone() == Some(own) => draft.note(Kind::Heading, row.span),
                0 => draft.skip(row.span, Reason::NoPhrase),
                _ => {}
            }
        }
        if let Some((span, rule)) = misplaced.first() {
            let rows = counted(misplaced.len(), "row");
            draft.warn(format!("The place was left out of {rows}, first on {span}: {rule}."));
        }
    }
}

/// Whether each category is written only on the first of its rows, as merged cells are saved.
fn is_written_once(rows: &[Row], roles: &Roles) -> bool {
    let Some(column) = roles.column_of(Field::Category) else { return false };
    let written: Vec<&str> =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    // After its phrase, a category is as likely to have been left out on purpose.
    let leads = Some(column) < roles.column_of(Field::Phrase);
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && if leads { written.len() < rows.len() } else { 2 * written.len() <= rows.len() }
        && written.windows(2).all(|pair| pair[0] != pair[1])
}

/// Whether a hint is only the phrase again, as when a word is its own translation.
fn gives_away(hint: &str, phrase: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(hint).eq(letters(phrase))
}
