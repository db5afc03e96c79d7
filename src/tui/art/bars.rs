//! The bars of a bar chart.

use ratatui::layout::Rect;

use super::{Bounds, Canvas, Picture, float};
use crate::tui::label::cells;
use crate::tui::theme::Role;

/// The height of each bar, as a fraction of the picture's, and its colour.
#[derive(PartialEq)]
pub(crate) struct Bars(pub(in crate::tui) Vec<(f32, Role)>);

/// Returns the distance in columns from one bar to the next, and the part of `area` that `count`
/// bars fill.
pub(crate) fn bar_layout(area: Rect, count: usize) -> (u16, Rect) {
    let count = cells(count).max(1);
    let pitch = (area.width / count).clamp(1, 8);
    let width = pitch.saturating_mul(count).min(area.width);
    (pitch, Rect { x: area.x + (area.width - width) / 2, width, ..area })
}

impl Picture for Bars {
    fn paint(&self, canvas: &mut Canvas) {
        let (pitch, bars_area) = bar_layout(canvas.area(), self.0.len());
        let (bounds, pitch) = (canvas.pictures().bounds(bars_area), f32::from(pitch));
        let (gap, min_height) = match (canvas.has_pixels(), canvas.theme().is_ascii()) {
            (true, _) => (pitch * 0.15, 0.2),
            (_, true) if pitch < 2.0 => (0.0, 1.0),
            _ => (0.5, 1.0),
        };
        for (&(fraction, role), index) in self.0.iter().zip(0..).filter(|(bar, _)| bar.0 > 0.0) {
            let left = bounds.left + float(index) * pitch;
            let top = bounds.bottom - (fraction * bounds.height()).max(min_height);
            canvas.fill_bevelled_rect(
                Bounds { left, top, right: left + pitch - gap, ..bounds },
                0.1,
                role,
            );
        }
    }
}
