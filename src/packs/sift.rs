//! Keeps what can be played, once each.

use std::collections::HashSet;

use super::draft::Draft;
use super::error::Cause;
use super::language::Census;
use super::lines::Kind;
use super::report::Reason;
use super::{Language, Pack, limits};
use crate::games::puzzle::{Alphabet, Puzzle};
use crate::text::{counted, group_digits};

pub(super) fn sift(draft: Draft, language: Option<Language>) -> Result<Pack, Cause> {
    let Draft { found, mut report, hashtags, .. } = draft;
    let census = Census::of(found.iter().map(|(_, entry)| entry.phrase.as_str()));
    let guess = Language::guess(&census);
    let language = language.or(guess).ok_or(Cause::Script)?;
    let mut alphabet = language.alphabet(&census);
    report.language = language.name();

    let mut judge = Judge { alphabet: &alphabet, language, known: Vec::new() };
    let mut boards = HashSet::new();
    let mut entries = Vec::new();
    let skipped_by_reader = report.skipped.len();
    for (span, entry) in found {
        match judge.board(&entry.phrase).map(|board| boards.insert(board)) {
            Err(reason) => report.skip(span, reason),
            Ok(false) => {
                report.lines.note(Kind::Duplicate, span);
                report.duplicates += 1;
            }
            Ok(true) if entries.len() == limits::PUZZLES => return Err(Cause::TooManyPuzzles),
            Ok(true) => {
                report.lines.note(Kind::Puzzle, span);
                entries.push(entry);
            }
        }
    }
    if report.skipped.len() > skipped_by_reader {
        // Only the puzzles that are kept may add letters.
        let census = Census::of(entries.iter().map(|entry| entry.phrase.as_str()));
        alphabet = language.alphabet(&census);
    }
    report.skipped.sort_by_key(|skipped| skipped.place);

    let dropped = report.skipped.len() + report.duplicates + hashtags;
    if dropped > entries.len() {
        report.doubts.push(format!(
            "More was left out than kept: {} against {}. If the puzzles are in another column, \
             pass --fields; if the lines were cut in the wrong place, --separator.",
            group_digits(dropped),
            counted(entries.len(), "puzzle"),
        ));
    }

    match (entries.is_empty(), report.skipped.first()) {
        (false, _) => Ok(Pack { entries, alphabet, report }),
        (true, _) if guess.is_none() => Err(Cause::Script),
        (true, Some(first)) => Err(Cause::AllSkipped(first.clone())),
        (true, None) => Err(Cause::NoPuzzles),
    }
}

/// What a character is on the board.
#[derive(Clone, Copy)]
enum Face {
    /// Hidden, until this letter is called.
    Letter(char),
    Shown,
    /// A letter that could never be called.
    Foreign,
}

struct Judge<'a> {
    alphabet: &'a Alphabet,
    language: Language,
    /// Indexed by character: a large list has millions of tiles, but few different ones.
    known: Vec<Option<Face>>,
}

impl Judge<'_> {
    /// What makes two puzzles the same: their tiles, less accents and closing punctuation.
    /// `Bath mat` and `Bathmat` have one answer, but are different boards, so both are kept.
    fn board(&mut self, phrase: &str) -> Result<String, Reason> {
        let tiles = self.alphabet.spell(phrase);
        if tiles.is_empty() {
            return Err(Reason::NoPhrase);
        } else if tiles.contains(&char::REPLACEMENT_CHARACTER) {
            return Err(Reason::Undecodable);
        } else if tiles.len() > Puzzle::MAX_TILES {
            return Err(Reason::TooLong(tiles.len()));
        } else if phrase.chars().count() > limits::PHRASE_CHARS {
            return Err(Reason::TooManyAccents);
        }
        let (mut board, mut has_letter) = (String::with_capacity(phrase.len()), false);
        for tile in tiles {
            match self.face(tile) {
                Face::Letter(letter) => {
                    board.push(letter);
                    has_letter = true;
                }
                Face::Shown => board.push(if tile == '’' { '\'' } else { tile }),
                Face::Foreign => return Err(Reason::OutsideAlphabet(self.language.name())),
            }
        }
        board.truncate(board.trim_end_matches(['.', '!', '?', '…']).len());
        if has_letter { Ok(board) } else { Err(Reason::NoLetters) }
    }

    fn face(&mut self, tile: char) -> Face {
        let code = tile as usize;
        if self.known.len() <= code {
            self.known.resize(code + 1, None);
        }
        *self.known[code].get_or_insert_with(|| match self.alphabet.letter_for(tile) {
            Some(letter) => Face::Letter(letter),
            None if tile.is_alphabetic() => Face::Foreign,
            None => Face::Shown,
        })
    }
}
