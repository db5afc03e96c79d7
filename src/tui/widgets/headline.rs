//! Words to be read from afar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Ground;
use crate::tui::art::Easel;
use crate::tui::art::words::Words;
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// Large letters where they fit, and bold ones where they do not.
pub(crate) struct Headline<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) text: &'a str,
    pub(crate) ink: Role,
    pub(crate) ground: Role,
}

impl<'a> Headline<'a> {
    pub(crate) fn new(easel: &'a Easel, text: &'a str, ink: Role) -> Self {
        Self { easel, text, ink, ground: Role::Background }
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { easel, text, ink, ground } = self;
        let words = Words { text: text.to_uppercase(), ink, ground, sheen: (24, 7) };
        if words.fit(area, easel.theme()) {
            easel.show(words, area, buf);
        } else if let Some(middle) = area.rows().nth(usize::from(area.height.saturating_sub(1) / 2))
        {
            Label::centered(text, easel.theme().bold(ink)).render(middle, buf);
        }
    }
}

/// The arcade's name, over its motto.
pub(crate) struct Title<'a>(pub(crate) &'a Easel);

impl Widget for Title<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, text) = (self.0.theme(), "SPINCADE".to_owned());
        let name = Rect { height: area.height.saturating_sub(2), ..area };
        let motto = Rect { y: name.bottom(), height: area.height - name.height, ..area };
        Label::centered("four games of the spinning kind", theme.text(Role::Muted))
            .render(motto, buf);
        let words = Words { text, ink: Role::Accent, ground: Role::Background, sheen: (45, 11) };
        if words.fit(name, theme) {
            return self.0.show(words, name, buf);
        }
        let plate = name.centered(Length(27), Length(3));
        Ground::new(theme, Role::Accent).render(plate, buf);
        Label::centered("S P I N C A D E", theme.badge(Role::Accent))
            .render(plate.centered_vertically(Length(1)), buf);
    }
}
