//! Bars of equal width, scaled to the tallest.

use ratatui::layout::Rect;

use super::{Canvas, Patch, Picture, float, round};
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
        let (theme, (pitch, extent)) = (canvas.theme(), extent(canvas.area(), self.0.len()));
        let (room, pitch) = (Patch::from(extent), i32::from(pitch) * 2);
        let tallest = self.0.iter().map(|&(height, _)| height).max().unwrap_or(0).max(1);
        let gap = i32::from(pitch > 2 || !theme.is_ascii());
        for (&(height, role), place) in self.0.iter().zip(0..) {
            let share = float(height.saturating_mul(1_000) / tallest) / 1_000.0;
            let pixels = round::<i32>(share * float(room.height())).max(i32::from(height > 0));
            let (left, top) = (room.left + place * pitch, room.bottom - pixels);
            canvas.fill(Patch { left, top, right: left + pitch - gap, ..room }, theme[role]);
        }
    }
}
