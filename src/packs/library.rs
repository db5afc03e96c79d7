//! Where lists come from, and the folder in which installed ones are kept.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::draft::Draft;
use super::error::Cause;
use super::lines::Span;
use super::read::read;
use super::sift::sift;
use super::{Entry, Error, ListOptions, Pack, limits};
use crate::storage::{self, Kind, Lock, Platform, Stamp};
use crate::text::clean;

const BUILT_IN: &str = include_str!("builtin/puzzles.txt");
/// The daily puzzle deals from it by place, so it can never change.
const TELEVISION: &str = include_str!("builtin/television.txt");
const TELEVISION_NAME: &str = "Television";
const BUILT_IN_NAME: &str = "Built-in";
/// The version of [`Stored`] that is written, and the newest that can be read.
const VERSION: u32 = 1;
const NAME_CHARS: usize = 60;

/// A list that can be asked for.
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

/// A name that is not Unicode must not stop the whole profile from being saved.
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

/// An installed list. It holds the puzzles and not the file they came from, so that what was
/// checked is what is played, even after the reader has changed.
#[derive(PartialEq, Serialize, Deserialize)]
struct Stored<'a> {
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

/// The lists on this machine. Nothing is read until it is asked for.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    folder: Option<PathBuf>,
}

impl Library {
    /// A library that keeps its lists in `folder`. With none, it has no installed lists.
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

    /// Fails if the folder is a link to nothing, and so only seems to hold no lists.
    pub(crate) fn check_folder(&self) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        storage::check_links(folder).map_err(|error| Cause::OutOfReach(error).of(folder.display()))
    }

    /// The list that a player means by `name`: a file if there is one, and otherwise an
    /// installed list or the built-in one.
    pub(crate) fn source(&self, name: &Path, options: &ListOptions) -> Source {
        let named =
            name.to_str().filter(|_| !storage::is_file(name)).and_then(|name| self.named(name));
        named.unwrap_or_else(|| {
            // Absolute, so that a saved game finds it from any folder.
            let path = storage::absolute(name);
            Source::File { path, options: options.clone() }
        })
    }

    /// The list of just this name, or else the only one whose name reads the same.
    fn named(&self, name: &str) -> Option<Source> {
        let mut alike = self.installed();
        alike.retain(|installed| folded(installed) == folded(name));
        match &alike[..] {
            _ if alike.iter().any(|installed| installed == name) => {
                Some(Source::Installed(name.to_owned()))
            }
            _ if is_built_in(name) => Some(Source::BuiltIn),
            [only] => Some(Source::Installed(only.clone())),
            // Last, since a user's list could have this name before there was a built-in one.
            _ if is_television(name) => Some(Source::Television),
            _ => None,
        }
    }

    pub(crate) fn load(&self, source: &Source) -> Result<Pack, Error> {
        match source {
            Source::BuiltIn => parse(BUILT_IN.as_bytes(), "txt", &ListOptions::default())
                .map_err(|cause| cause.of(source.name())),
            Source::Television => parse(TELEVISION.as_bytes(), "txt", &ListOptions::default())
                .map_err(|cause| cause.of(source.name())),
            Source::Installed(name) => self.load_installed(name).map_err(|cause| cause.of(name)),
            Source::File { path, options } => {
                load_file(path, options).map_err(|cause| cause.of(path.display()))
            }
        }
    }

    /// Installs a pack that was read with `options`. A different list of the same name is
    /// kept, unless `replace` says otherwise.
    pub(crate) fn add(
        &self,
        name: &str,
        pack: &Pack,
        options: &ListOptions,
        replace: bool,
    ) -> Result<Added, Error> {
        if is_built_in(name) {
            return Err(Cause::BuiltInName.of(name));
        }
        let path = self.path_of(name).map_err(|cause| cause.of(name))?;
        let _turn = self.wait_for_turn();
        let stored =
            Stored { version: VERSION, options: options.clone(), puzzles: pack.entries().into() };
        let added = match read_stored(&path) {
            Ok(old) if old == stored => return Ok(Added::Unchanged),
            Err(Cause::NotInstalled) => Added::New,
            _ if replace => Added::Replaced,
            Err(cause @ Cause::OutOfReach(_)) => return Err(cause.of(name)),
            _ => return Err(Cause::NameTaken.of(name)),
        };
        write_stored(&path, &stored)
            .map_err(|error| Cause::Unwritable(error).of(path.display()))?;
        Ok(added)
    }

    /// Fails unless a new list could be given this name.
    pub(crate) fn check_free(&self, name: &str) -> Result<(), Error> {
        self.path_of(name).map_err(|cause| cause.of(name))?;
        self.named(name).map_or(Ok(()), |_| Err(Cause::NameTaken.of(name)))
    }

    /// A name like `wish` that a new list could be given.
    pub(super) fn free_name(&self, wish: &str) -> String {
        let wish: String = wish
            .chars()
            .filter(|&c| is_valid_name(&format!("a{c}a")))
            .take(NAME_CHARS - 4)
            .collect();
        let wish = Some(clean(&wish))
            .filter(|wish| is_valid_name(wish))
            .unwrap_or_else(|| "List".to_owned());
        let mut names =
            [wish.clone()].into_iter().chain((2..1_000).map(|number| format!("{wish} {number}")));
        names.find(|name| self.check_free(name).is_ok()).unwrap_or(wish)
    }

    /// All that an installed list holds, playable or not.
    pub(super) fn stored(&self, name: &str) -> Result<(ListOptions, Vec<Entry>), Error> {
        let stored = self.path_of(name).and_then(|path| read_stored(&path));
        stored
            .map(|stored| (stored.options, stored.puzzles.into_owned()))
            .map_err(|cause| cause.of(name))
    }

    /// When an installed list was last written, if there is one of this name.
    pub(crate) fn written(&self, name: &str) -> Option<Stamp> {
        storage::stamp(&self.path_of(name).ok()?)
    }

    /// Writes a list over the one that was `written` then, and over no later one.
    pub(super) fn rewrite(
        &self,
        name: &str,
        puzzles: &[Entry],
        options: &ListOptions,
        written: Option<Stamp>,
    ) -> Result<Option<Stamp>, Error> {
        let path = self.path_of(name).map_err(|cause| cause.of(name))?;
        let _turn = self.wait_for_turn();
        if self.written(name).is_some_and(|now| Some(now) != written) {
            return Err(Cause::ChangedElsewhere.of(name));
        }
        let stored = Stored { version: VERSION, options: options.clone(), puzzles: puzzles.into() };
        write_stored(&path, &stored)
            .map_err(|error| Cause::Unwritable(error).of(path.display()))?;
        Ok(self.written(name))
    }

    pub(crate) fn remove(&self, name: &str) -> Result<(), Error> {
        let path = self.path_of(name).map_err(|_| Cause::NotInstalled.of(name))?;
        storage::remove(&path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Cause::NotInstalled.of(name),
            _ => Cause::Unwritable(error).of(path.display()),
        })
    }

    /// Keeps other copies from adding a list until the result is dropped. A volume that has no
    /// locks can still hold lists.
    fn wait_for_turn(&self) -> Option<Lock> {
        Lock::take(&self.folder.as_ref()?.with_extension("lock")).ok()
    }

    fn load_installed(&self, name: &str) -> Result<Pack, Cause> {
        let stored = read_stored(&self.path_of(name).map_err(|_| Cause::NotInstalled)?)?;
        // The file can be edited, so it is trusted no more than any other.
        let mut draft = Draft::default();
        for (Entry { phrase, category, hint, place }, number) in
            stored.puzzles.into_owned().into_iter().zip(1..)
        {
            let (category, hint) = (category.unwrap_or_default(), hint.unwrap_or_default());
            draft.add(Span::at(number), [&phrase, &category, &hint], place);
        }
        sift(draft, stored.options.language)
    }

    fn path_of(&self, name: &str) -> Result<PathBuf, Cause> {
        let folder = self.folder.as_ref().ok_or(Cause::NoFolder)?;
        if Platform::THIS.is_device(name) {
            return Err(Cause::DeviceName);
        }
        is_valid_name(name).then(|| folder.join(format!("{name}.json"))).ok_or(Cause::BadName)
    }
}

/// Whether a name is safe to show, and is one file inside the folder on every system.
fn is_valid_name(name: &str) -> bool {
    (1..=NAME_CHARS).contains(&name.chars().count())
        && name == clean(name)
        && !name.starts_with('.')
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

fn is_television(name: &str) -> bool {
    folded(name) == folded(TELEVISION_NAME)
}

fn is_built_in(name: &str) -> bool {
    folded(name) == folded(BUILT_IN_NAME)
}

/// A name without what a file system may ignore or change: its case, and how accents are encoded.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

pub(super) fn parse(bytes: &[u8], extension: &str, options: &ListOptions) -> Result<Pack, Cause> {
    let mut draft = Draft::default();
    read(bytes, extension, options, &mut draft)?;
    sift(draft, options.language)
}

fn load_file(path: &Path, options: &ListOptions) -> Result<Pack, Cause> {
    let (bytes, extension) = open(path)?;
    parse(&bytes, &extension, options)
}

/// A file's bytes, and its extension in lower case.
pub(super) fn open(path: &Path) -> Result<(Vec<u8>, String), Cause> {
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

fn read_stored(path: &Path) -> Result<Stored<'static>, Cause> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let bytes = match storage::load(path) {
        Ok(Some(bytes)) => bytes,
        Err(error) if error.kind() != ErrorKind::NotADirectory => {
            return Err(Cause::OutOfReach(error));
        }
        _ => return Err(Cause::NotInstalled),
    };
    // Notepad may add a byte-order mark to a file that someone only looked at.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    // The version is read alone first: a newer form may differ in any other way.
    match serde_json::from_slice(json) {
        Ok(Versioned { version }) if version > VERSION => Err(Cause::NewerCopy),
        _ => serde_json::from_slice(json).map_err(|_| Cause::DamagedCopy),
    }
}

fn write_stored(path: &Path, stored: &Stored) -> io::Result<()> {
    storage::make_folder_for(path)?;
    storage::save(path, &serde_json::to_vec_pretty(stored)?)
}
