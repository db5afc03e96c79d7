//! The purse's balance and its free top-up, for the screens that spend from the purse.

use crate::games::Money;
use crate::narration;
use crate::tui::context::Context;
use crate::tui::input::Key;
use crate::tui::keys::{Keymap, Keys};

const TOP_UP: Keys = Keys::new("t", &[Key::Char('t')]);

pub(super) fn add_top_up_key<A: Copy + 'static>(keys: &mut Keymap<A>, action: A, cx: &Context) {
    keys.add(TOP_UP, "Free top-up", action)
        .enabled_if(cx.arcade().profile().is_top_up_due())
        .detail("Take a free $100, if the purse is empty");
}

pub(super) fn top_up(cx: &mut Context) {
    if cx.arcade_mut().casino().top_up() {
        cx.show_message(narration::TOPPED_UP);
    }
}

/// The header's status: what this game has won or lost since the arcade started, and the balance.
pub(super) fn status(balance: Money, gain: Money, cx: &Context) -> String {
    if cx.stage().is_narrow() {
        return format!("Purse {balance}");
    }
    format!("{}  Purse {balance}", narration::gain_since_launch(gain))
}

/// The prompt that offers a top-up, if the player may take one.
pub(super) fn top_up_prompt(cx: &Context) -> Option<String> {
    cx.arcade()
        .profile()
        .is_top_up_due()
        .then(|| format!("{} Press {}.", narration::TOP_UP_OFFER, TOP_UP.label))
}
