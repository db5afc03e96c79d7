//! The pixels of a painted sprite, and how they are drawn when moved, rotated or scaled.

use std::cell::OnceCell;
use std::ops::Range;

use itertools::Itertools;

use super::pixels::{Pixmap, blend_row, floor_u32, interpolate, mix_rows, over};
use crate::tui::art::{Pixel, Point, Transform, float, round, xy};

/// The width in pixels of the strips in which a transformed sprite is drawn. A rotated sprite is
/// read across its rows, and narrow strips keep those reads in the CPU cache.
const STRIP_WIDTH: usize = 64;
/// Neighbouring pixels whose channels differ by no more than this look the same.
const MAX_INVISIBLE_DIFFERENCE: u8 = 4;

/// A painted sprite. The pixels on its border are transparent.
#[derive(Debug)]
pub(super) struct SpriteImage {
    pixmap: Pixmap,
    /// Computed when the sprite is first rotated or scaled.
    coverage: OnceCell<Coverage>,
}

/// Says which parts of a sprite need to be drawn, and which of those need to be interpolated.
#[derive(Debug)]
struct Coverage {
    /// The middle and the radius of a circle that contains every visible pixel.
    middle: Point,
    radius: f32,
    /// For each pixel, whether it looks the same as its three neighbours to the right and below.
    /// The pixels at the end, which lack these neighbours, have no entry.
    is_smooth: Vec<bool>,
}

impl SpriteImage {
    pub(super) fn new(pixmap: Pixmap) -> Self {
        Self { pixmap, coverage: OnceCell::new() }
    }

    pub(super) fn pixel_count(&self) -> usize {
        self.pixmap.pixels.len()
    }

    /// Blends the sprite over the given columns and rows of `target`. `source` maps each of those
    /// pixels to a position in the sprite.
    pub(super) fn draw(
        &self,
        target: &mut Pixmap,
        source: Transform,
        [columns, rows]: [Range<usize>; 2],
    ) {
        let position = |x, y| source.apply(xy(float(x), float(y)));
        if source.is_translation() {
            let start = position(columns.start, rows.start);
            let [left, top] = [start.x, start.y].map(|part| floor_u32(part + 0.5) as usize);
            for (y, line) in rows.zip(self.pixmap.pixels.chunks(self.pixmap.width).skip(top)) {
                blend_row(line.get(left..).unwrap_or_default(), target.row(y, columns.clone()));
            }
            return;
        }
        let columns_line_up = (source.origin.x - source.origin.x.round()).abs() < 0.001;
        if source.keeps_columns() && columns_line_up {
            return self.draw_flattened(target, source, [columns, rows]);
        }
        let (coverage, step) =
            (self.coverage.get_or_init(|| Coverage::of(&self.pixmap)), source.x_axis);
        let visible: Vec<_> =
            rows.map(|y| (y, coverage.steps_inside(position(0, y), step))).collect();
        for left in columns.clone().step_by(STRIP_WIDTH) {
            let right = columns.end.min(left + STRIP_WIDTH);
            for (y, visible) in &visible {
                let run = visible.start.max(left)..visible.end.min(right);
                if !run.is_empty() {
                    let start = position(run.start, *y);
                    self.draw_line(target.row(*y, run), start, step, &coverage.is_smooth);
                }
            }
        }
    }

    /// Draws a sprite that is only scaled vertically, as on a reel, by mixing two rows at a time.
    fn draw_flattened(
        &self,
        target: &mut Pixmap,
        source: Transform,
        [columns, rows]: [Range<usize>; 2],
    ) {
        let first_column = floor_u32(0.5 - source.origin.x) as usize;
        let columns = first_column.max(columns.start).min(columns.end)..columns.end;
        let mut mixed = vec![0; self.pixmap.width];
        for y in rows {
            let start = source.apply(xy(float(columns.start), float(y)));
            let mut lines =
                self.pixmap.pixels.chunks(mixed.len()).skip(floor_u32(start.y) as usize);
            let Some((upper, lower)) = lines.next_tuple() else { break };
            mix_rows([upper, lower], start.y.fract(), &mut mixed);
            let line = mixed.get(floor_u32(start.x + 0.5) as usize..).unwrap_or_default();
            blend_row(line, target.row(y, columns.clone()));
        }
    }

    /// Blends the colours along a straight line through the sprite over `row`.
    fn draw_line(&self, row: &mut [Pixel], start: Point, step: Point, is_smooth: &[bool]) {
        // Positions are fixed-point numbers, in units of 1/65,536 of a pixel. A negative one wraps
        // round to a position far outside the sprite.
        let fixed = |part: f32| round::<i32>(part * 65_536.0).cast_unsigned();
        let (mut x, mut y, across, down) =
            (fixed(start.x), fixed(start.y), fixed(step.x), fixed(step.y));
        let (width, pixels) = (self.pixmap.width, &self.pixmap.pixels[..]);
        for pixel in row {
            let column = (x >> 16) as usize;
            let index = (y >> 16) as usize * width + column;
            if column < width && index < is_smooth.len() {
                let color = if is_smooth[index] {
                    pixels[index]
                } else {
                    let below = index + width;
                    let square =
                        [pixels[index], pixels[index + 1], pixels[below], pixels[below + 1]];
                    interpolate(square, x >> 8 & 0xff, y >> 8 & 0xff)
                };
                *pixel = over(color, *pixel);
            }
            (x, y) = (x.wrapping_add(across), y.wrapping_add(down));
        }
    }
}

impl Coverage {
    fn of(pixmap: &Pixmap) -> Self {
        let Pixmap { width, pixels } = pixmap;
        let (middle, mut radius) = (xy(float(*width), float(pixmap.height())) * 0.5, 0.0_f32);
        for (y, line) in pixels.chunks(*width).enumerate() {
            let is_visible = |&pixel: &Pixel| pixel != 0;
            let ends = [line.iter().position(is_visible), line.iter().rposition(is_visible)];
            for x in ends.into_iter().flatten() {
                // Interpolation spreads a pixel by up to the length of its diagonal.
                radius = radius.max((xy(float(x), float(y)) - middle).length() + 1.5);
            }
        }
        let neighbors = pixels[1..].iter().zip(&pixels[*width..]).zip(&pixels[width + 1..]);
        let is_smooth =
            pixels.iter().zip(neighbors).map(|(&pixel, ((&right, &below), &diagonal))| {
                difference(pixel, right)
                    .max(difference(pixel, below))
                    .max(difference(pixel, diagonal))
                    <= MAX_INVISIBLE_DIFFERENCE
            });
        Self { middle, radius, is_smooth: is_smooth.collect() }
    }

    /// Returns the numbers of steps from `start` that end inside the circle.
    fn steps_inside(&self, start: Point, step: Point) -> Range<usize> {
        let nearest = (self.middle - start).dot(step) / step.dot(step);
        let offset = start + step * nearest - self.middle;
        let half_chord = (self.radius.powi(2) - offset.dot(offset)).max(0.0).sqrt() / step.length();
        floor_u32(nearest - half_chord + 1.0) as usize
            ..floor_u32(nearest + half_chord + 1.0) as usize
    }
}

/// Returns the largest difference between two pixels in any channel.
fn difference(one: Pixel, other: Pixel) -> u8 {
    let channels = one.to_le_bytes().into_iter().zip(other.to_le_bytes());
    channels.fold(0, |largest, (one, other)| largest.max(one.abs_diff(other)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 80;
    const BLACK: Pixel = 0xff00_0000;

    /// Returns a pixel of a disc that is off the middle, with a gradient and sharp stripes.
    fn striped_disc(x: usize, y: usize) -> Pixel {
        let is_inside = (xy(float(x), float(y)) - xy(34.0, 44.0)).length() < 30.0;
        let red = if (x / 9).is_multiple_of(2) { 0xff } else { 0 };
        if is_inside { BLACK | floor_u32(float(y)) << 8 | red } else { 0 }
    }

    #[test]
    fn a_transformed_sprite_looks_as_if_every_pixel_were_interpolated() {
        let pixels = (0..SIDE * SIDE).map(|index| striped_disc(index % SIDE, index / SIDE));
        let sprite = SpriteImage::new(Pixmap { width: SIDE, pixels: pixels.collect() });
        for (x, turns, height) in [
            (50.0, 0.0, 0.4),
            (50.3, 0.0, 0.4),
            (50.3, 0.125, 1.0),
            (50.3, 0.25, 1.0),
            (50.3, 0.61, 0.7),
        ] {
            let source = Transform::translation(xy(x, 50.3))
                .scaled(1.0, height)
                .rotated(turns)
                .after(Transform::translation(xy(-40.0, -40.0)))
                .inverse();
            let mut target = Pixmap { width: 100, pixels: vec![BLACK; 100 * 100] };
            sprite.draw(&mut target, source, [0..100, 0..100]);
            for (index, &pixel) in target.pixels.iter().enumerate() {
                let point = source.apply(xy(float(index % 100), float(index / 100)));
                let [x, y] = [point.x, point.y].map(|part| floor_u32(part * 256.0));
                let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
                    striped_disc((x >> 8) as usize + right, (y >> 8) as usize + down)
                });
                let expected = over(interpolate(square, x & 0xff, y & 0xff), BLACK);
                assert!(
                    difference(pixel, expected) <= MAX_INVISIBLE_DIFFERENCE,
                    "{turns}: {index}"
                );
            }
        }
    }
}
