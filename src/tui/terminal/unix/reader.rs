//! Waits for keys, mouse clicks, replies and window changes, on the thread of the event loop.

use std::collections::VecDeque;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use filedescriptor::POLLIN;
use rustix::io::{Errno, read};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::flag;
use signal_hook::low_level::pipe;

use super::decoder::Decoder;
use super::{device, job, replies};
use crate::tui::terminal::Message;
use crate::tui::terminal::reply::Reply;

/// The size of a terminal's input buffer, in bytes.
const READ_BUFFER_SIZE: usize = 4_096;

pub(crate) struct Reader {
    decoder: Decoder,
    replies: VecDeque<Reply>,
    last_read: Instant,
    /// Receives a byte for each SIGWINCH (the window was resized), SIGTSTP (the process is asked to
    /// stop) and SIGCONT (the process was resumed).
    signal_pipe: UnixStream,
    /// SIGTSTP sets this to 1, and SIGCONT cancels that by setting it to 0.
    stop_requested: Arc<AtomicUsize>,
}

impl Reader {
    pub(crate) fn new(is_remote: bool) -> io::Result<Self> {
        let (signal_pipe, sender) = UnixStream::pair()?;
        // The flag is registered first, so that it is set before the pipe wakes the event loop.
        let stop_requested = Arc::default();
        flag::register_usize(SIGTSTP, Arc::clone(&stop_requested), 1)?;
        flag::register_usize(SIGCONT, Arc::clone(&stop_requested), 0)?;
        for signal in [SIGWINCH, SIGTSTP, SIGCONT] {
            pipe::register(signal, sender.try_clone()?)?;
        }
        let (decoder, replies) = (Decoder::new(is_remote), VecDeque::new());
        Ok(Self { decoder, replies, last_read: Instant::now(), signal_pipe, stop_requested })
    }

    /// Waits for the next message, for at most `timeout`, or without a limit if that is `None`. It
    /// may return `None` before the timeout has passed.
    pub(crate) fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Message>> {
        if let Some(message) = self.next_decoded() {
            return Ok(Some(message));
        }
        let timeout = timeout.into_iter().chain(self.sequence_time_left()).min();
        match device::wait([self.signal_pipe.as_fd(), stdin()], POLLIN, timeout)? {
            [true, _] => {
                read(&self.signal_pipe, &mut [0; READ_BUFFER_SIZE])?;
                let must_stop = self.stop_requested.swap(0, Ordering::SeqCst) == 1;
                return Ok(Some(if must_stop {
                    Message::Suspend
                } else {
                    Message::ResizedOrResumed
                }));
            }
            // In a background job, the input belongs to the shell and must not be read.
            [_, true] if job::is_in_background() => return Ok(Some(Message::ResizedOrResumed)),
            [_, true] => self.read()?,
            _ if self.sequence_time_left() == Some(Duration::ZERO) => {
                self.decoder.abandon_sequence();
            }
            _ => {}
        }
        Ok(self.next_decoded())
    }

    fn next_decoded(&mut self) -> Option<Message> {
        let reply = self.replies.pop_front().map(Message::Reply);
        reply.or_else(|| self.decoder.next_event().map(Message::Event))
    }

    /// Returns how much longer to wait for the rest of an incomplete sequence, if there is one.
    fn sequence_time_left(&self) -> Option<Duration> {
        Some(self.decoder.timeout()?.saturating_sub(self.last_read.elapsed()))
    }

    fn read(&mut self) -> io::Result<()> {
        // The lock keeps other threads from restoring the terminal during the read.
        let _stdout_lock = io::stdout().lock();
        let mut bytes = [0; READ_BUFFER_SIZE];
        match read(stdin(), &mut bytes) {
            // In raw mode, the end of input can only mean that the terminal was closed.
            Ok(0) => return Err(Errno::IO.into()),
            Ok(count) => self.decoder.feed(&bytes[..count]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(cause) => return Err(cause.into()),
        }
        for reply in self.decoder.take_replies() {
            replies::record_reply(reply);
            self.replies.push_back(reply);
        }
        self.last_read = Instant::now();
        Ok(())
    }
}
