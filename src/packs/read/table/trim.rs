//! Takes out of a table the rows that are no puzzles: its title, notes and broken rows.

use super::header;
use crate::packs::draft::Draft;
use crate::packs::read::row::Row;
use crate::packs::report::Reason;

/// Skips a title, and lone cells below a table whose other rows are full.
pub(super) fn notes(rows: &mut Vec<Row>, may_have_title: bool, draft: &mut Draft) {
    let is_lone = |row: &&Row| row.lone().is_some();
    let mut above = rows.iter().take_while(is_lone).count();
    let below = rows.iter().rev().take_while(is_lone).count();
    if above == rows.len() {
        above = usize::from(header::stands_apart(rows));
    } else if rows.iter().filter(is_lone).count() > above + below {
        return;
    } else if let Some(gap) =
        (rows.len() - below..rows.len()).find(|&at| below <= 3 && rows[at].after_gap)
    {
        rows.drain(gap..).for_each(|row| draft.skip(row.span, Reason::Note));
    }
    if may_have_title && 2 * above <= rows.len() {
        rows.drain(..above).for_each(|row| draft.skip(row.span, Reason::Title));
    }
}

/// Skips each row with more fields than the table has, unless one was merely typed twice.
pub(super) fn overflowing(rows: &mut Vec<Row>, fewest: usize, draft: &mut Draft) {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual =
        widths.get(widths.len().saturating_sub(1) * 3 / 4).map_or(0, |&width| width.max(fewest));
    for row in rows.iter_mut().filter(|row| row.width() > usual) {
        row.cells.dedup();
    }
    for row in rows.extract_if(.., |row| row.width() > usual) {
        draft.skip(row.span, Reason::ExtraFields { found: row.width(), usual });
    }
}
