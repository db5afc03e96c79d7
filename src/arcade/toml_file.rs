//! Reads the small TOML files that a host writes: wheels and screen languages.

use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::profile::TomlChoice;
use crate::storage;
use crate::text::clean;

const MAX_FILE_BYTES: u64 = 64 * 1024;
/// The parser's message is cut to this length, because it can quote any amount of the file.
const MAX_CAUSE_CHARS: usize = 200;

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("cannot read {path}: {cause}; a {} is {}", kind.name, kind.choices)]
    Unreadable { path: String, cause: std::io::Error, kind: FileKind },
    #[error("{path} is over 64 KiB, which is too large for a {}", kind.name)]
    TooLarge { path: String, kind: FileKind },
    #[error("{0} is not in UTF-8; save it so")]
    NotUtf8(String),
    #[error("{path}, line {line}: {cause}")]
    Invalid { path: String, line: usize, cause: String },
}

/// What a file is for, in the words of its error messages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FileKind {
    pub(super) name: &'static str,
    /// What the user can give in place of the file.
    pub(super) choices: &'static str,
}

pub(super) struct TomlFile {
    pub(super) path: String,
    pub(super) text: String,
}

impl TomlFile {
    pub(super) fn read(file: &Path, kind: FileKind) -> Result<Self, FileError> {
        let path = storage::shown_path(file);
        let bytes = match storage::read_up_to(file, MAX_FILE_BYTES) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Err(FileError::TooLarge { path, kind }),
            Err(cause) => return Err(FileError::Unreadable { path, cause, kind }),
        };
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => {
                Ok(Self { path, text: text.replace("\r\n", "\n").replace('\r', "\n") })
            }
            _ => Err(FileError::NotUtf8(path)),
        }
    }

    /// The text of a set-up's choice. `built_in` gives that of a built-in name.
    pub(super) fn of(
        choice: &TomlChoice,
        built_in: impl Fn(&str) -> Option<&'static str>,
        kind: FileKind,
    ) -> Result<Self, FileError> {
        match choice {
            TomlChoice::Named(name) if let Some(text) = built_in(name) => {
                Ok(Self { path: name.clone(), text: text.to_owned() })
            }
            TomlChoice::Named(path) => Self::read(path.as_ref(), kind),
            TomlChoice::Copy { name, text } if text.len() as u64 > MAX_FILE_BYTES => {
                Err(FileError::TooLarge { path: clean(name), kind })
            }
            TomlChoice::Copy { name, text } => Ok(Self { path: clean(name), text: text.clone() }),
        }
    }

    pub(super) fn into_copy(self) -> TomlChoice {
        TomlChoice::Copy { name: storage::short_name(self.path.as_ref()), text: self.text }
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(&self.text)
            .map_err(|error| self.error_at(error.span().unwrap_or_default(), error.message()))
    }

    /// The error for a mistake in the given bytes of the text.
    pub(super) fn error_at(&self, span: Range<usize>, cause: &str) -> FileError {
        FileError::Invalid {
            path: self.path.clone(),
            line: self.text.get(..span.start).unwrap_or_default().matches('\n').count() + 1,
            cause: clean(cause).chars().take(MAX_CAUSE_CHARS).collect(),
        }
    }
}
