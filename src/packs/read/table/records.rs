//! Lists in which each field of a puzzle has a line of its own.

use super::column::Column;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::read::keywords::is_common_category;
use crate::packs::read::proportion::{SAMPLE_ROWS, nearly_all};
use crate::packs::read::row::Row;
use crate::packs::warning::Warning;

/// The most lines per puzzle that are detected. The `fields` option can ask for more.
const MAX_LINES: usize = 4;

/// How many lines each puzzle takes, if it is more than one.
pub(in crate::packs::read) fn lines_per_puzzle(
    rows: &[Row],
    options: &ListOptions,
) -> Option<usize> {
    let detected = || {
        let has_headings = rows.iter().any(|row| row.heading.is_some());
        (2..=MAX_LINES).find(|&length| !has_headings && repeats_every(rows, length))
    };
    let named = options.fields.as_ref().map(|fields| fields.0.len());
    let length = match options.separator {
        Some(Separator::Line) => named.or_else(detected).or(Some(2)),
        Some(_) => None,
        None => detected().filter(|&length| named.is_none_or(|named| named == length)),
    };
    length.filter(|&length| length > 1)
}

/// Whether the lines follow a pattern that repeats every `length` lines.
fn repeats_every(rows: &[Row], length: usize) -> bool {
    let column = |offset| {
        Column::of(offset, rows.iter().skip(offset).step_by(length).map(Row::first_filled))
    };
    let columns: Vec<Column> = (0..length).map(column).collect();
    // Only one column may have repeated values. Otherwise a list with few different words would
    // match every length.
    let is_varied =
        |column: &&Column| !column.is_category() && 5 * column.distinct > 4 * column.cells.len();
    let has_category = columns
        .iter()
        .any(|one| 2 * one.distinct <= one.cells.len() || one.nearly_all(is_common_category))
        && columns.iter().filter(is_varied).count() == length - 1;
    let is_quiz = length == 2 && columns[0].holds_questions() && !columns[1].holds_questions();

    let indents = rows.iter().any(|row| row.indented);
    let groups = rows.chunk_by(|_, row| !row.follows_blank && (row.indented || !indents));
    // Groups of three or more similar lines are only paragraphs, so the columns must differ in
    // kind.
    let differ = columns
        .iter()
        .any(|one| one.is_category() || one.holds_questions() || one.could_define(&columns[0]));
    let is_grouped = (length == 2 || differ) && nearly_all(groups, |group| group.len() == length);
    rows.len() >= 3 * length && (has_category || is_quiz || is_grouped)
}

/// Joins every `length` lines into one row. If blank lines separate the puzzles, each starts a new
/// row, so that a short puzzle does not shift the later ones.
pub(super) fn join_lines(rows: Vec<Row>, length: usize, findings: &mut Findings) -> Vec<Row> {
    findings.note_layout(LayoutNote::LinesPerPuzzle(length));
    let used = &mut findings.reading.used.separator;
    *used = matches!(used, Some(Separator::None | Separator::Line)).then_some(Separator::Line);
    let blanks_separate_puzzles =
        rows.iter().filter(|row| row.follows_blank).count() < rows.len() * 2 / 3;
    let mut records: Vec<Row> = Vec::new();
    for row in rows {
        let text = row.first_filled().to_owned();
        match records.last_mut() {
            Some(record)
                if record.cells.len() < length
                    && !(blanks_separate_puzzles && row.follows_blank) =>
            {
                record.cells.push(text);
                record.span.last = row.span.last;
            }
            _ => records.push(Row { cells: vec![text], follows_blank: false, ..row }),
        }
    }
    if let Some(short) = records.iter().find(|record| record.cells.len() < length) {
        findings.warn(Warning::MissingLine { span: short.span, lines_per_puzzle: length });
    }
    records
}

/// Warns if lines that were each read as a phrase may be the fields of multi-line puzzles.
pub(super) fn warn_if_missed(rows: &[Row], options: &ListOptions, findings: &mut Findings) {
    let mut lines: Vec<&str> = rows.iter().take(SAMPLE_ROWS).map(Row::first_filled).collect();
    lines.sort_unstable();
    let recurring = lines.chunk_by(PartialEq::eq).filter(|same| same.len() >= 4).flatten().count();
    // In such a list, one line in every two to four would be a category.
    let could_be_categories = (lines.len() / 6 + 1..=lines.len() / 2).contains(&recurring);
    if options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1) {
        findings.warn(Warning::OnlyOneField);
    } else if options.separator.is_none() && could_be_categories {
        findings.warn(Warning::PossibleMultiLinePuzzles);
    }
}
