//! Chooses a list's alphabet, and drops the entries that are duplicates or cannot be played.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::duplicates::{self, Duplicates};
use super::error::Cause;
use super::findings::Findings;
use super::language::TextCounts;
use super::lines::LineKind;
use super::report::SkipReason;
use super::warning::Warning;
use super::{Caution, Entry, Language, ListOptions, Pack, TableReading, limits};
use crate::games::puzzle::{Alphabet, Puzzle};

/// Makes a pack from what the reader found. If no language has been chosen, it is guessed.
pub(super) fn validate(findings: &mut Findings, options: &ListOptions) -> Result<Pack, Cause> {
    let (mut found, mut report) =
        (mem::take(&mut findings.entries), mem::take(&mut findings.report));
    let taken_out: HashSet<_> = options.taken_out.iter().collect();
    for (span, entry) in found.extract_if(.., |(_, entry)| taken_out.contains(&entry.phrase)) {
        report.skip_entry(span, entry, SkipReason::TakenOut);
        report.guesses.retain(|guess| !matches!(guess, Warning::UncutLine(line) if *line == span));
    }
    let counts = TextCounts::of(found.iter().map(|(_, entry)| entry.phrase.as_str()));
    let (chosen, guess) = (options.language.or(findings.language), Language::guess(&counts));
    let hints = || found.iter().filter_map(|(_, entry)| entry.hint.as_deref()).collect::<Vec<_>>();
    let can_play_hints = guess.is_none()
        && hints().iter().any(|hint| hint.contains(char::is_alphabetic))
        && Language::guess(&TextCounts::of(hints().into_iter())).is_some();
    let swapped = findings.reading.tables.first().and_then(TableReading::swapped);
    let unplayable = Cause::UnplayableScript { swapped: swapped.filter(|_| can_play_hints) };
    let Some(language) = chosen.or(guess) else { return Err(unplayable) };

    let (mut checker, mut seen) = (PhraseChecker::new(language, &counts), Duplicates::default());
    let (mut entries, mut has_unplayable) = (Vec::new(), false);
    for (span, entry) in found {
        match checker.check(&entry.phrase).map(|key| seen.find_or_add(key, &entry, &entries)) {
            Err(reason) => {
                report.skip_entry(span, entry, reason);
                has_unplayable = true;
            }
            Ok(Some(index)) => {
                let has_hint = duplicates::add_hint(&mut entries[index], &entry);
                let original = report.puzzle_spans[index];
                report.skip_entry(span, entry, SkipReason::Duplicate { original, has_hint });
            }
            Ok(None) if entries.len() == limits::PUZZLES => return Err(Cause::TooManyPuzzles),
            Ok(None) => {
                report.lines.record(LineKind::Puzzle, span);
                report.puzzle_spans.push(span);
                entries.push(entry);
            }
        }
    }
    let mut alphabet = checker.alphabet;
    if has_unplayable {
        // Build the alphabet again, so that a skipped line adds no letter to it.
        let counts = TextCounts::of(entries.iter().map(|entry| entry.phrase.as_str()));
        alphabet = language.alphabet(&counts);
    }
    report.skipped.sort_by_key(|skipped| skipped.span);
    unify_categories(&mut entries);

    let dropped =
        report.unexpected_skips().count() + report.duplicates() + findings.hashtag_comments;
    if dropped > entries.len() {
        report.guesses.push(Warning::MostLeftOut { dropped, kept: entries.len() });
    }
    let (caution, is_language_chosen) = (Caution::of(&report), chosen.is_some());
    match (entries.is_empty(), report.skipped.first()) {
        (false, _) => Ok(Pack { entries, language, is_language_chosen, alphabet, report, caution }),
        (true, _) if guess.is_none() => Err(unplayable),
        (true, Some(first)) => Err(Cause::AllSkipped(first.clone().into())),
        (true, None) => Err(Cause::NoPuzzles),
    }
}

/// Spells categories that differ only in case as the first of them is spelled.
fn unify_categories(entries: &mut [Entry]) {
    let mut spellings = HashMap::new();
    for category in entries.iter_mut().filter_map(|entry| entry.category.as_mut()) {
        category.clone_from(
            spellings.entry(category.to_lowercase()).or_insert_with(|| category.clone()),
        );
    }
}

/// How a character behaves on the board.
#[derive(Clone, Copy)]
enum TileKind {
    /// It is hidden until this letter is called.
    Letter(char),
    /// It is shown from the start, like punctuation.
    Shown,
    /// It is a letter outside the alphabet, so it could never be called.
    OutsideAlphabet,
}

/// Checks whether phrases can be played with an alphabet.
pub(super) struct PhraseChecker {
    pub(super) alphabet: Alphabet,
    language: Language,
    /// A cache, indexed by code point. A large list has millions of tiles, but few different ones.
    tile_kinds: Vec<Option<TileKind>>,
}

impl PhraseChecker {
    /// Makes a checker for a list in `language` that uses the letters in `counts`.
    pub(super) fn new(language: Language, counts: &TextCounts) -> Self {
        Self { alphabet: language.alphabet(counts), language, tile_kinds: Vec::new() }
    }

    /// Checks a phrase, and returns the key by which duplicates are found: its tiles, without
    /// accents or final punctuation. `Bath mat` and `Bathmat` have different boards, so their keys
    /// differ.
    pub(super) fn check(&mut self, phrase: &str) -> Result<String, SkipReason> {
        let tiles = self.alphabet.spell(phrase);
        if tiles.is_empty() {
            return Err(SkipReason::NoPhrase);
        } else if tiles.contains(&char::REPLACEMENT_CHARACTER) {
            return Err(SkipReason::Undecodable);
        } else if tiles.len() > Puzzle::MAX_TILES {
            return Err(SkipReason::TooLong(tiles.len()));
        } else if phrase.chars().count() > limits::PHRASE_CHARS {
            return Err(SkipReason::TooManyAccents);
        }
        let (mut key, mut has_letter) = (String::with_capacity(phrase.len()), false);
        for tile in tiles {
            match self.tile_kind(tile) {
                TileKind::Letter(letter) => {
                    key.push(letter);
                    has_letter = true;
                }
                TileKind::Shown => key.push(if tile == '’' { '\'' } else { tile }),
                TileKind::OutsideAlphabet => {
                    return Err(SkipReason::OutsideAlphabet(self.language));
                }
            }
        }
        key.truncate(key.trim_end_matches(['.', '!', '?', '…']).len());
        if has_letter { Ok(key) } else { Err(SkipReason::NoLetters) }
    }

    fn tile_kind(&mut self, tile: char) -> TileKind {
        let code = tile as usize;
        if self.tile_kinds.len() <= code {
            self.tile_kinds.resize(code + 1, None);
        }
        *self.tile_kinds[code].get_or_insert_with(|| match self.alphabet.letter_for(tile) {
            Some(letter) => TileKind::Letter(letter),
            None if tile.is_alphabetic() => TileKind::OutsideAlphabet,
            None => TileKind::Shown,
        })
    }
}
