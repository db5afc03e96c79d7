//! Something that the player must read, or a question to be answered with yes or no.

use ratatui::layout::Rect;

use super::Screen;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, cells, centered, row, wrap};
use crate::tui::keys::{Controls, Keymap, Keys, letter};
use crate::tui::theme::Role;

type Deed = Box<dyn FnOnce(&mut Context)>;

pub(in crate::tui) struct Dialog {
    title: &'static str,
    text: String,
    /// What yes does.
    deed: Option<Deed>,
}

impl Dialog {
    pub(in crate::tui) fn notice(title: &'static str, text: String) -> Self {
        Self { title, text, deed: None }
    }

    /// Only `y` says yes, so that a stray Enter throws nothing away.
    pub(super) fn question(
        title: &'static str,
        text: String,
        deed: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { title, text, deed: Some(Box::new(deed)) }
    }
}

impl Controls for Dialog {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        if self.deed.is_some() {
            keys.add(letter!("y", 'y'), "Yes", |dialog, _, cx| {
                cx.close();
                if let Some(deed) = dialog.deed.take() {
                    deed(cx);
                }
            });
            keys.add(letter!("n", 'n'), "No", |_, _, cx| cx.close());
        } else {
            keys.add(Keys::ENTER_OR_SPACE, "Go on", |_, _, cx| cx.close());
        }
        keys.add(Keys::ESC, "Back", |_, _, cx| cx.close());
        keys
    }
}

impl Screen for Dialog {
    fn captions(&self, _: &Context) -> Captions {
        let prompt =
            if self.deed.is_some() { format!("{} y/n", self.title) } else { String::new() };
        Captions { title: "Spincade", prompt, ..Captions::default() }
    }

    fn render(&self, painter: &mut Painter, body: Rect, _: &Context) {
        const WIDTH: u16 = 72;
        let lines = wrap(&self.text.replace('\n', "\n\n"), WIDTH - 4);
        let inside =
            painter.panel(centered(body, WIDTH, cells(lines.len()).saturating_add(4)), self.title);
        for (line, index) in lines.iter().zip(1..inside.height) {
            painter.left(row(inside, index), line, painter.theme.text(Role::Text));
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
