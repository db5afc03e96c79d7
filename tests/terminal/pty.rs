//! Runs a program on a pseudo-terminal, and reads and writes its bytes. The benchmark uses this
//! too.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use filedescriptor::FileDescriptor;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, retry_on_intr};

/// Columns, then rows.
pub(crate) type Size = (u16, u16);

pub(crate) const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
pub(crate) const END_FRAME: &[u8] = b"\x1b[?2026l";

/// The kind of terminal to simulate, which decides how queries are replied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TerminalKind {
    /// Never replies.
    Unresponsive,
    /// Replies, but supports no graphics.
    TextOnly,
    /// Supports kitty graphics, and has this cell size in pixels.
    Kitty(Size),
    /// Supports sixel graphics, and has this cell size in pixels and this number of colours.
    Sixel(Size, u16),
    /// Supports both protocols, and has this cell size in pixels and this version.
    Iterm2(Size, &'static str),
}

impl TerminalKind {
    /// Returns the replies to the queries in `bytes`. Queries that end within the first
    /// `already_seen` bytes are skipped.
    pub(crate) fn replies(self, bytes: &[u8], already_seen: usize) -> String {
        let cell = |(width, height)| ("[16t", format!("[6;{height};{width}t"));
        let mut known = match self {
            Self::Unresponsive => return String::new(),
            Self::TextOnly => vec![("[c", "[?62c".to_owned())],
            Self::Kitty(size) => vec![
                ("[>0q", "P>|kitty(0.40)\x1b\\".to_owned()),
                ("_Gi=31,", "_Gi=31;OK\x1b\\".to_owned()),
                ("[c", "[?62;c".to_owned()),
                cell(size),
            ],
            Self::Iterm2(size, version) => vec![
                ("[>0q", format!("P>|iTerm2 {version}\x1b\\")),
                ("_Gi=31,", "_Gi=31;OK\x1b\\".to_owned()),
                ("[c", "[?62;4c".to_owned()),
                cell(size),
            ],
            Self::Sixel(size, colors) => vec![
                ("[?1;1;0S", format!("[?1;0;{colors}S")),
                ("[c", "[?62;4c".to_owned()),
                cell(size),
            ],
        };
        known.push(("[6n", "[1;1R".to_owned()));
        let reply = |offset: usize| {
            let is_asked = |query: &str| {
                offset + 1 + query.len() > already_seen
                    && bytes[offset + 1..].starts_with(query.as_bytes())
            };
            let (_, reply) = known.iter().find(|(query, _)| is_asked(query))?;
            Some(["\x1b", reply])
        };
        offsets_of(bytes, b"\x1b").filter_map(reply).flatten().collect()
    }
}

/// The terminal's side of a pseudo-terminal. Dropping it is like closing the window.
pub(crate) struct Pty {
    pub(crate) master: File,
    /// The path of the device that the program uses as its terminal.
    pub(crate) device: PathBuf,
}

/// A program that is killed when it is dropped, so that a failure leaves nothing running.
pub(crate) struct Program(pub(crate) Box<dyn Child + Send + Sync>);

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(child) = (&mut *self.0 as &mut dyn Child).downcast_mut::<std::process::Child>()
        {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

impl Pty {
    pub(crate) fn spawn(
        command: CommandBuilder,
        (cols, rows): Size,
    ) -> io::Result<(Self, Program)> {
        let size = PtySize { rows, cols, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let (descriptor, device) =
            pair.master.as_raw_fd().zip(pair.master.tty_name()).ok_or(ErrorKind::Unsupported)?;
        // A plain file, unlike the crate's reader, can be polled and closed at any moment.
        let master = FileDescriptor::dup(&descriptor)
            .and_then(|copy| copy.as_file())
            .map_err(io::Error::other)?;
        ioctl_fionbio(&master, true)?;
        let program = pair.slave.spawn_command(command).map_err(io::Error::other)?;
        Ok((Self { master, device }, Program(program)))
    }

    /// Waits up to `timeout` for output, and returns the number of bytes read, or `None` if there
    /// were none. Returns `Some(0)` when the program has closed the terminal and all its output has
    /// been read.
    pub(crate) fn read(&self, buffer: &mut [u8], timeout: Duration) -> io::Result<Option<usize>> {
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&timeout)))?;
        match (&self.master).read(buffer) {
            Ok(count) => Ok(Some(count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => Ok(Some(0)),
            Err(error) => Err(error),
        }
    }

    /// Sends as much of `bytes` as fits in the input buffer, and returns the number of bytes sent.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        match (&self.master).write(bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            written => written,
        }
    }
}

/// Returns the offset of every occurrence of `pattern` in `bytes`.
pub(crate) fn offsets_of<'a>(
    bytes: &'a [u8],
    pattern: &'a [u8],
) -> impl Iterator<Item = usize> + 'a {
    bytes
        .windows(pattern.len())
        .enumerate()
        .filter(move |(_, found)| *found == pattern)
        .map(|(offset, _)| offset)
}
