//! The host's window in `--plain` mode.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use crate::arcade::GameWatcher;
use crate::narration::results;
use crate::text::printable;

/// Prints the saved game, with its answers, whenever it changes. It stops when the user presses
/// Enter or the input ends.
pub(crate) fn watch_game(
    mut watcher: GameWatcher,
    is_classroom: bool,
    output: &mut dyn Write,
) -> io::Result<()> {
    let (sender, input) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(io::stdin().lines().next().is_some()))?;
    writeln!(output, "The host's window. Press Enter to close it.")?;
    let mut last_printed = String::new();
    loop {
        let description = results::host_window(&watcher, is_classroom);
        if description != last_printed {
            writeln!(output, "\n{}", printable(&description))?;
            output.flush()?;
            last_printed = description;
        }
        if input.recv_timeout(GameWatcher::POLL_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return Ok(());
        }
        watcher.poll();
    }
}
