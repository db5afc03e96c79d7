//! The puzzle board: tiles as on television, as large as the room allows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::puzzle::{Layout, Tile};
use crate::tui::art::Easel;
use crate::tui::art::board::{LARGE_PITCH, Slot, Tiles};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The columns and rows from one tile to the next, largest first.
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
    /// Hidden tiles that are about to turn.
    pub(crate) lit: &'a [usize],
    pub(crate) category: Option<&'a str>,
}

/// How a phrase is set out in a given room.
struct Plan {
    layout: Layout,
    pitch: (u16, u16),
}

impl Plan {
    /// The television board if the phrase fits it. Otherwise the board grows and its tiles shrink.
    fn new(tiles: &[Tile], room: Size) -> Self {
        let television = Layout::television(tiles);
        let words = tiles.split_inclusive(|&tile| matches!(tile, Tile::Gap | Tile::Shown('-')));
        let longest_word =
            words.map(|word| word.iter().filter(|&&tile| tile != Tile::Gap).count()).max();
        let narrowest = longest_word.unwrap_or(0).max(14);
        let capacity = |(across, down): (u16, u16)| {
            let columns = room.width.saturating_sub(FRAME.0 * 2) / across;
            (usize::from(columns), usize::from(room.height.saturating_sub(FRAME.1 * 2) / down))
        };
        let fitted = PITCHES.into_iter().find_map(|pitch| {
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

    fn has_large_letters(&self) -> bool {
        self.pitch.1 >= LARGE_PITCH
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
        Plan::new(self.tiles, room).size()
    }

    /// Whether its letters are large ones in this much room.
    pub(crate) fn has_large_letters(&self, room: Size) -> bool {
        Plan::new(self.tiles, room).has_large_letters()
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let plan = Plan::new(self.tiles, area.as_size());
        let area = area.centered(Length(plan.size().width), Length(plan.size().height));
        let slots = plan.layout.places().map(|(row, column, index)| Slot {
            area: plan.slot(area, row, column),
            tile: index.map_or(Tile::Gap, |index| self.tiles[index]),
            is_lit: index.is_some_and(|index| self.lit.contains(&index)),
        });
        self.easel.show(Tiles(slots.collect()), area, buf);
        if let Some((category, bottom)) = self.category.zip(area.rows().next_back()) {
            let plate = format!("  {}  ", category.to_uppercase());
            Label::centered(plate, self.easel.theme().badge(Role::Accent)).render(bottom, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::puzzle::Puzzle;

    proptest! {
        #[test]
        fn the_longest_puzzle_fits_the_smallest_screen(words in prop::collection::vec(1..60_usize, 1..60)) {
            let words: Vec<Vec<Tile>> = words.into_iter().map(|length| vec![Tile::Hidden; length]).collect();
            let mut tiles = words.join(&Tile::Gap);
            tiles.truncate(Puzzle::MAX_TILES);
            let plan = Plan::new(&tiles, Size::new(80, 14));
            prop_assert!(plan.size().width <= 80 && plan.size().height <= 14);
            let placed = plan.layout.places().filter_map(|(.., tile)| tile);
            let hidden = |&index: &usize| tiles[index] == Tile::Hidden;
            prop_assert_eq!(placed.filter(hidden).count(), (0..tiles.len()).filter(hidden).count());
        }
    }
}
