//! The pixels of a frame, and the placeholder cells that represent them in ratatui's buffer.
//!
//! A placeholder cell holds a hash of its pixels instead of a character. So ratatui's diff finds
//! the cells whose pixels have changed, and any text drawn over a placeholder hides its pixels.

use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

/// Red, green, blue and opacity, from the lowest byte up. Every pixel of a picture is opaque.
pub(crate) type Pixel = u32;

/// The start of a placeholder's symbol. Ordinary text never has these two characters in one cell.
const PLACEHOLDER_PREFIX: &str = "#\u{200b}";
/// The first of the 64 combining accents that are the digits of a hash. They have no width, so the
/// diff sees a placeholder as one cell wide.
const FIRST_DIGIT: u32 = 0x300;

/// A picture in the middle of a spin. It may have fewer pixels than its area.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page shows one"))]
pub(crate) struct SpinningImage {
    pub(crate) area: Rect,
    pub(crate) width: usize,
    pub(crate) pixels: Vec<Pixel>,
}

/// The pixels of all the pictures in one frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct PixelLayer {
    /// The size of a cell in pixels.
    cell_size: Size,
    /// The area and pixels of each picture. Later pictures cover earlier ones.
    images: Vec<(Rect, Rc<Vec<Pixel>>)>,
    /// The image that is shown behind the layer, which is transparent there.
    pub(crate) spinning: Option<SpinningImage>,
}

impl PixelLayer {
    /// The placeholder for a transparent cell.
    pub(super) const TRANSPARENT: Cell = Cell::new(PLACEHOLDER_PREFIX);

    pub(crate) fn new(cell_size: Size) -> Self {
        Self { cell_size, images: Vec::new(), spinning: None }
    }

    /// Whether `cell` is a placeholder for pixels. Its background colour is that of its picture.
    pub(crate) fn is_placeholder(cell: &Cell) -> bool {
        cell.symbol().starts_with(PLACEHOLDER_PREFIX)
    }

    /// Adds a picture on top of the others. `pixels` holds the pixels of `area`, row by row.
    pub(crate) fn add(&mut self, area: Rect, pixels: Rc<Vec<Pixel>>) {
        self.images.push((area, pixels));
    }

    /// Adds a spinning picture, and makes the pictures that it covers transparent.
    pub(super) fn add_spinning(&mut self, image: SpinningImage) {
        // An image without pixels stands for a transparent area.
        self.add(image.area, Rc::default());
        self.spinning = Some(image);
    }

    /// Returns the pixels of `area`, row by row. They are transparent black where there is no
    /// picture, or a spinning one.
    pub(crate) fn pixels(&self, area: Rect) -> Vec<Pixel> {
        let (cell_width, cell_height) =
            (usize::from(self.cell_size.width), usize::from(self.cell_size.height));
        let row_length = usize::from(area.width) * cell_width * cell_height;
        let mut pixels = Vec::with_capacity(row_length * usize::from(area.height));
        // Each row of cells is cleared just before it is filled, while it is in the CPU cache.
        for row in area.rows() {
            pixels.resize(pixels.len() + row_length, 0);
            for (image_area, picture) in
                self.images.iter().filter(|(image_area, _)| image_area.intersects(row))
            {
                let overlap = image_area.intersection(row);
                let width = usize::from(overlap.width) * cell_width;
                for line in 0..cell_height {
                    let from = self.index(*image_area, overlap.as_position(), line);
                    let to = self.index(area, overlap.as_position(), line);
                    match picture.get(from..from + width) {
                        Some(line) => pixels[to..][..width].copy_from_slice(line),
                        None => pixels[to..][..width].fill(0),
                    }
                }
            }
        }
        pixels
    }

    /// Turns every cell into a placeholder for its part of `picture`, which must be the same size.
    pub(crate) fn write_placeholders(&self, cells: &mut Buffer, picture: &[Pixel]) {
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |sum: u64, part: u64| (sum.rotate_left(23) ^ part).wrapping_mul(MULTIPLIER);
        let (columns, cell_width) =
            (usize::from(cells.area.width), usize::from(self.cell_size.width));
        let (line, mut symbol) = (columns * cell_width, PLACEHOLDER_PREFIX.to_owned());
        let rows = picture.chunks(line * usize::from(self.cell_size.height));
        for (cells, row) in cells.content.chunks_mut(columns).zip(rows) {
            // Hash each column of pixels first, because the processor can do several at once.
            let mut sums = vec![0_u32; line];
            for pixels in row.chunks(line) {
                for (sum, &pixel) in sums.iter_mut().zip(pixels) {
                    let mixed = (*sum ^ pixel).wrapping_mul(0x9e37_79b1);
                    *sum = mixed ^ mixed >> 15;
                }
            }
            for (cell, sums) in cells.iter_mut().zip(sums.chunks(cell_width)) {
                let hash = sums.iter().map(|&sum| sum.into()).fold(0, mix);
                // A cell can store ten digits without allocating.
                let digits = (0..10).map(|digit_index| (hash >> (4 + 6 * digit_index) & 63) as u32);
                symbol.truncate(PLACEHOLDER_PREFIX.len());
                symbol.extend(digits.filter_map(|digit| char::from_u32(FIRST_DIGIT + digit)));
                cell.set_symbol(&symbol);
            }
        }
    }

    /// Returns an index into the pixels of `area`: that of the pixel `line` rows below the top left
    /// corner of `cell`.
    fn index(&self, area: Rect, cell: Position, line: usize) -> usize {
        let y = usize::from(cell.y - area.y) * usize::from(self.cell_size.height) + line;
        (y * usize::from(area.width) + usize::from(cell.x - area.x))
            * usize::from(self.cell_size.width)
    }
}
