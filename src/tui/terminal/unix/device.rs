//! Writing to the terminal, and asking how it is.

use std::io::{self, StdoutLock, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{LocalModes, tcgetattr, tcgetwinsize};

/// Writes all of `bytes`, past the line buffer, in one call if the terminal will take them.
pub(crate) fn write(out: &mut StdoutLock, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match retry_on_intr(|| rustix::io::write(&out, bytes)) {
            Ok(count) => bytes = &bytes[count..],
            // Any program that shared the terminal may have left it non-blocking.
            Err(Errno::AGAIN) => _ = wait(&out, PollFlags::OUT, None)?,
            Err(cause) => return Err(cause.into()),
        }
    }
    Ok(())
}

/// Asks for clicks only. crossterm's own command reports every movement, which would wake the loop.
pub(crate) fn set_mouse(bytes: &mut Vec<u8>, on: bool) -> io::Result<()> {
    bytes.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

/// crossterm would ask the controlling terminal, which need not be the one that is drawn on.
pub(crate) fn size() -> io::Result<Size> {
    let window = tcgetwinsize(stdout())?;
    Ok(Size::new(window.ws_col, window.ws_row))
}

/// Whether the terminal is as raw mode left it. crossterm knows only what it did itself.
pub(crate) fn is_raw() -> bool {
    let line_editing = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    tcgetattr(stdin()).is_ok_and(|modes| !modes.local_modes.intersects(line_editing))
}

pub(crate) fn has_hung_up() -> bool {
    wait(stdin(), PollFlags::empty(), Some(Duration::ZERO))
        // macOS answers NVAL for a terminal that is perfectly well.
        .is_ok_and(|state| state.intersects(PollFlags::HUP | PollFlags::ERR))
}

/// Waits for `event` or for the terminal's end, and gives what happened: nothing, if time ran out.
pub(super) fn wait(
    terminal: impl AsFd,
    event: PollFlags,
    patience: Option<Duration>,
) -> io::Result<PollFlags> {
    let patience = patience.and_then(|patience| Timespec::try_from(patience).ok());
    let mut watched = [PollFd::new(&terminal, event)];
    retry_on_intr(|| poll(&mut watched, patience.as_ref()))?;
    Ok(watched[0].revents())
}
