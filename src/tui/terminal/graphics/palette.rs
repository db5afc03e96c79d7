//! Pixels in up to 255 colours.
//!
//! A palette is kept for as long as it serves, so the images of a movement neither flicker nor
//! have seams between them, and a pixel costs one look in a table.

use std::array;

use crate::tui::art::Pixel;

pub(super) type Rgb = [u8; 3];

pub(super) const COLORS: usize = 255;
/// Each colour of a gradient costs bytes in every frame, and in motion fewer are not missed.
const MOVING_COLORS: usize = 160;
/// More than a screen has behind its pictures.
const GROUNDS: usize = 16;
/// How many pixels a palette is chosen from, and how many it is checked against.
const SAMPLE: usize = 16_000;
const SPOT_CHECK: usize = 2_000;
/// In the table, for a colour that has not been looked up.
const UNKNOWN: u8 = u8::MAX;
/// The first six bits of each part.
const TABLE: usize = 1 << 18;

pub(super) struct Palette {
    /// What lies behind pictures, and how it is shown. These are the first colours.
    grounds: Vec<(Rgb, Rgb)>,
    /// None at all if they must be chosen again.
    colors: Vec<Rgb>,
    /// Their reds, greens and blues apart, so that several are compared at once.
    parts: [Vec<f32>; 3],
    table: Vec<u8>,
    /// What they were chosen from.
    sample: Vec<Rgb>,
    /// The error above which the colours no longer serve.
    tolerance: usize,
}

impl Palette {
    pub(super) fn new() -> Self {
        let (grounds, colors, parts, sample) = Default::default();
        Self { grounds, colors, parts, table: vec![UNKNOWN; TABLE], sample, tolerance: 0 }
    }

    pub(super) fn colors(&self) -> &[Rgb] {
        &self.colors
    }

    /// Has `ground` always shown as exactly `shown`.
    pub(super) fn pin(&mut self, ground: Rgb, shown: Rgb) {
        if !self.grounds.contains(&(ground, shown)) {
            self.grounds.drain(..self.grounds.len().saturating_sub(GROUNDS - 1));
            self.grounds.push((ground, shown));
            self.colors.clear();
        }
    }

    /// Chooses other colours, but only if these serve `images` much worse than they once did.
    pub(super) fn adapt(&mut self, images: &[Vec<Pixel>]) {
        if self.colors.is_empty() || self.error(images) > self.tolerance {
            // What has gone out of sight, as on a reel, is likely to come back.
            let earlier = self.sample.iter().copied().step_by(2);
            self.choose(sample(images, SAMPLE).chain(earlier).collect(), MOVING_COLORS);
            self.tolerance = self.tolerance.max(self.error(images) * 3 / 2 + 16);
        }
    }

    /// Has the next movement choose its own colours.
    pub(super) fn forget(&mut self) {
        (self.colors, self.sample, self.tolerance) = Default::default();
    }

    pub(super) fn reduce(&mut self, pixels: &[Pixel]) -> Vec<u8> {
        const RUN: usize = 256;
        let mut indices = Vec::with_capacity(pixels.len());
        for pixels in pixels.chunks(RUN) {
            // Nearly every colour is known, and this loop is much quicker for having no branch.
            let (start, table) = (indices.len(), &self.table[..TABLE]);
            indices.extend(pixels.iter().map(|&pixel| table[place(pixel)]));
            if indices[start..].contains(&UNKNOWN) {
                indices.truncate(start);
                indices.extend(pixels.iter().map(|&pixel| self.index(pixel)));
            }
        }
        indices
    }

    /// Chooses colours for one image alone, and mixes them in a fine pattern to hide their bands.
    pub(super) fn dither(&mut self, pixels: &[Pixel], width: usize) -> Vec<u8> {
        /// How many times its error a pixel is pushed on, towards the colour on its other side.
        const PUSHES: [[i16; 2]; 2] = [[3, 0], [0, 1]];
        const FURTHEST: i16 = 12;
        self.choose(sample(&[pixels], SAMPLE).collect(), COLORS);
        let mut indices = self.reduce(pixels);
        let lines = indices.chunks_mut(width).zip(pixels.chunks(width));
        for ((indices, pixels), pushes) in lines.zip(PUSHES.iter().cycle()) {
            for ((index, &pixel), &push) in
                indices.iter_mut().zip(pixels).zip(pushes.iter().cycle())
            {
                if push > 0 && usize::from(*index) >= self.grounds.len() {
                    let (wanted, given) = (rgb(pixel), self.colors[usize::from(*index)]);
                    let other = self.index(from_rgb(array::from_fn(|part| {
                        let error = i16::from(wanted[part]) - i16::from(given[part]);
                        let pushed =
                            i16::from(wanted[part]) + (error * push).clamp(-FURTHEST, FURTHEST);
                        u8::try_from(pushed.max(0)).unwrap_or(u8::MAX)
                    })));
                    // Where there is no colour close by, a band is better than a speck.
                    let mut parts = self.colors[usize::from(other)].into_iter().zip(wanted);
                    if parts.all(|(given, wanted)| i16::from(given.abs_diff(wanted)) <= FURTHEST) {
                        *index = other;
                    }
                }
            }
        }
        indices
    }

    #[inline]
    fn index(&mut self, pixel: Pixel) -> u8 {
        match self.table[place(pixel)] {
            UNKNOWN => self.look_up(pixel),
            index => index,
        }
    }

    #[cold]
    fn look_up(&mut self, pixel: Pixel) -> u8 {
        // From the middle of its place, so that it does not matter which pixel came first.
        let middle = rgb(pixel).map(|part| f32::from(part & !3 | 2));
        let [reds, greens, blues] = &self.parts;
        let ranks = reds.iter().zip(greens).zip(blues).enumerate().map(|(index, ((r, g), b))| {
            let [red, green, blue] = [r - middle[0], g - middle[1], b - middle[2]];
            // Distances are in the order of their bits, of which the last eight can be spared.
            let distance = (red * red + 2.0 * green * green + blue * blue).to_bits();
            (distance & !0xff | u32::from(index.to_le_bytes()[0])).cast_signed()
        });
        let index = ranks.min().unwrap_or(0).to_le_bytes()[0];
        self.table[place(pixel)] = index;
        index
    }

    /// The mean distance of a pixel from its colour, where it is not the ground.
    fn error(&mut self, images: &[Vec<Pixel>]) -> usize {
        let (mut sum, mut count) = (0, 1);
        for color in sample(images, SPOT_CHECK) {
            let index = usize::from(self.index(from_rgb(color)));
            if self.grounds.get(index).is_none_or(|&(ground, _)| ground != color) {
                sum += distance(color, self.colors[index]) as usize;
                count += 1;
            }
        }
        sum / count
    }

    /// Each next colour is the one that those so far serve worst, counting how common it is.
    fn choose(&mut self, mut sample: Vec<Rgb>, most: usize) {
        struct Wanted {
            color: Rgb,
            count: u32,
            error: u32,
        }
        sample.sort_unstable_by_key(|&color| place(from_rgb(color)));
        let alike = sample.chunk_by(|&one, &next| place(from_rgb(one)) == place(from_rgb(next)));
        let mut wanted: Vec<Wanted> = alike
            .map(|alike| Wanted {
                color: alike[alike.len() / 2],
                count: u32::try_from(alike.len()).unwrap_or(u32::MAX),
                error: u32::MAX,
            })
            .collect();
        let mut worst_after = |added: Rgb| {
            let mut worst = (0, None);
            for Wanted { color, count, error } in &mut wanted {
                *error = distance(*color, added).saturating_mul(*count).min(*error);
                if *error > worst.0 {
                    worst = (*error, Some(*color));
                }
            }
            worst.1
        };

        self.colors.clear();
        self.table.fill(UNKNOWN);
        let mut next = sample.first().copied();
        for (&(ground, shown), index) in self.grounds.iter().zip(0..) {
            self.colors.push(shown);
            self.table[place(from_rgb(ground))] = index;
            next = worst_after(ground);
        }
        while let Some(color) = next.filter(|_| self.colors.len() < most) {
            self.colors.push(color);
            next = worst_after(color);
        }
        self.parts =
            [0, 1, 2].map(|part| self.colors.iter().map(|color| color[part].into()).collect());
        self.sample = sample;
    }
}

/// About `count` pixels, evenly spread.
fn sample(images: &[impl AsRef<[Pixel]>], count: usize) -> impl Iterator<Item = Rgb> {
    // A step that divided the width would see only a few columns.
    const PRIMES: [usize; 10] = [1, 3, 7, 13, 29, 59, 127, 251, 509, 1_021];
    let least = images.iter().map(|image| image.as_ref().len()).sum::<usize>() / count;
    let step = PRIMES.into_iter().find(|&step| step >= least).unwrap_or(least | 1);
    images
        .iter()
        .flat_map(move |image| image.as_ref().iter().step_by(step))
        .map(|&pixel| rgb(pixel))
}

/// Squared, and with more weight on green, as the eye has.
fn distance(one: Rgb, other: Rgb) -> u32 {
    let square = |part: usize| u32::from(one[part].abs_diff(other[part])).pow(2);
    square(0) + 2 * square(1) + square(2)
}

/// Where a colour is in the table.
fn place(pixel: Pixel) -> usize {
    (pixel >> 2 & 0x3f | pixel >> 4 & 0xfc0 | pixel >> 6 & 0x3_f000) as usize
}

fn rgb(pixel: Pixel) -> Rgb {
    let [red, green, blue, _] = pixel.to_le_bytes();
    [red, green, blue]
}

fn from_rgb([red, green, blue]: Rgb) -> Pixel {
    Pixel::from_le_bytes([red, green, blue, u8::MAX])
}
