//! Finds the row that names a table's columns.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::profile::{Profile, is_short, is_word_bank};
use crate::packs::read::row::Row;
use crate::packs::read::share::{at_least, holds_for};
use crate::packs::read::words::{Name, is_numbered_part, is_usual_category, speaks_of_a_list};

/// How far down a header is looked for.
const SEARCH: usize = 12;

/// The position of the header, below any titles. A sheet is likelier to have one than plain text.
pub(in crate::packs::read) fn find(rows: &[Row], is_sheet: bool) -> Option<usize> {
    by_names(rows)
        .or_else(|| {
            let Some(first) = first_full(rows) else { return of_one_column(rows, is_sheet) };
            let (row, below) = rows[first..].split_first()?;
            let columns = Profile::all(below);
            let heads_numbers = |column: &Profile| {
                column.filled >= 2
                    && column.numbers == column.filled
                    && row.cell(column.column).contains(char::is_alphabetic)
            };
            let is_header = has_one_name(row, below, &columns) && !is_word_bank(rows)
                || columns.iter().any(heads_numbers)
                || names_categories(row, &columns);
            is_header.then_some(first)
        })
        .filter(|&position| !rows[position].is_item)
}

/// The position of the first row with more than one cell.
pub(super) fn first_full(rows: &[Row]) -> Option<usize> {
    rows.iter().take(SEARCH).position(|row| row.filled().count() > 1)
}

/// A row that is marked as a header, or one with two known names and only titles above it.
pub(in crate::packs::read) fn by_names(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(SEARCH)];
    let scored = top.iter().enumerate().filter_map(|(position, row)| {
        let names: Vec<Name> = row.filled().filter_map(Name::of).collect();
        let width = row.filled().count();
        let has_phrase = names.iter().any(|name| name.is_surely_phrase());
        // `answer, Antwort` is a word and its translation.
        let are_distinct =
            names.windows(2).any(|pair| pair[0] != pair[1] || pair[0] >= Name::Language);
        let is_title = |above: &Row| above.filled().count() < width || above.first().ends_with(':');
        // A spelling list may well have `answer` and `question` among its words.
        let is_among_words = is_word_bank(&top[position..]) && !stands_out(&top[position..]);
        let least_known = if is_among_words {
            100
        } else if has_phrase {
            0
        } else {
            50
        };
        let is_header = are_distinct
            && at_least(least_known, names.len(), width)
            && (row.after_gap || top[..position].iter().all(is_title));
        is_header.then_some((Reverse((has_phrase, names.len())), position))
    });
    top.iter().position(|row| row.is_header).or_else(|| scored.min().map(|(_, position)| position))
}

/// Whether the first row has capitals where the second has not.
fn stands_out(rows: &[Row]) -> bool {
    let is_capitalized = |row: &Row| !row.filled().any(|cell| cell.starts_with(char::is_lowercase));
    matches!(rows, [first, second, ..] if is_capitalized(first) && !is_capitalized(second))
}

fn of_one_column(rows: &[Row], is_sheet: bool) -> Option<usize> {
    let is_name = |text: &str| match Name::of(text) {
        Some(Name::Phrase) if text.starts_with(char::is_uppercase) => true,
        Some(Name::Phrase | Name::Answer) if text.ends_with(['s', 'S']) => true,
        name => is_sheet && name.is_some_and(names_phrases),
    };
    let mut top = rows[..rows.len().saturating_sub(1)].iter().take(4).zip(0..);
    top.position(|(row, n)| {
        (n == 0 || row.after_gap) && row.heading.is_none() && is_name(row.first())
    })
}

fn names_phrases(name: Name) -> bool {
    name.is_surely_phrase() || name == Name::Title
}

/// A row such as `Word, In a sentence`. The trap is `Phrase, Break a leg`, which is a puzzle.
fn has_one_name(row: &Row, below: &[Row], columns: &[Profile]) -> bool {
    let is_name = |own: &Profile| {
        let cell = row.cell(own.column);
        let is_known = match Name::of(cell) {
            Some(Name::Category | Name::Kind) => own.is_category(),
            Some(name) => {
                names_phrases(name)
                    && (name == Name::Phrase || cell.starts_with(char::is_uppercase))
            }
            None => false,
        };
        let has_category_elsewhere =
            || !own.is_category() && columns.iter().any(Profile::is_category);
        is_known
            && !below.iter().any(|other| other.cell(own.column).eq_ignore_ascii_case(cell))
            && (!is_usual_category(cell) || has_category_elsewhere())
    };
    row.filled().all(is_short)
        && row.filled().filter_map(Name::of).count() == 1
        && columns.iter().any(is_name)
}

/// A row such as `Animals, Food, Places`, with the puzzles of each below it.
pub(super) fn names_categories(row: &Row, columns: &[Profile]) -> bool {
    row.lone().is_none()
        && holds_for(60, row.filled(), |cell| is_usual_category(cell) || is_numbered_part(cell))
        && !columns.is_empty()
        && !columns.iter().any(Profile::is_category)
}

/// Whether a gap sets the first row apart from a list that has no other.
pub(super) fn stands_apart(rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    first.heading.is_none()
        && second.after_gap
        && (second.heading.is_some() || rest.len() >= 2 && !rest.iter().any(|row| row.after_gap))
}

/// Whether the first row, which was read as a puzzle, could well be a title or a header.
pub(super) fn is_suspected(rows: &[Row], category: Option<usize>) -> bool {
    let [first @ Row { is_item: false, .. }, _, ..] = rows else { return false };
    if let Some(column) = category {
        let mut counts = HashMap::<&str, usize>::new();
        for row in rows {
            *counts.entry(row.cell(column)).or_default() += 1;
        }
        // It is the only row with a category all to itself.
        let alone = counts.iter().filter(|&(_, &count)| count == 1).map(|(&name, _)| name);
        return rows.len() >= 4
            && alone.eq([first.cell(column)])
            && !is_usual_category(first.cell(column));
    }
    let is_title = |text: &str| {
        speaks_of_a_list(text) || text.starts_with(char::is_uppercase) && is_usual_category(text)
    };
    first.heading.is_none()
        && (stands_apart(rows)
            || first.lone().is_some_and(is_title)
            || Name::of(first.first()).is_some_and(names_phrases))
}
