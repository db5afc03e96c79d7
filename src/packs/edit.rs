//! A list that is being edited. It is an installed list, and is saved after every change.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::library::parse;
use super::{Entry, Error, Library, ListOptions, Pack, Preview, Source, from_text, limits, to_csv};
use crate::games::puzzle::Alphabet;
use crate::storage::Stamp;
use crate::text::group_digits;

const UNDO_STEPS: usize = 1_000;
/// Enough puzzles to tell a list's language by.
const SAMPLE: usize = 300;

#[derive(Debug, Default)]
pub(crate) struct Edited {
    name: String,
    options: ListOptions,
    entries: Vec<Entry>,
    /// For each change, the places that it filled and what was there before.
    history: Vec<(Range<usize>, Vec<Entry>)>,
    /// When its file was last written, if it has one.
    written: Option<Stamp>,
}

impl Edited {
    /// An empty list, which has no file until it has a puzzle.
    pub(crate) fn new(name: &str, library: &Library) -> Result<Self, Error> {
        library.check_free(name)?;
        Ok(Self { name: name.to_owned(), ..Self::default() })
    }

    /// An installed list itself, or a copy of any other under a name that is free.
    pub(crate) fn open(source: &Source, library: &Library) -> Result<Self, Error> {
        let (name, options, entries) = match source {
            Source::Installed(name) => {
                // Not as it is played, which would leave out what is to be put right.
                let (options, entries) = library.stored(name)?;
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
        Ok(Self { written: library.written(&name), name, options, entries, history: Vec::new() })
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

    /// The letters that it would be played with, if it had `phrase` too.
    pub(crate) fn alphabet(&self, phrase: &str) -> Alphabet {
        let entry = Entry { phrase: phrase.to_owned(), ..Entry::default() };
        let pack = parse(&to_csv(&[&[entry], self.sample()].concat()), "csv", &self.language());
        pack.map_or_else(|_| Alphabet::english(), |pack| pack.alphabet)
    }

    /// The puzzles in pasted lines. Rows of a spreadsheet are taken to have the columns of this
    /// list's file, if they have as many.
    pub(crate) fn read_paste(&self, text: &str) -> Result<Pack, Error> {
        let columns = text.lines().next().unwrap_or_default().split('\t').count();
        let fields = self.options.fields.clone();
        from_text(text, fields.filter(|fields| columns > 1 && fields.0.len() == columns))
    }

    /// Why `entry` could not be played in place of those at `places`, if it could not.
    pub(crate) fn objection(&self, entry: &Entry, places: &Range<usize>) -> Option<String> {
        let phrase = entry.phrase.to_lowercase();
        let is_same = |other: &Entry| {
            other.phrase.len() == entry.phrase.len() && other.phrase.to_lowercase() == phrase
        };
        let mut others =
            self.entries.iter().enumerate().filter(|(place, _)| !places.contains(place));
        if let Some((place, _)) = others.find(|(_, other)| is_same(other)) {
            return Some(format!("That is puzzle {} already.", place + 1));
        }
        let csv = to_csv(&[std::slice::from_ref(entry), self.sample()].concat());
        let first_skipped = match parse(&csv, "csv", &self.language()) {
            Ok(pack) => pack
                .report
                .skipped
                .first()
                .filter(|skipped| skipped.place.line == 2)?
                .reason
                .to_string(),
            Err(_) => "no letter that can be called".to_owned(),
        };
        Some(format!("That cannot be played: {first_skipped}."))
    }

    /// Puts `entries` in place of those at `places`, unless that would make too many.
    pub(crate) fn replace(
        &mut self,
        places: Range<usize>,
        entries: Vec<Entry>,
    ) -> Result<(), String> {
        if self.entries.len() - places.len() + entries.len() > limits::PUZZLES {
            return Err(format!("A list has at most {} puzzles.", group_digits(limits::PUZZLES)));
        }
        let filled = places.start..places.start + entries.len();
        let removed = self.entries.splice(places, entries).collect();
        self.history.push((filled, removed));
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        Ok(())
    }

    /// Takes the last change back, and gives its place.
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let (filled, removed) = self.history.pop()?;
        self.entries.splice(filled.clone(), removed);
        Some(filled.start)
    }

    /// The first puzzle from `start` on, and then from the top, that has `text` in it,
    /// whatever its case and accents.
    pub(crate) fn find(&self, text: &str, start: usize) -> Option<usize> {
        let (text, count) = (plain(text), self.entries.len());
        (start..start + count).map(|place| place % count).find(|&place| {
            let Entry { phrase, category, hint, .. } = &self.entries[place];
            [phrase]
                .into_iter()
                .chain(category)
                .chain(hint)
                .any(|field| plain(field).contains(&text))
        })
    }

    /// Saves it, unless something else has changed its file since.
    pub(crate) fn save(&mut self, library: &Library) -> Result<(), Error> {
        self.written = library.rewrite(&self.name, &self.entries, &self.options, self.written)?;
        Ok(())
    }

    fn sample(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(SAMPLE)]
    }

    fn language(&self) -> ListOptions {
        ListOptions { language: self.options.language, ..ListOptions::default() }
    }
}

fn plain(text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() {
        text
    } else {
        text.nfd().filter(|&mark| !is_combining_mark(mark)).collect()
    }
}
