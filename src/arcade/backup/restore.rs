//! Reads a backup, and restores it: all of it or nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::Deserialize;

use super::{BackupError, BackupFile, VERSION, themes};
use crate::arcade::{Arcade, Sessions, Snapshot};
use crate::packs::{Library, List, ListId, Source, is_valid_name};
use crate::profile::{Class, ClassFiles, OpenError, Profile, SaveState, SavedMatches, Settings};
use crate::storage::{self, DataFolder};

/// The folder of the safety copies, inside the data folder.
const SAFETY_COPIES: &str = "backups";

/// A backup that has been read and checked.
#[derive(Debug)]
pub(crate) struct Backup {
    /// The day on which it was saved. Version 2 does not say.
    pub(crate) date: Option<NaiveDate>,
    profile: Profile,
    pub(crate) classes: Vec<Class>,
    pub(crate) lists: Vec<(ListId, List)>,
    themes: BTreeMap<String, String>,
}

/// The names of what restoring a backup replaces, besides the profile.
#[derive(Debug)]
pub(crate) struct Replacement {
    pub(crate) classes: Vec<String>,
    pub(crate) lists: Vec<String>,
    pub(crate) themes: Vec<String>,
}

/// A backup's version, which is read first because a newer format may differ in any other way.
#[derive(Deserialize)]
struct Header {
    spincade_backup: u64,
}

impl Backup {
    pub(crate) const EXTENSION: &str = "spincade";

    /// Whether a file is a backup, whatever it is called.
    pub(crate) fn is_at(path: &Path) -> bool {
        let json = storage::read_up_to(path, storage::MAX_SAVED_MIB << 20).ok().flatten();
        json.is_some_and(|json| serde_json::from_slice::<Header>(&json).is_ok())
    }

    fn read(path: &Path) -> Result<Self, BackupError> {
        let json = storage::read_up_to(path, storage::MAX_SAVED_MIB << 20)?;
        let json = storage::strip_bom(json.as_ref().ok_or(BackupError::TooLarge)?);
        if serde_json::from_slice(json).is_ok_and(|header: Header| header.spincade_backup > VERSION)
        {
            return Err(BackupError::Newer);
        }
        let BackupFile { date, profile, lists, classes, themes, .. } =
            serde_json::from_slice(json).map_err(|_| BackupError::NotABackup)?;
        let refusal = |error| match error {
            OpenError::Newer { .. } => BackupError::Newer,
            _ => BackupError::NotABackup,
        };
        let profile = Profile::parse(profile.get().as_bytes(), path).map_err(refusal)?;
        let mut backup = Self { date, profile, classes: Vec::new(), lists: Vec::new(), themes };
        for (id, json) in lists {
            backup.lists.push((id.clone(), List::parse(&id, json.get().as_bytes())?));
        }
        for (name, json) in classes {
            let class = Class::parse(Class::valid_name(&name)?, json.get().as_bytes(), path);
            if backup.has_class(&name) {
                return Err(BackupError::NotABackup);
            }
            backup.classes.push(class.map_err(refusal)?);
        }
        let is_valid_theme = |(name, text): (&String, &String)| {
            is_valid_name(name) && text.len() as u64 <= Settings::MAX_THEME_BYTES
        };
        backup.themes.iter().all(is_valid_theme).then_some(backup).ok_or(BackupError::NotABackup)
    }

    fn has_class(&self, name: &str) -> bool {
        self.classes.iter().any(|class| Class::is_same_name(&class.name, name))
    }

    fn matches_mut(&mut self) -> impl Iterator<Item = &mut SavedMatches> {
        self.classes.iter_mut().map(|class| &mut class.fortune).chain([&mut self.profile.fortune])
    }
}

impl Arcade {
    /// Reads a backup, and prepares it for this arcade. Nothing is changed yet.
    pub(crate) fn read_backup(&self, path: &Path) -> Result<Backup, BackupError> {
        match self.save_state() {
            SaveState::Guest => return Err(BackupError::Guest),
            SaveState::NotSaved(cause) if !self.tries_to_save() => {
                return Err(BackupError::NotStored(cause.clone()));
            }
            _ => {}
        }
        let mut backup = Backup::read(path)?;
        let others = self.class_names().into_iter().filter(|name| !backup.has_class(name));
        if others.count() + backup.classes.len() > Class::MAX_COUNT {
            return Err(BackupError::TooManyClasses);
        }
        self.spare_lists_of_other_classes(&mut backup);
        Ok(backup)
    }

    /// A class that is not in the backup must keep its words. So if it uses a list of which the
    /// backup has another version, that version becomes a list of its own.
    fn spare_lists_of_other_classes(&self, backup: &mut Backup) {
        let others =
            self.readable_classes().into_iter().filter(|class| !backup.has_class(&class.name));
        let in_use: Vec<Source> = others.flat_map(|class| class.fortune.setup.lists).collect();
        for index in 0..backup.lists.len() {
            let (id, list) = &mut backup.lists[index];
            let old = Source::Installed(id.clone());
            let differs = |here: List| here.puzzles != list.puzzles;
            if in_use.contains(&old) && self.library.read(id).is_ok_and(differs) {
                *id = ListId::new(&list.name);
                let new = Source::Installed(id.clone());
                backup.matches_mut().for_each(|saved| saved.replace_list(&old, &new));
            }
        }
    }

    pub(crate) fn replaced_by(&self, backup: &Backup) -> Replacement {
        let mut classes = self.class_names();
        classes.retain(|name| backup.has_class(name));
        let changed_list = |(id, list): &(ListId, List)| {
            self.library.read(id).ok().filter(|here| here != list).map(|here| here.name)
        };
        let is_changed = |&(name, text): &(&String, &String)| {
            let here = self.folder().load(&themes::file(name));
            here.is_ok_and(|here| here.is_some_and(|here| here != text.as_bytes()))
        };
        Replacement {
            classes,
            lists: backup.lists.iter().filter_map(changed_list).collect(),
            themes: backup.themes.iter().filter(is_changed).map(|(name, _)| name.clone()).collect(),
        }
    }

    /// Saves a safety copy of everything, and then replaces the profile, and the classes, lists and
    /// themes that the backup has. Others stay. Returns the path of the safety copy.
    pub(crate) fn restore(&mut self, mut backup: Backup) -> Result<PathBuf, BackupError> {
        self.records.save();
        if let SaveState::NotSaved(cause) = self.save_state() {
            return Err(BackupError::NotStored(cause.clone()));
        }
        let stem = self.folder().path(&format!("{SAFETY_COPIES}/before-restore-{}", self.today()));
        storage::make_folder_for(&stem)?;
        let safety_copy = storage::export_as_new(
            &stem.to_string_lossy(),
            Backup::EXTENSION,
            &self.backup_json()?.0,
        )?;

        let changes = self.files_of(&mut backup)?;
        let replaced = self.folder().replace_all(&changes);
        replaced.map_err(|cause| BackupError::NotStored(cause.to_string()))?;
        self.sessions = Sessions::with_daily(&backup.profile, &self.library);
        self.records.now = Snapshot::new(backup.profile);
        self.migrate_all();
        self.open_latest_class();
        self.records.save();
        Ok(safety_copy)
    }

    /// The files that restoring a backup writes, staged in a folder that is only in memory.
    fn files_of(&self, backup: &mut Backup) -> Result<DataFolder, BackupError> {
        let changes = DataFolder::default();
        let restored = Library::new(&changes);
        // The lists that stay keep their names, so a restored list may need another.
        let is_restored = |id: &ListId| backup.lists.iter().any(|(restored, _)| restored == id);
        let mut taken: Vec<String> = (self.library.installed().into_iter())
            .filter_map(|(id, name)| (!is_restored(&id)).then_some(name))
            .collect();
        for (id, list) in &mut backup.lists {
            list.name = List::unused_name(&list.name, &taken);
            taken.push(list.name.clone());
            restored.stage(id, list);
        }
        for (name, text) in &backup.themes {
            changes.stage(&themes::file(name), text.clone().into_bytes());
        }
        let mut files = ClassFiles::list(self.folder());
        for class in &mut backup.classes {
            let existing = files.find(&class.name).map(|(_, file)| file.clone());
            class.file = existing.or_else(|_| files.add(&class.name))?;
            let replaced = files.read(&class.name).ok().map(|old| old.fortune);
            class.fortune.store_history_in_place_of(replaced.as_ref(), &changes);
            class.stage(&changes);
        }
        backup.profile.fortune.store_history_in_place_of(Some(&self.profile().fortune), &changes);
        changes.stage(Profile::FILE, backup.profile.to_json());
        Ok(changes)
    }
}
