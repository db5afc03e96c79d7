//! A buffer of pixels, and the arithmetic for blending them.
//!
//! A pixel's colour is premultiplied by its opacity. Its four bytes are processed together, in one
//! `u64`.

use std::ops::Range;

use crate::tui::art::{Pixel, Tint, Transform, float, xy};
use crate::tui::theme::Theme;

/// How many pixels of a row are checked together for being all opaque or all transparent.
const RUN_LENGTH: usize = 32;
/// The width in pixels of the strips in which a rotated sprite is drawn.
const STRIP_WIDTH: usize = 128;
/// Pixels that are equal in these bits look the same, so they are not interpolated.
const VISIBLE_BITS: Pixel = 0xfff8_f8f8;
const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// An image, stored row by row.
#[derive(Debug)]
pub(super) struct Pixmap {
    pub(super) width: usize,
    pub(super) pixels: Vec<Pixel>,
}

/// Converts a tint to an opaque pixel. A darkened colour keeps its hue, and a lightened one turns
/// white only in the strongest light.
pub(super) fn to_pixel(tint: Tint, theme: &Theme) -> Pixel {
    let light = tint.light.clamp(-1.0, 1.0);
    let [red, green, blue] = theme[tint.role].rgb().map(|byte| {
        let part = f32::from(byte) / 255.0;
        let lit = if light < 0.0 {
            part * (1.0 + light) * (1.0 + light * 0.7 * (1.0 - part))
        } else {
            let brighter = (part * (1.0 + light * 0.7)).min(1.0);
            brighter + (1.0 - brighter) * light * (0.35 + 0.65 * light)
        };
        floor_u32(lit * 255.0 + 0.5)
    });
    red | green << 8 | blue << 16 | 0xff << 24
}

/// Multiplies a pixel by an opacity from 0 to 1.
pub(super) fn faded(pixel: Pixel, opacity: f32) -> Pixel {
    pack(mix(0, unpack(pixel), floor_u32(opacity * 256.0).min(256)))
}

/// Blends `top` over `bottom`.
pub(super) fn over(top: Pixel, bottom: Pixel) -> Pixel {
    match top >> 24 {
        0xff => top,
        0 => bottom,
        opacity => top + pack(mix(unpack(bottom), 0, opacity)),
    }
}

/// Rounds a number down. A negative number becomes 0.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub(super) fn floor_u32(number: f32) -> u32 {
    number as u32
}

/// Gives each byte of a pixel 16 bits, so that one multiplication can scale all four.
fn unpack(pixel: Pixel) -> u64 {
    (u64::from(pixel) | u64::from(pixel) << 24) & EVEN_BYTES
}

/// Reverses [`unpack`].
#[expect(clippy::cast_possible_truncation, reason = "the upper half has been folded down")]
fn pack(unpacked: u64) -> Pixel {
    (unpacked | unpacked >> 24) as Pixel
}

/// Interpolates between two unpacked pixels. `weight` runs from 0 for `one` to 256 for `other`.
fn mix(one: u64, other: u64, weight: u32) -> u64 {
    (one * u64::from(256 - weight) + other * u64::from(weight)) >> 8 & EVEN_BYTES
}

/// Blends a run of pixels over another. It is quick when `top` is all opaque or all transparent, as
/// most runs of a sprite are.
fn blend_run(top: &[Pixel], bottom: &mut [Pixel]) {
    let (all, any) =
        top.iter().fold((Pixel::MAX, 0), |(all, any), pixel| (all & pixel, any | pixel));
    if all >> 24 == 0xff && top.len() == bottom.len() {
        bottom.copy_from_slice(top);
    } else if any != 0 {
        bottom.iter_mut().zip(top).for_each(|(bottom, &top)| *bottom = over(top, *bottom));
    }
}

impl Pixmap {
    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    pub(super) fn row(&mut self, y: usize, columns: Range<usize>) -> &mut [Pixel] {
        &mut self.pixels[y * self.width..][columns]
    }

    /// Blends `sprite` over the given columns and rows. `source` maps each of those pixels to a
    /// position in the sprite.
    pub(super) fn draw_sprite(
        &mut self,
        sprite: &Self,
        source: Transform,
        [columns, rows]: [Range<usize>; 2],
    ) {
        // A rotated sprite is read across its rows. Narrow strips keep those reads in the CPU
        // cache.
        let width = if source.is_translation() { columns.len().max(1) } else { STRIP_WIDTH };
        let strips = columns.clone().step_by(width).map(|x| x..columns.end.min(x + width));
        for (columns, y) in strips.flat_map(|strip| rows.clone().map(move |y| (strip.clone(), y))) {
            let start = source.apply(xy(float(columns.start), float(y)));
            let row = self.row(y, columns.clone());
            if source.is_translation() {
                let [x, y] = [start.x, start.y].map(|part| floor_u32(part + 0.5) as usize);
                let line = sprite.pixels.chunks(sprite.width).nth(y).and_then(|line| line.get(x..));
                for (row, top) in
                    row.chunks_mut(RUN_LENGTH).zip(line.unwrap_or_default().chunks(RUN_LENGTH))
                {
                    blend_run(top, row);
                }
            } else {
                // Fixed-point numbers, in units of 1/65,536 of a pixel.
                let [x, y, across, down] = [start.x, start.y, source.x_axis.x, source.x_axis.y]
                    .map(|part| crate::tui::art::round::<i32>(part * 65_536.0).cast_unsigned());
                let mut position = (x, y);
                for pixel in row {
                    *pixel = over(sprite.interpolate(position), *pixel);
                    position = (position.0.wrapping_add(across), position.1.wrapping_add(down));
                }
            }
        }
    }

    /// Returns the colour at a fixed-point position, interpolated from the four nearest pixels.
    /// Positions at the edge are transparent, which loses nothing because a sprite's border is too.
    fn interpolate(&self, (x, y): (u32, u32)) -> Pixel {
        let (column, first) = ((x >> 16) as usize, (y >> 16) as usize * self.width);
        let Some(around) = self.pixels.get(first + column..=first + column + self.width + 1) else {
            return 0;
        };
        let corners = [0, 1, self.width, self.width + 1].map(|index| around[index]);
        if column + 1 >= self.width {
            0
        } else if corners.iter().fold(0, |bits, corner| bits | (corner ^ corners[0])) & VISIBLE_BITS
            == 0
        {
            corners[0]
        } else {
            let ([first, second, third, fourth], across) = (corners.map(unpack), x >> 8 & 0xff);
            pack(mix(mix(first, second, across), mix(third, fourth, across), y >> 8 & 0xff))
        }
    }
}
