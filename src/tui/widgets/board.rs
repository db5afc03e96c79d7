//! The puzzle board: tiles as on television, as large as the room allows.

use ratatui::layout::{Rect, Size};

use crate::games::puzzle::{Layout, Tile};
use crate::tui::draw::{Canvas, Painter, Patch, cells, centered, inset, row};
use crate::tui::theme::{Paint, Role, Theme};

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

pub(crate) struct Board<'a> {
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
        self.pitch.1 >= 5
    }

    fn size(&self) -> Size {
        Size::new(
            cells(self.layout.columns()).saturating_mul(self.pitch.0).saturating_add(FRAME.0 * 2),
            cells(self.layout.rows()).saturating_mul(self.pitch.1).saturating_add(FRAME.1 * 2),
        )
    }

    fn slot(&self, tiles: Rect, row: usize, column: usize) -> Rect {
        let (across, down) = self.pitch;
        Rect::new(tiles.x + cells(column) * across, tiles.y + cells(row) * down, across, down)
    }

    /// A slot without the gap that parts it from its neighbours.
    fn face(&self, slot: Rect, theme: &Theme) -> Patch {
        let mut face = Patch::from(slot);
        let is_even_and_small = matches!(self.pitch.0, 2 | 4);
        if theme.is_ascii() || !theme.has_color() || is_even_and_small {
            face.right -= 2;
        } else {
            face = face.grow(-1, 0);
        }
        face.top += if self.pitch.1 == 1 {
            0
        } else if theme.has_color() || self.has_large_letters() {
            1
        } else {
            2
        };
        face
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

    pub(crate) fn render(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let plan = Plan::new(self.tiles, area.as_size());
        let area = centered(area, plan.size().width, plan.size().height);
        let grid = inset(area, FRAME.0, FRAME.1);
        let places: Vec<(Rect, Option<usize>)> = plan
            .layout
            .places()
            .map(|(row, column, tile)| (plan.slot(grid, row, column), tile))
            .collect();

        let mut canvas = painter.canvas(area, Role::Background);
        paint_frame(&mut canvas, &places, theme);
        let mut small_letters = Vec::new();
        for &(slot, index) in &places {
            let (face, tile) =
                (plan.face(slot, theme), index.map_or(Tile::Gap, |index| self.tiles[index]));
            let paint = match tile {
                Tile::Gap => theme[Role::TileEmpty],
                _ if index.is_some_and(|index| self.lit.contains(&index)) => theme[Role::TileLit],
                _ => theme[Role::Tile],
            };
            canvas.fill(face, paint);
            let is_large = plan.has_large_letters();
            match tile {
                Tile::Gap if is_large => canvas.fill(face.grow(-2, -1), paint.shade(-14)),
                Tile::Shown(letter)
                    if is_large
                        && canvas.lettering(face.grow(-1, -1), &letter.to_string(), |_| {
                            theme.ink(paint)
                        }) => {}
                Tile::Hidden if is_large => {}
                Tile::Shown(_) | Tile::Hidden => small_letters.push((slot, tile, paint)),
                Tile::Gap => {}
            }
        }
        painter.show(&canvas);
        for (slot, tile, paint) in small_letters {
            write_small(painter, slot, tile, paint);
        }
        if let Some(category) = self.category {
            let plate = format!("  {}  ", category.to_uppercase());
            painter.center(
                row(area, area.height.saturating_sub(1)),
                &plate,
                theme.badge(Role::Accent),
            );
        }
    }
}

/// A border that follows the outline of the rows, and a dark wall behind the tiles.
fn paint_frame(canvas: &mut Canvas, places: &[(Rect, Option<usize>)], theme: &Theme) {
    let wall = if theme.has_color() { Role::WedgeDark } else { Role::Background };
    // How far each reaches past a slot: left, up, right and down. A slot holds the gap above it
    // and, where only whole cells show, the gap to its right.
    let layers = if theme.is_ascii() {
        [(Role::Board, [4, 2, 2, 2]), (wall, [2, 0, 0, 0])]
    } else {
        [(Role::Board, [3, 1, 3, 2]), (wall, [1, 0, 1, 1])]
    };
    for (role, [to_left, up, to_right, down]) in layers {
        for &(slot, _) in places {
            let Patch { left, top, right, bottom } = Patch::from(slot);
            let (left, right) = (left - to_left, right + to_right);
            canvas.fill(Patch { left, top: top - up, right, bottom: bottom + down }, theme[role]);
        }
    }
}

fn write_small(painter: &mut Painter, slot: Rect, tile: Tile, paint: Paint) {
    let place = Rect::new(slot.x + (slot.width - 1) / 2, slot.y + slot.height / 2, 1, 1);
    let style = painter.theme.on(paint);
    match tile {
        Tile::Shown(letter) => {
            painter.left(place, &letter.to_string(), painter.theme.bold_on(paint));
        }
        // Faint where there are shades, since the tile is blank enough there.
        _ if paint.shade(-25) != paint => {
            painter.left(place, "_", style.fg(paint.shade(-25).color));
        }
        _ => painter.left(place, "_", style),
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
