//! Sixel: bands of six lines, each written once for every colour in it.

use std::io::{self, Write};
use std::mem;

use super::LONGEST_SIDE;
use super::palette::{COLORS, Rgb};

const BAND: usize = 6;
/// The character for a column with none of its pixels set.
const BLANK: u8 = b'?';
const RGB: usize = 2;
const ONES: u64 = 0x0101_0101_0101_0101;
/// For each length of a run: what comes before its character, where that begins, and the length
/// of the whole. Up to three are shorter spelt out.
static REPEATS: [(u64, u8, u8); LONGEST_SIDE as usize + 1] = {
    let mut table = [(0, 0, 0); LONGEST_SIDE as usize + 1];
    (table[1].2, table[2].2, table[3].2) = (1, 2, 3);
    let mut count = 4;
    while count < table.len() {
        let (digits, length) = digits(count);
        table[count] = (digits << 8 | b'!' as u64, length + 1, length + 2);
        count += 1;
    }
    table
};

/// One colour's pass over a band.
#[derive(Clone, Default)]
struct Pass {
    text: Vec<u8>,
    /// The columns so far, which end in a run that is not in `text` yet.
    columns: usize,
    run: (u8, usize),
}

impl Pass {
    #[inline]
    fn add(&mut self, x: usize, bits: u8, count: usize) {
        if x == self.columns && bits == self.run.0 {
            self.run.1 += count;
        } else {
            let (earlier, length) = mem::replace(&mut self.run, (bits, count));
            repeat(&mut self.text, BLANK + earlier, length);
            repeat(&mut self.text, BLANK, x - self.columns);
        }
        self.columns = x + count;
    }

    fn end(&mut self, out: &mut Vec<u8>) {
        let (bits, length) = mem::take(&mut self.run);
        out.append(&mut self.text);
        repeat(out, BLANK + bits, length);
        self.columns = 0;
    }
}

/// Draws an image at the cursor, which ends up somewhere near its foot.
pub(super) fn draw(
    out: &mut Vec<u8>,
    pixels: &[u8],
    colors: &[Rgb],
    width: usize,
) -> io::Result<()> {
    let (mut passes, mut columns) = (vec![Pass::default(); COLORS], vec![0; width]);
    let (mut bands, mut is_used) = (Vec::with_capacity(pixels.len()), [false; COLORS]);
    for band in pixels.chunks(width * BAND) {
        share_out(band, &mut columns, &mut passes);
        for (index, pass) in passes.iter_mut().enumerate().filter(|(_, pass)| pass.columns > 0) {
            is_used[index] = true;
            number(&mut bands, b'#', index);
            pass.end(&mut bands);
            bands.push(b'$');
        }
        bands.pop();
        bands.push(b'-');
    }
    bands.pop();

    // Square pixels, and those that the last band does not set are left alone.
    write!(out, "\x1bP9;1q\"1;1;{width};{}", pixels.len() / width)?;
    for (index, color) in colors.iter().enumerate().filter(|&(index, _)| is_used[index]) {
        number(out, b'#', index);
        number(out, b';', RGB);
        for &part in color {
            number(out, b';', (usize::from(part) * 100 + 127) / 255);
        }
    }
    out.extend_from_slice(&bands);
    out.write_all(b"\x1b\\")
}

/// Gives each pixel of a band to the pass of its colour. A column is held as a byte for each line.
fn share_out(band: &[u8], columns: &mut [u64], passes: &mut [Pass]) {
    columns.fill(0);
    for (y, line) in band.chunks(columns.len()).enumerate() {
        for (column, &index) in columns.iter_mut().zip(line) {
            *column |= u64::from(index) << (8 * y);
        }
    }
    let (lines, mut x) = ((1_u8 << (band.len() / columns.len())) - 1, 0);
    for alike in columns.chunk_by(|one, next| one == next) {
        let mut left = lines;
        while left != 0 {
            let index = (alike[0] >> (8 * left.trailing_zeros())).to_le_bytes()[0];
            // The top bit of each byte says whether it differs, and a product gathers those bits.
            let difference = alike[0] ^ (ONES * u64::from(index));
            let differs = (difference | ((difference & (ONES * 0x7f)) + ONES * 0x7f)) >> 7 & ONES;
            let bits = left & !differs.wrapping_mul(0x0102_0408_1020_4080).to_be_bytes()[0];
            passes[usize::from(index)].add(x, bits, alike.len());
            left ^= bits;
        }
        x += alike.len();
    }
}

#[inline]
fn repeat(out: &mut Vec<u8>, column: u8, count: usize) {
    let (before, start, length) = REPEATS[count];
    push(out, before | (ONES * u64::from(column)) << (8 * start), length);
}

fn number(out: &mut Vec<u8>, sign: u8, number: usize) {
    let (digits, length) = digits(number);
    push(out, digits << 8 | u64::from(sign), length + 1);
}

/// Adds the first `length` bytes of `text`, without a branch or a call of `memcpy`.
#[inline]
fn push(out: &mut Vec<u8>, text: u64, length: u8) {
    out.extend_from_slice(&text.to_le_bytes());
    out.truncate(out.len() - usize::from(8 - length));
}

/// The digits of a number, from the lowest byte up, and how many they are.
const fn digits(mut number: usize) -> (u64, u8) {
    let (mut text, mut length) = (0, 0);
    while length == 0 || number > 0 {
        (text, length) = (text << 8 | (b'0' as u64 + number as u64 % 10), length + 1);
        number /= 10;
    }
    (text, length)
}

/// The nearest value that a whole percentage gives, whether a terminal rounds or rounds down.
pub(super) fn nearest_exact(part: u8) -> u8 {
    let below = u16::from(part) * 100 / 255;
    let exact = (below.saturating_sub(1)..below + 3).filter(|percent| percent * 255 % 100 < 50);
    let values = exact.filter_map(|percent| u8::try_from(percent * 255 / 100).ok());
    values.min_by_key(|value| value.abs_diff(part)).unwrap_or(part)
}
