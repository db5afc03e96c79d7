//! A platform without signals or job control, on which crossterm does everything.

#![expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "these match Unix's")]

use std::io::{self, StdoutLock, Write};
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::{queue, terminal};
use ratatui::layout::Size;

use super::Message;

pub(super) const HEARS_REPLIES: bool = false;

pub(super) struct Reader;

impl Reader {
    pub(super) fn new(_is_remote: bool) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Message>> {
        let is_due = patience.map_or(Ok(true), event::poll)?;
        is_due.then(|| event::read().map(Message::Event)).transpose()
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

/// Windows Terminal scales sixels from cells of this size, and a kitty image is scaled to its cells.
pub(super) fn cell_size() -> Option<Size> {
    Some(Size::new(10, 20))
}

pub(super) fn expect_answer() {}

pub(super) fn drain_answers() {}

pub(super) fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

pub(super) fn is_hang_up(_: &io::Error) -> bool {
    false
}

pub(super) fn end_on_signals() -> io::Result<()> {
    Ok(())
}

pub(super) fn suspend() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn wait_for_foreground() {}
