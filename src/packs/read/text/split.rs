//! Cuts lines into cells at a given separator.

use std::collections::HashMap;
use std::io::{Cursor, SeekFrom};

use super::Line;
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::read::holds_for;
use crate::packs::read::marks::{Mark, after_bullet, numbered};
use crate::packs::read::row::{Budget, Row};

/// The most lines that a quoted cell may run over before its quote is taken for a stray one.
const QUOTED_LINES: usize = 30;

/// How a line is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// At every such character outside quotes, as in CSV.
    Every(char),
    /// At the first such text, as in `word - meaning`.
    Once(&'static str),
    /// Not at all. A column saved by a spreadsheet may still be `quoted`.
    Never { quoted: bool },
}

impl Cut {
    /// The separator in words, and as `--separator` takes it.
    pub(super) fn names(self) -> (String, String) {
        let (plural, option) = match self {
            Self::Every('\t') => ("tabs", "tab"),
            Self::Every(',') => ("commas", ","),
            Self::Every(';') => ("semicolons", "';'"),
            // Escaped, since a `sep=` line can name a control character.
            Self::Every(other) => return (format!("{other:?}"), format!("{other:?}")),
            Self::Once("  ") => ("runs of spaces", "' '"),
            Self::Once("] ") => ("square brackets", "']'"),
            Self::Once(" (") => ("brackets", "'('"),
            Self::Once(" - " | "- ") => ("dashes", "-"),
            Self::Once("->") => ("arrows", "-"),
            Self::Once("....") => ("rows of dots", "."),
            Self::Once("? ") => ("question marks", "'?'"),
            Self::Once(text) => {
                return (format!("'{}'", text.trim()), format!("'{}'", text.trim()));
            }
            Self::Never { .. } => ("nothing", "none"),
        };
        (plural.to_owned(), option.to_owned())
    }

    pub(super) fn occurs_in(self, line: &str) -> bool {
        match self {
            Self::Every(separator) => line.trim_start().contains(separator),
            Self::Once(separator) => spellings(&separator).iter().any(|text| line.contains(text)),
            Self::Never { .. } => false,
        }
    }
}

/// The ways to write a separator. A word processor changes some dashes and arrows and not others.
pub(super) fn spellings<'a>(separator: &'a &'static str) -> &'a [&'static str] {
    match *separator {
        " - " => &[" - ", " – ", " — ", " -- "],
        "- " => &["- ", "– ", "—"],
        "->" => &["-->", "->", "=>", "→"],
        _ => std::slice::from_ref(separator),
    }
}

#[derive(Debug, Default)]
pub(super) struct Split {
    pub(super) rows: Vec<Row>,
    /// The lines that were left out because a quote on them is never closed.
    pub(super) open_quotes: Vec<usize>,
}

pub(super) fn split(lines: &[Line], cut: Cut) -> Result<Split, Cause> {
    let mut cutter = Cutter::new(cut);
    let (mut split, mut budget) = (Split::default(), Budget::default());
    let (mut rest, mut next_line) = (lines, 1);
    while let Some(first) = rest.first() {
        let Some(length) = cutter.record_length(rest) else {
            split.open_quotes.push(first.number);
            (rest, next_line) = (&rest[1..], first.number + 1);
            continue;
        };
        let (record, later) = rest.split_at(length);
        let cells = match record {
            [line] => cutter.cells(line.text),
            _ => cutter.cells(&record.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")),
        };
        budget.spend(1, cells.len())?;
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            let after_gap = first.number > next_line;
            let indented = first.text.starts_with([' ', '\t']);
            split.rows.push(Row { line: first.number, cells, after_gap, indented, heading: None });
            next_line = record[length - 1].number + 1;
        }
        rest = later;
    }
    if let Cut::Every(separator @ (',' | ';')) = cut {
        rejoin_prose(&mut split.rows, separator);
    }
    for cell in split.rows.iter_mut().flat_map(|row| &mut row.cells) {
        if cell.trim().len() < cell.len() {
            *cell = cell.trim().to_owned();
        }
    }
    Ok(split)
}

struct Cutter {
    cut: Cut,
    /// Reads quoted cells. It is given one record at a time, because over a whole file it would
    /// let a stray quote swallow every row that follows.
    csv: Option<(char, csv::Reader<Cursor<String>>)>,
}

impl Cutter {
    fn new(cut: Cut) -> Self {
        let separator = match cut {
            Cut::Every(separator) if separator.is_ascii() => Some(separator),
            Cut::Never { quoted: true } => Some('\0'),
            _ => None,
        };
        let csv = separator.map(|separator| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(separator as u8);
            (separator, builder.from_reader(Cursor::default()))
        });
        Self { cut, csv }
    }

    /// How many lines the next record takes, or none if it opens a quote that is never closed.
    fn record_length(&self, lines: &[Line]) -> Option<usize> {
        let is_unbalanced = |line: &Line| line.text.matches('"').count() % 2 == 1;
        let first = lines.first()?;
        let Some(&(separator, _)) = self.csv.as_ref().filter(|_| is_unbalanced(first)) else {
            return Some(1);
        };
        if !opens_quote(first.text, separator) || self.is_whole(first.text) {
            return Some(1);
        }
        let later = lines.iter().take(QUOTED_LINES).enumerate().skip(1);
        let (index, last) = later.into_iter().find(|(_, line)| is_unbalanced(line))?;
        let unescaped = last.text.replace("\"\"", "");
        let after = unescaped.split_once('"')?.1.trim_start_matches(' ');
        (after.is_empty() || after.starts_with(separator)).then_some(index + 1)
    }

    /// Whether a line is a comment or a heading, in which a separator is only punctuation.
    fn is_whole(&self, line: &str) -> bool {
        let line = line.trim();
        match (Mark::of(line), self.cut) {
            (None, _) => false,
            (Some(_), Cut::Every(':' | '=' | '#' | '~' | '/')) => true,
            // `#,Phrase` is a header, `#tag,Thing` a puzzle, and `#separator:;` a comment.
            (Some(_), Cut::Every(separator)) if line.starts_with('#') => {
                let first = line.split(separator).next().unwrap_or(line);
                first.contains(':') || first.starts_with("##") || first.trim_end().starts_with("# ")
            }
            (Some(Mark::Comment), Cut::Every(separator)) => !line.starts_with(separator),

            (Some(mark), Cut::Every(_)) => matches!(mark, Mark::Category(_) | Mark::Rule),
            (Some(Mark::Setting), Cut::Once(": ")) => line.split_whitespace().count() <= 2,
            (Some(_), _) => true,
        }
    }

    fn cells(&mut self, record: &str) -> Vec<String> {
        match self.cut {
            Cut::Every(separator @ (',' | ';' | '\t')) if self.is_whole(record) => {
                vec![record.trim_end_matches(separator).to_owned()]
            }
            _ if self.is_whole(record) => vec![record.to_owned()],
            Cut::Every('\t') if opens_with_marker(record) => {
                self.cut_at('\t', &record.replacen('\t', " ", 1))
            }
            Cut::Every('|') => self.cut_at('|', inside_bars(record)),
            Cut::Every(separator) => self.cut_at(separator, record),
            Cut::Once("  ") if columns(record).all(is_short) => {
                columns(record).take(limits::CELLS + 1).map(str::to_owned).collect()
            }
            Cut::Once(separator) => halves(record.trim(), separator),
            Cut::Never { .. } => {
                let quoted = self.quoted_cells(record).filter(|cells| cells.len() == 1);
                quoted.unwrap_or_else(|| vec![record.to_owned()])
            }
        }
    }

    fn cut_at(&mut self, separator: char, record: &str) -> Vec<String> {
        let unquoted =
            || record.split(separator).take(limits::CELLS + 1).map(str::to_owned).collect();
        self.quoted_cells(record).unwrap_or_else(unquoted)
    }

    fn quoted_cells(&mut self, record: &str) -> Option<Vec<String>> {
        let (separator, reader) = self.csv.as_mut().filter(|_| record.contains('"'))?;
        let mut record = record.trim_matches(' ').to_owned();
        // People type `a, "b, c"`, though CSV allows no space before a quote.
        let padded = format!("{separator} \"");
        if !opens_quote(&record.replace(&padded, ""), *separator)
            || record.contains(&format!("\"{padded}"))
        {
            record = record.replace(&padded, &format!("{separator}\""));
        }
        *reader.get_mut() = Cursor::new(record);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let cells = reader.records().next()?.ok()?;
        Some(cells.iter().take(limits::CELLS + 1).map(str::to_owned).collect())
    }
}

fn opens_quote(line: &str, separator: char) -> bool {
    line.split(separator).any(|cell| cell.starts_with('"'))
}

/// Whether a line's first tab is the one that a word processor puts after a bullet or number.
fn opens_with_marker(line: &str) -> bool {
    let Some((_, after_tab)) = line.split_once('\t') else { return false };
    let after_number = || numbered(line).filter(|line| line.is_punctuated).map(|line| line.rest);
    !line.starts_with('-')
        && after_bullet(line).or_else(after_number) == Some(after_tab.trim_start())
}

/// A row of a Markdown table, without the bars at its ends.
fn inside_bars(line: &str) -> &str {
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    inside.unwrap_or(line)
}

/// The parts of a line that is set in columns with spaces.
fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.split("  ").map(str::trim).filter(|part| !part.is_empty())
}

fn halves(line: &str, separator: &'static str) -> Vec<String> {
    let at_the_first = |text: &&'static str| {
        // In `1 - word - meaning` the first dash belongs to the number.
        let mut places = line.match_indices(text).take(2).map(|(at, _)| at);
        let at = places.find(|&at| line[..at].contains(char::is_alphabetic))?;
        Some((&line[..at], &line[at + text.len()..]))
    };
    let halves = match separator {
        " (" => line.strip_suffix(')').and_then(|line| line.rsplit_once(separator)),
        "] " => line.strip_prefix('[').and_then(|line| line.split_once(separator)),
        "? " => line.rfind(separator).map(|at| line.split_at(at + 1)),
        "...." => {
            line.split_once(separator).map(|(word, rest)| (word, rest.trim_start_matches('.')))
        }
        _ => {
            spellings(&separator).iter().filter_map(at_the_first).min_by_key(|(left, _)| left.len())
        }
    };
    halves.map_or_else(
        || vec![line.to_owned()],
        |(left, right)| vec![left.to_owned(), right.to_owned()],
    )
}

/// Mends rows such as `Saying,Ready, steady, go`. Where a file puts no space after its separators,
/// one that has a space after it is punctuation that nobody quoted.
fn rejoin_prose(rows: &mut [Row], separator: char) {
    let is_tight = |row: &Row| !row.cells.iter().skip(1).any(|cell| cell.starts_with(' '));
    if !holds_for(80, rows.iter().filter(|row| row.cells.len() > 1), |row| {
        row.cells[1..].iter().any(|cell| !cell.starts_with(' '))
    }) {
        return;
    }
    let mut widths = HashMap::<usize, usize>::new();
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        *widths
            .entry(1 + row.cells[1..].iter().filter(|cell| !cell.starts_with(' ')).count())
            .or_default() += 1;
    }
    let Some((usual, _)) = widths.into_iter().max_by_key(|&(width, count)| (count, width)) else {
        return;
    };
    for row in rows.iter_mut().filter(|row| row.cells.len() > usual && !is_tight(row)) {
        let mut joined: Vec<String> = Vec::new();
        for cell in &row.cells {
            match joined.last_mut() {
                Some(last) if cell.starts_with(' ') => {
                    last.extend([separator].into_iter().chain(cell.chars()));
                }
                _ => joined.push(cell.clone()),
            }
        }
        if joined.len() == usual {
            row.cells = joined;
        }
    }
}

/// Whether a cell has few enough words to be an item of a list, and not prose.
pub(super) fn is_short(text: &str) -> bool {
    text.split_whitespace().count() <= 3
}
