//! A line of text that the player types.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::{Input, InputRequest};

use super::{Background, focus};
use crate::text::{clean, is_invisible};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

/// The text and cursor of a one-line input.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    input: Input,
    /// The most characters that it holds.
    limit: usize,
}

impl Field {
    pub(crate) fn new(text: &str, limit: usize) -> Self {
        Self { input: Input::new(clean(text)), limit }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    /// Applies an edit. A character is not inserted if it is invisible or the field is full.
    pub(crate) fn edit(&mut self, edit: InputRequest) {
        let is_full = self.text().chars().count() >= self.limit;
        if !matches!(edit, InputRequest::InsertChar(character) if is_full || is_invisible(character))
        {
            self.input.handle(edit);
        }
    }

    pub(crate) fn paste(&mut self, text: &str) {
        for character in clean(text).chars().take(self.limit) {
            self.edit(InputRequest::InsertChar(character));
        }
    }
}

/// Draws a [`Field`], scrolled so that its cursor is visible.
pub(crate) struct FieldView<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) field: &'a Field,
}

impl Widget for FieldView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, input, inside) = (self.theme, &self.field.input, area.inner(Margin::new(2, 0)));
        let scroll = input.visual_scroll(inside.width.saturating_sub(1).into());
        let column = input.visual_cursor().saturating_sub(scroll);
        let under_cursor = input.value().chars().nth(input.cursor()).unwrap_or(' ');
        let cursor =
            Rect { x: inside.x.saturating_add(cells(column)), ..inside }.intersection(inside);

        Background::new(theme, Role::Surface).render(area, buf);
        Label::left("▶", theme.bold(Role::Accent)).render(area, buf);
        let text = Paragraph::new(input.value()).style(theme.bold(Role::Text));
        text.scroll((0, cells(scroll))).render(inside, buf);
        Label::left(under_cursor.to_string(), theme.badge(Role::Accent)).render(cursor, buf);
        focus::mark(cursor, buf);
    }
}
