//! The free top-up, on any screen that spends from the purse.

use crossterm::event::KeyCode;

use crate::narration;
use crate::tui::context::Context;
use crate::tui::keys::{Keymap, Keys};

const TOP_UP: Keys = Keys::new("t", &[KeyCode::Char('t')]);

fn is_empty(cx: &Context) -> bool {
    cx.arcade().profile().purse.is_empty()
}

pub(super) fn add_top_up<A: Copy + 'static>(keys: &mut Keymap<A>, action: A, cx: &Context) {
    keys.add(TOP_UP, "Free top-up", action)
        .when(is_empty(cx))
        .detail("Take a free $100, if the purse is empty");
}

pub(super) fn top_up(cx: &mut Context) {
    if cx.arcade_mut().top_up() {
        cx.say(narration::TOPPED_UP);
    }
}

/// The offer of a top-up, if one is due.
pub(super) fn offer(cx: &Context) -> Option<String> {
    is_empty(cx).then(|| format!("{} Press {}.", narration::TOP_UP_OFFER, TOP_UP.label))
}
