//! "Play your own words": a box for typing or pasting, which leads to the import screen.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::open_file;
use super::screen::{Captions, Screen};
use crate::packs::{ListInput, ListOptions, Preview};
use crate::tui::context::{Context, Effect, OpenPurpose, Route};
use crate::tui::input::Key::F;
use crate::tui::keys::{KeyGroup, Keymap, Keys};
use crate::tui::label::{Label, WrappedText, cells};
use crate::tui::theme::Role;
use crate::tui::widgets::{ClickTargets, Field, FieldView, panel};

const BOX: Size = Size::new(76, 24);
const MAX_LINE_CHARS: usize = 1_000;
const EXAMPLE: &str =
    "One word or phrase on each line.\nA meaning can follow it:\n\nla manzana = apple";

const RULES: &[&str] = &[
    "Paste your words from an email, a document or a spreadsheet, or type them. A file can be opened, \
     or dropped on the window.",
    "The next screen shows how they were read, and lets you correct that.",
];

#[derive(Debug)]
pub(super) struct OwnWords {
    /// The lines above the one that is being typed.
    lines: Vec<String>,
    line: Field,
}

impl Default for OwnWords {
    fn default() -> Self {
        Self { lines: Vec::new(), line: Field::new("", MAX_LINE_CHARS) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Edit(InputRequest),
    NextLine,
    Use,
    Paste,
    OpenFile,
    Menu,
}

impl OwnWords {
    fn text(&self) -> String {
        self.lines.iter().map(String::as_str).chain([self.line.text()]).join("\n")
    }
}

impl Screen for OwnWords {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (mut keys, has_words) = (Keymap::new(), !self.text().trim().is_empty());
        keys.add_group(KeyGroup::TEXT_FIELD, "or paste", Action::Edit).detail("Type your words");
        if self.line.text().is_empty() {
            keys.add(Keys::ENTER, "Use these words", Action::Use).enabled_if(has_words);
        } else {
            keys.add(Keys::ENTER, "Next line", Action::NextLine);
            keys.add(Keys::TAB, "Use these words", Action::Use);
        }
        if cx.features().has_clipboard {
            keys.add(Keys::new("F2", &[F(2)]), "Paste", Action::Paste);
        }
        keys.add(Keys::new("F4", &[F(4)]), "Open a file", Action::OpenFile);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Edit(InputRequest::DeletePrevChar) if self.line.text().is_empty() => {
                self.line = Field::new(&self.lines.pop().unwrap_or_default(), MAX_LINE_CHARS);
            }
            Action::Edit(edit) => self.line.edit(edit),
            Action::NextLine => {
                self.lines.push(self.line.text().to_owned());
                self.line = Field::new("", MAX_LINE_CHARS);
            }
            Action::Use => open_file::import_text(&self.text(), OpenPurpose::OwnWords, cx),
            Action::Paste => cx.request_effect(Effect::Paste),
            Action::OpenFile => open_file::choose(OpenPurpose::OwnWords, cx),
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let message = "Paste or type your words here, or open a file.".to_owned();
        Captions { title: "Play your own words", message, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        let theme = cx.theme();
        let inside =
            panel(theme, "Your words", body.centered(Length(BOX.width), Length(BOX.height)), buf);
        // The box fills from the top, where an on-screen keyboard does not cover it.
        let rows = cells(self.lines.len()).min(inside.height.saturating_sub(1));
        let [above, line, below] =
            inside.layout(&Layout::vertical([Length(rows), Length(1), Fill(1)]));
        for (text, row) in self.lines.iter().rev().zip(above.rows().rev()) {
            Label::left(format!("  {text}"), theme.text(Role::Text)).render(row, buf);
        }
        FieldView { theme, field: &self.line }.render(line, buf);
        if self.lines.is_empty() {
            WrappedText { text: EXAMPLE, style: theme.text(Role::Muted) }.render(below, buf);
        }
    }

    fn describe(&self, _: &Context) -> String {
        self.text()
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    /// What was typed stays until it has become a list, so that going back loses nothing.
    fn on_enter(&mut self, cx: &mut Context) {
        let typed = Preview::of(&ListInput::Paste(self.text()), &ListOptions::default());
        if typed.pack.is_ok_and(|pack| cx.arcade().library().import_paste(&pack).is_installed()) {
            *self = Self::default();
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        match (self.is_typing(), open_file::is_one_line(text)) {
            (true, true) => self.line.paste(text),
            (true, false) => {
                // A list has one separator, and rows from a spreadsheet have tabs.
                let typed = self.text().replace('=', if text.contains('\t') { "\t" } else { "=" });
                open_file::paste(&format!("{}\n{text}", typed.trim_end()), cx);
            }
            (false, _) => open_file::paste(text, cx),
        }
    }

    fn is_typing(&self) -> bool {
        !self.text().is_empty()
    }
}
