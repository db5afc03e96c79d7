//! Recognises input that was meant for an earlier state of the screen. When what the screen accepts
//! has just changed, input that was already on its way is not a new command.

use std::time::Duration;

use ratatui::layout::Position;

use super::view::Controls;
use crate::tui::input::Key;
use crate::tui::keys::KeyHint;

/// Typing that a clock has interrupted is ignored until it pauses for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(500);
/// The longest time between the two clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// The longest that a system waits before it starts to repeat a key that is held down.
const REPEAT_DELAY: Duration = Duration::from_secs(1);
/// The longest time between two repeats. Nobody presses a key twice so quickly.
const REPEAT_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct StrayInput {
    last_key: Option<(Key, Duration)>,
    /// The bindings that a clock has just taken away.
    lost_bindings: Vec<KeyHint>,
    /// Until when the keys of those bindings are ignored. Each of them moves this on.
    ignores_typing_until: Duration,
    held_key: HeldKey,
    /// The time and place of the last click, and the controls that were shown before it.
    last_click: Option<(Duration, Position, Controls)>,
}

/// What is known of the key that started a new puzzle. A terminal does not say whether a key is
/// still down, so only the time between its presses can show that.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HeldKey {
    #[default]
    Released,
    /// It has not come again yet.
    Possibly,
    /// It has come once more. That press counts unless a repeat follows it.
    Undecided,
    Repeating,
}

impl StrayInput {
    /// Notes that a clock has replaced the bindings `before` with those `after`.
    pub(super) fn clock_changed_keys(
        &mut self,
        mut before: Vec<KeyHint>,
        after: &[KeyHint],
        now: Duration,
    ) {
        let was_typing = self.last_key.is_some_and(|(_, time)| now < time + TYPING_PAUSE);
        let is_kept = |old: &KeyHint| {
            after
                .iter()
                .any(|new| (&new.label, new.description()) == (&old.label, old.description()))
        };
        before.retain(|old| !is_kept(old) && (old.is_text_field || was_typing));
        if !before.is_empty() {
            (self.lost_bindings, self.ignores_typing_until) = (before, now + TYPING_PAUSE);
        }
    }

    /// Notes that the last key, if it is still down, must not act again.
    pub(super) fn stop_held_key(&mut self) {
        self.held_key = HeldKey::Possibly;
    }

    /// Whether a key is a new command. A buzz always is.
    pub(super) fn admits_key(&mut self, key: Key, is_buzz: bool, now: Duration) -> bool {
        self.last_click = None;
        let since_same_key = self.last_key.replace((key, now)).filter(|&(last, _)| last == key);
        let gap = since_same_key.map_or(Duration::MAX, |(_, time)| now.saturating_sub(time));
        self.held_key = match self.held_key {
            HeldKey::Released => HeldKey::Released,
            _ if is_buzz => HeldKey::Released,
            _ if gap < REPEAT_INTERVAL => HeldKey::Repeating,
            HeldKey::Possibly if gap < REPEAT_DELAY => HeldKey::Undecided,
            _ => HeldKey::Released,
        };
        let is_typed = matches!(key, Key::Char(_) | Key::Enter | Key::Backspace) && !is_buzz;
        let was_for = |old: &KeyHint| old.is_text_field || old.buttons.contains(&key);
        if is_typed && now < self.ignores_typing_until && self.lost_bindings.iter().any(was_for) {
            self.ignores_typing_until = now + TYPING_PAUSE;
            return false;
        }
        self.held_key == HeldKey::Released
    }

    /// A key that has been kept back, and the time at which it is known not to be a repeat.
    pub(super) fn undecided_key(&self) -> Option<(Key, Duration)> {
        let (key, time) = self.last_key.filter(|_| self.held_key == HeldKey::Undecided)?;
        Some((key, time + REPEAT_INTERVAL))
    }

    pub(super) fn release_key(&mut self) {
        self.held_key = HeldKey::Released;
    }

    /// Whether a click is a new command. It is not if it is the second of a double click, and the
    /// first has changed the control under it. `controls` are those that are shown now.
    pub(super) fn admits_click(&mut self, at: Position, controls: Controls, now: Duration) -> bool {
        let is_stray = self.last_click.as_ref().is_some_and(|(time, first, before)| {
            let is_near = first.x.abs_diff(at.x) <= 2 && first.y.abs_diff(at.y) <= 1;
            is_near
                && now < *time + DOUBLE_CLICK
                && before.at(at).map(|old| &old.label) != controls.at(at).map(|new| &new.label)
        });
        if !is_stray {
            (self.last_click, self.last_key) = (Some((now, at, controls)), None);
        }
        !is_stray
    }
}
