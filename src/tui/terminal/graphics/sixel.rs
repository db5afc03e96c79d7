//! Encodes an image in the sixel format.
//!
//! The image is cut into bands that are six pixels high. Each band is written once for every colour
//! in it. One character stands for one column of a band, with a bit for each pixel that has the
//! colour.

use std::io::{self, Write};
use std::mem;

use super::MAX_IMAGE_SIDE;
use super::palette::{MAX_COLORS, Rgb};

const BAND_HEIGHT: usize = 6;
/// The character for a column with none of its pixels set.
const BLANK: u8 = b'?';
/// The code that marks a colour definition as RGB and not HLS.
const RGB_COLOR_SPACE: usize = 2;
/// Multiplying a byte by this copies it into all eight bytes of a `u64`.
const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// How to write a run of each length: the bytes of its `!count` prefix, the length of that prefix,
/// and the total length. A run of up to three has no prefix, because repeating the character is
/// shorter.
static RUN_ENCODINGS: [(u64, u8, u8); MAX_IMAGE_SIDE as usize + 1] = {
    let mut table = [(0, 0, 0); MAX_IMAGE_SIDE as usize + 1];
    (table[1].2, table[2].2, table[3].2) = (1, 2, 3);
    let mut count = 4;
    while count < table.len() {
        let (digits, length) = digits(count);
        table[count] = (digits << 8 | b'!' as u64, length + 1, length + 2);
        count += 1;
    }
    table
};

/// The output for one colour in one band.
#[derive(Clone, Default)]
struct ColorPass {
    text: Vec<u8>,
    /// The number of columns added so far, including those of `run`.
    columns: usize,
    /// The bits and the length of the last run of equal columns, which is not in `text` yet.
    run: (u8, usize),
}

impl ColorPass {
    /// Adds `count` columns with the pixels `bits`, starting at column `x`.
    #[inline]
    fn add(&mut self, x: usize, bits: u8, count: usize) {
        if x == self.columns && bits == self.run.0 {
            self.run.1 += count;
        } else {
            let (earlier, length) = mem::replace(&mut self.run, (bits, count));
            write_run(&mut self.text, BLANK + earlier, length);
            write_run(&mut self.text, BLANK, x - self.columns);
        }
        self.columns = x + count;
    }

    /// Moves the output to `out`, and resets the pass for the next band.
    fn finish(&mut self, out: &mut Vec<u8>) {
        let (bits, length) = mem::take(&mut self.run);
        out.append(&mut self.text);
        write_run(out, BLANK + bits, length);
        self.columns = 0;
    }
}

/// Draws an image at the cursor, and leaves the cursor somewhere near the bottom of the image.
/// `pixels` are indices into `colors`.
pub(super) fn draw(
    out: &mut Vec<u8>,
    pixels: &[u8],
    colors: &[Rgb],
    width: usize,
) -> io::Result<()> {
    let (mut passes, mut columns) = (vec![ColorPass::default(); MAX_COLORS], vec![0; width]);
    let (mut bands, mut is_used) = (Vec::with_capacity(pixels.len()), [false; MAX_COLORS]);
    for band in pixels.chunks(width * BAND_HEIGHT) {
        split_by_color(band, &mut columns, &mut passes);
        for (index, pass) in passes.iter_mut().enumerate().filter(|(_, pass)| pass.columns > 0) {
            is_used[index] = true;
            write_number(&mut bands, b'#', index);
            pass.finish(&mut bands);
            bands.push(b'$');
        }
        bands.pop();
        bands.push(b'-');
    }
    bands.pop();

    // The header asks for square pixels, and for unset pixels in the last band to stay unchanged.
    write!(out, "\x1bP9;1q\"1;1;{width};{}", pixels.len() / width)?;
    for (index, color) in colors.iter().enumerate().filter(|&(index, _)| is_used[index]) {
        write_number(out, b'#', index);
        write_number(out, b';', RGB_COLOR_SPACE);
        for &channel in color {
            write_number(out, b';', (usize::from(channel) * 100 + 127) / 255);
        }
    }
    out.extend_from_slice(&bands);
    out.write_all(b"\x1b\\")
}

/// Adds each pixel of a band to the pass for its colour. `columns` is scratch space, in which each
/// column is packed into a `u64` with one byte for each line.
fn split_by_color(band: &[u8], columns: &mut [u64], passes: &mut [ColorPass]) {
    columns.fill(0);
    for (y, line) in band.chunks(columns.len()).enumerate() {
        for (column, &index) in columns.iter_mut().zip(line) {
            *column |= u64::from(index) << (8 * y);
        }
    }
    let (lines, mut x) = ((1_u8 << (band.len() / columns.len())) - 1, 0);
    for equal_columns in columns.chunk_by(|one, next| one == next) {
        let mut remaining_lines = lines;
        while remaining_lines != 0 {
            let index =
                (equal_columns[0] >> (8 * remaining_lines.trailing_zeros())).to_le_bytes()[0];
            // Find all lines of this colour at once. `differs` has a 1 in each byte that is not
            // `index`, and the multiplication collects those bits into one byte.
            let difference = equal_columns[0] ^ (ONE_IN_EACH_BYTE * u64::from(index));
            let differs = (difference
                | ((difference & (ONE_IN_EACH_BYTE * 0x7f)) + ONE_IN_EACH_BYTE * 0x7f))
                >> 7
                & ONE_IN_EACH_BYTE;
            let bits =
                remaining_lines & !differs.wrapping_mul(0x0102_0408_1020_4080).to_be_bytes()[0];
            passes[usize::from(index)].add(x, bits, equal_columns.len());
            remaining_lines ^= bits;
        }
        x += equal_columns.len();
    }
}

/// Writes the character `column` so that it is drawn `count` times.
#[inline]
fn write_run(out: &mut Vec<u8>, column: u8, count: usize) {
    let (prefix, prefix_length, length) = RUN_ENCODINGS[count];
    push_bytes(out, prefix | (ONE_IN_EACH_BYTE * u64::from(column)) << (8 * prefix_length), length);
}

fn write_number(out: &mut Vec<u8>, prefix: u8, number: usize) {
    let (digits, length) = digits(number);
    push_bytes(out, digits << 8 | u64::from(prefix), length + 1);
}

/// Appends the lowest `length` bytes of `text`. For speed, it has no branch and no call to
/// `memcpy`.
#[inline]
fn push_bytes(out: &mut Vec<u8>, text: u64, length: u8) {
    out.extend_from_slice(&text.to_le_bytes());
    out.truncate(out.len() - usize::from(8 - length));
}

/// Returns the decimal digits of a number, with the first in the lowest byte, and their count.
const fn digits(mut number: usize) -> (u64, u8) {
    let (mut text, mut length) = (0, 0);
    while length == 0 || number > 0 {
        (text, length) = (text << 8 | (b'0' as u64 + number as u64 % 10), length + 1);
        number /= 10;
    }
    (text, length)
}

/// Returns the nearest value of a colour channel that sixel can show exactly. Sixel gives colours
/// in whole percentages, and the value must be the same whether the terminal rounds to nearest or
/// rounds down.
pub(super) fn nearest_exact(channel: u8) -> u8 {
    let below = u16::from(channel) * 100 / 255;
    let exact = (below.saturating_sub(1)..below + 3).filter(|percent| percent * 255 % 100 < 50);
    let values = exact.filter_map(|percent| u8::try_from(percent * 255 / 100).ok());
    values.min_by_key(|value| value.abs_diff(channel)).unwrap_or(channel)
}
