//! Splits text into rows and cells by a given rule.

use std::io::{Cursor, SeekFrom};
use std::mem;

use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::limits;
use crate::packs::lines::{LineKind, Span};
use crate::packs::read::keywords::NameKind;
use crate::packs::read::line_syntax::{SpecialLine, is_bullet};
use crate::packs::read::proportion::nearly_all;
use crate::packs::read::row::{Row, SizeCounter};
use crate::packs::report::SkipReason;
use crate::packs::split_rule::{COLON, DASH, SplitRule};

/// The most lines that a quoted cell may cover. Beyond this, the quote is treated as unclosed.
const MAX_QUOTED_LINES: usize = 30;

/// The lines that are not blank, with their numbers. Items that `\r` separates count as lines with
/// the same number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let items = (1..)
        .zip(text.split('\n'))
        .flat_map(|(number, line)| line.split('\r').map(move |item| (number, item)));
    items.filter(|(_, item)| !item.trim().is_empty())
}

pub(super) fn split(
    text: &str,
    rule: SplitRule,
    findings: &mut Findings,
) -> Result<Vec<Row>, Cause> {
    let mut splitter = Splitter {
        rule,
        findings,
        rows: Vec::new(),
        size: SizeCounter::default(),
        has_header: None,
    };
    match rule {
        SplitRule::Every(separator) if separator.is_ascii() => {
            splitter.read_csv(text, separator)?;
        }
        SplitRule::Never { quoted: true } => splitter.read_csv(text, '\0')?,
        _ => lines(text).try_for_each(|(number, line)| {
            splitter.push(Span::at(number), line, rule.parts(line))
        })?,
    }
    let mut rows = splitter.rows;
    if let SplitRule::Every(separator @ (',' | ';')) = rule {
        rejoin_sentences(&mut rows, separator);
    }
    if rule == SplitRule::Blanks {
        split_overflowing_rows(&mut rows, text);
    }
    let pairs = rows.iter().filter(|row| row.cells.len() == 2);
    let has_third = rule == DASH && nearly_all(pairs, |row| rule.occurs_in(row.cell(1)));
    for row in &mut rows {
        if let Some(rest) = row.cells.pop_if(|_| has_third) {
            row.cells.extend(rule.parts(&rest).into_iter().map(str::to_owned));
        }
        for cell in row.cells.iter_mut().filter(|cell| cell.trim().len() < cell.len()) {
            *cell = cell.trim().to_owned();
        }
    }
    Ok(rows)
}

/// Collects the rows of a text as it is split.
struct Splitter<'a> {
    rule: SplitRule<'a>,
    findings: &'a mut Findings,
    rows: Vec<Row>,
    size: SizeCounter,
    /// Whether the first row with several cells is a header. It is `None` until there is such a
    /// row.
    has_header: Option<bool>,
}

impl Splitter<'_> {
    fn read_csv(&mut self, text: &str, separator: char) -> Result<(), Cause> {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator as u8);
        let (mut reader, mut record) =
            (builder.from_reader(Cursor::new(text)), csv::StringRecord::new());
        let (mut start, mut line, mut reread_bytes) = (0, 1, 0);
        while reader.read_record(&mut record).unwrap_or(false) {
            // Refuse a line with too many cells before they are copied.
            SizeCounter::default().add(0, record.len())?;
            let mut end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
            let padded = text[start..end].trim_start_matches(['\n', '\r']);
            let (first, mut raw) = (end - padded.len(), padded.trim_end_matches(['\n', '\r']));
            line += text[start..first].matches('\n').count();

            // An unclosed quote makes the CSV reader consume the rows below it. Go back and read
            // them again, up to a limit on the total bytes.
            let has_open_quote = raw.lines().nth(MAX_QUOTED_LINES).is_some()
                || record.iter().any(|cell| {
                    cell.contains('\n')
                        && !raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
                });
            if has_open_quote && reread_bytes < limits::FILE_BYTES {
                reread_bytes += raw.len();
                raw = raw.lines().next().unwrap_or(raw);
                end = first + raw.len();
                let mut position = csv::Position::new();
                position.set_byte(end as u64);
                reader
                    .seek_raw(SeekFrom::Start(end as u64), position)
                    .map_err(|error| Cause::Unreadable(error.into()))?;
            }
            let span = Span { last: line + raw.matches('\n').count(), ..Span::at(line) };
            if has_open_quote && !self.is_comment_or_heading(raw.trim()) {
                self.findings.skip(span, SkipReason::OpenQuote);
            } else if !raw.trim().is_empty() {
                self.push(span, raw, repaired_cells(&record, raw, separator))?;
            }
            line += text[first..end].matches('\n').count();
            start = end;
        }
        Ok(())
    }

    /// Adds a row with `cells`, or with the unsplit `raw` line if that is a comment or a heading.
    fn push(&mut self, span: Span, raw: &str, cells: Vec<impl Into<String>>) -> Result<(), Cause> {
        self.size.add(1, cells.len())?;
        let mut row = match self.rule {
            _ if !self.is_comment_or_heading(raw.trim()) => Row::new(span, cells),
            SplitRule::Every(padding @ (',' | ';')) => {
                Row::new(span, [raw.trim_end_matches(padding)])
            }
            _ => Row::new(span, [raw]),
        };
        if row.cells.iter().all(|cell| cell.trim().is_empty()) {
            self.findings.record(LineKind::Comment, span);
            return Ok(());
        }
        if self.has_header.is_none() && row.filled().count() > 1 {
            self.has_header = Some(row.filled().take(100).filter_map(NameKind::of).count() > 1);
        }
        row.follows_blank = self.rows.last().is_some_and(|above| span.line > above.span.last + 1);
        row.indented = raw.starts_with([' ', '\t']);
        self.rows.push(row);
        Ok(())
    }

    /// Whether a line is a comment or a heading, in which a separator is only punctuation.
    fn is_comment_or_heading(&self, line: &str) -> bool {
        let Some(marker) = SpecialLine::of(line).filter(|_| !line.starts_with('"')) else {
            return false;
        };
        let SplitRule::Every(separator @ (',' | ';' | '\t' | '|')) = self.rule else {
            // In a list of words and meanings, `cat: a pet` and `Note: A short letter` are ordinary
            // rows.
            let is_pair = line.starts_with(char::is_lowercase)
                || marker == SpecialLine::Setting && line.split(' ').count() > 2;
            return self.rule != COLON || !is_pair;
        };
        match line.split_once(separator) {
            // Not every `#` starts a comment: `#,Phrase` is a header and `#tag,Thing` is a puzzle.
            // Below a header, `# of legs,Ant` is a puzzle too.
            Some((first, rest)) if line.starts_with('#') => {
                let is_row = self.has_header == Some(true) && !rest.starts_with(' ');
                !is_row
                    && (first.contains(':')
                        || first.starts_with("##")
                        || first.trim_end().starts_with("# "))
            }
            Some(("", _)) if marker == SpecialLine::Comment => false,
            _ => matches!(
                marker,
                SpecialLine::Comment | SpecialLine::Category(_) | SpecialLine::Rule
            ),
        }
    }
}

/// The cells of a CSV record, corrected for what people type that is not valid CSV.
fn repaired_cells(record: &csv::StringRecord, raw: &str, separator: char) -> Vec<String> {
    let (mut cells, mut parts) = (Vec::with_capacity(record.len()), record.iter());
    while let Some(part) = parts.next() {
        let mut cell = part.to_owned();
        // In `a, "b, c"` the space stops the CSV reader from seeing the quote.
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
        // Drop the empty cells outside the first and last bars of a Markdown row.
        [_, inside @ .., _]
            if separator == '|' && raw.trim().starts_with('|') && raw.trim().ends_with('|') =>
        {
            inside.iter_mut().map(mem::take).collect()
        }
        // A word processor puts a tab after a bullet or a number. That tab is not a separator.
        [marker, item, ..] if separator == '\t' && is_bullet(marker) => {
            *item = format!("{marker} {item}");
            cells.split_off(1)
        }
        _ => cells,
    }
}

/// Splits the rows whose first cell is so long that only one space follows it. If the second column
/// starts at the same position on the other lines, such a row is cut at the first space from there.
fn split_overflowing_rows(rows: &mut [Row], text: &str) {
    let second_column = |(_, line): (usize, &str)| {
        let (_, rest) = line.trim().split_once("  ")?;
        Some(line.trim().chars().count() - rest.trim_start().chars().count())
    };
    let starts: Vec<usize> = lines(text).filter_map(second_column).collect();
    let Some(&start) = starts.last().filter(|last| nearly_all(&starts, |start| start == *last))
    else {
        return;
    };
    let below_titles = rows.iter_mut().skip_while(|row| row.cells.len() == 1);
    for row in below_titles.filter(|row| row.cells.len() == 1) {
        let line = row.cell(0);
        let gap = line.char_indices().skip(start - 1).find(|&(_, character)| character == ' ');
        if let Some((at, _)) = gap.filter(|_| SpecialLine::of(line).is_none()) {
            row.cells = vec![line[..at].to_owned(), line[at..].to_owned()];
        }
    }
}

/// Repairs rows such as `Saying,Ready, steady, go`. If a file has no spaces after its separators,
/// then a separator with a space after it is unquoted punctuation.
fn rejoin_sentences(rows: &mut [Row], separator: char) {
    let unspaced_width =
        |row: &Row| 1 + row.cells.iter().skip(1).filter(|cell| !cell.starts_with(' ')).count();
    let mut widths: Vec<usize> =
        rows.iter().filter(|row| row.cells.len() > 1).map(unspaced_width).collect();
    if !nearly_all(&widths, |&width| width > 1) {
        return;
    }
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    for row in rows.iter_mut().filter(|row| row.cells.len() > usual && unspaced_width(row) == usual)
    {
        let groups = row.cells.chunk_by(|_, next| next.starts_with(' '));
        row.cells = groups.map(|group| group.join(&separator.to_string())).collect();
    }
}
