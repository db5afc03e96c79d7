//! Waiting for the keyboard, the mouse and the window, on the loop's own thread.

use std::collections::VecDeque;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use filedescriptor::POLLIN;
use rustix::io::{Errno, read};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::low_level::pipe;

use super::decoder::Decoder;
use super::{device, job, replies};
use crate::tui::terminal::Message;
use crate::tui::terminal::graphics::Reply;

/// As much as a terminal holds at once.
const ONE_READ: usize = 4_096;

pub(crate) struct Reader {
    decoder: Decoder,
    replies: VecDeque<Reply>,
    last_read: Instant,
    /// A byte comes here with each resize and each continue.
    disturbances: UnixStream,
}

impl Reader {
    pub(crate) fn new(is_remote: bool) -> io::Result<Self> {
        let (disturbances, sender) = UnixStream::pair()?;
        pipe::register(SIGWINCH, sender.try_clone()?)?;
        pipe::register(SIGCONT, sender)?;
        let (decoder, replies) = (Decoder::new(is_remote), VecDeque::new());
        Ok(Self { decoder, replies, last_read: Instant::now(), disturbances })
    }

    /// Waits for a message, for no longer than `patience`. It may come back sooner with none.
    pub(crate) fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Message>> {
        if let Some(message) = self.next_decoded() {
            return Ok(Some(message));
        }
        let patience = patience.into_iter().chain(self.time_for_the_rest()).min();
        match device::wait([self.disturbances.as_fd(), stdin()], POLLIN, patience)? {
            [true, _] => {
                read(&self.disturbances, &mut [0; ONE_READ])?;
                return Ok(Some(Message::Disturbed));
            }
            // What has been typed is for the shell.
            [_, true] if job::is_in_background() => return Ok(Some(Message::Disturbed)),
            [_, true] => self.read()?,
            _ if self.time_for_the_rest() == Some(Duration::ZERO) => self.decoder.give_up(),
            _ => {}
        }
        Ok(self.next_decoded())
    }

    fn next_decoded(&mut self) -> Option<Message> {
        let reply = self.replies.pop_front().map(Message::Reply);
        reply.or_else(|| self.decoder.next_event().map(Message::Event))
    }

    /// How much longer an unfinished sequence is waited for, if there is one.
    fn time_for_the_rest(&self) -> Option<Duration> {
        Some(self.decoder.patience()?.saturating_sub(self.last_read.elapsed()))
    }

    fn read(&mut self) -> io::Result<()> {
        let _not_given_back = io::stdout().lock();
        let mut bytes = [0; ONE_READ];
        match read(stdin(), &mut bytes) {
            // A raw terminal has no end but a hang-up.
            Ok(0) => return Err(Errno::IO.into()),
            Ok(count) => self.decoder.feed(&bytes[..count]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(cause) => return Err(cause.into()),
        }
        for reply in self.decoder.take_replies() {
            replies::count(reply);
            self.replies.push_back(reply);
        }
        self.last_read = Instant::now();
        Ok(())
    }
}
