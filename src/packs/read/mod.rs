//! Finds the phrases in the bytes of a file.
//!
//! ```text
//! bytes -> text | json | workbook -> tables of rows -> roles of columns -> findings
//! ```
//!
//! The user's options always win. Next comes what the file declares, such as a header row, and
//! anything else is guessed from the content. A guess that may well be wrong adds a warning. Code
//! that drops a row must record its lines, so that the report covers every line of the file.

mod checks;
mod decode;
mod json;
mod keywords;
mod line_syntax;
mod markup;
mod outline;
mod proportion;
mod row;
mod table;
mod text;
mod unsupported;
mod workbook;

use super::error::Cause;
use super::findings::Findings;
use super::limits;
use super::lines::{LineKind, Span};
use super::options::ListOptions;
pub(super) use keywords::is_common_category;
use table::Table;

/// Reads a file into `findings`. The `extension`, in lower case, is used only when the content is
/// ambiguous.
pub(super) fn read(
    bytes: &[u8],
    extension: &str,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<(), Cause> {
    for table in tables(bytes, extension, options, findings)? {
        let options = options.for_sheet(table.sheet.as_deref());
        table.read(&options, findings)?;
    }
    Ok(())
}

/// Detects the file's format, and splits it into tables.
fn tables(
    bytes: &[u8],
    extension: &str,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Table>, Cause> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Cause::TooLarge);
    } else if bytes.starts_with(b"PK\x03\x04") {
        return workbook::tables(bytes, options, findings);
    }
    unsupported::check_signature(bytes)?;
    let text = decode::decode(bytes, options.encoding, findings)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty());
    findings.reading.note_lines(
        lines.take(limits::ROWS).map(|(number, line)| (Span::at(number), line.to_owned())),
    );
    let text = without_fence(&text, findings);
    unsupported::check_text(text, extension)?;
    if text.trim().is_empty() {
        Err(Cause::Empty)
    } else if options.separator.is_none() && json::is_json(text, extension) {
        json::tables(text, findings)
    } else {
        Ok(vec![text::table(text, extension, options, findings)?])
    }
}

/// Removes a surrounding Markdown code fence, which a list has when it is copied from a chat. The
/// line endings are kept, so that line numbers do not change.
fn without_fence<'a>(text: &'a str, findings: &mut Findings) -> &'a str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    let Some(inside) = inside else { return text };
    findings.record(LineKind::Comment, Span::at(1));
    findings.record(LineKind::Comment, Span::at(inside.split('\n').count()));
    inside.trim_start_matches(char::is_alphanumeric)
}
