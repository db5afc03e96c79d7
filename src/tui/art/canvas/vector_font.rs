//! Text in pixels, drawn from the outlines of a vector font.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Outline, OutlineCurve, OutlinedGlyph, PxScaleFactor, Rect, point};

use super::Canvas;
use crate::tui::art::{Point, Tint, Transform, float, round, xy};
use crate::tui::theme::Role;

/// The height of a capital, in the font's own units.
const CAPITAL_HEIGHT: f32 = 1_493.0;

static FONT: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_condensed::bold()).ok());

/// Returns the width of `text` as a multiple of a capital's height, or `None` if the font cannot
/// draw one of its characters.
pub(in crate::tui::art) fn width(text: &str) -> Option<f32> {
    let font = FONT.as_ref()?;
    // The font has Arabic and Hebrew, but this code cannot join letters or write right to left.
    let glyph = |character| match character {
        '\u{590}'..='\u{8ff}' => None,
        _ => Some(font.glyph_id(character)).filter(|glyph| glyph.0 != 0),
    };
    text.chars()
        .map(|character| Some(font.h_advance_unscaled(glyph(character)?) / CAPITAL_HEIGHT))
        .sum()
}

impl Canvas<'_> {
    /// Draws pieces of text side by side, each in its own colour. `start` is the middle of the left
    /// edge, and `height` is that of a capital.
    pub(in crate::tui::art) fn draw_words(
        &mut self,
        mut start: Point,
        height: f32,
        words: [(&str, Role); 2],
    ) {
        for (text, ink) in words {
            let half = xy(width(text).unwrap_or(0.0) * height / 2.0, 0.0);
            self.draw_vector_text(
                text,
                Transform::translation(start + half).scaled(height, height),
                |_| ink.into(),
            );
            start = start + half * 2.0;
        }
    }

    /// Draws one line of text, centred on the origin with capitals 1 unit high, and then moved by
    /// `transform`. `ink` gives the colour for a height within a capital, from 0 at its top to 1 at
    /// its bottom. It does nothing in blocks.
    pub(in crate::tui::art) fn draw_vector_text(
        &mut self,
        text: &str,
        transform: Transform,
        ink: impl Fn(f32) -> Tint,
    ) {
        let Some((font, width)) = FONT.as_ref().filter(|_| self.has_pixels()).zip(width(text))
        else {
            return;
        };
        let (to_samples, [columns, rows]) =
            (self.transform.after(transform), self.samples(self.clip));
        let (to_text, mut cursor) = (to_samples.inverse(), -width / 2.0);
        for id in text.chars().map(|character| font.glyph_id(character)) {
            let glyph_transform = to_samples.after(
                Transform::translation(xy(cursor, 0.5))
                    .scaled(1.0 / CAPITAL_HEIGHT, -1.0 / CAPITAL_HEIGHT),
            );
            cursor += font.h_advance_unscaled(id) / CAPITAL_HEIGHT;
            let Some(outline) = font.outline(id) else { continue };
            let unscaled = PxScaleFactor { horizontal: 1.0, vertical: -1.0 };
            let glyph = OutlinedGlyph::new(
                id.with_scale(1.0),
                transformed(&outline, glyph_transform),
                unscaled,
            );
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, coverage| {
                let pixel = xy(corner.x + float(x), corner.y + float(y));
                let (x, y) = (round(pixel.x), round(pixel.y));
                if coverage > 0.004
                    && pixel.x.min(pixel.y) >= 0.0
                    && columns.contains(&x)
                    && rows.contains(&y)
                {
                    self.put(x, y, ink(to_text.apply(pixel).y + 0.5), coverage);
                }
            });
        }
    }
}

fn transformed(outline: &Outline, transform: Transform) -> Outline {
    let moved = |from: &ab_glyph::Point| {
        let to = transform.apply(xy(from.x, from.y));
        point(to.x, to.y)
    };
    let curves = outline.curves.iter().map(|curve| match curve {
        OutlineCurve::Line(from, to) => OutlineCurve::Line(moved(from), moved(to)),
        OutlineCurve::Quad(from, by, to) => OutlineCurve::Quad(moved(from), moved(by), moved(to)),
        OutlineCurve::Cubic(from, first, second, to) => {
            OutlineCurve::Cubic(moved(from), moved(first), moved(second), moved(to))
        }
    });
    let corners = [outline.bounds.min, outline.bounds.max].map(|corner| xy(corner.x, corner.y));
    let bounds = transform.apply_to_bounds(super::Bounds::enclosing(corners)).grow(1.0, 1.0);
    let bounds =
        Rect { min: point(bounds.left, bounds.top), max: point(bounds.right, bounds.bottom) };
    Outline { bounds, curves: curves.collect() }
}
