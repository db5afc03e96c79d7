//! Names on the left and their values on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::tui::label::{Label, cells};

/// Unlike in a table's columns, each name has all the room that its own value leaves.
pub(crate) struct Figures<Name> {
    pub(crate) rows: Vec<(Name, String)>,
    pub(crate) name: Style,
    pub(crate) value: Style,
}

impl<Name: AsRef<str>> Widget for Figures<Name> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for ((name, value), row) in self.rows.into_iter().zip(area.rows()) {
            let width = row.width.saturating_sub(cells(value.width() + 1));
            Label::left(name.as_ref(), self.name).render(Rect { width, ..row }, buf);
            Label::right(value, self.value).render(row, buf);
        }
    }
}
