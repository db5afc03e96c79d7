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

/// The keys of the warning. `proceed` is the action that shows the answers. Its key is not
/// Enter or Space, because the player may press those once too often.
pub(super) fn keys<A: Copy + 'static>(proceed: A, back: A) -> Keymap<A> {
    let mut keys = Keymap::new();
    keys.add(Keys::YES, "Show the answers", proceed);
    keys.add(Keys::NO, "Back", back).in_footer_if(false);
    keys.add(Keys::ESC, "Back", back);
    keys
}

pub(super) fn render(body: Rect, buf: &mut Buffer, theme: &Theme) {
    let text = &format!("{WARNING}\nPress {} to show them.", Keys::YES.label);
    DialogBox { theme, title: "Answers are about to show", text }.render(body, buf);
}
