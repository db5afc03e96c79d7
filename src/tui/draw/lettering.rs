//! Large letters, from a five-by-seven font that covers Latin, Cyrillic and Greek capitals.

use std::collections::HashMap;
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
    /// From the largest down: square dots, and then narrow ones.
    fn all(coarse: bool) -> impl Iterator<Item = Self> {
        let widths = |row_height| [10, 8, 5].map(|n| Self { width: n * row_height, row_height });
        let is_whole_cells = |size: &Self| size.width % 10 == 0 && size.row_height % 2 == 0;
        (1..=4).rev().flat_map(widths).filter(move |size| !coarse || is_whole_cells(size))
    }

    fn advance(self) -> i32 {
        self.width + (self.width + 2) / COLUMNS
    }

    /// Where a column of the font begins. Narrow glyphs keep their stems and lose their gaps.
    fn edge(self, column: i32) -> i32 {
        (2 * column * self.width + COLUMNS) / (2 * COLUMNS)
    }
}

impl Canvas {
    /// Writes `text` as large as fits, in the middle of a patch, and says whether it could.
    /// `ink` gives the paint for each of the seven rows.
    pub(crate) fn lettering(
        &mut self,
        patch: impl Into<Patch>,
        text: &str,
        ink: impl Fn(i32) -> Paint,
    ) -> bool {
        let patch = patch.into();
        let Some(glyphs) = text.chars().map(glyph).collect::<Option<Vec<Glyph>>>() else {
            return false;
        };
        let count = i32::try_from(glyphs.len()).unwrap_or(i32::from(u16::MAX));
        let width = |size: Size| (count - 1) * size.advance() + size.width;
        let fits =
            |&size: &Size| width(size) <= patch.width() && ROWS * size.row_height <= patch.height();
        let Some(size) = Size::all(self.is_coarse()).find(fits) else { return false };

        let snap = if self.is_coarse() { !1 } else { !0 };
        let left = (patch.left + (patch.width() - width(size)) / 2) & snap;
        let top = (patch.top + (patch.height() - ROWS * size.row_height) / 2) & snap;
        for (glyph, place) in glyphs.iter().zip(0..) {
            let left = left + place * size.advance();
            for (bits, row) in glyph.iter().zip(0..) {
                let (top, paint) = (top + row * size.row_height, ink(row));
                for column in (0..COLUMNS).filter(|column| bits & (0b10000 >> column) != 0) {
                    let (left, right) = (left + size.edge(column), left + size.edge(column + 1));
                    self.fill(Patch { left, top, right, bottom: top + size.row_height }, paint);
                }
            }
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
