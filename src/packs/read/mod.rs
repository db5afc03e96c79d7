//! From the bytes of a file to the phrases in it.
//!
//! ```text
//! bytes -> text | json | workbook -> tables of rows -> roles of columns -> draft
//! ```
//!
//! The options come first, then what the file declares, then a few strong signs. Where a second
//! reading is likely, a warning says what it is. Whatever drops a row accounts for its lines.

mod decode;
mod foreign;
mod json;
mod marks;
mod markup;
mod outline;
mod row;
mod share;
mod table;
mod text;
mod words;
mod workbook;

use super::draft::Draft;
use super::error::Cause;
use super::lines::{Kind, Span};
use super::options::ListOptions;
use table::Table;
pub(super) use words::is_usual_category;

/// Reads a file. Its `extension`, in lower case, only ever breaks a tie.
pub(super) fn read(
    bytes: &[u8],
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<(), Cause> {
    for table in tables(bytes, extension, options, draft)? {
        table.read(options, draft);
    }
    Ok(())
}

fn tables(
    bytes: &[u8],
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<Vec<Table>, Cause> {
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::tables(bytes, options, draft);
    }
    foreign::refuse_bytes(bytes)?;
    let text = decode::decode(bytes, options.encoding, draft)?;
    let text = without_fence(&text, draft);
    foreign::refuse_text(text, extension)?;
    if text.trim().is_empty() {
        Err(Cause::Empty)
    } else if options.separator.is_none() && json::is_json(text, extension) {
        json::tables(text, draft)
    } else {
        Ok(vec![text::table(text, extension, options, draft)?])
    }
}

/// The text inside a Markdown code fence, which comes along when a list is copied from a chat.
/// The line ends stay, so that lines keep their numbers.
fn without_fence<'a>(text: &'a str, draft: &mut Draft) -> &'a str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    let Some(inside) = inside else { return text };
    draft.note(Kind::Comment, Span::at(1));
    draft.note(Kind::Comment, Span::at(inside.split('\n').count()));
    inside.trim_start_matches(char::is_alphanumeric)
}
