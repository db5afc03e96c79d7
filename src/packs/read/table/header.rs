//! Finds the row that names a table's columns.

use std::cmp::Reverse;

use super::column::{Column, is_short, is_word_grid};
use super::multiple_choice::option_number;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::lines::LineKind;
use crate::packs::options::Field;
use crate::packs::read::keywords::{
    NameKind, has_title_word, is_common_category, is_group_name, name_one_language,
};
use crate::packs::read::row::Row;
use crate::packs::report::SkipReason;
use crate::packs::warning::Warning;

/// How many rows from the top are searched for a header.
const SEARCHED_ROWS: usize = 12;

/// If the first row starts with `Q` and `A`, changes the `A` to `Answer`. It is not a keyword,
/// because it is also a letter of the alphabet and, before `B`, an option in a quiz.
pub(super) fn spell_out_q_and_a(rows: &mut [Row]) {
    if let Some([q, a, rest @ ..]) = rows.first_mut().map(|row| &mut row.cells[..])
        && q.eq_ignore_ascii_case("q")
        && a.eq_ignore_ascii_case("a")
        && rest.first().is_none_or(|next| !next.eq_ignore_ascii_case("b"))
    {
        "Answer".clone_into(a);
    }
}

/// Removes and returns the header. The rows above it, and any later copies of it, are removed too.
/// `has_header` is the user's option.
pub(super) fn take(
    rows: &mut Vec<Row>,
    has_header: Option<bool>,
    is_sheet: bool,
    findings: &mut Findings,
) -> Option<Row> {
    let position = match has_header {
        Some(false) => return None,
        Some(true) => find(rows, is_sheet).or(first_multi_cell_row(rows)).unwrap_or(0),
        None => find(rows, is_sheet)?,
    };
    let header = rows.get(position)?.clone();
    let first = header.first_filled();
    let is_sure = has_header.is_some()
        || find_by_names(rows).is_some()
        || first.starts_with(char::is_uppercase)
            && (is_phrase_column_name(first) || is_group_name(first));
    findings.note_layout(LayoutNote::HeaderOnLine(header.span.line));
    if position > 0 {
        findings.note_layout(LayoutNote::LinesAboveHeader(position));
    }
    let is_full = |row: &&Row| row.filled().count() >= header.filled().count();
    if has_header.is_none() && rows[..position].iter().filter(is_full).count() > 1 {
        findings.warn(Warning::RowsAboveHeader);
    }
    rows.drain(..position).for_each(|row| findings.record(LineKind::Comment, row.span));

    // The header is repeated where several lists were pasted together.
    let is_repeat = |row: &Row| row.filled().eq(header.filled());
    for row in rows.extract_if(.., |row| row.is_header || is_repeat(row)) {
        if is_sure {
            findings.record(LineKind::Header, row.span);
        } else {
            findings.skip(row.span, SkipReason::Header);
        }
        if !is_repeat(&row) {
            findings.warn(Warning::SecondTable);
        }
    }
    Some(header)
}

/// The index of the header, which may be below a title. A sheet is more likely to have a header
/// than plain text is, so it needs less evidence.
pub(in crate::packs::read) fn find(rows: &[Row], is_sheet: bool) -> Option<usize> {
    let found = find_by_names(rows).or_else(|| match first_multi_cell_row(rows) {
        Some(first) => differs_from_its_columns(&rows[first..]).then_some(first),
        None => find_in_single_column(rows, is_sheet),
    });
    found.filter(|&position| !rows[position].is_item)
}

/// The index of the first row near the top that has several filled cells.
fn first_multi_cell_row(rows: &[Row]) -> Option<usize> {
    rows.iter().take(SEARCHED_ROWS).position(|row| row.filled().count() > 1)
}

/// The index of a row that is marked as a header, or that has two known column names and only
/// titles above it.
pub(in crate::packs::read) fn find_by_names(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(SEARCHED_ROWS)];
    let scored = top.iter().enumerate().filter_map(|(position, row)| {
        let names: Vec<NameKind> = row.filled().filter_map(NameKind::of).collect();
        let width = row.filled().count();
        let has_phrase = names.iter().any(|name| name.always_means_phrase());
        // The names must differ in meaning: `answer, Antwort` is a word and its translation.
        let are_distinct =
            names.windows(2).any(|pair| pair[0] != pair[1] || pair[0] >= NameKind::Language)
                && !name_one_language(row.filled());
        let is_title =
            |above: &Row| above.filled().count() < width || above.first_filled().ends_with(':');
        // A spelling list may well have `answer` and `question` among its words.
        let is_among_words = || {
            row.filled().any(|cell| cell.starts_with(char::is_lowercase))
                && is_word_grid(&top[position..])
        };
        let are_names = are_distinct
            && (names.len() == width
                || (has_phrase || 2 * names.len() >= width) && !is_among_words());
        let is_quiz = names.contains(&NameKind::Definition)
            && row.filled().filter_map(option_number).count() > 1;
        let is_header =
            (are_names || is_quiz) && (row.follows_blank || top[..position].iter().all(is_title));
        is_header.then_some((Reverse((has_phrase, names.len())), position))
    });
    top.iter().position(|row| row.is_header).or_else(|| scored.min().map(|(_, position)| position))
}

/// Whether the first row looks like a header, compared with the rows below. It does if it has a
/// word above a column of numbers, one known column name, or the names of categories.
fn differs_from_its_columns(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let may_have_name = row.filled().all(is_short)
        && row.filled().filter_map(NameKind::of).count() == 1
        && !is_word_grid(rows);
    let is_named = |column: &Column| {
        let cell = row.cell(column.index);
        let is_known = match NameKind::of(cell) {
            Some(NameKind::Category | NameKind::Kind) => column.is_category(),
            Some(NameKind::Answer | NameKind::Title) => cell.starts_with(char::is_uppercase),
            name => name == Some(NameKind::Phrase),
        };
        // In `Phrase, Break a leg`, the word `Phrase` is a category and not a column name.
        let is_ordinary_cell =
            column.is_category() && is_common_category(cell) || column.cells.contains(&cell);
        let is_above_numbers =
            column.cells.len() > 1 && column.is_numbers() && cell.contains(char::is_alphabetic);
        may_have_name && is_known && !is_ordinary_cell || is_above_numbers
    };
    Column::all(below).iter().any(is_named) || is_row_of_categories(&row.cells, below)
}

/// Whether `cells` are category names such as `Animals, Food, Places`, each with its puzzles below.
pub(super) fn is_row_of_categories(cells: &[String], below: &[Row]) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    let groups = filled
        .clone()
        .filter(|cell| is_group_name(cell) && !cell.starts_with(char::is_lowercase))
        .count();
    groups > 1
        && 2 * groups > filled.count()
        && !below.is_empty()
        && !Column::all(below).iter().any(Column::is_category)
}

/// The index of the header of a one-column list. In plain text, a line with only `answer` is more
/// likely to be a spelling word than a header.
fn find_in_single_column(rows: &[Row], is_sheet: bool) -> Option<usize> {
    let is_name = |text: &str| match NameKind::of(text) {
        Some(NameKind::Phrase) if text.starts_with(char::is_uppercase) => true,
        Some(NameKind::Phrase | NameKind::Answer) if text.ends_with(['s', 'S']) => true,
        _ => is_sheet && is_phrase_column_name(text),
    };
    let mut top = rows[..rows.len().saturating_sub(1)].iter().take(4).zip(0..);
    top.position(|(row, n)| {
        (n == 0 || row.follows_blank) && row.heading.is_none() && is_name(row.first_filled())
    })
}

fn is_phrase_column_name(text: &str) -> bool {
    NameKind::of(text).and_then(NameKind::field) == Some(Field::Phrase)
}

/// Whether a blank line separates the first row from the rest, as it would a title. The rest must
/// start with a heading, or have no blank lines.
pub(super) fn is_first_row_separate(rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    first.heading.is_none()
        && second.follows_blank
        && (second.heading.is_some()
            || rest.len() >= 2 && !rest.iter().any(|row| row.follows_blank))
}

/// Warns if the first row, which was read as a puzzle, may be a title or a header. `category` is
/// the index of the category column.
pub(super) fn warn_if_missed(rows: &[Row], category: Option<usize>, findings: &mut Findings) {
    let [first @ Row { is_item: false, .. }, rest @ ..] = rows else { return };
    let is_suspect = if let Some(column) = category {
        // Suspect the first row if it is the only one whose category no other row has.
        let mut names: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
        names.sort_unstable();
        let alone = names.chunk_by(PartialEq::eq).filter(|same| same.len() == 1).flatten();
        rest.len() >= 3
            && alone.eq(&[first.cell(column)])
            && !is_common_category(first.cell(column))
    } else {
        let is_title = |text: &str| {
            has_title_word(text) || text.starts_with(char::is_uppercase) && is_common_category(text)
        };
        let is_odd = is_first_row_separate(rows)
            || first.only_cell().is_some_and(is_title)
            || is_phrase_column_name(first.first_filled());
        is_odd && first.heading.is_none() && !rest.is_empty()
    };
    if is_suspect {
        findings.warn(Warning::PossibleHeader(first.span));
    }
}
