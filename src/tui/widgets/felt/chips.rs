//! Fitting chips onto a crowded table, so that none covers another.

use ratatui::layout::{Margin, Rect};

use crate::tui::art::chip::Chip;
use crate::tui::art::{Easel, Point};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// Blocks make no disc with a smaller radius.
const SMALLEST_DISC: f32 = 2.1;

pub(super) struct Stack {
    /// The row of cells in whose middle it lies.
    pub(super) row: Rect,
    pub(super) text: String,
    pub(super) role: Role,
    /// What stands on either side of its text, where there is room.
    pub(super) brackets: [char; 2],
}

impl Stack {
    pub(super) fn middle(&self, easel: &Easel) -> Point {
        easel.bounds(self.row).middle()
    }

    fn span(&self, text: &str) -> Rect {
        let width = cells(text.chars().count());
        Rect {
            x: (self.row.x * 2 + self.row.width + 1).saturating_sub(width) / 2,
            width,
            ..self.row
        }
    }
}

/// Each stack as a disc that reaches at most half-way to the next, where that can be drawn.
pub(super) fn discs(stacks: &[Stack], largest: f32, easel: &Easel) -> Vec<(Point, Chip)> {
    let has_halves = easel.theme().has_color() && !easel.theme().is_ascii();
    let disc = |stack: &Stack| {
        let middle = stack.middle(easel);
        let distances = stacks.iter().map(|other| (other.middle(easel) - middle).length());
        let radius =
            distances.filter(|&distance| distance > 0.0).fold(largest * 2.0, f32::min) / 2.0;
        let can_be_drawn = easel.is_fine() || (has_halves && radius >= SMALLEST_DISC);
        can_be_drawn.then(|| (middle, Chip { text: stack.text.clone(), role: stack.role, radius }))
    };
    stacks.iter().filter_map(disc).collect()
}

/// Each stack in cells: in brackets, bare, or as one spot, whichever is the widest that leaves a
/// column to the next stack and covers none of `captions`.
pub(super) fn labels(
    stacks: &[Stack],
    captions: &[Rect],
    easel: &Easel,
) -> Vec<(Rect, Label<'static>)> {
    let mut texts = vec!["●".to_owned(); stacks.len()];
    for has_brackets in [false, true] {
        for (place, stack) in stacks.iter().enumerate() {
            let [before, after] = stack.brackets;
            let text = if has_brackets {
                format!("{before}{}{after}", stack.text)
            } else {
                stack.text.clone()
            };
            let span = stack.span(&text);
            let others = stacks.iter().zip(&texts).enumerate().filter(|&(other, _)| other != place);
            let others = others.map(|(_, (other, text))| other.span(text).outer(Margin::new(1, 0)));
            if !others.chain(captions.iter().copied()).any(|taken| taken.intersects(span)) {
                texts[place] = text;
            }
        }
    }
    let label = |(stack, text): (&Stack, String)| {
        (stack.span(&text), Label::left(text, easel.theme().badge(stack.role)))
    };
    stacks.iter().zip(texts).map(label).collect()
}
