//! Reads the declarations at the top of a file, such as Excel's `sep=;` and Anki's
//! `#deck column:2`.

use std::borrow::Cow;

use crate::packs::findings::Findings;
use crate::packs::lines::{LineKind, Span};
use crate::packs::read::row::Row;
use crate::packs::read::table::Table;
use crate::packs::split_rule::SplitRule;

/// Anki's names for separators.
const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];

#[derive(Debug, Default)]
pub(super) struct Preamble<'a> {
    pub(super) separator: Option<char>,
    pub(super) has_html: Option<bool>,
    pub(super) is_anki: bool,
    deck: &'a str,
    /// The line of column names, not yet split.
    columns: &'a str,
    /// Anki's metadata columns: the number of each, counted from 1, and what it holds.
    metadata_columns: Vec<(u8, &'a str)>,
}

impl<'a> Preamble<'a> {
    /// Reads the declarations, and returns them with the text. Their lines are left blank, so that
    /// line numbers do not change.
    pub(super) fn take(text: &'a str, findings: &mut Findings) -> (Self, Cow<'a, str>) {
        let mut preamble = Self::default();
        let lines = text.split('\n').take_while(|line| preamble.read(line).is_some());
        let count = lines.count();
        if count == 0 {
            return (preamble, text.into());
        }
        findings.record(LineKind::Header, Span { last: count, ..Span::at(1) });
        let rest = text.splitn(count + 1, '\n').nth(count).unwrap_or_default();
        (preamble, ("\n".repeat(count) + rest).into())
    }

    /// Records a declaration. Returns `None` if the line is not one.
    fn read(&mut self, line: &'a str) -> Option<()> {
        let (key, value) = line.trim_matches('"').split_once(['=', ':'])?;
        let symbol = value.chars().next().filter(|first| !first.is_alphanumeric());
        match key.to_lowercase().as_str() {
            "sep" => self.separator = Some(symbol?),
            "#separator" => {
                let named =
                    SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.trim()));
                self.separator = named.map(|&(_, character)| character).or(symbol);
            }
            "#html" => self.has_html = Some(value.trim() == "true"),
            "#columns" => self.columns = value,
            "#deck" => self.deck = value,
            "#guid column" | "#notetype column" | "#deck column" | "#tags column" => {
                self.metadata_columns
                    .push((value.trim().parse().ok()?, key.trim_start_matches('#')));
            }
            "#notetype" | "#tags" | "#if matches" => return Some(()),
            _ => return None,
        }
        self.is_anki |= key.starts_with('#');
        Some(())
    }

    /// Makes the table for an Anki export, which has no headings or bullets.
    pub(super) fn table(&self, mut rows: Vec<Row>, rule: SplitRule) -> Table {
        let mut names: Vec<&str> =
            self.columns.split(|c| rule == SplitRule::Every(c)).take(u8::MAX.into()).collect();
        for &(number, name) in self.metadata_columns.iter().filter(|(number, _)| *number > 0) {
            names.resize(names.len().max(number.into()), "");
            names[usize::from(number) - 1] = name;
        }
        if let Some(deck) = names.iter().position(|&name| name == "deck column") {
            for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(deck)) {
                *cell = subdeck_name(cell);
            }
        }
        Table { category: subdeck_name(self.deck), ..Table::named(names, rows) }
    }
}

/// The last part of a deck's name: `Birds` for `Nature::Birds`.
fn subdeck_name(deck: &str) -> String {
    deck.rsplit("::").next().unwrap_or(deck).to_owned()
}
