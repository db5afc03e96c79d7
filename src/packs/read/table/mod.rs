//! Turns rows of cells, from any format, into phrases with their categories, hints and places.

pub(super) mod column;
pub(super) mod header;
pub(super) mod multiple_choice;
pub(super) mod records;
mod roles;
mod stray_rows;

use std::mem;

use super::keywords::NameKind;
use super::row::Row;
use super::{checks, markup};
use crate::games::fortune::ShowSlot;
use crate::packs::TableReading;
use crate::packs::error::Cause;
use crate::packs::export::{self, is_escaped};
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::lines::{LineKind, Span};
use crate::packs::options::{Field, Fields, ListOptions};
use crate::packs::report::{CategoryCertainty, SkipReason};
use crate::packs::warning::Warning;
use crate::text::clean;

use multiple_choice::Quiz;
use roles::Roles;

/// Where a table's cells came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// Lines of plain text.
    Lines,
    /// CSV or a similar format, in which a stray separator shifts the rest of its row.
    Delimited,
    /// A workbook or JSON, in which cells cannot shift.
    #[default]
    Cells,
    /// CSV that the editor exported, in which every cell is read literally.
    Export,
}

/// The rows of a file or a sheet, before the role of each column is known.
#[derive(Debug, Default)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// The names of the columns. If the format gives none, a header is looked for among the rows.
    pub(super) header: Option<Row>,
    pub(super) origin: Origin,
    /// Whether the format usually puts the phrase before its hint, as `word - meaning` does.
    pub(super) is_phrase_first: bool,
    /// The category for rows that do not name one.
    pub(super) category: String,
    /// The name of its sheet, if it is from a workbook.
    pub(super) sheet: Option<String>,
    /// The number of that sheet, if several are read.
    pub(super) sheet_number: Option<usize>,
}

impl Table {
    /// Makes a table whose format names its columns.
    pub(super) fn named(names: impl IntoIterator<Item: Into<String>>, rows: Vec<Row>) -> Self {
        Self { rows, header: Some(Row::new(Span::default(), names)), ..Self::default() }
    }

    /// Decides the role of each column, and adds the table's puzzles to `findings`.
    pub(super) fn read(
        mut self,
        options: &ListOptions,
        findings: &mut Findings,
    ) -> Result<(), Cause> {
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            if is_escaped(cell) {
                cell.remove(0);
            } else if self.origin != Origin::Export {
                markup::remove(cell);
            }
        }
        if self.header.is_none() {
            self.detect_structure(options, findings);
        }
        self.join_board_rows(findings);
        self.take_language(findings);

        let roles = self.choose_roles(options)?;
        self.record_reading(&roles, findings);
        self.report_roles(&roles, options, findings);
        if self.origin == Origin::Delimited {
            let used = roles.fields.iter().rposition(|&field| field != Field::Unused).unwrap_or(0);
            let min_width = self.names().len().max(used + 1);
            stray_rows::skip_overlong(&mut self.rows, min_width, findings);
        }

        // There is no need to warn about what the user has chosen, or the file has declared.
        let is_separator_guessed =
            options.separator.is_none() && matches!(self.origin, Origin::Lines | Origin::Delimited);
        let are_roles_guessed =
            options.fields.is_none() && self.names().iter().all(String::is_empty);
        let first = findings.entries.len();
        self.add_puzzles(&roles, findings);
        if is_separator_guessed
            && !findings.has_suggested_separator()
            && let Some(warning) = checks::unused_separator(&findings.entries[first..])
        {
            findings.warn(warning);
        }
        if are_roles_guessed && checks::do_hints_contain_phrases(&findings.entries[first..]) {
            findings.warn(Warning::HintsContainPhrases);
        }
        Ok(())
    }

    /// Decides what each column holds. In a multiple-choice quiz, it also replaces each correct
    /// answer's number or letter with its text.
    fn choose_roles(&mut self, options: &ListOptions) -> Result<Roles, Cause> {
        let width = self.rows.iter().chain(&self.header).map(Row::width).max().unwrap_or(0).max(1);
        let quiz = match Quiz::find(self) {
            Err(_) if options.fields.is_some() => None,
            found => found?,
        };
        if let Some(quiz) = &quiz {
            quiz.spell_out_answers(&mut self.rows);
        }
        Ok(match (&options.fields, quiz) {
            (Some(Fields(fields)), _) => Roles::given(fields, width),
            (None, Some(quiz)) => {
                let mut fields = Roles::infer(self, width).fields;
                quiz.assign_roles(&mut fields);
                Roles::given(&fields, width)
            }
            (None, None) => Roles::infer(self, width),
        })
    }

    fn names(&self) -> &[String] {
        self.header.as_ref().map_or(&[], |row| &row.cells)
    }

    /// Removes empty columns on the left, joins puzzles that take several lines, and removes the
    /// header, title and notes.
    fn detect_structure(&mut self, options: &ListOptions, findings: &mut Findings) {
        let starts =
            self.rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
        let margin = starts.min().unwrap_or(0);
        for row in &mut self.rows {
            row.cells.drain(..margin.min(row.cells.len()));
        }
        if self.rows.iter().all(|row| row.width() <= 1) {
            if let Some(length) = records::lines_per_puzzle(&self.rows, options) {
                self.rows = records::join_lines(mem::take(&mut self.rows), length, findings);
                self.is_phrase_first = false;
            } else if self.origin != Origin::Cells {
                records::warn_if_missed(&self.rows, options, findings);
            }
        }
        header::spell_out_q_and_a(&mut self.rows);
        self.header =
            header::take(&mut self.rows, options.header, self.origin != Origin::Lines, findings);
        stray_rows::skip_title_and_notes(
            &mut self.rows,
            self.header.is_none() && options.header.is_none(),
            findings,
        );
    }

    /// Joins columns named `Row 1`, `Row 2` and so on, which hold one phrase as it is laid out on
    /// the board.
    fn join_board_rows(&mut self, findings: &mut Findings) {
        let Some(header) = &mut self.header else { return };
        let is_board_row = |&column: &usize| {
            let name = header.cell(column).to_lowercase();
            let number = name.strip_prefix("row").or(name.strip_prefix("line"));
            number.is_some_and(|number| number.trim_matches([' ', '_']).parse::<u8>().is_ok())
        };
        let columns: Vec<usize> = (0..header.cells.len()).filter(is_board_row).take(8).collect();
        if columns.len() < 2
            || header.filled().filter_map(NameKind::of).any(NameKind::always_means_phrase)
        {
            return;
        }
        findings.note_layout(LayoutNote::BoardRowsJoined);
        "Phrase".clone_into(&mut header.cells[columns[0]]);
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > columns[0]) {
            let parts: Vec<_> =
                columns.iter().filter_map(|&at| row.cells.get_mut(at).map(mem::take)).collect();
            parts.join(" ").trim().clone_into(&mut row.cells[columns[0]]);
        }
    }

    /// Removes the column in which an exported list states its language.
    fn take_language(&mut self, findings: &mut Findings) {
        if self.names() == export::COLUMNS {
            for row in self.rows.iter_mut().chain(&mut self.header) {
                let language =
                    row.cells.drain(row.cells.len().min(export::COLUMNS.len() - 1)..).next();
                findings.language =
                    findings.language.or(language.and_then(|code| code.parse().ok()));
            }
        }
    }

    /// Records the columns for the import screen, and reports those that are left out.
    fn record_reading(&self, roles: &Roles, findings: &mut Findings) {
        let mut samples = vec![String::new(); roles.fields.len()];
        for (column, cell) in self.rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            if let Some(sample) = samples.get_mut(column).filter(|sample| sample.is_empty()) {
                *sample = clean(cell);
            }
        }
        let is_left_out =
            |&at: &usize| roles.fields[at] == Field::Unused && !samples[at].is_empty();
        findings
            .report
            .unused_columns
            .extend((0..samples.len()).filter(is_left_out).map(|at| at + 1));
        findings.reading.tables.push(TableReading {
            sheet: self.sheet.clone(),
            sheet_number: self.sheet_number,
            has_header: self.header.is_some(),
            fields: roles.fields.clone(),
            samples,
        });
    }

    /// Notes the role of each column in the report, and warns about any guess that may be wrong.
    fn report_roles(&self, roles: &Roles, options: &ListOptions, findings: &mut Findings) {
        const MAX_FIELDS_SHOWN: usize = 12;
        let is_all_phrases =
            roles.fields.len() > 1 && roles.fields.iter().all(|&one| one == Field::Phrase);
        findings.note_layout(match &roles.fields[..] {
            [_] => LayoutNote::OnePhrasePerLine,
            _ if is_all_phrases => LayoutNote::EveryFieldIsPhrase,
            fields => {
                LayoutNote::Fields(Fields(fields[..fields.len().min(MAX_FIELDS_SHOWN)].to_vec()))
            }
        });
        let category = roles.column_of(Field::Category);
        let name = |column| NameKind::of_any_word(self.header.as_ref()?.cell(column));
        if category.is_some_and(|column| name(column) != Some(NameKind::Category)) {
            findings.lower_category_certainty(CategoryCertainty::Inferred);
        }
        if let Some(warning) = &roles.warning {
            findings.warn(warning.clone());
        }
        if options.header.is_none() && self.header.is_none() && !is_all_phrases {
            header::warn_if_missed(&self.rows, category, findings);
        }
    }

    fn add_puzzles(self, roles: &Roles, findings: &mut Findings) {
        let is_literal = self.origin == Origin::Export;
        let columns =
            [Field::Category, Field::Hint, Field::Place].map(|field| roles.column_of(field));
        let continues_category = !is_literal && has_merged_categories(&self.rows, roles);
        if continues_category {
            findings.note_layout(LayoutNote::CategoriesContinue);
        }
        // If several columns hold phrases, the header gives the category of each.
        let phrases = roles.fields.iter().filter(|&&field| field == Field::Phrase).count();
        let header = self.header.filter(|_| phrases > 1).unwrap_or_default();

        let (mut last_category, mut invalid_places) = (String::new(), Vec::new());
        for row in self.rows {
            let [own_category, hint, place] =
                columns.map(|column| column.map_or("", |at| row.cell(at)));
            if continues_category && !own_category.is_empty() {
                own_category.clone_into(&mut last_category);
            }
            let (has_place, place) = (!place.is_empty(), place.parse::<ShowSlot>());
            invalid_places
                .extend(place.err().filter(|_| has_place).map(|expected| (row.span, expected)));
            let count_before = findings.entries.len();
            for (column, (cell, &field)) in row.cells.iter().zip(&roles.fields).enumerate() {
                if field == Field::Phrase && !cell.is_empty() {
                    let heading = row.heading.as_deref().unwrap_or_default();
                    let choices = [
                        own_category,
                        &last_category,
                        header.cell(column),
                        heading,
                        &self.category,
                    ];
                    let category = choices.into_iter().find(|choice| !choice.is_empty());
                    let hint = if is_literal || !repeats_phrase(hint, cell) { hint } else { "" };
                    findings.add(row.span, [cell, category.unwrap_or_default(), hint], place.ok());
                }
            }
            match findings.entries.len() - count_before {
                0 if continues_category && row.only_cell() == Some(own_category) => {
                    findings.record(LineKind::Heading, row.span);
                }
                0 => findings.skip(row.span, SkipReason::NoPhrase),
                _ => {}
            }
        }
        if let Some(&(first, expected)) = invalid_places.first() {
            findings.warn(Warning::InvalidPlaces { rows: invalid_places.len(), first, expected });
        }
    }
}

/// Whether each category is written only on the first of its rows, which is how merged cells are
/// saved.
fn has_merged_categories(rows: &[Row], roles: &Roles) -> bool {
    let Some(column) = roles.column_of(Field::Category) else { return false };
    let written: Vec<&str> =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    // In a column to the right of the phrase, an empty category may be deliberate, so more of them
    // are required.
    let is_before_phrase = Some(column) < roles.column_of(Field::Phrase);
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && if is_before_phrase {
            written.len() < rows.len()
        } else {
            2 * written.len() <= rows.len()
        }
        && written.windows(2).all(|pair| pair[0] != pair[1])
}

/// Whether a hint only repeats the phrase, as when a word is its own translation.
fn repeats_phrase(hint: &str, phrase: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(hint).eq(letters(phrase))
}
