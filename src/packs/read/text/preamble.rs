//! What a file declares in its first lines: Excel's `sep=;`, and Anki's `#deck column:2`.

use std::borrow::Cow;

use super::cut::Cut;
use crate::packs::draft::Draft;
use crate::packs::lines::{Kind, Span};
use crate::packs::read::row::Row;
use crate::packs::read::table::Table;

/// The names that Anki gives them.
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
    /// The names of all the columns, still in one piece.
    columns: &'a str,
    /// The columns that hold no field of the note, counted from 1, and what they hold.
    special: Vec<(u8, &'a str)>,
}

impl<'a> Preamble<'a> {
    /// The declarations, and the text with blank lines in their place.
    pub(super) fn take(text: &'a str, draft: &mut Draft) -> (Self, Cow<'a, str>) {
        let mut preamble = Self::default();
        let lines = text.split('\n').take_while(|line| preamble.read(line).is_some());
        let count = lines.count();
        if count == 0 {
            return (preamble, text.into());
        }
        draft.note(Kind::Header, Span { last: count, ..Span::at(1) });
        let rest = text.splitn(count + 1, '\n').nth(count).unwrap_or_default();
        (preamble, ("\n".repeat(count) + rest).into())
    }

    /// Takes in a line, if it is a declaration.
    fn read(&mut self, line: &'a str) -> Option<()> {
        let (key, value) = line.trim_matches('"').split_once(['=', ':'])?;
        let sign = value.chars().next().filter(|first| !first.is_alphanumeric());
        match key.to_lowercase().as_str() {
            "sep" => self.separator = Some(sign?),
            "#separator" => {
                let named =
                    SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.trim()));
                self.separator = named.map(|&(_, character)| character).or(sign);
            }
            "#html" => self.has_html = Some(value.trim() == "true"),
            "#columns" => self.columns = value,
            "#deck" => self.deck = value,
            "#guid column" | "#notetype column" | "#deck column" | "#tags column" => {
                self.special.push((value.trim().parse().ok()?, key.trim_start_matches('#')));
            }
            "#notetype" | "#tags" | "#if matches" => return Some(()),
            _ => return None,
        }
        self.is_anki |= key.starts_with('#');
        Some(())
    }

    /// Anki's notes, which have neither headings nor bullets.
    pub(super) fn table(&self, mut rows: Vec<Row>, cut: Cut) -> Table {
        let mut names: Vec<&str> =
            self.columns.split(|c| cut == Cut::Every(c)).take(u8::MAX.into()).collect();
        for &(number, name) in self.special.iter().filter(|(number, _)| *number > 0) {
            names.resize(names.len().max(number.into()), "");
            names[usize::from(number) - 1] = name;
        }
        if let Some(deck) = names.iter().position(|&name| name == "deck column") {
            for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(deck)) {
                *cell = innermost(cell);
            }
        }
        Table { is_word_first: true, category: innermost(self.deck), ..Table::named(names, rows) }
    }
}

/// `Birds`, of the deck `Nature::Birds`.
fn innermost(deck: &str) -> String {
    deck.rsplit("::").next().unwrap_or(deck).to_owned()
}
