//! Removes the rows of a table that are not puzzles: its title, its notes and malformed rows.

use super::header;
use crate::packs::findings::Findings;
use crate::packs::read::row::Row;
use crate::packs::report::SkipReason;

/// Skips a title above the table, and up to three notes below it. Both are rows with one cell.
pub(super) fn skip_title_and_notes(
    rows: &mut Vec<Row>,
    may_have_title: bool,
    findings: &mut Findings,
) {
    let has_one_cell = |row: &&Row| row.only_cell().is_some();
    let mut above = rows.iter().take_while(has_one_cell).count();
    let below = rows.iter().rev().take_while(has_one_cell).count();
    if above == rows.len() {
        above = usize::from(header::is_first_row_separate(rows));
    } else if rows.iter().filter(has_one_cell).count() > above + below {
        return;
    } else if let Some(gap) =
        (rows.len() - below..rows.len()).find(|&at| below <= 3 && rows[at].follows_blank)
    {
        let start = gap - usize::from(ends_with_remark(&rows[above.min(gap)..gap]));
        rows.drain(start..).for_each(|row| findings.skip(row.span, SkipReason::Note));
    }
    // A row in lower case is more likely to be a word that has no hint.
    let is_word = |row: &Row| row.first_filled().starts_with(char::is_lowercase);
    let is_set_apart = rows.get(above).is_some_and(|row| row.follows_blank);
    if may_have_title
        && 2 * above <= rows.len()
        && (is_set_apart || !rows[..above].iter().any(is_word))
    {
        rows.drain(..above).for_each(|row| findings.skip(row.span, SkipReason::Title));
    }
}

/// Whether the last row is a sentence of an email that happens to hold the separator, as "The test
/// is on Friday - good luck!" does. It stands alone, below one block of short entries.
fn ends_with_remark(rows: &[Row]) -> bool {
    let is_sentence = |row: &Row| {
        row.first_filled().starts_with(char::is_uppercase)
            && row.first_filled().split_whitespace().count() >= 4
    };
    matches!(rows, [_, words @ .., last] if last.follows_blank && is_sentence(last) && !words.is_empty()
        && !words.iter().any(|row| row.follows_blank || is_sentence(row)))
}

/// Skips each row that has more cells than is usual in the table, unless removing a repeated cell
/// makes it fit. A row of up to `min_width` cells is always kept.
pub(super) fn skip_overlong(rows: &mut Vec<Row>, min_width: usize, findings: &mut Findings) {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual =
        widths.get(widths.len().saturating_sub(1) * 3 / 4).map_or(0, |&width| width.max(min_width));
    for row in rows.iter_mut().filter(|row| row.width() > usual) {
        row.cells.dedup();
    }
    for row in rows.extract_if(.., |row| row.width() > usual) {
        findings.skip(row.span, SkipReason::ExtraFields { found: row.width(), usual });
    }
}
