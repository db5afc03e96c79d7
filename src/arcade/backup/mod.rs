//! A backup: the profile, the classes, their results, the lists and the themes in one file.

mod restore;
mod themes;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(crate) use restore::{Backup, Replacement};
pub(crate) use themes::THEMES_FOLDER;

use super::Arcade;
use crate::packs::{self, ListId};
use crate::profile::{Class, ClassError, Profile};
use crate::storage;

/// The version of the format that this build writes. Version 2 has no `date` and no `themes`.
const VERSION: u64 = 3;

/// Why a backup was not saved or restored. Nothing has been changed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("You are playing as a guest, so there is no profile to replace.")]
    Guest,
    #[error("No backup was saved, because the profile could not be read: {0}.")]
    ProfileNotRead(String),
    #[error("That file is not a backup of spincade, or it is damaged.")]
    NotABackup,
    #[error("That file is too large. A backup can have up to {} MiB here.", storage::MAX_SAVED_MIB)]
    TooLarge,
    #[error("That backup was made by a newer spincade. Use that version to restore it.")]
    Newer,
    #[error("There would be more than {} classes. Delete some first.", Class::MAX_COUNT)]
    TooManyClasses,
    #[error("{}.", .0.without_advice())]
    List(#[from] packs::Error),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error("A file has that name already. Choose another.")]
    Exists,
    #[error("The file cannot be used: {0}.")]
    File(#[from] io::Error),
    #[error("The backup cannot be stored: {0}. If there is no room, delete some results or lists.")]
    NotStored(String),
}

/// Each part is in its usual format, except that the profile and the classes hold their results and
/// hard words themselves.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    spincade_backup: u64,
    date: Option<NaiveDate>,
    profile: Box<RawValue>,
    lists: BTreeMap<ListId, Box<RawValue>>,
    /// Each class, by its name.
    classes: BTreeMap<String, Box<RawValue>>,
    /// The text of each theme, by its name.
    #[serde(default)]
    themes: BTreeMap<String, String>,
}

#[derive(Debug)]
pub(crate) struct SavedBackup {
    pub(crate) path: PathBuf,
    /// What could not be read and so is not in the backup, each with the reason.
    pub(crate) left_out: Vec<String>,
}

impl Arcade {
    /// Exports a backup to `path`, or else under a new name that has today's date.
    pub(crate) fn save_backup(&self, path: Option<&Path>) -> Result<SavedBackup, BackupError> {
        if let Some(error) = self.records.store.read_error().filter(|_| !self.tries_to_save()) {
            return Err(BackupError::ProfileNotRead(error.to_owned()));
        }
        let (json, left_out) = self.backup_json()?;
        let saved = match path {
            Some(path) => storage::export(path, &json).map(|()| path.to_owned()),
            None => storage::export_as_new(
                &format!("backup-{}", self.today()),
                Backup::EXTENSION,
                &json,
            ),
        };
        match saved {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(BackupError::Exists),
            saved => Ok(SavedBackup { path: saved?, left_out }),
        }
    }

    /// The content of a backup, and what had to be left out of it.
    fn backup_json(&self) -> io::Result<(Vec<u8>, Vec<String>)> {
        let raw = |json: Vec<u8>| serde_json::from_slice::<Box<RawValue>>(&json);
        let (folder, mut damaged_results) = (self.folder(), Vec::new());
        let read_error = self.records.store.read_error();
        let mut left_out =
            Vec::from_iter(read_error.map(|error| format!("Your earlier profile: {error}.")));

        let mut classes = BTreeMap::new();
        for name in self.class_names() {
            match self.read_class(&name) {
                Ok(class) => {
                    let fortune = class.fortune.with_history(folder, &mut damaged_results);
                    classes.insert(name, raw(Class { fortune, ..class }.to_json())?);
                }
                Err(error) => left_out.push(format!("The class {name}: {error}")),
            }
        }
        let mut lists = BTreeMap::new();
        for id in self.library.ids() {
            match self.library.read(&id) {
                Ok(list) => _ = lists.insert(id, raw(list.to_json())?),
                Err(error) => left_out.push(format!("The list {}.", error.without_advice())),
            }
        }
        let fortune = self.profile().fortune.with_history(folder, &mut damaged_results);
        let mut profile = Profile { fortune, ..self.profile().clone() };
        let themes = themes::collect(folder, &mut profile.settings.theme, &mut left_out);
        left_out.extend(damaged_results.iter().map(|error| format!("Some results: {error}.")));

        let (date, profile) = (Some(self.today()), raw(profile.to_json())?);
        let file = BackupFile { spincade_backup: VERSION, date, profile, lists, classes, themes };
        Ok((serde_json::to_vec_pretty(&file)?, left_out))
    }
}
