//! Lays out as tables what is found in JSON, and keeps count of its lines.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::value::{self, first_text};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::lines::{Kind, Span};
use crate::packs::options::Field;
use crate::packs::read::row::{Budget, Row};
use crate::packs::read::table::Table;
use crate::packs::read::words::{Name, best};

/// Keys past so many are not given columns, unless they name a field.
const MOST_KEYS: usize = 32;

pub(super) struct Member<'a> {
    pub(super) key: String,
    pub(super) name: Option<Name>,
    pub(super) value: &'a RawValue,
}

pub(super) struct Sheet<'a> {
    pub(super) draft: &'a mut Draft,
    written: &'a str,
    /// The same, with spaces in place of its comments. Every value is a slice of this.
    parsed: &'a str,
    /// Where the last value ended: its offset, and its line, which is 0 before the first.
    end: (usize, usize),
    /// The meaning of each key so far, since the same few come in every object.
    names: HashMap<String, Option<Name>>,
    /// The key of each column of `records`. Keys such as `hint` and `clue` share their field's.
    columns: Vec<(Option<Field>, String)>,
    records: Vec<Row>,
    /// Arrays, and `"word": "meaning"` pairs, whose cells have no keys.
    pub(super) unnamed: Table,
    pub(super) values: Budget,
    cells: Budget,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(written: &'a str, parsed: &'a str, draft: &'a mut Draft) -> Self {
        let (names, columns, records, unnamed, values, cells) = Default::default();
        Self {
            draft,
            written,
            parsed,
            end: (0, 0),
            names,
            columns,
            records,
            unnamed,
            values,
            cells,
        }
    }

    pub(super) fn members<'v>(&mut self, object: &'v RawValue) -> Result<Vec<Member<'v>>, Cause> {
        let Some(members) = value::members(object) else {
            return Err(Cause::BrokenJson { line: self.span(object.get()).line, column: 1 });
        };
        self.values.spend(0, members.len())?;
        let named = members.into_iter().map(|(key, value)| {
            let name = *self.names.entry(key.clone()).or_insert_with(|| Name::within(&key));
            Member { key, name, value }
        });
        Ok(named.collect())
    }

    /// Adds a row of cells that have no keys.
    pub(super) fn push(&mut self, row: Row) -> Result<(), Cause> {
        self.cells.spend(1, row.cells.len())?;
        self.unnamed.rows.push(row);
        Ok(())
    }

    /// Adds one puzzle. Its phrase is the cell of `row`, if no member names one.
    pub(super) fn push_record(&mut self, mut row: Row, members: &[Member]) -> Result<(), Cause> {
        let names: Vec<_> = members.iter().map(|member| member.name).collect();
        let fields =
            [Field::Phrase, Field::Category, Field::Hint].map(|field| (best(&names, field), field));
        if let (Some(phrase), (None, field)) = (row.cells.pop(), fields[0]) {
            self.put(&mut row, Some(field), field.name(), phrase);
        }
        for (position, member) in members.iter().enumerate() {
            let field = fields.iter().find(|(best, _)| *best == Some(position));
            self.put(
                &mut row,
                field.map(|&(_, field)| field),
                &member.key,
                first_text(member.value),
            );
        }
        self.cells.spend(1, row.cells.len())?;
        self.records.push(row);
        Ok(())
    }

    fn put(&mut self, record: &mut Row, field: Option<Field>, key: &str, text: String) {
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

    /// The lines that a piece of the text takes. Pieces are asked about in the order of the file,
    /// so any line that is passed over has only brackets or settings.
    pub(super) fn span(&mut self, piece: &str) -> Span {
        let start = piece.as_ptr().addr() - self.parsed.as_ptr().addr();
        let between = |from, to| self.written.get(from..to).unwrap_or_default();
        let (passed, inside) = (between(self.end.0, start), between(start, start + piece.len()));
        let line = self.end.1.max(1) + passed.matches('\n').count();
        for (number, text) in (self.end.1.max(1)..).zip(passed.split('\n')) {
            if number > self.end.1 && (number < line || piece.is_empty()) && !text.trim().is_empty()
            {
                self.draft.note(Kind::Comment, Span::at(number));
            }
        }
        self.end = (start + piece.len(), line + inside.matches('\n').count());
        Span { last: self.end.1, ..Span::at(line) }
    }

    pub(super) fn into_tables(mut self) -> Vec<Table> {
        self.span(&self.parsed[self.parsed.len()..]);
        let named = Table::named(self.columns.into_iter().map(|(_, key)| key), self.records);
        [named, self.unnamed].into_iter().filter(|table| !table.rows.is_empty()).collect()
    }
}
