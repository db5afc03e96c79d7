//! Lays out a report as plain text, 80 columns wide.

use std::fmt::Display;
use std::{array, iter};

const WIDTH: usize = 80;
const INDENT: &str = "  ";
/// The space between two columns.
const GAP: &str = "   ";

/// The text of a report: a title and some blocks of lines, with a blank line between them.
pub(in crate::cli) struct Page(pub(super) String);

impl Page {
    pub(super) fn titled(title: &str) -> Self {
        Self(format!("{title}\n{}\n", "=".repeat(title.len())))
    }

    /// Adds text, wrapped to the page's width. Line breaks in `text` are kept.
    pub(super) fn paragraph(self, text: &str) -> Self {
        self.block(text.lines().flat_map(|line| wrap(line.split(' '), " ", WIDTH)))
    }

    /// Adds a list of labels, each with its value beside it.
    pub(super) fn labelled_values(self, pairs: &[(&str, &dyn Display)]) -> Self {
        let width = max_width(pairs.iter().map(|(label, _)| label));
        let value_width = WIDTH.saturating_sub(INDENT.len() + width + GAP.len());
        self.indented(pairs.iter().flat_map(|&(label, value)| {
            let lines = wrap(value.to_string().split(' '), " ", value_width);
            let labels = iter::once(label).chain(iter::repeat(""));
            labels.zip(lines).map(move |(label, line)| format!("{label:width$}{GAP}{line}"))
        }))
    }

    /// Adds a table with underlined headings. The first column is aligned left, and the others
    /// right.
    pub(super) fn table<const N: usize>(
        self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let mut rows: Vec<_> = [headings.map(str::to_owned)].into_iter().chain(rows).collect();
        let widths: [usize; N] =
            array::from_fn(|column| max_width(rows.iter().map(|row| &row[column])));
        rows.insert(1, widths.map(|width| "-".repeat(width)));
        let aligned = |(column, (cell, width)): (usize, (&String, usize))| match column {
            0 => format!("{cell:<width$}"),
            _ => format!("{GAP}{cell:>width$}"),
        };
        self.indented(
            rows.iter().map(|row| row.iter().zip(widths).enumerate().map(aligned).collect()),
        )
    }

    /// Adds cells of equal width, with as many on each line as fit.
    pub(super) fn grid(self, cells: &[String]) -> Self {
        self.indented(wrap(cells.iter().map(String::as_str), GAP, WIDTH - INDENT.len()))
    }

    /// Adds lines with an indent, and without wrapping them.
    pub(super) fn indented(self, lines: impl IntoIterator<Item = String>) -> Self {
        self.block(lines.into_iter().map(|line| format!("{INDENT}{line}")))
    }

    fn block(mut self, lines: impl Iterator<Item = String>) -> Self {
        self.0.push('\n');
        self.0.extend(lines.map(|line| format!("{}\n", line.trim_end())));
        self
    }
}

/// The length of the longest of some ASCII texts.
pub(super) fn max_width(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().len()).max().unwrap_or(0)
}

/// Joins `items` with `separator`, and starts a new line whenever one would be longer than `width`.
fn wrap<'a>(items: impl Iterator<Item = &'a str>, separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + separator.len() + item.len() <= width => {
                line.extend([separator, item]);
            }
            _ => lines.push(item.to_owned()),
        }
    }
    lines
}
