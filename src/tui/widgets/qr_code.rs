//! A QR code that fills its area, in pixels or in blocks.

use qrcodegen::{QrCodeEcc, QrSegment, Version};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::art::PictureCache;
use crate::tui::art::qr_code::Squares;
use crate::tui::label::cells;
use crate::tui::theme::Role;

/// This version has 117 squares on a side, which are five pixels each on a projector of 720 lines.
/// A phone cannot read smaller ones from across a room.
const MAX_VERSION: u8 = 25;
/// The light squares around the code, as the standard asks.
const MARGIN: i32 = 4;
const MIN_SQUARE_PIXELS: u16 = 3;

pub(crate) struct QrCode {
    squares: Squares,
}

impl QrCode {
    /// Returns `None` if the text is too long.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let segments = QrSegment::make_segments(text);
        let code = qrcodegen::QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(MAX_VERSION),
            None,
            true,
        )
        .ok()?;
        let side = -MARGIN..code.size() + MARGIN;
        let row = |y| side.clone().map(|x| code.get_module(x, y)).collect();
        Some(Self { squares: Squares { rows: side.clone().map(row).collect() } })
    }

    /// How many times the smallest readable size of the code fits in `area`.
    fn scale(&self, area: Rect, pictures: &PictureCache) -> u16 {
        let side = match pictures.cell_size() {
            Some(cell) => {
                area.width.saturating_mul(cell.width).min(area.height.saturating_mul(cell.height))
                    / MIN_SQUARE_PIXELS
            }
            // ASCII has no half blocks.
            None if pictures.theme().is_ascii() => (area.width / 2).min(area.height),
            None => area.width.min(area.height * 2),
        };
        side / cells(self.squares.rows.len())
    }

    pub(crate) fn fits(&self, area: Rect, pictures: &PictureCache) -> bool {
        self.scale(area, pictures) > 0
    }

    pub(crate) fn render(&self, area: Rect, buf: &mut Buffer, pictures: &PictureCache) {
        if pictures.has_pixels() {
            return pictures.draw(self.squares.clone(), area, buf);
        }
        let (theme, squares) = (pictures.theme(), &self.squares.rows);
        // Without half blocks, the smallest square is two columns wide and a whole row high.
        let scale = self.scale(area, pictures).max(1) * if theme.is_ascii() { 2 } else { 1 };
        let side = cells(squares.len()) * scale;
        let area = area.centered(Length(side), Length(side.div_ceil(2)));
        let is_light = |x: u16, y: u16| {
            squares.get(usize::from(y / scale)).is_none_or(|row| !row[usize::from(x / scale)])
        };
        let [light, dark] = [Role::InkLight, Role::InkDark].map(|role| theme[role].color);
        for position in area.positions() {
            let (x, y) = (position.x - area.x, (position.y - area.y) * 2);
            // A light cell has a light background too, because a font may leave gaps between blocks.
            let (symbol, background) = match [y, y + 1].map(|y| is_light(x, y)) {
                [true, true] => (if theme.is_ascii() { "#" } else { "█" }, light),
                [true, false] => ("▀", dark),
                [false, true] => ("▄", dark),
                [false, false] => (" ", dark),
            };
            buf[position].set_symbol(symbol).set_style(Style::new().fg(light).bg(background));
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::tui::theme::Theme;

    /// Reads the one code in an image, given whether each of its points is dark.
    fn scan(width: usize, height: usize, is_dark: impl Fn(usize, usize) -> bool) -> String {
        let mut image = rqrr::PreparedImage::prepare_from_bitmap(width, height, is_dark);
        image.detect_grids()[0].decode().unwrap().1
    }

    fn link(length: usize) -> String {
        "https://school.example/#list=1."
            .chars()
            .chain("eJx-Qq_7".chars().cycle())
            .take(length)
            .collect()
    }

    #[test]
    fn the_longest_code_is_read_from_a_projector_and_a_longer_one_is_refused() {
        let (area, text) = (Rect::new(0, 0, 128, 30), link(1_273));
        let pictures = PictureCache::new(Theme::samples().remove(0), Some(Size::new(10, 20)));
        let code = QrCode::new(&text).unwrap();
        assert!(code.fits(area, &pictures) && !code.fits(Rect { height: 15, ..area }, &pictures));
        code.render(area, &mut Buffer::empty(area), &pictures);
        let pixels = pictures.take_pixel_layer().pixels(area);
        assert_eq!(scan(1_280, 600, |x, y| pixels[y * 1_280 + x] >> 8 & 0xff < 128), text);
        assert!(QrCode::new(&link(1_274)).is_none());
    }

    #[test]
    fn a_code_in_blocks_is_read() {
        let (area, text) = (Rect::new(0, 0, 120, 50), link(500));
        let (pictures, mut buf) =
            (PictureCache::new(Theme::samples().remove(0), None), Buffer::empty(area));
        QrCode::new(&text).unwrap().render(area, &mut buf, &pictures);
        let is_dark = |x: usize, y: usize| {
            let symbol = buf.content[y / 8 * 120 + x / 4].symbol();
            symbol != "█" && symbol != if y % 8 < 4 { "▀" } else { "▄" }
        };
        assert_eq!(scan(480, 400, is_dark), text);
    }
}
