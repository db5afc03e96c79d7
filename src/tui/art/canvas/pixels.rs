//! Real pixels, and the arithmetic of laying one over another.
//!
//! A pixel's colour is already multiplied by its opacity, and its four bytes are worked on at once.

use std::ops::Range;

use crate::tui::art::{Pixel, Tint, Transform, at, float};
use crate::tui::theme::Theme;

const RUN: usize = 32;
const STRIP: usize = 128;
/// Pixels that differ in no other bits are not worth blending.
const VISIBLE_BITS: Pixel = 0xfff8_f8f8;
const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

#[derive(Debug)]
pub(super) struct Pixmap {
    pub(super) width: usize,
    pub(super) pixels: Vec<Pixel>,
}

/// A colour keeps its hue in the shade, and burns out to white only in the strongest light.
pub(super) fn pixel(tint: Tint, theme: &Theme) -> Pixel {
    let light = tint.light.clamp(-1.0, 1.0);
    let [red, green, blue] = theme[tint.role].rgb().map(|byte| {
        let part = f32::from(byte) / 255.0;
        let lit = if light < 0.0 {
            part * (1.0 + light) * (1.0 + light * 0.7 * (1.0 - part))
        } else {
            let brighter = (part * (1.0 + light * 0.7)).min(1.0);
            brighter + (1.0 - brighter) * light * (0.35 + 0.65 * light)
        };
        whole(lit * 255.0 + 0.5)
    });
    red | green << 8 | blue << 16 | 0xff << 24
}

/// `pixel`, at a strength from 0 to 1.
pub(super) fn faded(pixel: Pixel, strength: f32) -> Pixel {
    pack(mix(0, spread(pixel), whole(strength * 256.0).min(256)))
}

pub(super) fn over(top: Pixel, bottom: Pixel) -> Pixel {
    match top >> 24 {
        0xff => top,
        0 => bottom,
        opacity => top + pack(mix(spread(bottom), 0, opacity)),
    }
}

/// The whole part of a number, or 0 if it is negative.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub(super) fn whole(number: f32) -> u32 {
    number as u32
}

/// Each byte, with room above it to be multiplied in.
fn spread(pixel: Pixel) -> u64 {
    (u64::from(pixel) | u64::from(pixel) << 24) & EVEN_BYTES
}

#[expect(clippy::cast_possible_truncation, reason = "the upper half has been folded down")]
fn pack(spread: u64) -> Pixel {
    (spread | spread >> 24) as Pixel
}

/// From `one` at a `share` of 0 to `other` at 256.
fn mix(one: u64, other: u64, share: u32) -> u64 {
    (one * u64::from(256 - share) + other * u64::from(share)) >> 8 & EVEN_BYTES
}

/// Most runs of a sprite are wholly opaque or wholly clear.
fn lay_run(top: &[Pixel], bottom: &mut [Pixel]) {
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

    /// Lays `sprite` over some columns and rows. `source` says where in it each pixel lies.
    pub(super) fn lay(
        &mut self,
        sprite: &Self,
        source: Transform,
        [columns, rows]: [Range<usize>; 2],
    ) {
        // A turned sprite is read across its lines, and only a narrow strip of it stays in the cache.
        let width = if source.only_moves() { columns.len().max(1) } else { STRIP };
        let strips = columns.clone().step_by(width).map(|x| x..columns.end.min(x + width));
        for (columns, y) in strips.flat_map(|strip| rows.clone().map(move |y| (strip.clone(), y))) {
            let start = source.apply(at(float(columns.start), float(y)));
            let row = self.row(y, columns.clone());
            if source.only_moves() {
                let [x, y] = [start.x, start.y].map(|part| whole(part + 0.5) as usize);
                let line = sprite.pixels.chunks(sprite.width).nth(y).and_then(|line| line.get(x..));
                for (row, top) in row.chunks_mut(RUN).zip(line.unwrap_or_default().chunks(RUN)) {
                    lay_run(top, row);
                }
            } else {
                // In 65,536ths of a pixel.
                let [x, y, across, down] = [start.x, start.y, source.across.x, source.across.y]
                    .map(|part| crate::tui::art::round::<i32>(part * 65_536.0).cast_unsigned());
                let mut place = (x, y);
                for pixel in row {
                    *pixel = over(sprite.between(place), *pixel);
                    place = (place.0.wrapping_add(across), place.1.wrapping_add(down));
                }
            }
        }
    }

    /// The colour between four pixels. A sprite's border is clear, so nothing is cut off there.
    fn between(&self, (x, y): (u32, u32)) -> Pixel {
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
            let ([first, second, third, fourth], across) = (corners.map(spread), x >> 8 & 0xff);
            pack(mix(mix(first, second, across), mix(third, fourth, across), y >> 8 & 0xff))
        }
    }
}
