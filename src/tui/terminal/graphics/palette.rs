//! Reduces images to a palette of at most 255 colours.
//!
//! During an animation, the palette is kept for as long as it fits the images well enough. This
//! avoids flicker and visible seams between images, and makes each pixel cost one table lookup.

use std::array;

use crate::tui::art::Pixel;

pub(super) type Rgb = [u8; 3];

pub(super) const MAX_COLORS: usize = 255;
/// The size of the palette during an animation. Every extra colour adds bytes to every frame, and
/// the loss of quality is not visible in a moving picture.
const ANIMATION_COLORS: usize = 160;
/// The most background colours that are kept exact. No screen has this many behind its pictures.
const MAX_BACKGROUNDS: usize = 16;
/// The number of pixels sampled to choose a palette.
const CHOICE_SAMPLE_SIZE: usize = 16_000;
/// The number of pixels sampled to check whether a palette still fits.
const CHECK_SAMPLE_SIZE: usize = 2_000;
/// Marks an entry of the lookup table that has not been computed yet.
const UNKNOWN: u8 = u8::MAX;
/// The lookup table has an entry for each combination of the top six bits of red, green and blue.
const TABLE_SIZE: usize = 1 << 18;

pub(super) struct Palette {
    /// The background colours of pictures, each with the colour to show for it. They are the first
    /// entries of the palette.
    backgrounds: Vec<(Rgb, Rgb)>,
    /// Empty if the colours must be chosen again.
    colors: Vec<Rgb>,
    /// The red, green and blue values of `colors` in separate lists, so that the compiler can
    /// compare several colours at once.
    channels: [Vec<f32>; 3],
    /// Caches the index of the nearest palette colour for each pixel value.
    table: Vec<u8>,
    /// The pixels that `colors` were chosen from.
    sample: Vec<Rgb>,
    /// New colours are chosen when the mean error exceeds this.
    max_error: usize,
}

impl Palette {
    pub(super) fn new() -> Self {
        let (backgrounds, colors, channels, sample) = Default::default();
        Self {
            backgrounds,
            colors,
            channels,
            table: vec![UNKNOWN; TABLE_SIZE],
            sample,
            max_error: 0,
        }
    }

    pub(super) fn colors(&self) -> &[Rgb] {
        &self.colors
    }

    /// Reserves a palette entry, so that `background` is always shown as exactly `shown`.
    pub(super) fn reserve_background(&mut self, background: Rgb, shown: Rgb) {
        if !self.backgrounds.contains(&(background, shown)) {
            self.backgrounds.drain(..self.backgrounds.len().saturating_sub(MAX_BACKGROUNDS - 1));
            self.backgrounds.push((background, shown));
            self.colors.clear();
        }
    }

    /// Chooses new colours if there are none, or if the current ones fit `images` much worse than
    /// they fitted the images they were chosen for.
    pub(super) fn adapt(&mut self, images: &[Vec<Pixel>]) {
        if self.colors.is_empty() || self.mean_error(images) > self.max_error {
            // Keep half of the previous sample. Colours that have left the picture, as on a turning
            // reel, are likely to come back.
            let earlier = self.sample.iter().copied().step_by(2);
            self.choose_colors(
                sample(images, CHOICE_SAMPLE_SIZE).chain(earlier).collect(),
                ANIMATION_COLORS,
            );
            self.max_error = self.max_error.max(self.mean_error(images) * 3 / 2 + 16);
        }
    }

    /// Discards the colours, so that the next animation chooses its own.
    pub(super) fn reset(&mut self) {
        (self.colors, self.sample, self.max_error) = Default::default();
    }

    /// Returns the index of the nearest palette colour for each pixel.
    pub(super) fn reduce(&mut self, pixels: &[Pixel]) -> Vec<u8> {
        const CHUNK_SIZE: usize = 256;
        let mut indices = Vec::with_capacity(pixels.len());
        let mut positions = Vec::with_capacity(CHUNK_SIZE);
        for pixels in pixels.chunks(CHUNK_SIZE) {
            // In a loop of their own, several positions are computed at once.
            positions.clear();
            positions.extend(pixels.iter().map(|&pixel| table_position(pixel)));
            // Nearly every colour is in the table already, so first try a fast loop without
            // branches, in which `%` removes the bounds check. Redo the chunk if an entry was
            // missing.
            let (start, table) = (indices.len(), &self.table[..TABLE_SIZE]);
            indices.extend(positions.iter().map(|&position| table[position as usize % TABLE_SIZE]));
            if indices[start..].contains(&UNKNOWN) {
                indices.truncate(start);
                indices.extend(pixels.iter().map(|&pixel| self.nearest_index(pixel)));
            }
        }
        indices
    }

    /// Chooses a palette for this image alone, and returns each pixel's index in it. Ordered
    /// dithering hides the steps in gradients.
    pub(super) fn dither(&mut self, pixels: &[Pixel], width: usize) -> Vec<u8> {
        /// For each position in a 2×2 pattern, how many times a pixel's error is added to it before
        /// a second lookup. This moves some pixels to the palette colour on the other side of their
        /// true colour.
        const ERROR_FACTORS: [[i16; 2]; 2] = [[3, 0], [0, 1]];
        /// The most that dithering may change a colour channel.
        const MAX_SHIFT: i16 = 12;
        self.choose_colors(sample(&[pixels], CHOICE_SAMPLE_SIZE).collect(), MAX_COLORS);
        let mut indices = self.reduce(pixels);
        let lines = indices.chunks_mut(width).zip(pixels.chunks(width));
        for ((indices, pixels), factors) in lines.zip(ERROR_FACTORS.iter().cycle()) {
            for ((index, &pixel), &factor) in
                indices.iter_mut().zip(pixels).zip(factors.iter().cycle())
            {
                if factor > 0 && usize::from(*index) >= self.backgrounds.len() {
                    let (wanted, given) = (rgb(pixel), self.colors[usize::from(*index)]);
                    let other = self.nearest_index(from_rgb(array::from_fn(|channel| {
                        let error = i16::from(wanted[channel]) - i16::from(given[channel]);
                        let shifted = i16::from(wanted[channel])
                            + (error * factor).clamp(-MAX_SHIFT, MAX_SHIFT);
                        u8::try_from(shifted.max(0)).unwrap_or(u8::MAX)
                    })));
                    // Use the second colour only if it is close. A visible step looks better than a
                    // dot of the wrong colour.
                    let mut channels = self.colors[usize::from(other)].into_iter().zip(wanted);
                    if channels
                        .all(|(given, wanted)| i16::from(given.abs_diff(wanted)) <= MAX_SHIFT)
                    {
                        *index = other;
                    }
                }
            }
        }
        indices
    }

    #[inline]
    fn nearest_index(&mut self, pixel: Pixel) -> u8 {
        match self.table[table_position(pixel) as usize] {
            UNKNOWN => self.search_nearest(pixel),
            index => index,
        }
    }

    /// Searches for the palette colour nearest to `pixel`, and caches its index in the table.
    #[cold]
    fn search_nearest(&mut self, pixel: Pixel) -> u8 {
        // Measure from the centre of the colours that share this table entry, so that the result
        // does not depend on which of them came first.
        let center = rgb(pixel).map(|channel| f32::from(channel & !3 | 2));
        let [reds, greens, blues] = &self.channels;
        let ranks = reds.iter().zip(greens).zip(blues).enumerate().map(|(index, ((r, g), b))| {
            let [red, green, blue] = [r - center[0], g - center[1], b - center[2]];
            // Non-negative floats sort in the same order as their bits. The lowest eight bits are
            // replaced with the index, so that the minimum gives the index too.
            let distance = (red * red + 2.0 * green * green + blue * blue).to_bits();
            (distance & !0xff | u32::from(index.to_le_bytes()[0])).cast_signed()
        });
        let index = ranks.min().unwrap_or(0).to_le_bytes()[0];
        self.table[table_position(pixel) as usize] = index;
        index
    }

    /// Returns the mean distance between a sampled pixel and its palette colour. Background pixels
    /// are not counted.
    fn mean_error(&mut self, images: &[Vec<Pixel>]) -> usize {
        let (mut sum, mut count) = (0, 1);
        for color in sample(images, CHECK_SAMPLE_SIZE) {
            let index = usize::from(self.nearest_index(from_rgb(color)));
            if self.backgrounds.get(index).is_none_or(|&(background, _)| background != color) {
                sum += distance(color, self.colors[index]) as usize;
                count += 1;
            }
        }
        sum / count
    }

    /// Chooses at most `max_colors` colours for `sample`. After the backgrounds, it repeatedly adds
    /// the colour with the largest error, which is its distance from the palette multiplied by its
    /// frequency.
    fn choose_colors(&mut self, mut sample: Vec<Rgb>, max_colors: usize) {
        struct Candidate {
            color: Rgb,
            count: u32,
            error: u32,
        }
        sample.sort_unstable_by_key(|&color| table_position(from_rgb(color)));
        let similar = sample.chunk_by(|&one, &next| {
            table_position(from_rgb(one)) == table_position(from_rgb(next))
        });
        let mut candidates: Vec<Candidate> = similar
            .map(|similar| Candidate {
                color: similar[similar.len() / 2],
                count: u32::try_from(similar.len()).unwrap_or(u32::MAX),
                error: u32::MAX,
            })
            .collect();
        let mut add_and_find_worst = |added: Rgb| {
            let mut worst = (0, None);
            for Candidate { color, count, error } in &mut candidates {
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
        for (&(background, shown), index) in self.backgrounds.iter().zip(0..) {
            self.colors.push(shown);
            self.table[table_position(from_rgb(background)) as usize] = index;
            next = add_and_find_worst(background);
        }
        while let Some(color) = next.filter(|_| self.colors.len() < max_colors) {
            self.colors.push(color);
            next = add_and_find_worst(color);
        }
        self.channels = [0, 1, 2]
            .map(|channel| self.colors.iter().map(|color| color[channel].into()).collect());
        self.sample = sample;
    }
}

/// Returns about `count` pixels, spread evenly over `images`.
fn sample(images: &[impl AsRef<[Pixel]>], count: usize) -> impl Iterator<Item = Rgb> {
    // The step is a prime, because a step that divides the width would sample only a few columns.
    const PRIMES: [usize; 10] = [1, 3, 7, 13, 29, 59, 127, 251, 509, 1_021];
    let min_step = images.iter().map(|image| image.as_ref().len()).sum::<usize>() / count;
    let step = PRIMES.into_iter().find(|&step| step >= min_step).unwrap_or(min_step | 1);
    images
        .iter()
        .flat_map(move |image| image.as_ref().iter().step_by(step))
        .map(|&pixel| rgb(pixel))
}

/// Returns the squared distance between two colours. Green counts double, because the eye is most
/// sensitive to it.
fn distance(one: Rgb, other: Rgb) -> u32 {
    let square = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    square(0) + 2 * square(1) + square(2)
}

/// Returns the position of a colour in the lookup table.
fn table_position(pixel: Pixel) -> u32 {
    pixel >> 2 & 0x3f | pixel >> 4 & 0xfc0 | pixel >> 6 & 0x3_f000
}

fn rgb(pixel: Pixel) -> Rgb {
    let [red, green, blue, _] = pixel.to_le_bytes();
    [red, green, blue]
}

fn from_rgb([red, green, blue]: Rgb) -> Pixel {
    Pixel::from_le_bytes([red, green, blue, u8::MAX])
}
