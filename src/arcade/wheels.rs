//! Finding a wheel by its name, or reading it from its file.

use std::path::Path;
use std::sync::Arc;

use crate::games::fortune::OwnWheel;
use crate::storage;
use crate::text::clean;

pub(crate) const STANDARD: &str = "standard";
pub(crate) const DELUXE: &str = "deluxe";
const LARGEST_FILE: u64 = 64 * 1024;
/// The parser quotes what it did not expect, which may be of any length.
const CAUSE_CHARS: usize = 200;

/// What a set-up keeps for a wheel that someone has named.
pub(crate) fn named(name: &Path) -> Option<String> {
    match name.to_string_lossy().to_lowercase().as_str() {
        STANDARD | "default" if !storage::is_file(name) => None,
        DELUXE if !storage::is_file(name) => Some(DELUXE.to_owned()),
        // Absolute, so that the next game finds it from any folder.
        _ => Some(storage::absolute(name).display().to_string()),
    }
}

/// A name that is short, and safe to show.
pub(crate) fn short_name(wheel: Option<&str>) -> String {
    let name = wheel.and_then(|wheel| Path::new(wheel).file_name());
    name.map_or(STANDARD.to_owned(), |name| clean(&name.to_string_lossy()))
}

/// The error names the file, and its line if one is at fault.
pub(crate) fn load(wheel: &str) -> Result<Arc<OwnWheel>, String> {
    let text = if wheel == DELUXE { include_str!("deluxe.toml").to_owned() } else { read(wheel)? };
    toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let cause: String = clean(error.message()).chars().take(CAUSE_CHARS).collect();
        format!("{wheel}, line {}: {cause}", before.matches('\n').count() + 1)
    })
}

fn read(path: &str) -> Result<String, String> {
    match storage::read_up_to(Path::new(path), LARGEST_FILE) {
        Ok(Some(bytes)) => match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
            _ => Err(format!("{path} is not in UTF-8; save it so")),
        },
        Ok(None) => Err(format!("{path} is over 64 KiB, which is too large for a wheel")),
        Err(cause) => {
            Err(format!("cannot read {path}: {cause}; a wheel is {STANDARD}, {DELUXE} or a file"))
        }
    }
}
