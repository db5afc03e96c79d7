//! The widgets that surround every screen: the header and the message lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Background;
use crate::narration::profile::trophy_notices;
use crate::profile::{SaveState, Trophy};
use crate::tui::label::{Label, WrappedText, cells, wrap};
use crate::tui::theme::{Role, Theme};

const SIDE_MARGINS: Margin = Margin::new(1, 0);

/// The top row: the title on the left, and the save state and status on the right.
pub(crate) struct Header<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) title: &'a str,
    pub(crate) subtitle: &'a str,
    pub(crate) status: &'a str,
    pub(crate) save_state: &'a SaveState,
    /// Newly earned trophies. They are announced instead of the title, in as many words as fit.
    pub(crate) trophies: &'a [Trophy],
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, title, subtitle, status, save_state, trophies } = self;
        let mut title = Line::from(Span::styled(title.to_uppercase(), theme.bold(Role::Accent)));
        if !subtitle.is_empty() {
            title.push_span(Span::styled(format!(" · {subtitle}"), theme.text(Role::Text)));
        }
        let save_state = match save_state {
            SaveState::Saved => Span::default(),
            SaveState::Guest => Span::styled("guest", theme.text(Role::Muted)),
            SaveState::NotSaved(_) => Span::styled(" not saved ", theme.badge(Role::Bad)),
        };
        let gap = if status.is_empty() { "" } else { "  " };
        let status = Span::styled(format!("{gap}{status}"), theme.bold(Role::Text));

        Background::new(theme, Role::Surface).render(area, buf);
        let (area, status) =
            (area.inner(SIDE_MARGINS), Line::from(vec![save_state, status]).right_aligned());
        if cells(title.width() + status.width()) >= area.width && title.spans.len() > 1 {
            // The subtitle says more than the title does.
            title = Span::styled(subtitle, theme.bold(Role::Accent)).into();
        }
        let columns = Layout::horizontal([Fill(1), Length(cells(status.width() + 1))]);
        let [title_area, _] = area.layout(&columns);
        let mut notices = trophy_notices(trophies).into_iter().map(|text| format!(" ★ {text} "));
        if let Some(notice) = notices.find(|notice| cells(notice.width()) <= title_area.width) {
            title = Span::styled(notice, theme.badge(Role::Accent)).into();
        }
        Label(title).render(title_area, buf);
        Label(status).render(area, buf);
    }
}

/// What has just happened, and what the player can do now.
pub(crate) struct Messages<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) message: &'a str,
    pub(crate) role: Role,
    /// Whether a message that needs every line hides the prompt. Otherwise the prompt follows it.
    pub(crate) is_notice: bool,
    pub(crate) prompt: &'a str,
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.inner(SIDE_MARGINS);
        let (message, prompt) = (self.theme.bold(self.role), self.theme.text(Role::Accent));
        let mut lines = wrap(self.message, area.width);
        if lines.len() >= area.height.into() && !self.is_notice && !self.prompt.is_empty() {
            let rest = lines.split_off(area.height.saturating_sub(1).into()).join(" ") + " ";
            let last =
                Line::from(vec![Span::styled(rest, message), Span::styled(self.prompt, prompt)]);
            Label(last.centered()).render(area.rows().next_back().unwrap_or_default(), buf);
            return Text::from_iter(lines)
                .style(message)
                .centered()
                .render(Rect { height: area.height.saturating_sub(1), ..area }, buf);
        }
        let rows = [lines.len().max(1), wrap(self.prompt, area.width).len()].map(cells);
        let top = Rect { height: rows[0], ..area }.intersection(area);
        WrappedText { text: self.message, style: message }.render(top, buf);
        let below = Rect { y: top.bottom(), height: rows[1], ..area }.intersection(area);
        WrappedText { text: self.prompt, style: prompt }.render(below, buf);
    }
}

/// The message that replaces the whole screen while the window is too small.
pub(crate) struct TooSmall<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) window: Size,
    pub(crate) needed: Size,
}

impl Widget for TooSmall<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, window, needed } = self;
        let text = format!(
            "Too small: spincade needs {needed}, and this window is {window}.\nThe game waits."
        );
        let line = |line| Span::styled(line, theme.bold(Role::Text));
        let text: Text = wrap(&text, area.width).into_iter().map(line).collect();
        let area = area.centered_vertically(Length(cells(text.height())));
        text.centered().render(area, buf);
    }
}
