//! Writing to the terminal, and asking how it is.

use std::io::{self, ErrorKind, StdoutLock, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

use filedescriptor::{Error, POLLOUT, poll, pollfd};
use ratatui::layout::Size;
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{LocalModes, tcgetattr, tcgetwinsize};

/// Writes all of `bytes`, past the line buffer, in one call if the terminal will take them.
pub(crate) fn write(out: &mut StdoutLock, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match retry_on_intr(|| rustix::io::write(&out, bytes)) {
            Ok(count) => bytes = &bytes[count..],
            // Any program that shared the terminal may have left it non-blocking.
            Err(Errno::AGAIN) => _ = wait([out.as_fd()], POLLOUT, None)?,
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

/// The pixels to a cell, which are none if the terminal has not told the system.
pub(crate) fn cell_size() -> Option<Size> {
    let window = tcgetwinsize(stdout()).ok()?;
    let width = window.ws_xpixel.checked_div(window.ws_col)?;
    Some(Size::new(width, window.ws_ypixel.checked_div(window.ws_row)?))
}

/// Whether the terminal is as raw mode left it. crossterm knows only what it did itself.
pub(crate) fn is_raw() -> bool {
    let line_editing = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    tcgetattr(stdin()).is_ok_and(|modes| !modes.local_modes.intersects(line_editing))
}

/// Whether this is how a terminal fails once it has gone, which it can do without a SIGHUP.
pub(crate) fn is_hang_up(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO))
}

/// Waits for `events` or a hang-up, and says where they came: nowhere, if time ran out or a
/// signal came first. This `poll`, unlike the system's own, works on a terminal on macOS too.
pub(super) fn wait<const N: usize>(
    files: [BorrowedFd; N],
    events: i16,
    patience: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut watched = files.map(|file| pollfd { fd: file.as_raw_fd(), events, revents: 0 });
    // It drops any fraction of a millisecond, and would wake too soon.
    let rounded_up = patience.map(|patience| patience + Duration::from_nanos(999_999));
    match poll(&mut watched, rounded_up) {
        Ok(_) => Ok(watched.map(|file| file.revents != 0)),
        Err(Error::Poll(cause) | Error::Io(cause)) if cause.kind() == ErrorKind::Interrupted => {
            Ok([false; N])
        }
        Err(cause) => Err(io::Error::other(cause)),
    }
}
