//! A widget that fills an area with one colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use crate::tui::theme::{Role, Theme};

/// Erases an area and fills it with the colour of a role.
#[derive(Clone, Copy)]
pub(crate) struct Background(Style);

impl Background {
    pub(crate) fn new(theme: &Theme, role: Role) -> Self {
        Self(theme.fill_style(role))
    }
}

impl Widget for Background {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        buf.set_style(area, self.0);
    }
}
