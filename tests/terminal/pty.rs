//! A program on a pseudo-terminal, as bytes in and bytes out. The benchmark uses this too.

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

/// What a terminal says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Mute,
    /// It answers, and has no pixels.
    Plain,
    Kitty(Size),
    /// With its cell size, and its number of colours.
    Sixel(Size, u16),
}

impl Kind {
    /// Its answers to the questions that end in `bytes`, past those in the first `old` of them.
    pub(crate) fn answers(self, bytes: &[u8], old: usize) -> String {
        let cell = |(width, height)| ("[16t", format!("[6;{height};{width}t"));
        let mut known = match self {
            Self::Mute => return String::new(),
            Self::Plain => vec![("[c", "[?62c".to_owned())],
            Self::Kitty(size) => vec![
                ("[>0q", "P>|kitty(0.40)\x1b\\".to_owned()),
                ("_Gi=31,", "_Gi=31;OK\x1b\\".to_owned()),
                ("[c", "[?62;c".to_owned()),
                cell(size),
            ],
            Self::Sixel(size, colors) => vec![
                ("[?1;1;0S", format!("[?1;0;{colors}S")),
                ("[c", "[?62;4c".to_owned()),
                cell(size),
            ],
        };
        known.push(("[6n", "[1;1R".to_owned()));
        let answer = |at: usize| {
            let is_asked = |question: &str| {
                at + 1 + question.len() > old && bytes[at + 1..].starts_with(question.as_bytes())
            };
            let (_, answer) = known.iter().find(|(question, _)| is_asked(question))?;
            Some(["\x1b", answer])
        };
        places(bytes, b"\x1b").filter_map(answer).flatten().collect()
    }
}

/// The terminal's end. Dropping it is closing the window.
pub(crate) struct Pty {
    pub(crate) master: File,
    /// The device that the program has as its terminal.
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

    /// Waits up to `patience` for output. It is `Some(0)` once the program has let go of the
    /// terminal and everything has been read, and `None` if nothing came.
    pub(crate) fn read(&self, buffer: &mut [u8], patience: Duration) -> io::Result<Option<usize>> {
        let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&patience)))?;
        match (&self.master).read(buffer) {
            Ok(count) => Ok(Some(count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => Ok(Some(0)),
            Err(error) => Err(error),
        }
    }

    /// Types as much of `bytes` as the program has room for, and says how much that was.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        match (&self.master).write(bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            written => written,
        }
    }
}

/// Every place in `bytes` where `mark` begins.
pub(crate) fn places<'a>(bytes: &'a [u8], mark: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
    bytes.windows(mark.len()).enumerate().filter(move |(_, found)| *found == mark).map(|(at, _)| at)
}
