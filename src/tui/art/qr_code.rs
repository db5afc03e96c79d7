//! A QR code in pixels.

use super::shape::rounded_rect;
use super::{Canvas, Picture, Point, Tint, float};

/// The rows of a code with its light margin, where `true` is a dark square.
#[derive(Clone, PartialEq)]
pub(crate) struct Squares {
    pub(crate) rows: Vec<Vec<bool>>,
}

impl Picture for Squares {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area());
        let (count, side) = (float(self.rows.len()), bounds.width().min(bounds.height()));
        let square = bounds.grow((side - bounds.width()) / 2.0, (side - bounds.height()) / 2.0);
        let index = |distance: f32| {
            super::round::<usize>(distance / side * count - 0.5).min(self.rows.len() - 1)
        };
        canvas.fill_with(rounded_rect(square, 0.0), |point: Point, _| {
            let is_dark = self.rows[index(point.y - square.top)][index(point.x - square.left)];
            if is_dark { Tint::SHADOW } else { Tint::HIGHLIGHT }
        });
    }
}
