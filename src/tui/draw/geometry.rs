//! Rectangles, points, and the few lossy conversions that drawing needs.

use std::f32::consts::TAU;

use ratatui::layout::{Margin, Rect};

/// A place in a picture. A unit is one column across or half a row down, which are about equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    /// The point `radius` from the origin, `turns` clockwise from straight up.
    pub(crate) fn polar(radius: f32, turns: f32) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        Self { x: radius * sin, y: -radius * cos }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// How far clockwise from straight up it lies, from -0.5 to 0.5 of a turn.
    ///
    /// A cubic stands in for `atan2`, which would cost more than the rest of a frame. It is
    /// within a tenth of a degree.
    pub(crate) fn turns(self) -> f32 {
        let (across, up) = (self.x.abs(), self.y.abs());
        let slope = across.min(up) / across.max(up).max(f32::EPSILON);
        let eighth = slope * (0.125 + (1.0 - slope) * (0.038_95 + 0.010_55 * slope));
        let quarter = if across > up { 0.25 - eighth } else { eighth };
        (if self.y > 0.0 { 0.5 - quarter } else { quarter }).copysign(self.x)
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A count or a coordinate as a real number. Those on a screen are far too small to lose digits.
#[expect(clippy::cast_precision_loss)]
pub(crate) fn float(number: impl TryInto<i32>) -> f32 {
    number.try_into().unwrap_or(i32::MAX) as f32
}

/// The nearest whole number of the type wanted, or zero if that type cannot hold it.
#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
pub(crate) fn round<T: TryFrom<i32> + Default>(number: f32) -> T {
    // `f32::round` is a library call on most processors, and this runs for every pixel.
    T::try_from((number + 0.5_f32.copysign(number)) as i32).unwrap_or_default()
}

/// A count as a number of cells.
pub(crate) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A rectangle of this size, or as much as fits, in the middle of `area`.
pub(crate) fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(crate) fn inset(area: Rect, columns: u16, rows: u16) -> Rect {
    area.inner(Margin::new(columns, rows))
}

/// One row of `area`, which is empty if there is no such row.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    split_top(split_top(area, index).1, 1).0
}

/// The first `rows` of `area`, and the rest.
pub(crate) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// The first `columns` of `area`, and the rest.
pub(crate) fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_angle_is_within_a_tenth_of_a_degree() {
        for step in -499..500 {
            let turns = float(step) / 1000.0;
            assert!((Point::polar(7.0, turns).turns() - turns).abs() < 0.1 / 360.0, "{turns}");
        }
    }
}
