//! Panels that speak to the back of the room: a moment's banner, a player's podium, the letters.

use ratatui::layout::{Margin, Rect};

use super::shape::{disc, polygon, rounded, star, stroke};
use super::tint::polish;
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at, float};
use crate::tui::theme::Role;

/// Each has its own colour and its own emblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Miss,
    Loss,
    Win,
}

/// A scrap of confetti: where it is, in shares of the room, how far it has turned, and its colour.
pub(crate) type Scrap = (Point, f32, Role);

#[derive(PartialEq)]
pub(crate) struct Banner {
    pub(crate) mood: Mood,
    /// Each line of words, and its place.
    pub(crate) words: Vec<(Rect, String)>,
    pub(crate) odd_lights: bool,
    pub(crate) confetti: Vec<Scrap>,
}

#[derive(Clone, Copy, PartialEq)]
struct Backdrop(Bounds, Mood);

impl Mood {
    fn role(self, canvas: &Canvas) -> Role {
        match self {
            // Red's texture would swallow the letters.
            Self::Miss if !canvas.theme().has_color() => Role::Bad,
            Self::Miss => Role::Red,
            Self::Loss => Role::WedgeDark,
            Self::Win => Role::WedgeTop,
        }
    }
}

impl Banner {
    /// The room between its emblems.
    pub(crate) fn room(area: Rect) -> Rect {
        area.inner(Margin::new((area.height * 2).min(area.width / 8), area.height / 7))
    }
}

impl Picture for Banner {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.easel().bounds(canvas.area());
        canvas.place(Backdrop(bounds, self.mood), Transform::NONE);
        if self.mood == Mood::Win && canvas.is_fine() {
            for place in 0..canvas.area().width / 3 {
                let (x, is_on) =
                    (bounds.left + float(place) * 3.0 + 2.0, (place % 2 == 0) != self.odd_lights);
                for y in [bounds.top + 0.5, bounds.bottom - 0.5] {
                    canvas.fill(
                        disc(at(x, y), 0.32),
                        Role::WedgeTop.lit(if is_on { 0.85 } else { -0.3 }),
                    );
                }
            }
            for &(Point { x, y }, turns, role) in &self.confetti {
                let (middle, reach) = (bounds.at(x, y), Point::polar(0.5, turns));
                canvas.fill(
                    stroke(middle - reach, middle + reach, [0.1 + reach.x.abs() * 0.45; 2]),
                    role,
                );
            }
        }
        for (area, text) in &self.words {
            canvas.announce(*area, text, self.mood.role(canvas));
        }
    }
}

impl Part for Backdrop {
    fn bounds(&self) -> Bounds {
        self.0
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self(bounds, mood), relief) = (*self, canvas.relief());
        let (role, middle) = (mood.role(canvas), bounds.middle());
        let (ink, end) = (
            canvas.ink(role),
            canvas.easel().bounds(Banner::room(canvas.area())).left - bounds.left,
        );
        canvas.slab(bounds, 0.0, |point, _| {
            let Point { x, y } = point - middle;
            let ray = ((at(x * 0.3, y).turns() * 14.0 + 7.0).fract() - 0.5).abs() - 0.25;
            let rays = if mood == Mood::Win { (ray * 12.0).clamp(-1.0, 1.0) * 0.08 } else { 0.0 };
            role.lit(
                relief
                    * (0.3 + rays
                        - (x / bounds.width()).abs() * 0.9
                        - (y / bounds.height()).abs() * 0.3),
            )
        });
        let size = (end * 0.4).min(bounds.height() * 0.36);
        for (x, way) in [(bounds.left, 1.0), (bounds.right, -1.0)] {
            let emblem = at(x + way * end / 2.0, middle.y);
            match mood {
                Mood::Win => canvas.fill(star(emblem, size * 1.15), ink),
                Mood::Miss => {
                    for arm in [at(0.7, 0.7) * size, at(0.7, -0.7) * size] {
                        canvas.fill(stroke(emblem - arm, emblem + arm, [size * 0.22; 2]), ink);
                    }
                }
                Mood::Loss => {
                    for stripe in [0.0, 0.3, 0.6] {
                        let corner = |along: f32, y| at(x + way * end * (stripe + along), y);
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
        let edge = if mood == Mood::Win { role.lit(-0.62) } else { ink.into() };
        for y in [bounds.top, bounds.bottom] {
            let half = if mood == Mood::Win { 1.0 } else { 0.25 };
            canvas.glow(
                rounded(Bounds { top: y - half, bottom: y + half, ..bounds }, 0.0),
                0.0,
                edge,
                1.0,
            );
        }
    }
}

/// Large words on plates: a player's name and money, or the letters that are left.
#[derive(PartialEq)]
pub(crate) struct Plates(pub(crate) Vec<Plate>);

#[derive(PartialEq)]
pub(crate) struct Plate {
    pub(crate) area: Rect,
    pub(crate) role: Role,
    /// Whether it has a bright frame.
    pub(crate) is_lit: bool,
    pub(crate) words: Vec<(Rect, String)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Blank(Point, Role, bool);

impl Picture for Plates {
    fn paint(&self, canvas: &mut Canvas) {
        for &Plate { area, role, is_lit, ref words } in &self.0 {
            let bounds = canvas.easel().bounds(area);
            let size = at(bounds.width(), f32::from(area.height) * canvas.easel().row_height());
            canvas.place(Blank(size, role, is_lit), Transform::to(bounds.at(0.0, 0.0)));
            for (area, text) in words {
                canvas.announce(*area, text, role);
            }
        }
    }
}

impl Part for Blank {
    fn bounds(&self) -> Bounds {
        Bounds::holding([Point::ORIGIN, self.0])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self(size, role, is_lit), margin) = (*self, 0.15 * canvas.relief());
        let (bounds, corner) = (self.bounds().grow(-margin, -margin), (size.y * 0.12).min(1.2));
        canvas.plate(bounds, corner, role);
        if is_lit {
            let frame = rounded(bounds, corner).outline(0.32);
            canvas.glaze(frame, 0.0, |point, _| {
                (Role::WedgeTop.lit(polish(bounds.share_down(point))), 1.0)
            });
        } else {
            canvas.glow(rounded(bounds, corner).outline(0.1), 0.0, Tint::from(Role::Border), 0.7);
        }
    }
}
