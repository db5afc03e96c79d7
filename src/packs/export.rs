//! A list as CSV, for a spreadsheet to open and for the reader to read back.

use super::Entry;
use crate::text::spreadsheet_cell;

/// The first line of an export. By it the reader knows to take every cell as it stands, and none
/// for a comment, a heading or a bullet.
pub(super) const HEADER: &str = r#""Puzzle","Category","Hint","Round""#;

/// Excel needs the byte order mark to know that the text is UTF-8.
pub(crate) fn to_csv(entries: &[Entry]) -> Vec<u8> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(format!("\u{feff}{HEADER}\r\n").into_bytes());
    for Entry { phrase, category, hint, place } in entries {
        let place = place.map(String::from);
        let cells = [Some(&**phrase), category.as_deref(), hint.as_deref(), place.as_deref()];
        // Writing to memory fails only for rows of different lengths, and these are all alike.
        let _ = table.write_record(cells.map(|text| guarded(text.unwrap_or_default())));
    }
    table.into_inner().unwrap_or_default()
}

/// Text that only looks guarded needs a guard too, or it would lose its own apostrophe.
fn guarded(text: &str) -> String {
    if is_guarded(text) { format!("'{text}") } else { spreadsheet_cell(text).into_owned() }
}

/// Whether a cell opens with an apostrophe that keeps a spreadsheet from working it out.
pub(super) fn is_guarded(cell: &str) -> bool {
    cell.starts_with('\'') && cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
