//! Takes a file into the library: as a new list, or as an update of the list that came from it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::error::Cause;
use super::link::{self, LinkError};
use super::list::{List, ListId, Origin, fingerprint};
use super::{Entry, Error, Library, ListOptions, Pack, Source};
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
    /// Whether the library has a list with these puzzles already.
    pub(crate) fn is_installed(&self) -> bool {
        matches!(self.relation, Relation::Same(_))
    }

    /// The list that the host may choose to update, if it is not clear whether to.
    pub(crate) fn conflict(&self) -> Option<Source> {
        if let Relation::Changed(id) = &self.relation {
            Some(Source::Installed(id.clone()))
        } else {
            None
        }
    }

    /// Leaves it to the host whether to update a list from its corrected file, if `is_in_doubt`
    /// says so of that list.
    pub(crate) fn doubting_correction(mut self, is_in_doubt: impl Fn(&Source) -> bool) -> Self {
        if let Relation::Corrected(id) = &self.relation
            && is_in_doubt(&Source::Installed(id.clone()))
        {
            self.relation = Relation::Changed(id.clone());
        }
        self
    }

    /// How many phrases of the list in [`Self::conflict`] the file still has, and out of how many.
    pub(crate) fn phrases_kept(&self, library: &Library) -> Option<(usize, usize)> {
        let Relation::Changed(id) = &self.relation else { return None };
        let old = library.read(id).ok()?.puzzles;
        Some((phrases_kept(&old, &self.list.puzzles), old.len()))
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
        let options = &ListOptions { language: pack.chosen_language(), ..options.clone() };
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let lists: Vec<_> = self.readable_lists().collect();
        let from_this_file = || lists.iter().filter(|(_, list)| list.came_from(&path));

        let fingerprint = fingerprint(&puzzles);
        let is_same = |(_, list): &&(ListId, List)| {
            let was_same = list.origin.as_ref().is_some_and(|old| old.fingerprint == fingerprint);
            (was_same && list.came_from(&path) && list.options == *options)
                || list.has_puzzles_of(pack)
        };
        let is_correction = |list: &List| {
            storage::CAN_REREAD_FILES
                && pack.caution().is_none()
                && list.options == *options
                && list.unedited_origin().is_some()
                && list.percent_kept_in(pack) > 50
        };
        let closest = from_this_file()
            .max_by_key(|(_, list)| (is_correction(list), list.percent_kept_in(pack)))
            // If several lists came from the file, only shared words can say which one is meant.
            .filter(|(_, list)| list.percent_kept_in(pack) > 0 || from_this_file().count() == 1);
        let relation = match (from_this_file().chain(&lists).find(is_same), closest) {
            (Some((id, _)), _) => Relation::Same(id.clone()),
            (None, Some((id, list))) if is_correction(list) => Relation::Corrected(id.clone()),
            (None, Some((id, _))) => Relation::Changed(id.clone()),
            (None, None) => Relation::Unrelated,
        };
        let origin = Some(Origin { path, fingerprint, caution: pack.caution() });
        Import { list: List { name, options: options.clone(), origin, puzzles }, relation }
    }

    /// Compares a pasted list with the installed ones. Its name must not give an answer away.
    pub(crate) fn import_paste(&self, pack: &Pack) -> Import {
        let options = ListOptions { language: pack.chosen_language(), ..ListOptions::default() };
        let same = self.readable_lists().find(|(_, list)| list.has_puzzles_of(pack));
        Import {
            list: List {
                name: format!("{} words", pack.language().name()),
                options,
                origin: None,
                puzzles: pack.entries().to_vec(),
            },
            relation: same.map_or(Relation::Unrelated, |(id, _)| Relation::Same(id)),
        }
    }

    /// Compares the list of a link with the installed ones.
    pub(crate) fn import_link(&self, text: &str) -> Result<Import, LinkError> {
        let list = link::decode(text)?;
        let mut import = self.import_paste(&list.to_pack().map_err(|_| LinkError::Damaged)?);
        import.list.name = list.name;
        Ok(import)
    }

    /// Stages an imported file, and returns the list that has its puzzles.
    pub(crate) fn accept(&self, Import { list, relation }: Import, choice: OnConflict) -> ListId {
        let (id, name) = match (relation, choice) {
            (Relation::Same(id), _) => match self.read(&id) {
                // The file has moved, so the list follows it to its new place.
                Ok(old)
                    if list.origin.is_some()
                        && old.puzzles == list.puzzles
                        && old.file().is_none() =>
                {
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
    pub(crate) fn file_of(&self, source: &Source) -> Option<(PathBuf, ListOptions)> {
        match source {
            Source::File { path, options } => Some((path.clone(), options.clone())),
            Source::Installed(id) => {
                let list = self.read(id).ok().filter(|list| list.unedited_origin().is_some())?;
                Some((list.file()?.to_owned(), list.options))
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
        name: Option<&str>,
        replace: bool,
    ) -> Result<(Added, String), Error> {
        if let (Relation::Same(id), None, false) = (relation, name, replace) {
            return Ok((Added::Unchanged, self.read(&id)?.name));
        }
        let (_lock, name) = (self.lock(), crate::text::clean(name.unwrap_or(&list.name)));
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
    fn has_puzzles_of(&self, pack: &Pack) -> bool {
        self.puzzles == pack.entries()
            && self.to_pack().is_ok_and(|own| own.language() == pack.language())
    }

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
        (phrases_kept(&self.puzzles, pack.entries()) * 100).div_ceil(self.puzzles.len().max(1))
    }
}

fn phrases_kept(old: &[Entry], new: &[Entry]) -> usize {
    let phrases: HashSet<_> = new.iter().map(|entry| &entry.phrase).collect();
    old.iter().filter(|entry| phrases.contains(&entry.phrase)).count()
}
