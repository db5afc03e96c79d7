//! Finds a wheel by its name, or reads it from its file.

use std::path::Path;
use std::sync::Arc;

use crate::games::fortune::CustomWheel;
use crate::storage;
use crate::text::clean;

pub(crate) const STANDARD: &str = "standard";
pub(crate) const DELUXE: &str = "deluxe";
const MAX_FILE_BYTES: u64 = 64 * 1024;
/// The parser's message is cut to this length, because it can quote any amount of the file.
const MAX_CAUSE_CHARS: usize = 200;

/// Why a wheel's file could not be used. Each variant holds the file's path.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read {0}: {1}; a wheel is {STANDARD}, {DELUXE} or a file")]
    Unreadable(String, std::io::Error),
    #[error("{0} is over 64 KiB, which is too large for a wheel")]
    TooLarge(String),
    #[error("{0} is not in UTF-8; save it so")]
    NotUtf8(String),
    #[error("{path}, line {line}: {cause}")]
    Invalid { path: String, line: usize, cause: String },
}

/// Turns what a user typed into the value of `Setup::wheel`: `None` for the standard wheel, the
/// name of another built-in one, or an absolute path. An existing file wins over a built-in name.
pub(crate) fn resolve(name: &Path) -> Option<String> {
    match name.to_string_lossy().to_lowercase().as_str() {
        STANDARD | "default" if !storage::is_file(name) => None,
        DELUXE if !storage::is_file(name) => Some(DELUXE.to_owned()),
        _ => Some(storage::absolute(name).display().to_string()),
    }
}

/// A wheel's name without its folder, safe to show.
pub(crate) fn short_name(wheel: Option<&str>) -> String {
    let name = wheel.and_then(|wheel| Path::new(wheel).file_name());
    name.map_or(STANDARD.to_owned(), |name| clean(&name.to_string_lossy()))
}

/// Whether a TOML file is meant as a wheel and not as a theme. It may still have mistakes.
pub(crate) fn is_wheel_file(path: &Path) -> bool {
    let is_wheel_key =
        |line: &str| ["wedges", "[rounds"].iter().any(|key| line.trim_start().starts_with(key));
    read(&path.display().to_string()).is_ok_and(|text| text.lines().any(is_wheel_key))
}

/// Loads a wheel that [`resolve`] has named.
pub(crate) fn load(wheel: &str) -> Result<Arc<CustomWheel>, Error> {
    let text = if wheel == DELUXE { include_str!("deluxe.toml").to_owned() } else { read(wheel)? };
    toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Error::Invalid {
            path: wheel.to_owned(),
            line: before.matches('\n').count() + 1,
            cause: clean(error.message()).chars().take(MAX_CAUSE_CHARS).collect(),
        }
    })
}

fn read(path: &str) -> Result<String, Error> {
    let bytes = storage::read_up_to(Path::new(path), MAX_FILE_BYTES)
        .map_err(|cause| Error::Unreadable(path.to_owned(), cause))?
        .ok_or_else(|| Error::TooLarge(path.to_owned()))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(Error::NotUtf8(path.to_owned())),
    }
}
