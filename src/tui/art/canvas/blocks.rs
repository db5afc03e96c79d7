//! Four samples as one cell: a quadrant block in two colours, or a texture where there are none.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::tui::art::{Tint, round};
use crate::tui::theme::{Paint, Theme, Tone};

/// By the quarters they fill: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// Two samples across each cell, and two down.
#[derive(Clone, Debug)]
pub(super) struct Quarters {
    width: usize,
    samples: Vec<Paint>,
    /// Most samples have the tint of the one before.
    last: (Option<Tint>, Paint),
}

/// Light comes in steps, since each change of colour costs bytes.
pub(super) fn paint(tint: Tint, theme: &Theme) -> Paint {
    theme[tint.role].shade(round::<i32>(tint.light * 10.0) * 10)
}

impl Quarters {
    pub(super) fn new(area: Rect, ground: Paint) -> Self {
        let width = usize::from(area.width) * 2;
        Self {
            width,
            samples: vec![ground; width * usize::from(area.height) * 2],
            last: (None, ground),
        }
    }

    pub(super) fn put(&mut self, x: usize, y: usize, tint: Tint, theme: &Theme) {
        if self.last.0 != Some(tint) {
            self.last = (Some(tint), paint(tint, theme));
        }
        self.samples[y * self.width + x] = self.last.1;
    }

    pub(super) fn darken(&mut self, y: usize, columns: Range<usize>, share: f32) {
        for sample in &mut self.samples[y * self.width..][columns] {
            *sample = sample.shade(round(share * -100.0));
        }
    }

    pub(super) fn fit(&self, cells: &mut Buffer, theme: &Theme) {
        let columns = self.width / 2;
        for (cells, samples) in
            cells.content.chunks_mut(columns).zip(self.samples.chunks(columns * 4))
        {
            let (upper, lower) = samples.as_chunks().0.split_at(columns);
            for (cell, (&[first, second], &[third, fourth])) in
                cells.iter_mut().zip(upper.iter().zip(lower))
            {
                fit(cell, [first, second, third, fourth], theme);
            }
        }
    }
}

/// Sets a cell to the closest that it can come to four samples.
fn fit(cell: &mut Cell, quarters: [Paint; 4], theme: &Theme) {
    cell.modifier = Modifier::empty();
    if !theme.has_color() {
        match texture(quarters, theme.is_ascii()) {
            // No ASCII character fills a cell, but a reversed blank does.
            "█" if theme.is_ascii() => cell.set_symbol(" ").modifier = Modifier::REVERSED,
            symbol => _ = cell.set_symbol(symbol),
        }
    } else if theme.is_ascii() || quarters.iter().all(|&paint| paint == quarters[2]) {
        // Always the same quarter, so that an edge through the middle of cells stays straight.
        cell.set_symbol(" ").set_bg(quarters[2].color);
    } else {
        // A cell has two colours: its commonest, and the one least like that.
        let ground = commonest(quarters);
        let figure =
            quarters.into_iter().max_by_key(|paint| paint.distance(ground)).unwrap_or(ground);
        let glyph = quadrant(quarters.map(|paint| paint.distance(figure) < paint.distance(ground)));
        cell.set_symbol(glyph).set_fg(figure.color).set_bg(ground.color);
    }
}

fn commonest<T: Copy + PartialEq>([first, second, third, fourth]: [T; 4]) -> T {
    if first == second || first == third || first == fourth {
        first
    } else if second == third || second == fourth {
        second
    } else {
        third
    }
}

fn quadrant(filled: [bool; 4]) -> &'static str {
    QUADRANTS[filled.iter().rev().fold(0, |bits, &quarter| bits << 1 | usize::from(quarter))]
}

fn texture(quarters: [Paint; 4], ascii: bool) -> &'static str {
    let tones = quarters.map(|paint| paint.tone);
    if !ascii && tones.iter().all(|tone| matches!(tone, Tone::Blank | Tone::Solid)) {
        return quadrant(tones.map(|tone| tone == Tone::Solid));
    }
    match commonest(tones) {
        Tone::Blank => " ",
        Tone::Light => "░",
        Tone::Medium => "▒",
        Tone::Dense => "▓",
        Tone::Solid => "█",
    }
}
