//! Large words: as large as fit, in as many lines as that takes, in the type of either look.

use std::iter::successors;

use super::{Canvas, dots, outlines};
use crate::tui::art::{Bounds, Easel, Tint, Transform, at, float};

/// From one line of real type to the next, in heights of a capital.
const LEADING: f32 = 1.48;
/// Real type is narrowed to this share of its width before it is made smaller.
const NARROWEST: f32 = 0.86;
/// The least height of its capitals, which is about that of the terminal's own.
const SMALLEST: f32 = 0.95;

enum Size {
    Dots(dots::Size),
    /// The height of a capital.
    Type(f32),
}

/// Whether `text` can be written large in `bounds`.
pub(in crate::tui::art) fn fits(text: &str, bounds: Bounds, easel: &Easel) -> bool {
    set(text, bounds, easel).is_some()
}

fn set(text: &str, bounds: Bounds, easel: &Easel) -> Option<(Size, Vec<String>)> {
    if easel.is_fine() {
        let heights = successors(Some(bounds.height() / LEADING), |height| Some(height * 0.94));
        heights.take_while(|&height| height >= SMALLEST).find_map(|height| {
            let lines = wrap(text, bounds.width() / NARROWEST / height, outlines::width)?;
            let is_low_enough = float(lines.len()) * LEADING * height <= bounds.height() + 0.01;
            is_low_enough.then_some((Size::Type(height), lines))
        })
    } else {
        dots::Size::all(easel.theme().is_ascii()).find_map(|size| {
            size.fits(1, bounds).then_some(())?;
            let lines = wrap(text, bounds.width(), |line| size.width(line))?;
            size.fits(lines.len(), bounds).then_some((Size::Dots(size), lines))
        })
    }
}

/// Breaks text at its spaces, unless a word is too wide or cannot be written at all.
fn wrap(text: &str, room: f32, width: impl Fn(&str) -> Option<f32>) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let longer = lines.last().map(|line| format!("{line} {word}"));
        match longer.filter(|line| width(line).is_some_and(|width| width <= room)) {
            Some(longer) => *lines.last_mut()? = longer,
            None if width(word)? <= room => lines.push(word.to_owned()),
            None => return None,
        }
    }
    Some(lines)
}

impl Canvas<'_> {
    /// Writes `text` in the middle of `bounds`, and says whether it could. `ink` is asked how far
    /// down its letter each point lies, from 0 to 1.
    pub(in crate::tui::art) fn lettering(
        &mut self,
        bounds: Bounds,
        text: &str,
        ink: &dyn Fn(f32) -> Tint,
    ) -> bool {
        match set(text, bounds, self.easel) {
            None => return false,
            Some((Size::Dots(size), lines)) => self.dot(&lines, size, bounds, ink),
            Some((Size::Type(height), lines)) => {
                // A little low, since accents reach further up than commas do down.
                let first = (1.0 - float(lines.len())) / 2.0 + 0.02;
                for (line, number) in lines.iter().zip(0..) {
                    let middle =
                        bounds.middle() + at(0.0, (first + float(number)) * LEADING * height);
                    let widest = bounds.width() / outlines::width(line).unwrap_or(1.0);
                    self.typeset(
                        line,
                        Transform::to(middle).stretched(height.min(widest), height),
                        ink,
                    );
                }
            }
        }
        true
    }

    /// Sets a few characters in real type, in one line, however narrow that makes them.
    pub(in crate::tui::art) fn squeeze(&mut self, bounds: Bounds, text: &str, ink: Tint) {
        let height = bounds.height() / LEADING;
        let widest = bounds.width() / outlines::width(text).unwrap_or(1.0);
        let place = Transform::to(bounds.middle()).stretched(height.min(widest), height);
        self.typeset(text, place, |_| ink);
    }
}
