//! What a picture is painted on: four pixels to a cell, with text over them.

use std::num::NonZero;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Point, blocks, float, round};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Paint, Role, Theme};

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
pub(crate) struct Canvas<'a> {
    area: Rect,
    theme: &'a Theme,
    pixels: Vec<Paint>,
    writing: Vec<(Rect, Label<'static>)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(area: Rect, ground: Role, theme: &'a Theme) -> Self {
        let pixels = vec![theme[ground]; usize::from(area.width) * usize::from(area.height) * 4];
        Self { area, theme, pixels, writing: Vec::new() }
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn theme(&self) -> &'a Theme {
        self.theme
    }

    /// Writes text in cells, over whatever is painted there, before or after.
    pub(super) fn write(&mut self, area: Rect, label: Label<'static>) {
        self.writing.push((area, label));
    }

    /// Writes bold text on a patch of `paint`, centred on a point.
    pub(super) fn label(&mut self, middle: Point, text: &str, paint: Paint) {
        self.write(
            label_area(middle, text),
            Label::left(text.to_owned(), self.theme.bold_on(paint)),
        );
    }

    /// Fills a patch. Where only whole cells show, it shrinks to them, so that gaps stay open.
    pub(crate) fn fill(&mut self, patch: impl Into<Patch>, paint: Paint) {
        let mut patch = patch.into();
        if self.theme.is_ascii() {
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

    pub(super) fn into_cells(self) -> Buffer {
        let mut blank = Cell::EMPTY;
        blank.fg = self.theme[Role::Text].color;
        // This spares the diff of each frame the measuring of every block.
        blank.diff_option = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);
        let (mut cells, width) = (Buffer::filled(self.area, blank), usize::from(self.area.width));
        for (cells, pixels) in cells.content.chunks_mut(width).zip(self.pixels.chunks(width * 4)) {
            let (upper, lower) = pixels.as_chunks().0.split_at(width);
            for (cell, (&[first, second], &[third, fourth])) in
                cells.iter_mut().zip(upper.iter().zip(lower))
            {
                blocks::fit(cell, [first, second, third, fourth], self.theme);
            }
        }
        for (area, label) in self.writing {
            label.render(area, &mut cells);
        }
        cells
    }
}

/// The cells that [`Canvas::label`] writes in.
pub(super) fn label_area(middle: Point, text: &str) -> Rect {
    let width = cells(text.width());
    Rect::new(round(middle.x - float(width) / 2.0), round(middle.y / 2.0 - 0.5), width, 1)
}
