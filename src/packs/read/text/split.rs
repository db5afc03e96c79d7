//! Turns text into rows, at a given separator.

use std::io::{Cursor, SeekFrom};
use std::mem;

use super::cut::{COLON, Cut, DASH};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::{Kind, Span};
use crate::packs::read::marks::{Mark, is_bullet};
use crate::packs::read::row::{Budget, Row};
use crate::packs::read::share::nearly_all;
use crate::packs::read::words::Name;
use crate::packs::report::Reason;

/// The most lines that a row may run over before its quote is taken for a stray one.
const QUOTED_LINES: usize = 30;

/// The lines that are not blank, with their numbers. `\r` divides the items that share a line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let items = (1..)
        .zip(text.split('\n'))
        .flat_map(|(number, line)| line.split('\r').map(move |item| (number, item)));
    items.filter(|(_, item)| !item.trim().is_empty())
}

pub(super) fn split(text: &str, cut: Cut, draft: &mut Draft) -> Result<Vec<Row>, Cause> {
    let mut splitter =
        Splitter { cut, draft, rows: Vec::new(), budget: Budget::default(), has_header: None };
    match cut {
        Cut::Every(separator) if separator.is_ascii() => splitter.read_csv(text, separator)?,
        Cut::Never { quoted: true } => splitter.read_csv(text, '\0')?,
        _ => lines(text).try_for_each(|(number, line)| {
            splitter.push(Span::at(number), line, cut.parts(line))
        })?,
    }
    let mut rows = splitter.rows;
    if let Cut::Every(separator @ (',' | ';')) = cut {
        rejoin_prose(&mut rows, separator);
    }
    let pairs = rows.iter().filter(|row| row.cells.len() == 2);
    let has_third = cut == DASH && nearly_all(pairs, |row| cut.occurs_in(row.cell(1)));
    for row in &mut rows {
        if let Some(rest) = row.cells.pop_if(|_| has_third) {
            row.cells.extend(cut.parts(&rest).into_iter().map(str::to_owned));
        }
        for cell in row.cells.iter_mut().filter(|cell| cell.trim().len() < cell.len()) {
            *cell = cell.trim().to_owned();
        }
    }
    Ok(rows)
}

struct Splitter<'a> {
    cut: Cut,
    draft: &'a mut Draft,
    rows: Vec<Row>,
    budget: Budget,
    /// Whether the first row of several cells names them, once there has been such a row.
    has_header: Option<bool>,
}

impl Splitter<'_> {
    fn read_csv(&mut self, text: &str, separator: char) -> Result<(), Cause> {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator as u8);
        let (mut reader, mut record) =
            (builder.from_reader(Cursor::new(text)), csv::StringRecord::new());
        let (mut start, mut line, mut swallowed) = (0, 1, 0);
        while reader.read_record(&mut record).unwrap_or(false) {
            // A line of nothing but separators is refused before its cells are copied.
            Budget::default().spend(0, record.len())?;
            let mut end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
            let padded = text[start..end].trim_start_matches(['\n', '\r']);
            let (first, mut raw) = (end - padded.len(), padded.trim_end_matches(['\n', '\r']));
            line += text[start..first].matches('\n').count();

            // A stray quote swallows the rows below it. They are read again, within reason.
            let is_stray = raw.lines().nth(QUOTED_LINES).is_some()
                || record.iter().any(|cell| {
                    cell.contains('\n')
                        && !raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
                });
            if is_stray && swallowed < limits::FILE_BYTES {
                swallowed += raw.len();
                raw = raw.lines().next().unwrap_or(raw);
                end = first + raw.len();
                let mut position = csv::Position::new();
                position.set_byte(end as u64);
                reader
                    .seek_raw(SeekFrom::Start(end as u64), position)
                    .map_err(|error| Cause::Unreadable(error.into()))?;
            }
            let span = Span { last: line + raw.matches('\n').count(), ..Span::at(line) };
            if is_stray && !self.is_whole(raw.trim()) {
                self.draft.skip(span, Reason::OpenQuote);
            } else if !raw.trim().is_empty() {
                self.push(span, raw, mended(&record, raw, separator))?;
            }
            line += text[first..end].matches('\n').count();
            start = end;
        }
        Ok(())
    }

    fn push(&mut self, span: Span, raw: &str, cells: Vec<impl Into<String>>) -> Result<(), Cause> {
        self.budget.spend(1, cells.len())?;
        let mut row = match self.cut {
            _ if !self.is_whole(raw.trim()) => Row::new(span, cells),
            Cut::Every(padding @ (',' | ';')) => Row::new(span, [raw.trim_end_matches(padding)]),
            _ => Row::new(span, [raw]),
        };
        if row.cells.iter().all(|cell| cell.trim().is_empty()) {
            self.draft.note(Kind::Comment, span);
            return Ok(());
        }
        if self.has_header.is_none() && row.filled().count() > 1 {
            self.has_header = Some(row.filled().take(100).filter_map(Name::of).count() > 1);
        }
        row.after_gap = self.rows.last().is_some_and(|above| span.line > above.span.last + 1);
        row.indented = raw.starts_with([' ', '\t']);
        self.rows.push(row);
        Ok(())
    }

    /// Whether a line is a comment or a heading, in which a separator is only punctuation.
    fn is_whole(&self, line: &str) -> bool {
        let Some(mark) = Mark::of(line).filter(|_| !line.starts_with('"')) else { return false };
        let Cut::Every(separator @ (',' | ';' | '\t' | '|')) = self.cut else {
            // Among words and their meanings, `cat: a pet` and `Note: A short letter` are two more.
            let is_pair = line.starts_with(char::is_lowercase)
                || mark == Mark::Setting && line.split(' ').count() > 2;
            return self.cut != COLON || !is_pair;
        };
        match line.split_once(separator) {
            // `#,Phrase` is a header and `#tag,Thing` a puzzle. Under a header, so is `# of legs,Ant`.
            Some((first, rest)) if line.starts_with('#') => {
                let is_row = self.has_header == Some(true) && !rest.starts_with(' ');
                !is_row
                    && (first.contains(':')
                        || first.starts_with("##")
                        || first.trim_end().starts_with("# "))
            }
            Some(("", _)) if mark == Mark::Comment => false,
            _ => matches!(mark, Mark::Comment | Mark::Category(_) | Mark::Rule),
        }
    }
}

/// The cells of a record, less what people type that CSV does not provide for.
fn mended(record: &csv::StringRecord, raw: &str, separator: char) -> Vec<String> {
    let (mut cells, mut parts) = (Vec::with_capacity(record.len()), record.iter());
    while let Some(part) = parts.next() {
        let mut cell = part.to_owned();
        // In `a, "b, c"` the space hides the quote from the reader.
        let is_padded = part.starts_with(' ') && part.trim_start().starts_with('"');
        let mut is_open = is_padded && part.matches('"').count() == 1;
        while is_open && let Some(part) = parts.next() {
            cell.extend([separator].into_iter().chain(part.chars()));
            is_open = !part.contains('"');
        }
        let inside = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let inside = inside.filter(|text| is_padded && !text.contains('"'));
        cells.push(inside.map(str::to_owned).unwrap_or(cell));
    }
    match &mut cells[..] {
        // The bars at the ends of a Markdown row.
        [_, inside @ .., _]
            if separator == '|' && raw.trim().starts_with('|') && raw.trim().ends_with('|') =>
        {
            inside.iter_mut().map(mem::take).collect()
        }
        // The tab that a word processor puts after a bullet or a number.
        [mark, item, ..] if separator == '\t' && is_bullet(mark) => {
            *item = format!("{mark} {item}");
            cells.split_off(1)
        }
        _ => cells,
    }
}

/// Mends rows such as `Saying,Ready, steady, go`. Where a file puts no space after its separators,
/// one that has a space after it is punctuation that nobody quoted.
fn rejoin_prose(rows: &mut [Row], separator: char) {
    let tight =
        |row: &Row| 1 + row.cells.iter().skip(1).filter(|cell| !cell.starts_with(' ')).count();
    let mut widths: Vec<usize> = rows.iter().filter(|row| row.cells.len() > 1).map(tight).collect();
    if !nearly_all(&widths, |&width| width > 1) {
        return;
    }
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    for row in rows.iter_mut().filter(|row| row.cells.len() > usual && tight(row) == usual) {
        let groups = row.cells.chunk_by(|_, next| next.starts_with(' '));
        row.cells = groups.map(|group| group.join(&separator.to_string())).collect();
    }
}
