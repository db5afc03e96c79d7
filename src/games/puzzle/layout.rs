//! Wraps a phrase onto rows of tiles.

use std::ops::Range;

use super::Tile;

/// The number of tiles in each row of the television board.
const TELEVISION_ROW_WIDTHS: [usize; 4] = [12, 14, 14, 12];

/// The rows of a board, and where each tile of a phrase lies on them.
///
/// ```
/// use spincade::games::puzzle::{Alphabet, Board, Layout, Puzzle};
///
/// let tiles = Board::new(Puzzle::new("Many congratulations", Alphabet::english())).tiles();
/// assert_eq!(Layout::television(&tiles), None);
/// assert_eq!(Layout::grown(&tiles, 15).rows(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// For each row, how many tiles it has room for.
    widths: Vec<usize>,
    /// For each row, the indices of the phrase's tiles that are on it.
    lines: Vec<Range<usize>>,
}

impl Layout {
    /// Lays the phrase out on the television board, whose rows have 12, 14, 14 and 12 tiles.
    /// Returns `None` if it does not fit.
    pub fn television(tiles: &[Tile]) -> Option<Self> {
        // Try the fewest rows first, and prefer the middle ones.
        [1..2, 1..3, 0..3, 0..4].into_iter().find_map(|rows| {
            let widths = &TELEVISION_ROW_WIDTHS[rows.clone()];
            let lines = wrap(tiles, |row| widths.get(row).copied().unwrap_or(0), false)?;
            (lines.len() <= widths.len()).then(|| {
                let mut lines = [vec![0..0; rows.start], lines].concat();
                lines.resize(TELEVISION_ROW_WIDTHS.len(), 0..0);
                Self { widths: TELEVISION_ROW_WIDTHS.to_vec(), lines }
            })
        })
    }

    /// Lays the phrase out on as many rows of `columns` tiles as it needs. A word is split only if
    /// it is longer than a row.
    pub fn grown(tiles: &[Tile], columns: usize) -> Self {
        let columns = columns.max(1);
        let lines = wrap(tiles, |_| columns, true).unwrap_or_default();
        Self { widths: vec![columns; lines.len()], lines }
    }

    /// How many tiles the widest row has.
    pub fn columns(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0)
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.widths.len()
    }

    /// Every cell of the board as `(row, column, tile)`. `tile` is the index of the phrase's tile
    /// in that cell, or `None` if the cell is empty. Each line is centred.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize, Option<usize>)> {
        let columns = self.columns();
        self.widths.iter().zip(&self.lines).enumerate().flat_map(move |(row, (&width, line))| {
            let (margin, start) = ((columns - width) / 2, (columns - line.len()) / 2);
            (margin..margin + width).map(move |column| {
                let offset = column.checked_sub(start).filter(|&offset| offset < line.len());
                (row, column, offset.map(|offset| line.start + offset))
            })
        })
    }
}

/// Splits the tiles into lines, breaking at a gap or after a hyphen. `width_of` gives the width of
/// each row. Returns `None` if a word does not fit its row and `split_words` is false.
fn wrap(
    tiles: &[Tile],
    width_of: impl Fn(usize) -> usize,
    split_words: bool,
) -> Option<Vec<Range<usize>>> {
    let can_end_before = |end: usize| {
        end == tiles.len() || tiles[end] == Tile::Gap || tiles[end - 1] == Tile::Shown('-')
    };
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < tiles.len() {
        let furthest = tiles.len().min(start + width_of(lines.len()));
        let end = (start + 1..=furthest).rev().find(|&end| can_end_before(end));
        let end = end.or(split_words.then_some(furthest))?;
        lines.push(start..end);
        start = end + usize::from(tiles.get(end) == Some(&Tile::Gap));
    }
    Some(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles(phrase: &str) -> Vec<Tile> {
        phrase.chars().map(|c| if c == ' ' { Tile::Gap } else { Tile::Shown(c) }).collect()
    }

    fn lines<'a>(phrase: &'a str, layout: &Layout) -> Vec<&'a str> {
        layout.lines.iter().map(|line| &phrase[line.clone()]).collect()
    }

    #[test]
    fn lines_break_at_spaces_or_after_a_hyphen() {
        let phrase = "A WOODEN JACK-IN-THE-BOX";
        let layout = Layout::television(&tiles(phrase)).unwrap();
        assert_eq!(lines(phrase, &layout), ["", "A WOODEN JACK-", "IN-THE-BOX", ""]);
        assert_eq!(layout.places().count(), 52);
        assert_eq!(layout.places().filter_map(|(.., tile)| tile).count(), phrase.len());
    }

    #[test]
    fn a_word_of_fifteen_letters_needs_a_larger_board() {
        let phrase = "MANY CONGRATULATIONS";
        assert_eq!(Layout::television(&tiles(phrase)), None);
        assert_eq!(lines(phrase, &Layout::grown(&tiles(phrase), 15)), ["MANY", "CONGRATULATIONS"]);
    }
}
