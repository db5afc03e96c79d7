//! Lists in which each field of a puzzle has a line of its own.

use std::collections::HashMap;

use super::profile::Profile;
use crate::packs::draft::Draft;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::read::row::Row;
use crate::packs::read::share::{SAMPLE, at_least, holds_for};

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
        |offset| Profile::of(offset, rows.iter().skip(offset).step_by(length).map(Row::first));
    let strands: Vec<Profile> = (0..length).map(strand).collect();
    let (categories, others): (Vec<_>, Vec<_>) =
        strands.iter().partition(|strand| strand.is_category());
    let is_sure =
        |strand: &Profile| 2 * strand.different <= strand.filled || strand.mostly(strand.usual);
    let has_category = matches!(categories[..], [only] if is_sure(only))
        && !others.iter().any(|strand| strand.may_be_category());
    let is_quiz = length == 2 && strands[0].is_asked() && !strands[1].is_asked();

    let indents = rows.iter().any(|row| row.indented);
    let groups = rows.chunk_by(|_, row| !row.after_gap && (row.indented || !indents));
    // Groups of three lines that are all alike are only stanzas.
    let differ =
        strands.iter().any(|one| one.is_category() || one.is_asked() || one.defines(&strands[0]));
    let is_grouped =
        (length == 2 || differ) && holds_for(90, groups, |group| group.len() == length);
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
    let (sample, mut counts) = (&rows[..rows.len().min(SAMPLE)], HashMap::<&str, usize>::new());
    for row in sample {
        *counts.entry(row.first()).or_default() += 1;
    }
    let recurring = counts.values().filter(|&&count| count >= 4).sum();
    let recur = |percent| at_least(percent, recurring, sample.len());
    if options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1) {
        draft.warn("--fields names several fields, but only one was found. Add --separator.");
    } else if options.separator.is_none() && recur(15) && !recur(60) {
        draft.warn(
            "A few lines recur many times, as categories would. If each field has its own line, \
             pass --separator line and --fields; if not, --separator none.",
        );
    }
}
