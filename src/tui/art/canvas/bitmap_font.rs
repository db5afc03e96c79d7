//! Large letters in blocks, from a bitmap font of five by seven dots. It has Latin, Cyrillic and
//! Greek capitals.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::Canvas;
use crate::tui::art::{Bounds, Tint, float, round, xy};

const COLUMNS: i32 = 5;
const ROWS: i32 = 7;

/// The dots of one character. Each byte is a row, with the leftmost dot in bit 4.
type Glyph = [u8; ROWS as usize];

/// The glyphs in `font.txt`. That file has groups of eight lines: one that names the characters,
/// and seven that draw them. A new glyph starts every six columns.
static FONT: LazyLock<HashMap<char, Glyph>> = LazyLock::new(|| {
    let mut font = HashMap::from([(' ', Glyph::default())]);
    let mut lines = include_str!("font.txt").lines().filter(|line| !line.is_empty());
    while let Some(heading) = lines.next() {
        let rows: Vec<&[u8]> = lines.by_ref().take(ROWS as usize).map(str::as_bytes).collect();
        for (start, character) in heading.chars().enumerate().step_by(6) {
            let bits = |row: &[u8]| {
                row[start..start + 5]
                    .iter()
                    .fold(0, |bits, &pixel| bits << 1 | u8::from(pixel == b'#'))
            };
            font.insert(character, std::array::from_fn(|row| bits(rows[row])));
        }
    }
    font
});

/// Each character of the first string is drawn with the glyph of the matching character in the
/// second. Combining accents are drawn as their stand-alone forms.
const LOOK_ALIKES: (&str, &str) = (
    "АВЕКМНОРСТХІЈЅΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧÐ’‘“”–—\u{a0}\u{301}\u{300}\u{302}\u{303}\u{308}\u{307}\u{30c}\u{306}\u{327}\u{326}\u{328}\u{30a}\u{30b}\u{304}",
    "ABEKMHOPCTXIJSABГEZHIKMNOПPTYФXĐ''\"\"-- ´`^~¨˙ˇ˘¸¸˛˚˝¯",
);

/// Returns the glyph of a character without an accent, or of an accent alone.
fn base_glyph(character: char) -> Option<Glyph> {
    let look_alike =
        || LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|&(c, _)| c == character);
    FONT.get(&character).or_else(|| FONT.get(&look_alike()?.1)).copied()
}

/// Shortens a glyph to five rows, to make space for an accent or to fit a short line.
fn shortened(glyph: Glyph) -> [u8; 5] {
    /// The rows to keep for characters that the default choice of rows would make unreadable.
    const OTHER_ROWS: [(&str, [usize; 5]); 5] = [
        ("KXYЖ()&▶×", [1, 2, 3, 4, 5]),
        ("Z2Σ¿¡", [0, 2, 3, 4, 6]),
        ("★", [1, 2, 3, 5, 6]),
        ("V", [0, 1, 4, 5, 6]),
        ("7", [0, 1, 2, 3, 6]),
    ];
    // A dollar sign of five rows has room for its S only if the bar runs through it.
    if FONT.get(&'$') == Some(&glyph) {
        return [0b01111, 0b10100, 0b01110, 0b00101, 0b11110];
    }
    let is_among = |letters: &str| letters.chars().any(|letter| FONT.get(&letter) == Some(&glyph));
    let rows = OTHER_ROWS.into_iter().find(|(letters, _)| is_among(letters));
    rows.map_or([0, 1, 3, 5, 6], |(_, rows)| rows).map(|row| glyph[row])
}

/// The size of a glyph, in samples.
#[derive(Clone, Copy)]
pub(super) struct Size {
    width: i32,
    height: Height,
}

#[derive(Clone, Copy, PartialEq)]
enum Height {
    /// Letters have five rows and one more for accents, so that a line fits in three cells.
    Short,
    /// Every row of dots is this many samples high.
    Even(i32),
    /// The three rows with horizontal strokes are one sample high, and the others are two.
    Medium,
}

/// A glyph with its accent, and the number of top rows to raise so that the accent does not touch
/// the letter.
struct Letter(Glyph, i32);

impl Size {
    /// Returns the available sizes from the largest down. Each height comes first with square dots,
    /// and then with narrower ones.
    pub(super) fn all(is_ascii: bool) -> impl Iterator<Item = Self> {
        use Height::{Even, Medium, Short};
        let sizes: &[(Height, &[i32])] = if is_ascii {
            &[(Even(4), &[20]), (Even(2), &[20, 10])]
        } else {
            &[
                (Even(4), &[40]),
                (Even(3), &[30, 24]),
                (Even(2), &[20, 15]),
                (Medium, &[15]),
                (Even(1), &[10, 8, 5]),
                (Short, &[8, 5]),
            ]
        };
        let of_height = |&(height, widths): &(_, &'static [i32])| {
            widths.iter().map(move |&width| Self { width, height })
        };
        sizes.iter().flat_map(of_height)
    }

    /// The smallest size whose letters are easy to read from across a room.
    pub(super) const SMALLEST_CLEAR: Self = Self { width: 8, height: Height::Even(1) };

    /// Whether this many lines fit in the height of `bounds`.
    pub(super) fn fits(self, lines: usize, bounds: Bounds) -> bool {
        float(self.height(lines)) <= bounds.height()
    }

    /// Returns the width of `text` in columns, or `None` if the font lacks one of its characters.
    pub(super) fn width(self, text: &str) -> Option<f32> {
        let advance = |character| {
            let Range { start, end } = self.span(self.letter(character)?.0);
            Some(end - start + self.gap())
        };
        Some(float(text.chars().map(advance).sum::<Option<i32>>()? - self.gap()) / 2.0)
    }

    fn is_short(self) -> bool {
        self.height == Height::Short
    }

    /// Returns the sample at which a row of dots begins.
    fn row_start(self, row: i32) -> i32 {
        match self.height {
            Height::Short => row,
            Height::Even(samples) => row * samples,
            Height::Medium => row * 2 - (row + 2) / 3,
        }
    }

    /// Returns the distance from one line to the next, in samples.
    fn line_height(self) -> i32 {
        if self.is_short() { ROWS - 1 } else { self.row_start(ROWS + 2) }
    }

    fn height(self, lines: usize) -> i32 {
        let leading = if self.is_short() { 0 } else { self.line_height() - self.row_start(ROWS) };
        self.line_height().saturating_mul(i32::try_from(lines).unwrap_or(i32::MAX)) - leading
    }

    /// Builds the glyph for a character with at most one accent, if the font has its parts.
    fn letter(self, character: char) -> Option<Letter> {
        let mut parts = [character].into_iter().nfd();
        let base = parts.next()?;
        let (glyph, accent) = match (parts.next(), parts.next()) {
            (None, _) if !self.is_short() => return Some(Letter(base_glyph(base)?, 0)),
            (None, _) => (base_glyph(base)?, Glyph::default()),
            (Some(accent), None) => (base_glyph(base)?, base_glyph(accent)?),
            _ => return None,
        };
        let (mut rows, first_row) = match (self.is_short(), accent) {
            (true, [0, .., 1..=u8::MAX]) => ([0, 0, 0, 0, 0, accent[6], 0], 0),
            (true, _) => ([accent[0], 0, 0, 0, 0, 0, 0], 1),
            (false, [0, ..]) => (accent, 0),
            (false, _) => (accent, 2),
        };
        rows[first_row..first_row + 5].copy_from_slice(&shortened(glyph));
        Some(Letter(rows, if first_row == 2 && accent[1] != 0 { 2 } else { 0 }))
    }

    /// Returns the space between two letters, in samples.
    fn gap(self) -> i32 {
        (self.width + 2) / COLUMNS
    }

    /// Returns the sample at which a column of dots begins. The rounding keeps the upright strokes
    /// of narrow glyphs, and shrinks the gaps between them instead.
    fn column_start(self, column: i32) -> i32 {
        (2 * column * self.width + COLUMNS) / (2 * COLUMNS)
    }

    /// Returns the samples that a glyph covers, without its blank columns. A space has two columns.
    fn span(self, glyph: Glyph) -> Range<i32> {
        let used_columns =
            || (0..COLUMNS).filter(|&column| glyph.iter().any(|&bits| has_dot(bits, column)));
        self.column_start(used_columns().min().unwrap_or(0))
            ..self.column_start(used_columns().max().unwrap_or(1) + 1)
    }
}

fn has_dot(bits: u8, column: i32) -> bool {
    bits & (0b10000 >> column) != 0
}

impl Canvas<'_> {
    /// Draws centred lines of text. `ink` gives the colour for a height within a letter, from 0 at
    /// its top to 1 at its bottom.
    pub(super) fn draw_bitmap_text(
        &mut self,
        lines: &[String],
        size: Size,
        bounds: Bounds,
        ink: &dyn Fn(f32) -> Tint,
    ) {
        let (middle, snap) =
            (self.transform.apply(bounds.middle()), !i32::from(self.theme().is_ascii()));
        let start = |middle: f32, length: f32| round::<i32>((middle - length / 2.0).floor()) & snap;
        let first_top = start(middle.y + 0.5, float(size.height(lines.len())));
        for (line, number) in lines.iter().zip(0..) {
            let mut cursor = start(middle.x, size.width(line).unwrap_or(0.0) * 2.0);
            for Letter(glyph, raised) in line.chars().filter_map(|character| size.letter(character))
            {
                let origin = cursor - size.span(glyph).start;
                for (bits, row) in glyph.into_iter().zip(0..) {
                    let lift = if row < raised { 2 - (snap & 1) } else { 0 };
                    let [top, bottom] = [row, row + 1].map(|row| {
                        first_top + number * size.line_height() + size.row_start(row) - lift
                    });
                    for column in (0..COLUMNS).filter(|&column| has_dot(bits, column)) {
                        let corner =
                            |column, y| xy(float(origin + size.column_start(column)), float(y));
                        let dot = [corner(column, top), corner(column + 1, bottom)];
                        let ([columns, rows], tint) =
                            (self.samples(Bounds::enclosing(dot)), ink(float(row) / 6.0));
                        rows.for_each(|y| columns.clone().for_each(|x| self.put(x, y, tint, 1.0)));
                    }
                }
                cursor = origin + size.span(glyph).end + size.gap();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_letters_of_an_alphabet_look_alike() {
        for alphabet in [
            "ABCDEFGHIJKLMNOPQRSTUVWXYZÑÄÖÜßĄĆĘŁŃÓŚŹŻÇĞİŞÉÈÊČŠŽÆØÅŐ¿¡?!",
            "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐ",
            "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈ",
        ] {
            let size = Size { width: 5, height: Height::Even(1) };
            let glyphs: std::collections::HashSet<Glyph> =
                alphabet.chars().filter_map(|letter| Some(size.letter(letter)?.0)).collect();
            assert_eq!(glyphs.len(), alphabet.chars().count(), "{alphabet}");
        }
        assert_eq!(LOOK_ALIKES.0.chars().count(), LOOK_ALIKES.1.chars().count());
    }
}
