//! Describes the board and the scores in words that a screen reader can speak.

use super::Unit;
use crate::games::fortune::{Account, Game, Player};
use crate::games::puzzle::{Board, Tile};
use crate::text::counted;

/// Describes the category, the hint, the board, the available letters and the scores. A toss-up or
/// a race changes often, so after its first description only the board is repeated.
pub(crate) fn describe_game(
    game: &Game,
    is_new_puzzle: bool,
    is_brief: bool,
    unit: Unit,
) -> String {
    let (board, puzzle) = (game.board(), game.board().puzzle());
    if board.is_complete() {
        return format!("{}\n{}", answer(board), money(game, unit));
    }
    let is_toss_up = game.turns_single_tiles();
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
        lines
            .push(format!("Puzzle: {}", join_with_spaces(tiles.iter().map(|tile| tile.as_char()))));
    }
    lines.push(describe_tiles(&tiles));
    if !is_toss_up {
        lines.extend([
            format!("Available letters: {}", join_with_spaces(board.available())),
            money(game, unit),
        ]);
    }
    lines.join("\n")
}

/// Describes only the words and scores that differ from `before`, an earlier state of the same
/// puzzle.
pub(crate) fn describe_changes(before: &Game, game: &Game, unit: Unit) -> String {
    let (old, new, mut parts) = (before.board().tiles(), game.board().tiles(), Vec::new());
    if game.board().is_complete() && old != new {
        parts.push(answer(game.board()));
    } else {
        if game.turns_single_tiles() {
            let revealed = old.iter().zip(&new).filter(|(was, is)| was != is);
            parts.extend(revealed.map(|(_, tile)| format!("New letter: {}.", tile.as_char())));
        }
        let changed =
            split_words(&old).zip(split_words(&new)).zip(1..).filter(|((was, is), _)| was != is);
        parts.extend(
            changed.map(|((_, tiles), number)| format!("Word {number}: {}.", describe_word(tiles))),
        );
    }
    let players = before.players().iter().zip(game.players());
    let changed = players.filter(|(was, is)| was.total() != is.total());
    parts.extend(changed.map(|(_, player)| match game.accounts() {
        [_, _] => format!(
            "This round for {}: {}.",
            player.name(),
            unit.show(player.money(Account::Round))
        ),
        _ => format!("The total for {} is {}.", player.name(), unit.show(player.total())),
    }));
    parts.join(if game.board().is_complete() { "\n" } else { " " })
}

/// The puzzle's answer and its hint. The hint is included because it is often a definition.
pub(crate) fn answer(board: &Board) -> String {
    let hint = board.puzzle().hint.iter().map(|hint| format!("\nHint: {hint}"));
    format!("The puzzle was: {}{}", board.puzzle().phrase, hint.collect::<String>())
}

/// Every player's money: "Money: Ana $500 (bank $1,000), Ben $0 (bank $0)".
pub(crate) fn money(game: &Game, unit: Unit) -> String {
    let describe = |player: &Player| match game.accounts() {
        [_, _] => {
            let [round, bank] =
                [Account::Round, Account::Bank].map(|which| unit.show(player.money(which)));
            format!("{} {round} (bank {bank})", player.name())
        }
        _ => format!("{} {}", player.name(), unit.show(player.total())),
    };
    crate::text::capitalized(unit.name())
        + ": "
        + &game.players().iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn join_with_spaces(characters: impl Iterator<Item = char>) -> String {
    characters.map(String::from).collect::<Vec<_>>().join(" ")
}

/// Describes the board word by word, because a screen reader skips a row of underscores: "2 words.
/// Word 1: THE. Word 2: 2 blanks, T."
fn describe_tiles(tiles: &[Tile]) -> String {
    let words: Vec<&[Tile]> = split_words(tiles).collect();
    let each =
        words.iter().zip(1..).map(|(tiles, n)| format!("Word {n}: {}.", describe_word(tiles)));
    format!("{}. {}", counted(words.len(), "word"), each.collect::<Vec<_>>().join(" "))
}

fn split_words(tiles: &[Tile]) -> impl Iterator<Item = &[Tile]> {
    tiles.split(|&tile| tile == Tile::Gap)
}

/// Writes a fully revealed word as it is, and spells out any other: "H, blank, T".
fn describe_word(tiles: &[Tile]) -> String {
    if tiles.iter().all(|tile| tile.as_char().is_alphanumeric()) {
        return tiles.iter().map(|tile| tile.as_char()).collect();
    }
    let runs = tiles.chunk_by(|&left, &right| left == Tile::Hidden && right == Tile::Hidden);
    runs.map(describe_run).collect::<Vec<_>>().join(", ")
}

/// Describes one revealed tile, or a run of hidden tiles such as "3 blanks".
fn describe_run(run: &[Tile]) -> String {
    match *run {
        [Tile::Hidden] => "blank".to_owned(),
        [Tile::Shown(shown)] => {
            punctuation_name(shown).map_or_else(|| shown.to_string(), str::to_owned)
        }
        _ => counted(run.len(), "blank"),
    }
}

/// The name of a punctuation mark. A screen reader would skip the mark itself.
fn punctuation_name(character: char) -> Option<&'static str> {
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
            describe_tiles(&board.tiles()),
            "5 words. Word 1: THE. Word 2: 2 blanks, T, apostrophe, blank. \
             Word 3: H, blank, T, hyphen, 3 blanks. Word 4: ampersand. \
             Word 5: 6, 6, exclamation mark."
        );
    }
}
