//! The stage, which is the part of the window that the arcade draws in: its shape, the size of its
//! controls, and its division into rows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

/// The smallest terminal that the arcade can be played in.
pub(super) const MIN_SIZE: Size = Size::new(40, 24);
/// A phone that is held sideways has only this many rows.
const MIN_TOUCH_ROWS: u16 = 18;
/// The size that is assumed until the window's is known.
pub(super) const USUAL_SIZE: Size = Size::new(80, 24);
/// The largest stage. A larger one would be slower to draw, and would show nothing more.
pub(super) const MAX_SIZE: Size = Size::new(200, 60);

/// Returns the stage: the whole window, or the middle of a window larger than [`MAX_SIZE`].
pub(super) fn area(window: Rect) -> Rect {
    if window.width <= MAX_SIZE.width && window.height <= MAX_SIZE.height {
        return window;
    }
    window.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height))
}

/// What the player points with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    /// The smallest control that it can hit, in cells.
    pub(crate) control: Size,
    /// Whether it is a finger. There may then be no keyboard.
    pub(crate) is_touch: bool,
}

impl Pointer {
    pub(crate) const TERMINAL: Self = Self { control: Size::new(1, 1), is_touch: false };

    /// Whether the window is large enough to play in.
    pub(super) fn fits(self, window: Size) -> bool {
        let rows = if self.is_touch { MIN_TOUCH_ROWS } else { MIN_SIZE.height };
        window.width >= MIN_SIZE.width && window.height >= rows
    }
}

/// The shape of the window. Screens choose their layout by it, and not by sizes of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Too narrow for two things side by side, as a split pane or an upright phone is.
    Narrow,
    Ordinary,
    /// Large enough for large type, and for more than the essentials.
    Large,
}

/// What every screen is laid out by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub(crate) shape: Shape,
    /// The smallest size of a control, which is also the height of a form's row.
    pub(crate) control: Size,
    pub(crate) is_touch: bool,
    pub(crate) has_pixels: bool,
    /// The height of a button.
    pub(crate) button_rows: u16,
    pub(crate) header: Rect,
    /// The area that the current screen draws in.
    pub(crate) body: Rect,
    pub(crate) messages: Rect,
    /// The area of the buttons.
    pub(crate) bar: Rect,
}

impl Stage {
    pub(crate) fn new(
        window: Rect,
        Pointer { control, is_touch }: Pointer,
        has_pixels: bool,
    ) -> Self {
        let shape = match (window.width, window.height) {
            (..80, _) => Shape::Narrow,
            (90.., 28..) => Shape::Large,
            _ => Shape::Ordinary,
        };
        let button_rows = control.height.max(match window.height {
            _ if shape == Shape::Narrow => 1,
            50.. => 3,
            26.. if has_pixels => 2,
            _ => 1,
        });
        let (messages, bar) =
            if shape == Shape::Narrow { (4, button_rows.max(2)) } else { (2, button_rows) };
        let rows = Layout::vertical([Length(1), Fill(1), Length(messages), Length(bar)]);
        let [header, body, messages, bar] = area(window).layout(&rows);
        Self { shape, control, is_touch, has_pixels, button_rows, header, body, messages, bar }
    }

    pub(crate) fn is_narrow(self) -> bool {
        self.shape == Shape::Narrow
    }

    pub(crate) fn is_large(self) -> bool {
        self.shape == Shape::Large
    }

    /// What a prompt calls a control: a finger has no keys, so it is told the button's label.
    pub(crate) fn name_of<'a>(self, key: &'a str, button: &'a str) -> &'a str {
        if self.is_touch { button } else { key }
    }
}
