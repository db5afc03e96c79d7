//! The stage, which is the part of the window that the arcade draws in, and its division into rows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

/// The smallest window that the arcade can be played in.
pub(super) const MIN_SIZE: Size = Size::new(80, 24);
/// The largest stage. A larger one would be slower to draw, and would show nothing more.
pub(super) const MAX_SIZE: Size = Size::new(200, 60);

/// Whether the window is large enough to play in.
pub(super) fn fits(window: Size) -> bool {
    window.width >= MIN_SIZE.width && window.height >= MIN_SIZE.height
}

/// Returns the stage: the whole window, or the middle of a window larger than [`MAX_SIZE`].
pub(super) fn area(window: Rect) -> Rect {
    if window.width <= MAX_SIZE.width && window.height <= MAX_SIZE.height {
        return window;
    }
    window.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height))
}

/// The shape of the window. Screens choose their layout by it, and not by sizes of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Too narrow for two things side by side, as a split pane or an upright phone is.
    Narrow,
    Ordinary,
    /// Large enough for large type and for more than the essentials.
    Large,
}

impl Shape {
    pub(super) fn of(window: Size) -> Self {
        match (window.width, window.height) {
            (..80, _) => Self::Narrow,
            (100.., 30..) => Self::Large,
            _ => Self::Ordinary,
        }
    }
}

/// The four areas that every screen has, from top to bottom.
pub(super) struct Stage {
    pub(super) header: Rect,
    /// The area that the current screen draws in.
    pub(super) body: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Stage {
    pub(super) fn new(window: Rect) -> Self {
        let rows = Layout::vertical([Length(1), Fill(1), Length(2), Length(1)]);
        let [header, body, messages, footer] = area(window).layout(&rows);
        Self { header, body, messages, footer }
    }
}
