//! Input as the arcade sees it. Each event loop converts its platform's events to these types.

use std::path::PathBuf;

use ratatui::layout::{Position, Size};

/// A key that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A key that types this character, after Shift, `AltGr` and dead keys have had their effect.
    Char(char),
    /// A function key, such as F1.
    F(u8),
    Enter,
    Esc,
    Tab,
    /// Shift and Tab.
    BackTab,
    Backspace,
    Delete,
    /// Ctrl-W.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser keeps this key"))]
    DeleteWord,
    /// Ctrl-U.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser keeps this key"))]
    DeleteLine,
    Insert,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// A key that no screen uses. It still skips an animation.
    Other,
}

impl Key {
    pub(super) fn as_char(self) -> Option<char> {
        if let Self::Char(character) = self { Some(character) } else { None }
    }
}

/// Something that the player did. Positions and sizes are in cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser keeps its Ctrl keys"))]
pub(super) enum Input {
    Key(Key),
    Click(Position),
    RightClick(Position),
    /// A step of the mouse wheel, as the arrow key that it stands for.
    MouseWheel(Key),
    Paste(String),
    /// A file that the platform's file chooser gave, or that was dropped on the window.
    #[cfg_attr(
        not(target_family = "wasm"),
        expect(dead_code, reason = "a terminal pastes its path")
    )]
    OpenFile(PathBuf),
    Resize(Size),
    /// Ctrl-C.
    Quit,
    /// Ctrl-Z. The event loop handles it, and [`App`](super::App) ignores it.
    Suspend,
    /// Ctrl-L. The event loop handles it, and [`App`](super::App) ignores it.
    Repaint,
}
