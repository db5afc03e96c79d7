//! Lays out as tables what is found in JSON.

use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::lines::{Kind, Span};
use crate::packs::options::Field;
use crate::packs::read::row::{Budget, Row};
use crate::packs::read::table::Table;

/// Keys past so many are not given columns, unless they name a field.
const MOST_KEYS: usize = 32;

#[derive(Default)]
pub(super) struct Sheet {
    /// The key of each column of `records`. Keys such as `hint` and `clue` share their field's.
    columns: Vec<(Option<Field>, String)>,
    records: Vec<Row>,
    /// Arrays, and `"word": "meaning"` pairs, whose cells have no keys.
    pub(super) unnamed: Table,
    /// Every line that has been accounted for.
    pub(super) spans: Vec<Span>,
    budget: Budget,
}

impl Sheet {
    /// Puts text into a record, under its key.
    pub(super) fn put(&mut self, record: &mut Row, field: Option<Field>, key: &str, text: String) {
        let is_same =
            |(known, name): &(_, String)| *known == field && (field.is_some() || name == key);
        let column = self.columns.iter().position(is_same).unwrap_or(self.columns.len());
        if column == self.columns.len() {
            if column >= MOST_KEYS && field.is_none() {
                return;
            }
            self.columns.push((field, key.to_owned()));
        }
        record.cells.resize(record.cells.len().max(column + 1), String::new());
        record.cells[column] = text;
    }

    pub(super) fn push(&mut self, row: Row, has_keys: bool) -> Result<(), Cause> {
        self.budget.spend(1, row.cells.len())?;
        self.spans.push(row.span);
        if has_keys { &mut self.records } else { &mut self.unnamed.rows }.push(row);
        Ok(())
    }

    /// The tables that have rows. Any other of the file's `lines` has only brackets or settings.
    pub(super) fn into_tables(
        mut self,
        lines: impl Iterator<Item = usize>,
        draft: &mut Draft,
    ) -> Vec<Table> {
        self.spans.sort_unstable();
        let mut spans = self.spans.iter().peekable();
        for line in lines {
            while spans.next_if(|span| span.last < line).is_some() {}
            if spans.peek().is_none_or(|span| span.line > line) {
                draft.note(Kind::Comment, Span::at(line));
            }
        }
        let named = Table::named(self.columns.into_iter().map(|(_, key)| key), self.records);
        [named, self.unnamed].into_iter().filter(|table| !table.rows.is_empty()).collect()
    }
}
