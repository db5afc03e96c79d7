//! A platform without signals or job control, on which crossterm does everything.

use std::io::{self, StdoutLock, Write};
use std::sync::mpsc::Sender;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::{queue, terminal};
use ratatui::layout::Size;

use super::{HANG_UP, Message};

pub(super) fn read_input(sender: &Sender<Message>) {
    while let Ok(event) = event::read() {
        if sender.send(Message::Event(event)).is_err() {
            return;
        }
    }
    let _ = sender.send(Message::End(HANG_UP));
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

pub(super) fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

pub(super) fn has_hung_up() -> bool {
    false
}

#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn watch_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn suspend() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn wait_for_foreground() -> bool {
    true
}
