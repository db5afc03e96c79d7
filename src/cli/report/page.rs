//! Lays out a report as plain text, 80 columns wide.

use crate::narration::odds_report::{Figures, Table};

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
    pub(super) fn figures(self, figures: &Figures) -> Self {
        let width = max_width(figures.iter().map(|(label, _)| label));
        self.indented(figures.iter().map(|(label, value)| format!("{label:width$}{GAP}{value}")))
    }

    /// Adds a table with underlined headings. The first column is aligned left, and the others
    /// right.
    pub(super) fn table(self, mut rows: Table) -> Self {
        let width = |column| max_width(rows.iter().map(|row| &row[column]));
        let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
        rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        let aligned = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
            0 => format!("{cell:<width$}"),
            _ => format!("{GAP}{cell:>width$}"),
        };
        self.indented(
            rows.iter().map(|row| row.iter().zip(&widths).enumerate().map(aligned).collect()),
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
