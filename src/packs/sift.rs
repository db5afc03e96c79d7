//! Keeps what can be played, once each.

use std::collections::HashSet;

use super::draft::Draft;
use super::error::Cause;
use super::language::Census;
use super::report::Reason;
use super::{Language, Pack, Skipped, limits};
use crate::games::puzzle::{Alphabet, Puzzle};

pub(super) fn sift(draft: Draft, language: Option<Language>) -> Result<Pack, Cause> {
    let Draft { found, mut report, .. } = draft;
    let census = Census::of(found.iter().map(|(_, entry)| entry.phrase.as_str()));
    let guess = Language::guess(&census);
    let language = language.or(guess).ok_or(Cause::Script)?;
    let alphabet = language.alphabet(&census);
    report.language = language.name();

    let mut judge = Judge { alphabet: &alphabet, language, known: Vec::new() };
    let mut boards = HashSet::new();
    let mut entries = Vec::new();
    for (place, entry) in found {
        match judge.board(&entry.phrase).map(|board| boards.insert(board)) {
            Err(reason) => report.skipped.push(Skipped { place, reason }),
            Ok(false) => report.duplicates += 1,
            Ok(true) if entries.len() == limits::PUZZLES => return Err(Cause::TooManyPuzzles),
            Ok(true) => entries.push(entry),
        }
    }
    report.skipped.sort_by_key(|skipped| skipped.place);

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
