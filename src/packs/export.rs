//! A list as CSV, for a spreadsheet to open and for the reader to read back.

use super::Entry;
use crate::text::spreadsheet_cell;

pub(super) const HEADER: [&str; 4] = ["Puzzle", "Category", "Hint", "Round"];

/// Excel needs the byte order mark to know that the text is UTF-8.
pub(crate) fn to_csv(entries: &[Entry]) -> Vec<u8> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    // Writing to memory fails only for rows of different lengths, and these are all alike.
    let _ = table.write_record(HEADER);
    for Entry { phrase, category, hint, place } in entries {
        let place = place.map(String::from);
        let cells = [Some(&**phrase), category.as_deref(), hint.as_deref(), place.as_deref()];
        let _ = table.write_record(
            cells.map(|text| spreadsheet_cell(text.unwrap_or_default()).into_owned()),
        );
    }
    table.into_inner().unwrap_or_default()
}
