//! Reads a file or a paste for the import screen, where the host checks and corrects the result.

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;

use super::findings::Findings;
use super::lines::{LineKind, Span};
use super::read::read;
use super::validate::validate;
use super::{Charset, Error, Field, Fields, ListOptions, Pack, Skipped, library};
use crate::storage;
use crate::text::clean;

/// What a list is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListInput {
    File(PathBuf),
    Paste(String),
}

/// The result of reading a list, and how the reader came to it.
#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) reading: Reading,
    pub(crate) pack: Result<Pack, Error>,
}

/// What the reader records for a preview.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    /// The separator, the encoding and the language, whether given or detected. One is `None` if it
    /// does not apply, or if no value of it would give this result.
    pub(crate) used: ListOptions,
    /// The names of a workbook's sheets. It is empty for any other file.
    pub(crate) sheets: Vec<String>,
    /// One for each sheet that was read. A text has one, and JSON may have two.
    pub(crate) tables: Vec<TableReading>,
    /// The text of each line or row. It is collected only for a preview.
    lines: Option<BTreeMap<Span, String>>,
}

#[derive(Debug, Default)]
pub(crate) struct TableReading {
    pub(crate) sheet: Option<String>,
    /// The number that the spans of its rows have.
    pub(crate) sheet_number: Option<usize>,
    pub(crate) has_header: bool,
    pub(crate) fields: Vec<Field>,
    /// The first cell of each column that is not empty.
    pub(crate) samples: Vec<String>,
}

/// A line or a column that is not in the puzzles.
#[derive(Debug)]
pub(crate) enum LeftOut {
    Skipped(Skipped),
    /// A line that was never meant as a puzzle, and what it was taken for.
    Line(Span, &'static str),
    /// The column with this number, counted from 1, and its first cell.
    Column(usize, String),
}

impl Reading {
    pub(super) fn note_lines(&mut self, lines: impl Iterator<Item = (Span, String)>) {
        if let Some(noted) = &mut self.lines {
            noted.extend(lines);
        }
    }

    /// The text of the first line of `span`, safe to show.
    pub(crate) fn line(&self, span: Span) -> String {
        let text =
            self.lines.as_ref().and_then(|lines| lines.get(&Span { last: span.line, ..span }));
        text.map(|text| clean(text)).unwrap_or_default()
    }
}

impl TableReading {
    /// The roles of the columns with the puzzle and the hint swapped, if there is one of each.
    pub(crate) fn swapped(&self) -> Option<Fields> {
        let mut fields = self.fields.clone();
        let column = |wanted| self.fields.iter().position(|&field| field == wanted);
        fields.swap(column(Field::Phrase)?, column(Field::Hint)?);
        Some(Fields(fields))
    }
}

impl ListInput {
    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => storage::short_name(path),
            Self::Paste(_) => "Pasted text".to_owned(),
        }
    }
}

impl Preview {
    pub(crate) fn of(input: &ListInput, options: &ListOptions) -> Self {
        let mut findings = Findings::default();
        findings.reading.lines = Some(BTreeMap::new());
        let outcome = match input {
            ListInput::File(path) => library::read_file(path)
                .and_then(|(bytes, extension)| read(&bytes, &extension, options, &mut findings)),
            ListInput::Paste(text) => {
                let encoding = Some(Charset(encoding_rs::UTF_8));
                read(
                    text.as_bytes(),
                    "txt",
                    &ListOptions { encoding, ..options.clone() },
                    &mut findings,
                )
            }
        };
        let pack = outcome.and_then(|()| validate(&mut findings, options));
        let mut reading = mem::take(&mut findings.reading);
        reading.used.language = options.language.or_else(|| pack.as_ref().ok().map(Pack::language));
        Self { reading, pack: pack.map_err(|cause| cause.for_list(input.name())) }
    }

    /// Everything in a table that is not in a puzzle: its unused columns, and then its lines.
    pub(crate) fn left_out(&self, table: &TableReading) -> Vec<LeftOut> {
        let Ok(pack) = &self.pack else { return Vec::new() };
        let columns = (1..).zip(table.fields.iter().zip(&table.samples));
        let unused =
            columns.filter(|(_, (field, cell))| **field == Field::Unused && !cell.is_empty());
        let mut left_out: Vec<_> =
            unused.map(|(at, (_, cell))| LeftOut::Column(at, cell.clone())).collect();

        let report = pack.report();
        let is_category = |span: Span, line: &str| {
            let below = pack.entries().get(report.puzzle_spans.partition_point(|&at| at < span));
            below
                .and_then(|entry| entry.category.as_ref())
                .is_some_and(|name| line.to_lowercase().contains(&name.to_lowercase()))
        };
        let mut lines: Vec<_> = report
            .skipped
            .iter()
            .map(|skipped| (skipped.span, LeftOut::Skipped(skipped.clone())))
            .collect();
        for (kind, span) in report.lines.each() {
            let line = self.reading.line(span);
            let what = match kind {
                _ if line.chars().all(|character| {
                    character.is_ascii_punctuation() || character.is_whitespace()
                }) =>
                {
                    continue;
                }
                LineKind::Header => "a header",
                LineKind::Comment => "a comment or a title",
                LineKind::Heading if !is_category(span, &line) => {
                    "a heading that is not a category"
                }
                _ => continue,
            };
            lines.push((span, LeftOut::Line(span, what)));
        }
        lines.retain(|(span, _)| span.sheet == table.sheet_number);
        lines.sort_by_key(|&(span, _)| span);
        left_out.extend(lines.into_iter().map(|(_, line)| line));
        left_out
    }
}
