//! A backup: the profile, the classes and the installed lists in one file, each in its usual format.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Arcade, Sessions, Snapshot};
use crate::profile::{Class, ClassError, OpenError, Profile, SaveState, Store};
use crate::{packs, storage};

/// The version of the format that this build writes, and the newest that it reads. Version 1
/// has no classes.
const VERSION: u64 = 2;

/// Why a backup was not saved or restored. Nothing has been changed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("You are playing as a guest, so there is no profile to back up or replace.")]
    Guest,
    #[error("That file is not a backup of spincade, or it is damaged.")]
    NotABackup,
    #[error("That backup was made by a newer spincade. Use that version to restore it.")]
    Newer,
    #[error("{}.", .0.without_advice())]
    List(#[from] packs::Error),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error("The file cannot be used: {0}.")]
    File(#[from] io::Error),
    #[error("The profile cannot be saved: {0}.")]
    ProfileNotSaved(String),
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    spincade_backup: u64,
    profile: Box<RawValue>,
    /// The file of each installed list, by the list's name.
    lists: BTreeMap<String, Box<RawValue>>,
    /// The file of each class, by the class's name.
    #[serde(default)]
    classes: BTreeMap<String, Box<RawValue>>,
}

/// Only the version, which is read first because a newer format may differ in any other way.
#[derive(Deserialize)]
struct Header {
    spincade_backup: u64,
}

/// A backup that has been read and checked.
#[derive(Debug)]
pub(crate) struct Backup {
    profile: Profile,
    /// Where each list is to be saved, and its content.
    lists: Vec<(PathBuf, Box<RawValue>)>,
    /// The same for each class.
    classes: Vec<(PathBuf, Box<RawValue>)>,
}

impl Backup {
    pub(crate) const EXTENSION: &str = "spincade";

    pub(crate) fn list_count(&self) -> usize {
        self.lists.len()
    }

    pub(crate) fn class_count(&self) -> usize {
        self.classes.len()
    }
}

impl Arcade {
    /// Exports a backup under a new name that has today's date, and returns its path.
    pub(crate) fn save_backup(&self) -> Result<PathBuf, BackupError> {
        if *self.save_state() == SaveState::Guest {
            return Err(BackupError::Guest);
        }
        let as_json = |bytes: &[u8]| serde_json::from_slice(bytes).map_err(io::Error::from);
        let mut lists = BTreeMap::new();
        for name in self.library.installed() {
            let content = as_json(&self.library.file_content(&name)?)?;
            lists.insert(name, content);
        }
        let mut classes = BTreeMap::new();
        for name in self.class_names() {
            let open = self.records.now.class.clone().filter(|open| open.name == name);
            let class = open.map_or_else(|| self.records.store.classes().read(&name), Ok)?;
            classes.insert(name, as_json(&class.to_json()?)?);
        }
        let profile = as_json(&Store::to_json(self.profile())?)?;
        let file = BackupFile { spincade_backup: VERSION, profile, lists, classes };
        let json = serde_json::to_vec_pretty(&file).map_err(io::Error::from)?;
        Ok(storage::export_as_new(&format!("backup-{}", self.today()), Backup::EXTENSION, &json)?)
    }

    /// Reads a backup, and checks every part of it.
    pub(crate) fn read_backup(&self, path: &Path) -> Result<Backup, BackupError> {
        match self.save_state() {
            SaveState::Guest => return Err(BackupError::Guest),
            SaveState::NotSaved(cause) if !self.tries_to_save() => {
                return Err(BackupError::ProfileNotSaved(cause.clone()));
            }
            _ => {}
        }
        let bytes = storage::load(path)?.ok_or(BackupError::NotABackup)?;
        let json = storage::strip_bom(&bytes);
        let header: Header = serde_json::from_slice(json).map_err(|_| BackupError::NotABackup)?;
        if header.spincade_backup > VERSION {
            return Err(BackupError::Newer);
        }
        let file: BackupFile = serde_json::from_slice(json).map_err(|_| BackupError::NotABackup)?;
        let refusal = |error| match error {
            OpenError::Newer { .. } => BackupError::Newer,
            _ => BackupError::NotABackup,
        };
        let profile = Store::parse(file.profile.get().as_bytes(), path).map_err(refusal)?;
        let mut lists = Vec::new();
        for (name, content) in file.lists {
            lists.push((self.library.check_file(&name, content.get().as_bytes())?, content));
        }
        let (files, mut classes) = (self.records.store.classes(), Vec::new());
        for (name, content) in file.classes {
            let name = files.find(&name).map_or_else(|| Class::valid_name(&name), Ok)?;
            let class = Class::parse(name, content.get().as_bytes(), path).map_err(refusal)?;
            classes.push((files.path(&class.name)?, content));
        }
        Ok(Backup { profile, lists, classes })
    }

    /// Replaces the profile, and the lists and classes that the backup has. Others stay. If any
    /// file cannot be saved, those that were saved before it are put back.
    pub(crate) fn restore(&mut self, backup: Backup) -> Result<(), BackupError> {
        let mut replaced = Vec::new();
        let result = self.save_files_of(&backup, &mut replaced);
        if result.is_ok() {
            self.sessions = Sessions::with_daily(&backup.profile, &self.library);
            self.records.now = Snapshot::new(backup.profile);
            self.open_latest_class();
            return result;
        }
        for (path, old_content) in replaced.into_iter().rev() {
            // In this order there is room, because the old content fitted before.
            let _ = match old_content {
                Some(bytes) => storage::save(&path, &bytes),
                None => storage::remove(&path),
            };
        }
        self.records.save();
        result
    }

    /// Saves the lists, the classes and then the profile. What they replace is added to `replaced`.
    fn save_files_of(
        &mut self,
        backup: &Backup,
        replaced: &mut Vec<(PathBuf, Option<Vec<u8>>)>,
    ) -> Result<(), BackupError> {
        for (path, content) in backup.lists.iter().chain(&backup.classes) {
            storage::make_folder_for(path)?;
            let old_content = storage::load(path)?;
            storage::save(path, content.get().as_bytes())?;
            replaced.push((path.clone(), old_content));
        }
        self.records.store.save(&backup.profile, None);
        match self.save_state() {
            SaveState::NotSaved(cause) => Err(BackupError::ProfileNotSaved(cause.clone())),
            _ => Ok(()),
        }
    }
}
