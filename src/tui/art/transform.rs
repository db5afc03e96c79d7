//! Moving, turning and stretching what is drawn.

use super::{Bounds, Point, at};

/// Where the two unit steps and the origin go. Each method acts before those to its left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Transform {
    pub(super) across: Point,
    pub(super) down: Point,
    pub(super) origin: Point,
}

impl Transform {
    pub(super) const NONE: Self = Self::to(at(0.0, 0.0));

    pub(super) const fn to(origin: Point) -> Self {
        Self { across: at(1.0, 0.0), down: at(0.0, 1.0), origin }
    }

    pub(super) fn turned(self, turns: f32) -> Self {
        let up = Point::polar(1.0, turns);
        self.after(Self { across: at(-up.y, up.x), down: up * -1.0, ..Self::NONE })
    }

    pub(super) fn stretched(self, across: f32, down: f32) -> Self {
        Self { across: self.across * across, down: self.down * down, ..self }
    }

    pub(super) fn after(self, first: Self) -> Self {
        let step = |step| self.apply(step) - self.origin;
        Self {
            across: step(first.across),
            down: step(first.down),
            origin: self.apply(first.origin),
        }
    }

    pub(super) fn inverse(self) -> Self {
        let Self { across, down, origin } = self;
        let shrink = self.area().recip();
        let (across, down) = (at(down.y, -across.y) * shrink, at(-down.x, across.x) * shrink);
        Self { across, down, ..Self::NONE }.after(Self::to(origin * -1.0))
    }

    pub(super) fn apply(self, point: Point) -> Point {
        self.origin + self.across * point.x + self.down * point.y
    }

    pub(super) fn bounds(self, bounds: Bounds) -> Bounds {
        Bounds::holding(bounds.corners().map(|corner| self.apply(corner)))
    }

    /// How much longer it makes a line, on average.
    pub(super) fn scale(self) -> f32 {
        self.area().abs().sqrt()
    }

    pub(super) fn only_moves(self) -> bool {
        self == Self::to(self.origin)
    }

    fn area(self) -> f32 {
        self.across.x * self.down.y - self.across.y * self.down.x
    }
}
