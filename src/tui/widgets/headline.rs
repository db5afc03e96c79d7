//! Headings in large letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::Background;
use crate::tui::art::PictureCache;
use crate::tui::art::large_text::{self, LargeText, Shading};
use crate::tui::label::{Label, WrappedText};
use crate::tui::theme::Role;

/// Centred text, in large letters if they fit and in ordinary bold letters if not.
#[derive(Clone, Copy)]
pub(crate) struct Headline<'a> {
    pictures: &'a PictureCache,
    text: &'a str,
    ink: Role,
}

impl<'a> Headline<'a> {
    pub(crate) fn new(pictures: &'a PictureCache, text: &'a str, ink: Role) -> Self {
        Self { pictures, text, ink }
    }

    /// Draws the text. In blocks it is large only if that needs no narrow letters, which are hard to
    /// read.
    pub(crate) fn render_clearly(self, area: Rect, buf: &mut Buffer) {
        if self.is_clear(area) {
            return self.render(area, buf);
        }
        WrappedText { text: self.text, style: self.pictures.theme().bold(self.ink) }
            .render(area, buf);
    }

    /// Whether the text fits in `area` in large letters that are not narrow.
    pub(crate) fn is_clear(self, area: Rect) -> bool {
        let fits = |text: &str| large_text::line_width(text) <= area.width;
        let mut breaks = self.text.match_indices(' ').map(|(at, _)| self.text.split_at(at));
        let fits_two_lines = area.height >= 2 * large_text::LINE_ROWS - 1
            && breaks.any(|(one, two)| fits(one) && fits(two.trim()));
        (self.pictures.has_pixels() || fits(self.text) || fits_two_lines) && self.is_large(area)
    }

    /// Whether the text fits in `area` in large letters.
    fn is_large(self, area: Rect) -> bool {
        large_text::fits(self.text, area, self.pictures)
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pictures, text, ink } = self;
        if !self.is_large(area) {
            WrappedText { text, style: pictures.theme().bold(ink) }.render(area, buf);
        } else if !text.is_empty() {
            let shading = if ink == Role::Accent && pictures.has_pixels() {
                Shading::Metal
            } else {
                Shading::Soft
            };
            pictures.draw(LargeText { text: text.to_owned(), ink, shading }, area, buf);
        }
    }
}

/// The arcade's name, with its motto below.
pub(crate) struct Title<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) is_classroom: bool,
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, text) = (self.pictures.theme(), "SPINCADE".to_owned());
        let [name, motto] = area.layout(&Layout::vertical([Fill(1), Length(2)]));
        let games = if self.is_classroom { "games" } else { "four games" };
        Label::centered(format!("{games} of the spinning kind"), theme.text(Role::Muted))
            .render(motto, buf);
        if large_text::fits(&text, name, self.pictures) {
            return self.pictures.draw(
                LargeText { text, ink: Role::Accent, shading: Shading::Metal },
                name,
                buf,
            );
        }
        let plate = name.centered(Length(27), Length(3));
        Background::new(theme, Role::Accent).render(plate, buf);
        Label::centered("S P I N C A D E", theme.badge(Role::Accent))
            .render(plate.centered_vertically(Length(1)), buf);
    }
}
