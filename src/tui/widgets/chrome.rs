//! The widgets that surround every screen: the header, the message lines and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Background, ClickTargets};
use crate::narration::profile::trophy_notices;
use crate::profile::{SaveState, Trophy};
use crate::tui::input::Key;
use crate::tui::keys::{KeyHint, Prominence};
use crate::tui::label::{Label, cells, wrap};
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

/// Two lines: what has just happened, and what the player can do now.
pub(crate) struct Messages<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) message: &'a str,
    pub(crate) role: Role,
    /// Whether a message that needs two lines hides the prompt. Otherwise the prompt follows it.
    pub(crate) is_notice: bool,
    pub(crate) prompt: &'a str,
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.inner(SIDE_MARGINS);
        let mut lines = wrap(self.message, area.width).into_iter();
        let (first, rest) = (lines.next().unwrap_or_default(), lines.as_slice().join(" "));
        let message = |text| Span::styled(text, self.theme.bold(self.role));
        let prompt = Span::styled(self.prompt, self.theme.text(Role::Accent));
        let second = match (rest.is_empty(), self.is_notice) {
            (true, _) => vec![prompt],
            (false, true) => vec![message(rest)],
            (false, false) => vec![message(rest + " "), prompt],
        };
        for (spans, row) in [vec![message(first)], second].into_iter().zip(area.rows()) {
            Label(Line::from(spans).centered()).render(row, buf);
        }
    }
}

/// The bottom row, which lists the keys that can be pressed. Help and Esc are always shown at the
/// right. The others are shown from the left if they fit.
pub(crate) struct Footer<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) hints: &'a [KeyHint],
}

impl StatefulWidget for Footer<'_> {
    type State = ClickTargets<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        Background::new(self.theme, Role::Surface).render(area, buf);
        let width = |hint: &KeyHint| cells(hint.label.width() + hint.name.width() + 3);
        let is_fixed = |hint: &&KeyHint| matches!(hint.click_key, Some(Key::Esc | Key::F(1)));
        let shown = self
            .hints
            .iter()
            .filter(|hint| hint.is_enabled && hint.prominence == Prominence::Footer);
        let (fixed, others): (Vec<&KeyHint>, Vec<&KeyHint>) = shown.partition(is_fixed);
        let divide =
            area.right().saturating_sub(fixed.iter().copied().map(width).sum()).max(area.x);
        let fixed = fixed.into_iter().rev().collect();
        for (mut x, end, hints) in [(area.x, divide, others), (divide, area.right(), fixed)] {
            for hint in hints {
                let hint_area = Rect { x, width: width(hint), ..area };
                if hint_area.right() > end {
                    continue;
                }
                x = hint_area.right();
                let keys = Span::styled(format!(" {} ", hint.label), self.theme.bold(Role::Accent));
                let name = Span::styled(hint.name.as_ref(), self.theme.text(Role::Muted));
                Label(Line::from(vec![keys, name])).render(hint_area, buf);
                if let Some(key) = hint.click_key {
                    targets.add(hint_area, key);
                }
            }
        }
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
