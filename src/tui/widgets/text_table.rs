//! A table of text that leaves out the columns for which there is no room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::label::cells;
use crate::tui::theme::{Role, Theme};

/// The names in the first column are shortened to this width before another column is left out.
const MIN_NAME_WIDTH: usize = 16;

/// The first row has the headings, and the first column the names. A figure is never cut, because it
/// would look like another number.
pub(crate) struct TextTable<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) rows: Vec<Vec<String>>,
}

impl Widget for TextTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let (mut used, mut widths) = (width(0).min(MIN_NAME_WIDTH), vec![Fill(1)]);
        for column in 1..self.rows.first().map_or(0, Vec::len) {
            let column_width = width(column) + 1 + usize::from(area.width / 60);
            used += column_width;
            widths.extend((used <= area.width.into()).then_some(Length(cells(column_width))));
        }
        let rows = self.rows.iter().enumerate().map(|(index, row)| {
            let figures =
                row[1..widths.len()].iter().map(|cell| Line::from(cell.as_str()).right_aligned());
            let style = self.theme.text(if index == 0 { Role::Accent } else { Role::Text });
            Row::new([row[0].as_str().into()].into_iter().chain(figures)).style(style)
        });
        Table::new(rows, widths.clone()).column_spacing(0).render(area, buf);
    }
}
