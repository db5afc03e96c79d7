//! The colours that pictures paint with, and functions that compute lighting.

use super::{Point, xy};
use crate::tui::theme::Role;

/// The direction towards the light, which comes from above and to the left.
pub(super) const LIGHT_DIRECTION: Point = xy(-0.5, -0.866);

/// A colour of the theme, made lighter or darker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tint {
    pub(super) role: Role,
    /// From -1 for black to 1 for white. Terminals with few colours ignore it, so it must never be
    /// the only way that something is shown.
    pub(super) light: f32,
}

impl Tint {
    pub(super) const SHADOW: Self = Role::InkDark.lit(-1.0);
    pub(super) const HIGHLIGHT: Self = Role::InkLight.lit(1.0);
}

impl Role {
    /// Returns this colour made lighter (up to 1) or darker (down to -1).
    pub(super) const fn lit(self, light: f32) -> Tint {
        Tint { role: self, light }
    }
}

impl From<Role> for Tint {
    fn from(role: Role) -> Self {
        role.lit(0.0)
    }
}

/// Returns the light at a point on a glossy ball of radius 1. It is brightest towards the light and
/// darkest at the far edge.
pub(super) fn sphere_light(point: Point) -> f32 {
    let from_highlight = (point - LIGHT_DIRECTION * 0.5).length();
    let highlight = (1.0 - from_highlight / 0.38).max(0.0);
    0.2 - 0.27 * from_highlight * from_highlight + 0.75 * highlight * highlight
}

/// Returns the light at a point on a polished ring around the origin. The ring looks rounded if
/// `detail` is 1, and flat if it is 0.
pub(super) fn ring_light(point: Point, inner: f32, outer: f32, detail: f32) -> f32 {
    let direction = point * point.length().max(f32::EPSILON).recip();
    let slope = ((point.length() - inner) / (outer - inner) * 2.0 - 1.0) * detail;
    let (facing, streak) = (direction.dot(LIGHT_DIRECTION), direction.x * direction.y * detail);
    facing * (0.2 + 0.34 * slope) + 0.3 * streak + 0.12 * detail - 0.45 * slope.powi(4)
}

/// Returns the light on a bar of polished metal. `down` is 0 at its top and 1 at its bottom.
pub(super) fn metal_light(down: f32) -> f32 {
    if down < 0.5 { 0.62 - down * 1.1 } else { -0.14 + (down - 0.5) * 0.22 }
}
