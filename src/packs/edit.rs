//! An installed list while it is being edited.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::TextCounts;
use super::validate::PhraseChecker;
use super::{
    Entry, Error, Language, Library, ListOptions, Pack, Preview, SkipReason, Source, from_text,
    limits,
};
use crate::games::puzzle::Alphabet;
use crate::storage::FileStamp;
use crate::text::group_digits;

const UNDO_STEPS: usize = 1_000;
/// How many puzzles are used to guess the list's language.
const LANGUAGE_SAMPLE: usize = 300;

/// Why a change to a list is refused.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum EditError {
    #[error("That is puzzle {} already.", index + 1)]
    Duplicate { index: usize },
    #[error("That cannot be played: {0}.")]
    Unplayable(SkipReason),
    #[error("That cannot be played: no letter that can be called.")]
    UnplayableScript,
    #[error("A list has at most {} puzzles.", group_digits(limits::PUZZLES))]
    TooManyPuzzles,
}

/// The entries of a list in the editor, with their undo history.
#[derive(Debug, Default)]
pub(crate) struct EditedList {
    name: String,
    options: ListOptions,
    entries: Vec<Entry>,
    /// For each change, the range that its new entries fill, and the entries that they replaced.
    history: Vec<(Range<usize>, Vec<Entry>)>,
    /// The file's stamp when it was last read or saved. It is `None` if there is no file yet.
    stamp: Option<FileStamp>,
}

impl EditedList {
    /// Starts an empty list. It has no file until it is saved.
    pub(crate) fn new(name: &str, library: &Library) -> Result<Self, Error> {
        library.check_free(name)?;
        Ok(Self { name: name.to_owned(), ..Self::default() })
    }

    /// Opens an installed list. Any other source is copied, under a name that no list has.
    pub(crate) fn open(source: &Source, library: &Library) -> Result<Self, Error> {
        let (name, options, entries) = match source {
            Source::Installed(name) => {
                // Loading the list for play would drop the unplayable entries, which the host may
                // want to correct.
                let (options, entries) = library.stored_entries(name)?;
                (name.clone(), options, entries)
            }
            Source::File { path, options } => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let Preview { used, pack, .. } = Preview::of(path, options);
                let options = ListOptions { fields: used.fields, ..options.clone() };
                (library.free_name(&stem), options, pack?.entries)
            }
            built_in @ (Source::BuiltIn | Source::Television) => {
                let name = library.free_name(&format!("{} copy", built_in.name()));
                (name, ListOptions::default(), library.load(source)?.entries)
            }
        };
        Ok(Self { stamp: library.stamp(&name), name, options, entries, history: Vec::new() })
    }

    /// What the list's file holds once the list is saved.
    pub(crate) fn file_content(&self) -> Vec<u8> {
        super::library::file_content(&self.entries, &self.options)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The alphabet that the list would be played with, if it also had `phrase`.
    pub(crate) fn alphabet(&self, phrase: &str) -> Alphabet {
        self.checker(phrase).map_or_else(Alphabet::english, |checker| checker.alphabet)
    }

    /// Reads the puzzles in pasted text. If the text has as many tab-separated columns as the
    /// list's original file, each column gets the same role as in that file.
    pub(crate) fn read_paste(&self, text: &str) -> Result<Pack, Error> {
        let columns = text.lines().next().unwrap_or_default().split('\t').count();
        let fields = self.options.fields.clone();
        from_text(text, fields.filter(|fields| columns > 1 && fields.0.len() == columns))
    }

    /// Checks that `entry` can be played, and does not repeat an entry outside `replaced`.
    pub(crate) fn check(&self, entry: &Entry, replaced: &Range<usize>) -> Result<(), EditError> {
        let phrase = entry.phrase.to_lowercase();
        let is_same = |other: &Entry| {
            other.phrase.len() == entry.phrase.len() && other.phrase.to_lowercase() == phrase
        };
        let mut others =
            self.entries.iter().enumerate().filter(|(index, _)| !replaced.contains(index));
        if let Some((index, _)) = others.find(|(_, other)| is_same(other)) {
            return Err(EditError::Duplicate { index });
        }
        let mut checker = self.checker(&entry.phrase).ok_or(EditError::UnplayableScript)?;
        checker.check(&entry.phrase).map_err(EditError::Unplayable)?;
        Ok(())
    }

    /// Replaces the entries in `range` with `entries`, unless the list would become too long.
    pub(crate) fn replace(
        &mut self,
        range: Range<usize>,
        entries: Vec<Entry>,
    ) -> Result<(), EditError> {
        if self.entries.len() - range.len() + entries.len() > limits::PUZZLES {
            return Err(EditError::TooManyPuzzles);
        }
        let filled = range.start..range.start + entries.len();
        let removed = self.entries.splice(range, entries).collect();
        self.history.push((filled, removed));
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        Ok(())
    }

    /// Undoes the last change, and returns the index at which it was made.
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let (filled, removed) = self.history.pop()?;
        self.entries.splice(filled.clone(), removed);
        Some(filled.start)
    }

    /// The index of the first entry that contains `text`, ignoring case and accents. The search
    /// begins at `start` and wraps round.
    pub(crate) fn find(&self, text: &str, start: usize) -> Option<usize> {
        let (text, count) = (searchable(text), self.entries.len());
        (start..start + count).map(|index| index % count).find(|&index| {
            let Entry { phrase, category, hint, .. } = &self.entries[index];
            [phrase]
                .into_iter()
                .chain(category)
                .chain(hint)
                .any(|field| searchable(field).contains(&text))
        })
    }

    /// Saves the list, unless another program has changed its file in the meantime.
    pub(crate) fn save(&mut self, library: &Library) -> Result<(), Error> {
        self.stamp =
            library.save_if_unchanged(&self.name, &self.entries, &self.options, self.stamp)?;
        Ok(())
    }

    /// A checker for this list with `phrase` added, or `None` if its script has no alphabet.
    fn checker(&self, phrase: &str) -> Option<PhraseChecker> {
        let sample = self.entries.iter().take(LANGUAGE_SAMPLE).map(|entry| entry.phrase.as_str());
        let phrases: Vec<&str> = sample.chain([phrase]).collect();
        let counts = TextCounts::of(phrases.into_iter());
        let language = self.options.language.or_else(|| Language::guess(&counts))?;
        Some(PhraseChecker::new(language, &counts))
    }
}

/// The text in lower case and without accents.
fn searchable(text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() {
        text
    } else {
        text.nfd().filter(|&mark| !is_combining_mark(mark)).collect()
    }
}
