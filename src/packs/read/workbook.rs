//! Workbooks, in the xlsx and ods formats.

use std::io::{BufRead, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::names::Name;
use super::row::{Budget, Row};
use super::table::{self, Origin};
use super::{foreign, outline};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::{ListOptions, limits};

type Bytes<'a> = Cursor<&'a [u8]>;

struct Sheet {
    /// Its place among the tabs, from 1.
    number: usize,
    name: String,
    rows: Vec<Row>,
}

pub(super) fn read(bytes: &[u8], options: &ListOptions, draft: &mut Draft) -> Result<(), Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mimetype = part(&mut archive, "mimetype").unwrap_or_default();
    let mut sheets = if archive.index_for_name("xl/workbook.xml").is_some() {
        check_unpacked_size(&mut archive)?;
        draft.describe("Excel workbook");
        xlsx(bytes, options)?
    } else if mimetype.contains("opendocument.spreadsheet") {
        check_unpacked_size(&mut archive)?;
        check_repeats(&part(&mut archive, "content.xml")?)?;
        draft.describe("OpenDocument workbook");
        ods(bytes, options)?
    } else {
        return Err(foreign::archive(|name| archive.index_for_name(name).is_some()));
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let count = sheets.len();
    sheets.retain(|sheet| count == 1 || !is_about_the_workbook(&sheet.name));
    if sheets.len() < count {
        draft.warn("A sheet that is named like notes was left out. To read it, pass --sheet.");
    }

    let are_several = sheets.len() > 1;
    if are_several {
        draft.describe(format!(
            "{} sheets, whose names stand in for missing categories",
            sheets.len()
        ));
    }
    let with_header = sheets.iter().filter(|sheet| table::has_header(&sheet.rows)).count();
    if (1..sheets.len()).contains(&with_header) {
        draft
            .warn("Every sheet was read, though they differ in layout. To read one, pass --sheet.");
    }
    for Sheet { number, name, mut rows } in sheets {
        draft.sheet = are_several.then_some(number);
        outline::apply(&mut rows, false, options, draft);
        let first = draft.found.len();
        table::read(rows, Origin::Cells, options, draft);
        if are_several && !is_default_name(&name) {
            draft.file_under(first, &name);
        }
    }
    Ok(())
}

fn xlsx(bytes: &[u8], options: &ListOptions) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (chosen(&workbook, options)?, Grid::default());
    for sheet in &mut sheets {
        // Cell by cell, since one stray cell far from the rest would make a range enormous.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(
                &mut sheet.rows,
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
    }
    Ok(sheets)
}

fn ods(bytes: &[u8], options: &ListOptions) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (chosen(&workbook, options)?, Grid::default());
    for sheet in &mut sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        for (row, column, value) in range.used_cells() {
            grid.put(&mut sheet.rows, top + row, column, value)?;
        }
    }
    Ok(sheets)
}

/// The sheet that was asked for, or else all that are not hidden. They have no rows yet.
fn chosen<'a>(
    workbook: &impl Reader<Bytes<'a>>,
    options: &ListOptions,
) -> Result<Vec<Sheet>, Cause> {
    let tabs = workbook.sheets_metadata().iter().zip(1..);
    let wanted = tabs.filter(|(tab, _)| match &options.sheet {
        Some(name) => tab.name.trim().to_lowercase() == name.trim().to_lowercase(),
        None => tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet,
    });
    let sheets: Vec<_> = wanted
        .map(|(tab, number)| Sheet { number, name: tab.name.clone(), rows: Vec::new() })
        .collect();
    if sheets.is_empty() && options.sheet.is_some() { Err(Cause::NoSuchSheet) } else { Ok(sheets) }
}

/// Gathers cells, which come in reading order, into rows.
#[derive(Default)]
struct Grid {
    budget: Budget,
    /// A string is stored once however many cells hold it, so its copies are counted here.
    text_bytes: usize,
}

impl Grid {
    fn put(
        &mut self,
        rows: &mut Vec<Row>,
        row: usize,
        column: usize,
        value: &Data,
    ) -> Result<(), Cause> {
        let text = match value {
            Data::Error(_) => String::new(),
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            other => other.to_string().trim().to_owned(),
        };
        self.text_bytes += text.len();
        if text.len() > limits::CELL_BYTES || self.text_bytes > limits::WORKBOOK_TEXT_BYTES {
            return Err(Cause::TooMuchText);
        }
        if text.is_empty() {
            return Ok(());
        }
        let (line, above) = (row + 1, rows.last().map_or(0, |last| last.line));
        if line != above {
            self.budget.spend(1, 0)?;
            rows.push(Row { line, after_gap: line > above + 1, ..Row::default() });
        }
        if let Some(Row { cells, .. }) = rows.last_mut().filter(|last| last.cells.len() <= column) {
            self.budget.spend(0, column + 1 - cells.len())?;
            cells.resize(column, String::new());
            cells.push(text);
        }
        Ok(())
    }
}

/// Unpacks everything once, because the sizes that an archive declares can be wrong. A huge cell
/// shows as a long way between two tags, and so is refused before it is ever held in memory.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<(), Cause> {
    let mut room = limits::UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room as u64 {
            return Err(Cause::UnpacksTooLarge);
        }
        let is_xml = part.name_raw().ends_with(b".xml");
        let mut part = BufReader::new(part.take(room as u64 + 1));
        while let run @ 1.. = part.skip_until(b'<').map_err(damaged)? {
            room = room.checked_sub(run).ok_or(Cause::UnpacksTooLarge)?;
            // Twice the limit leaves room for the tag itself.
            if is_xml && run > 2 * limits::CELL_BYTES {
                return Err(Cause::TooMuchText);
            }
        }
    }
    Ok(())
}

/// An ods file can repeat a row, a cell or a space a million times in one attribute, and calamine
/// lays out the whole rectangle that has anything in it. This measures that rectangle first.
fn check_repeats(content: &str) -> Result<(), Cause> {
    let repeats = |element: &str, attribute: &str| -> usize {
        let tag = element.split('>').next().unwrap_or_default();
        let value = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        value.and_then(|digits| digits.parse().ok()).unwrap_or(1)
    };
    let (mut budget, mut text_bytes) = (Budget::default(), 0_usize);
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
        budget.spend(0, height.saturating_mul(width))?;
    }
    if text_bytes > limits::UNPACKED_BYTES { Err(Cause::UnpacksTooLarge) } else { Ok(()) }
}

fn part(archive: &mut ZipArchive<Bytes>, name: &str) -> Result<String, Cause> {
    let mut text = String::new();
    let part = archive.by_name(name).map_err(damaged)?;
    part.take(limits::UNPACKED_BYTES as u64).read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

/// The libraries' own messages may quote a cell, so they are not passed on.
fn damaged(_: impl std::error::Error) -> Cause {
    Cause::DamagedWorkbook
}

fn is_about_the_workbook(name: &str) -> bool {
    let names = [
        "instructions",
        "readme",
        "read me",
        "notes",
        "about",
        "info",
        "help",
        "settings",
        "cover",
        "scores",
    ];
    names.contains(&name.trim().to_lowercase().as_str())
}

/// Whether a sheet still has a name such as `Sheet2`, or one such as `Puzzles`.
fn is_default_name(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase();
    [
        "sheet", "hoja", "feuil", "feuille", "tabelle", "arkusz", "foglio", "blad", "planilha",
        "sayfa", "лист",
    ]
    .contains(&stem.as_str())
        || Name::of(name).is_some_and(Name::is_surely_phrase)
            && !super::names::is_usual_category(name)
}
