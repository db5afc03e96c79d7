//! A rectangle in a picture.

use super::{Point, at};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Bounds {
    /// Everything within `radius` of `middle`, across or down.
    pub(crate) fn around(middle: Point, radius: f32) -> Self {
        Self::holding([middle]).grow(radius, radius)
    }

    pub(crate) fn holding(points: impl IntoIterator<Item = Point>) -> Self {
        let nothing = Self { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };
        points.into_iter().fold(nothing, |Self { left, top, right, bottom }, Point { x, y }| Self {
            left: left.min(x),
            top: top.min(y),
            right: right.max(x),
            bottom: bottom.max(y),
        })
    }

    /// Larger by this much on each side; smaller, if it is negative.
    pub(crate) fn grow(self, across: f32, down: f32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - across, top: top - down, right: right + across, bottom: bottom + down }
    }

    pub(crate) fn moved(self, Point { x, y }: Point) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::holding(self.corners().into_iter().chain(other.corners()))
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
        self.at(0.5, 0.5)
    }

    /// The point these shares of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        at(self.left + self.width() * across, self.top + self.height() * down)
    }

    /// How far down a point lies, from 0 at the top to 1 at the bottom.
    pub(crate) fn share_down(self, point: Point) -> f32 {
        (point.y - self.top) / self.height()
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        let Self { left, top, right, bottom } = self;
        [at(left, top), at(right, top), at(right, bottom), at(left, bottom)]
    }
}
