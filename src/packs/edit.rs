//! An installed list while it is being edited.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;

use super::findings::Findings;
use super::language::TextCounts;
use super::read::read;
use super::validate::{PhraseChecker, validate};
use super::{
    Cause, Charset, Entry, Error, Language, Library, List, ListId, ListOptions, SkipReason, Source,
    Warning, export, limits,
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
    #[error("A file has that name already. Choose another.")]
    ExportExists,
    #[error("That file cannot be written: {0}.")]
    ExportFailed(io::Error),
}

/// The puzzles that pasted text would add to a list.
#[derive(Debug)]
pub(crate) struct Paste {
    pub(crate) entries: Vec<Entry>,
    /// How many lines are duplicates or cannot be played.
    pub(crate) left_out: usize,
    /// The first phrase that is a duplicate, and the phrase that it repeats.
    pub(crate) first_duplicate: Option<[String; 2]>,
    pub(crate) warnings: Vec<Warning>,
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

    pub(crate) fn list(&self) -> &List {
        &self.list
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

    /// Reads the puzzles in pasted text. If the text has as many tab-separated columns as the
    /// list's original file, each column gets the same role as in that file.
    pub(crate) fn read_paste(&self, text: &str) -> Result<Paste, Error> {
        let columns = text.lines().next().unwrap_or_default().split('\t').count();
        let fields = self.list.options.fields.clone();
        let options = ListOptions {
            encoding: Some(Charset(encoding_rs::UTF_8)),
            fields: fields.filter(|fields| columns > 1 && fields.0.len() == columns),
            ..ListOptions::default()
        };
        let (mut findings, for_paste) =
            (Findings::default(), |cause: Cause| cause.for_list("The pasted text"));
        read(text.as_bytes(), "txt", &options, &mut findings).map_err(for_paste)?;
        let found: Vec<Entry> = findings.entries.iter().map(|(_, entry)| entry.clone()).collect();
        let left_out = findings.report.skipped.len();
        let warnings =
            validate(findings, self.list.options.language).map_err(for_paste)?.report.warnings();

        // The lines are checked again as a part of this list, which may have a different alphabet.
        let pasted = found.iter().map(|entry| entry.phrase.as_str());
        let checker = self.checker(self.phrases().chain(pasted));
        let mut checker = checker.ok_or(Cause::UnplayableScript).map_err(for_paste)?;
        let mut phrase_by_key: HashMap<String, &str> = self
            .phrases()
            .filter_map(|phrase| Some((checker.check(phrase).ok()?, phrase)))
            .collect();
        let mut paste = Paste { entries: Vec::new(), left_out, first_duplicate: None, warnings };
        for entry in &found {
            match checker.check(&entry.phrase) {
                Ok(key) if let Some(&original) = phrase_by_key.get(&key) => {
                    paste
                        .first_duplicate
                        .get_or_insert_with(|| [entry.phrase.clone(), original.to_owned()]);
                    paste.left_out += 1;
                }
                Ok(key) => {
                    phrase_by_key.insert(key, &entry.phrase);
                    paste.entries.push(entry.clone());
                }
                Err(_) => paste.left_out += 1,
            }
        }
        Ok(paste)
    }

    /// Checks that `entry` can be played, and that the game would not take it for a duplicate of an
    /// entry outside `replaced`.
    pub(crate) fn check(&self, entry: &Entry, replaced: &Range<usize>) -> Result<(), EditError> {
        let checker = self.checker(self.phrases().chain([entry.phrase.as_str()]));
        let mut checker = checker.ok_or(EditError::UnplayableScript)?;
        let key = checker.check(&entry.phrase).map_err(EditError::Unplayable)?;
        let mut others = self.phrases().enumerate().filter(|(index, _)| !replaced.contains(index));
        match others.find(|(_, other)| checker.check(other).is_ok_and(|other| other == key)) {
            Some((index, original)) => {
                Err(EditError::Duplicate { index, original: original.to_owned() })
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
        export::to_csv(self.entries())
    }

    /// Writes the list to a new CSV file. It never replaces an existing file.
    pub(crate) fn export(&mut self, path: &Path) -> Result<(), EditError> {
        storage::export(path, &self.to_csv()).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => EditError::ExportExists,
            _ => EditError::ExportFailed(error),
        })?;
        self.is_exported = true;
        Ok(())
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
