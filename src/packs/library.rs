//! Loads lists from any source, and manages the folder of installed lists.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::error::Cause;
use super::findings::Findings;
use super::lines::Span;
use super::read::read;
use super::validate::validate;
use super::{Entry, Error, ListOptions, Pack, limits};
use crate::storage::{self, FileStamp, Kind, Lock, Platform};
use crate::text::clean;

const BUILT_IN: &str = include_str!("builtin/puzzles.txt");
/// The daily puzzle is chosen from this list by index, so the list must never change.
const TELEVISION: &str = include_str!("builtin/television.txt");
const TELEVISION_NAME: &str = "Television";
const BUILT_IN_NAME: &str = "Built-in";
/// The version of [`StoredList`] that is written, and the newest that can be read.
const VERSION: u32 = 1;
const NAME_CHARS: usize = 60;

/// Where a list comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    BuiltIn,
    Television,
    Installed(String),
    File {
        #[serde(serialize_with = "path_as_text")]
        path: PathBuf,
        #[serde(default)]
        options: ListOptions,
    },
}

/// Saves a path as lossy text, so that one which is not Unicode cannot stop the profile from being
/// saved.
fn path_as_text<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl Source {
    pub(crate) const BUILT_IN: [Self; 2] = [Self::BuiltIn, Self::Television];

    /// A short name that is safe to show.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn => BUILT_IN_NAME.to_owned(),
            Self::Television => TELEVISION_NAME.to_owned(),
            Self::Installed(name) if is_built_in(name) || is_television(name) => {
                format!("{name} (installed)")
            }
            Self::Installed(name) => clean(name),
            Self::File { path, .. } => {
                clean(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
            }
        }
    }
}

/// The saved form of an installed list. It holds the puzzles rather than the original file, so that
/// a later version of the reader cannot change what is played.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredList<'a> {
    version: u32,
    options: ListOptions,
    puzzles: Cow<'a, [Entry]>,
}

/// What adding a list did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Added {
    New,
    Replaced,
    Unchanged,
}

/// The built-in and installed lists. No file is read until a list is needed.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    folder: Option<PathBuf>,
}

impl Library {
    /// Makes a library that keeps its lists in `folder`. Without a folder, no list is installed.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// The names of the installed lists, in alphabetical order.
    pub(crate) fn installed(&self) -> Vec<String> {
        let names = self.folder.iter().flat_map(|folder| storage::names_ending_in(folder, ".json"));
        let mut names: Vec<String> = names.filter(|name| is_valid_name(name)).collect();
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names
    }

    /// Fails if the folder is a broken symbolic link, which would otherwise look like an empty
    /// library.
    pub(crate) fn check_folder(&self) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        storage::check_links(folder)
            .map_err(|error| Cause::Inaccessible(error).for_list(folder.display()))
    }

    /// Finds the list that a player means by `name`. A file of that name comes first, and then an
    /// installed or built-in list.
    pub(crate) fn source(&self, name: &Path, options: &ListOptions) -> Source {
        let named = name
            .to_str()
            .filter(|_| !storage::is_file(name))
            .and_then(|name| self.find_by_name(name));
        named.unwrap_or_else(|| {
            // The path is absolute, so that a saved game finds the file from any folder.
            let path = storage::absolute(name);
            Source::File { path, options: options.clone() }
        })
    }

    /// Finds an installed or built-in list. An exact match wins. Otherwise case is ignored, as long
    /// as only one installed list matches.
    fn find_by_name(&self, name: &str) -> Option<Source> {
        let mut matching = self.installed();
        matching.retain(|installed| normalized(installed) == normalized(name));
        match &matching[..] {
            _ if matching.iter().any(|installed| installed == name) => {
                Some(Source::Installed(name.to_owned()))
            }
            _ if is_built_in(name) => Some(Source::BuiltIn),
            [only] => Some(Source::Installed(only.clone())),
            // This is checked last, so that it does not hide a user's list of the same name.
            _ if is_television(name) => Some(Source::Television),
            _ => None,
        }
    }

    pub(crate) fn load(&self, source: &Source) -> Result<Pack, Error> {
        match source {
            Source::BuiltIn => parse(BUILT_IN.as_bytes(), "txt", &ListOptions::default())
                .map_err(|cause| cause.for_list(source.name())),
            Source::Television => parse(TELEVISION.as_bytes(), "txt", &ListOptions::default())
                .map_err(|cause| cause.for_list(source.name())),
            Source::Installed(name) => {
                self.load_installed(name).map_err(|cause| cause.for_list(name))
            }
            Source::File { path, options } => {
                load_file(path, options).map_err(|cause| cause.for_list(path.display()))
            }
        }
    }

    /// Installs a pack that was read with `options`. It fails if a different list has this name,
    /// unless `replace` is true.
    pub(crate) fn add(
        &self,
        name: &str,
        pack: &Pack,
        options: &ListOptions,
        replace: bool,
    ) -> Result<Added, Error> {
        if is_built_in(name) {
            return Err(Cause::BuiltInName.for_list(name));
        }
        let path = self.path_of(name).map_err(|cause| cause.for_list(name))?;
        let _lock = self.lock();
        let stored = StoredList {
            version: VERSION,
            options: options.clone(),
            puzzles: pack.entries().into(),
        };
        let added = match read_stored(&path) {
            Ok(old) if old == stored => return Ok(Added::Unchanged),
            Err(Cause::NotInstalled) => Added::New,
            _ if replace => Added::Replaced,
            Err(cause @ Cause::Inaccessible(_)) => return Err(cause.for_list(name)),
            _ => return Err(Cause::NameTaken.for_list(name)),
        };
        write_stored(&path, &stored)
            .map_err(|error| Cause::Unwritable(error).for_list(path.display()))?;
        Ok(added)
    }

    /// Fails unless a new list could be given this name.
    pub(crate) fn check_free(&self, name: &str) -> Result<(), Error> {
        self.path_of(name).map_err(|cause| cause.for_list(name))?;
        self.find_by_name(name).map_or(Ok(()), |_| Err(Cause::NameTaken.for_list(name)))
    }

    /// A valid name that no list has, as close to `preferred` as possible.
    pub(super) fn free_name(&self, preferred: &str) -> String {
        let preferred: String = preferred
            .chars()
            .filter(|&c| is_valid_name(&format!("a{c}a")))
            .take(NAME_CHARS - 4)
            .collect();
        let preferred = Some(clean(&preferred))
            .filter(|preferred| is_valid_name(preferred))
            .unwrap_or_else(|| "List".to_owned());
        let mut names = [preferred.clone()]
            .into_iter()
            .chain((2..1_000).map(|number| format!("{preferred} {number}")));
        names.find(|name| self.check_free(name).is_ok()).unwrap_or(preferred)
    }

    /// The options and entries of an installed list, including entries that cannot be played.
    pub(super) fn stored_entries(&self, name: &str) -> Result<(ListOptions, Vec<Entry>), Error> {
        let stored = self.path_of(name).and_then(|path| read_stored(&path));
        stored
            .map(|stored| (stored.options, stored.puzzles.into_owned()))
            .map_err(|cause| cause.for_list(name))
    }

    /// The stamp of an installed list's file, or `None` if no list has this name.
    pub(crate) fn stamp(&self, name: &str) -> Option<FileStamp> {
        storage::stamp(&self.path_of(name).ok()?)
    }

    /// Saves a list and returns its new stamp. It fails if the file exists and its stamp is not
    /// `expected`, which means that another program has changed it.
    pub(super) fn save_if_unchanged(
        &self,
        name: &str,
        puzzles: &[Entry],
        options: &ListOptions,
        expected: Option<FileStamp>,
    ) -> Result<Option<FileStamp>, Error> {
        let path = self.path_of(name).map_err(|cause| cause.for_list(name))?;
        let _lock = self.lock();
        if self.stamp(name).is_some_and(|now| Some(now) != expected) {
            return Err(Cause::ChangedElsewhere.for_list(name));
        }
        let stored =
            StoredList { version: VERSION, options: options.clone(), puzzles: puzzles.into() };
        write_stored(&path, &stored)
            .map_err(|error| Cause::Unwritable(error).for_list(path.display()))?;
        Ok(self.stamp(name))
    }

    /// The content of an installed list's file, for a backup.
    pub(crate) fn file_content(&self, name: &str) -> Result<Vec<u8>, Error> {
        self.stored_entries(name).map(|(options, entries)| file_content(&entries, &options))
    }

    /// Checks that `content` could be installed as the list `name`, and returns the path for it.
    pub(crate) fn check_file(&self, name: &str, content: &[u8]) -> Result<PathBuf, Error> {
        parse_stored(content).and_then(|_| self.path_of(name)).map_err(|cause| cause.for_list(name))
    }

    pub(crate) fn remove(&self, name: &str) -> Result<(), Error> {
        let path = self.path_of(name).map_err(|_| Cause::NotInstalled.for_list(name))?;
        storage::remove(&path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Cause::NotInstalled.for_list(name),
            _ => Cause::Unwritable(error).for_list(path.display()),
        })
    }

    /// Waits for the library's lock, which stops other copies of the program from writing a list.
    /// Returns `None` if locking fails, because a volume without locks can still hold lists.
    fn lock(&self) -> Option<Lock> {
        Lock::take(&self.folder.as_ref()?.with_extension("lock")).ok()
    }

    fn load_installed(&self, name: &str) -> Result<Pack, Cause> {
        let stored = read_stored(&self.path_of(name).map_err(|_| Cause::NotInstalled)?)?;
        // Anyone can edit the file, so its entries are validated like those of any other.
        let mut findings = Findings::default();
        for (Entry { phrase, category, hint, place }, number) in
            stored.puzzles.into_owned().into_iter().zip(1..)
        {
            let (category, hint) = (category.unwrap_or_default(), hint.unwrap_or_default());
            findings.add(Span::at(number), [&phrase, &category, &hint], place);
        }
        validate(findings, stored.options.language)
    }

    fn path_of(&self, name: &str) -> Result<PathBuf, Cause> {
        let folder = self.folder.as_ref().ok_or(Cause::NoFolder)?;
        if Platform::CURRENT.is_device_name(name) {
            return Err(Cause::DeviceName);
        }
        is_valid_name(name).then(|| folder.join(format!("{name}.json"))).ok_or(Cause::BadName)
    }
}

/// Whether a name is safe to show, and names a file directly inside the folder on every system.
fn is_valid_name(name: &str) -> bool {
    (1..=NAME_CHARS).contains(&name.chars().count())
        && name == clean(name)
        && !name.starts_with('.')
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

fn is_television(name: &str) -> bool {
    normalized(name) == normalized(TELEVISION_NAME)
}

fn is_built_in(name: &str) -> bool {
    normalized(name) == normalized(BUILT_IN_NAME)
}

/// Normalises the case and the accent encoding of a name, which a file system may ignore or change.
fn normalized(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Reads and validates the bytes of a file. The `extension` must be in lower case.
pub(super) fn parse(bytes: &[u8], extension: &str, options: &ListOptions) -> Result<Pack, Cause> {
    let mut findings = Findings::default();
    read(bytes, extension, options, &mut findings)?;
    validate(findings, options.language)
}

fn load_file(path: &Path, options: &ListOptions) -> Result<Pack, Cause> {
    let (bytes, extension) = read_file(path)?;
    parse(&bytes, &extension, options)
}

/// Reads a file, and returns its bytes and its extension in lower case.
pub(super) fn read_file(path: &Path) -> Result<(Vec<u8>, String), Cause> {
    let bytes = storage::read_up_to(path, limits::FILE_BYTES as u64)
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => Cause::Missing,
            _ if storage::kind(path) == Some(Kind::Folder) => Cause::Folder,
            _ => Cause::Unreadable(error),
        })?
        .ok_or(Cause::TooLarge)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok((bytes, extension))
}

fn read_stored(path: &Path) -> Result<StoredList<'static>, Cause> {
    match storage::load(path) {
        Ok(Some(bytes)) => parse_stored(storage::strip_bom(&bytes)),
        Err(error) if error.kind() != ErrorKind::NotADirectory => Err(Cause::Inaccessible(error)),
        _ => Err(Cause::NotInstalled),
    }
}

fn parse_stored(json: &[u8]) -> Result<StoredList<'static>, Cause> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    // Read only the version first, because a newer format may differ in any other way.
    match serde_json::from_slice(json) {
        Ok(Versioned { version }) if version > VERSION => Err(Cause::NewerInstalledList),
        _ => serde_json::from_slice(json).map_err(|_| Cause::DamagedInstalledList),
    }
}

/// What the file of an installed list with these puzzles would hold.
pub(super) fn file_content(puzzles: &[Entry], options: &ListOptions) -> Vec<u8> {
    let stored = StoredList { version: VERSION, options: options.clone(), puzzles: puzzles.into() };
    // Only a map with keys that are not text can fail to serialise, and there is none.
    serde_json::to_vec(&stored).unwrap_or_default()
}

fn write_stored(path: &Path, stored: &StoredList) -> io::Result<()> {
    storage::make_folder_for(path)?;
    storage::save(path, &serde_json::to_vec_pretty(stored)?)
}
