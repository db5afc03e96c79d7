//! Checks the size of a workbook before calamine opens it, because a small archive can unpack to a
//! huge one.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use zip::ZipArchive;

use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::read::row::SizeCounter;

/// The most XML for one cell. It is twice the limit on the text, to leave room for tags.
const CELL_XML_BYTES: usize = 2 * limits::CELL_BYTES;

/// Checks the unpacked size by unpacking every file, because the sizes that an archive declares can
/// be wrong.
pub(super) fn check_unpacked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Cause> {
    let mut remaining = limits::UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Cause::DamagedWorkbook)?;
        if part.size() > remaining {
            return Err(Cause::UnpacksTooLarge);
        }
        let is_xml = part.name_raw().ends_with(b".xml");
        let mut part = part.take(remaining + 1);
        if is_xml {
            check_cells(BufReader::new(&mut part))?;
        }
        io::copy(&mut part, &mut io::sink()).map_err(|_| Cause::DamagedWorkbook)?;
        remaining = part.limit().checked_sub(1).ok_or(Cause::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Fails on an oversized cell without holding it in memory, whether it is one text or many
/// formatted runs.
fn check_cells(mut xml: impl BufRead) -> Result<(), Cause> {
    // Each piece runs from just after one `<` to the next.
    let (mut piece, mut length, mut is_in_cell) = (Vec::new(), 0, false);
    let mut next =
        |piece: &mut Vec<u8>| (&mut xml).take(CELL_XML_BYTES as u64 + 1).read_until(b'<', piece);
    while next(&mut piece).map_err(|_| Cause::DamagedWorkbook)? > 0 {
        let ends_tag = |byte: &u8| *byte == b'>' || byte.is_ascii_whitespace();
        let tag = piece.split(ends_tag).next().unwrap_or_default();
        let name = tag.rsplit(|&byte| byte == b':' || byte == b'/').next().unwrap_or_default();
        if matches!(name, b"si" | b"is" | b"table-cell" | b"table-row") {
            (length, is_in_cell) = (0, !tag.starts_with(b"/"));
        }
        length = piece.len() + if is_in_cell { length } else { 0 };
        if length > CELL_XML_BYTES {
            return Err(Cause::TooMuchText);
        }
        piece.clear();
    }
    Ok(())
}

/// Checks the size that an ods file has once its repeats are expanded. One attribute can repeat a
/// row, a cell or a space a million times, and calamine allocates the whole rectangle of used
/// cells.
pub(super) fn check_repeats(content: &str) -> Result<(), Cause> {
    let repeats = |element: &str, attribute: &str| -> usize {
        let tag = element.split('>').next().unwrap_or_default();
        let value = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        value.and_then(|digits| digits.parse().ok()).unwrap_or(1)
    };
    let (mut size, mut text_bytes) = (SizeCounter::default(), 0_usize);
    for sheet in content.split("</table:table>") {
        let (mut rows, mut height, mut width) = (0_usize, 0, 0);
        for row in sheet.split("<table:table-row").skip(1) {
            let (times, mut columns) = (repeats(row, "number-rows-repeated"), 0_usize);
            rows = rows.saturating_add(times);
            for cell in row.split("<table:").skip(1) {
                let across = repeats(cell, "number-columns-repeated");
                columns = columns.saturating_add(across);
                if cell.contains("value") || cell.contains("formula") {
                    (height, width) = (rows, width.max(columns));
                    let spaces = cell.split("<text:s ").skip(1).map(|run| repeats(run, "text:c"));
                    let length = spaces.fold(cell.len(), usize::saturating_add);
                    text_bytes = text_bytes
                        .saturating_add(length.saturating_mul(times).saturating_mul(across));
                }
            }
        }
        size.add(0, height.saturating_mul(width))?;
    }
    if text_bytes > limits::UNPACKED_BYTES { Err(Cause::UnpacksTooLarge) } else { Ok(()) }
}
