//! The puzzle board: tiles as on television, as large as the room allows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::puzzle::{Layout, Tile};
use crate::tui::art::board::{LARGE_PITCH, Slot, Tiles};
use crate::tui::art::{Easel, round};
use crate::tui::label::cells;
use crate::tui::theme::Role;

/// The columns and rows from one tile to the next in blocks, largest first.
const PITCHES: [(u16, u16); 12] = [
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
const FRAME: (u16, u16) = (2, 1);

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) tiles: &'a [Tile],
    pub(crate) motions: &'a [TileMotion],
    pub(crate) frame: Role,
}

/// A tile that has lit up, and how far it has turned since, from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct TileMotion {
    pub(crate) place: usize,
    pub(crate) turned: f32,
}

/// In pixels any pitch will do that keeps a tile's shape.
fn pitches(easel: &Easel) -> Vec<(u16, u16)> {
    if !easel.is_fine() {
        return PITCHES.into();
    }
    let of_height = |down: u16| {
        let across = |share: f32| round::<u16>(f32::from(down) * easel.row_height() * share).max(2);
        (across(0.7)..=across(0.92)).rev().map(move |across| (across, down))
    };
    (1..=9).rev().flat_map(of_height).collect()
}

/// How a phrase is set out in a given room.
struct Plan {
    layout: Layout,
    pitch: (u16, u16),
}

impl Plan {
    /// The television board if the phrase fits it. Otherwise the board grows and its tiles shrink.
    fn new(tiles: &[Tile], room: Size, easel: &Easel) -> Self {
        let television = Layout::television(tiles);
        let words = tiles.split_inclusive(|&tile| matches!(tile, Tile::Gap | Tile::Shown('-')));
        let longest_word =
            words.map(|word| word.iter().filter(|&&tile| tile != Tile::Gap).count()).max();
        let narrowest = longest_word.unwrap_or(0).max(14);
        let capacity = |(across, down): (u16, u16)| {
            let columns = room.width.saturating_sub(FRAME.0 * 2) / across;
            (usize::from(columns), usize::from(room.height.saturating_sub(FRAME.1 * 2) / down))
        };
        let fitted = pitches(easel).into_iter().find_map(|pitch| {
            let (columns, rows) = capacity(pitch);
            let fits = |layout: &Layout| layout.columns() <= columns && layout.rows() <= rows;
            let layout = match &television {
                Some(layout) => Some(layout.clone()).filter(fits),
                None => {
                    (narrowest..=columns).map(|columns| Layout::grown(tiles, columns)).find(fits)
                }
            };
            layout.map(|layout| Self { layout, pitch })
        });
        let pitch = PITCHES[PITCHES.len() - 1];
        fitted.unwrap_or_else(|| Self { layout: Layout::grown(tiles, capacity(pitch).0), pitch })
    }

    fn size(&self) -> Size {
        Size::new(
            cells(self.layout.columns()).saturating_mul(self.pitch.0).saturating_add(FRAME.0 * 2),
            cells(self.layout.rows()).saturating_mul(self.pitch.1).saturating_add(FRAME.1 * 2),
        )
    }

    fn slot(&self, board: Rect, row: usize, column: usize) -> Rect {
        let (across, down) = self.pitch;
        let (x, y) = (FRAME.0 + cells(column) * across, FRAME.1 + cells(row) * down);
        Rect::new(board.x + x, board.y + y, across, down)
    }
}

impl Board<'_> {
    /// How much of `room` the board takes.
    pub(crate) fn size(&self, room: Size) -> Size {
        Plan::new(self.tiles, room, self.easel).size()
    }

    /// Whether its letters are large ones in this much room.
    pub(crate) fn has_large_letters(&self, room: Size) -> bool {
        self.easel.is_fine() || Plan::new(self.tiles, room, self.easel).pitch.1 >= LARGE_PITCH
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let plan = Plan::new(self.tiles, area.as_size(), self.easel);
        let area = area.centered(Length(plan.size().width), Length(plan.size().height));
        let slots = plan.layout.places().map(|(row, column, index)| {
            let motion = self.motions.iter().find(|motion| Some(motion.place) == index);
            Slot {
                area: plan.slot(area, row, column),
                tile: index.map_or(Tile::Gap, |index| self.tiles[index]),
                is_lit: motion.is_some_and(|motion| motion.turned < 0.5),
                width: motion.map_or(1.0, |motion| (motion.turned * 2.0 - 1.0).abs()),
            }
        });
        self.easel.show(Tiles { slots: slots.collect(), frame: self.frame }, area, buf);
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
            let plan = Plan::new(&tiles, Size::new(80, 14), &Easel::new(Theme::samples().remove(0), None));
            prop_assert!(plan.size().width <= 80 && plan.size().height <= 14);
            let placed = plan.layout.places().filter_map(|(.., tile)| tile);
            let hidden = |&index: &usize| tiles[index] == Tile::Hidden;
            prop_assert_eq!(placed.filter(hidden).count(), (0..tiles.len()).filter(hidden).count());
        }
    }
}
