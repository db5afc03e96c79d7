//! A frame's real pixels, and the cells that stand for them.
//!
//! Such a cell holds a fingerprint of its pixels in place of a character. ratatui's diff then
//! finds the pixels that have changed, and whatever is drawn over the cell hides them.

use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

/// Red, green, blue and opacity, from the lowest byte up. A film's are all opaque.
pub(crate) type Pixel = u32;

/// Begins a fingerprint. Text would have these two in separate cells.
const MARK: &str = "#\u{200b}";
/// The first of 64 accents, which are a fingerprint's digits: the diff must find it one cell wide.
const DIGITS: u32 = 0x300;

#[derive(Clone, Debug, Default)]
pub(crate) struct Film {
    /// In pixels.
    cell: Size,
    /// Later ones lie on top of earlier ones.
    pictures: Vec<(Rect, Rc<Vec<Pixel>>)>,
}

impl Film {
    pub(crate) fn new(cell: Size) -> Self {
        Self { cell, pictures: Vec::new() }
    }

    /// Whether a cell shows pixels and not text. Its background is that of its picture.
    pub(crate) fn covers(cell: &Cell) -> bool {
        cell.symbol().starts_with(MARK)
    }

    /// Lays a picture on top: the pixels of `area`, row by row.
    pub(crate) fn add(&mut self, area: Rect, pixels: Rc<Vec<Pixel>>) {
        self.pictures.push((area, pixels));
    }

    /// The pixels of some cells, row by row. They are black where there is no picture.
    pub(crate) fn pixels(&self, area: Rect) -> Vec<Pixel> {
        let (across, down) = (usize::from(self.cell.width), usize::from(self.cell.height));
        let mut pixels = vec![0; area.area() as usize * across * down];
        for (own, picture) in self.pictures.iter().filter(|(own, _)| own.intersects(area)) {
            let shared = own.intersection(area);
            let width = usize::from(shared.width) * across;
            for line in 0..usize::from(shared.height) * down {
                let [from, to] =
                    [*own, area].map(|area| self.index(area, shared.as_position(), line));
                pixels[to..][..width].copy_from_slice(&picture[from..][..width]);
            }
        }
        pixels
    }

    /// Makes `cells` stand for a picture of their size.
    pub(crate) fn mark(&self, cells: &mut Buffer, picture: &[Pixel]) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |sum: u64, part: u64| (sum.rotate_left(23) ^ part).wrapping_mul(ODD);
        let (columns, across) = (usize::from(cells.area.width), usize::from(self.cell.width));
        let (line, mut symbol) = (columns * across, MARK.to_owned());
        let rows = picture.chunks(line * usize::from(self.cell.height));
        for (cells, row) in cells.content.chunks_mut(columns).zip(rows) {
            // Down each column of pixels first, which the processor does several of at once.
            let mut sums = vec![0_u32; line];
            for pixels in row.chunks(line) {
                for (sum, &pixel) in sums.iter_mut().zip(pixels) {
                    let mixed = (*sum ^ pixel).wrapping_mul(0x9e37_79b1);
                    *sum = mixed ^ mixed >> 15;
                }
            }
            for (cell, sums) in cells.iter_mut().zip(sums.chunks(across)) {
                let fingerprint = sums.iter().map(|&sum| sum.into()).fold(0, mix);
                // Ten digits are as many as a cell holds without allocating.
                let digits = (0..10).map(|place| (fingerprint >> (4 + 6 * place) & 63) as u32);
                symbol.truncate(MARK.len());
                symbol.extend(digits.filter_map(|digit| char::from_u32(DIGITS + digit)));
                cell.set_symbol(&symbol);
            }
        }
    }

    /// Where, in a picture of `area`, the pixel lies that is `line` below the corner of a cell.
    fn index(&self, area: Rect, cell: Position, line: usize) -> usize {
        let y = usize::from(cell.y - area.y) * usize::from(self.cell.height) + line;
        (y * usize::from(area.width) + usize::from(cell.x - area.x)) * usize::from(self.cell.width)
    }
}
