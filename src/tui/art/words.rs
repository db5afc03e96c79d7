//! Words in large letters.

use ratatui::layout::Rect;

use super::{Canvas, Picture, lettering};
use crate::tui::theme::{Role, Theme};

#[derive(PartialEq)]
pub(crate) struct Words {
    pub(crate) text: String,
    pub(crate) ink: Role,
    pub(crate) ground: Role,
    /// How much lighter the top row is, and how much darker each row is than the one above.
    pub(crate) sheen: (i32, i32),
}

impl Words {
    pub(crate) fn fit(&self, area: Rect, theme: &Theme) -> bool {
        lettering::fits(area.into(), &self.text, theme.is_ascii())
    }
}

impl Picture for Words {
    fn ground(&self) -> Role {
        self.ground
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (ink, (top, fall)) = (canvas.theme()[self.ink], self.sheen);
        canvas.lettering(canvas.area(), &self.text, |row| ink.shade(top - row * fall));
    }
}
