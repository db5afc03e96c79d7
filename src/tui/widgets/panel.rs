//! Framed text: a titled panel, a page that scrolls, and a dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState,
    StatefulWidget, Widget,
};

use crate::tui::label::{cells, wrap};
use crate::tui::theme::{Role, Theme};

/// Draws a frame with a title, and returns the area inside it.
pub(crate) fn panel(theme: &Theme, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.text(Role::Border))
        .title(Span::styled(format!(" {title} "), theme.bold(Role::Accent)))
        .padding(Padding::horizontal(1));
    (&frame).render(area, buf);
    frame.inner(area)
}

/// A scrollbar along the right edge of a panel. It is hidden if all the lines are visible.
pub(crate) struct PanelScrollbar<'a> {
    pub(crate) theme: &'a Theme,
    /// The index of the first visible line.
    pub(crate) first: usize,
    /// The number of visible lines.
    pub(crate) visible: usize,
    pub(crate) total: usize,
}

impl Widget for PanelScrollbar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, first, visible: page, total } = self;
        if total > page {
            let mut state =
                ScrollbarState::new(total - page + 1).viewport_content_length(page).position(first);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .style(theme.text(Role::Muted))
                .track_symbol(None)
                .thumb_symbol("┃")
                .render(area.inner(Margin::new(0, 1)), buf, &mut state);
        }
    }
}

/// Lines of text in a panel that scrolls.
pub(crate) struct Page<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) title: &'a str,
    pub(crate) lines: Vec<Line<'a>>,
    /// The index of the first visible line. It is lowered if the panel would not be full.
    pub(crate) first: usize,
}

impl Page<'_> {
    /// The thickness of the frame and its padding on each side.
    pub(crate) const FRAME: Margin = Margin::new(2, 1);
}

impl Widget for Page<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, title, lines, first } = self;
        let inside = panel(theme, title, area, buf);
        let (page, total) = (usize::from(inside.height), lines.len());
        let first = first.min(total.saturating_sub(page));
        Paragraph::new(lines).scroll((cells(first), 0)).render(inside, buf);
        PanelScrollbar { theme, first, visible: page, total }.render(area, buf);
    }
}

/// Paragraphs in a centred panel that is only as tall as they need.
pub(crate) struct DialogBox<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) title: &'a str,
    pub(crate) text: &'a str,
}

impl Widget for DialogBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const WIDTH: u16 = 72;
        let text = format!("\n{}\n\n", self.text.replace('\n', "\n\n"));
        let lines = wrap(&text, WIDTH.min(area.width).saturating_sub(Page::FRAME.horizontal * 2));
        let height = cells(lines.len()).saturating_add(Page::FRAME.vertical * 2);
        let lines = lines.into_iter().map(Line::from).collect();
        Page { theme: self.theme, title: self.title, lines, first: 0 }
            .render(area.centered(Length(WIDTH), Length(height)), buf);
    }
}
