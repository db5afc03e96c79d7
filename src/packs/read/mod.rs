//! From the bytes of a file to the phrases in it.

use super::ListOptions;
use super::draft::Draft;
use super::error::Cause;

pub(super) fn read(bytes: &[u8], _extension: &str, _options: &ListOptions) -> Result<Draft, Cause> {
    let text = std::str::from_utf8(bytes).map_err(|_| Cause::Binary)?;
    let (mut draft, mut category) = (Draft::default(), "");
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(heading) => category = heading,
            None => draft.add(number, line, category, ""),
        }
    }
    Ok(draft)
}
