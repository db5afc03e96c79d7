//! Large letters in blocks, from a five-by-seven font that covers Latin, Cyrillic and Greek capitals.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::Canvas;
use crate::tui::art::{Bounds, Tint, at, float, round};

const COLUMNS: i32 = 5;
const ROWS: i32 = 7;

/// A row to a byte, with the leftmost pixel in bit 4.
type Glyph = [u8; ROWS as usize];

/// The sheet is blocks of a heading line and seven rows, with a glyph every six columns.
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

/// Characters that are drawn as another is. Combining marks are drawn as their spacing forms.
const LOOK_ALIKES: (&str, &str) = (
    "АВЕКМНОРСТХІЈЅΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧÐ’‘“”–—\u{301}\u{300}\u{302}\u{303}\u{308}\u{307}\u{30c}\u{306}\u{327}\u{326}\u{328}\u{30a}\u{30b}\u{304}",
    "ABEKMHOPCTXIJSABГEZHIKMNOПPTYФXĐ''\"\"--´`^~¨˙ˇ˘¸¸˛˚˝¯",
);

fn plain_glyph(character: char) -> Option<Glyph> {
    let twin = || LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|&(c, _)| c == character);
    FONT.get(&character).or_else(|| FONT.get(&twin()?.1)).copied()
}

/// A letter in five rows, which leaves room for a mark or makes a lower line.
fn squeezed(glyph: Glyph) -> [u8; 5] {
    /// The rows to keep of those letters that the usual ones would break.
    const OTHER_ROWS: [(&str, [usize; 5]); 5] = [
        ("KXYЖ$()&▶", [1, 2, 3, 4, 5]),
        ("Z2Σ¿¡", [0, 2, 3, 4, 6]),
        ("★", [1, 2, 3, 5, 6]),
        ("V", [0, 1, 4, 5, 6]),
        ("7", [0, 1, 2, 3, 6]),
    ];
    let is_among = |letters: &str| letters.chars().any(|letter| FONT.get(&letter) == Some(&glyph));
    let rows = OTHER_ROWS.into_iter().find(|(letters, _)| is_among(letters));
    rows.map_or([0, 1, 3, 5, 6], |(_, rows)| rows).map(|row| glyph[row])
}

/// The size of a glyph, in samples.
#[derive(Clone, Copy)]
pub(super) struct Size {
    width: i32,
    row_height: i32,
    /// Whether its letters are five rows high, under a row for marks, and so fit three cells.
    is_low: bool,
}

/// A glyph at some size, and how many of its rows are a mark that stands clear above the others.
struct Letter(Glyph, i32);

impl Size {
    /// From the largest down: square dots, and then narrower ones.
    pub(super) fn all(is_ascii: bool) -> impl Iterator<Item = Self> {
        let (tall, low): (&[_], &[_]) = if is_ascii {
            (&[(20, 4), (20, 2), (10, 2)], &[])
        } else {
            (&[(40, 4), (30, 3), (24, 3), (20, 2), (15, 2), (10, 1), (8, 1), (5, 1)], &[8, 5])
        };
        let tall =
            tall.iter().map(|&(width, row_height)| Self { width, row_height, is_low: false });
        tall.chain(low.iter().map(|&width| Self { width, row_height: 1, is_low: true }))
    }

    pub(super) fn fits(self, lines: usize, bounds: Bounds) -> bool {
        float(self.height(lines)) <= bounds.height()
    }

    /// How wide `text` is, in columns, if the font has all its characters.
    pub(super) fn width(self, text: &str) -> Option<f32> {
        let advance = |character| {
            let Range { start, end } = self.span(self.letter(character)?.0);
            Some(end - start + self.gap())
        };
        Some(float(text.chars().map(advance).sum::<Option<i32>>()? - self.gap()) / 2.0)
    }

    fn line_pitch(self) -> i32 {
        if self.is_low { ROWS - 1 } else { (ROWS + 2) * self.row_height }
    }

    fn height(self, lines: usize) -> i32 {
        let leading = if self.is_low { 0 } else { 2 * self.row_height };
        self.line_pitch().saturating_mul(i32::try_from(lines).unwrap_or(i32::MAX)) - leading
    }

    fn letter(self, character: char) -> Option<Letter> {
        let mut parts = [character].into_iter().nfd();
        let base = parts.next()?;
        let (glyph, mark) = match (parts.next(), parts.next()) {
            (None, _) if !self.is_low => return Some(Letter(plain_glyph(base)?, 0)),
            (None, _) => (plain_glyph(base)?, Glyph::default()),
            (Some(mark), None) => (plain_glyph(base)?, plain_glyph(mark)?),
            _ => return None,
        };
        let (mut rows, first_row) = match (self.is_low, mark) {
            (true, [0, .., 1..=u8::MAX]) => ([0, 0, 0, 0, 0, mark[6], 0], 0),
            (true, _) => ([mark[0], 0, 0, 0, 0, 0, 0], 1),
            (false, [0, ..]) => (mark, 0),
            (false, _) => (mark, 2),
        };
        rows[first_row..first_row + 5].copy_from_slice(&squeezed(glyph));
        Some(Letter(rows, if first_row == 2 && mark[1] != 0 { 2 } else { 0 }))
    }

    fn gap(self) -> i32 {
        (self.width + 2) / COLUMNS
    }

    /// Where a column of the font begins. Narrow glyphs keep their stems and lose their gaps.
    fn edge(self, column: i32) -> i32 {
        (2 * column * self.width + COLUMNS) / (2 * COLUMNS)
    }

    /// The samples that a glyph spans, without its blank columns. A space is two columns wide.
    fn span(self, glyph: Glyph) -> Range<i32> {
        let inked =
            || (0..COLUMNS).filter(|&column| glyph.iter().any(|&bits| is_inked(bits, column)));
        self.edge(inked().min().unwrap_or(0))..self.edge(inked().max().unwrap_or(1) + 1)
    }
}

fn is_inked(bits: u8, column: i32) -> bool {
    bits & (0b10000 >> column) != 0
}

impl Canvas<'_> {
    pub(super) fn dot(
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
            let mut pen = start(middle.x, size.width(line).unwrap_or(0.0) * 2.0);
            for Letter(glyph, raised) in line.chars().filter_map(|character| size.letter(character))
            {
                let origin = pen - size.span(glyph).start;
                for (bits, row) in glyph.into_iter().zip(0..) {
                    let lift = if row < raised { 2 - (snap & 1) } else { 0 };
                    let top = first_top + number * size.line_pitch() + row * size.row_height - lift;
                    for column in (0..COLUMNS).filter(|&column| is_inked(bits, column)) {
                        let corner = |column, y| at(float(origin + size.edge(column)), float(y));
                        let dot = [corner(column, top), corner(column + 1, top + size.row_height)];
                        let ([columns, rows], tint) =
                            (self.samples(Bounds::holding(dot)), ink(float(row) / 6.0));
                        rows.for_each(|y| columns.clone().for_each(|x| self.put(x, y, tint, 1.0)));
                    }
                }
                pen = origin + size.span(glyph).end + size.gap();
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
            let size = Size { width: 5, row_height: 1, is_low: false };
            let glyphs: std::collections::HashSet<Glyph> =
                alphabet.chars().filter_map(|letter| Some(size.letter(letter)?.0)).collect();
            assert_eq!(glyphs.len(), alphabet.chars().count(), "{alphabet}");
        }
        assert_eq!(LOOK_ALIKES.0.chars().count(), LOOK_ALIKES.1.chars().count());
    }
}
