//! The puzzle board, in words that a screen reader can speak.

use crate::games::puzzle::Tile;
use crate::text::counted;

/// One blank for each letter, for those who read.
pub(super) fn spaced(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| tile.as_char().to_string()).collect::<Vec<_>>().join(" ")
}

/// Each word's length and tiles, for those who listen: a row of underscores is read as nothing.
pub(super) fn described(tiles: &[Tile]) -> String {
    let words: Vec<&[Tile]> = tiles.split(|&tile| tile == Tile::Gap).collect();
    let describe = |(word, number): (&&[Tile], u32)| {
        let runs = word.chunk_by(|&left, &right| left == Tile::Hidden && right == Tile::Hidden);
        let runs: Vec<String> = runs.map(speak).collect();
        format!("Word {number}: {}.", runs.join(", "))
    };
    let described: Vec<String> = words.iter().zip(1..).map(describe).collect();
    format!("{}. {}", counted(words.len(), "word"), described.join(" "))
}

fn speak(run: &[Tile]) -> String {
    match run {
        [Tile::Hidden] => "blank",
        [Tile::Shown('-')] => "hyphen",
        [Tile::Shown('\'' | '’')] => "apostrophe",
        [Tile::Shown(',')] => "comma",
        [Tile::Shown('.')] => "full stop",
        [Tile::Shown('?')] => "question mark",
        [Tile::Shown('!')] => "exclamation mark",
        [Tile::Shown('&')] => "ampersand",
        [Tile::Shown(character)] => return character.to_string(),
        _ => return counted(run.len(), "blank"),
    }
    .to_owned()
}
