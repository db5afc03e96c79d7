//! A teacher's classes. Each has a file of its own, so that a move saves only the class that is
//! playing.

use std::io;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::store::parse_versioned;
use super::{Fortune, OpenError};
use crate::storage::{self, FileStamp};
use crate::text::clean;

/// The version of a class's file that this build writes, and the newest that it reads.
const VERSION: u64 = 1;
/// The start of each file's name. With it, a class called `Con` is not a device on Windows.
const PREFIX: &str = "class-";
/// A class remembers fewer puzzles than the profile does, so that many classes fit in a browser.
const MAX_SEEN_PUZZLES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub(crate) name: String,
    pub(crate) fortune: Fortune,
}

/// Why something could not be done with a class. It displays as a sentence.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ClassError {
    #[error("The name of a class has 1 to {} characters.", Class::MAX_NAME_CHARS)]
    NameLength,
    #[error("There is already a class called {0}.")]
    NameTaken(String),
    #[error("There are {} classes already. Delete one first.", Class::MAX_COUNT)]
    TooMany,
    #[error("There is no class called {name}. {}", list_of(known))]
    Unknown { name: String, known: Vec<String> },
    #[error("Nothing is being saved, so the classes cannot be changed.")]
    ReadOnly,
    #[error("The class cannot be saved: {0}.")]
    NotSaved(#[from] io::Error),
    #[error("{0}.")]
    Unreadable(#[from] OpenError),
}

fn list_of(names: &[String]) -> String {
    match names {
        [] => "No class has been added yet.".to_owned(),
        _ => format!("The classes are: {}.", names.join(", ")),
    }
}

#[derive(Serialize, Deserialize)]
struct ClassFile {
    version: u64,
    fortune: Fortune,
}

impl Class {
    pub(crate) const MAX_NAME_CHARS: usize = 24;
    pub(crate) const MAX_COUNT: usize = 100;

    /// Tidies a name that was typed, and checks its length.
    pub(crate) fn valid_name(typed: &str) -> Result<String, ClassError> {
        let name: String = clean(typed).nfc().collect();
        let is_valid = (1..=Self::MAX_NAME_CHARS).contains(&name.chars().count());
        is_valid.then_some(name).ok_or(ClassError::NameLength)
    }

    /// Reads and checks the content of a class's file. `path` is only for error messages.
    pub(crate) fn parse(name: String, json: &[u8], path: &Path) -> Result<Self, OpenError> {
        let fortune = parse_versioned::<ClassFile>(json, VERSION, path)?.fortune;
        if !fortune.is_valid() {
            let cause = "its set-up is not possible".to_owned();
            return Err(OpenError::Damaged { path: path.to_owned(), cause });
        }
        Ok(Self { name, fortune })
    }

    /// The content of the class's file.
    pub(crate) fn to_json(&self) -> io::Result<Vec<u8>> {
        let mut fortune = self.fortune.clone();
        fortune.seen.keep_latest(MAX_SEEN_PUZZLES);
        Ok(serde_json::to_vec(&ClassFile { version: VERSION, fortune })?)
    }
}

/// The folder of the classes. Without a data folder, there are no classes to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClassFiles(Option<PathBuf>);

impl ClassFiles {
    pub(crate) fn new(data_dir: Option<&Path>) -> Self {
        Self(data_dir.map(|dir| dir.join("classes")))
    }

    /// The names of the classes, in alphabetical order.
    pub(crate) fn names(&self) -> Vec<String> {
        let decode = |file: String| {
            let name = percent_decode_str(file.strip_prefix(PREFIX)?).decode_utf8().ok()?;
            Class::valid_name(&name).ok().filter(|name| encode(name) == file)
        };
        let files = self.0.iter().flat_map(|folder| storage::names_ending_in(folder, ".json"));
        let mut names: Vec<String> = files.filter_map(decode).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }

    /// The name of the class that `typed` means, whatever its case.
    pub(crate) fn find(&self, typed: &str) -> Option<String> {
        let wanted = Class::valid_name(typed).ok()?.to_lowercase();
        self.names().into_iter().find(|name| name.to_lowercase() == wanted)
    }

    pub(crate) fn read(&self, typed: &str) -> Result<Class, ClassError> {
        let unknown = || ClassError::Unknown { name: clean(typed), known: self.names() };
        let name = self.find(typed).ok_or_else(unknown)?;
        let path = self.path(&name)?;
        match storage::load(&path) {
            Ok(json) => Ok(Class::parse(name, &json.ok_or_else(unknown)?, &path)?),
            Err(cause) => Err(OpenError::Unavailable { path, cause }.into()),
        }
    }

    /// A value that changes when the class is saved.
    pub(crate) fn stamp(&self, name: &str) -> Option<FileStamp> {
        storage::stamp(&self.path(name).ok()?)
    }

    pub(crate) fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.as_ref().ok_or(io::ErrorKind::NotFound)?;
        Ok(folder.join(format!("{}.json", encode(name))))
    }

    /// Saves a class. The caller must hold the profile's lock.
    pub(super) fn write(&self, class: &Class) -> io::Result<()> {
        let path = self.path(&class.name)?;
        storage::make_folder_for(&path)?;
        storage::save(&path, &class.to_json()?)
    }
}

/// A file's name without its extension. It is safe on every system, whatever the class is called.
fn encode(name: &str) -> String {
    format!("{PREFIX}{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}
