//! Draws pictures in block characters. Each cell has four samples, which become one quadrant
//! character in two colours, or a texture if the theme has no colour.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::tui::art::{Tint, round};
use crate::tui::theme::{Paint, Texture, Theme};

/// The quadrant characters. The index has a bit for each filled quarter: 1 is top left, 2 is top
/// right, 4 is bottom left and 8 is bottom right.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// A grid of colours with two samples across and two down for each cell.
#[derive(Clone, Debug)]
pub(super) struct BlockGrid {
    width: usize,
    samples: Vec<Paint>,
    /// The last tint and its paint, kept because most samples have the same tint as the one before.
    last: (Option<Tint>, Paint),
}

/// Converts a tint to a paint. The light is rounded to tenths, because every change of colour adds
/// bytes to the output.
pub(super) fn to_paint(tint: Tint, theme: &Theme) -> Paint {
    theme[tint.role].shade(round::<i32>(tint.light * 10.0) * 10)
}

impl BlockGrid {
    pub(super) fn new(area: Rect, background: Paint) -> Self {
        let width = usize::from(area.width) * 2;
        Self {
            width,
            samples: vec![background; width * usize::from(area.height) * 2],
            last: (None, background),
        }
    }

    pub(super) fn put(&mut self, x: usize, y: usize, tint: Tint, theme: &Theme) {
        if self.last.0 != Some(tint) {
            self.last = (Some(tint), to_paint(tint, theme));
        }
        self.samples[y * self.width + x] = self.last.1;
    }

    pub(super) fn darken(&mut self, y: usize, columns: Range<usize>, fraction: f32) {
        for sample in &mut self.samples[y * self.width..][columns] {
            *sample = sample.shade(round(fraction * -100.0));
        }
    }

    /// Sets each cell to the character and colours that best match its four samples.
    pub(super) fn write_cells(&self, cells: &mut Buffer, theme: &Theme) {
        let columns = self.width / 2;
        for (cells, samples) in
            cells.content.chunks_mut(columns).zip(self.samples.chunks(columns * 4))
        {
            let (upper, lower) = samples.as_chunks().0.split_at(columns);
            for (cell, (&[first, second], &[third, fourth])) in
                cells.iter_mut().zip(upper.iter().zip(lower))
            {
                set_cell(cell, [first, second, third, fourth], theme);
            }
        }
    }
}

/// Sets one cell to the character and colours that best match four samples.
fn set_cell(cell: &mut Cell, quarters: [Paint; 4], theme: &Theme) {
    cell.modifier = Modifier::empty();
    if !theme.has_color() {
        match texture(quarters, theme.is_ascii()) {
            // No ASCII character fills a cell, but a space in reverse video does.
            "█" if theme.is_ascii() => cell.set_symbol(" ").modifier = Modifier::REVERSED,
            symbol => _ = cell.set_symbol(symbol),
        }
    } else if theme.is_ascii() || quarters.iter().all(|&paint| paint == quarters[2]) {
        // Always use the same quarter, so that an edge through the middle of cells stays straight.
        cell.set_symbol(" ").set_bg(quarters[2].color);
    } else {
        // A cell has only two colours. Use the most common one, and the one least like it.
        let background = most_common(quarters);
        let foreground = quarters
            .into_iter()
            .max_by_key(|paint| paint.distance(background))
            .unwrap_or(background);
        let glyph =
            quadrant(quarters.map(|paint| paint.distance(foreground) < paint.distance(background)));
        cell.set_symbol(glyph).set_fg(foreground.color).set_bg(background.color);
    }
}

fn most_common<T: Copy + PartialEq>([first, second, third, fourth]: [T; 4]) -> T {
    if first == second || first == third || first == fourth {
        first
    } else if second == third || second == fourth {
        second
    } else {
        third
    }
}

/// Returns the character that fills exactly these quarters.
fn quadrant(filled: [bool; 4]) -> &'static str {
    QUADRANTS[filled.iter().rev().fold(0, |bits, &quarter| bits << 1 | usize::from(quarter))]
}

/// Returns the character for four samples in a theme without colour.
fn texture(quarters: [Paint; 4], ascii: bool) -> &'static str {
    let textures = quarters.map(|paint| paint.texture);
    if !ascii && textures.iter().all(|texture| matches!(texture, Texture::Blank | Texture::Solid)) {
        return quadrant(textures.map(|texture| texture == Texture::Solid));
    }
    match most_common(textures) {
        Texture::Blank => " ",
        Texture::Light => "░",
        Texture::Medium => "▒",
        Texture::Dense => "▓",
        Texture::Solid => "█",
    }
}
