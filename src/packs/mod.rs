//! Puzzle lists: from the bytes of a file, however it was kept, to puzzles that can be played.
//!
//! ```text
//! read      bytes -> a draft: phrases as written, and notes on how they were found
//! sift      draft -> a pack: an alphabet, and only what can be played with it, once each
//! library   where packs come from: built in, installed, or a file
//! ```
//!
//! Nothing that this module says about a list, in an error or in a report, quotes the list's
//! text: any of it may be an answer.

mod draft;
mod edit;
mod error;
mod export;
mod language;
mod library;
mod limits;
mod lines;
mod options;
mod preview;
mod read;
mod report;
mod sift;
mod summary;
#[cfg(test)]
mod tests;
mod view;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub(crate) use edit::Edited;
pub(crate) use error::Error;
pub(crate) use export::to_csv;
pub(crate) use language::Language;
pub(crate) use library::{Added, Library, Source};
pub(crate) use limits::{CATEGORY_CHARS, HINT_CHARS};
pub(crate) use lines::Lines;
pub(crate) use options::{Charset, Field, Fields, ListOptions, Separator};
pub(crate) use preview::Preview;
pub(crate) use report::{Report, Skipped};

use crate::games::fortune::Place;
use crate::games::puzzle::{Alphabet, Puzzle};
use crate::text::counted;

/// One puzzle of a list: safe to show, and otherwise as the file writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) phrase: String,
    pub(crate) category: Option<String>,
    pub(crate) hint: Option<String>,
    /// Several puzzles may name the same place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Place>,
}

/// A list that is ready to play. It is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Pack {
    entries: Vec<Entry>,
    alphabet: Alphabet,
    report: Report,
}

impl Pack {
    /// The puzzles in file order, none twice. Each has a letter to guess, no letter that cannot
    /// be called, and at most [`Puzzle::MAX_TILES`] tiles.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How the list was read.
    pub(crate) fn report(&self) -> &Report {
        &self.report
    }

    /// How the list was read, for a person. It shows no answer unless asked to `reveal` them.
    pub(crate) fn summary(&self, reveal: bool) -> impl Display {
        summary::Summary { pack: self, reveal }
    }

    pub(crate) fn puzzle(&self, entry: &Entry) -> Puzzle {
        let Entry { phrase, category, hint, .. } = entry.clone();
        Puzzle { phrase, category, hint, alphabet: self.alphabet().clone() }
    }

    /// What to say before play, if the list may not be what its owner meant.
    pub(crate) fn caution(&self) -> Option<String> {
        let skipped = self.report.skipped.len();
        let reading = if self.report.doubts.is_empty() {
            let lines = counted(skipped, "line");
            (skipped > 0).then(|| format!("Skipped {lines}; `spincade pack check` says why."))
        } else {
            Some("This list may be misread; `spincade pack check` says why.".to_owned())
        };
        reading.into_iter().chain(self.report.cuts()).reduce(|said, next| format!("{said} {next}"))
    }
}

/// The puzzles in lines that were pasted, from a spreadsheet or from a text file.
fn from_text(text: &str, fields: Option<Fields>) -> Result<Pack, Error> {
    let options =
        ListOptions { encoding: Some(Charset(encoding_rs::UTF_8)), fields, ..Default::default() };
    library::parse(text.as_bytes(), "txt", &options).map_err(|cause| cause.of("The pasted text"))
}

/// Everyday English words, in capitals.
pub(crate) fn common_words() -> impl Iterator<Item = &'static str> {
    include_str!("builtin/words.txt").split_whitespace()
}
