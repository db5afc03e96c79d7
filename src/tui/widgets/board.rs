//! The puzzle board, with the largest tiles that fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::puzzle::{Layout, Tile};
use crate::tui::art::board::{LARGE_TILE_ROWS, PlacedTile, Tiles};
use crate::tui::art::{PictureCache, round};
use crate::tui::label::cells;
use crate::tui::theme::Role;

/// The tile sizes for blocks, as columns and rows including the gap between tiles, largest first.
const TILE_SIZES: [(u16, u16); 15] = [
    (13, 9),
    (11, 9),
    (11, 7),
    (10, 7),
    (9, 6),
    (8, 6),
    (8, 5),
    (7, 5),
    (6, 5),
    (5, 3),
    (4, 3),
    (3, 3),
    (3, 2),
    (2, 2),
    (2, 1),
];
/// The columns of the television board.
const USUAL_COLUMNS: usize = 14;
/// The frame's thickness, in columns and rows.
const FRAME_THICKNESS: (u16, u16) = (2, 1);

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) tiles: &'a [Tile],
    /// The tiles that are being revealed.
    pub(crate) motions: &'a [TileMotion],
    /// The colour of the frame.
    pub(crate) frame: Role,
    /// Whether the letters may be large in blocks. In pixels they always are.
    pub(crate) has_large_letters: bool,
}

/// The state of a tile that is being revealed.
#[derive(Clone, Copy)]
pub(crate) struct TileMotion {
    /// The tile's index in the phrase.
    pub(crate) index: usize,
    /// How far it has turned over, from 0 to 1.
    pub(crate) turned: f32,
}

/// Returns the tile sizes to try, largest first. In pixels these are all the sizes that are
/// slightly taller than they are wide.
fn tile_sizes(Board { pictures, has_large_letters, .. }: Board) -> Vec<(u16, u16)> {
    if !pictures.has_pixels() {
        let is_allowed = |&(_, height): &(u16, u16)| has_large_letters || height < LARGE_TILE_ROWS;
        return TILE_SIZES.into_iter().filter(is_allowed).collect();
    }
    let of_height = |height: u16| {
        let width = |fraction: f32| {
            round::<u16>(f32::from(height) * pictures.row_height() * fraction).max(2)
        };
        (width(0.7)..=width(0.92)).rev().map(move |width| (width, height))
    };
    (1..=12).rev().flat_map(of_height).collect()
}

/// The rows and columns that a phrase is arranged in, and the size of its tiles.
struct Arrangement {
    layout: Layout,
    tile_size: (u16, u16),
}

/// The number of tiles in the longest part of a phrase that must stay on one line.
fn longest_word(tiles: &[Tile]) -> usize {
    let words = tiles.split_inclusive(|&tile| matches!(tile, Tile::Gap | Tile::Shown('-')));
    words.map(|word| word.iter().filter(|&&tile| tile != Tile::Gap).count()).max().unwrap_or(0)
}

/// How many columns and rows of tiles fit in `available`, with the frame around them.
fn capacity(available: Size, (width, height): (u16, u16)) -> (usize, usize) {
    let columns = available.width.saturating_sub(FRAME_THICKNESS.0 * 2) / width;
    let rows = available.height.saturating_sub(FRAME_THICKNESS.1 * 2) / height;
    (columns.into(), rows.into())
}

impl Arrangement {
    /// Chooses the largest tiles that fit in `available`, and leaves out the empty tiles for which
    /// there is no room. It is the television show's board if that costs little.
    fn new(board: Board, available: Size) -> Self {
        let (tiles, sizes) = (board.tiles, tile_sizes(board));
        let fits = |layout: &Layout, tile_size| {
            let (columns, rows) = capacity(available, tile_size);
            layout.columns() <= columns && layout.rows() <= rows
        };
        let largest = sizes.iter().find_map(|&tile_size| {
            let columns = capacity(available, tile_size).0;
            // The fewest rows that are possible, and then the fewest columns.
            let layouts = (longest_word(tiles).max(1)..=columns.min(tiles.len().max(1)))
                .map(|columns| Layout::grown(tiles, columns));
            let layout =
                layouts.filter(|layout| fits(layout, tile_size)).min_by_key(Layout::rows)?;
            Some(Self { layout, tile_size })
        });
        let tile_size = TILE_SIZES[TILE_SIZES.len() - 1];
        let largest = largest.unwrap_or_else(|| Self {
            layout: Layout::grown(tiles, capacity(available, tile_size).0),
            tile_size,
        });

        let (has_pixels, height) = (board.pictures.has_pixels(), largest.tile_size.1);
        let is_small = !has_pixels && height < LARGE_TILE_ROWS;
        let lowest = if has_pixels { (height * 3).div_ceil(4) } else { height };
        // Large letters on one line would be lost on it.
        let television =
            Layout::television(tiles).filter(|_| is_small || tiles.len() > USUAL_COLUMNS);
        let television = television.and_then(|layout| {
            let tile_size =
                sizes.into_iter().find(|&size| size.1 >= lowest && fits(&layout, size))?;
            Some(Self { layout, tile_size })
        });
        television.unwrap_or(largest)
    }

    fn size(&self) -> Size {
        Size::new(
            cells(self.layout.columns())
                .saturating_mul(self.tile_size.0)
                .saturating_add(FRAME_THICKNESS.0 * 2),
            cells(self.layout.rows())
                .saturating_mul(self.tile_size.1)
                .saturating_add(FRAME_THICKNESS.1 * 2),
        )
    }

    fn tile_area(&self, board: Rect, row: usize, column: usize) -> Rect {
        let (width, height) = self.tile_size;
        let (x, y) =
            (FRAME_THICKNESS.0 + cells(column) * width, FRAME_THICKNESS.1 + cells(row) * height);
        Rect::new(board.x + x, board.y + y, width, height)
    }
}

impl<'a> Board<'a> {
    pub(crate) fn new(pictures: &'a PictureCache, tiles: &'a [Tile]) -> Self {
        Self { pictures, tiles, motions: &[], frame: Role::Board, has_large_letters: false }
    }

    /// The size of the board when it is fitted into `available`, and the rows of one tile. Those are
    /// 0 if even the smallest tiles do not fit.
    pub(crate) fn measure(self, available: Size) -> (Size, u16) {
        let arrangement = Arrangement::new(self, available);
        let size = arrangement.size();
        (size, if size.height <= available.height { arrangement.tile_size.1 } else { 0 })
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let arrangement = Arrangement::new(self, area.as_size());
        let area =
            area.centered(Length(arrangement.size().width), Length(arrangement.size().height));
        let placed = arrangement.layout.places().map(|(row, column, index)| {
            let motion = self.motions.iter().find(|motion| Some(motion.index) == index);
            PlacedTile {
                area: arrangement.tile_area(area, row, column),
                tile: index.map_or(Tile::Gap, |index| self.tiles[index]),
                is_lit: motion.is_some_and(|motion| motion.turned < 0.5),
                width: motion.map_or(1.0, |motion| (motion.turned * 2.0 - 1.0).abs()),
            }
        });
        self.pictures.draw(Tiles { tiles: placed.collect(), frame: self.frame }, area, buf);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::puzzle::Puzzle;
    use crate::tui::theme::Theme;

    proptest! {
            #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

            #[test]
            fn the_longest_puzzle_fits_the_smallest_screen(words in prop::collection::vec(1..60_usize, 1..60)) {
                let words: Vec<Vec<Tile>> = words.into_iter().map(|length| vec![Tile::Hidden; length]).collect();
                let mut tiles = words.join(&Tile::Gap);
                tiles.truncate(Puzzle::MAX_TILES);
                let pictures = PictureCache::new(Theme::samples().remove(0), None);
    let arrangement = Arrangement::new(Board::new(&pictures, &tiles), Size::new(80, 14));
                prop_assert!(arrangement.size().width <= 80 && arrangement.size().height <= 14);
                let placed = arrangement.layout.places().filter_map(|(.., tile)| tile);
                let hidden = |&index: &usize| tiles[index] == Tile::Hidden;
                prop_assert_eq!(placed.filter(hidden).count(), (0..tiles.len()).filter(hidden).count());
            }
        }
}
