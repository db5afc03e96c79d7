//! The profile's file: opened by one copy at a time, and replaced whole or not at all.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Profile, VERSION};
use crate::storage::{self, Lock, Stamp};
use crate::text::clean;

const PROFILE: &str = "profile.json";
/// A file of its own, since renaming a save over a locked file would defeat the lock.
const LOCK: &str = "profile.lock";
/// The parser quotes what it did not expect, which may be of any length.
const CAUSE_CHARS: usize = 200;

/// Why a profile could not be used as it was.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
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
    /// A guest's play is never saved, so there is nothing to warn of.
    Guest,
    /// The latest move is not on disk, for this reason.
    NotSaved(String),
}

/// Where moves are saved.
#[derive(Debug)]
pub(crate) struct Store {
    /// The folder and its lock; without them nothing is written.
    home: Option<(PathBuf, Lock)>,
    save_state: SaveState,
    /// Whether the file may still be of an older version, of which a copy is to be kept.
    may_be_older: bool,
}

/// A profile ready for play, and anything that the player should hear about it.
#[derive(Debug)]
pub(crate) struct Opened {
    pub(crate) profile: Profile,
    pub(crate) store: Store,
    pub(crate) trouble: Option<Trouble>,
    /// Where a damaged file now is.
    pub(crate) set_aside: Option<PathBuf>,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    profile: &'a Profile,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Store {
    fn new(home: Option<(PathBuf, Lock)>, save_state: SaveState) -> Self {
        Self { home, save_state, may_be_older: true }
    }

    /// Opens the profile in `dir`. Whatever is wrong with it, play can start and no file is lost.
    pub(crate) fn open(dir: Option<&Path>) -> Opened {
        let Some(dir) = dir else { return Opened::unsaved(Profile::default(), Trouble::NoFolder) };
        let lock = match lock(dir) {
            Ok(lock) => lock,
            Err(trouble @ Trouble::InUse { .. }) => {
                return Opened { trouble: Some(trouble), ..Self::guest(Some(dir)) };
            }
            Err(trouble) => return Opened::unsaved(Self::read(dir).unwrap_or_default(), trouble),
        };
        let store = Self::new(Some((dir.to_owned(), lock)), SaveState::Saved);
        match Self::read(dir) {
            Ok(profile) => Opened { profile, store, trouble: None, set_aside: None },
            // Other machines may share that file, and it may only be halfway through a sync.
            Err(Trouble::Damaged { path, cause }) if storage::is_link(&path) => {
                let cause = format!("{cause}; mend the file that it links to, or remove the link");
                Opened::unsaved(Profile::default(), Trouble::Damaged { path, cause })
            }
            Err(trouble @ Trouble::Damaged { .. }) => match set_aside(dir) {
                Ok(path) => Opened {
                    profile: Profile::default(),
                    store,
                    trouble: Some(trouble),
                    set_aside: Some(path),
                },
                Err(_) => Opened::unsaved(Profile::default(), trouble),
            },
            Err(trouble) => Opened::unsaved(Profile::default(), trouble),
        }
    }

    /// A fresh profile that is never written. It borrows only the player's settings.
    pub(crate) fn guest(dir: Option<&Path>) -> Opened {
        let saved = dir.and_then(|dir| Self::read(dir).ok()).unwrap_or_default();
        let store = Self::new(None, SaveState::Guest);
        Opened { profile: Profile::fresh(saved.settings), store, trouble: None, set_aside: None }
    }

    /// Reads the profile in `dir` and touches nothing. With no file, it is a new player's.
    pub(crate) fn read(dir: &Path) -> Result<Profile, Trouble> {
        let path = dir.join(PROFILE);
        let bytes = match storage::load(&path) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(Profile::default()),
            Err(cause) => return Err(Trouble::Unavailable { path, cause }),
        };
        let json = without_mark(&bytes);
        let damaged = |cause: String| Trouble::Damaged { path: path.clone(), cause };
        let malformed = |error: serde_json::Error| {
            damaged(clean(&error.to_string()).chars().take(CAUSE_CHARS).collect())
        };
        match serde_json::from_slice::<Header>(json).map_err(malformed)?.version {
            1..=VERSION => {}
            version if version > VERSION => return Err(Trouble::Newer { path, version }),
            version => return Err(damaged(format!("there never was a format {version}"))),
        }
        let profile: Profile = serde_json::from_slice(json).map_err(malformed)?;
        match profile.unsound_part() {
            Some(part) => Err(damaged(format!("{part} is not possible"))),
            None => Ok(profile),
        }
    }

    /// Saves the profile. If that fails the last good file stays, and the next save tries again.
    pub(crate) fn save(&mut self, profile: &Profile) {
        if let Some((dir, _)) = &self.home {
            let kept = if self.may_be_older { keep_older(dir) } else { Ok(()) };
            self.may_be_older = kept.is_err();
            self.save_state = match kept.and_then(|()| write(dir, profile)) {
                Ok(()) => SaveState::Saved,
                Err(cause) => SaveState::NotSaved(cause.to_string()),
            };
        }
    }

    /// Whether a running copy of the arcade has the profile in `dir` open.
    pub(crate) fn is_open(dir: &Path) -> bool {
        Lock::is_held(&dir.join(LOCK))
    }

    /// A value that changes when the profile in `dir` is saved.
    pub(crate) fn stamp(dir: &Path) -> Option<Stamp> {
        storage::stamp(&dir.join(PROFILE))
    }

    pub(crate) fn save_state(&self) -> &SaveState {
        &self.save_state
    }

    pub(crate) fn has_home(&self) -> bool {
        self.home.is_some()
    }
}

impl Opened {
    fn unsaved(profile: Profile, trouble: Trouble) -> Self {
        let store = Store::new(None, SaveState::NotSaved(trouble.to_string()));
        Self { profile, store, trouble: Some(trouble), set_aside: None }
    }
}

fn lock(dir: &Path) -> Result<Lock, Trouble> {
    let lock = Lock::try_take(&dir.join(LOCK))
        .map_err(|cause| Trouble::Unavailable { path: dir.to_owned(), cause })?;
    lock.ok_or_else(|| Trouble::InUse { dir: dir.to_owned() })
}

/// Notepad may add a byte-order mark to a file that someone only looked at.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn first_unused(dir: &Path, name: impl Fn(u32) -> String) -> io::Result<PathBuf> {
    let mut paths = (1..u32::MAX).map(|number| dir.join(name(number)));
    Ok(paths.find(|path| storage::kind(path).is_none()).ok_or(io::ErrorKind::AlreadyExists)?)
}

fn set_aside(dir: &Path) -> io::Result<PathBuf> {
    let aside = first_unused(dir, |number| format!("profile.damaged-{number}.json"))?;
    storage::rename(&dir.join(PROFILE), &aside)?;
    Ok(aside)
}

/// Copies a profile of an older version, which the spincade that wrote it can still open.
fn keep_older(dir: &Path) -> io::Result<()> {
    let bytes = storage::load(&dir.join(PROFILE))?.unwrap_or_default();
    let Ok(Header { version: version @ ..VERSION }) = serde_json::from_slice(without_mark(&bytes))
    else {
        return Ok(());
    };
    let copy = first_unused(dir, |number| match number {
        1 => format!("profile.v{version}.json"),
        _ => format!("profile.v{version}-{number}.json"),
    })?;
    storage::save(&copy, &bytes)
}

fn write(dir: &Path, profile: &Profile) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(&Versioned { version: VERSION, profile })?;
    json.push(b'\n');
    storage::save(&dir.join(PROFILE), &json)
}
