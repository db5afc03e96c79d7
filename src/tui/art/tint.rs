//! What pictures paint with: a colour of the theme, under more or less light.

use super::{Point, at};
use crate::tui::theme::Role;

/// The way to the lamp, which hangs above and to the left.
pub(super) const LAMP: Point = at(-0.5, -0.866);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tint {
    pub(super) role: Role,
    /// From -1 for black to 1 for white. Few colours cannot show it, so no meaning rests on it.
    pub(super) light: f32,
}

impl Tint {
    pub(super) const SHADOW: Self = Role::InkDark.lit(-1.0);
    pub(super) const GLEAM: Self = Role::InkLight.lit(1.0);
}

impl Role {
    pub(super) const fn lit(self, light: f32) -> Tint {
        Tint { role: self, light }
    }
}

impl From<Role> for Tint {
    fn from(role: Role) -> Self {
        role.lit(0.0)
    }
}

/// The light on a glossy ball of radius 1: a gleam towards the lamp, and shade at the far edge.
pub(super) fn dome(point: Point) -> f32 {
    let from_gleam = (point - LAMP * 0.5).length();
    let gleam = (1.0 - from_gleam / 0.38).max(0.0);
    0.2 - 0.27 * from_gleam * from_gleam + 0.75 * gleam * gleam
}

/// The light on a polished, rounded ring about the origin. With a `relief` of 0 it is flat.
pub(super) fn torus(point: Point, inner: f32, outer: f32, relief: f32) -> f32 {
    let way = point * point.length().max(f32::EPSILON).recip();
    let slope = ((point.length() - inner) / (outer - inner) * 2.0 - 1.0) * relief;
    let (facing, streak) = (way.dot(LAMP), way.x * way.y * relief);
    facing * (0.2 + 0.34 * slope) + 0.3 * streak + 0.12 * relief - 0.45 * slope.powi(4)
}

/// The light down a bar of polished metal, from 0 at its top to 1 at its bottom.
pub(super) fn polish(down: f32) -> f32 {
    if down < 0.5 { 0.62 - down * 1.1 } else { -0.14 + (down - 0.5) * 0.22 }
}
