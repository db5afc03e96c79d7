//! Points, and the few lossy conversions that drawing needs.

use std::f32::consts::TAU;

/// A position in a picture. The unit on both axes is the width of a column. In blocks, a row is two
/// units high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

/// Creates a [`Point`].
pub(crate) const fn xy(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) const ORIGIN: Self = xy(0.0, 0.0);

    /// Returns the point at distance `radius` from the origin, `turns` clockwise from straight up.
    pub(crate) fn polar(radius: f32, turns: f32) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        Self { x: radius * sin, y: -radius * cos }
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Returns the angle clockwise from straight up, in turns from -0.5 to 0.5.
    ///
    /// It uses a cubic approximation that is accurate to a tenth of a degree, because `atan2` would
    /// take longer than the rest of a frame.
    pub(crate) fn angle(self) -> f32 {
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

impl std::ops::Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Converts a count or a coordinate to `f32`. Numbers on a screen are too small to lose precision.
#[expect(clippy::cast_precision_loss)]
pub(crate) fn float(number: impl TryInto<i32>) -> f32 {
    number.try_into().unwrap_or(i32::MAX) as f32
}

/// Rounds to the nearest integer. Returns zero if `T` cannot hold the result.
#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
pub(crate) fn round<T: TryFrom<i32> + Default>(number: f32) -> T {
    // `f32::round` is a library call on most processors, and this runs for every pixel.
    T::try_from((number + 0.5_f32.copysign(number)) as i32).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_approximate_angle_is_within_a_tenth_of_a_degree() {
        for step in -499..500 {
            let turns = float(step) / 1000.0;
            assert!((Point::polar(7.0, turns).angle() - turns).abs() < 0.1 / 360.0, "{turns}");
        }
    }
}
