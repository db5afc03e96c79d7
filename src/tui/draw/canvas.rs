//! Pictures: four pixels to a cell, shown with quadrant blocks.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::{Point, float, round};
use crate::tui::theme::{Paint, Theme, Tone};

/// By the quarters they fill: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// A rectangle of pixels, counted from the corner of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl From<Rect> for Patch {
    fn from(area: Rect) -> Self {
        let [left, top, right, bottom] =
            [area.left(), area.top(), area.right(), area.bottom()].map(|edge| i32::from(edge) * 2);
        Self { left, top, right, bottom }
    }
}

impl Patch {
    /// Larger by this many pixels on each side; smaller, if they are negative.
    pub(crate) fn grow(self, across: i32, down: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - across, top: top - down, right: right + across, bottom: bottom + down }
    }

    /// The patch that holds everything within `radius` of `middle`.
    pub(crate) fn around(middle: Point, radius: f32) -> Self {
        let (x, y) = (round(middle.x * 2.0), round(middle.y));
        let reach = round::<i32>(radius) + 1;
        Self { left: x, top: y, right: x, bottom: y }.grow(reach * 2, reach)
    }

    pub(crate) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn middle(self) -> Point {
        Point { x: float(self.left + self.right) / 4.0, y: float(self.top + self.bottom) / 2.0 }
    }
}

/// The pixels of a part of the screen. Whatever is drawn outside it is clipped.
pub(crate) struct Canvas {
    area: Rect,
    pixels: Vec<Paint>,
    /// Whether only whole cells will show.
    coarse: bool,
}

impl Canvas {
    pub(super) fn new(area: Rect, ground: Paint, coarse: bool) -> Self {
        let pixels = vec![ground; usize::from(area.width) * usize::from(area.height) * 4];
        Self { area, pixels, coarse }
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn is_coarse(&self) -> bool {
        self.coarse
    }

    /// Fills a patch. Where only whole cells show, it shrinks to them, so that gaps stay open.
    pub(crate) fn fill(&mut self, patch: impl Into<Patch>, paint: Paint) {
        let mut patch = patch.into();
        if self.coarse {
            let Patch { left, top, right, bottom } = patch;
            patch = Patch {
                left: (left + 1) & !1,
                top: (top + 1) & !1,
                right: right & !1,
                bottom: bottom & !1,
            };
        }
        self.each_row(patch, |_, _, pixels| pixels.fill(paint));
    }

    /// Asks `shader` for the paint in the middle of each pixel of a patch, if it has any.
    pub(crate) fn paint(
        &mut self,
        patch: impl Into<Patch>,
        shader: impl Fn(Point) -> Option<Paint>,
    ) {
        self.each_row(patch.into(), |left, y, pixels| {
            for (pixel, x) in pixels.iter_mut().zip(left..) {
                if let Some(paint) = shader(Point { x: float(x) / 2.0 + 0.25, y: float(y) + 0.5 }) {
                    *pixel = paint;
                }
            }
        });
    }

    /// A ball, lit from the top left.
    pub(crate) fn ball(&mut self, middle: Point, radius: f32, paint: Paint) {
        self.paint(Patch::around(middle, radius), |point| {
            let offset = point - middle;
            let is_in_shadow = offset.x + offset.y > radius * 0.6;
            (offset.length() <= radius).then(|| paint.shade(if is_in_shadow { -18 } else { 0 }))
        });
    }

    fn each_row(&mut self, patch: Patch, mut draw: impl FnMut(i32, i32, &mut [Paint])) {
        let own = Patch::from(self.area);
        let (left, right) = (patch.left.max(own.left), patch.right.min(own.right));
        for y in patch.top.max(own.top)..patch.bottom.min(own.bottom) {
            let index = |x: i32| usize::try_from((y - own.top) * own.width() + x - own.left);
            let span = index(left).unwrap_or(0)..index(right).unwrap_or(0);
            if let Some(pixels) = self.pixels.get_mut(span) {
                draw(left, y, pixels);
            }
        }
    }

    /// The four pixels of the cell `column` and `row` from the canvas's corner.
    pub(super) fn quarters(&self, column: u16, row: u16) -> [Paint; 4] {
        let width = usize::from(self.area.width) * 2;
        let first = usize::from(row) * 2 * width + usize::from(column) * 2;
        [first, first + 1, first + width, first + width + 1].map(|index| self.pixels[index])
    }
}

/// Sets a cell to the closest that it can come to four pixels.
pub(super) fn fit(cell: &mut Cell, quarters: [Paint; 4], theme: &Theme) {
    cell.modifier = Modifier::empty();
    if !theme.has_color() {
        match texture(quarters, theme.is_ascii()) {
            // No ASCII character fills a cell, but a reversed blank does.
            "█" if theme.is_ascii() => cell.set_symbol(" ").modifier = Modifier::REVERSED,
            symbol => _ = cell.set_symbol(symbol),
        }
    } else if theme.is_ascii() || quarters.iter().all(|&paint| paint == quarters[2]) {
        // Always the same quarter, so that an edge through the middle of cells stays straight.
        cell.set_symbol(" ").set_bg(quarters[2].color);
    } else {
        // A cell has two colours: its commonest, and the one least like that.
        let ground = commonest(quarters);
        let figure =
            quarters.into_iter().max_by_key(|paint| paint.distance(ground)).unwrap_or(ground);
        let glyph = quadrant(quarters.map(|paint| paint.distance(figure) < paint.distance(ground)));
        cell.set_symbol(glyph).set_fg(figure.color).set_bg(ground.color);
    }
}

fn commonest<T: Copy + PartialEq>([first, second, third, fourth]: [T; 4]) -> T {
    if first == second || first == third || first == fourth {
        first
    } else if second == third || second == fourth {
        second
    } else {
        third
    }
}

fn quadrant(filled: [bool; 4]) -> &'static str {
    QUADRANTS[filled.iter().rev().fold(0, |bits, &quarter| bits << 1 | usize::from(quarter))]
}

fn texture(quarters: [Paint; 4], ascii: bool) -> &'static str {
    let tones = quarters.map(|paint| paint.tone);
    if !ascii && tones.iter().all(|tone| matches!(tone, Tone::Blank | Tone::Solid)) {
        return quadrant(tones.map(|tone| tone == Tone::Solid));
    }
    match commonest(tones) {
        Tone::Blank => " ",
        Tone::Light => "░",
        Tone::Medium => "▒",
        Tone::Dense => "▓",
        Tone::Solid => "█",
    }
}
