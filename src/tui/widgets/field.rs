//! A line of text that the player types.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use crate::text::{clean, is_invisible};
use crate::tui::draw::{Painter, cells, inset};
use crate::tui::theme::Role;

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

    pub(crate) fn press(&mut self, key: KeyCode) {
        let has_room = self.text().chars().count() < self.limit;
        self.input.handle(match key {
            KeyCode::Char(character) if has_room && !is_invisible(character) => {
                InputRequest::InsertChar(character)
            }
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            _ => return,
        });
    }

    pub(crate) fn paste(&mut self, text: &str) {
        for character in clean(text).chars().take(self.limit) {
            self.press(KeyCode::Char(character));
        }
    }

    pub(crate) fn render(&self, painter: &mut Painter, area: Rect) {
        painter.clear(area, Role::Surface);
        painter.left(area, "▶", painter.theme.bold(Role::Accent));
        let inside = inset(area, 2, 0);
        let scroll = self.input.visual_scroll(inside.width.saturating_sub(1).into());
        let text = Paragraph::new(self.text()).style(painter.theme.bold(Role::Text));
        painter.widget(inside, text.scroll((0, cells(scroll))));
        let column = cells(self.input.visual_cursor().saturating_sub(scroll));
        let under_cursor = self.text().chars().nth(self.input.cursor()).unwrap_or(' ');
        let cursor = Rect { x: inside.x.saturating_add(column), ..inside }.intersection(inside);
        painter.left(cursor, &under_cursor.to_string(), painter.theme.badge(Role::Accent));
    }
}
