//! Fits chips onto a crowded roulette table, so that none covers another.

use ratatui::layout::{Margin, Rect};

use crate::tui::art::chip::Chip;
use crate::tui::art::{PictureCache, Point};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The smallest radius of a disc that is drawn with block characters.
const MIN_DISC_RADIUS: f32 = 2.1;

/// The chips on one bet.
pub(super) struct Stack {
    /// The row of cells that the stack is centred in.
    pub(super) row: Rect,
    pub(super) text: String,
    pub(super) role: Role,
    /// The characters to write on either side of the text, if they fit.
    pub(super) brackets: [char; 2],
}

impl Stack {
    pub(super) fn middle(&self, pictures: &PictureCache) -> Point {
        pictures.bounds(self.row).middle()
    }

    /// Returns the cells that `text` covers when it is centred on the stack.
    fn text_area(&self, text: &str) -> Rect {
        let width = cells(text.chars().count());
        Rect {
            x: (self.row.x * 2 + self.row.width + 1).saturating_sub(width) / 2,
            width,
            ..self.row
        }
    }
}

/// Returns a disc for each stack, with its middle. A disc's radius is at most `max_radius`, and at
/// most half the distance to the nearest stack. Discs too small for block characters are left out.
pub(super) fn discs(
    stacks: &[Stack],
    max_radius: f32,
    pictures: &PictureCache,
) -> Vec<(Point, Chip)> {
    let has_halves = pictures.theme().has_color() && !pictures.theme().is_ascii();
    let disc = |stack: &Stack| {
        let middle = stack.middle(pictures);
        let distances = stacks.iter().map(|other| (other.middle(pictures) - middle).length());
        let radius =
            distances.filter(|&distance| distance > 0.0).fold(max_radius * 2.0, f32::min) / 2.0;
        let can_be_drawn = pictures.has_pixels() || (has_halves && radius >= MIN_DISC_RADIUS);
        can_be_drawn.then(|| (middle, Chip { text: stack.text.clone(), role: stack.role, radius }))
    };
    stacks.iter().filter_map(disc).collect()
}

/// Returns a label for each stack: its amount in brackets, its amount alone, or a dot. It chooses
/// the widest that leaves a column free beside other stacks and covers none of `captions`.
pub(super) fn labels(
    stacks: &[Stack],
    captions: &[Rect],
    pictures: &PictureCache,
) -> Vec<(Rect, Label<'static>)> {
    let mut texts = vec!["●".to_owned(); stacks.len()];
    for has_brackets in [false, true] {
        for (index, stack) in stacks.iter().enumerate() {
            let [before, after] = stack.brackets;
            let text = if has_brackets {
                format!("{before}{}{after}", stack.text)
            } else {
                stack.text.clone()
            };
            let span = stack.text_area(&text);
            let others = stacks.iter().zip(&texts).enumerate().filter(|&(other, _)| other != index);
            let others =
                others.map(|(_, (other, text))| other.text_area(text).outer(Margin::new(1, 0)));
            if !others.chain(captions.iter().copied()).any(|taken| taken.intersects(span)) {
                texts[index] = text;
            }
        }
    }
    let label = |(stack, text): (&Stack, String)| {
        (stack.text_area(&text), Label::left(text, pictures.theme().badge(stack.role)))
    };
    stacks.iter().zip(texts).map(label).collect()
}
