//! The board and the scores, in words that a screen reader can speak.

use crate::games::fortune::{Account, Game, Player, Segment};
use crate::games::puzzle::{Board, Tile};
use crate::text::counted;

/// All that the full screen would show. A toss-up changes often, so it repeats only the tiles.
pub(super) fn scene(game: &Game, is_new_puzzle: bool, is_brief: bool) -> String {
    let (board, puzzle) = (game.board(), game.board().puzzle());
    if board.is_complete() {
        return format!("{}\n{}", answer(board), money(game));
    }
    let is_toss_up = matches!(game.segment(), Segment::TossUp(_));
    let mut lines = Vec::new();
    if is_new_puzzle || !is_toss_up {
        lines.extend(puzzle.category.iter().map(|category| format!("Category: {category}")));
    }
    lines.extend(puzzle.hint.iter().filter(|_| is_new_puzzle).map(|hint| {
        if game.is_hint_shown() {
            format!("Hint: {hint}")
        } else {
            "Type /hint for a clue.".to_owned()
        }
    }));
    let tiles = board.tiles();
    if !is_brief {
        lines.push(format!("Puzzle: {}", spaced(tiles.iter().map(|tile| tile.as_char()))));
    }
    lines.push(described(&tiles));
    if !is_toss_up {
        lines.extend([format!("Available letters: {}", spaced(board.available())), money(game)]);
    }
    lines.join("\n")
}

/// Only the words and the money that differ from `before`, a game with the same puzzle.
pub(super) fn changes(before: &Game, game: &Game) -> String {
    let (old, new, mut parts) = (before.board().tiles(), game.board().tiles(), Vec::new());
    if game.board().is_complete() && old != new {
        parts.push(answer(game.board()));
    } else {
        if matches!(game.segment(), Segment::TossUp(_)) {
            let turned = old.iter().zip(&new).filter(|(was, is)| was != is);
            parts.extend(turned.map(|(_, tile)| format!("New letter: {}.", tile.as_char())));
        }
        let changed = words(&old).zip(words(&new)).zip(1..).filter(|((was, is), _)| was != is);
        parts
            .extend(changed.map(|((_, tiles), number)| format!("Word {number}: {}.", word(tiles))));
    }
    let players = before.players().iter().zip(game.players());
    let changed = players.filter(|(was, is)| was.total() != is.total());
    parts.extend(changed.map(|(_, player)| match game.accounts() {
        [_, _] => format!("{} has {} in this round.", player.name(), player.money(Account::Round)),
        _ => format!("{} has {}.", player.name(), player.total()),
    }));
    parts.join(if game.board().is_complete() { "\n" } else { " " })
}

/// With its hint, which is often what the word means.
pub(super) fn answer(board: &Board) -> String {
    let hint = board.puzzle().hint.iter().map(|hint| format!("\nHint: {hint}"));
    format!("The puzzle was: {}{}", board.puzzle().phrase, hint.collect::<String>())
}

pub(super) fn money(game: &Game) -> String {
    let of = |player: &Player| match game.accounts() {
        [_, _] => {
            let [round, bank] = [Account::Round, Account::Bank].map(|which| player.money(which));
            format!("{} {round} (bank {bank})", player.name())
        }
        _ => format!("{} {}", player.name(), player.total()),
    };
    format!("Money: {}", game.players().iter().map(of).collect::<Vec<_>>().join(", "))
}

fn spaced(characters: impl Iterator<Item = char>) -> String {
    characters.map(String::from).collect::<Vec<_>>().join(" ")
}

/// Each word's tiles, for those who listen: a row of underscores is read as nothing.
fn described(tiles: &[Tile]) -> String {
    let words: Vec<&[Tile]> = words(tiles).collect();
    let each = words.iter().zip(1..).map(|(tiles, n)| format!("Word {n}: {}.", word(tiles)));
    format!("{}. {}", counted(words.len(), "word"), each.collect::<Vec<_>>().join(" "))
}

fn words(tiles: &[Tile]) -> impl Iterator<Item = &[Tile]> {
    tiles.split(|&tile| tile == Tile::Gap)
}

/// A word that is all there is spoken whole, and any other is spelled.
fn word(tiles: &[Tile]) -> String {
    if tiles.iter().all(|tile| tile.as_char().is_alphanumeric()) {
        return tiles.iter().map(|tile| tile.as_char()).collect();
    }
    let runs = tiles.chunk_by(|&left, &right| left == Tile::Hidden && right == Tile::Hidden);
    runs.map(speak).collect::<Vec<_>>().join(", ")
}

fn speak(run: &[Tile]) -> String {
    match *run {
        [Tile::Hidden] => "blank".to_owned(),
        [Tile::Shown(shown)] => mark(shown).map_or_else(|| shown.to_string(), str::to_owned),
        _ => counted(run.len(), "blank"),
    }
}

/// The name of a punctuation mark, which a screen reader would pass over.
fn mark(character: char) -> Option<&'static str> {
    Some(match character {
        '-' => "hyphen",
        '–' | '—' => "dash",
        '\'' | '‘' | '’' => "apostrophe",
        '"' | '“' | '”' | '„' | '«' | '»' => "quote",
        '(' | ')' | '[' | ']' => "bracket",
        ',' => "comma",
        '.' => "full stop",
        '…' => "ellipsis",
        ':' => "colon",
        ';' => "semicolon",
        '?' | '¿' => "question mark",
        '!' | '¡' => "exclamation mark",
        '/' => "slash",
        '&' => "ampersand",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::puzzle::{Alphabet, Puzzle};

    #[test]
    fn blanks_are_counted_marks_are_named_and_whole_words_are_spoken() {
        let mut board = Board::new(Puzzle::new("The cat's hat-box & 66!", Alphabet::english()));
        for letter in "THE".chars() {
            board.call(letter);
        }
        assert_eq!(
            described(&board.tiles()),
            "5 words. Word 1: THE. Word 2: 2 blanks, T, apostrophe, blank. \
             Word 3: H, blank, T, hyphen, 3 blanks. Word 4: ampersand. \
             Word 5: 6, 6, exclamation mark."
        );
    }
}
