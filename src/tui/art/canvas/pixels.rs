//! A buffer of pixels, and the arithmetic for blending them.
//!
//! A pixel's colour is premultiplied by its opacity. Its four bytes are processed together, in one
//! `u64`.

use std::ops::Range;

use crate::tui::art::{Pixel, Tint, round};
use crate::tui::theme::Theme;

/// How many pixels of a row are checked together for being all opaque or all transparent.
const RUN_LENGTH: usize = 32;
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
    let shade = |byte: u8| {
        let part = f32::from(byte) / 255.0;
        let lit = if light < 0.0 {
            part * (1.0 + light) * (1.0 + light * 0.7 * (1.0 - part))
        } else {
            let brighter = (part * (1.0 + light * 0.7)).min(1.0);
            brighter + (1.0 - brighter) * light * (0.35 + 0.65 * light)
        };
        floor_u32(lit * 255.0 + 0.5)
    };
    let [red, green, blue] = theme[tint.role].rgb();
    shade(red) | shade(green) << 8 | shade(blue) << 16 | 0xff << 24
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

/// Darkens pixels by a fraction from 0 to 1.
pub(super) fn darken(pixels: &mut [Pixel], fraction: f32) {
    let kept: u16 = round((1.0 - fraction).clamp(0.0, 1.0) * 256.0);
    // With 16-bit arithmetic, the compiler can process several pixels at once.
    let darker = |channel: u8| (u16::from(channel) * kept).to_be_bytes()[0];
    for pixel in pixels {
        let [red, green, blue, opacity] = pixel.to_le_bytes();
        *pixel = Pixel::from_le_bytes([darker(red), darker(green), darker(blue), opacity]);
    }
}

/// Interpolates between a square of pixels, given row by row. `across` and `down` run from 0 to
/// 256.
pub(super) fn interpolate(
    [first, second, third, fourth]: [Pixel; 4],
    across: u32,
    down: u32,
) -> Pixel {
    let along_row = |left, right| mix(unpack(left), unpack(right), across);
    pack(mix(along_row(first, second), along_row(third, fourth), down))
}

/// Interpolates between two rows. `down` runs from 0 for the upper to 1 for the lower.
pub(super) fn mix_rows([upper, lower]: [&[Pixel]; 2], down: f32, mixed: &mut [Pixel]) {
    const EVEN_BYTES: Pixel = 0x00ff_00ff;
    let down = floor_u32(down * 256.0);
    // With 32-bit arithmetic, the compiler can process several pixels at once.
    let mix = |upper: Pixel, lower: Pixel| {
        ((upper & EVEN_BYTES) * (256 - down) + (lower & EVEN_BYTES) * down) & !EVEN_BYTES
    };
    for (mixed, (&upper, &lower)) in mixed.iter_mut().zip(upper.iter().zip(lower)) {
        *mixed = mix(upper, lower) >> 8 | mix(upper >> 8, lower >> 8);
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

/// Blends a row of pixels over another. It is quick where `top` is all opaque or all transparent,
/// as most of a sprite is.
pub(super) fn blend_row(top: &[Pixel], bottom: &mut [Pixel]) {
    for (top, bottom) in top.chunks(RUN_LENGTH).zip(bottom.chunks_mut(RUN_LENGTH)) {
        let (all, any) =
            top.iter().fold((Pixel::MAX, 0), |(all, any), pixel| (all & pixel, any | pixel));
        if all >> 24 == 0xff && top.len() == bottom.len() {
            bottom.copy_from_slice(top);
        } else if any != 0 {
            bottom.iter_mut().zip(top).for_each(|(bottom, &top)| *bottom = over(top, *bottom));
        }
    }
}

impl Pixmap {
    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    pub(super) fn row(&mut self, y: usize, columns: Range<usize>) -> &mut [Pixel] {
        &mut self.pixels[y * self.width..][columns]
    }
}
