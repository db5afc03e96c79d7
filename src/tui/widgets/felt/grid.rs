//! Where the positions of the roulette table are on the screen.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use crate::tui::widgets::TablePosition;
use crate::tui::widgets::table_position::{COLUMNS, ROWS};

/// The rows of the table when it stands upright: the zeros, twelve streets and the column bets.
const UPRIGHT_BOXES: u16 = 14;

pub(super) struct Grid {
    area: Rect,
    /// The width and height of a number's box.
    pub(super) box_size: (u16, u16),
    /// How thick an outside box is, with the gap after it.
    outside: u16,
    /// Whether the zeros are at the top, and not at the left.
    is_upright: bool,
}

impl Grid {
    pub(super) fn new(available: Rect, is_upright: bool) -> Self {
        if is_upright {
            let (outside, height) = (
                (available.width / 6).clamp(7, 12),
                (available.height / UPRIGHT_BOXES).clamp(1, 3),
            );
            let width = (available.width.saturating_sub(outside * 2 + 2) / 3).min(14);
            let area = available
                .centered(Length(width * 3 + 2 + outside * 2), Length(height * UPRIGHT_BOXES));
            return Self { area, box_size: (width, height), outside, is_upright };
        }
        let width = (available.width.saturating_sub(17) / 14).clamp(4, 10) & !1;
        let height = match available.height {
            25.. if width >= 8 => 5,
            17.. => 3,
            _ => 2,
        };
        let numbers = height * 3 + 4;
        let outside = (available.height.saturating_sub(numbers) / 2).clamp(2, 3);
        let area = available.centered(Length(width * 14 + 15), Length(numbers + outside * 2));
        Self { area, box_size: (width, height), outside, is_upright }
    }

    /// The corner beside the column bets, which holds the button for the call bets.
    pub(super) fn calls_area(&self) -> Rect {
        let corner = |y| self.spot_area(TablePosition { x: COLUMNS - 1, y });
        corner(ROWS - 2).union(corner(ROWS - 1))
    }

    /// Where row `y` of the positions starts, and its thickness, if a number's box is `size` thick.
    fn across_streets(&self, y: u8, size: u16) -> (u16, u16) {
        let (middle, half) = (size + 1, size / 2);
        match y {
            0 => (0, size),
            1 => (size, 1),
            2 => (middle, half),
            3 => (middle + half, 1),
            4 => (middle + size - half, half),
            5 => (middle + size, 1),
            6 => (middle * 2, size),
            7 => (middle * 2 + size, 1),
            _ => (middle * 3 + u16::from(y - 8) * self.outside, self.outside),
        }
    }

    pub(super) fn spot_area(&self, TablePosition { x, y }: TablePosition) -> Rect {
        let ((box_width, box_height), area) = (self.box_size, self.area);
        if self.is_upright {
            // There is no row between two streets, so their line lies on a part of the next box.
            let ((start, width), is_line) =
                (self.across_streets(y, box_width), x % 2 == 1 && x < COLUMNS - 1 && y < 8);
            let (top, height) =
                (u16::from(x.div_ceil(2)) * box_height, if is_line { 1 } else { box_height });
            let right = area.right().saturating_sub(start);
            let width = match y {
                0 | 6 | 2 if is_line => width.min(2),
                4 if is_line => width.min(u16::from(x == 1) * 2),
                3 if is_line => width.min((x == 1).into()),
                8.. => width - 1,
                _ => width,
            };
            return Rect::new(right.saturating_sub(width), area.y + top, width, height);
        }
        let street = u16::from(x / 2) * (box_width + 1);
        let (left, width) = match x {
            _ if x == COLUMNS - 1 => (street + box_width + 1, box_width + 2),
            _ if x % 2 == 0 => (street, box_width),
            _ => (street + box_width, 1),
        };
        let (top, height) = self.across_streets(y, box_height);
        Rect::new(area.x + left, area.y + top + 1, width, height)
    }
}
