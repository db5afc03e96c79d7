//! Moving, rotating and scaling what is drawn.

use super::{Bounds, Point, xy};

/// An affine transform, stored as where it maps the two unit vectors and the origin.
///
/// In a chain such as `translation(..).rotated(..).scaled(..)`, the last step is applied first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Transform {
    pub(super) x_axis: Point,
    pub(super) y_axis: Point,
    pub(super) origin: Point,
}

impl Transform {
    pub(super) const IDENTITY: Self = Self::translation(xy(0.0, 0.0));

    pub(super) const fn translation(origin: Point) -> Self {
        Self { x_axis: xy(1.0, 0.0), y_axis: xy(0.0, 1.0), origin }
    }

    /// Adds a clockwise rotation.
    pub(super) fn rotated(self, turns: f32) -> Self {
        let up = Point::polar(1.0, turns);
        self.after(Self { x_axis: xy(-up.y, up.x), y_axis: up * -1.0, ..Self::IDENTITY })
    }

    pub(super) fn scaled(self, x: f32, y: f32) -> Self {
        Self { x_axis: self.x_axis * x, y_axis: self.y_axis * y, ..self }
    }

    /// Returns the transform that applies `first` and then `self`.
    pub(super) fn after(self, first: Self) -> Self {
        let step = |step| self.apply(step) - self.origin;
        Self {
            x_axis: step(first.x_axis),
            y_axis: step(first.y_axis),
            origin: self.apply(first.origin),
        }
    }

    pub(super) fn inverse(self) -> Self {
        let Self { x_axis, y_axis, origin } = self;
        let shrink = self.determinant().recip();
        let (x_axis, y_axis) = (xy(y_axis.y, -x_axis.y) * shrink, xy(-y_axis.x, x_axis.x) * shrink);
        Self { x_axis, y_axis, ..Self::IDENTITY }.after(Self::translation(origin * -1.0))
    }

    pub(super) fn apply(self, point: Point) -> Point {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }

    /// Returns the smallest upright rectangle that contains `bounds` after the transform.
    pub(super) fn apply_to_bounds(self, bounds: Bounds) -> Bounds {
        Bounds::enclosing(bounds.corners().map(|corner| self.apply(corner)))
    }

    /// Returns the factor by which lengths grow, averaged over both axes.
    pub(super) fn average_scale(self) -> f32 {
        self.determinant().abs().sqrt()
    }

    pub(super) fn is_translation(self) -> bool {
        self == Self::translation(self.origin)
    }

    /// Returns whether the transform does no more than move points and scale them vertically.
    pub(super) fn keeps_columns(self) -> bool {
        (self.x_axis - Self::IDENTITY.x_axis).length() < 1e-6 && self.y_axis.x == 0.0
    }

    fn determinant(self) -> f32 {
        self.x_axis.x * self.y_axis.y - self.x_axis.y * self.y_axis.x
    }
}
