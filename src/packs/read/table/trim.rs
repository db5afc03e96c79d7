//! Takes out of a table the rows that are no puzzles: its header, titles, notes and broken rows.

use super::header;
use crate::packs::draft::Draft;
use crate::packs::lines::Kind;
use crate::packs::read::row::Row;
use crate::packs::report::Reason;
use crate::text::counted;

/// Takes out the header, whatever stands above it, and its repeats.
pub(super) fn header(
    rows: &mut Vec<Row>,
    wish: Option<bool>,
    is_sheet: bool,
    draft: &mut Draft,
) -> Option<Row> {
    let position = match wish {
        Some(false) => return None,
        Some(true) => header::find(rows, is_sheet).or(header::first_full(rows)).unwrap_or(0),
        None => header::find(rows, is_sheet)?,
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
            draft.warn("A later table has other columns, but was read like the first. Give it a file of its own.");
        }
    }
    Some(header)
}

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
    let overflows = |row: &Row| row.cells.iter().skip(usual).any(|cell| !cell.is_empty());
    rows.retain_mut(|row| {
        let found = row.cells.len();
        if overflows(row) {
            row.cells.dedup();
        }
        let fits = !overflows(row);
        if !fits {
            draft.skip(row.span, Reason::ExtraFields { found, usual });
        }
        fits
    });
}
