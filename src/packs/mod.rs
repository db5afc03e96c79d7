//! Puzzle lists: reading, validating, installing and editing them.
//!
//! ```text
//! read       bytes -> `Findings`: the phrases as written, and notes on how they were found
//! validate   `Findings` -> `Pack`: an alphabet, and the playable puzzles without duplicates
//! import     `Pack` -> `List`, which the arcade owns: a new one, or an update of one that it has
//! library    loads a pack from a built-in list, an installed list or a file
//! ```
//!
//! Errors and warnings are values. `command_line` words them with flags, and each screen adds its
//! own advice. None of them quotes the list's text, because any of it may be an answer.

mod caution;
mod command_line;
mod duplicates;
mod edit;
mod error;
mod export;
mod findings;
mod import;
mod language;
mod layout;
mod library;
mod limits;
mod lines;
pub(crate) mod link;
mod list;
mod options;
mod preview;
mod read;
mod report;
mod split_rule;
mod summary;
#[cfg(test)]
mod tests;
mod unsupported_format;
mod validate;
mod warning;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub(crate) use caution::Caution;
pub(crate) use edit::{Addition, EditedList, ListToEdit};
pub(crate) use error::{Cause, Error};
pub(crate) use import::{Added, Import, OnConflict};
pub(crate) use language::Language;
pub(crate) use library::{Library, Source};
#[cfg(target_family = "wasm")]
pub(crate) use limits::FILE_BYTES;
pub(crate) use limits::{CATEGORY_CHARS, HINT_CHARS};
pub(crate) use lines::{LineKinds, Span};
pub(crate) use list::{List, ListId, fingerprint, is_valid_name};
pub(crate) use options::{Charset, Field, Fields, ListOptions, Separator};
pub(crate) use preview::{LeftOut, ListInput, Preview, TableReading};
pub(crate) use report::{Report, SkipReason, Skipped};
pub(crate) use warning::Warning;

use crate::games::fortune::ShowSlot;
use crate::games::puzzle::{Alphabet, Puzzle};

/// The sheets of a workbook of saved results, in order.
pub(crate) const RESULT_SHEETS: [&str; 2] = ["Standings", "Puzzles"];

/// One puzzle of a list. Its text is as the file has it, except that it is made safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) phrase: String,
    pub(crate) category: Option<String>,
    pub(crate) hint: Option<String>,
    /// The puzzle's slot in the show. Several puzzles may ask for the same one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<ShowSlot>,
}

/// A list that is ready to play. It is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Pack {
    entries: Vec<Entry>,
    language: Language,
    /// Whether the host chose the language, in an option or in the list that was exported.
    is_language_chosen: bool,
    alphabet: Alphabet,
    report: Report,
    caution: Option<Caution>,
}

impl Pack {
    /// The puzzles in file order, without duplicates. Each has a letter to guess, no letter outside
    /// the alphabet, and at most [`Puzzle::MAX_TILES`] tiles.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The slot of each puzzle that the list pins to one. Together they are its running order.
    pub(crate) fn places(&self) -> impl Iterator<Item = ShowSlot> {
        self.entries.iter().filter_map(|entry| entry.place)
    }

    /// The language whose alphabet the list is played with.
    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn chosen_language(&self) -> Option<Language> {
        self.is_language_chosen.then_some(self.language)
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How the list was read.
    pub(crate) fn report(&self) -> &Report {
        &self.report
    }

    /// The text that `pack check` prints. It shows no answer unless `reveal` is true.
    pub(crate) fn summary(&self, reveal: bool) -> impl Display {
        summary::Summary { pack: self, reveal }
    }

    pub(crate) fn puzzle(&self, entry: &Entry) -> Puzzle {
        let Entry { phrase, category, hint, .. } = entry.clone();
        Puzzle { category, hint, ..Puzzle::new(phrase, self.alphabet().clone()) }
    }

    /// What to tell the host before play, if the list may have been misread or shortened.
    pub(crate) fn caution(&self) -> Option<Caution> {
        self.caution.clone()
    }
}

/// Everyday English words, in capitals.
pub(crate) fn common_words() -> impl Iterator<Item = &'static str> {
    include_str!("builtin/words.txt").split_whitespace()
}
