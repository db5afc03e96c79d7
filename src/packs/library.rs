//! The lists that the arcade has: the built-in ones, and those in its data folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::Cause;
use super::findings::Findings;
use super::list::{List, ListId, is_valid_name, normalized};
use super::read::read;
use super::validate::validate;
use super::{Error, ListOptions, Pack, limits};
use crate::storage::{self, DataFolder, FileStamp, Kind, Lock};
use crate::text::clean;

const BUILT_IN: &str = include_str!("builtin/puzzles.txt");
/// The daily puzzle is chosen from this list by index, so the list must never change.
const TELEVISION: &str = include_str!("builtin/television.txt");
const TELEVISION_NAME: &str = "Television";
const BUILT_IN_NAME: &str = "Built-in";

/// A list, as a set-up names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    BuiltIn,
    Television,
    Installed(ListId),
    /// A file that is read but not kept, as a guest's is. A set-up that an earlier release saved
    /// may name one too, until the file is found and taken in.
    File {
        #[serde(serialize_with = "super::list::path_as_text")]
        path: PathBuf,
        #[serde(default)]
        options: ListOptions,
    },
}

impl Source {
    pub(crate) const BUILT_IN: [Self; 2] = [Self::BuiltIn, Self::Television];
}

/// The built-in and installed lists. No file is read until a list is needed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) folder: DataFolder,
}

impl Library {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    /// The ids of the installed lists, including those that are damaged.
    pub(crate) fn ids(&self) -> Vec<ListId> {
        ListId::all_in(&self.folder)
    }

    /// The installed lists and their names, in alphabetical order.
    pub(crate) fn installed(&self) -> Vec<(ListId, String)> {
        let named = |id: ListId| (id.clone(), self.name_of(&id));
        let mut lists: Vec<_> = self.ids().into_iter().map(named).collect();
        lists.sort_by_cached_key(|(_, name)| (name.to_lowercase(), name.clone()));
        lists
    }

    /// A list's name, safe to show.
    pub(crate) fn name(&self, source: &Source) -> String {
        match source {
            Source::BuiltIn => BUILT_IN_NAME.to_owned(),
            Source::Television => TELEVISION_NAME.to_owned(),
            Source::Installed(id) => match self.name_of(id) {
                name if built_in_named(&name).is_some() => format!("{name} (installed)"),
                name => name,
            },
            Source::File { path, .. } => storage::short_name(path),
        }
    }

    /// The names of some lists, with commas between them.
    pub(crate) fn names(&self, sources: &[Source]) -> String {
        sources.iter().map(|source| self.name(source)).collect::<Vec<_>>().join(", ")
    }

    fn name_of(&self, id: &ListId) -> String {
        self.read(id).map_or_else(|_| id.label(), |list| list.name)
    }

    /// Fails if the folder is a broken symbolic link, which would otherwise look like an empty
    /// library.
    pub(crate) fn check_folder(&self) -> Result<(), Error> {
        let folder = self.folder.path(ListId::FOLDER);
        storage::check_links(&folder)
            .map_err(|error| Cause::Inaccessible(error).for_list(folder.display()))
    }

    /// Finds the list that a player means by `name`. A file of that name comes first, and then an
    /// installed or built-in list.
    pub(crate) fn source(&self, name: &Path, options: &ListOptions) -> Source {
        let named = name.to_str().filter(|_| !storage::is_file(name));
        named.and_then(|name| self.find_by_name(name)).unwrap_or_else(|| Source::File {
            path: storage::absolute(name),
            options: options.clone(),
        })
    }

    /// Finds an installed or built-in list. An exact match wins. Otherwise case is ignored, as long
    /// as only one installed list matches.
    pub(crate) fn find_by_name(&self, name: &str) -> Option<Source> {
        let mut matching = self.installed();
        matching.retain(|(_, installed)| normalized(installed) == normalized(name));
        let exact = matching.iter().find(|(_, installed)| installed == name);
        match (exact, &matching[..], built_in_named(name)) {
            (None, _, Some(Source::BuiltIn)) => Some(Source::BuiltIn),
            (Some((id, _)), ..) | (_, [(id, _)], _) => Some(Source::Installed(id.clone())),
            // Television comes last, so that it does not hide a user's list of the same name.
            (.., television) => television,
        }
    }

    /// Loads a list for play. If its file has been corrected, the list is updated first.
    pub(crate) fn load(&self, source: &Source) -> Result<Pack, Error> {
        let built_in = |text: &str| parse(text.as_bytes(), "txt", &ListOptions::default());
        match source {
            Source::BuiltIn => built_in(BUILT_IN).map_err(|cause| cause.for_list(BUILT_IN_NAME)),
            Source::Television => {
                built_in(TELEVISION).map_err(|cause| cause.for_list(TELEVISION_NAME))
            }
            Source::Installed(id) => {
                self.follow_file(id);
                let list = self.read(id)?;
                list.to_pack().map_err(|cause| cause.for_list(list.name))
            }
            Source::File { path, options } => read_file(path)
                .and_then(|(bytes, extension)| parse(&bytes, &extension, options))
                .map_err(|cause| cause.for_list(storage::shown_path(path))),
        }
    }

    /// Reads an installed list as it is stored, including puzzles that cannot be played.
    pub(crate) fn read(&self, id: &ListId) -> Result<List, Error> {
        match self.folder.load(&id.file()) {
            Ok(Some(json)) => List::parse(id, &json),
            Err(error) if error.kind() != ErrorKind::NotADirectory => {
                Err(Cause::Inaccessible(error).for_list(id.label()))
            }
            _ => Err(Cause::NotInstalled.for_list(id.label())),
        }
    }

    /// Adds or replaces a list. It is saved with the next move.
    pub(crate) fn stage(&self, id: &ListId, list: &List) {
        self.folder.stage(&id.file(), list.to_json());
    }

    /// Saves a list at once, even for a guest.
    pub(super) fn save(&self, id: &ListId, list: &List) -> Result<(), Error> {
        self.folder.dir().ok_or_else(|| Cause::NoFolder.for_list(&list.name))?;
        let saved = self.folder.save_now(&id.file(), &list.to_json());
        saved.map_err(|error| Cause::Unwritable(error).for_list(&list.name))
    }

    /// The stamp of an installed list's file, or `None` if it has not been saved.
    pub(super) fn stamp(&self, id: &ListId) -> Option<FileStamp> {
        storage::stamp(&self.folder.path(&id.file()))
    }

    /// Gives a list another name. Set-ups know it by its id, so they still use it.
    pub(crate) fn rename(&self, id: &ListId, name: &str) -> Result<(), Error> {
        let (_lock, name) = (self.lock(), clean(name));
        self.check_name(&name, Some(id))?;
        self.save(id, &List { name, ..self.read(id)? })
    }

    pub(crate) fn remove(&self, id: &ListId) -> Result<(), Error> {
        let removed = self.folder.remove(&id.file());
        removed.map_err(|error| Cause::Unwritable(error).for_list(id.label()))
    }

    /// Fails unless the list `renamed`, or else a new list, could be given this name.
    pub(crate) fn check_name(&self, name: &str, renamed: Option<&ListId>) -> Result<(), Error> {
        let cause = match self.find_by_name(name) {
            _ if !is_valid_name(name) => Cause::BadName,
            Some(Source::Installed(id)) if Some(&id) == renamed => return Ok(()),
            Some(Source::BuiltIn) => Cause::BuiltInName,
            Some(Source::Installed(_)) => Cause::NameTaken,
            _ => return Ok(()),
        };
        Err(cause.for_list(name))
    }

    /// A name that no list has, as close to `preferred` as possible.
    pub(super) fn free_name(&self, preferred: &str) -> String {
        let installed = self.installed().into_iter().map(|(_, name)| name);
        let taken: Vec<_> =
            installed.chain([BUILT_IN_NAME, TELEVISION_NAME].map(String::from)).collect();
        List::unused_name(preferred, &taken)
    }

    /// Waits for the library's lock, which stops other copies of the program from writing a list.
    /// Returns `None` if locking fails, because a volume without locks can still hold lists.
    pub(super) fn lock(&self) -> Option<Lock> {
        Lock::take(&self.folder.dir()?.join("lists.lock")).ok()
    }
}

fn built_in_named(name: &str) -> Option<Source> {
    let mut lists = [BUILT_IN_NAME, TELEVISION_NAME].into_iter().zip(Source::BUILT_IN);
    lists.find(|(known, _)| normalized(known) == normalized(name)).map(|(_, source)| source)
}

/// Reads and validates the bytes of a file. The `extension` must be in lower case.
pub(super) fn parse(bytes: &[u8], extension: &str, options: &ListOptions) -> Result<Pack, Cause> {
    let mut findings = Findings::default();
    read(bytes, extension, options, &mut findings)?;
    validate(&mut findings, options)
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
