//! Real type, for pictures in pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Outline, OutlineCurve, OutlinedGlyph, PxScaleFactor, Rect, point};

use super::Canvas;
use crate::tui::art::{Tint, Transform, at, float, round};

/// The height of a capital, in the font's own units.
const CAPITAL: f32 = 1_493.0;

static FONT: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_condensed::bold()).ok());

/// How wide `text` is, in heights of a capital, if the font has all its characters.
pub(super) fn width(text: &str) -> Option<f32> {
    let font = FONT.as_ref()?;
    // It has Arabic and Hebrew, but nothing here would join or order them.
    let glyph = |character| match character {
        '\u{590}'..='\u{8ff}' => None,
        _ => Some(font.glyph_id(character)).filter(|glyph| glyph.0 != 0),
    };
    text.chars().map(|character| Some(font.h_advance_unscaled(glyph(character)?) / CAPITAL)).sum()
}

impl Canvas<'_> {
    /// Sets a line in real type, centred on the origin of `place`, where a capital is 1 high.
    /// `ink` is asked how far down a capital each pixel lies. Blocks show nothing of it.
    pub(in crate::tui::art) fn typeset(
        &mut self,
        text: &str,
        place: Transform,
        ink: impl Fn(f32) -> Tint,
    ) {
        let Some((font, width)) = FONT.as_ref().filter(|_| self.is_fine()).zip(width(text)) else {
            return;
        };
        let (onto, [columns, rows]) = (self.transform.after(place), self.samples(self.clip));
        let (back, mut pen) = (onto.inverse(), -width / 2.0);
        for id in text.chars().map(|character| font.glyph_id(character)) {
            let own =
                onto.after(Transform::to(at(pen, 0.5)).stretched(1.0 / CAPITAL, -1.0 / CAPITAL));
            pen += font.h_advance_unscaled(id) / CAPITAL;
            let Some(outline) = font.outline(id) else { continue };
            let as_it_is = PxScaleFactor { horizontal: 1.0, vertical: -1.0 };
            let glyph =
                OutlinedGlyph::new(id.with_scale(1.0), transformed(&outline, own), as_it_is);
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let pixel = at(corner.x + float(x), corner.y + float(y));
                let (x, y) = (round(pixel.x), round(pixel.y));
                if cover > 0.004
                    && pixel.x.min(pixel.y) >= 0.0
                    && columns.contains(&x)
                    && rows.contains(&y)
                {
                    self.put(x, y, ink(back.apply(pixel).y + 0.5), cover);
                }
            });
        }
    }
}

fn transformed(outline: &Outline, transform: Transform) -> Outline {
    let moved = |from: &ab_glyph::Point| {
        let to = transform.apply(at(from.x, from.y));
        point(to.x, to.y)
    };
    let curves = outline.curves.iter().map(|curve| match curve {
        OutlineCurve::Line(from, to) => OutlineCurve::Line(moved(from), moved(to)),
        OutlineCurve::Quad(from, by, to) => OutlineCurve::Quad(moved(from), moved(by), moved(to)),
        OutlineCurve::Cubic(from, first, second, to) => {
            OutlineCurve::Cubic(moved(from), moved(first), moved(second), moved(to))
        }
    });
    let corners = [outline.bounds.min, outline.bounds.max].map(|corner| at(corner.x, corner.y));
    let bounds = transform.bounds(super::Bounds::holding(corners)).grow(1.0, 1.0);
    let bounds =
        Rect { min: point(bounds.left, bounds.top), max: point(bounds.right, bounds.bottom) };
    Outline { bounds, curves: curves.collect() }
}
