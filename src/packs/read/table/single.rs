//! Lists with one column: a phrase on each line, or each puzzle spread over several.

use super::profile::Profile;
use crate::packs::draft::Draft;
use crate::packs::read::names::{Name, is_usual_category, speaks_of_a_list};
use crate::packs::read::row::Row;
use crate::packs::read::{at_least, holds_for};
use crate::packs::report::Reason;
use crate::packs::{ListOptions, Separator};

/// The most lines that one puzzle is found to take, unless `--fields` says more.
const LONGEST_RECORD: usize = 4;

/// How many lines each puzzle takes, if it is more than one.
pub(in crate::packs::read) fn record_length(rows: &[Row], options: &ListOptions) -> Option<usize> {
    let detected = || {
        let has_headings = rows.iter().any(|row| row.heading.is_some());
        (!has_headings).then(|| {
            group_length(rows)
                .or_else(|| category_period(rows))
                .or(are_questions_and_answers(rows).then_some(2))
        })?
    };
    let named = options.fields.as_ref().map(|fields| fields.0.len());
    match options.separator {
        Some(Separator::Line) => named.or_else(detected).or(Some(2)),
        Some(_) => None,
        None => detected().filter(|&length| named.is_none_or(|named| named == length)),
    }
    .filter(|&length| length > 1)
}

/// Joins each `length` lines into a row. Blank lines between the puzzles keep a short one from
/// putting all the later ones out of step.
pub(super) fn fold(rows: Vec<Row>, length: usize, draft: &mut Draft) -> Vec<Row> {
    draft.describe(format!("{length} lines to a puzzle"));
    let gaps = rows.iter().filter(|row| row.after_gap).count();
    let gaps_divide = gaps < rows.len() * 2 / 3;
    let mut records: Vec<Row> = Vec::new();
    for row in rows {
        let text = row.first().to_owned();
        match records.last_mut() {
            Some(last) if last.cells.len() < length && !(gaps_divide && row.after_gap) => {
                last.cells.push(text);
            }
            _ => records.push(Row { cells: vec![text], after_gap: false, ..row }),
        }
    }
    if let Some(short) = records.iter().find(|record| record.cells.len() < length) {
        draft.warn(format!(
            "The puzzle at line {} has fewer than {length} lines, so some may be out of step. \
             Look for a missing line, or give --fields the right number of fields.",
            short.line
        ));
    }
    records
}

/// Reads a phrase from each row, below any title or header.
pub(super) fn read(rows: &[Row], options: &ListOptions, draft: &mut Draft) {
    draft.describe("one phrase to a line");
    let start = match options.header {
        Some(has_header) => usize::from(has_header).min(rows.len()),
        None => preamble(rows, draft),
    };
    let rows = &rows[start..];
    if options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1) {
        draft.warn("--fields names several fields, but only one was found. Add --separator.");
    } else if options.separator.is_none() && has_recurring_lines(rows) {
        draft.warn(
            "A few lines recur many times, as categories would. If each field has its own line, \
             pass --separator line and --fields; if not, --separator none.",
        );
    }
    draft.view.show(
        None,
        rows.iter().map(|row| (row.line, &*row.cells)),
        &[crate::packs::Field::Phrase],
    );
    for row in rows {
        draft.add(row.line, row.first(), row.heading.as_deref().unwrap_or_default(), "");
    }
}

/// How many rows at the top are a title or a header.
fn preamble(rows: &[Row], draft: &mut Draft) -> usize {
    let is_name = |row: &Row| {
        row.heading.is_none()
            && Name::of(row.first())
                .is_some_and(|name| name.is_surely_phrase() || name == Name::Title)
    };
    let header =
        rows.iter().take(4).zip(0..).position(|(row, n)| (n == 0 || row.after_gap) && is_name(row));
    if let Some(header) = header.filter(|header| header + 1 < rows.len()) {
        draft.describe(format!("header on line {}", rows[header].line));
        return header + 1;
    }
    let [first, second, rest @ ..] = rows else { return 0 };
    if first.heading.is_some() {
        return 0;
    }
    let stands_apart = second.after_gap
        && (second.heading.is_some() || rest.len() >= 2 && !rest.iter().any(|row| row.after_gap));
    if stands_apart {
        draft.skip(first.line, Reason::Title);
    } else if speaks_of_a_list(first.first()) || is_usual_category(first.first()) {
        draft.warn(format!(
            "Line {} was read as a puzzle, but may be a title. Pass --header yes to leave it \
             out, or --header no to keep it.",
            first.line
        ));
    }
    usize::from(stands_apart)
}

/// The length of the groups that blank lines or indents make, if it is the same for nearly all.
fn group_length(rows: &[Row]) -> Option<usize> {
    let indents = rows.iter().any(|row| row.indented);
    let continues = |_: &Row, row: &Row| !row.after_gap && (row.indented || !indents);
    let lengths: Vec<usize> = rows.chunk_by(continues).map(<[Row]>::len).collect();
    (2..LONGEST_RECORD).find(|length| {
        let count = lengths.iter().filter(|&other| other == length).count();
        count >= 3 && at_least(90, count, lengths.len())
    })
}

/// The distance between lines that hold a category, when the lines between them do not.
fn category_period(rows: &[Row]) -> Option<usize> {
    (2..=LONGEST_RECORD).find(|&period| {
        let strand =
            |offset| Profile::of(offset, rows.iter().skip(offset).step_by(period).map(Row::first));
        let strands: Vec<Profile> = (0..period).map(strand).collect();
        let (categories, others): (Vec<_>, Vec<_>) =
            strands.iter().partition(|strand| strand.is_category());
        let is_sure =
            |strand: &Profile| 2 * strand.different <= strand.filled || strand.mostly(strand.usual);
        rows.len() >= 3 * period
            && matches!(categories[..], [category] if is_sure(category))
            && !others.iter().any(|strand| strand.may_be_category())
    })
}

/// Whether every other line is a question, and the lines between are not.
fn are_questions_and_answers(rows: &[Row]) -> bool {
    let asks = |row: &Row| row.first().ends_with('?');
    rows.len() >= 6 && holds_for(90, rows.chunks(2), |pair| pair.iter().map(asks).eq([true, false]))
}

/// Whether the lines look like categories among phrases, but at no steady distance.
fn has_recurring_lines(rows: &[Row]) -> bool {
    let mut counts = std::collections::HashMap::<&str, usize>::new();
    let sample = &rows[..rows.len().min(2000)];
    for row in sample {
        *counts.entry(row.first()).or_default() += 1;
    }
    let recurring: usize = counts.values().filter(|&&count| count >= 4).sum();
    at_least(15, recurring, sample.len()) && !at_least(60, recurring, sample.len())
}
