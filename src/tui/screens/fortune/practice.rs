//! What the screen does differently in a practice: its keys, and the pause after each word.
//!
//! The game goes on to the next word at once. The pause only keeps the finished word on the board,
//! and any key ends it, so a player who types ahead loses no letter.

use super::controls::Action;
use super::{FortuneScreen, tone};
use crate::arcade::{Awaited, FortuneSession, Snapshot, TurnChoice};
use crate::games::fortune::Event;
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::F;
use crate::tui::keys::{Keymap, Keys};
use crate::tui::theme::Role;

/// How long a finished word stays, in seconds at normal speed. A hard one needs a longer look.
const KNOWN_WORD_SECONDS: f32 = 1.2;
const HARD_WORD_SECONDS: f32 = 3.0;

impl FortuneScreen {
    pub(super) fn practice_keys(&self, session: &FortuneSession, cx: &Context) -> Keymap<Action> {
        let (mut keys, awaited) = (Keymap::new(), session.awaited());
        self.add_typing_keys(&mut keys, awaited, cx.stage().is_touch);
        keys.add(Keys::TAB, "Letter", Action::TurnTile)
            .enabled_if(awaited == Awaited::Answer)
            .detail("Turn a letter, which makes the word a hard one");
        keys.add(Keys::new("F4", &[F(4)]), "Finish", Action::Choose(TurnChoice::Pass))
            .enabled_if(awaited == Awaited::Answer)
            .detail("Stop early, and see the result");
        keys.add(Keys::ENTER, "Result", Action::Results).enabled_if(session.game().is_over());
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    /// Shows a move of a practice. `before` is the state from before it.
    pub(super) fn show_practice_move(
        &mut self,
        message: String,
        events: &[Event],
        before: Snapshot,
        cx: &mut Context,
    ) {
        // A wrong answer stays on show while the player asks for letters, and so does what is typed.
        let keeps_message = message.is_empty() && self.tone == Role::Bad;
        let (old_tone, typed) = (self.tone, self.answer.clone());
        self.reset(if keeps_message { self.message.clone() } else { message });
        if events == [Event::TileTurned] {
            (self.tone, self.answer) = (old_tone, typed);
        } else {
            self.tone = tone(events);
        }
        cx.clear_notice();

        let Some(&Event::WordEnded { comes_again, .. }) =
            events.iter().find(|event| matches!(event, Event::WordEnded { .. }))
        else {
            return self.end_pause(cx);
        };
        self.shows_answer = true;
        cx.hide_result(before);
        cx.play_sounds([(0.0, if comes_again { Cue::Ding } else { Cue::Win })]);
        let seconds = if comes_again { HARD_WORD_SECONDS } else { KNOWN_WORD_SECONDS };
        cx.set_alarm(Some(cx.scale_to_speed(seconds)));
    }

    pub(super) fn is_pausing(&self, cx: &Context) -> bool {
        self.shows_answer
            && self.session(cx).is_some_and(|session| session.game().format().is_practice())
    }

    /// Shows the next word or, after the last, the result.
    pub(super) fn end_pause(&mut self, cx: &mut Context) {
        self.shows_answer = false;
        cx.reveal_result();
        cx.set_alarm(None);
        if self.session(cx).is_some_and(|session| session.game().is_over()) {
            cx.go_to(Route::PracticeResult);
        }
    }
}
