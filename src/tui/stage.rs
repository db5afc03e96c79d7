//! The part of the window that is drawn on, and the bands that every screen has.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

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
    pub(super) fn new(window: Rect) -> Self {
        let bands = Layout::vertical([Length(1), Fill(1), Length(2), Length(1)]);
        let [header, body, messages, footer] = area(window).layout(&bands);
        Self { header, body, messages, footer }
    }
}
