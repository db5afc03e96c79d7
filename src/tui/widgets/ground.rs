//! A blank patch of one colour.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::tui::theme::{Role, Theme};

/// Every frame begins with one, so it fills whole rows, where ratatui's `Fill` goes cell by cell.
#[derive(Clone, Copy)]
pub(crate) struct Ground(Style);

impl Ground {
    pub(crate) fn new(theme: &Theme, role: Role) -> Self {
        Self(theme.ground(role))
    }
}

impl Widget for Ground {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.0);
        for row in area.intersection(buf.area).rows().filter(|row| !row.is_empty()) {
            let first = buf.index_of(row.x, row.y);
            buf.content[first..][..row.width.into()].fill(blank.clone());
        }
    }
}
