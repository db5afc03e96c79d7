//! Workbooks, in the xlsx and ods formats.

mod cell;
mod size;

use std::io::{Cursor, Read};

use calamine::{Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::row::{Budget, Row};
use super::table::{Table, header};
use super::words::{is_unnamed, names_notes};
use super::{foreign, outline};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::Span;
use crate::packs::options::ListOptions;
use crate::text::clean;

type Bytes<'a> = Cursor<&'a [u8]>;

struct Sheet {
    /// Its place among the tabs, from 1.
    number: usize,
    name: String,
    rows: Vec<Row>,
}

pub(super) fn tables(
    bytes: &[u8],
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<Vec<Table>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mimetype = part(&mut archive, "mimetype").unwrap_or_default();
    let mut sheets = if archive.index_for_name("xl/workbook.xml").is_some() {
        size::check_unpacked(&mut archive)?;
        draft.describe("Excel workbook");
        xlsx(bytes, options, draft)?
    } else if mimetype.contains("opendocument.spreadsheet") {
        size::check_unpacked(&mut archive)?;
        size::check_repeats(&part(&mut archive, "content.xml")?)?;
        draft.describe("OpenDocument workbook");
        ods(bytes, options, draft)?
    } else {
        return Err(foreign::archive(|name| archive.index_for_name(name).is_some()));
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let count = sheets.len();
    sheets.retain(|sheet| count == 1 || !names_notes(&sheet.name));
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
    let with_header = sheets.iter().filter(|sheet| header::by_names(&sheet.rows).is_some()).count();
    if (1..sheets.len()).contains(&with_header) {
        draft
            .warn("Every sheet was read, though they differ in layout. To read one, pass --sheet.");
    }
    let tables = sheets.into_iter().map(|Sheet { number, name, mut rows }| {
        for row in &mut rows {
            row.span.sheet = are_several.then_some(number);
        }
        let rows = outline::apply(rows, false, options, draft);
        let category = if are_several && !is_unnamed(&name) { name } else { String::new() };
        Table { rows, category, ..Table::default() }
    });
    Ok(tables.collect())
}

fn xlsx(bytes: &[u8], options: &ListOptions, draft: &mut Draft) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (chosen(&workbook, options, draft)?, Grid::default());
    for Sheet { name, rows, .. } in &mut sheets {
        let merged = workbook.merge_cells_by_sheet_name(name).map_err(damaged)?;
        // Cell by cell, since one stray cell far from the rest would make a range enormous.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| format.format_code.ends_with('%'));
            let (row, column) = cell.get_position();
            let text = cell::text(&cell.get_value().clone().into(), is_percentage);
            grid.put(rows, row as usize + 1, column as usize, text)?;
        }
        merged.iter().try_for_each(|cell| grid.fill_down(rows, cell))?;
    }
    Ok(sheets)
}

fn ods(bytes: &[u8], options: &ListOptions, draft: &mut Draft) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (chosen(&workbook, options, draft)?, Grid::default());
    for Sheet { name, rows, .. } in &mut sheets {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        for (row, column, value) in range.used_cells() {
            grid.put(rows, top + row + 1, column, cell::text(value, false))?;
        }
    }
    Ok(sheets)
}

/// The sheet that was asked for, or else all that are not hidden. They have no rows yet.
fn chosen<'a>(
    workbook: &impl Reader<Bytes<'a>>,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<Vec<Sheet>, Cause> {
    let mut sheets = Vec::new();
    for (tab, number) in workbook.sheets_metadata().iter().zip(1..) {
        let name = clean(&tab.name);
        let is_shown = tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet;
        let is_asked =
            options.sheet.as_ref().map(|asked| clean(asked).to_lowercase() == name.to_lowercase());
        if is_asked.unwrap_or(is_shown) {
            draft.view.used.sheet = is_asked.map(|_| name.clone());
            sheets.push(Sheet { number, name: tab.name.clone(), rows: Vec::new() });
        }
        draft.view.sheets.extend((is_shown || is_asked == Some(true)).then_some(name));
    }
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
        line: usize,
        column: usize,
        text: String,
    ) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        }
        let above = rows.last().map_or(0, |last| last.span.line);
        if line != above {
            self.budget.spend(1, 0)?;
            rows.push(Row { span: Span::at(line), after_gap: line > above + 1, ..Row::default() });
        }
        rows.last_mut().map_or(Ok(()), |row| self.set(row, column, text))
    }

    /// Copies a merged cell into each row that it spans.
    fn fill_down(&mut self, rows: &mut [Row], cell: &Dimensions) -> Result<(), Cause> {
        let [top, bottom, column] = [cell.start.0, cell.end.0, cell.start.1].map(|at| at as usize);
        let start = rows.partition_point(|row| row.span.line <= top);
        let mut spanned = rows[start..].iter_mut().take_while(|row| row.span.line <= bottom + 1);
        let text = spanned.next().map(|first| first.cell(column).to_owned()).unwrap_or_default();
        spanned
            .take_while(|_| !text.is_empty())
            .try_for_each(|row| self.set(row, column, text.clone()))
    }

    fn set(&mut self, row: &mut Row, column: usize, text: String) -> Result<(), Cause> {
        self.text_bytes += text.len();
        if text.len() > limits::CELL_BYTES || self.text_bytes > limits::WORKBOOK_TEXT_BYTES {
            return Err(Cause::TooMuchText);
        }
        self.budget.spend(0, column.saturating_sub(row.cells.len()) + 1)?;
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        Ok(())
    }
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
