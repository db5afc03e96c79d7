//! Rows of cells, wherever they came from, to phrases with their categories and hints.

mod board_rows;
mod header;
mod plan;
mod profile;
mod single;

use std::collections::HashSet;

use super::at_least;
use super::names::{Name, is_usual_category};
use super::row::Row;
use crate::packs::draft::Draft;
use crate::packs::options::Field;
use crate::packs::report::{Certainty, Reason};
use crate::packs::{Fields, ListOptions};
use crate::text::counted;
use plan::Plan;
use profile::Profile;
pub(super) use single::record_length;

/// Where a table's cells came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// Lines that were cut: a stray separator puts the rest of its row in the wrong columns.
    Text,
    /// A workbook or JSON, in which every cell is where it was put.
    Cells,
}

/// Whether some row names at least two columns.
pub(super) fn has_header(rows: &[Row]) -> bool {
    header::by_names(rows).is_some()
}

/// Whether one column holds categories, and another is varied enough to hold phrases.
pub(super) fn has_category_column(rows: &[Row]) -> bool {
    let columns = Profile::all(rows);
    let is_full = |column: &&Profile| column.is_text() && 2 * column.filled >= columns[0].filled;
    let (categories, others): (Vec<_>, Vec<_>) =
        columns.iter().filter(is_full).partition(|column| column.is_category());
    !categories.is_empty() && !others.is_empty()
}

pub(super) fn read(
    mut rows: Vec<Row>,
    mut origin: Origin,
    options: &ListOptions,
    draft: &mut Draft,
) {
    rows.retain(|row| row.filled().next().is_some());
    let margins =
        rows.iter().map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count());
    let margin = margins.min().unwrap_or(0);
    for row in &mut rows {
        row.cells.drain(..margin);
    }
    if rows.iter().all(|row| row.filled().count() == 1 && !row.cell(0).is_empty()) {
        let Some(length) = record_length(&rows, options) else {
            return single::read(&rows, options, draft);
        };
        (rows, origin) = (single::fold(rows, length, draft), Origin::Cells);
    }

    let header = match options.header {
        Some(true) => {
            header::by_names(&rows).or((!rows.is_empty()).then(|| header::first_full(&rows)))
        }
        Some(false) => None,
        None => header::find(&rows),
    };
    let header = header.and_then(|position| {
        draft.describe(format!("header on line {}", rows[position].line));
        if position > 0 {
            draft.describe(format!("{} above it ignored", counted(position, "line")));
        }
        let width = rows[position].filled().count();
        if options.header.is_none()
            && rows[..position].iter().filter(|row| row.filled().count() >= width).count() > 1
        {
            draft.warn(
                "Full rows above the header were left out. If they are puzzles, pass --header no.",
            );
        }
        rows.drain(..=position).next_back()
    });
    // A header comes again where lists were pasted together.
    rows.retain(|row| header.as_ref().is_none_or(|header| !header.filled().eq(row.filled())));
    remove_notes(&mut rows, header.is_none() && options.header.is_none(), draft);
    read_body(header, rows, origin, options, draft);
}

/// Reads rows that are known to be puzzles, under a header if there is one.
pub(super) fn read_body(
    mut header: Option<Row>,
    mut rows: Vec<Row>,
    origin: Origin,
    options: &ListOptions,
    draft: &mut Draft,
) {
    if rows.is_empty() {
        return;
    }
    if let (Some(header), None) = (&mut header, &options.fields) {
        board_rows::join(header, &mut rows, draft);
    }
    let header = header.as_ref();
    let plan = match &options.fields {
        Some(Fields(fields)) => Plan { fields: fields.clone(), is_doubtful: false },
        None => Plan::infer(header, &rows),
    };
    draft.view.show(
        header.map(|row| &*row.cells),
        rows.iter().map(|row| (row.line, &*row.cells)),
        &plan.fields,
    );
    explain(&plan, header, &rows, options, draft);
    let (category, hint) = (plan.column_of(Field::Category), plan.column_of(Field::Hint));
    let has_many_phrases = plan.fields.iter().filter(|&&field| field == Field::Phrase).count() > 1;
    if origin == Origin::Text && !has_many_phrases {
        let used = plan
            .fields
            .iter()
            .rposition(|&field| field != Field::Unused)
            .map_or(0, |last| last + 1);
        remove_overflowing(&mut rows, used.max(header.map_or(0, |row| row.cells.len())), draft);
    }
    let carries_down = category.is_some_and(|column| is_written_once(&rows, column));
    if carries_down {
        draft.describe("an empty category continues the one above");
    }

    let mut carried = String::new();
    for row in rows {
        let own = category.map_or("", |column| row.cell(column));
        if carries_down && !own.is_empty() {
            own.clone_into(&mut carried);
        }
        let hint = hint.filter(|_| !has_many_phrases).map_or("", |column| row.cell(column));
        let mut has_phrase = false;
        for (column, (cell, &field)) in row.cells.iter().zip(&plan.fields).enumerate() {
            if field == Field::Phrase && !cell.is_empty() {
                let above = header.filter(|_| has_many_phrases).map_or("", |row| row.cell(column));
                let choices = [own, &carried, above, row.heading.as_deref().unwrap_or_default()];
                let category = choices.into_iter().find(|choice| !choice.is_empty());
                draft.add(row.line, cell, category.unwrap_or_default(), hint);
                has_phrase = true;
            }
        }
        if !(has_phrase || carries_down && row.lone() == Some(own)) {
            draft.skip(row.line, Reason::NoPhrase);
        }
    }
}

/// Says what the columns were taken for, and warns of whatever could be otherwise.
fn explain(
    plan: &Plan,
    header: Option<&Row>,
    rows: &[Row],
    options: &ListOptions,
    draft: &mut Draft,
) {
    const MOST_SHOWN: usize = 12;
    let last =
        rows.iter().filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty())).max();
    let width = last.map_or(1, |last| last + 1);
    let fields = Fields(plan.fields.iter().copied().take(width.clamp(2, MOST_SHOWN)).collect());
    if plan.fields.len() > 1 && plan.fields.iter().all(|&field| field == Field::Phrase) {
        draft.describe("every field is a phrase");
    } else {
        draft.describe(format!("fields {fields}"));
    }

    let category = plan.column_of(Field::Category);
    let is_named =
        |column| header.is_some_and(|row| Name::of(row.cell(column)) == Some(Name::Category));
    if category.is_some_and(|column| !is_named(column)) {
        draft.doubt_categories(Certainty::Inferred);
    }
    if plan.is_doubtful {
        let header =
            if header.is_none() { ", --header yes if the first row names them" } else { "" };
        let whole = if draft.is_separator_guessed {
            ", or --separator none if each line is one phrase"
        } else {
            ""
        };
        draft.warn(format!(
            "It is not clear what each field holds; they were read as --fields {fields}. Pass \
             --fields with that or another order{header}{whole}."
        ));
    } else if let (Some(column), None, None) = (category, header, options.header)
        && has_odd_first_row(rows, column)
    {
        draft.warn(format!(
            "Line {} was read as a puzzle, but may be a header. Pass --header yes to leave it \
             out, or --header no to keep it.",
            rows[0].line
        ));
    }
}

/// Whether the first row is the only one with a category all to itself.
fn has_odd_first_row(rows: &[Row], column: usize) -> bool {
    let (mut once, mut again) = (HashSet::new(), HashSet::new());
    for category in rows.iter().map(|row| row.cell(column)) {
        if !once.insert(category) {
            again.insert(category);
        }
    }
    let first = rows[0].cell(column);
    rows.len() >= 4
        && once.len() == again.len() + 1
        && !again.contains(first)
        && !is_usual_category(first)
}

/// Takes away lone cells above and below a table whose other rows are full.
fn remove_notes(rows: &mut Vec<Row>, may_have_title: bool, draft: &mut Draft) {
    let is_lone = |row: &&Row| row.lone().is_some();
    let above = rows.iter().take_while(is_lone).count();
    let below = rows.iter().rev().take_while(is_lone).count();
    if above == rows.len() || rows.iter().filter(is_lone).count() > above + below {
        return;
    }
    let tail = rows.len() - below;
    if let Some(gap) = rows[tail..].iter().position(|row| row.after_gap).filter(|_| below <= 3) {
        rows.drain(tail + gap..).for_each(|row| draft.skip(row.line, Reason::Note));
    }
    if may_have_title && 2 * above <= rows.len() {
        rows.drain(..above).for_each(|row| draft.skip(row.line, Reason::Title));
    }
}

/// Skips each row with more fields than the table has, unless one was merely typed twice.
fn remove_overflowing(rows: &mut Vec<Row>, fewest: usize, draft: &mut Draft) {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let middle = (widths.len() - 1) * 3 / 4;
    let usual = fewest.max(*widths.select_nth_unstable(middle).1);
    let overflows = |row: &Row| row.cells.iter().skip(usual).any(|cell| !cell.is_empty());
    rows.retain_mut(|row| {
        let found = row.cells.len();
        if overflows(row) {
            row.cells.dedup();
        }
        let fits = !overflows(row);
        if !fits {
            draft.skip(row.line, Reason::ExtraFields { found, usual });
        }
        fits
    });
}

/// Whether each category is written only on the first of its rows, as merged cells are saved.
fn is_written_once(rows: &[Row], column: usize) -> bool {
    let written = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let (count, mut seen) = (written().count(), HashSet::new());
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && at_least(50, rows.len() - count, rows.len())
        && written().all(|category| seen.insert(category))
}
