//! An installed list while it is being edited.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;

use super::duplicates::{self, Duplicates};
use super::language::TextCounts;
use super::validate::PhraseChecker;
use super::{
    Cause, Entry, Error, Language, Library, List, ListId, SkipReason, Source, export, limits,
};
use crate::games::puzzle::Alphabet;
use crate::storage::{self, FileStamp};
use crate::text::{group_digits, searchable};

const UNDO_STEPS: usize = 1_000;
/// How many puzzles are used to guess the alphabet that the editor draws a board with.
const LANGUAGE_SAMPLE: usize = 300;

/// Why a change to a list is refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EditError {
    #[error("That is puzzle {} already: \"{original}\".", index + 1)]
    Duplicate { index: usize, original: String },
    #[error("That cannot be played: {0}.")]
    Unplayable(SkipReason),
    #[error("That cannot be played: no letter that can be called.")]
    UnplayableScript,
    #[error("A list has at most {} puzzles.", group_digits(limits::PUZZLES))]
    TooManyPuzzles,
    #[error("Type a name for the file.")]
    NoFileName,
    #[error("A file has that name already. Choose another.")]
    ExportExists,
    #[error("That file cannot be written: {0}.")]
    ExportFailed(io::Error),
}

/// What adding many puzzles at once did.
#[derive(Debug, Default)]
pub(crate) struct Addition {
    pub(crate) added: usize,
    /// Why each of the others was not added.
    pub(crate) refused: Vec<EditError>,
}

/// The list that the editor opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListToEdit {
    /// An empty list with this name. It has no file until it is first saved.
    New(String),
    /// An installed list, or a copy of any other.
    Existing(Source),
}

/// A list in the editor, with its undo history.
#[derive(Debug, Default)]
pub(crate) struct EditedList {
    id: ListId,
    list: List,
    /// For each change, the range that its new entries fill, and the entries that they replaced.
    history: Vec<(Range<usize>, Vec<Entry>)>,
    /// The file's stamp when it was last read or saved. It is `None` if there is no file yet.
    stamp: Option<FileStamp>,
    /// Why the last save failed, if it did.
    save_error: Option<Error>,
    /// Whether the list has been exported since the last attempt to save it.
    is_exported: bool,
}

impl EditedList {
    pub(crate) fn open(list: &ListToEdit, library: &Library) -> Result<Self, Error> {
        let new =
            |name: String, puzzles| (ListId::new(&name), List { name, puzzles, ..List::default() });
        let (id, list) = match list {
            ListToEdit::New(name) => {
                library.check_name(name, None).map(|()| new(name.clone(), Vec::new()))?
            }
            ListToEdit::Existing(Source::Installed(id)) => {
                library.follow_file(id);
                // Loading the list for play would drop the unplayable entries, which the host may
                // want to correct.
                (id.clone(), library.read(id)?)
            }
            ListToEdit::Existing(other) => {
                let name = library.free_name(&format!("{} copy", library.name(other)));
                new(name, library.load(other)?.entries)
            }
        };
        let mut edited = Self { stamp: library.stamp(&id), id, list, ..Self::default() };
        // A list that has just been imported is saved now, even for a guest.
        if library.folder.is_staged(&edited.id.file()) {
            edited.save(library);
        }
        Ok(edited)
    }

    pub(crate) fn source(&self) -> Source {
        Source::Installed(self.id.clone())
    }

    pub(crate) fn name(&self) -> &str {
        &self.list.name
    }

    /// Gives the list another name, which the next save stores.
    pub(crate) fn rename(&mut self, name: &str, library: &Library) -> Result<(), Error> {
        library.check_name(name, Some(&self.id)).map(|()| name.clone_into(&mut self.list.name))
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.list.puzzles
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The alphabet that the list would be played with, if it also had `phrase`.
    pub(crate) fn alphabet(&self, phrase: &str) -> Alphabet {
        let checker = self.checker(self.phrases().take(LANGUAGE_SAMPLE).chain([phrase]));
        checker.map_or_else(Alphabet::english, |checker| checker.alphabet)
    }

    /// Inserts the entries that can be played with this list's alphabet, as one change. One that
    /// the list has already only adds its hint.
    pub(crate) fn insert_all(
        &mut self,
        index: usize,
        new: &[Entry],
    ) -> Result<Addition, EditError> {
        let checker = self.checker(self.phrases().chain(new.iter().map(|entry| &*entry.phrase)));
        let (mut checker, mut seen) =
            (checker.ok_or(EditError::UnplayableScript)?, Duplicates::default());
        let (mut entries, mut refused) = (Vec::new(), Vec::new());
        for entry in self.entries() {
            let _ = checker.check(&entry.phrase).map(|key| seen.find_or_add(key, entry, &entries));
            entries.push(entry.clone());
        }
        for entry in new {
            match checker.check(&entry.phrase).map(|key| seen.find_or_add(key, entry, &entries)) {
                Ok(None) => entries.push(entry.clone()),
                Ok(Some(index)) => {
                    duplicates::add_hint(&mut entries[index], entry);
                    refused.push(EditError::Duplicate {
                        index,
                        original: entries[index].phrase.clone(),
                    });
                }
                Err(reason) => refused.push(EditError::Unplayable(reason)),
            }
        }
        let added = new.len() - refused.len();
        entries[index..].rotate_right(added);
        self.replace(0..self.entries().len(), entries).map(|()| Addition { added, refused })
    }

    /// Checks that `entry` can be played, and that the game would not take it for a duplicate of an
    /// entry outside `replaced`.
    pub(crate) fn check(&self, entry: &Entry, replaced: &Range<usize>) -> Result<(), EditError> {
        let checker = self.checker(self.phrases().chain([entry.phrase.as_str()]));
        let mut checker = checker.ok_or(EditError::UnplayableScript)?;
        let key = checker.check(&entry.phrase).map_err(EditError::Unplayable)?;
        let mut others =
            self.entries().iter().enumerate().filter(|(index, _)| !replaced.contains(index));
        match others.find(|(_, other)| {
            checker.check(&other.phrase).is_ok_and(|own| own == key)
                && duplicates::are_same(other, entry)
        }) {
            Some((index, original)) => {
                Err(EditError::Duplicate { index, original: original.phrase.clone() })
            }
            None => Ok(()),
        }
    }

    /// Replaces the entries in `range` with `entries`, unless the list would become too long.
    pub(crate) fn replace(
        &mut self,
        range: Range<usize>,
        entries: Vec<Entry>,
    ) -> Result<(), EditError> {
        if self.list.puzzles.len() - range.len() + entries.len() > limits::PUZZLES {
            return Err(EditError::TooManyPuzzles);
        }
        let filled = range.start..range.start + entries.len();
        let removed = self.list.puzzles.splice(range, entries).collect();
        self.history.push((filled, removed));
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        Ok(())
    }

    /// Undoes the last change, and returns the index at which it was made.
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let (filled, removed) = self.history.pop()?;
        self.list.puzzles.splice(filled.clone(), removed);
        Some(filled.start)
    }

    /// The index of the first entry that contains `text`, ignoring case and accents. The search
    /// begins at `start` and wraps round.
    pub(crate) fn find(&self, text: &str, start: usize) -> Option<usize> {
        let (text, count) = (searchable(text), self.list.puzzles.len());
        (start..start + count).map(|index| index % count).find(|&index| {
            let Entry { phrase, category, hint, .. } = &self.list.puzzles[index];
            [phrase]
                .into_iter()
                .chain(category)
                .chain(hint)
                .any(|field| searchable(field).contains(&text))
        })
    }

    /// Saves the list, unless another program has changed its file in the meantime. If it is not
    /// saved, [`Self::save_failure`] says why.
    pub(crate) fn save(&mut self, library: &Library) {
        let _lock = library.lock();
        let is_changed = library.stamp(&self.id).is_some_and(|now| Some(now) != self.stamp);
        self.save_error = if is_changed {
            Some(Cause::ChangedElsewhere.for_list(self.name()))
        } else {
            library.save(&self.id, &self.list).map(|()| self.stamp = library.stamp(&self.id)).err()
        };
        self.is_exported = false;
    }

    /// A message that says why the last save failed, if it did.
    pub(crate) fn save_failure(&self) -> Option<String> {
        self.save_error.as_ref().map(|error| format!("Not saved: {}.", error.cause()))
    }

    /// Whether the list has changes that are neither saved nor exported.
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.save_error.is_some() && !self.is_exported
    }

    pub(crate) fn to_csv(&self) -> Vec<u8> {
        export::to_csv(self.entries(), self.list.options.language)
    }

    /// Writes the list to a new CSV file, and returns what messages call that file. A name without
    /// an extension gets `.csv`. It never replaces an existing file.
    pub(crate) fn export(&mut self, path: &Path) -> Result<String, EditError> {
        let is_named = |path: &&Path| {
            !path.to_string_lossy().ends_with(['/', '\\'])
                && path.file_name().is_some_and(|name| name != ".csv")
        };
        let mut path = storage::absolute(Some(path).filter(is_named).ok_or(EditError::NoFileName)?);
        // The end of `Week 3.1` or of `Dr. Who` is not an extension.
        if !path
            .extension()
            .is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic))
        {
            path.as_mut_os_string().push(".csv");
        }
        storage::export(&path, &self.to_csv()).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => EditError::ExportExists,
            _ => EditError::ExportFailed(error),
        })?;
        self.is_exported = true;
        Ok(storage::shown_path(&path))
    }

    fn phrases(&self) -> impl Iterator<Item = &str> {
        self.list.puzzles.iter().map(|entry| entry.phrase.as_str())
    }

    /// A checker for a list of these phrases, or `None` if their script has no alphabet.
    fn checker<'a>(&self, phrases: impl Iterator<Item = &'a str>) -> Option<PhraseChecker> {
        let counts = TextCounts::of(phrases.collect::<Vec<_>>().into_iter());
        let language = self.list.options.language.or_else(|| Language::guess(&counts))?;
        Some(PhraseChecker::new(language, &counts))
    }
}
