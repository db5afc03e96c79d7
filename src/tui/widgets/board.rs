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
const TILE_SIZES: [(u16, u16); 12] = [
    (13, 9),
    (11, 9),
    (9, 6),
    (8, 6),
    (7, 5),
    (6, 5),
    (5, 3),
    (4, 3),
    (3, 3),
    (3, 2),
    (2, 2),
    (2, 1),
];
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
fn tile_sizes(pictures: &PictureCache) -> Vec<(u16, u16)> {
    if !pictures.has_pixels() {
        return TILE_SIZES.into();
    }
    let of_height = |height: u16| {
        let width = |fraction: f32| {
            round::<u16>(f32::from(height) * pictures.row_height() * fraction).max(2)
        };
        (width(0.7)..=width(0.92)).rev().map(move |width| (width, height))
    };
    (1..=9).rev().flat_map(of_height).collect()
}

/// The rows and columns that a phrase is arranged in, and the size of its tiles.
struct Arrangement {
    layout: Layout,
    tile_size: (u16, u16),
}

impl Arrangement {
    /// Uses the television show's board if the phrase fits on it, and otherwise a board with more
    /// tiles. Then chooses the largest tiles that fit in `available`.
    fn new(tiles: &[Tile], available: Size, pictures: &PictureCache) -> Self {
        let television = Layout::television(tiles);
        let words = tiles.split_inclusive(|&tile| matches!(tile, Tile::Gap | Tile::Shown('-')));
        let longest_word =
            words.map(|word| word.iter().filter(|&&tile| tile != Tile::Gap).count()).max();
        let narrowest = longest_word.unwrap_or(0).max(14);
        let capacity = |(width, height): (u16, u16)| {
            let columns = available.width.saturating_sub(FRAME_THICKNESS.0 * 2) / width;
            (
                usize::from(columns),
                usize::from(available.height.saturating_sub(FRAME_THICKNESS.1 * 2) / height),
            )
        };
        let fitted = tile_sizes(pictures).into_iter().find_map(|tile_size| {
            let (columns, rows) = capacity(tile_size);
            let fits = |layout: &Layout| layout.columns() <= columns && layout.rows() <= rows;
            let layout = match &television {
                Some(layout) => Some(layout.clone()).filter(fits),
                None => {
                    (narrowest..=columns).map(|columns| Layout::grown(tiles, columns)).find(fits)
                }
            };
            layout.map(|layout| Self { layout, tile_size })
        });
        let tile_size = TILE_SIZES[TILE_SIZES.len() - 1];
        fitted.unwrap_or_else(|| Self {
            layout: Layout::grown(tiles, capacity(tile_size).0),
            tile_size,
        })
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

impl Board<'_> {
    /// Returns the size of the board when it is fitted into `available`.
    pub(crate) fn size(&self, available: Size) -> Size {
        Arrangement::new(self.tiles, available, self.pictures).size()
    }

    /// Whether the board has large letters when it is fitted into `available`.
    pub(crate) fn has_large_letters(&self, available: Size) -> bool {
        self.pictures.has_pixels()
            || Arrangement::new(self.tiles, available, self.pictures).tile_size.1 >= LARGE_TILE_ROWS
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let arrangement = Arrangement::new(self.tiles, area.as_size(), self.pictures);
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
            let arrangement = Arrangement::new(&tiles, Size::new(80, 14), &PictureCache::new(Theme::samples().remove(0), None));
            prop_assert!(arrangement.size().width <= 80 && arrangement.size().height <= 14);
            let placed = arrangement.layout.places().filter_map(|(.., tile)| tile);
            let hidden = |&index: &usize| tiles[index] == Tile::Hidden;
            prop_assert_eq!(placed.filter(hidden).count(), (0..tiles.len()).filter(hidden).count());
        }
    }
}
