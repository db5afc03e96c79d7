//! Finds the row that names a table's columns.

use std::cmp::Reverse;

use super::profile::Profile;
use crate::packs::options::Field;
use crate::packs::read::holds_for;
use crate::packs::read::names::{Name, is_numbered_part, is_usual_category};
use crate::packs::read::row::Row;

/// How far down a header is looked for.
const SEARCH: usize = 12;

/// The position of the header, below any titles.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    by_names(rows).or_else(|| {
        let first = first_full(rows);
        let (row, below) = rows[first..].split_first()?;
        let columns = Profile::all(below);
        (has_one_name(row, below, &columns)
            || heads_numbers(row, &columns)
            || names_categories(row, &columns))
        .then_some(first)
    })
}

/// The position of the first row with more than one cell, or else of the first row.
pub(super) fn first_full(rows: &[Row]) -> usize {
    rows.iter().take(SEARCH).position(|row| row.lone().is_none()).unwrap_or(0)
}

/// A row with at least two known names, and only titles above it.
pub(super) fn by_names(rows: &[Row]) -> Option<usize> {
    let scored = rows.iter().take(SEARCH).enumerate().filter_map(|(position, row)| {
        let names: Vec<Name> = row.filled().filter_map(Name::of).collect();
        let width = row.filled().count();
        let is_title = |above: &Row| above.filled().count() < width || above.first().ends_with(':');
        let has_phrase = names.iter().any(|name| name.is_surely_phrase());
        let is_header = names.len() >= 2
            && (has_phrase || 2 * names.len() >= width)
            && (row.after_gap || rows[..position].iter().all(is_title));
        is_header.then_some((Reverse((has_phrase, names.len())), position))
    });
    scored.min().map(|(_, position)| position)
}

/// A row such as `Word, In a sentence`. The trap is `Phrase, Break a leg`, which is a puzzle.
fn has_one_name(row: &Row, below: &[Row], columns: &[Profile]) -> bool {
    let are_short = row.filled().all(|cell| cell.split_whitespace().count() <= 3);
    are_short
        && columns.iter().any(|own| {
            let cell = row.cell(own.column);
            let is_name = Name::of(cell).and_then(Name::field).is_some_and(|field| {
                field == Field::Phrase || field == Field::Category && own.is_category()
            });
            let has_category_elsewhere =
                || !own.is_category() && columns.iter().any(Profile::is_category);
            is_name
                && !below.iter().any(|other| other.cell(own.column).eq_ignore_ascii_case(cell))
                && (!is_usual_category(cell) || has_category_elsewhere())
        })
}

/// A row with a word above a column of nothing but numbers.
fn heads_numbers(row: &Row, columns: &[Profile]) -> bool {
    columns.iter().any(|below| {
        below.filled >= 2
            && below.numbers == below.filled
            && row.cell(below.column).contains(char::is_alphabetic)
    })
}

/// A row such as `Animals, Food, Places`, with the puzzles of each below it.
pub(super) fn names_categories(row: &Row, columns: &[Profile]) -> bool {
    row.lone().is_none()
        && holds_for(60, row.filled(), |cell| is_usual_category(cell) || is_numbered_part(cell))
        && !columns.is_empty()
        && !columns.iter().any(Profile::is_category)
}
