//! The lines of a chart, drawn in pixels.

use super::shape::{disc, stroke};
use super::{Canvas, Picture, Point};
use crate::tui::theme::Role;

/// How a line is drawn, so that lines can be told apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStyle {
    Bold,
    Thin,
    /// The chart cuts such a line into its dashes, and each is drawn as a line of its own.
    Dashed,
    Dotted,
}

/// The points, colour and style of each line. A point's coordinates are fractions of the picture's
/// width and height, from its top left corner.
#[derive(PartialEq)]
pub(crate) struct Plot(pub(crate) Vec<(Vec<Point>, Role, LineStyle)>);

impl Picture for Plot {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area()).grow(-0.2, -0.2);
        for (points, role, pen) in &self.0 {
            let points: Vec<Point> =
                points.iter().map(|point| bounds.point_at(point.x, point.y)).collect();
            if *pen == LineStyle::Dotted || points.len() == 1 {
                for point in points {
                    canvas.fill(disc(point, 0.14), *role);
                }
                continue;
            }
            let width = if *pen == LineStyle::Thin { 0.06 } else { 0.14 };
            for pair in points.windows(2) {
                canvas.fill(stroke(pair[0], pair[1], [width; 2]), *role);
            }
        }
    }
}
