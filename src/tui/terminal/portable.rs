//! The platform layer for systems other than Unix. They have no signals or job control, and
//! crossterm handles all input. Each item is documented in the `unix` module.

#![expect(
    clippy::unnecessary_wraps,
    clippy::unused_self,
    reason = "the signatures match those for Unix"
)]

use std::io::{self, StdoutLock, Write};
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::{queue, terminal};
use ratatui::layout::Size;

use super::Message;

/// crossterm does not pass on the terminal's replies to queries.
pub(super) const CAN_READ_REPLIES: bool = false;

pub(super) struct Reader;

impl Reader {
    pub(super) fn new(_is_remote: bool) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Message>> {
        let has_event = timeout.map_or(Ok(true), event::poll)?;
        has_event.then(|| event::read().map(Message::Event)).transpose()
    }
}

pub(super) fn write(out: &mut StdoutLock, bytes: &[u8]) -> io::Result<()> {
    out.write_all(bytes)?;
    out.flush()
}

pub(super) fn set_mouse(bytes: &mut Vec<u8>, on: bool) -> io::Result<()> {
    if on { queue!(bytes, EnableMouseCapture) } else { queue!(bytes, DisableMouseCapture) }
}

pub(super) fn size() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

/// Returns a fixed cell size in pixels. Windows Terminal assumes this size when it scales sixel
/// images, and a kitty image is always scaled to fit its cells.
pub(super) fn cell_size() -> Option<Size> {
    Some(Size::new(10, 20))
}

pub(super) fn expect_reply() {}

pub(super) fn discard_pending_replies() {}

pub(super) fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

pub(super) fn is_hang_up(_: &io::Error) -> bool {
    false
}

pub(super) fn exit_on_fatal_signals() -> io::Result<()> {
    Ok(())
}

pub(super) fn suspend() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}
