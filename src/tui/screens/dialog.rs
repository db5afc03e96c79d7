//! A dialog, which shows a message or asks a question that has two answers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::tui::context::{Context, Question};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::widgets::{ClickTargets, DialogBox};

pub(crate) struct Dialog {
    title: &'static str,
    text: String,
    /// With `None`, the dialog is only a message.
    question: Option<Question>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Answer { is_yes: bool },
    Close,
}

impl Dialog {
    pub(crate) fn new(title: &'static str, text: String, question: Option<Question>) -> Self {
        Self { title, text, question }
    }
}

impl Screen for Dialog {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if let Some(Question { yes, no, .. }) = self.question {
            keys.add(Keys::YES, yes, Action::Answer { is_yes: true });
            keys.add(Keys::NO, no, Action::Answer { is_yes: false });
            // Enter means no, so that pressing it by accident discards nothing.
            keys.add(Keys::ENTER, no, Action::Answer { is_yes: false });
        } else {
            keys.add(Keys::ENTER_OR_SPACE, "Go on", Action::Close);
        }
        keys.add(Keys::ESC, "Back", Action::Close);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        cx.close_overlay();
        if let (Action::Answer { is_yes }, Some(question)) = (action, self.question.take()) {
            (question.on_answer)(is_yes, cx);
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let prompt = self.question.as_ref().map(|_| Keys::yes_or_no(self.title));
        Captions { title: "Spincade", prompt: prompt.unwrap_or_default(), ..Captions::default() }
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
