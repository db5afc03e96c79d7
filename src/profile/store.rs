//! Opens and saves the profile. Only one running copy of the program can have it open for saving.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::{Profile, VERSION};
use crate::storage::{self, DataFolder, FormatError, Lock, first_unused_path};

/// Why a saved file could not be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{} is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} was written by a newer spincade (format {version}); upgrade to open it", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("another copy of spincade is using the profile in {}", dir.display())]
    InUse { dir: PathBuf },
    #[error("cannot use {}: {cause}", path.display())]
    Unavailable { path: PathBuf, cause: io::Error },
    #[error("there is no home folder to keep a profile in; name one with --data-dir")]
    NoFolder,
}

/// Whether moves are being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveState {
    Saved,
    /// Nothing is saved, on purpose, so no warning is needed.
    Guest,
    /// The latest move is not on disk, for this reason.
    NotSaved(String),
}

/// Saves the profile and whatever else is staged, and remembers whether that worked.
#[derive(Debug)]
pub(crate) struct Store {
    folder: DataFolder,
    /// Without the lock, nothing is written.
    lock: Option<Lock>,
    save_state: SaveState,
    /// The version of the profile's file, if it is an older one that has not been replaced yet.
    old_version: Option<u64>,
    /// Why the saved profile could not be read, if a new one is being played in its place.
    read_error: Option<String>,
}

/// The result of opening a profile. It always has a profile to play with, even after an error.
#[derive(Debug)]
pub(crate) struct OpenedProfile {
    pub(crate) profile: Profile,
    pub(crate) store: Store,
    pub(crate) error: Option<OpenError>,
    /// The path that a damaged file was moved to.
    pub(crate) damaged_file: Option<PathBuf>,
}

impl Store {
    /// Opens the profile in `dir`. Whatever is wrong with it, play can start and no file is lost.
    pub(crate) fn open(dir: Option<&Path>) -> OpenedProfile {
        let Some(dir) = dir else { return Self::read_only(None).unsaved(OpenError::NoFolder) };
        let lock = match DataFolder::open(Some(dir)).try_lock() {
            Ok(Some(lock)) => lock,
            Ok(None) => {
                let error = Some(OpenError::InUse { dir: dir.to_owned() });
                return OpenedProfile { error, ..Self::guest(Some(dir)) };
            }
            Err(cause) => {
                let error = OpenError::Unavailable { path: dir.to_owned(), cause };
                return Self::read_only(Some(dir)).unsaved(error);
            }
        };
        let mut opened = Self::read_only(Some(dir));
        match opened.error.take() {
            None => {}
            // Do not move a linked file. Other machines may share it, and it may look damaged only
            // because it is halfway through a sync.
            Some(OpenError::Damaged { path, cause }) if storage::is_link(&path) => {
                let cause = format!("{cause}; mend the file that it links to, or remove the link");
                return opened.unsaved(OpenError::Damaged { path, cause });
            }
            Some(error @ OpenError::Damaged { .. }) if let Ok(path) = move_damaged_file(dir) => {
                (opened.error, opened.damaged_file) = (Some(error), Some(path));
            }
            Some(error) => return opened.unsaved(error),
        }
        (opened.store.lock, opened.store.save_state) = (Some(lock), SaveState::Saved);
        opened
    }

    /// Returns a new profile that is never saved. Only the settings are copied from the profile in
    /// `dir`.
    pub(crate) fn guest(dir: Option<&Path>) -> OpenedProfile {
        let mut opened = Self::read_only(dir);
        opened.store.old_version = None;
        let profile = Profile::with_settings(opened.profile.settings);
        OpenedProfile { profile, error: None, ..opened }
    }

    /// Reads the profile in `dir` without taking the lock. No change to it is ever saved.
    pub(crate) fn read_only(dir: Option<&Path>) -> OpenedProfile {
        let folder = DataFolder::open(dir);
        let (profile, error) = Profile::read(&folder)
            .map_or_else(|error| (Profile::default(), Some(error)), |profile| (profile, None));
        let json = folder.load(Profile::FILE).ok().flatten().filter(|_| error.is_none());
        let version = json.and_then(|json| storage::json_version(&json).ok());
        let store = Self {
            folder,
            lock: None,
            save_state: SaveState::Guest,
            old_version: version.filter(|&version| version < VERSION),
            read_error: error.as_ref().map(ToString::to_string),
        };
        OpenedProfile { profile, store, error, damaged_file: None }
    }

    /// Saves what is staged, and then the profile. If that fails the last good files stay, and the
    /// next save tries again.
    pub(crate) fn save(&mut self, profile: &Profile) {
        if self.lock.is_some() {
            self.folder.stage(Profile::FILE, profile.to_json());
            self.save_state = match self.copy_old_version().and_then(|()| self.folder.flush()) {
                Ok(()) => SaveState::Saved,
                Err(cause) => SaveState::NotSaved(cause.to_string()),
            };
        }
    }

    /// Copies a profile that is in an older format, so that the release that wrote it can still
    /// open it. In a browser nobody could get at the copy, and it would only take up room.
    fn copy_old_version(&mut self) -> io::Result<()> {
        if let Some(version) = self.old_version.filter(|_| storage::CAN_REREAD_FILES) {
            let copy = first_unused_path(|number| match number {
                1 => self.folder.path(&format!("profile.v{version}.json")),
                _ => self.folder.path(&format!("profile.v{version}-{number}.json")),
            })?;
            let json = storage::load(&self.folder.path(Profile::FILE))?;
            storage::save(&copy, &json.unwrap_or_default())?;
        }
        self.old_version = None;
        Ok(())
    }

    pub(crate) fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Whether an earlier release wrote the profile, and so the classes too.
    pub(crate) fn is_old_version(&self) -> bool {
        self.old_version.is_some()
    }

    /// Why the saved profile could not be read, if a new one is being played in its place.
    pub(crate) fn read_error(&self) -> Option<&str> {
        self.read_error.as_deref()
    }

    pub(crate) fn save_state(&self) -> &SaveState {
        &self.save_state
    }

    /// Whether [`Self::save`] tries to write. It does not for a guest, or if the profile could not
    /// be opened.
    pub(crate) fn is_saving_enabled(&self) -> bool {
        self.lock.is_some()
    }
}

impl OpenedProfile {
    /// Says that the profile will not be saved, because of `error`.
    fn unsaved(mut self, error: OpenError) -> Self {
        self.store.save_state = SaveState::NotSaved(error.to_string());
        Self { error: Some(error), ..self }
    }
}

/// Reads a file of the data folder whose version is from 1 to `newest`, if there is such a file.
pub(super) fn read_file<T: DeserializeOwned>(
    folder: &DataFolder,
    name: &str,
    newest: u64,
) -> Result<Option<T>, OpenError> {
    let path = folder.path(name);
    match folder.load(name) {
        Ok(json) => json.map(|json| parse_file(&json, newest, &path)).transpose(),
        Err(cause) => Err(OpenError::Unavailable { path, cause }),
    }
}

/// Parses a file whose version is from 1 to `newest`. `path` is only for error messages.
pub(super) fn parse_file<T: DeserializeOwned>(
    json: &[u8],
    newest: u64,
    path: &Path,
) -> Result<T, OpenError> {
    storage::from_versioned_json(json, newest).map_err(|error| match error {
        FormatError::Damaged(cause) => OpenError::Damaged { path: path.to_owned(), cause },
        FormatError::Newer(version) => OpenError::Newer { path: path.to_owned(), version },
    })
}

/// Renames a damaged profile to `profile.damaged-N.json`, and returns the new path.
fn move_damaged_file(dir: &Path) -> io::Result<PathBuf> {
    let new_path = first_unused_path(|number| dir.join(format!("profile.damaged-{number}.json")))?;
    storage::rename(&dir.join(Profile::FILE), &new_path)?;
    Ok(new_path)
}
