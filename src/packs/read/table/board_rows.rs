//! Tables that lay each phrase out as the board does, in columns `Row 1` to `Row 4`.

use std::mem;

use crate::packs::draft::Draft;
use crate::packs::read::names::Name;
use crate::packs::read::row::Row;

const MOST_ROWS: usize = 8;

/// Joins such columns into the first of them, which becomes the column of phrases.
pub(super) fn join(header: &mut Row, rows: &mut [Row], draft: &mut Draft) {
    let is_board_row = |name: &str| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let word = stem.trim_end_matches([' ', '_']).to_lowercase();
        stem.len() < name.len() && matches!(&*word, "row" | "line")
    };
    let columns: Vec<usize> = (0..header.cells.len())
        .filter(|&column| is_board_row(header.cell(column)))
        .take(MOST_ROWS)
        .collect();
    let has_phrases = header.filled().filter_map(Name::of).any(Name::is_surely_phrase);
    if columns.len() < 2 || has_phrases {
        return;
    }
    draft.describe("the rows of each board joined");
    for row in rows {
        let parts: Vec<String> =
            columns.iter().filter_map(|&column| row.cells.get_mut(column).map(mem::take)).collect();
        if let Some(first) = row.cells.get_mut(columns[0]) {
            parts.join(" ").trim().clone_into(first);
        }
    }
    "phrase".clone_into(&mut header.cells[columns[0]]);
}
