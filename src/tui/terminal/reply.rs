//! The replies that a terminal sends to the arcade's queries.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "crossterm does not pass on replies"))]
pub(super) enum Reply {
    /// The terminal has reported its name. Only iTerm2 needs to be told apart, by its version.
    Name { iterm2_version: Option<[u32; 3]> },
    /// The size of a cell in pixels.
    CellSize(Size),
    /// The number of colours that a sixel image may use.
    SixelColors(u16),
    /// The terminal supports the kitty graphics protocol.
    KittySupported,
    /// The primary device attributes, which end the reply to a query about capabilities.
    Attributes { has_sixel: bool },
    /// A cursor position report, which acknowledges the frame that was sent before the query.
    CursorPosition,
}
