//! From the bytes of a file to the phrases in it.
//!
//! ```text
//! bytes -> workbook ------------> rows -> outline -> table -> draft
//!       -> decode -> text ------> rows -> outline -> table -> draft
//!                 -> json -> (rows, where no key says what is what) -> draft
//! ```
//!
//! Each step reasons from general signs: a separator is consistent, a category repeats, a header
//! uses known names. Where the signs are weak it takes the likelier reading and warns.

mod decode;
mod foreign;
mod json;
mod marks;
mod names;
mod outline;
mod row;
mod table;
mod text;
mod workbook;

use super::ListOptions;
use super::draft::Draft;
use super::error::Cause;
pub(super) use names::is_usual_category;

/// Reads a file. Its `extension`, in lower case, only ever breaks a tie.
pub(super) fn read(
    bytes: &[u8],
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<(), Cause> {
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, options, draft)?;
        return Ok(());
    }
    foreign::refuse_bytes(bytes)?;
    let text = decode::decode(bytes, options.encoding, draft)?;
    let text = without_fence(&text);
    foreign::refuse_text(text)?;
    if text.trim().is_empty() {
        return Err(Cause::Empty);
    }
    if options.separator.is_none() && json::is_json(text, extension) {
        json::read(text, options, draft)?;
    } else {
        text::read(text, extension, options, draft)?;
    }
    Ok(())
}

/// The text inside a Markdown code fence, which comes along when a list is copied from a chat.
/// The line ends stay, so that lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// Whether `part` is at least `percent` of a `whole` that is not nothing.
fn at_least(percent: usize, part: usize, whole: usize) -> bool {
    whole > 0 && part * 100 >= whole * percent
}

/// Whether `test` holds for at least `percent` of `items`, and there are some.
fn holds_for<T>(
    percent: usize,
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> bool {
    let tally = |(part, whole), item| (part + usize::from(test(item)), whole + 1);
    let (part, whole) = items.into_iter().fold((0, 0), tally);
    at_least(percent, part, whole)
}
