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

    let mut boards = HashSet::new();
    let mut entries = Vec::new();
    for (place, entry) in found {
        let tiles = alphabet.spell(&entry.phrase);
        if let Some(reason) = fault(&tiles, &alphabet, language) {
            report.skipped.push(Skipped { place, reason });
        } else if !boards.insert(board(&tiles, &alphabet)) {
            report.duplicates += 1;
        } else if entries.len() == limits::PUZZLES {
            return Err(Cause::TooManyPuzzles);
        } else {
            entries.push(entry);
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

/// What makes two puzzles the same: their tiles, less accents and closing punctuation.
/// `Bath mat` and `Bathmat` have one answer, but are different boards, so both are kept.
fn board(tiles: &[char], alphabet: &Alphabet) -> String {
    let plain = |&tile: &char| match tile {
        '’' => '\'',
        _ => alphabet.letter_for(tile).unwrap_or(tile),
    };
    let end = tiles.iter().rposition(|tile| !".!?…".contains(*tile)).map_or(0, |last| last + 1);
    tiles[..end].iter().map(plain).collect()
}

/// Why a phrase cannot be played, if it cannot.
fn fault(tiles: &[char], alphabet: &Alphabet, language: Language) -> Option<Reason> {
    let mut letters = tiles.iter().filter(|tile| tile.is_alphabetic()).peekable();
    if tiles.is_empty() {
        Some(Reason::NoPhrase)
    } else if tiles.contains(&char::REPLACEMENT_CHARACTER) {
        Some(Reason::Undecodable)
    } else if tiles.len() > Puzzle::MAX_TILES {
        Some(Reason::TooLong(tiles.len()))
    } else if letters.peek().is_none() {
        Some(Reason::NoLetters)
    } else if letters.any(|&letter| alphabet.letter_for(letter).is_none()) {
        Some(Reason::OutsideAlphabet(language.name()))
    } else {
        None
    }
}
