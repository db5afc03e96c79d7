//! A dialog, which shows a message or asks a yes-or-no question.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::tui::context::{Context, OnYes};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::widgets::{ClickTargets, DialogBox};

pub(crate) struct Dialog {
    title: &'static str,
    text: String,
    /// What to do if the answer is yes. With `None`, the dialog is a message and not a question.
    on_yes: Option<OnYes>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Yes,
    Close,
}

impl Dialog {
    pub(crate) fn new(title: &'static str, text: String, on_yes: Option<OnYes>) -> Self {
        Self { title, text, on_yes }
    }
}

impl Screen for Dialog {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.on_yes.is_some() {
            keys.add(Keys::YES, "Yes", Action::Yes);
            keys.add(Keys::NO, "No", Action::Close);
            // Enter means no, so that pressing it by accident discards nothing.
            keys.add(Keys::ENTER, "No", Action::Close);
        } else {
            keys.add(Keys::ENTER_OR_SPACE, "Go on", Action::Close);
        }
        keys.add(Keys::ESC, "Back", Action::Close);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        cx.close_overlay();
        if let (Action::Yes, Some(on_yes)) = (action, self.on_yes.take()) {
            on_yes(cx);
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let prompt = self.on_yes.as_ref().map(|_| Keys::yes_or_no(self.title)).unwrap_or_default();
        Captions { title: "Spincade", prompt, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        DialogBox { theme: cx.theme(), title: self.title, text: &self.text }.render(body, buf);
    }

    fn describe(&self, _: &Context) -> String {
        format!("{}\n{}", self.title, self.text)
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
