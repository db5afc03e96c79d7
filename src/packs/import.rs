//! Takes a file into the library: as a new list, or as an update of the list that came from it.

use std::collections::HashSet;
use std::path::Path;

use super::error::Cause;
use super::list::{List, ListId, Origin, fingerprint};
use super::{Error, Library, ListOptions, Pack, Source};
use crate::storage;

/// A file that has been read, and that is not yet in the library.
#[derive(Debug)]
pub(crate) struct Import {
    /// The list that the file gives, named after the file.
    list: List,
    relation: Relation,
}

/// How a file relates to the lists that the library has.
#[derive(Debug)]
enum Relation {
    Unrelated,
    /// This list has these puzzles, or had them before it was edited here.
    Same(ListId),
    /// This list came from the file, which has since been corrected.
    Corrected(ListId),
    /// This list came from the file, but the file may now hold another class's words.
    Changed(ListId),
}

/// What to do about a file that has changed too much to be a correction of its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnConflict {
    Update,
    KeepBoth,
}

/// What `pack add` did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Added {
    New,
    Replaced,
    Unchanged,
}

impl Import {
    /// The list that the host may choose to update, if it is not clear whether to.
    pub(crate) fn conflict(&self) -> Option<Source> {
        if let Relation::Changed(id) = &self.relation {
            Some(Source::Installed(id.clone()))
        } else {
            None
        }
    }

    /// The name of the file, without its folder.
    pub(crate) fn file_name(&self) -> String {
        self.list
            .origin
            .as_ref()
            .map(|origin| storage::short_name(&origin.path))
            .unwrap_or_default()
    }
}

impl Library {
    /// Compares `pack`, which was read from `path` with `options`, with the installed lists.
    pub(crate) fn import(&self, path: &Path, options: &ListOptions, pack: &Pack) -> Import {
        let (path, puzzles) = (storage::absolute(path), pack.entries().to_vec());
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let lists: Vec<_> = self.readable_lists().collect();
        let from_this_file = || lists.iter().filter(|(_, list)| list.came_from(&path));

        let fingerprint = fingerprint(&puzzles);
        let is_same = |(_, list): &&(ListId, List)| {
            let was_same = list.origin.as_ref().is_some_and(|old| old.fingerprint == fingerprint);
            (was_same && list.came_from(&path) && list.options == *options)
                || (list.puzzles == puzzles
                    && list.to_pack().is_ok_and(|old| old.language() == pack.language()))
        };
        let is_correction = |list: &List| {
            storage::CAN_REREAD_FILES
                && pack.caution().is_none()
                && list.options == *options
                && list.unedited_origin().is_some()
                && list.percent_kept_in(pack) > 50
        };
        let closest = from_this_file()
            .max_by_key(|(_, list)| (is_correction(list), list.percent_kept_in(pack)));
        let relation = match (from_this_file().chain(&lists).find(is_same), closest) {
            (Some((id, _)), _) => Relation::Same(id.clone()),
            (None, Some((id, list))) if is_correction(list) => Relation::Corrected(id.clone()),
            (None, Some((id, _))) => Relation::Changed(id.clone()),
            (None, None) => Relation::Unrelated,
        };
        let origin = Some(Origin { path, fingerprint, caution: pack.caution() });
        Import { list: List { name, options: options.clone(), origin, puzzles }, relation }
    }

    /// Stages an imported file, and returns the list that has its puzzles.
    pub(crate) fn accept(&self, Import { list, relation }: Import, choice: OnConflict) -> ListId {
        let (id, name) = match (relation, choice) {
            (Relation::Same(id), _) => match self.read(&id) {
                // The file has moved, so the list follows it to its new place.
                Ok(old) if old != list && old.puzzles == list.puzzles && old.file().is_none() => {
                    (id, old.name)
                }
                _ => return id,
            },
            (Relation::Corrected(id), _) | (Relation::Changed(id), OnConflict::Update) => {
                let name = self.read(&id).map_or_else(|_| id.label(), |old| old.name);
                (id, name)
            }
            (Relation::Changed(_) | Relation::Unrelated, _) => {
                let name = self.free_name(&list.name);
                (ListId::new(&name), name)
            }
        };
        self.stage(&id, &List { name, ..list });
        id
    }

    /// Reads a list's file again, if it is still there, and updates the list if the file was only
    /// corrected. Any other change is returned, for the host to decide.
    pub(crate) fn follow_file(&self, id: &ListId) -> Option<Import> {
        let list = self.read(id).ok().filter(|_| storage::CAN_REREAD_FILES)?;
        let (path, options) = (list.file()?.to_owned(), list.options.clone());
        let pack = self.load(&Source::File { path: path.clone(), options }).ok()?;
        if fingerprint(&pack.entries()) == list.origin?.fingerprint {
            return None;
        }
        let import = self.import(&path, &list.options, &pack);
        if import.conflict().is_some() {
            return Some(import);
        }
        self.accept(import, OnConflict::KeepBoth);
        None
    }

    /// The file that a list is read from, if that can still be opened and the list has not been
    /// edited here.
    pub(crate) fn file_of(&self, source: &Source) -> Option<Source> {
        match source {
            Source::File { .. } => Some(source.clone()),
            Source::Installed(id) => {
                let list = self.read(id).ok().filter(|list| list.unedited_origin().is_some())?;
                Some(Source::File { path: list.file()?.to_owned(), options: list.options })
            }
            Source::BuiltIn | Source::Television => None,
        }
    }

    /// The options that this file was last read with, if they still give most of the same words.
    pub(crate) fn remembered_options(&self, path: &Path) -> Option<ListOptions> {
        let still_fits = |list: &List| {
            let file = Source::File { path: path.to_owned(), options: list.options.clone() };
            self.load(&file).is_ok_and(|pack| list.percent_kept_in(&pack) > 50)
        };
        let mut lists = self.readable_lists().map(|(_, list)| list);
        lists.find(|list| list.came_from(path) && still_fits(list)).map(|list| list.options)
    }

    /// Saves an imported file at once, as `pack add` does, and returns the list's name. It fails if
    /// a different list has the name, unless `replace` is true.
    pub(crate) fn add(
        &self,
        Import { list, relation }: Import,
        name: Option<String>,
        replace: bool,
    ) -> Result<(Added, String), Error> {
        if let (Relation::Same(id), None, false) = (relation, &name, replace) {
            return Ok((Added::Unchanged, self.read(&id)?.name));
        }
        let (_lock, name) = (self.lock(), crate::text::clean(name.as_ref().unwrap_or(&list.name)));
        let (id, added) = match self.find_by_name(&name) {
            Some(Source::Installed(id)) => match self.read(&id) {
                Ok(old) if (&old.puzzles, &old.options) == (&list.puzzles, &list.options) => {
                    return Ok((Added::Unchanged, old.name));
                }
                _ if replace => (id, Added::Replaced),
                Err(error) if matches!(error.cause(), Cause::Inaccessible(_)) => return Err(error),
                _ => return Err(Cause::NameTaken.for_list(name)),
            },
            _ => self.check_name(&name, None).map(|()| (ListId::new(&name), Added::New))?,
        };
        self.save(&id, &List { name: name.clone(), ..list }).map(|()| (added, name))
    }

    fn readable_lists(&self) -> impl Iterator<Item = (ListId, List)> {
        self.ids().into_iter().filter_map(|id| self.read(&id).ok().map(|list| (id, list)))
    }
}

impl List {
    /// The file that the list came from, if it is still there. A pipe cannot be read again.
    fn file(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| &*origin.path).filter(|path| storage::is_file(path))
    }

    /// Whether the list came from the file at `path`. A web page is told only a file's name.
    fn came_from(&self, path: &Path) -> bool {
        self.origin.as_ref().is_some_and(|origin| {
            origin.path == storage::absolute(path)
                || (!storage::CAN_REREAD_FILES && origin.path.file_name() == path.file_name())
        })
    }

    /// The percentage of the list's phrases that `pack` has too, rounded up.
    fn percent_kept_in(&self, pack: &Pack) -> usize {
        let phrases: HashSet<_> = pack.entries().iter().map(|entry| &entry.phrase).collect();
        let kept = self.puzzles.iter().filter(|entry| phrases.contains(&entry.phrase));
        (kept.count() * 100).div_ceil(self.puzzles.len().max(1))
    }
}
