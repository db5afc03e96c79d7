//! The puzzle board's frame and tiles.

use ratatui::layout::Rect;

use super::shape::{oval, rounded_rect, star};
use super::tint::metal_light;
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, xy};
use crate::games::puzzle::Tile;
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// The smallest height of a tile, in rows and with its gap, that fits a large letter in blocks.
pub(crate) const LARGE_TILE_ROWS: u16 = 5;

/// A tile and its position on the screen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PlacedTile {
    /// The cells of the tile, including the gap between it and its neighbours.
    pub(crate) area: Rect,
    pub(crate) tile: Tile,
    /// Whether the tile is highlighted because it is about to turn over.
    pub(crate) is_lit: bool,
    /// The fraction of its width that is visible. This is less than 1 while it turns over.
    pub(crate) width: f32,
}

/// The picture of the whole board.
#[derive(PartialEq)]
pub(crate) struct Tiles {
    pub(crate) tiles: Vec<PlacedTile>,
    /// The colour of the frame.
    pub(crate) frame: Role,
}

/// A border that follows the outline of the rows, and a dark wall behind the tiles.
#[derive(PartialEq)]
struct Frame {
    rows: Vec<Bounds>,
    role: Role,
}

/// The front of one tile, centred on the origin.
#[derive(Clone, Copy, PartialEq)]
struct TileFace {
    size: Point,
    tile: Tile,
    role: Role,
}

impl Picture for Tiles {
    fn paint(&self, canvas: &mut Canvas) {
        let rows = self.tiles.chunk_by(|one, next| one.area.y == next.area.y);
        let rows = rows.filter_map(|row| row.iter().map(|tile| tile.area).reduce(Rect::union));
        let rows = rows.map(|row| canvas.pictures().bounds(row)).collect();
        canvas.draw_sprite(Frame { rows, role: self.frame }, Transform::IDENTITY);
        for &PlacedTile { area, tile, is_lit, width } in &self.tiles {
            let role = match tile {
                Tile::Gap => Role::TileEmpty,
                _ if is_lit => Role::TileLit,
                _ => Role::Tile,
            };
            let (middle, size) = face_middle_and_size(area, canvas);
            let is_large = canvas.has_pixels() || area.height >= LARGE_TILE_ROWS;
            let width = if is_large && canvas.has_pixels() { width.max(0.05) } else { 1.0 };
            let face = TileFace { size, tile: if is_large { tile } else { Tile::Hidden }, role };
            let is_complete = match tile {
                Tile::Shown(letter) => {
                    is_large
                        && super::canvas::fits(
                            &letter.to_string(),
                            face.letter_bounds(canvas),
                            canvas.pictures(),
                        )
                }
                Tile::Hidden => is_large,
                Tile::Gap => true,
            };
            canvas.draw_sprite(face, Transform::translation(middle).scaled(width, 1.0));
            if !is_complete {
                write_small_letter(canvas, area, tile, role);
            }
        }
    }
}

/// Returns the middle and the size of the tile in `area`, without the gap around it.
fn face_middle_and_size(area: Rect, canvas: &Canvas) -> (Point, Point) {
    let (theme, mut face) = (canvas.theme(), canvas.pictures().bounds(area));
    if canvas.has_pixels() {
        let size = xy(area.width.into(), f32::from(area.height) * canvas.pictures().row_height());
        return (face.middle(), size - xy(0.07, 0.07) * size.x);
    } else if theme.is_ascii() || !theme.has_color() || matches!(area.width, 2 | 4) {
        face.right -= 1.0;
    } else {
        face = face.grow(-0.5, 0.0);
    }
    face.top += match area.height {
        1 => 0.0,
        rows if theme.has_color() || rows >= LARGE_TILE_ROWS => 1.0,
        _ => 2.0,
    };
    (face.middle(), xy(face.width(), face.height()))
}

impl Sprite for Frame {
    fn bounds(&self) -> Bounds {
        Bounds::enclosing(self.rows.iter().flat_map(|row| row.corners())).grow(2.0, 2.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (theme, whole, detail) = (canvas.theme(), self.bounds(), canvas.detail());
        let wall = if theme.has_color() { Role::WedgeDark } else { Role::Background };
        // Each layer has a colour, and a margin around each row: left, top, right and bottom. In
        // blocks the margins are uneven, because a tile's area includes the gap above it. In ASCII
        // it also includes the gap to its right.
        let layers: &[(Role, [f32; 4])] = match (canvas.has_pixels(), theme.is_ascii()) {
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
                let layer = Bounds::enclosing([
                    row.point_at(0.0, 0.0) - xy(left, up),
                    row.point_at(1.0, 1.0) + xy(right, down),
                ]);
                canvas.fill_rect(layer, left * detail, |point, _| {
                    role.lit(if role == wall {
                        -detail
                    } else {
                        detail * metal_light(whole.fraction_down(point)) * 0.7
                    })
                });
            }
        }
    }
}

impl TileFace {
    /// Returns the bounds that the tile's letter must fit in.
    fn letter_bounds(&self, canvas: &Canvas) -> Bounds {
        let margin = if canvas.has_pixels() { xy(0.06, 0.06) * self.size.x } else { xy(0.5, 1.0) };
        self.bounds().grow(-margin.x, -margin.y)
    }
}

impl Sprite for TileFace {
    fn bounds(&self) -> Bounds {
        Bounds::enclosing([self.size * -0.5, self.size * 0.5])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (bounds, Self { size, tile, role }) = (self.bounds(), *self);
        let (corner, ink) = (size.x * 0.07, canvas.ink(role));
        canvas.fill_bevelled_rect(bounds, corner, role);
        match tile {
            Tile::Gap if canvas.has_pixels() => {
                let shade = rounded_rect(bounds, corner).outline(size.x * 0.07);
                canvas.overlay(
                    oval(Point::ORIGIN, size * 0.25, 0.0),
                    size.x * 0.24,
                    role.lit(0.45),
                    0.55,
                );
                canvas.overlay(shade, 0.0, Tint::SHADOW, 0.2);
                canvas.overlay(star(Point::ORIGIN, size.x * 0.2), 0.0, role.lit(0.6), 0.5);
            }
            Tile::Gap => canvas.fill_rect(bounds.grow(-1.0, -1.0), 0.0, |_, _| role.lit(-0.14)),
            Tile::Shown(letter) if canvas.has_pixels() => {
                canvas.draw_condensed_text(
                    self.letter_bounds(canvas),
                    &letter.to_string(),
                    ink.into(),
                );
            }
            Tile::Shown(letter) => {
                _ = canvas.draw_fitted_text(
                    self.letter_bounds(canvas),
                    &letter.to_string(),
                    &|_| ink.into(),
                );
            }
            Tile::Hidden => {}
        }
    }
}

/// Writes a tile's letter as ordinary text, or an underscore if it is hidden.
fn write_small_letter(canvas: &mut Canvas, area: Rect, tile: Tile, role: Role) {
    let cell = Rect::new(area.x + (area.width - 1) / 2, area.y + area.height / 2, 1, 1);
    let (theme, paint) = (canvas.theme(), canvas.theme()[role]);
    let label = match (tile, paint.shade(-25)) {
        (Tile::Shown(letter), _) => Label::left(letter.to_string(), theme.bold_on(paint)),
        // A tile already looks blank in truecolor, so the underscore is faint there.
        (_, faint) if faint != paint => Label::left("_", theme.text_on(paint).fg(faint.color)),
        _ => Label::left("_", theme.text_on(paint)),
    };
    canvas.write_label(cell, label);
}
