//! Finds the row that names a table's columns.

use std::cmp::Reverse;

use super::column::{Column, is_short, is_word_bank};
use crate::packs::draft::Draft;
use crate::packs::lines::Kind;
use crate::packs::options::Field;
use crate::packs::read::row::Row;
use crate::packs::read::words::{Name, is_usual_category, names_a_group, speaks_of_a_list};
use crate::text::{capitalized, counted};

/// How far down a header is looked for.
const SEARCH: usize = 12;

/// Takes out the header, whatever stands above it, and its repeats.
pub(super) fn take(
    rows: &mut Vec<Row>,
    wish: Option<bool>,
    is_sheet: bool,
    draft: &mut Draft,
) -> Option<Row> {
    let position = match wish {
        Some(false) => return None,
        Some(true) => find(rows, is_sheet).or(first_full(rows)).unwrap_or(0),
        None => find(rows, is_sheet)?,
    };
    let header = rows.get(position)?.clone();
    draft.describe(format!("header on line {}", header.span.line));
    if position > 0 {
        draft.describe(format!("{} above it ignored", counted(position, "line")));
    }
    let is_full = |row: &&Row| row.filled().count() >= header.filled().count();
    if wish.is_none() && rows[..position].iter().filter(is_full).count() > 1 {
        draft.warn(
            "Full rows above the header were left out. If they are puzzles, pass --header no.",
        );
    }
    rows.drain(..position).for_each(|row| draft.note(Kind::Comment, row.span));

    // A header comes again where lists were pasted together.
    let is_repeat = |row: &Row| row.filled().eq(header.filled());
    for row in rows.extract_if(.., |row| row.is_header || is_repeat(row)) {
        draft.note(Kind::Header, row.span);
        if !is_repeat(&row) {
            draft.warn(
                "A later table has other columns, but was read like the first. Give it a file of \
                 its own.",
            );
        }
    }
    Some(header)
}

/// The position of the header, below any titles. A sheet is likelier to have one than plain text.
pub(in crate::packs::read) fn find(rows: &[Row], is_sheet: bool) -> Option<usize> {
    let found = by_names(rows).or_else(|| match first_full(rows) {
        Some(first) => differs_from_its_columns(&rows[first..]).then_some(first),
        None => of_one_column(rows, is_sheet),
    });
    found.filter(|&position| !rows[position].is_item)
}

fn first_full(rows: &[Row]) -> Option<usize> {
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
        let is_among_words = || {
            row.filled().any(|cell| cell.starts_with(char::is_lowercase))
                && is_word_bank(&top[position..])
        };
        let is_header = are_distinct
            && (row.after_gap || top[..position].iter().all(is_title))
            && (names.len() == width
                || (has_phrase || 2 * names.len() >= width) && !is_among_words());
        is_header.then_some((Reverse((has_phrase, names.len())), position))
    });
    top.iter().position(|row| row.is_header).or_else(|| scored.min().map(|(_, position)| position))
}

/// Whether the first row has a word above numbers, one known name, or the names of categories.
fn differs_from_its_columns(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let may_have_name = row.filled().all(is_short)
        && row.filled().filter_map(Name::of).count() == 1
        && !is_word_bank(rows);
    let is_named = |column: &Column| {
        let cell = row.cell(column.index);
        let is_known = match Name::of(cell) {
            Some(Name::Category | Name::Kind) => column.is_category(),
            Some(Name::Answer | Name::Title) => cell.starts_with(char::is_uppercase),
            name => name == Some(Name::Phrase),
        };
        // `Phrase, Break a leg` is a puzzle.
        let is_one_of_them =
            column.is_category() && is_usual_category(cell) || column.cells.contains(&cell);
        let heads_numbers =
            column.cells.len() > 1 && column.is_numbers() && cell.contains(char::is_alphabetic);
        may_have_name && is_known && !is_one_of_them || heads_numbers
    };
    Column::all(below).iter().any(is_named) || names_categories(&row.cells, below)
}

/// A row such as `Animals, Food, Places`, with the puzzles of each below it.
pub(super) fn names_categories(cells: &[String], below: &[Row]) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    let groups = filled.clone().filter(|cell| names_a_group(cell)).count();
    groups > 1
        && 2 * groups > filled.count()
        && !below.is_empty()
        && !Column::all(below).iter().any(Column::is_category)
}

/// In plain text, `answer` alone is likelier to be a spelling than a header.
fn of_one_column(rows: &[Row], is_sheet: bool) -> Option<usize> {
    let is_name = |text: &str| match Name::of(text) {
        Some(Name::Phrase) if text.starts_with(char::is_uppercase) => true,
        Some(Name::Phrase | Name::Answer) if text.ends_with(['s', 'S']) => true,
        _ => is_sheet && names_phrases(text),
    };
    let mut top = rows[..rows.len().saturating_sub(1)].iter().take(4).zip(0..);
    top.position(|(row, n)| {
        (n == 0 || row.after_gap) && row.heading.is_none() && is_name(row.first())
    })
}

fn names_phrases(text: &str) -> bool {
    Name::of(text).and_then(Name::field) == Some(Field::Phrase)
}

/// Whether a gap sets the first row apart from a list that has no other.
pub(super) fn stands_apart(rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    first.heading.is_none()
        && second.after_gap
        && (second.heading.is_some() || rest.len() >= 2 && !rest.iter().any(|row| row.after_gap))
}

/// Warns if the first row, which was read as a puzzle, could well be a title or a header.
pub(super) fn doubt(rows: &[Row], category: Option<usize>, draft: &mut Draft) {
    let [first @ Row { is_item: false, .. }, rest @ ..] = rows else { return };
    let is_suspect = if let Some(column) = category {
        // It is the only row with a category all to itself.
        let mut names: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
        names.sort_unstable();
        let alone = names.chunk_by(PartialEq::eq).filter(|same| same.len() == 1).flatten();
        rest.len() >= 3 && alone.eq(&[first.cell(column)]) && !is_usual_category(first.cell(column))
    } else {
        let is_title = |text: &str| {
            speaks_of_a_list(text)
                || text.starts_with(char::is_uppercase) && is_usual_category(text)
        };
        let is_odd = stands_apart(rows)
            || first.lone().is_some_and(is_title)
            || names_phrases(first.first());
        is_odd && first.heading.is_none() && !rest.is_empty()
    };
    if is_suspect {
        draft.warn(format!(
            "{} was read as a puzzle, but may be a title or a header. Pass --header yes to leave \
             it out, or --header no to keep it.",
            capitalized(&first.span.to_string())
        ));
    }
}
