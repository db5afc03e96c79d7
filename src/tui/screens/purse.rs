//! The free top-up, on any screen that spends from the purse.

use crate::games::Money;
use crate::narration;
use crate::tui::context::Context;
use crate::tui::input::Key;
use crate::tui::keys::{Keymap, Keys};

const TOP_UP: Keys = Keys::new("t", &[Key::Char('t')]);

pub(super) fn add_top_up<A: Copy + 'static>(keys: &mut Keymap<A>, action: A, cx: &Context) {
    keys.add(TOP_UP, "Free top-up", action)
        .when(cx.arcade().profile().is_top_up_due())
        .detail("Take a free $100, if the purse is empty");
}

pub(super) fn top_up(cx: &mut Context) {
    if cx.arcade_mut().casino().top_up() {
        cx.say(narration::TOPPED_UP);
    }
}

/// For the header: the purse, and what this game has done to it in this sitting.
pub(super) fn status(balance: Money, gain: Money) -> String {
    format!("{}  Purse {balance}", narration::sitting(gain))
}

/// The offer of a top-up, if one is due.
pub(super) fn offer(cx: &Context) -> Option<String> {
    cx.arcade()
        .profile()
        .is_top_up_due()
        .then(|| format!("{} Press {}.", narration::TOP_UP_OFFER, TOP_UP.label))
}
