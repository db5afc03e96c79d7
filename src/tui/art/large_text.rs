//! Text in large letters.

use ratatui::layout::Rect;

use super::tint::metal_light;
use super::{
    Bounds, Canvas, Picture, PictureCache, Sprite, Tint, Transform, canvas, float, round, xy,
};
use crate::tui::theme::Role;

/// How large letters are shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shading {
    /// One even colour.
    Flat,
    /// Slightly lighter at the top.
    Soft,
    /// Like polished metal. In pixels the letters also look raised.
    Metal,
}

/// A picture of text in the largest capitals that fit. It is blank if the text does not
/// [fit](fits).
#[derive(PartialEq)]
pub(crate) struct LargeText {
    pub(crate) text: String,
    pub(crate) ink: Role,
    pub(crate) shading: Shading,
}

#[derive(PartialEq)]
struct LargeTextSprite {
    text: String,
    bounds: Bounds,
    ink: Role,
    shading: Shading,
}

/// Whether `text` fits in `area` in large capitals.
pub(crate) fn fits(text: &str, area: Rect, pictures: &PictureCache) -> bool {
    canvas::fits(&text.to_uppercase(), text_bounds(area, pictures), pictures)
}

/// The rows that a line of large text needs in blocks, with a margin above and below.
pub(crate) const LINE_ROWS: u16 = 5;

/// The columns that a line of large text needs in blocks to be easy to read. Text that cannot be
/// drawn large needs more than any window has.
pub(crate) fn line_width(text: &str) -> u16 {
    const TOO_WIDE: u16 = 1_000;
    let width = canvas::clear_width(&text.to_uppercase());
    width.map_or(TOO_WIDE, |width| round(width.ceil().clamp(0.0, TOO_WIDE.into())))
}

/// The columns that a line of large text needs to be easy to read, if it has `rows` to itself.
pub(crate) fn columns(text: &str, rows: u16, pictures: &PictureCache) -> u16 {
    let height = f32::from(rows) * pictures.row_height() * 0.42;
    match canvas::vector_font::width(&text.to_uppercase()) {
        Some(width) if pictures.has_pixels() => round((width * height).min(1_000.0)),
        _ => line_width(text),
    }
}

/// Returns the bounds for text in `area`. In pixels there is a margin, because the letters would
/// otherwise touch the edges.
fn text_bounds(area: Rect, pictures: &PictureCache) -> Bounds {
    let margin =
        if pictures.has_pixels() { (f32::from(area.height) * 0.12).min(0.45) } else { 0.0 };
    pictures.bounds(area).grow(-margin, -margin)
}

impl Picture for LargeText {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.write_large(canvas.area(), &self.text, self.ink, self.shading);
    }
}

impl Canvas<'_> {
    /// Writes `text` in large capitals. Returns `false`, and writes nothing, if it does not fit.
    pub(super) fn write_large(
        &mut self,
        area: Rect,
        text: &str,
        ink: Role,
        shading: Shading,
    ) -> bool {
        let does_fit = fits(text, area, self.pictures());
        if does_fit {
            let (text, bounds) = (text.to_uppercase(), text_bounds(area, self.pictures()));
            self.draw_sprite(LargeTextSprite { text, bounds, ink, shading }, Transform::IDENTITY);
        }
        does_fit
    }

    /// Writes `text` in a colour that is readable on `background`: large if it fits, or else small.
    pub(super) fn write_large_or_small(&mut self, area: Rect, text: &str, background: Role) {
        if !self.write_large(area, text, self.ink(background), Shading::Flat) && !area.is_empty() {
            self.write_caption(
                Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area },
                text,
                background,
            );
        }
    }
}

impl Sprite for LargeTextSprite {
    fn bounds(&self) -> Bounds {
        self.bounds.grow(1.0, 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let Self { ref text, bounds, ink, shading } = *self;
        let has_pixels = canvas.has_pixels();
        if has_pixels && shading == Shading::Metal {
            let thickness = (bounds.height() * 0.045).min(bounds.width() * 0.012);
            for (back, light) in
                [(1.0, -0.85), (0.75, -0.6), (0.5, -0.5), (0.25, -0.42), (-0.14, 0.8)]
            {
                let layer = bounds.moved(xy(0.5, 1.0) * thickness * back);
                canvas.draw_fitted_text(layer, text, &|_| ink.lit(light));
            }
        }
        canvas.draw_fitted_text(bounds, text, &|down| match shading {
            Shading::Flat => Tint::from(ink),
            Shading::Soft => ink.lit(0.25 - down * if has_pixels { 0.4 } else { 0.25 }),
            Shading::Metal if has_pixels => ink.lit(metal_light(down)),
            Shading::Metal => ink.lit(0.45 - down * 0.7),
        });
    }
}

/// Source code in the vector font, as large as fits.
#[derive(PartialEq)]
pub(crate) struct Listing {
    /// The code and the comment of each line.
    pub(crate) lines: Vec<(&'static str, &'static str)>,
    pub(crate) highlighted: Option<usize>,
}

impl Listing {
    /// The distance between two lines, as a multiple of a capital's height.
    const LINE_HEIGHT: f32 = 1.7;

    fn capital_height(&self, bounds: Bounds) -> f32 {
        let widths =
            self.lines.iter().map(|(code, comment)| text_width(code) + text_width(comment));
        (bounds.height() / float(self.lines.len()) / Self::LINE_HEIGHT)
            .min(bounds.width() / widths.fold(1.0, f32::max))
    }

    pub(crate) fn is_larger_than_text(&self, area: Rect, pictures: &PictureCache) -> bool {
        pictures.has_pixels() && self.capital_height(pictures.bounds(area)) > 1.25
    }
}

fn text_width(text: &str) -> f32 {
    canvas::vector_font::width(text).unwrap_or(0.0)
}

impl Picture for Listing {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area());
        let height = self.capital_height(bounds);
        for (number, &(code, comment)) in self.lines.iter().enumerate() {
            let top = bounds.top + float(number) * height * Self::LINE_HEIGHT;
            let line = Bounds { top, bottom: top + height * Self::LINE_HEIGHT, ..bounds };
            let mut inks = [Role::Text, Role::Good];
            if self.highlighted == Some(number) {
                canvas.fill_rect(line, 0.4, |_, _| Role::Accent.into());
                inks = [canvas.ink(Role::Accent); 2];
            }
            canvas.draw_words(
                line.point_at(0.0, 0.45),
                height,
                [(code, inks[0]), (comment, inks[1])],
            );
        }
    }
}
