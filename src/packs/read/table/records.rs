//! Lists in which each field of a puzzle has a line of its own.

use super::column::Column;
use crate::packs::draft::Draft;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::read::row::Row;
use crate::packs::read::share::{SAMPLE, nearly_all};
use crate::packs::read::words::is_usual_category;

/// The most lines that one puzzle is found to take, unless `--fields` says more.
const LONGEST: usize = 4;

/// How many lines each puzzle takes, if it is more than one.
pub(in crate::packs::read) fn length(rows: &[Row], options: &ListOptions) -> Option<usize> {
    let detected = || {
        let has_headings = rows.iter().any(|row| row.heading.is_some());
        (2..=LONGEST).find(|&length| !has_headings && has_period(rows, length))
    };
    let named = options.fields.as_ref().map(|fields| fields.0.len());
    let length = match options.separator {
        Some(Separator::Line) => named.or_else(detected).or(Some(2)),
        Some(_) => None,
        None => detected().filter(|&length| named.is_none_or(|named| named == length)),
    };
    length.filter(|&length| length > 1)
}

/// Whether lines of one sort come back at this distance.
fn has_period(rows: &[Row], length: usize) -> bool {
    let strand =
        |offset| Column::of(offset, rows.iter().skip(offset).step_by(length).map(Row::first));
    let strands: Vec<Column> = (0..length).map(strand).collect();
    // Only one strand may repeat, or a list of few words would have every period.
    let is_varied =
        |strand: &&Column| !strand.is_category() && 5 * strand.different > 4 * strand.cells.len();
    let has_category = strands
        .iter()
        .any(|one| 2 * one.different <= one.cells.len() || one.nearly_all(is_usual_category))
        && strands.iter().filter(is_varied).count() == length - 1;
    let is_quiz = length == 2 && strands[0].is_asked() && !strands[1].is_asked();

    let indents = rows.iter().any(|row| row.indented);
    let groups = rows.chunk_by(|_, row| !row.after_gap && (row.indented || !indents));
    // Groups of three lines that are all alike are only stanzas.
    let differ =
        strands.iter().any(|one| one.is_category() || one.is_asked() || one.defines(&strands[0]));
    let is_grouped = (length == 2 || differ) && nearly_all(groups, |group| group.len() == length);
    rows.len() >= 3 * length && (has_category || is_quiz || is_grouped)
}

/// Joins each `length` lines into a row. Blank lines between the puzzles keep a short one from
/// putting all the later ones out of step.
pub(super) fn fold(rows: Vec<Row>, length: usize, draft: &mut Draft) -> Vec<Row> {
    draft.describe(format!("{length} lines to a puzzle"));
    let used = &mut draft.view.used.separator;
    *used = matches!(used, Some(Separator::None | Separator::Line)).then_some(Separator::Line);
    let gaps_divide = rows.iter().filter(|row| row.after_gap).count() < rows.len() * 2 / 3;
    let mut records: Vec<Row> = Vec::new();
    for row in rows {
        let text = row.first().to_owned();
        match records.last_mut() {
            Some(record) if record.cells.len() < length && !(gaps_divide && row.after_gap) => {
                record.cells.push(text);
                record.span.last = row.span.last;
            }
            _ => records.push(Row { cells: vec![text], after_gap: false, ..row }),
        }
    }
    if let Some(short) = records.iter().find(|record| record.cells.len() < length) {
        draft.warn(format!(
            "The puzzle at {} has fewer than {length} lines, so some may be out of step. Look for \
             a missing line, or give --fields the right number of fields.",
            short.span
        ));
    }
    records
}

/// Warns where lines that were each read as a phrase may be fields after all.
pub(super) fn doubt(rows: &[Row], options: &ListOptions, draft: &mut Draft) {
    let mut lines: Vec<&str> = rows.iter().take(SAMPLE).map(Row::first).collect();
    lines.sort_unstable();
    let recurring = lines.chunk_by(PartialEq::eq).filter(|same| same.len() >= 4).flatten().count();
    // One line in every two to four would be a category.
    let could_be_categories = (lines.len() / 6 + 1..=lines.len() / 2).contains(&recurring);
    if options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1) {
        draft.warn("--fields names several fields, but only one was found. Add --separator.");
    } else if options.separator.is_none() && could_be_categories {
        draft.warn(
            "A few lines recur many times, as categories would. If each field has its own line, \
             pass --separator line and --fields; if not, --separator none.",
        );
    }
}
