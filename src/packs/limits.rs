//! How large a list may be. The manual states each of these.

pub(super) const MIB: usize = 1 << 20;

pub(crate) const FILE_BYTES: usize = 16 * MIB;
pub(super) const PUZZLES: usize = 200_000;
/// The unpacked size of a workbook. It is a zip archive, so a small file can hold a great deal.
pub(super) const UNPACKED_BYTES: usize = 128 * MIB;
/// The text in one cell of a workbook. Excel's own limit is 32,767 characters.
pub(super) const CELL_BYTES: usize = MIB;
pub(super) const WORKBOOK_TEXT_BYTES: usize = 32 * MIB;
pub(super) const JSON_DEPTH: usize = 32;

/// Rows and cells are limited too, so that an oversized file is refused before it fills memory.
pub(super) const ROWS: usize = 1_000_000;
pub(super) const CELLS: usize = 4_000_000;

/// A category is copied into each of its puzzles, so its length has to be bounded.
pub(crate) const CATEGORY_CHARS: usize = 80;
/// About a page of text. A game contains its puzzles and is saved at every move, so hints must stay
/// small.
pub(crate) const HINT_CHARS: usize = 2_000;
/// Combining accents take no tile, so the size of the board does not limit the length of a phrase.
pub(super) const PHRASE_CHARS: usize = 1_000;
/// The letters in an alphabet. No more fit on the smallest screen.
pub(super) const LETTERS: usize = 50;
