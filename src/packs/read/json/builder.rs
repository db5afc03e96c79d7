//! Collects the puzzles found in JSON into tables, and tracks their line numbers.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::value::{self, first_text};
use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::lines::{LineKind, Span};
use crate::packs::options::Field;
use crate::packs::read::keywords::{NameKind, best_match};
use crate::packs::read::row::{Row, SizeCounter};
use crate::packs::read::table::Table;

/// The most columns that unrecognised keys can fill. A key that names a field always gets a column.
const MAX_COLUMNS: usize = 32;

/// One key of an object, and its value.
pub(super) struct Member<'a> {
    pub(super) key: String,
    /// What the key means, if it contains a known word.
    pub(super) name: Option<NameKind>,
    pub(super) value: &'a RawValue,
}

/// Builds two tables: one from objects, whose keys name the columns, and one from unnamed cells.
pub(super) struct TableBuilder<'a> {
    pub(super) findings: &'a mut Findings,
    /// The text of the file.
    original: &'a str,
    /// The text with its comments replaced by spaces. Every parsed value is a slice of this.
    parsed: &'a str,
    /// The byte offset and the line at which the last value ended. The line is 0 at the start.
    end: (usize, usize),
    /// A cache of what each key means, because the same few keys appear in every object.
    names: HashMap<String, Option<NameKind>>,
    /// The field and key of each column of `records`. Keys that mean the same field, such as `hint`
    /// and `clue`, share a column.
    columns: Vec<(Option<Field>, String)>,
    records: Vec<Row>,
    /// The rows that come from arrays and from `"word": "meaning"` pairs.
    pub(super) unnamed: Table,
    /// Counts the JSON values that have been parsed.
    pub(super) values: SizeCounter,
    /// Counts the rows and cells that have been added.
    cells: SizeCounter,
}

impl<'a> TableBuilder<'a> {
    pub(super) fn new(original: &'a str, parsed: &'a str, findings: &'a mut Findings) -> Self {
        let (names, columns, records, unnamed, values, cells) = Default::default();
        Self {
            findings,
            original,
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
        self.values.add(0, members.len())?;
        let named = members.into_iter().map(|(key, value)| {
            let name =
                *self.names.entry(key.clone()).or_insert_with(|| NameKind::of_any_word(&key));
            Member { key, name, value }
        });
        Ok(named.collect())
    }

    /// Adds a row of cells that have no keys.
    pub(super) fn push(&mut self, row: Row) -> Result<(), Cause> {
        self.cells.add(1, row.cells.len())?;
        self.unnamed.rows.push(row);
        Ok(())
    }

    /// Adds one puzzle from the members of an object. If no member is the phrase, the one cell of
    /// `row` is used.
    pub(super) fn push_record(&mut self, mut row: Row, members: &[Member]) -> Result<(), Cause> {
        let names: Vec<_> = members.iter().map(|member| member.name).collect();
        let fields = [Field::Phrase, Field::Category, Field::Hint]
            .map(|field| (best_match(&names, field), field));
        if let (Some(phrase), (None, field)) = (row.cells.pop(), fields[0]) {
            self.set_cell(&mut row, Some(field), field.name(), phrase);
        }
        for (position, member) in members.iter().enumerate() {
            let field = fields.iter().find(|(best_match, _)| *best_match == Some(position));
            self.set_cell(
                &mut row,
                field.map(|&(_, field)| field),
                &member.key,
                first_text(member.value),
            );
        }
        self.cells.add(1, row.cells.len())?;
        self.records.push(row);
        Ok(())
    }

    /// Sets the cell of `record` for a field or key, and adds a column for it if there is none.
    fn set_cell(&mut self, record: &mut Row, field: Option<Field>, key: &str, text: String) {
        let is_same =
            |(known, name): &(_, String)| *known == field && (field.is_some() || name == key);
        let column = self.columns.iter().position(is_same).unwrap_or(self.columns.len());
        if column == self.columns.len() {
            if column >= MAX_COLUMNS && field.is_none() {
                return;
            }
            self.columns.push((field, key.to_owned()));
        }
        record.cells.resize(record.cells.len().max(column + 1), String::new());
        record.cells[column] = text;
    }

    /// The lines that `piece`, a slice of the parsed text, covers.
    ///
    /// Calls must be in file order. Lines between one piece and the next hold only brackets or
    /// settings, so they are recorded as comments.
    pub(super) fn span(&mut self, piece: &str) -> Span {
        let start = piece.as_ptr().addr() - self.parsed.as_ptr().addr();
        let between = |from, to| self.original.get(from..to).unwrap_or_default();
        let (before, inside) = (between(self.end.0, start), between(start, start + piece.len()));
        let line = self.end.1.max(1) + before.matches('\n').count();
        for (number, text) in (self.end.1.max(1)..).zip(before.split('\n')) {
            if number > self.end.1 && (number < line || piece.is_empty()) && !text.trim().is_empty()
            {
                self.findings.record(LineKind::Comment, Span::at(number));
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
