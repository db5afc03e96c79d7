//! Buttons in pixels.

use ratatui::layout::Rect;

use super::canvas::vector_font;
use super::{Canvas, Picture, xy};
use crate::tui::theme::Role;

/// One button: its key, and then its name.
#[derive(PartialEq)]
pub(crate) struct ButtonFace {
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) role: Role,
}

impl ButtonFace {
    fn width(&self) -> f32 {
        vector_font::width(&format!("{}{}", self.key, self.name)).unwrap_or(1.0)
    }

    /// The height of a capital on a button of this many rows.
    fn capital_height(rows: u16) -> f32 {
        if rows > 2 { 1.7 } else { 1.35 }
    }

    /// The columns that the button needs. Its text is narrowed if it has fewer.
    pub(crate) fn columns(&self, area: Rect) -> u16 {
        super::round(self.width() * Self::capital_height(area.height) + 3.0)
    }
}

impl Picture for ButtonFace {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area()).grow(-0.2, -0.25);
        canvas.fill_bevelled_rect(bounds, 0.8, self.role);
        let height =
            Self::capital_height(canvas.area().height).min((bounds.width() - 1.4) / self.width());
        let ink = canvas.ink(self.role);
        let key_ink = if self.role == Role::Surface { Role::Accent } else { ink };
        let start = bounds.middle() - xy(self.width() * height / 2.0, 0.0);
        canvas.draw_words(start, height, [(&self.key, key_ink), (&self.name, ink)]);
    }
}
