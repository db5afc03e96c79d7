//! Chooses the largest size at which text fits, wraps it, and draws it in the bitmap font (in
//! blocks) or the vector font (in pixels).

use std::iter::successors;

use super::{Canvas, bitmap_font, vector_font};
use crate::tui::art::{Bounds, PictureCache, Tint, Transform, float, xy};

/// The distance from one line of the vector font to the next, as a multiple of a capital's height.
const LINE_HEIGHT: f32 = 1.48;
/// The vector font is narrowed to this fraction of its width before a smaller size is tried.
const MIN_WIDTH_SCALE: f32 = 0.86;
/// The smallest height of a capital in the vector font. It is about that of the terminal's own
/// text.
const MIN_CAPITAL_HEIGHT: f32 = 0.95;

enum Size {
    Bitmap(bitmap_font::Size),
    /// The height of a capital.
    Vector(f32),
}

/// Whether `text` can be written large in `bounds`.
pub(in crate::tui::art) fn fits(text: &str, bounds: Bounds, pictures: &PictureCache) -> bool {
    choose_size(text, bounds, pictures).is_some()
}

/// The columns that `text` needs on one line of the bitmap font to be easy to read, or `None` if the
/// font lacks one of its characters.
pub(in crate::tui::art) fn clear_width(text: &str) -> Option<f32> {
    bitmap_font::Size::SMALLEST_CLEAR.width(text)
}

/// Returns the largest size at which `text` fits in `bounds`, and its lines at that size.
fn choose_size(text: &str, bounds: Bounds, pictures: &PictureCache) -> Option<(Size, Vec<String>)> {
    if pictures.has_pixels() {
        let heights = successors(Some(bounds.height() / LINE_HEIGHT), |height| Some(height * 0.94));
        heights.take_while(|&height| height >= MIN_CAPITAL_HEIGHT).find_map(|height| {
            let lines = wrap(text, bounds.width() / MIN_WIDTH_SCALE / height, vector_font::width)?;
            let fits_height = float(lines.len()) * LINE_HEIGHT * height <= bounds.height() + 0.01;
            fits_height.then_some((Size::Vector(height), lines))
        })
    } else {
        bitmap_font::Size::all(pictures.theme().is_ascii()).find_map(|size| {
            size.fits(1, bounds).then_some(())?;
            let lines = wrap(text, bounds.width(), |line| size.width(line))?;
            size.fits(lines.len(), bounds).then_some((Size::Bitmap(size), lines))
        })
    }
}

/// Breaks text into lines at its spaces. Returns `None` if a word is wider than `max_width`, or if
/// `width` cannot measure it.
fn wrap(text: &str, max_width: f32, width: impl Fn(&str) -> Option<f32>) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let longer = lines.last().map(|line| format!("{line} {word}"));
        match longer.filter(|line| width(line).is_some_and(|width| width <= max_width)) {
            Some(longer) => *lines.last_mut()? = longer,
            None if width(word)? <= max_width => lines.push(word.to_owned()),
            None => return None,
        }
    }
    Some(lines)
}

impl Canvas<'_> {
    /// Draws `text` as large as fits, centred in `bounds`. Returns `false` if it does not fit.
    /// `ink` gives the colour for a height within a letter, from 0 at its top to 1 at its bottom.
    pub(in crate::tui::art) fn draw_fitted_text(
        &mut self,
        bounds: Bounds,
        text: &str,
        ink: &dyn Fn(f32) -> Tint,
    ) -> bool {
        match choose_size(text, bounds, self.pictures) {
            None => return false,
            Some((Size::Bitmap(size), lines)) => self.draw_bitmap_text(&lines, size, bounds, ink),
            Some((Size::Vector(height), lines)) => {
                // Slightly below the middle, because accents rise further than commas descend.
                let first = (1.0 - float(lines.len())) / 2.0 + 0.02;
                for (line, number) in lines.iter().zip(0..) {
                    let middle =
                        bounds.middle() + xy(0.0, (first + float(number)) * LINE_HEIGHT * height);
                    let widest = bounds.width() / vector_font::width(line).unwrap_or(1.0);
                    self.draw_vector_text(
                        line,
                        Transform::translation(middle).scaled(height.min(widest), height),
                        ink,
                    );
                }
            }
        }
        true
    }

    /// Draws a short text on one line in the vector font, narrowed as much as is needed to fit.
    pub(in crate::tui::art) fn draw_condensed_text(
        &mut self,
        bounds: Bounds,
        text: &str,
        ink: Tint,
    ) {
        let height = bounds.height() / LINE_HEIGHT;
        let widest = bounds.width() / vector_font::width(text).unwrap_or(1.0);
        let transform = Transform::translation(bounds.middle()).scaled(height.min(widest), height);
        self.draw_vector_text(text, transform, |_| ink);
    }
}
