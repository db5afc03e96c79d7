//! The puzzle board's frame and tiles.

use ratatui::layout::Rect;

use super::shape::{oval, rounded, star};
use super::tint::polish;
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at};
use crate::games::puzzle::Tile;
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// The fewest rows from one tile to the next that leave room for large letters in blocks.
pub(crate) const LARGE_PITCH: u16 = 5;

/// A tile's place, with the gap that parts it from its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slot {
    pub(crate) area: Rect,
    pub(crate) tile: Tile,
    /// Whether it is about to turn.
    pub(crate) is_lit: bool,
    /// How much of its width shows: less than 1 while it turns.
    pub(crate) width: f32,
}

#[derive(PartialEq)]
pub(crate) struct Tiles {
    pub(crate) slots: Vec<Slot>,
    pub(crate) frame: Role,
}

/// A border that follows the outline of the rows, and a dark wall behind the tiles.
#[derive(PartialEq)]
struct Frame {
    rows: Vec<Bounds>,
    role: Role,
}

/// A tile, about its middle.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    size: Point,
    tile: Tile,
    role: Role,
}

impl Picture for Tiles {
    fn paint(&self, canvas: &mut Canvas) {
        let rows = self.slots.chunk_by(|one, next| one.area.y == next.area.y);
        let rows = rows.filter_map(|row| row.iter().map(|slot| slot.area).reduce(Rect::union));
        let rows = rows.map(|row| canvas.easel().bounds(row)).collect();
        canvas.place(Frame { rows, role: self.frame }, Transform::NONE);
        for &Slot { area, tile, is_lit, width } in &self.slots {
            let role = match tile {
                Tile::Gap => Role::TileEmpty,
                _ if is_lit => Role::TileLit,
                _ => Role::Tile,
            };
            let (middle, size) = face(area, canvas);
            let is_large = canvas.is_fine() || area.height >= LARGE_PITCH;
            let width = if is_large && canvas.is_fine() { width.max(0.05) } else { 1.0 };
            let face = Face { size, tile: if is_large { tile } else { Tile::Hidden }, role };
            let is_written = match tile {
                Tile::Shown(letter) => {
                    is_large
                        && super::canvas::fits(
                            &letter.to_string(),
                            face.room(canvas),
                            canvas.easel(),
                        )
                }
                Tile::Hidden => is_large,
                Tile::Gap => true,
            };
            canvas.place(face, Transform::to(middle).stretched(width, 1.0));
            if !is_written {
                write_small(canvas, area, tile, role);
            }
        }
    }
}

/// The middle and the size of a slot without its gap.
fn face(slot: Rect, canvas: &Canvas) -> (Point, Point) {
    let (theme, mut face) = (canvas.theme(), canvas.easel().bounds(slot));
    if canvas.is_fine() {
        let size = at(slot.width.into(), f32::from(slot.height) * canvas.easel().row_height());
        return (face.middle(), size - at(0.07, 0.07) * size.x);
    } else if theme.is_ascii() || !theme.has_color() || matches!(slot.width, 2 | 4) {
        face.right -= 1.0;
    } else {
        face = face.grow(-0.5, 0.0);
    }
    face.top += match slot.height {
        1 => 0.0,
        rows if theme.has_color() || rows >= LARGE_PITCH => 1.0,
        _ => 2.0,
    };
    (face.middle(), at(face.width(), face.height()))
}

impl Part for Frame {
    fn bounds(&self) -> Bounds {
        Bounds::holding(self.rows.iter().flat_map(|row| row.corners())).grow(2.0, 2.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (theme, whole, relief) = (canvas.theme(), self.bounds(), canvas.relief());
        let wall = if theme.has_color() { Role::WedgeDark } else { Role::Background };
        // How far each reaches past a row: left, up, right and down. In blocks a slot holds the
        // gap above it and, where only whole cells show, the gap to its right.
        let layers: &[(Role, [f32; 4])] = match (canvas.is_fine(), theme.is_ascii()) {
            (true, _) => &[
                (Role::Rim, [1.6; 4]),
                (self.role, [1.4; 4]),
                (Role::Rim, [0.5; 4]),
                (wall, [0.35; 4]),
            ],
            (_, true) => &[(self.role, [2.0, 2.0, 1.0, 2.0]), (wall, [1.0, 0.0, 0.0, 0.0])],
            _ => &[(self.role, [1.5, 1.0, 1.5, 2.0]), (wall, [0.5, 0.0, 0.5, 1.0])],
        };
        for &(role, [left, up, right, down]) in layers {
            for row in &self.rows {
                let reach = Bounds::holding([
                    row.at(0.0, 0.0) - at(left, up),
                    row.at(1.0, 1.0) + at(right, down),
                ]);
                canvas.slab(reach, left * relief, |point, _| {
                    role.lit(if role == wall {
                        -relief
                    } else {
                        relief * polish(whole.share_down(point)) * 0.7
                    })
                });
            }
        }
    }
}

impl Face {
    /// Where its letter goes.
    fn room(&self, canvas: &Canvas) -> Bounds {
        let margin = if canvas.is_fine() { at(0.06, 0.06) * self.size.x } else { at(0.5, 1.0) };
        self.bounds().grow(-margin.x, -margin.y)
    }
}

impl Part for Face {
    fn bounds(&self) -> Bounds {
        Bounds::holding([self.size * -0.5, self.size * 0.5])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (bounds, Self { size, tile, role }) = (self.bounds(), *self);
        let (corner, ink) = (size.x * 0.07, canvas.ink(role));
        canvas.plate(bounds, corner, role);
        match tile {
            Tile::Gap if canvas.is_fine() => {
                let shade = rounded(bounds, corner).outline(size.x * 0.07);
                canvas.glow(
                    oval(Point::ORIGIN, size * 0.25, 0.0),
                    size.x * 0.24,
                    role.lit(0.45),
                    0.55,
                );
                canvas.glow(shade, 0.0, Tint::SHADOW, 0.2);
                canvas.glow(star(Point::ORIGIN, size.x * 0.2), 0.0, role.lit(0.6), 0.5);
            }
            Tile::Gap => canvas.slab(bounds.grow(-1.0, -1.0), 0.0, |_, _| role.lit(-0.14)),
            Tile::Shown(letter) if canvas.is_fine() => {
                canvas.squeeze(self.room(canvas), &letter.to_string(), ink.into());
            }
            Tile::Shown(letter) => {
                _ = canvas.lettering(self.room(canvas), &letter.to_string(), &|_| ink.into());
            }
            Tile::Hidden => {}
        }
    }
}

fn write_small(canvas: &mut Canvas, slot: Rect, tile: Tile, role: Role) {
    let place = Rect::new(slot.x + (slot.width - 1) / 2, slot.y + slot.height / 2, 1, 1);
    let (theme, paint) = (canvas.theme(), canvas.theme()[role]);
    let label = match (tile, paint.shade(-25)) {
        (Tile::Shown(letter), _) => Label::left(letter.to_string(), theme.bold_on(paint)),
        // Faint where there are shades, since the tile is blank enough there.
        (_, faint) if faint != paint => Label::left("_", theme.on(paint).fg(faint.color)),
        _ => Label::left("_", theme.on(paint)),
    };
    canvas.write(place, label);
}
