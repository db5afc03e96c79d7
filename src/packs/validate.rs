//! Chooses a list's alphabet, and drops the entries that are duplicates or cannot be played.

use std::collections::HashSet;

use super::error::Cause;
use super::findings::Findings;
use super::language::TextCounts;
use super::lines::LineKind;
use super::report::SkipReason;
use super::warning::Warning;
use super::{Caution, Language, Pack, limits};
use crate::games::puzzle::{Alphabet, Puzzle};

/// Makes a pack from what the reader found. If no `language` is given, it is guessed.
pub(super) fn validate(findings: Findings, language: Option<Language>) -> Result<Pack, Cause> {
    let Findings { entries: found, mut report, hashtag_comments, .. } = findings;
    let counts = TextCounts::of(found.iter().map(|(_, entry)| entry.phrase.as_str()));
    let guess = Language::guess(&counts);
    let language = language.or(guess).ok_or(Cause::UnplayableScript)?;

    let mut checker = PhraseChecker::new(language, &counts);
    let mut keys = HashSet::new();
    let mut entries = Vec::new();
    let skipped_by_reader = report.skipped.len();
    for (span, entry) in found {
        match checker.check(&entry.phrase).map(|key| keys.insert(key)) {
            Err(reason) => report.skip(span, reason),
            Ok(false) => {
                report.lines.record(LineKind::Duplicate, span);
                report.duplicates += 1;
            }
            Ok(true) if entries.len() == limits::PUZZLES => return Err(Cause::TooManyPuzzles),
            Ok(true) => {
                report.lines.record(LineKind::Puzzle, span);
                entries.push(entry);
            }
        }
    }
    let mut alphabet = checker.alphabet;
    if report.skipped.len() > skipped_by_reader {
        // Build the alphabet again, so that a skipped line adds no letter to it.
        let counts = TextCounts::of(entries.iter().map(|entry| entry.phrase.as_str()));
        alphabet = language.alphabet(&counts);
    }
    report.skipped.sort_by_key(|skipped| skipped.span);

    let dropped = report.skipped.len() + report.duplicates + hashtag_comments;
    if dropped > entries.len() {
        report.guesses.push(Warning::MostLeftOut { dropped, kept: entries.len() });
    }

    match (entries.is_empty(), report.skipped.first()) {
        (false, _) => {
            Ok(Pack { entries, language, alphabet, caution: Caution::of(&report), report })
        }
        (true, _) if guess.is_none() => Err(Cause::UnplayableScript),
        (true, Some(first)) => Err(Cause::AllSkipped(first.clone())),
        (true, None) => Err(Cause::NoPuzzles),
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
