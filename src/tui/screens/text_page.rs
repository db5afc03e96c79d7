//! A page of text that can be scrolled.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::tui::context::Context;
use crate::tui::input::Key::{Enter, Esc};
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll};
use crate::tui::label::wrap;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, Page};

const MAX_WIDTH: u16 = 100;

#[derive(Debug, Default)]
pub(crate) struct TextPage {
    title: String,
    /// The text. A line that starts with a space is drawn as a detail of the line above it.
    text: String,
    first_line: usize,
}

impl TextPage {
    pub(crate) fn new(title: &str, text: String) -> Self {
        Self { title: title.to_owned(), text, first_line: 0 }
    }

    /// The widget that draws the text, and its area.
    pub(super) fn page<'a>(&'a self, body: Rect, theme: &'a Theme) -> (Page<'a>, Rect) {
        let area = body.centered_horizontally(Length(MAX_WIDTH));
        let lines = |line: &str| {
            let (indent, style) = if line.starts_with(' ') {
                ("  ", theme.text(Role::Muted))
            } else {
                ("", theme.bold(Role::Text))
            };
            let wrapped =
                wrap(&format!("{line}\n"), area.inner(Page::FRAME).width.saturating_sub(2));
            wrapped.into_iter().map(move |line| Line::styled(format!("{indent}{line}"), style))
        };
        let lines = self.text.lines().flat_map(lines).collect();
        (Page { theme, title: &self.title, lines, first: self.first_line }, area)
    }

    pub(super) fn scroll(&mut self, scroll: Scroll, cx: &Context) {
        self.scroll_in(cx.stage().body, scroll, cx);
    }

    /// Scrolls the page when it is drawn in `area`.
    pub(super) fn scroll_in(&mut self, area: Rect, scroll: Scroll, cx: &Context) {
        let (page, area) = self.page(area, cx.theme());
        let rows = area.inner(Page::FRAME).height.into();
        self.first_line = scroll.apply(self.first_line, rows, page.lines.len());
    }
}

impl Screen for TextPage {
    /// `Some` scrolls the page, and `None` closes it.
    type Action = Option<Scroll>;

    fn keys(&self, _: &Context) -> Keymap<Self::Action> {
        let mut keys = Keymap::new();
        keys.add_group(KeyGroup::SCROLL, "Scroll", Some);
        keys.add(Keys::new("Esc", &[Esc, Enter]), "Back", None);
        keys
    }

    fn update(&mut self, action: Self::Action, cx: &mut Context) {
        match action {
            Some(scroll) => self.scroll(scroll, cx),
            None => cx.close_overlay(),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        Captions { title: "Spincade", ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        _: &mut ClickTargets<Self::Action>,
        cx: &Context,
    ) {
        let (page, area) = self.page(body, cx.theme());
        page.render(area, buf);
    }

    fn describe(&self, _: &Context) -> String {
        self.text.clone()
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
