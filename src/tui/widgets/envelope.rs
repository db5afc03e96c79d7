//! The bonus round's envelope.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::art::{PictureCache, envelope};

pub(crate) struct Envelope<'a> {
    pub(crate) pictures: &'a PictureCache,
    /// How far it is open, from 0 (sealed) to 1 (the card is pulled out).
    pub(crate) opened: f32,
    /// The text on the card.
    pub(crate) prize: String,
}

impl Widget for Envelope<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(
            envelope::Envelope { opened: self.opened, prize: self.prize },
            area,
            buf,
        );
    }
}
