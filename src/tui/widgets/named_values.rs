//! Rows with a name on the left and a value on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::tui::label::{Label, cells};

/// A list of names and values. Unlike in a table, each name may use all the width that its own
/// value leaves.
pub(crate) struct NamedValues<Name> {
    pub(crate) rows: Vec<(Name, String)>,
    pub(crate) name: Style,
    pub(crate) value: Style,
}

impl<Name: AsRef<str>> Widget for NamedValues<Name> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for ((name, value), row) in self.rows.into_iter().zip(area.rows()) {
            let columns = Layout::horizontal([Fill(1), Length(cells(value.width() + 1))]);
            let [name_area, _] = row.layout(&columns);
            Label::left(name.as_ref(), self.name).render(name_area, buf);
            Label::right(value, self.value).render(row, buf);
        }
    }
}
