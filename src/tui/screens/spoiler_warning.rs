//! The spoiler warning that comes before any screen with answers on it, because the players may be
//! watching on a projector.

use crate::tui::keys::{Keymap, Keys};

pub(super) const WARNING: &str =
    "The next screen shows the answers. See that no player is looking.";

/// The keys of the warning. `proceed` is the action that shows the answers. Its key is not
/// Enter or Space, because the player may press those once too often.
pub(super) fn keys<A: Copy + 'static>(proceed: A, back: A) -> Keymap<A> {
    let mut keys = Keymap::new();
    keys.add(Keys::YES, "Show the answers", proceed).is_main = true;
    keys.add(Keys::NO, "Back", back).without_button();
    keys.add(Keys::ESC, "Back", back);
    keys
}

pub(super) fn dialog() -> (&'static str, String) {
    ("Answers are about to show", WARNING.to_owned())
}
