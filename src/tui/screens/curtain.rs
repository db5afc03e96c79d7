//! What stands before any screen that shows answers, since the projector may be on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::keys::{Keymap, Keys};
use crate::tui::theme::Theme;
use crate::tui::widgets::DialogBox;

pub(super) const WARNING: &str =
    "The next screen shows the answers. See that no player is looking.";

pub(super) fn keys<A: Copy + 'static>(lift: A, back: A) -> Keymap<A> {
    let mut keys = Keymap::new();
    keys.add(Keys::ENTER_OR_SPACE, "Show the answers", lift);
    keys.add(Keys::ESC, "Back", back);
    keys
}

pub(super) fn render(body: Rect, buf: &mut Buffer, theme: &Theme) {
    DialogBox { theme, title: "Answers are about to show", text: WARNING }.render(body, buf);
}
