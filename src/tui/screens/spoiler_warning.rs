//! The spoiler warning that comes before any screen with answers on it, because the players may be
//! watching on a projector.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::keys::{Keymap, Keys};
use crate::tui::theme::Theme;
use crate::tui::widgets::DialogBox;

pub(super) const WARNING: &str =
    "The next screen shows the answers. See that no player is looking.";

/// The keys of the warning. `proceed` is the action that shows the answers.
pub(super) fn keys<A: Copy + 'static>(proceed: A, back: A) -> Keymap<A> {
    let mut keys = Keymap::new();
    keys.add(Keys::ENTER_OR_SPACE, "Show the answers", proceed);
    keys.add(Keys::ESC, "Back", back);
    keys
}

pub(super) fn render(body: Rect, buf: &mut Buffer, theme: &Theme) {
    DialogBox { theme, title: "Answers are about to show", text: WARNING }.render(body, buf);
}
