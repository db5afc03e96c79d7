//! The board and the scores, in words that a screen reader can speak.

use crate::games::fortune::{Account, Game, Player, Segment};
use crate::games::puzzle::{Board, Tile};
use crate::text::counted;

/// All that the full screen would show. A toss-up changes often, so it repeats only the tiles.
pub(super) fn scene(game: &Game, is_new_puzzle: bool) -> String {
    let (board, puzzle) = (game.board(), game.board().puzzle());
    if board.is_complete() {
        return format!("{}\n{}", answer(board), money(game));
    }
    let is_toss_up = matches!(game.segment(), Segment::TossUp(_));
    let mut lines = Vec::new();
    if is_new_puzzle || !is_toss_up {
        lines.extend(puzzle.category.iter().map(|category| format!("Category: {category}")));
    }
    if is_new_puzzle && puzzle.hint.is_some() {
        lines.push("Type /hint for a clue.".to_owned());
    }
    let tiles = board.tiles();
    lines.push(format!("Puzzle: {}", spaced(tiles.iter().map(|tile| tile.as_char()))));
    lines.push(described(&tiles));
    if !is_toss_up {
        lines.extend([format!("Available letters: {}", spaced(board.available())), money(game)]);
    }
    lines.join("\n")
}

pub(super) fn answer(board: &Board) -> String {
    format!("The puzzle was: {}", board.puzzle().phrase)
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
    let words: Vec<&[Tile]> = tiles.split(|&tile| tile == Tile::Gap).collect();
    let each = words.iter().zip(1..).map(|(tiles, n)| format!("Word {n}: {}.", word(tiles)));
    format!("{}. {}", counted(words.len(), "word"), each.collect::<Vec<_>>().join(" "))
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
