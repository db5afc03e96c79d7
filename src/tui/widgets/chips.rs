//! A row of stakes to choose from.

use ratatui::layout::Rect;

use crate::games::Money;
use crate::tui::draw::{Click, Painter, cells, split_left};
use crate::tui::theme::Role;

/// The chips' clicks are numbered from `first_item`.
pub(crate) fn rack(
    painter: &mut Painter,
    area: Rect,
    chips: &[Money],
    chosen: Money,
    first_item: usize,
) {
    let mut rest = area;
    for (&chip, item) in chips.iter().zip(first_item..) {
        let (text, role) = if chip == chosen {
            (format!("({chip})"), Role::Accent)
        } else {
            (format!(" {chip} "), Role::Surface)
        };
        let place;
        (place, rest) = split_left(rest, cells(text.len()));
        painter.left(place, &text, painter.theme.badge(role));
        painter.target(place, Click::Item(item));
    }
}
