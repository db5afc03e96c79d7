//! Pictures with large text: the banner that announces an event, and the coloured boxes that show a
//! player's score or a letter.

use ratatui::layout::{Margin, Rect};

use super::shape::{disc, polygon, rounded_rect, star, stroke};
use super::tint::metal_light;
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, float, xy};
use crate::tui::theme::Role;

/// The kind of event that a banner announces. Each kind has its own colour and emblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BannerKind {
    /// A wrong letter or answer: red, with crosses.
    Miss,
    /// A lost turn or lost money: dark, with stripes.
    Loss,
    /// A win: gold, with stars.
    Win,
}

/// A piece of confetti: its position as fractions of the width and height, its angle in turns, and
/// its colour.
pub(crate) type ConfettiPiece = (Point, f32, Role);

/// A wide strip with large text in the middle and an emblem at each end.
#[derive(PartialEq)]
pub(crate) struct Banner {
    pub(crate) kind: BannerKind,
    /// Each piece of text, with the area to write it in.
    pub(crate) texts: Vec<(Rect, String)>,
    /// Whether the odd-numbered lights along the edges are on, instead of the even-numbered ones.
    pub(crate) odd_lights_on: bool,
    pub(crate) confetti: Vec<ConfettiPiece>,
}

/// The parts of a banner that do not move: its colour, emblems and edges.
#[derive(Clone, Copy, PartialEq)]
struct BannerBackground(Bounds, BannerKind);

impl BannerKind {
    /// Returns the banner's background colour.
    fn role(self, canvas: &Canvas) -> Role {
        match self {
            // Without colour, red is drawn as a texture on which letters are hard to read.
            Self::Miss if !canvas.theme().has_color() => Role::Bad,
            Self::Miss => Role::Red,
            Self::Loss => Role::WedgeDark,
            Self::Win => Role::WedgeTop,
        }
    }
}

impl Banner {
    /// Returns the area between the two emblems, where the text goes.
    pub(crate) fn text_area(area: Rect) -> Rect {
        area.inner(Margin::new((area.height * 2).min(area.width / 8), area.height / 7))
    }
}

impl Picture for Banner {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area());
        canvas.draw_sprite(BannerBackground(bounds, self.kind), Transform::IDENTITY);
        if self.kind == BannerKind::Win && canvas.has_pixels() {
            for index in 0..canvas.area().width / 3 {
                let (x, is_on) = (
                    bounds.left + float(index) * 3.0 + 2.0,
                    (index % 2 == 0) != self.odd_lights_on,
                );
                for y in [bounds.top + 0.5, bounds.bottom - 0.5] {
                    canvas.fill(
                        disc(xy(x, y), 0.32),
                        Role::WedgeTop.lit(if is_on { 0.85 } else { -0.3 }),
                    );
                }
            }
            for &(Point { x, y }, turns, role) in &self.confetti {
                let (middle, half_length) = (bounds.point_at(x, y), Point::polar(0.5, turns));
                canvas.fill(
                    stroke(
                        middle - half_length,
                        middle + half_length,
                        [0.1 + half_length.x.abs() * 0.45; 2],
                    ),
                    role,
                );
            }
        }
        for (area, text) in &self.texts {
            canvas.write_large_or_small(*area, text, self.kind.role(canvas));
        }
    }
}

impl Sprite for BannerBackground {
    fn bounds(&self) -> Bounds {
        self.0
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self(bounds, kind), detail) = (*self, canvas.detail());
        let (role, middle) = (kind.role(canvas), bounds.middle());
        let (ink, end_width) = (
            canvas.ink(role),
            canvas.pictures().bounds(Banner::text_area(canvas.area())).left - bounds.left,
        );
        canvas.fill_rect(bounds, 0.0, |point, _| {
            let Point { x, y } = point - middle;
            let ray = ((xy(x * 0.3, y).angle() * 14.0 + 7.0).fract() - 0.5).abs() - 0.25;
            let rays =
                if kind == BannerKind::Win { (ray * 12.0).clamp(-1.0, 1.0) * 0.08 } else { 0.0 };
            role.lit(
                detail
                    * (0.3 + rays
                        - (x / bounds.width()).abs() * 0.9
                        - (y / bounds.height()).abs() * 0.3),
            )
        });
        let size = (end_width * 0.4).min(bounds.height() * 0.36);
        for (x, direction) in [(bounds.left, 1.0), (bounds.right, -1.0)] {
            let emblem = xy(x + direction * end_width / 2.0, middle.y);
            match kind {
                BannerKind::Win => canvas.fill(star(emblem, size * 1.15), ink),
                BannerKind::Miss => {
                    for arm in [xy(0.7, 0.7) * size, xy(0.7, -0.7) * size] {
                        canvas.fill(stroke(emblem - arm, emblem + arm, [size * 0.22; 2]), ink);
                    }
                }
                BannerKind::Loss => {
                    for stripe in [0.0, 0.3, 0.6] {
                        let corner =
                            |along: f32, y| xy(x + direction * end_width * (stripe + along), y);
                        let (top, bottom) = (bounds.top, bounds.bottom);
                        let corners = [
                            corner(0.2, top),
                            corner(0.35, top),
                            corner(0.15, bottom),
                            corner(0.0, bottom),
                        ];
                        canvas.fill(polygon(corners), Role::WedgeLight);
                    }
                }
            }
        }
        let edge = if kind == BannerKind::Win { role.lit(-0.62) } else { ink.into() };
        for y in [bounds.top, bounds.bottom] {
            let half_height = if kind == BannerKind::Win { 1.0 } else { 0.25 };
            canvas.overlay(
                rounded_rect(
                    Bounds { top: y - half_height, bottom: y + half_height, ..bounds },
                    0.0,
                ),
                0.0,
                edge,
                1.0,
            );
        }
    }
}

/// A group of [`TextBox`]s that are drawn as one picture.
#[derive(PartialEq)]
pub(crate) struct TextBoxes(pub(crate) Vec<TextBox>);

/// A coloured box with large text, such as a player's name and money.
#[derive(PartialEq)]
pub(crate) struct TextBox {
    pub(crate) area: Rect,
    pub(crate) role: Role,
    /// Whether it has a bright frame.
    pub(crate) is_lit: bool,
    /// Each piece of text, with the area to write it in.
    pub(crate) texts: Vec<(Rect, String)>,
}

/// A text box without its text: its size, its colour, and whether it has a bright frame.
#[derive(Clone, Copy, PartialEq)]
struct TextBoxBackground(Point, Role, bool);

impl Picture for TextBoxes {
    fn paint(&self, canvas: &mut Canvas) {
        for &TextBox { area, role, is_lit, texts: ref words } in &self.0 {
            let bounds = canvas.pictures().bounds(area);
            let size = xy(bounds.width(), f32::from(area.height) * canvas.pictures().row_height());
            canvas.draw_sprite(
                TextBoxBackground(size, role, is_lit),
                Transform::translation(bounds.point_at(0.0, 0.0)),
            );
            for (area, text) in words {
                canvas.write_large_or_small(*area, text, role);
            }
        }
    }
}

impl Sprite for TextBoxBackground {
    fn bounds(&self) -> Bounds {
        Bounds::enclosing([Point::ORIGIN, self.0])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self(size, role, is_lit), margin) = (*self, 0.15 * canvas.detail());
        let (bounds, corner) = (self.bounds().grow(-margin, -margin), (size.y * 0.12).min(1.2));
        canvas.fill_bevelled_rect(bounds, corner, role);
        if is_lit {
            let frame = rounded_rect(bounds, corner).outline(0.32);
            canvas.overlay_with(frame, 0.0, |point, _| {
                (Role::WedgeTop.lit(metal_light(bounds.fraction_down(point))), 1.0)
            });
        } else {
            canvas.overlay(
                rounded_rect(bounds, corner).outline(0.1),
                0.0,
                Tint::from(Role::Border),
                0.7,
            );
        }
    }
}
