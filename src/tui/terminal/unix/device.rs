//! Writes to the terminal device, and reads its size and modes.

use std::io::{self, ErrorKind, StdoutLock, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

use filedescriptor::{Error, POLLOUT, poll, pollfd};
use ratatui::layout::Size;
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{LocalModes, tcgetattr, tcgetwinsize};

/// Writes all of `bytes`, bypassing the line buffer of standard output. This takes one system call
/// if the terminal accepts them all at once.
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

/// Appends the command that turns the reporting of mouse clicks on or off. crossterm's own command
/// also reports every movement, which would keep waking the event loop.
pub(crate) fn set_mouse(bytes: &mut Vec<u8>, on: bool) -> io::Result<()> {
    bytes.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

/// Returns the size, in cells, of the terminal on standard output. crossterm would measure the
/// controlling terminal, which can be a different one.
pub(crate) fn size() -> io::Result<Size> {
    let window = tcgetwinsize(stdout())?;
    Ok(Size::new(window.ws_col, window.ws_row))
}

/// Returns the size of a cell in pixels. It is zero or `None` if the terminal has not reported its
/// size to the operating system.
pub(crate) fn cell_size() -> Option<Size> {
    let window = tcgetwinsize(stdout()).ok()?;
    let width = window.ws_xpixel.checked_div(window.ws_col)?;
    Some(Size::new(width, window.ws_ypixel.checked_div(window.ws_row)?))
}

/// Returns whether the terminal is in raw mode. crossterm's own check does not see changes made by
/// other programs.
pub(crate) fn is_raw() -> bool {
    let line_editing = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    tcgetattr(stdin()).is_ok_and(|modes| !modes.local_modes.intersects(line_editing))
}

/// Returns whether `error` means that the terminal has been closed. That can happen without a
/// SIGHUP.
pub(crate) fn is_hang_up(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO))
}

/// Waits until one of `files` has one of `events` or is closed, and returns which files are ready.
/// None is ready if the timeout passed or a signal interrupted the wait.
///
/// It uses the `poll` of the `filedescriptor` crate, because the system's `poll` does not work with
/// terminals on macOS.
pub(super) fn wait<const N: usize>(
    files: [BorrowedFd; N],
    events: i16,
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut watched = files.map(|file| pollfd { fd: file.as_raw_fd(), events, revents: 0 });
    // Round up, because `poll` truncates to whole milliseconds and would wake too early.
    let rounded_up = timeout.map(|timeout| timeout + Duration::from_nanos(999_999));
    match poll(&mut watched, rounded_up) {
        Ok(_) => Ok(watched.map(|file| file.revents != 0)),
        Err(Error::Poll(cause) | Error::Io(cause)) if cause.kind() == ErrorKind::Interrupted => {
            Ok([false; N])
        }
        Err(cause) => Err(io::Error::other(cause)),
    }
}
