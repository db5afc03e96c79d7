//! Shows pictures as images, on terminals that support the kitty or sixel graphics protocol.
//!
//! ```text
//! probe        asks the terminal which protocols it supports
//! rectangles   groups the changed cells into a few rectangles
//! palette      reduces an image to at most 255 colours
//! kitty        sends an image as a PNG, with an ID that is later used to delete it
//! sixel        sends an image as sixels, which stay until something is drawn over them
//! ```

mod kitty;
mod palette;
mod probe;
mod rectangles;
mod sixel;
#[cfg(test)]
mod tests;

use std::{io, mem};

use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::encoder::Encoder;
use super::modes;
use crate::tui::art::{Pixel, PixelLayer};
use crate::tui::stage;
use palette::Palette;
pub(super) use probe::CapabilityProbe;
use rectangles::{CellGrid, CellState};

/// The largest width or height of an image, in pixels. xterm refuses a larger image.
const MAX_IMAGE_SIDE: u16 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Sixel,
}

/// The protocol and the resolution in which images are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ImageFormat {
    pub(super) protocol: Protocol,
    /// The size of a cell in pixels.
    pub(super) cell: Size,
}

/// Returns the part of the window that the app is laid out in. A sixel image on the last row would
/// scroll the screen, and the buttons there are images, so that row stays empty. A window of the
/// minimum height still uses that row, because its buttons are text.
pub(super) fn usable_area(window: Rect, format: Option<ImageFormat>) -> Rect {
    let is_sixel = format.is_some_and(|format| format.protocol == Protocol::Sixel);
    let spare_rows = u16::from(is_sixel && window.height > stage::MIN_SIZE.height);
    Rect { height: window.height - spare_rows, ..window }
}

/// An image that is on the screen of a kitty terminal. It never overlaps text or another image.
struct KittyImage {
    id: usize,
    area: Rect,
    /// Whether it was sent in full colour, and not with a reduced palette.
    is_full_color: bool,
}

/// Sends the parts of each frame's pixel layer that have changed, as images.
pub(super) struct ImageSender {
    format: ImageFormat,
    grid: CellGrid,
    palette: Palette,
    kitty_images: Vec<KittyImage>,
    layer: PixelLayer,
    is_animating: bool,
    /// Whether an image has been sent with the reduced palette since the last still frame.
    has_sent_reduced_colors: bool,
}

impl ImageSender {
    pub(super) fn new(format: ImageFormat, mut stage: Rect, window: Size) -> Self {
        if format.protocol == Protocol::Sixel {
            // An image on the last row would scroll the screen.
            stage.height = stage.height.min(window.height.saturating_sub(stage.y + 1));
        }
        let max_size =
            Size::new(MAX_IMAGE_SIDE / format.cell.width, MAX_IMAGE_SIDE / format.cell.height);
        Self {
            format,
            grid: CellGrid::new(stage, max_size),
            palette: Palette::new(),
            kitty_images: Vec::new(),
            layer: PixelLayer::default(),
            is_animating: false,
            has_sent_reduced_colors: false,
        }
    }

    /// Sets the pixel layer of the next frame, and whether that frame is part of an animation.
    pub(super) fn set_frame(&mut self, layer: PixelLayer, is_animating: bool) {
        (self.layer, self.is_animating) = (layer, is_animating);
    }

    /// Returns `color` as an image can show it. Text uses this colour too, so that it matches the
    /// images beside it.
    pub(super) fn displayed_color(&self, color: Color) -> Color {
        match color {
            Color::Rgb(red, green, blue) if self.format.protocol == Protocol::Sixel => {
                let [red, green, blue] = [red, green, blue].map(sixel::nearest_exact);
                Color::Rgb(red, green, blue)
            }
            _ => color,
        }
    }

    /// Writes the cells that have changed, as text and as images.
    pub(super) fn send_changes(
        &mut self,
        changes: &[(Position, &Cell)],
        encoder: &mut Encoder,
    ) -> io::Result<()> {
        self.erase_images_under_text(changes, encoder);
        for &(position, cell) in changes {
            self.update_cell(position, cell, encoder);
        }
        self.send_changed_images(encoder)
    }

    /// Writes an underlined space in each picture cell that is about to become text.
    ///
    /// Some versions of xterm.js, the terminal of VS Code, do not remove an image from a cell when
    /// plain text is written there, and draw a chequerboard once the image is deleted. They store a
    /// cell's image together with its underline style, so underlined text does remove it.
    fn erase_images_under_text(&self, changes: &[(Position, &Cell)], encoder: &mut Encoder) {
        for &(start, cell) in changes.iter().filter(|(_, cell)| !PixelLayer::is_placeholder(cell)) {
            for position in Rect::from((start, Size::new(cell.cell_width(), 1))).positions() {
                if self.grid.get(position) != CellState::Text {
                    encoder.write_underlined_space(position);
                }
            }
        }
    }

    /// Handles a cell that has changed. A text cell is written at once. A picture cell is marked
    /// for [`Self::send_changed_images`] to send, and any text that it replaces is erased.
    fn update_cell(&mut self, position: Position, cell: &Cell, encoder: &mut Encoder) {
        let background = self.displayed_color(cell.bg);
        let mut text = if PixelLayer::is_placeholder(cell) {
            if let (Color::Rgb(red, green, blue), Color::Rgb(r, g, b)) = (cell.bg, background) {
                self.palette.reserve_background([red, green, blue], [r, g, b]);
            }
            if self.grid.set(position, CellState::Stale) != CellState::Text {
                return;
            }
            Cell::EMPTY
        } else {
            // ratatui does not report the second cell of a wide character, so mark it here.
            for x in (position.x..).take(cell.cell_width().into()) {
                self.grid.set(Position { x, ..position }, CellState::Text);
            }
            cell.clone()
        };
        encoder.write_cell(position, text.set_fg(self.displayed_color(cell.fg)).set_bg(background));
    }

    /// Writes images for all the picture cells that have changed.
    fn send_changed_images(&mut self, encoder: &mut Encoder) -> io::Result<()> {
        if !self.is_animating && mem::take(&mut self.has_sent_reduced_colors) {
            self.mark_reduced_images_stale();
        }
        let mut areas = self.grid.take_stale_rectangles();
        let replaced = self.take_overlapped_images(&mut areas);
        let images: Vec<_> = areas.iter().map(|&area| self.layer.pixels(area)).collect();
        if self.is_animating && !images.is_empty() {
            self.palette.adapt(&images);
            self.has_sent_reduced_colors = true;
        }
        for (area, pixels) in areas.into_iter().zip(images) {
            let out = encoder.bytes_at(area.as_position());
            match self.format.protocol {
                Protocol::Kitty => self.send_kitty(out, area, &pixels, &replaced)?,
                Protocol::Sixel => self.send_sixel(out, area, &pixels)?,
            }
        }
        if !self.is_animating {
            self.palette.reset();
        }
        // Delete the old images last, so that no gap appears on a terminal that shows each command
        // as it arrives.
        replaced.iter().try_for_each(|image| kitty::delete(encoder.bytes(), image.id))
    }

    /// Marks the images that were sent with the reduced palette during an animation, so that they
    /// are sent again at full quality. In a still picture, its gradients would show bands.
    fn mark_reduced_images_stale(&mut self) {
        match self.format.protocol {
            Protocol::Kitty => {
                for image in self.kitty_images.iter().filter(|image| !image.is_full_color) {
                    self.grid.mark_stale(image.area);
                }
            }
            // Mark everything, because xterm repaints its window from only the last 16 images.
            Protocol::Sixel => self.grid.mark_stale(Rect::new(0, 0, u16::MAX, u16::MAX)),
        }
    }

    /// Removes and returns the kitty images that overlap `areas` or text. The parts of them that
    /// must stay visible are added to `areas`, to be sent again.
    fn take_overlapped_images(&mut self, areas: &mut Vec<Rect>) -> Vec<KittyImage> {
        let is_overlapped = |image: &mut KittyImage| {
            areas.iter().any(|area| area.intersects(image.area)) || self.grid.has_text(image.area)
        };
        let overlapped: Vec<KittyImage> = self.kitty_images.extract_if(.., is_overlapped).collect();
        areas.extend(
            self.grid.uncovered_rectangles(overlapped.iter().map(|image| image.area), areas),
        );
        overlapped
    }

    /// Sends a kitty image. The `replaced` images have not been deleted yet, so their IDs are not
    /// free.
    fn send_kitty(
        &mut self,
        out: &mut Vec<u8>,
        area: Rect,
        pixels: &[Pixel],
        replaced: &[KittyImage],
    ) -> io::Result<()> {
        let png = if self.is_animating {
            let indices = self.palette.reduce(pixels);
            kitty::indexed_png(&indices, self.palette.colors(), self.width_in_pixels(area))?
        } else {
            kitty::truecolor_png(pixels, self.width_in_pixels(area))?
        };
        // Use the lowest free ID. With a new ID each time, the terminal's memory would grow with
        // every frame.
        let mut id = 1;
        while self.kitty_images.iter().chain(replaced).any(|image| image.id == id) {
            id += 1;
        }
        self.kitty_images.push(KittyImage { id, area, is_full_color: !self.is_animating });
        modes::record_kitty_image_sent();
        kitty::place(out, id, area.as_size(), &png)
    }

    fn send_sixel(&mut self, out: &mut Vec<u8>, area: Rect, pixels: &[Pixel]) -> io::Result<()> {
        let width = self.width_in_pixels(area);
        let indices = if self.is_animating {
            self.palette.reduce(pixels)
        } else {
            self.palette.dither(pixels, width)
        };
        sixel::draw(out, &indices, self.palette.colors(), width)
    }

    fn width_in_pixels(&self, area: Rect) -> usize {
        usize::from(area.width) * usize::from(self.format.cell.width)
    }
}
