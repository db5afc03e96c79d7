//! A dialog, which shows a message or asks a question that has two answers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screen::{Captions, Screen};
use crate::tui::context::{Context, Question};
use crate::tui::input::Key::{Char, Enter};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::widgets::ClickTargets;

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
            // Enter means no, so that pressing it by accident discards nothing.
            keys.add(Keys::new("n", &[Char('n'), Enter]), no, Action::Answer { is_yes: false });
        } else {
            keys.add(Keys::ENTER_OR_SPACE, "Go on", Action::Close);
        }
        let back = keys.add(Keys::ESC, "Back", Action::Close);
        if self.question.as_ref().is_none_or(|question| question.no == "No") {
            back.without_button();
        }
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        cx.close_overlay();
        if let (Action::Answer { is_yes }, Some(question)) = (action, self.question.take()) {
            (question.on_answer)(is_yes, cx);
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        Captions { dialog: Some((self.title, self.text.clone())), ..Captions::default() }
    }

    fn render(&self, _: Rect, _: &mut Buffer, _: &mut ClickTargets<Action>, _: &Context) {}

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
