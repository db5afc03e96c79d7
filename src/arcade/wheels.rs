//! Finds a wheel by its name, or reads it from its file.

use std::path::Path;

use super::toml_file::{FileError, FileKind, TomlFile};
use crate::games::fortune::CustomWheel;
use crate::profile::TomlChoice;
use crate::storage;

const STANDARD: &str = "standard";
const DELUXE: &str = "deluxe";
const KIND: FileKind = FileKind { name: "wheel", choices: "standard, deluxe or a file" };

/// Turns what a user typed into the value of `Setup::wheel`. A file is checked and copied. An
/// existing file wins over a built-in name.
pub(crate) fn resolve(name: &Path) -> Result<Option<TomlChoice>, FileError> {
    match name.to_string_lossy().to_lowercase().as_str() {
        STANDARD | "default" if !storage::is_file(name) => Ok(None),
        DELUXE if !storage::is_file(name) => Ok(Some(deluxe())),
        _ => {
            let file = TomlFile::read(name, KIND)?;
            file.parse::<CustomWheel>().map(|_| Some(file.into_copy()))
        }
    }
}

pub(crate) fn deluxe() -> TomlChoice {
    TomlChoice::Named(DELUXE.to_owned())
}

pub(crate) fn short_name(wheel: Option<&TomlChoice>) -> String {
    wheel.map_or(STANDARD.to_owned(), TomlChoice::name)
}

/// Whether a TOML file is meant as a wheel and not as a theme. It may still have mistakes.
pub(crate) fn is_wheel_file(path: &Path) -> bool {
    let is_wheel_key =
        |line: &str| ["wedges", "[rounds"].iter().any(|key| line.trim_start().starts_with(key));
    let file = TomlFile::read(path, KIND);
    file.is_ok_and(|file| file.text.lines().any(is_wheel_key))
}

pub(crate) fn load(wheel: &TomlChoice) -> Result<CustomWheel, FileError> {
    let built_in = |name: &str| (name == DELUXE).then_some(include_str!("deluxe.toml"));
    TomlFile::of(wheel, built_in, KIND)?.parse()
}
