//! The puzzle board's frame and tiles.

use ratatui::layout::Rect;

use super::{Canvas, Patch, Picture};
use crate::games::puzzle::Tile;
use crate::tui::label::Label;
use crate::tui::theme::{Paint, Role, Theme};

/// The fewest rows from one tile to the next that leave room for large letters.
pub(crate) const LARGE_PITCH: u16 = 5;

/// A tile's place, with the gap that parts it from its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slot {
    pub(crate) area: Rect,
    pub(crate) tile: Tile,
    /// Whether it is about to turn.
    pub(crate) is_lit: bool,
}

#[derive(PartialEq)]
pub(crate) struct Tiles(pub(crate) Vec<Slot>);

impl Picture for Tiles {
    fn paint(&self, canvas: &mut Canvas) {
        let theme = canvas.theme();
        paint_frame(canvas, &self.0, theme);
        for &Slot { area, tile, is_lit } in &self.0 {
            let (face, is_large) = (face(area, theme), area.height >= LARGE_PITCH);
            let paint = match tile {
                Tile::Gap => theme[Role::TileEmpty],
                _ if is_lit => theme[Role::TileLit],
                _ => theme[Role::Tile],
            };
            canvas.fill(face, paint);
            let ink = |_| theme.ink(paint);
            match tile {
                Tile::Gap if is_large => canvas.fill(face.grow(-2, -1), paint.shade(-14)),
                Tile::Shown(letter)
                    if is_large
                        && canvas.lettering(face.grow(-1, -1), &letter.to_string(), ink) => {}
                Tile::Hidden if is_large => {}
                Tile::Shown(_) | Tile::Hidden => write_small(canvas, area, tile, paint),
                Tile::Gap => {}
            }
        }
    }
}

/// A slot without its gap.
fn face(slot: Rect, theme: &Theme) -> Patch {
    let mut face = Patch::from(slot);
    if theme.is_ascii() || !theme.has_color() || matches!(slot.width, 2 | 4) {
        face.right -= 2;
    } else {
        face = face.grow(-1, 0);
    }
    face.top += match slot.height {
        1 => 0,
        rows if theme.has_color() || rows >= LARGE_PITCH => 1,
        _ => 2,
    };
    face
}

/// A border that follows the outline of the rows, and a dark wall behind the tiles.
fn paint_frame(canvas: &mut Canvas, slots: &[Slot], theme: &Theme) {
    let wall = if theme.has_color() { Role::WedgeDark } else { Role::Background };
    // How far each reaches past a slot: left, up, right and down. A slot holds the gap above it
    // and, where only whole cells show, the gap to its right.
    let layers = if theme.is_ascii() {
        [(Role::Board, [4, 2, 2, 2]), (wall, [2, 0, 0, 0])]
    } else {
        [(Role::Board, [3, 1, 3, 2]), (wall, [1, 0, 1, 1])]
    };
    for (role, [to_left, up, to_right, down]) in layers {
        for slot in slots {
            let Patch { left, top, right, bottom } = Patch::from(slot.area);
            let (left, right) = (left - to_left, right + to_right);
            canvas.fill(Patch { left, top: top - up, right, bottom: bottom + down }, theme[role]);
        }
    }
}

fn write_small(canvas: &mut Canvas, slot: Rect, tile: Tile, paint: Paint) {
    let place = Rect::new(slot.x + (slot.width - 1) / 2, slot.y + slot.height / 2, 1, 1);
    let (theme, faint) = (canvas.theme(), paint.shade(-25));
    let label = match tile {
        Tile::Shown(letter) => Label::left(letter.to_string(), theme.bold_on(paint)),
        // Faint where there are shades, since the tile is blank enough there.
        _ if faint != paint => Label::left("_", theme.on(paint).fg(faint.color)),
        _ => Label::left("_", theme.on(paint)),
    };
    canvas.write(place, label);
}
