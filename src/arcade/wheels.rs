//! Finds a wheel by its name, or reads it from its file.

use std::path::Path;

use super::toml_file::{FileError, FileKind, TomlFile};
use crate::games::fortune::CustomWheel;
use crate::storage;
use crate::text::clean;

pub(crate) const STANDARD: &str = "standard";
pub(crate) const DELUXE: &str = "deluxe";
const KIND: FileKind = FileKind { name: "wheel", choices: "standard, deluxe or a file" };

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
    let file = TomlFile::read(&path.display().to_string(), KIND);
    file.is_ok_and(|file| file.text.lines().any(is_wheel_key))
}

/// Loads a wheel that [`resolve`] has named.
pub(crate) fn load(wheel: &str) -> Result<CustomWheel, FileError> {
    if wheel == DELUXE {
        return TomlFile { path: DELUXE.into(), text: include_str!("deluxe.toml").into() }.parse();
    }
    TomlFile::read(wheel, KIND)?.parse()
}
