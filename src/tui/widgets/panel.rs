//! Framed text: a titled panel, a page that scrolls, and a dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState,
    StatefulWidget, Widget,
};

use super::Background;
use crate::tui::label::{cells, wrap};
use crate::tui::theme::{Role, Theme};

/// Draws a frame with a title, and returns the area inside it.
pub(crate) fn panel(theme: &Theme, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
    frame_in(Role::Border, theme, title, area, buf)
}

fn frame_in(color: Role, theme: &Theme, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.text(color))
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
        if total > page && !area.is_empty() {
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

impl DialogBox<'_> {
    /// The width that the text and any buttons have, in a dialog that is drawn in `area`.
    pub(crate) fn inner_width(area: Rect) -> u16 {
        area.width.min(72).saturating_sub(Page::FRAME.horizontal * 2)
    }

    /// Draws the dialog with `rows` to spare below its text, and returns those rows.
    pub(crate) fn render_above(self, rows: u16, area: Rect, buf: &mut Buffer) -> Rect {
        let (width, frame) = (Self::inner_width(area), rows + Page::FRAME.vertical * 2);
        let mut lines = wrap(&format!("\n{}\n\n", self.text.replace('\n', "\n\n")), width);
        if lines.len() > area.height.saturating_sub(frame).into() {
            lines.retain(|line| !line.is_empty());
        }
        let height = Length(cells(lines.len()).saturating_add(frame));
        let area = area.centered(Length(width + Page::FRAME.horizontal * 2), height);
        Background::new(self.theme, Role::Background).render(area, buf);
        let [text, below] = frame_in(Role::Accent, self.theme, self.title, area, buf)
            .layout(&Layout::vertical([Fill(1), Length(rows)]));
        PanelScrollbar {
            theme: self.theme,
            first: 0,
            visible: text.height.into(),
            total: lines.len(),
        }
        .render(area, buf);
        Text::from_iter(lines).render(text, buf);
        below
    }
}

impl Widget for DialogBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_above(0, area, buf);
    }
}
