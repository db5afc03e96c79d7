//! Bars of equal width, scaled to the tallest.

use ratatui::layout::Rect;

use super::{Bounds, Canvas, Picture, float};
use crate::tui::label::cells;
use crate::tui::theme::Role;

#[derive(PartialEq)]
pub(crate) struct Bars(pub(in crate::tui) Vec<(u64, Role)>);

/// The columns from one of `count` bars to the next, and those that they all take.
pub(crate) fn extent(area: Rect, count: usize) -> (u16, Rect) {
    let count = cells(count).max(1);
    let pitch = (area.width / count).clamp(1, 8);
    let width = pitch.saturating_mul(count).min(area.width);
    (pitch, Rect { x: area.x + (area.width - width) / 2, width, ..area })
}

impl Picture for Bars {
    fn paint(&self, canvas: &mut Canvas) {
        let (pitch, extent) = extent(canvas.area(), self.0.len());
        let (room, pitch) = (canvas.easel().bounds(extent), f32::from(pitch));
        let tallest = self.0.iter().map(|&(height, _)| height).max().unwrap_or(0).max(1);
        let (gap, least) = match (canvas.is_fine(), canvas.theme().is_ascii()) {
            (true, _) => (pitch * 0.15, 0.2),
            (_, true) if pitch < 2.0 => (0.0, 1.0),
            _ => (0.5, 1.0),
        };
        for (&(height, role), place) in self.0.iter().zip(0..).filter(|(bar, _)| bar.0 > 0) {
            let share = float(height.saturating_mul(1_000) / tallest) / 1_000.0;
            let left = room.left + float(place) * pitch;
            let top = room.bottom - (share * room.height()).max(least);
            canvas.plate(Bounds { left, top, right: left + pitch - gap, ..room }, 0.1, role);
        }
    }
}
