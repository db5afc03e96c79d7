//! The host's window, in lines of text.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use crate::arcade::GameWatcher;
use crate::narration::results;
use crate::text::printable;

/// Describes the game again whenever it changes, until the input has a line or ends.
pub(crate) fn follow(mut watch: GameWatcher, output: &mut dyn Write) -> io::Result<()> {
    let (sender, input) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(io::stdin().lines().next().is_some()))?;
    writeln!(output, "The host's window. Press Enter to close it.")?;
    let mut told = String::new();
    loop {
        let news = results::for_the_host(&watch);
        if news != told {
            writeln!(output, "\n{}", printable(&news))?;
            output.flush()?;
            told = news;
        }
        if input.recv_timeout(GameWatcher::POLL_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return Ok(());
        }
        watch.poll();
    }
}
