//! The part of the window that is drawn on, and the bands that every screen has.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};

pub(super) const SMALLEST: Size = Size::new(80, 24);
/// Beyond this a frame costs more and shows no more.
pub(super) const LARGEST: Size = Size::new(200, 60);

pub(super) fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

/// All of a window, or the middle of a huge one.
pub(super) fn area(window: Rect) -> Rect {
    if window.width <= LARGEST.width && window.height <= LARGEST.height {
        return window;
    }
    window.centered(Length(LARGEST.width), Length(LARGEST.height))
}

pub(super) struct Stage {
    pub(super) header: Rect,
    /// The screen's own.
    pub(super) body: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Stage {
    /// Without `Layout`, whose solver would cost a sixth of starting up for these four bands.
    pub(super) fn new(window: Rect) -> Self {
        let mut rest = area(window);
        let body_rows = rest.height.saturating_sub(4);
        let [header, body, messages, footer] = [1, body_rows, 2, 1].map(|rows| {
            let band = Rect { height: rest.height.min(rows), ..rest };
            rest = Rect { y: band.bottom(), height: rest.height - band.height, ..rest };
            band
        });
        Self { header, body, messages, footer }
    }
}
