//! A teacher's classes. Each has a file of its own, so that a move saves only the class that is
//! playing.

use std::io;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{OpenError, SavedMatches, history, parse_file};
use crate::packs::Source;
use crate::storage::{self, DataFolder};
use crate::text::clean;

/// The version of a class's file that this build writes. Version 1 has no `name`, and its
/// `fortune` is as in version 3 of the profile.
const VERSION: u64 = 2;
const FOLDER: &str = "classes";
/// The start of each file's name. With it, a class called `Con` is not a device on Windows.
const PREFIX: &str = "class-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Class {
    /// Its file in the data folder. The file keeps its name when the class is renamed.
    #[serde(skip)]
    pub(crate) file: String,
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) fortune: SavedMatches,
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
    #[error("Nothing is being saved, so classes and results cannot be changed.")]
    ReadOnly,
    #[error("That cannot be deleted: {0}.")]
    NotDeleted(#[from] io::Error),
    #[error("{0}.")]
    Unreadable(#[from] OpenError),
}

fn list_of(names: &[String]) -> String {
    match names {
        [] => "No class has been added yet.".to_owned(),
        _ => format!("The classes are: {}.", names.join(", ")),
    }
}

impl Class {
    pub(crate) const MAX_NAME_CHARS: usize = 24;
    pub(crate) const MAX_COUNT: usize = 100;

    pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
        one.to_lowercase() == other.to_lowercase()
    }

    /// Tidies a name that was typed, and checks its length.
    pub(crate) fn valid_name(typed: &str) -> Result<String, ClassError> {
        let name: String = clean(typed).nfc().collect();
        let is_valid = (1..=Self::MAX_NAME_CHARS).contains(&name.chars().count());
        is_valid.then_some(name).ok_or(ClassError::NameLength)
    }

    /// Reads and checks the content of a class's file. `path` is only for error messages.
    pub(crate) fn parse(name: String, json: &[u8], path: &Path) -> Result<Self, OpenError> {
        let class: Self = parse_file(json, VERSION, path)?;
        if !class.fortune.is_valid() {
            let cause = "its set-up is not possible".to_owned();
            return Err(OpenError::Damaged { path: path.to_owned(), cause });
        }
        Ok(Self { name, ..class })
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        storage::to_versioned_json(self, VERSION)
    }

    /// Stages the class's file, so that the next save writes it.
    pub(crate) fn stage(&self, folder: &DataFolder) {
        folder.stage(&self.file, self.to_json());
    }
}

/// The names and the files of the classes in a data folder, as they were when it was listed.
#[derive(Debug)]
pub(crate) struct ClassFiles<'a> {
    folder: &'a DataFolder,
    /// Each name and its file, in alphabetical order.
    classes: Vec<(String, String)>,
}

impl<'a> ClassFiles<'a> {
    /// Lists the classes. One whose file does not give its name is called what the file is.
    pub(crate) fn list(folder: &'a DataFolder) -> Self {
        #[derive(Deserialize)]
        struct Header {
            name: String,
        }

        let describe = |stem: String| {
            // A copy that a sync program has made has spaces or brackets in its name.
            let encoded =
                stem.strip_prefix(PREFIX).filter(|rest| !rest.contains([' ', '(', '.']))?;
            let file = format!("{FOLDER}/{stem}.json");
            let json = folder.load(&file).ok().flatten().unwrap_or_default();
            let name = storage::from_versioned_json(&json, u64::MAX).map_or_else(
                |_| percent_decode_str(encoded).decode_utf8_lossy().into_owned(),
                |Header { name }| name,
            );
            Some((Class::valid_name(&name).ok()?, file))
        };
        let mut classes: Vec<_> =
            folder.names_in(FOLDER, ".json").into_iter().filter_map(describe).collect();
        classes.sort_by_cached_key(|(name, _)| name.to_lowercase());
        Self { folder, classes }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.classes.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The name and the file of the class that `typed` means, whatever its case.
    pub(crate) fn find(&self, typed: &str) -> Result<&(String, String), ClassError> {
        let wanted = Class::valid_name(typed).unwrap_or_default().to_lowercase();
        let found = self.classes.iter().find(|(name, _)| name.to_lowercase() == wanted);
        found.ok_or_else(|| ClassError::Unknown { name: clean(typed), known: self.names() })
    }

    pub(crate) fn read(&self, typed: &str) -> Result<Class, ClassError> {
        let (name, file) = self.find(typed)?.clone();
        let path = self.folder.path(&file);
        match self.folder.load(&file) {
            Ok(json) => Ok(Class { file, ..Class::parse(name, &json.unwrap_or_default(), &path)? }),
            Err(cause) => Err(OpenError::Unavailable { path, cause }.into()),
        }
    }

    /// The names of the classes whose set-up has this list.
    pub(crate) fn using(&self, list: &Source) -> Vec<String> {
        let uses = |name: &String| {
            self.read(name).is_ok_and(|class| class.fortune.setup.lists.contains(list))
        };
        self.names().into_iter().filter(uses).collect()
    }

    /// Adds a name, and returns an unused file for it. The file's name is safe on every system.
    pub(crate) fn add(&mut self, name: &str) -> Result<String, ClassError> {
        /// So many characters are encoded in at most 192 bytes, which every file system allows.
        const CHARS_IN_FILE_NAME: usize = 16;
        if self.classes.len() >= Class::MAX_COUNT {
            return Err(ClassError::TooMany);
        }
        let start: String = name.chars().take(CHARS_IN_FILE_NAME).collect();
        let stem = format!("{FOLDER}/{PREFIX}{}", utf8_percent_encode(&start, NON_ALPHANUMERIC));
        let numbered = (2..).map(|number| format!("{stem}-{number}.json"));
        let is_unused =
            |file: &String| self.classes.iter().all(|(_, used)| !used.eq_ignore_ascii_case(file));
        let file = [format!("{stem}.json")].into_iter().chain(numbered).find(is_unused);
        Ok(self.classes.push_mut((name.to_owned(), file.unwrap_or_default())).1.clone())
    }

    /// Removes a class and its results, even if its file is damaged.
    pub(crate) fn delete(&self, typed: &str) -> Result<(), ClassError> {
        let (_, file) = self.find(typed)?;
        let json = self.folder.load(file).ok().flatten().unwrap_or_default();
        self.folder.remove(file)?;
        Ok(history::remove_files_named_in(&json, self.folder)?)
    }
}
