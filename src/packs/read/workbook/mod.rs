//! Reads workbooks in the xlsx and ods formats.

mod cell;
mod size;

use std::io::{Cursor, Read};

use calamine::{Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::keywords::{is_default_sheet_name, is_notes_sheet};
use super::row::{Row, SizeCounter};
use super::table::{Table, header};
use super::{outline, unsupported};
use crate::packs::RESULT_SHEETS;
use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::limits;
use crate::packs::lines::Span;
use crate::packs::options::ListOptions;
use crate::packs::warning::Warning;
use crate::text::clean;

type Bytes<'a> = Cursor<&'a [u8]>;

struct Sheet {
    /// Its position among the tabs, counted from 1.
    number: usize,
    name: String,
    rows: Vec<Row>,
}

/// Reads a workbook into one table for each sheet that is used.
pub(super) fn tables(
    bytes: &[u8],
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Table>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mimetype = read_part(&mut archive, "mimetype").unwrap_or_default();
    let mut sheets = if archive.index_for_name("xl/workbook.xml").is_some() {
        size::check_unpacked(&mut archive)?;
        findings.note_layout(LayoutNote::ExcelWorkbook);
        read_xlsx(bytes, options, findings)?
    } else if mimetype.contains("opendocument.spreadsheet") {
        size::check_unpacked(&mut archive)?;
        size::check_repeats(&read_part(&mut archive, "content.xml")?)?;
        findings.note_layout(LayoutNote::OpenDocumentWorkbook);
        read_ods(bytes, options, findings)?
    } else {
        return Err(Cause::Unsupported(unsupported::archive_format(|name| {
            archive.index_for_name(name).is_some()
        })));
    };
    // A workbook of saved results has its words on the second sheet.
    if sheets.iter().map(|sheet| &sheet.name).eq(RESULT_SHEETS) {
        sheets.remove(0);
    }
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let count = sheets.len();
    sheets.retain(|sheet| count == 1 || !is_notes_sheet(&sheet.name));
    if sheets.len() < count {
        findings.warn(Warning::NotesSheetLeftOut);
    }

    let are_several = sheets.len() > 1;
    let with_header = sheets.iter().filter(|sheet| header::find_by_names(&sheet.rows).is_some());
    if (1..sheets.len()).contains(&with_header.count()) && options.sheets.is_empty() {
        findings.warn(Warning::SheetsDiffer);
    }
    if are_several {
        findings.note_layout(LayoutNote::Sheets(sheets.len()));
    }
    let tables = sheets.into_iter().map(|Sheet { number, name, mut rows }| {
        for row in &mut rows {
            row.span.sheet = are_several.then_some(number);
        }
        let text = |row: &Row| (row.span, row.filled().collect::<Vec<_>>().join(" | "));
        findings.reading.note_lines(rows.iter().map(text));
        let (sheet, sheet_number) = (Some(clean(&name)), are_several.then_some(number));
        let rows = outline::apply(rows, false, &options.for_sheet(sheet.as_deref()), findings);
        let category =
            if are_several && !is_default_sheet_name(&name) { name } else { String::new() };
        Table { rows, category, sheet, sheet_number, ..Table::default() }
    });
    Ok(tables.collect())
}

fn read_xlsx(
    bytes: &[u8],
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut builder) =
        (selected_sheets(&workbook, options, findings)?, RowBuilder::default());
    for Sheet { name, rows, .. } in &mut sheets {
        let merged = workbook.merge_cells_by_sheet_name(name).map_err(damaged)?;
        // Read cell by cell, because one stray cell far from the rest would make a range enormous.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| format.format_code.ends_with('%'));
            let (row, column) = cell.get_position();
            let text = cell::text(&cell.get_value().clone().into(), is_percentage);
            builder.put(rows, row as usize + 1, column as usize, text)?;
        }
        merged.iter().try_for_each(|cell| builder.fill_down(rows, cell))?;
    }
    Ok(sheets)
}

fn read_ods(
    bytes: &[u8],
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Sheet>, Cause> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut builder) =
        (selected_sheets(&workbook, options, findings)?, RowBuilder::default());
    for Sheet { name, rows, .. } in &mut sheets {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        for (row, column, value) in range.used_cells() {
            builder.put(rows, top + row + 1, column, cell::text(value, false))?;
        }
    }
    Ok(sheets)
}

/// The sheet that the options name, or else every visible sheet. Their rows are not read yet.
fn selected_sheets<'a>(
    workbook: &impl Reader<Bytes<'a>>,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Sheet>, Cause> {
    let mut sheets = Vec::new();
    for (tab, number) in workbook.sheets_metadata().iter().zip(1..) {
        let name = clean(&tab.name);
        let is_shown = tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet;
        let is_requested = options
            .sheet
            .as_ref()
            .map(|requested| clean(requested).to_lowercase() == name.to_lowercase());
        if is_requested.unwrap_or(is_shown) {
            sheets.push(Sheet { number, name: tab.name.clone(), rows: Vec::new() });
        }
        findings.reading.sheets.extend((is_shown || is_requested == Some(true)).then_some(name));
    }
    if sheets.is_empty() && options.sheet.is_some() { Err(Cause::NoSuchSheet) } else { Ok(sheets) }
}

/// Collects cells into rows, and enforces the size limits. Cells must arrive in reading order.
#[derive(Default)]
struct RowBuilder {
    size: SizeCounter,
    /// The total size of the text. A workbook stores a repeated string once, so its copies must be
    /// counted here.
    text_bytes: usize,
}

impl RowBuilder {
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
            self.size.add(1, 0)?;
            rows.push(Row {
                span: Span::at(line),
                follows_blank: line > above + 1,
                ..Row::default()
            });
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
        self.size.add(0, column.saturating_sub(row.cells.len()) + 1)?;
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        Ok(())
    }
}

/// Reads one file of the archive as text.
fn read_part(archive: &mut ZipArchive<Bytes>, name: &str) -> Result<String, Cause> {
    let mut text = String::new();
    let part = archive.by_name(name).map_err(damaged)?;
    part.take(limits::UNPACKED_BYTES as u64).read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

/// Replaces a library's error, whose message may quote a cell and so reveal an answer.
fn damaged(_: impl std::error::Error) -> Cause {
    Cause::DamagedWorkbook
}
