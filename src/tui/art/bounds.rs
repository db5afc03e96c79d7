//! A rectangle in a picture.

use super::{Point, xy};

/// A rectangle in the units of [`Point`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Bounds {
    /// Returns the square that extends `radius` from `middle` on every side.
    pub(crate) fn around(middle: Point, radius: f32) -> Self {
        Self::enclosing([middle]).grow(radius, radius)
    }

    /// Returns the smallest rectangle that contains all the points.
    pub(crate) fn enclosing(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        // With no points, the result is an empty rectangle at the origin.
        let Point { x, y } = points.next().unwrap_or(Point::ORIGIN);
        let first = Self { left: x, top: y, right: x, bottom: y };
        points.fold(first, |Self { left, top, right, bottom }, Point { x, y }| Self {
            left: left.min(x),
            top: top.min(y),
            right: right.max(x),
            bottom: bottom.max(y),
        })
    }

    /// Moves the left and right edges out by `x`, and the top and bottom edges out by `y`. Negative
    /// values shrink the rectangle.
    pub(crate) fn grow(self, x: f32, y: f32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - x, top: top - y, right: right + x, bottom: bottom + y }
    }

    pub(crate) fn moved(self, Point { x, y }: Point) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::enclosing(self.corners().into_iter().chain(other.corners()))
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn middle(self) -> Point {
        self.point_at(0.5, 0.5)
    }

    /// Returns the point at these fractions of the width and height, from the top left corner.
    pub(crate) fn point_at(self, x: f32, y: f32) -> Point {
        xy(self.left + self.width() * x, self.top + self.height() * y)
    }

    /// Returns how far down a point lies, from 0 at the top to 1 at the bottom.
    pub(crate) fn fraction_down(self, point: Point) -> f32 {
        (point.y - self.top) / self.height()
    }

    /// Returns the corners, clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        let Self { left, top, right, bottom } = self;
        [xy(left, top), xy(right, top), xy(right, bottom), xy(left, bottom)]
    }
}
