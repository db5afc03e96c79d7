//! Reads and saves the profile's file. Only one running copy of the program can have it open for
//! saving, and each save is atomic.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Class, ClassFiles, Profile, VERSION};
use crate::storage::{self, FileStamp, Lock, first_unused_path, strip_bom};
use crate::text::clean;

const PROFILE_FILE: &str = "profile.json";
/// The lock is a separate file because each save replaces the profile's file, and a lock on that
/// file would be lost.
const LOCK_FILE: &str = "profile.lock";
/// The length limit for a JSON error message, which can quote any amount of the file.
const MAX_CAUSE_CHARS: usize = 200;

/// Why a profile or a class could not be opened.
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

/// Saves the profile, and remembers whether the latest save worked.
#[derive(Debug)]
pub(crate) struct Store {
    /// The profile's folder and the lock on it. If it is `None`, nothing is written.
    locked_dir: Option<(PathBuf, Lock)>,
    save_state: SaveState,
    /// Whether the file may still be in an older format. Such a file is backed up before the first
    /// save.
    may_need_backup: bool,
    classes: ClassFiles,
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

/// The content of the file: the profile, with the format's version beside its fields.
#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    profile: &'a Profile,
}

/// Only the file's version, which is read first because a newer format may not parse as a profile.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Store {
    fn new(locked_dir: Option<(PathBuf, Lock)>, save_state: SaveState) -> Self {
        Self { locked_dir, save_state, may_need_backup: true, classes: ClassFiles::default() }
    }

    /// Opens the profile in `dir`. Whatever is wrong with it, play can start and no file is lost.
    pub(crate) fn open(dir: Option<&Path>) -> OpenedProfile {
        let mut opened = Self::open_profile(dir);
        opened.store.classes = ClassFiles::new(dir);
        opened
    }

    fn open_profile(dir: Option<&Path>) -> OpenedProfile {
        let Some(dir) = dir else {
            return OpenedProfile::unsaved(Profile::default(), OpenError::NoFolder);
        };
        let lock = match lock(dir) {
            Ok(lock) => lock,
            Err(error @ OpenError::InUse { .. }) => {
                return OpenedProfile { error: Some(error), ..Self::guest(Some(dir)) };
            }
            Err(error) => {
                return OpenedProfile::unsaved(Self::read(dir).unwrap_or_default(), error);
            }
        };
        let store = Self::new(Some((dir.to_owned(), lock)), SaveState::Saved);
        match Self::read(dir) {
            Ok(profile) => OpenedProfile { profile, store, error: None, damaged_file: None },
            // Do not move a linked file. Other machines may share it, and it may look damaged only
            // because it is halfway through a sync.
            Err(OpenError::Damaged { path, cause }) if storage::is_link(&path) => {
                let cause = format!("{cause}; mend the file that it links to, or remove the link");
                OpenedProfile::unsaved(Profile::default(), OpenError::Damaged { path, cause })
            }
            Err(error @ OpenError::Damaged { .. }) => match move_damaged_file(dir) {
                Ok(path) => OpenedProfile {
                    profile: Profile::default(),
                    store,
                    error: Some(error),
                    damaged_file: Some(path),
                },
                Err(_) => OpenedProfile::unsaved(Profile::default(), error),
            },
            Err(error) => OpenedProfile::unsaved(Profile::default(), error),
        }
    }

    /// Returns a new profile that is never saved. Only the settings are copied from the profile in
    /// `dir`.
    pub(crate) fn guest(dir: Option<&Path>) -> OpenedProfile {
        let saved = dir.and_then(|dir| Self::read(dir).ok()).unwrap_or_default();
        let store = Self { classes: ClassFiles::new(dir), ..Self::new(None, SaveState::Guest) };
        OpenedProfile {
            profile: Profile::with_settings(saved.settings),
            store,
            error: None,
            damaged_file: None,
        }
    }

    /// Reads the profile in `dir`, without locking or changing anything. If there is no file, it
    /// returns a new player's profile.
    pub(crate) fn read(dir: &Path) -> Result<Profile, OpenError> {
        let path = dir.join(PROFILE_FILE);
        match storage::load(&path) {
            Ok(Some(bytes)) => Self::parse(&bytes, &path),
            Ok(None) => Ok(Profile::default()),
            Err(cause) => Err(OpenError::Unavailable { path, cause }),
        }
    }

    /// The content of a profile's file.
    pub(crate) fn to_json(profile: &Profile) -> io::Result<Vec<u8>> {
        let mut json = serde_json::to_vec_pretty(&Versioned { version: VERSION, profile })?;
        json.push(b'\n');
        Ok(json)
    }

    /// Reads and checks the content of a profile's file. `path` is only for error messages.
    pub(crate) fn parse(json: &[u8], path: &Path) -> Result<Profile, OpenError> {
        let mut profile: Profile = parse_versioned(json, VERSION, path)?;
        profile.fortune.migrate();
        match profile.invalid_part() {
            Some(part) => Err(OpenError::Damaged {
                path: path.to_owned(),
                cause: format!("{part} is not possible"),
            }),
            None => Ok(profile),
        }
    }

    /// Saves the profile, and before it the class if one is given. If that fails the last good file
    /// stays, and the next save tries again.
    pub(crate) fn save(&mut self, profile: &Profile, class: Option<&Class>) {
        if let Some((dir, _)) = &self.locked_dir {
            let backup = if self.may_need_backup { back_up_old_format(dir) } else { Ok(()) };
            self.may_need_backup = backup.is_err();
            let class = class.map_or(Ok(()), |class| self.classes.write(class));
            self.save_state = match backup.and_then(|()| write(dir, profile)).and(class) {
                Ok(()) => SaveState::Saved,
                Err(cause) => SaveState::NotSaved(cause.to_string()),
            };
        }
    }

    /// The classes. A guest can read them too.
    pub(crate) fn classes(&self) -> &ClassFiles {
        &self.classes
    }

    /// Whether a running copy of the arcade has the profile in `dir` open.
    pub(crate) fn is_open(dir: &Path) -> bool {
        Lock::is_held(&dir.join(LOCK_FILE))
    }

    /// A value that changes when the profile in `dir` is saved.
    pub(crate) fn stamp(dir: &Path) -> Option<FileStamp> {
        storage::stamp(&dir.join(PROFILE_FILE))
    }

    pub(crate) fn save_state(&self) -> &SaveState {
        &self.save_state
    }

    /// Whether [`Self::save`] tries to write. It does not for a guest, or if the profile could not
    /// be opened.
    pub(crate) fn is_saving_enabled(&self) -> bool {
        self.locked_dir.is_some()
    }
}

impl OpenedProfile {
    /// A profile that can be played but will not be saved, because of `error`.
    fn unsaved(profile: Profile, error: OpenError) -> Self {
        let store = Store::new(None, SaveState::NotSaved(error.to_string()));
        Self { profile, store, error: Some(error), damaged_file: None }
    }
}

/// Parses a file whose `version` is from 1 to `newest`. `path` is only for error messages.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    json: &[u8],
    newest: u64,
    path: &Path,
) -> Result<T, OpenError> {
    let json = strip_bom(json);
    let damaged = |cause: String| OpenError::Damaged { path: path.to_owned(), cause };
    let malformed = |error: serde_json::Error| {
        damaged(clean(&error.to_string()).chars().take(MAX_CAUSE_CHARS).collect())
    };
    match serde_json::from_slice::<Header>(json).map_err(malformed)?.version {
        0 => Err(damaged("there never was a format 0".to_owned())),
        version if version > newest => Err(OpenError::Newer { path: path.to_owned(), version }),
        _ => serde_json::from_slice(json).map_err(malformed),
    }
}

fn lock(dir: &Path) -> Result<Lock, OpenError> {
    let lock = Lock::try_take(&dir.join(LOCK_FILE))
        .map_err(|cause| OpenError::Unavailable { path: dir.to_owned(), cause })?;
    lock.ok_or_else(|| OpenError::InUse { dir: dir.to_owned() })
}

/// Renames a damaged profile to `profile.damaged-N.json`, and returns the new path.
fn move_damaged_file(dir: &Path) -> io::Result<PathBuf> {
    let new_path = first_unused_path(|number| dir.join(format!("profile.damaged-{number}.json")))?;
    storage::rename(&dir.join(PROFILE_FILE), &new_path)?;
    Ok(new_path)
}

/// Makes a backup of the profile if it is in an older format, so that the version of spincade that
/// wrote it can still open it.
fn back_up_old_format(dir: &Path) -> io::Result<()> {
    let bytes = storage::load(&dir.join(PROFILE_FILE))?.unwrap_or_default();
    let Ok(Header { version: version @ ..VERSION }) = serde_json::from_slice(strip_bom(&bytes))
    else {
        return Ok(());
    };
    let copy = first_unused_path(|number| match number {
        1 => dir.join(format!("profile.v{version}.json")),
        _ => dir.join(format!("profile.v{version}-{number}.json")),
    })?;
    storage::save(&copy, &bytes)
}

fn write(dir: &Path, profile: &Profile) -> io::Result<()> {
    storage::save(&dir.join(PROFILE_FILE), &Store::to_json(profile)?)
}
