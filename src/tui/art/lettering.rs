//! Large letters, from a five-by-seven font that covers Latin, Cyrillic and Greek capitals.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::{Canvas, Patch};
use crate::tui::theme::Paint;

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
    "АВЕКМНОРСТХІЈЅΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧÐ’‘–—\u{301}\u{300}\u{302}\u{303}\u{308}\u{307}\u{30c}\u{306}\u{327}\u{326}\u{328}",
    "ABEKMHOPCTXIJSABГEZHIKMNOПPTYФXĐ''--´`^~¨˙ˇ˘¸¸˛",
);

fn plain_glyph(character: char) -> Option<Glyph> {
    let twin = || LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|&(c, _)| c == character);
    FONT.get(&character).or_else(|| FONT.get(&twin()?.1)).copied()
}

/// A marked letter is squeezed to five rows, to make room for its mark.
fn glyph(character: char) -> Option<Glyph> {
    let mut parts = [character].into_iter().nfd().map(plain_glyph);
    let (base, Some(mark)) = (parts.next()??, parts.next()) else { return plain_glyph(character) };
    let mut glyph = mark.filter(|_| parts.next().is_none())?;
    let first_row = if glyph[0] == 0 { 0 } else { 2 };
    glyph[first_row..first_row + 5].copy_from_slice(&[0, 1, 3, 5, 6].map(|row| base[row]));
    Some(glyph)
}

/// The size of a glyph, in pixels.
#[derive(Clone, Copy)]
struct Size {
    width: i32,
    row_height: i32,
}

impl Size {
    /// From the largest down: square dots, and then narrower ones.
    fn all(coarse: bool) -> Vec<Self> {
        let sizes: &[(i32, i32)] = if coarse {
            &[(20, 4), (20, 2), (10, 2)]
        } else {
            &[(40, 4), (30, 3), (24, 3), (20, 2), (15, 2), (10, 1), (8, 1), (5, 1)]
        };
        sizes.iter().map(|&(width, row_height)| Self { width, row_height }).collect()
    }

    fn gap(self) -> i32 {
        (self.width + 2) / COLUMNS
    }

    /// Where a column of the font begins. Narrow glyphs keep their stems and lose their gaps.
    fn edge(self, column: i32) -> i32 {
        (2 * column * self.width + COLUMNS) / (2 * COLUMNS)
    }

    /// The pixels that a glyph spans, without its blank columns. A space is two columns wide.
    fn span(self, glyph: Glyph) -> Range<i32> {
        let inked =
            || (0..COLUMNS).filter(|&column| glyph.iter().any(|&bits| is_inked(bits, column)));
        self.edge(inked().min().unwrap_or(0))..self.edge(inked().max().unwrap_or(1) + 1)
    }

    fn width_of(self, glyphs: &[Glyph]) -> i32 {
        let advance = |&glyph| self.span(glyph).end - self.span(glyph).start + self.gap();
        glyphs.iter().map(advance).sum::<i32>() - self.gap()
    }
}

fn is_inked(bits: u8, column: i32) -> bool {
    bits & (0b10000 >> column) != 0
}

/// The glyphs of `text` and the largest size at which they fit a patch, if there is one.
fn set(patch: Patch, text: &str, coarse: bool) -> Option<(Vec<Glyph>, Size)> {
    let glyphs = text.chars().map(glyph).collect::<Option<Vec<Glyph>>>()?;
    let fits = |size: &Size| {
        ROWS * size.row_height <= patch.height() && size.width_of(&glyphs) <= patch.width()
    };
    let size = Size::all(coarse).into_iter().find(fits)?;
    Some((glyphs, size))
}

pub(super) fn fits(patch: Patch, text: &str, coarse: bool) -> bool {
    set(patch, text, coarse).is_some()
}

impl Canvas<'_> {
    /// Writes `text` as large as fits, in the middle of a patch, and says whether it could.
    /// `ink` gives the paint for each of the seven rows.
    pub(crate) fn lettering(
        &mut self,
        patch: impl Into<Patch>,
        text: &str,
        ink: impl Fn(i32) -> Paint,
    ) -> bool {
        let (patch, coarse) = (patch.into(), self.theme().is_ascii());
        let Some((glyphs, size)) = set(patch, text, coarse) else { return false };
        let snap = if coarse { !1 } else { !0 };
        let mut pen = (patch.left + (patch.width() - size.width_of(&glyphs)) / 2) & snap;
        let top = (patch.top + (patch.height() - ROWS * size.row_height) / 2) & snap;
        for glyph in glyphs {
            let origin = pen - size.span(glyph).start;
            for (bits, row) in glyph.into_iter().zip(0..) {
                let (top, paint) = (top + row * size.row_height, ink(row));
                for column in (0..COLUMNS).filter(|&column| is_inked(bits, column)) {
                    let (left, right) =
                        (origin + size.edge(column), origin + size.edge(column + 1));
                    self.fill(Patch { left, top, right, bottom: top + size.row_height }, paint);
                }
            }
            pen = origin + size.span(glyph).end + size.gap();
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_letters_of_an_alphabet_look_alike() {
        for alphabet in [
            "ABCDEFGHIJKLMNOPQRSTUVWXYZÑÄÖÜßĄĆĘŁŃÓŚŹŻÇĞİŞÉÈÊČŠŽÆØ",
            "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐ",
            "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈ",
        ] {
            let glyphs: std::collections::HashSet<Glyph> =
                alphabet.chars().filter_map(glyph).collect();
            assert_eq!(glyphs.len(), alphabet.chars().count(), "{alphabet}");
        }
        assert_eq!(LOOK_ALIKES.0.chars().count(), LOOK_ALIKES.1.chars().count());
    }
}
