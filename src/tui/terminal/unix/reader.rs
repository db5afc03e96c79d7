//! Reading the keyboard and the mouse, until the terminal goes away.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::PollFlags;
use rustix::io::{Errno, read};
use rustix::stdio::stdin;

use super::decoder::Decoder;
use super::{device, job, signals};
use crate::tui::terminal::{HANG_UP, Message};

pub(crate) fn read_input(sender: &Sender<Message>) {
    // A terminal can go away without a SIGHUP.
    if forward_events(sender).is_err() {
        signals::end(sender, HANG_UP);
    }
}

fn forward_events(sender: &Sender<Message>) -> io::Result<()> {
    let mut decoder = Decoder::new(|event| _ = sender.send(Message::Event(event)));
    let mut bytes = [0; 4_096];
    loop {
        if device::wait(stdin(), PollFlags::IN, decoder.patience())?.is_empty() {
            decoder.give_up();
        } else if job::is_in_background() {
            // What has been typed is for the shell.
            if !job::wait_for_foreground() {
                return Ok(());
            }
        } else {
            match read(stdin(), &mut bytes) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(count) => decoder.feed(&bytes[..count]),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(cause) => return Err(cause.into()),
            }
        }
    }
}
