//! The canvas that pictures are painted on.
//!
//! A canvas is a grid of samples. In blocks a sample is a quarter of a cell, and in pixels it is a
//! pixel. Ordinary text can be written over either kind.

mod bitmap_font;
mod blocks;
mod fitted_text;
mod pixels;
mod sprite;
mod sprite_image;
pub(super) mod vector_font;

use std::mem;
use std::num::NonZero;
use std::ops::Range;
use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::pixel_layer::SpinningImage;
use super::shape::{DistanceFn, Shape, disc, rounded_rect};
use super::tint::sphere_light;
use super::{Bounds, PictureCache, Pixel, PixelLayer, Point, Tint, Transform, float, round, xy};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use blocks::BlockGrid;
pub(super) use fitted_text::{clear_width, fits};
use pixels::{Pixmap, faded, floor_u32, over, to_pixel};
pub(super) use sprite::{BackgroundCache, Sprite, SpriteCache};

/// The samples of a canvas.
enum Surface<'a> {
    Blocks(BlockGrid),
    Pixels(Pixmap, &'a SpriteCache),
}

impl Surface<'_> {
    fn into_pixmap(self) -> Pixmap {
        match self {
            Self::Pixels(pixmap, _) => pixmap,
            Self::Blocks(_) => Pixmap { width: 0, pixels: Vec::new() },
        }
    }
}

/// An area of the screen to paint on. Anything outside the area is clipped.
pub(super) struct Canvas<'a> {
    area: Rect,
    pictures: &'a PictureCache,
    surface: Surface<'a>,
    /// The number of samples in one horizontal unit.
    density: f32,
    /// Maps the coordinates of a picture to samples.
    transform: Transform,
    /// The part that may be painted, in samples.
    clip: Bounds,
    /// Ordinary text, which is written over the picture when it is finished.
    labels: Vec<(Rect, Label<'static>)>,
    /// The last tint that was converted to a pixel. The next sample often has the same one.
    last_color: Option<(Tint, Pixel)>,
}

impl<'a> Canvas<'a> {
    /// `scale` multiplies the canvas's width and height in pixels. It is ignored in blocks.
    pub(super) fn new(
        area: Rect,
        background: Role,
        scale: f32,
        pictures: &'a PictureCache,
    ) -> Self {
        let (surface, scale) = match pictures.cell_size() {
            None => {
                (Surface::Blocks(BlockGrid::new(area, pictures.theme()[background])), xy(2.0, 1.0))
            }
            Some(cell) => {
                let [width, height]: [usize; 2] =
                    [(area.width, cell.width), (area.height, cell.height)]
                        .map(|(cells, each)| round(float(cells) * float(each) * scale));
                let pixels = vec![to_pixel(background.into(), pictures.theme()); width * height];
                let scale = xy(scale, scale) * float(cell.width);
                (Surface::Pixels(Pixmap { width, pixels }, pictures.sprites()), scale)
            }
        };
        let corner = Transform::translation(pictures.bounds(area).point_at(0.0, 0.0) * -1.0);
        Self::with_surface(
            surface,
            Transform::IDENTITY.scaled(scale.x, scale.y).after(corner),
            area,
            pictures,
        )
    }

    fn with_surface(
        surface: Surface<'a>,
        transform: Transform,
        area: Rect,
        pictures: &'a PictureCache,
    ) -> Self {
        let size = match &surface {
            Surface::Blocks(_) => xy(area.width.into(), area.height.into()) * 2.0,
            Surface::Pixels(pixmap, _) => xy(float(pixmap.width), float(pixmap.height())),
        };
        let (density, clip) = (transform.x_axis.x, Bounds::enclosing([Point::ORIGIN, size]));
        Self {
            area,
            pictures,
            surface,
            density,
            transform,
            clip,
            labels: Vec::new(),
            last_color: None,
        }
    }

    /// Returns the finished cells. In pixels the cells are placeholders, and the pixels are
    /// returned too.
    pub(super) fn finish(self, background: Role) -> (Buffer, Option<Rc<Vec<Pixel>>>) {
        let (area, theme, mut blank) = (self.area, self.theme(), Cell::EMPTY);
        blank.set_fg(theme[Role::Text].color).set_bg(theme[background].color);
        // With a fixed width, ratatui's diff need not measure every block character in every frame.
        blank.diff_option = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);
        let mut cells = Buffer::filled(area, blank);
        let pixels = match self.surface {
            Surface::Blocks(grid) => {
                grid.write_cells(&mut cells, theme);
                None
            }
            Surface::Pixels(Pixmap { pixels, .. }, _) => {
                PixelLayer::new(self.pictures.cell_size().unwrap_or_default())
                    .write_placeholders(&mut cells, &pixels);
                Some(Rc::new(pixels))
            }
        };
        for (area, label) in self.labels {
            label.render(area, &mut cells);
        }
        (cells, pixels)
    }

    /// Returns placeholders that are the same in every frame, and the pixels to show behind them.
    pub(super) fn finish_spinning(self) -> (Buffer, SpinningImage) {
        let (area, Pixmap { width, pixels }) = (self.area, self.surface.into_pixmap());
        let mut cells = Buffer::filled(area, PixelLayer::TRANSPARENT);
        for (area, label) in self.labels {
            label.render(area, &mut cells);
        }
        (cells, SpinningImage { area, width, pixels })
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn pictures(&self) -> &'a PictureCache {
        self.pictures
    }

    pub(super) fn theme(&self) -> &'a Theme {
        self.pictures.theme()
    }

    /// Whether the canvas has pixels rather than blocks.
    pub(super) fn has_pixels(&self) -> bool {
        self.pictures.has_pixels()
    }

    /// Returns 1 in pixels and 0 in blocks. Multiply fine effects such as bevels and wood grain by
    /// it, because in blocks they would look like noise.
    pub(super) fn detail(&self) -> f32 {
        self.has_pixels().into()
    }

    /// Returns the text colour that is easiest to read on `background`.
    pub(super) fn ink(&self, background: Role) -> Role {
        self.theme().ink_role(self.theme()[background])
    }

    /// Fills a shape with varying colour. `shader` receives each point and its distance inside the
    /// edge.
    pub(super) fn fill_with(
        &mut self,
        shape: Shape<impl DistanceFn>,
        shader: impl Fn(Point, f32) -> Tint,
    ) {
        self.blend(shape, 0.0, |point, depth| (shader(point, depth), 1.0));
    }

    pub(super) fn fill(&mut self, shape: Shape<impl DistanceFn>, tint: impl Into<Tint>) {
        let tint = tint.into();
        self.fill_with(shape, |_, _| tint);
    }

    /// Draws a translucent shape, such as a shadow or a halo, whose edge fades over the distance
    /// `blur`. It does nothing in blocks.
    pub(super) fn overlay(
        &mut self,
        shape: Shape<impl DistanceFn>,
        blur: f32,
        tint: Tint,
        opacity: f32,
    ) {
        if opacity > 0.0 {
            self.overlay_with(shape, blur, |_, _| (tint, opacity));
        }
    }

    /// Like [`Self::overlay`], but `shader` gives the colour and the opacity of each point.
    pub(super) fn overlay_with(
        &mut self,
        shape: Shape<impl DistanceFn>,
        blur: f32,
        shader: impl Fn(Point, f32) -> (Tint, f32),
    ) {
        if self.has_pixels() {
            self.blend(shape, blur, shader);
        }
    }

    /// Fills a rectangle whose corners have the radius `corner`. In ASCII it shrinks to whole
    /// cells, so that the gaps between rectangles stay open.
    pub(super) fn fill_rect(
        &mut self,
        mut bounds: Bounds,
        corner: f32,
        shader: impl Fn(Point, f32) -> Tint,
    ) {
        if self.theme().is_ascii() {
            let to_cells = Transform::IDENTITY.scaled(0.5, 0.5).after(self.transform);
            let Bounds { left, top, right, bottom } = to_cells.apply_to_bounds(bounds);
            let (left, top, right, bottom) =
                (left.ceil(), top.ceil(), right.floor(), bottom.floor());
            if left >= right || top >= bottom {
                return;
            }
            bounds = to_cells.inverse().apply_to_bounds(Bounds { left, top, right, bottom });
        }
        self.fill_with(rounded_rect(bounds, corner), shader);
    }

    /// Fills a glossy rectangle with a bevelled edge. In blocks it is flat, so that it matches the
    /// background of text written on it.
    pub(super) fn fill_bevelled_rect(
        &mut self,
        bounds: Bounds,
        corner: f32,
        tint: impl Into<Tint>,
    ) {
        let (Tint { role, light }, detail) = (tint.into(), self.detail());
        self.fill_rect(bounds, corner * detail, |point, depth| {
            let (height, edge) = (0.5 - bounds.fraction_down(point), (1.0 - depth / 0.28).max(0.0));
            role.lit(light + detail * (height * (0.3 + edge * 0.9) - 0.04))
        });
    }

    /// Paints a glossy ball with a shadow.
    pub(super) fn ball(&mut self, middle: Point, radius: f32, role: Role) {
        self.overlay(
            disc(middle + xy(0.15, 0.3) * radius, radius),
            radius * 0.5,
            Tint::SHADOW,
            0.5,
        );
        // In blocks, a small ball has too few samples for a highlight.
        let roundness = if self.has_pixels() || radius > 3.0 { radius.recip() } else { 0.0 };
        self.fill_with(disc(middle, radius), |point, _| {
            role.lit(sphere_light((point - middle) * roundness))
        });
    }

    /// Darkens each row of a rectangle. `fraction` receives how far down the row is, and returns
    /// how much to darken it. Both run from 0 to 1.
    pub(super) fn darken(&mut self, bounds: Bounds, fraction: impl Fn(f32) -> f32) {
        let bounds = self.transform.apply_to_bounds(bounds);
        let [columns, rows] = self.samples(bounds);
        for y in rows {
            let fraction = fraction(bounds.fraction_down(xy(0.0, float(y) + 0.5)));
            match &mut self.surface {
                _ if fraction <= 0.0 => {}
                Surface::Blocks(grid) => grid.darken(y, columns.clone(), fraction),
                Surface::Pixels(pixmap, _) => {
                    pixels::darken(pixmap.row(y, columns.clone()), fraction);
                }
            }
        }
    }

    /// Calls `paint` with `transform` applied to everything that it draws.
    pub(super) fn with_transform(&mut self, transform: Transform, paint: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.after(transform);
        paint(self);
        self.transform = outer;
    }

    /// Calls `paint`, and discards whatever it draws outside `bounds`.
    pub(super) fn with_clip(&mut self, bounds: Bounds, paint: impl FnOnce(&mut Self)) {
        let inner = self.clip.intersection(self.transform.apply_to_bounds(bounds));
        let outer = mem::replace(&mut self.clip, inner);
        paint(self);
        self.clip = outer;
    }

    /// Writes ordinary text. It appears over everything painted, even what is painted later.
    pub(super) fn write_label(&mut self, area: Rect, label: Label<'static>) {
        self.labels.push((area, label));
    }

    /// Writes ordinary bold text on a background of `tint`, centred on a point.
    pub(super) fn write_centered(&mut self, middle: Point, text: &str, tint: impl Into<Tint>) {
        let style = self.theme().bold_on(blocks::to_paint(tint.into(), self.theme()));
        self.write_label(centered_text_area(middle, text), Label::left(text.to_owned(), style));
    }

    /// Writes one row of text that is readable on `background`. In pixels it uses the vector font
    /// if it can. Otherwise it writes ordinary text.
    pub(super) fn write_caption(&mut self, row: Rect, text: &str, background: Role) {
        let ink = self.ink(background);
        if !(self.has_pixels()
            && self.draw_fitted_text(self.pictures.bounds(row), text, &|_| ink.into()))
        {
            self.write_label(row, Label::centered(text.to_owned(), self.theme().badge(background)));
        }
    }

    /// Paints every sample in a shape. In pixels the edge is smoothed, or blurred over `blur`.
    fn blend(
        &mut self,
        shape: Shape<impl DistanceFn>,
        blur: f32,
        shader: impl Fn(Point, f32) -> (Tint, f32),
    ) {
        let (to_picture, has_pixels) = (self.transform.inverse(), self.has_pixels());
        let edge = if has_pixels {
            (self.transform.average_scale().recip() * 1.4).max(blur * 2.0)
        } else {
            0.0
        };
        let [columns, rows] =
            self.samples(self.transform.apply_to_bounds(shape.bounds.grow(edge / 2.0, edge / 2.0)));
        // Outside the shape, the samples nearer than its edge are skipped. Only half of that
        // distance is trusted, because some shapes overestimate it.
        let skipped_per_unit = 0.5 / to_picture.x_axis.length();
        for y in rows {
            let mut x = columns.start;
            let mut point = to_picture.apply(xy(float(x) + 0.5, float(y) + 0.5));
            while x < columns.end {
                let depth = -(shape.distance)(point);
                let step = if depth * 2.0 >= -edge {
                    let (tint, opacity) = shader(point, depth.max(0.0));
                    let coverage = if has_pixels { (0.5 + depth / edge).min(1.0) } else { 1.0 };
                    self.put(x, y, tint, opacity * coverage * coverage * (3.0 - 2.0 * coverage));
                    1
                } else {
                    (floor_u32((-depth - edge / 2.0) * skipped_per_unit) as usize)
                        .clamp(1, columns.len())
                };
                (x, point) = (x + step, point + to_picture.x_axis * float(step));
            }
        }
    }

    /// Paints one sample. `opacity` is ignored when drawing with block characters.
    fn put(&mut self, x: usize, y: usize, tint: Tint, opacity: f32) {
        let theme = self.theme();
        match &mut self.surface {
            Surface::Blocks(grid) => grid.put(x, y, tint, theme),
            Surface::Pixels(Pixmap { width, pixels }, _) => {
                self.last_color.take_if(|(last, _)| *last != tint);
                let (_, color) =
                    *self.last_color.get_or_insert_with(|| (tint, to_pixel(tint, theme)));
                let below = &mut pixels[y * *width + x];
                *below = if opacity >= 1.0 { color } else { over(faded(color, opacity), *below) };
            }
        }
    }

    /// Returns the columns and rows of the unclipped samples whose middles lie in `bounds`.
    /// `bounds` is measured in samples.
    fn samples(&self, bounds: Bounds) -> [Range<usize>; 2] {
        let Bounds { left, top, right, bottom } = bounds.intersection(self.clip);
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| floor_u32(edge + 0.5) as usize);
        [left.min(right)..right, top.min(bottom)..bottom]
    }
}

/// Returns the cells that [`Canvas::write_centered`] writes `text` in.
pub(super) fn centered_text_area(middle: Point, text: &str) -> Rect {
    let width = cells(text.width());
    Rect::new(round(middle.x - float(width) / 2.0), round(middle.y / 2.0 - 0.5), width, 1)
}
