//! Words to be read from afar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Ground;
use crate::tui::art::Easel;
use crate::tui::art::words::{self, Finish, Words};
use crate::tui::label::{Label, Lines};
use crate::tui::theme::Role;

/// Large letters where they fit, and bold ones where they do not.
#[derive(Clone, Copy)]
pub(crate) struct Headline<'a> {
    easel: &'a Easel,
    text: &'a str,
    ink: Role,
}

impl<'a> Headline<'a> {
    pub(crate) fn new(easel: &'a Easel, text: &'a str, ink: Role) -> Self {
        Self { easel, text, ink }
    }

    pub(crate) fn is_large(self, area: Rect) -> bool {
        words::fit(self.text, area, self.easel)
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { easel, text, ink } = self;
        if !self.is_large(area) {
            Lines { text, style: easel.theme().bold(ink) }.render(area, buf);
        } else if !text.is_empty() {
            let finish =
                if ink == Role::Accent && easel.is_fine() { Finish::Metal } else { Finish::Soft };
            easel.show(Words { text: text.to_owned(), ink, finish }, area, buf);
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
        if words::fit(&text, name, self.0) {
            return self.0.show(
                Words { text, ink: Role::Accent, finish: Finish::Metal },
                name,
                buf,
            );
        }
        let plate = name.centered(Length(27), Length(3));
        Ground::new(theme, Role::Accent).render(plate, buf);
        Label::centered("S P I N C A D E", theme.badge(Role::Accent))
            .render(plate.centered_vertically(Length(1)), buf);
    }
}
