//! Writes a list as CSV, which both a spreadsheet and the reader can open.

use super::{Entry, Language};
use crate::text::spreadsheet_cell;

/// How an export starts. When the reader sees it, it reads every cell literally, and does not look
/// for comments, headings or bullets.
pub(super) const HEADER: &str = r#""Puzzle","Category","Hint","Round""#;
/// The columns of an export. The last is there only if the host has chosen a language.
pub(super) const COLUMNS: [&str; 5] = ["Puzzle", "Category", "Hint", "Round", "Language"];

/// Writes entries as CSV. It starts with a byte order mark, which tells Excel that it is UTF-8.
pub(super) fn to_csv(entries: &[Entry], language: Option<Language>) -> Vec<u8> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    // Writing to memory fails only if rows differ in length, and these do not.
    let _ = table.write_record(&COLUMNS[..COLUMNS.len() - usize::from(language.is_none())]);
    for Entry { phrase, category, hint, place } in entries {
        let place = place.map(String::from);
        let cells = [Some(&**phrase), category.as_deref(), hint.as_deref(), place.as_deref()];
        let cells =
            cells.map(Option::unwrap_or_default).into_iter().chain(language.map(Language::code));
        let _ = table.write_record(cells.map(escaped));
    }
    table.into_inner().unwrap_or_default()
}

/// Escapes text that a spreadsheet would run as a formula. Text that already looks escaped is
/// escaped again, because the reader removes one apostrophe from it.
fn escaped(text: &str) -> String {
    if is_escaped(text) { format!("'{text}") } else { spreadsheet_cell(text).into_owned() }
}

/// Whether a cell is a formula with an apostrophe in front, which makes a spreadsheet show it as
/// text.
pub(super) fn is_escaped(cell: &str) -> bool {
    cell.starts_with('\'') && cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
