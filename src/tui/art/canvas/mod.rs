//! What a picture is painted on: four blocks to a cell with text over them, or real pixels.

mod blocks;
mod dots;
mod lettering;
mod outlines;
mod part;
mod pixels;

use std::mem;
use std::num::NonZero;
use std::ops::Range;
use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::shape::{Distance, Shape, disc, rounded};
use super::tint::dome;
use super::{Bounds, Easel, Film, Pixel, Point, Tint, Transform, at, float, round};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use blocks::Quarters;
pub(super) use lettering::fits;
pub(super) use part::{Backdrop, Part, Sprites};
use pixels::{Pixmap, faded, over, pixel, whole};

enum Surface<'a> {
    Blocks(Quarters),
    Pixels(Pixmap, &'a Sprites),
}

impl Surface<'_> {
    fn into_pixmap(self) -> Pixmap {
        match self {
            Self::Pixels(pixmap, _) => pixmap,
            Self::Blocks(_) => Pixmap { width: 0, pixels: Vec::new() },
        }
    }
}

/// A part of the screen. Whatever is drawn outside it is clipped.
pub(super) struct Canvas<'a> {
    area: Rect,
    easel: &'a Easel,
    surface: Surface<'a>,
    /// The samples to a unit across.
    density: f32,
    /// From the points of a picture to samples, which are blocks or pixels.
    transform: Transform,
    /// In samples.
    clip: Bounds,
    writing: Vec<(Rect, Label<'static>)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(area: Rect, ground: Role, easel: &'a Easel) -> Self {
        let (surface, scale) = match easel.cell_size() {
            None => (Surface::Blocks(Quarters::new(area, easel.theme()[ground])), at(2.0, 1.0)),
            Some(cell) => {
                let width = usize::from(area.width) * usize::from(cell.width);
                let height = usize::from(area.height) * usize::from(cell.height);
                let pixels = vec![pixel(ground.into(), easel.theme()); width * height];
                let scale = at(cell.width.into(), cell.width.into());
                (Surface::Pixels(Pixmap { width, pixels }, easel.sprites()), scale)
            }
        };
        let corner = Transform::to(easel.bounds(area).at(0.0, 0.0) * -1.0);
        Self::on(surface, Transform::NONE.stretched(scale.x, scale.y).after(corner), area, easel)
    }

    fn on(surface: Surface<'a>, transform: Transform, area: Rect, easel: &'a Easel) -> Self {
        let size = match &surface {
            Surface::Blocks(_) => at(area.width.into(), area.height.into()) * 2.0,
            Surface::Pixels(pixmap, _) => at(float(pixmap.width), float(pixmap.height())),
        };
        let (density, clip) = (transform.across.x, Bounds::holding([Point::ORIGIN, size]));
        Self { area, easel, surface, density, transform, clip, writing: Vec::new() }
    }

    /// Its cells, and the pixels that they stand for if they do.
    pub(super) fn finish(self, ground: Role) -> (Buffer, Option<Rc<Vec<Pixel>>>) {
        let (area, theme, mut blank) = (self.area, self.theme(), Cell::EMPTY);
        blank.set_fg(theme[Role::Text].color).set_bg(theme[ground].color);
        // This spares the diff of each frame the measuring of every block.
        blank.diff_option = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);
        let mut cells = Buffer::filled(area, blank);
        let pixels = match self.surface {
            Surface::Blocks(quarters) => {
                quarters.fit(&mut cells, theme);
                None
            }
            Surface::Pixels(Pixmap { pixels, .. }, _) => {
                Film::new(self.easel.cell_size().unwrap_or_default()).mark(&mut cells, &pixels);
                Some(Rc::new(pixels))
            }
        };
        for (area, label) in self.writing {
            label.render(area, &mut cells);
        }
        (cells, pixels)
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn easel(&self) -> &'a Easel {
        self.easel
    }

    pub(super) fn theme(&self) -> &'a Theme {
        self.easel.theme()
    }

    /// Whether it has real pixels, and so room for detail.
    pub(super) fn is_fine(&self) -> bool {
        self.easel.is_fine()
    }

    /// 1 where there is room for bevels and grain, and 0 where they would be noise.
    pub(super) fn relief(&self) -> f32 {
        self.is_fine().into()
    }

    /// The ink that reads best on a colour.
    pub(super) fn ink(&self, on: Role) -> Role {
        self.theme().ink_role(self.theme()[on])
    }

    /// Paints a shape. `shader` is given each point, and how far inside the edge it lies.
    pub(super) fn draw(
        &mut self,
        shape: Shape<impl Distance>,
        shader: impl Fn(Point, f32) -> Tint,
    ) {
        self.blend(shape, 0.0, |point, depth| (shader(point, depth), 1.0));
    }

    pub(super) fn fill(&mut self, shape: Shape<impl Distance>, tint: impl Into<Tint>) {
        let tint = tint.into();
        self.draw(shape, |_, _| tint);
    }

    /// A shadow or a halo, whose edge fades over `blur`. Blocks show nothing of it.
    pub(super) fn glow(
        &mut self,
        shape: Shape<impl Distance>,
        blur: f32,
        tint: Tint,
        strength: f32,
    ) {
        self.glaze(shape, blur, |_, _| (tint, strength));
    }

    /// Lets what is under a shape show through: `shader` gives a strength too. Pixels only.
    pub(super) fn glaze(
        &mut self,
        shape: Shape<impl Distance>,
        blur: f32,
        shader: impl Fn(Point, f32) -> (Tint, f32),
    ) {
        if self.is_fine() {
            self.blend(shape, blur, shader);
        }
    }

    /// A rectangle. Where only whole cells show it shrinks to them, so that gaps stay open.
    pub(super) fn slab(
        &mut self,
        mut bounds: Bounds,
        corner: f32,
        shader: impl Fn(Point, f32) -> Tint,
    ) {
        if self.theme().is_ascii() {
            let onto_cells = Transform::NONE.stretched(0.5, 0.5).after(self.transform);
            let Bounds { left, top, right, bottom } = onto_cells.bounds(bounds);
            let (left, top, right, bottom) =
                (left.ceil(), top.ceil(), right.floor(), bottom.floor());
            if left >= right || top >= bottom {
                return;
            }
            bounds = onto_cells.inverse().bounds(Bounds { left, top, right, bottom });
        }
        self.draw(rounded(bounds, corner), shader);
    }

    /// A rectangle with a bevel and a gloss. In blocks it is flat, so that text can stand on it.
    pub(super) fn plate(&mut self, bounds: Bounds, corner: f32, tint: impl Into<Tint>) {
        let (Tint { role, light }, relief) = (tint.into(), self.relief());
        self.slab(bounds, corner * relief, |point, depth| {
            let (height, edge) = (0.5 - bounds.share_down(point), (1.0 - depth / 0.28).max(0.0));
            role.lit(light + relief * (height * (0.3 + edge * 0.9) - 0.04))
        });
    }

    pub(super) fn ball(&mut self, middle: Point, radius: f32, role: Role) {
        self.glow(disc(middle + at(0.15, 0.3) * radius, radius), radius * 0.5, Tint::SHADOW, 0.5);
        // A few blocks have no room for a gleam.
        let roundness = if self.is_fine() || radius > 3.0 { radius.recip() } else { 0.0 };
        self.draw(disc(middle, radius), |point, _| role.lit(dome((point - middle) * roundness)));
    }

    /// Darkens each line of a rectangle, by a share from 0 to 1 that depends on how far down it is.
    pub(super) fn darken(&mut self, bounds: Bounds, share: impl Fn(f32) -> f32) {
        let bounds = self.transform.bounds(bounds);
        let [columns, rows] = self.samples(bounds);
        for y in rows {
            let share = share(bounds.share_down(at(0.0, float(y) + 0.5)));
            match &mut self.surface {
                _ if share <= 0.0 => {}
                Surface::Blocks(quarters) => quarters.darken(y, columns.clone(), share),
                Surface::Pixels(pixmap, _) => {
                    let veil = faded(0xff << 24, share);
                    pixmap
                        .row(y, columns.clone())
                        .iter_mut()
                        .for_each(|pixel| *pixel = over(veil, *pixel));
                }
            }
        }
    }

    pub(super) fn within(&mut self, transform: Transform, paint: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.after(transform);
        paint(self);
        self.transform = outer;
    }

    pub(super) fn clipped(&mut self, bounds: Bounds, paint: impl FnOnce(&mut Self)) {
        let inner = self.clip.intersection(self.transform.bounds(bounds));
        let outer = mem::replace(&mut self.clip, inner);
        paint(self);
        self.clip = outer;
    }

    /// Writes text in cells, over whatever is painted there, before or after.
    pub(super) fn write(&mut self, area: Rect, label: Label<'static>) {
        self.writing.push((area, label));
    }

    /// Writes bold text in cells on a patch of `tint`, centred on a point.
    pub(super) fn label(&mut self, middle: Point, text: &str, tint: impl Into<Tint>) {
        let style = self.theme().bold_on(blocks::paint(tint.into(), self.theme()));
        self.write(label_area(middle, text), Label::left(text.to_owned(), style));
    }

    /// Writes small words on a colour: in real type if it has them all, and otherwise in cells.
    pub(super) fn caption(&mut self, row: Rect, text: &str, on: Role) {
        let ink = self.ink(on);
        if !(self.is_fine() && self.lettering(self.easel.bounds(row), text, &|_| ink.into())) {
            self.write(row, Label::centered(text.to_owned(), self.theme().badge(on)));
        }
    }

    fn blend(
        &mut self,
        shape: Shape<impl Distance>,
        blur: f32,
        shader: impl Fn(Point, f32) -> (Tint, f32),
    ) {
        let (back, is_fine) = (self.transform.inverse(), self.is_fine());
        let edge =
            if is_fine { (self.transform.scale().recip() * 1.4).max(blur * 2.0) } else { 0.0 };
        let [columns, rows] =
            self.samples(self.transform.bounds(shape.bounds.grow(edge / 2.0, edge / 2.0)));
        for y in rows {
            let mut point = back.apply(at(float(columns.start) + 0.5, float(y) + 0.5));
            for x in columns.clone() {
                let depth = -(shape.distance)(point);
                if depth * 2.0 >= -edge {
                    let (tint, strength) = shader(point, depth.max(0.0));
                    let cover = if is_fine { (0.5 + depth / edge).min(1.0) } else { 1.0 };
                    self.put(x, y, tint, strength * cover * cover * (3.0 - 2.0 * cover));
                }
                point = point + back.across;
            }
        }
    }

    fn put(&mut self, x: usize, y: usize, tint: Tint, strength: f32) {
        let theme = self.theme();
        match &mut self.surface {
            Surface::Blocks(quarters) => quarters.put(x, y, tint, theme),
            Surface::Pixels(Pixmap { width, pixels }, _) => {
                let below = &mut pixels[y * *width + x];
                *below = over(faded(pixel(tint, theme), strength), *below);
            }
        }
    }

    /// The columns and rows whose middles lie in `bounds`, which are in samples too.
    fn samples(&self, bounds: Bounds) -> [Range<usize>; 2] {
        let Bounds { left, top, right, bottom } = bounds.intersection(self.clip);
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| whole(edge + 0.5) as usize);
        [left.min(right)..right, top.min(bottom)..bottom]
    }
}

/// The cells that [`Canvas::label`] writes in.
pub(super) fn label_area(middle: Point, text: &str) -> Rect {
    let width = cells(text.width());
    Rect::new(round(middle.x - float(width) / 2.0), round(middle.y / 2.0 - 0.5), width, 1)
}
