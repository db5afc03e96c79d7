//! Real pixels: whether the terminal has them, and sending those that have changed.
//!
//! ```text
//! survey       what the terminal says that it can show
//! rectangles   changed cells, gathered into a few images
//! palette      pixels in 255 colours
//! kitty        an image as a PNG, under a number by which it is removed
//! sixel        an image as bands, which stay until they are written over
//! ```

mod kitty;
mod palette;
mod rectangles;
mod sixel;
mod survey;
#[cfg(test)]
mod tests;

use std::{io, mem};

use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::encoder::Encoder;
use super::modes;
use crate::tui::art::{Film, Pixel};
pub(super) use kitty::REMOVE_ALL;
use palette::Palette;
use rectangles::{Sheet, Spot};
pub(super) use survey::{Reply, Survey};

/// In pixels. xterm refuses a larger image.
const LONGEST_SIDE: u16 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Sixel,
}

/// How pixels are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) protocol: Protocol,
    /// The pixels to a cell.
    pub(super) cell: Size,
}

/// An image that a kitty terminal is showing. No two overlap, and none lies over text.
struct Placed {
    number: usize,
    area: Rect,
    /// Whether it has all its colours.
    is_exact: bool,
}

/// Keeps the terminal showing the latest film.
pub(super) struct Projector {
    format: Format,
    sheet: Sheet,
    palette: Palette,
    placed: Vec<Placed>,
    film: Film,
    is_moving: bool,
    /// Whether an image has been sent in haste since the last frame at rest.
    has_hurried: bool,
}

impl Projector {
    pub(super) fn new(format: Format, mut stage: Rect, window: Size) -> Self {
        if format.protocol == Protocol::Sixel {
            // An image on the last row would scroll the screen.
            stage.height = stage.height.min(window.height.saturating_sub(stage.y + 1));
        }
        let largest =
            Size::new(LONGEST_SIDE / format.cell.width, LONGEST_SIDE / format.cell.height);
        Self {
            format,
            sheet: Sheet::new(stage, largest),
            palette: Palette::new(),
            placed: Vec::new(),
            film: Film::default(),
            is_moving: false,
            has_hurried: false,
        }
    }

    /// Takes the next frame's pixels, and whether another frame follows at once.
    pub(super) fn load(&mut self, film: Film, is_moving: bool) {
        (self.film, self.is_moving) = (film, is_moving);
    }

    /// The colour that text is given for `color`, so that it matches the images beside it.
    pub(super) fn matched(&self, color: Color) -> Color {
        match color {
            Color::Rgb(red, green, blue) if self.format.protocol == Protocol::Sixel => {
                let [red, green, blue] = [red, green, blue].map(sixel::nearest_exact);
                Color::Rgb(red, green, blue)
            }
            _ => color,
        }
    }

    /// Notes a cell that has changed, and writes its text. Text that a picture replaces is blanked.
    pub(super) fn change(&mut self, position: Position, cell: &Cell, encoder: &mut Encoder) {
        let ground = self.matched(cell.bg);
        let mut text = if Film::covers(cell) {
            if let (Color::Rgb(red, green, blue), Color::Rgb(r, g, b)) = (cell.bg, ground) {
                self.palette.pin([red, green, blue], [r, g, b]);
            }
            if self.sheet.set(position, Spot::Stale) != Spot::Text {
                return;
            }
            Cell::EMPTY
        } else {
            // The diff passes over the second half of a wide character.
            for x in (position.x..).take(cell.cell_width().into()) {
                self.sheet.set(Position { x, ..position }, Spot::Text);
            }
            cell.clone()
        };
        encoder.put(position, text.set_fg(self.matched(cell.fg)).set_bg(ground));
    }

    /// Writes the images that the changes call for.
    pub(super) fn project(&mut self, encoder: &mut Encoder) -> io::Result<()> {
        if !self.is_moving && mem::take(&mut self.has_hurried) {
            self.settle();
        }
        let mut areas = self.sheet.gather();
        let replaced = self.make_room(&mut areas);
        let images: Vec<_> = areas.iter().map(|&area| self.film.pixels(area)).collect();
        if self.is_moving && !images.is_empty() {
            self.palette.adapt(&images);
            self.has_hurried = true;
        }
        for (area, pixels) in areas.into_iter().zip(images) {
            let out = encoder.at(area.as_position());
            match self.format.protocol {
                Protocol::Kitty => self.place(out, area, &pixels, &replaced)?,
                Protocol::Sixel => self.draw(out, area, &pixels)?,
            }
        }
        if !self.is_moving {
            self.palette.forget();
        }
        // Last, so that a terminal that shows each step never shows a hole.
        replaced.iter().try_for_each(|image| kitty::remove(encoder.bytes(), image.number))
    }

    /// Has what was sent in haste sent again, to last.
    fn settle(&mut self) {
        match self.format.protocol {
            Protocol::Kitty => {
                for rough in self.placed.iter().filter(|image| !image.is_exact) {
                    self.sheet.spoil(rough.area);
                }
            }
            // All of it, since xterm repaints its window from the last 16 images alone.
            Protocol::Sixel => self.sheet.spoil(Rect::new(0, 0, u16::MAX, u16::MAX)),
        }
    }

    /// Takes out the images that new `areas` or text touch, and adds areas for the rest of them.
    fn make_room(&mut self, areas: &mut Vec<Rect>) -> Vec<Placed> {
        let is_touched = |image: &mut Placed| {
            areas.iter().any(|area| area.intersects(image.area)) || self.sheet.has_text(image.area)
        };
        let touched: Vec<Placed> = self.placed.extract_if(.., is_touched).collect();
        areas.extend(self.sheet.remainders(touched.iter().map(|image| image.area), areas));
        touched
    }

    fn place(
        &mut self,
        out: &mut Vec<u8>,
        area: Rect,
        pixels: &[Pixel],
        going: &[Placed],
    ) -> io::Result<()> {
        let png = if self.is_moving {
            let indices = self.palette.reduce(pixels);
            kitty::indexed_png(&indices, self.palette.colors(), self.pixels_across(area))?
        } else {
            kitty::exact_png(pixels, self.pixels_across(area))?
        };
        // Numbers are used again, or the terminal's memory would grow with every frame.
        let mut number = 1;
        while self.placed.iter().chain(going).any(|image| image.number == number) {
            number += 1;
        }
        self.placed.push(Placed { number, area, is_exact: !self.is_moving });
        modes::note_images();
        kitty::place(out, number, area.as_size(), &png)
    }

    fn draw(&mut self, out: &mut Vec<u8>, area: Rect, pixels: &[Pixel]) -> io::Result<()> {
        let width = self.pixels_across(area);
        let indices = if self.is_moving {
            self.palette.reduce(pixels)
        } else {
            self.palette.dither(pixels, width)
        };
        sixel::draw(out, &indices, self.palette.colors(), width)
    }

    fn pixels_across(&self, area: Rect) -> usize {
        usize::from(area.width) * usize::from(self.format.cell.width)
    }
}
