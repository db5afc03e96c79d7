//! Signals, and an end that nothing can hold up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH, SIGXCPU,
    SIGXFSZ,
};
use signal_hook::iterator::Signals;

use crate::tui::terminal::{HANG_UP, Message, modes};

const FATAL: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
/// How long the loop has to end by itself. It cannot if it is stuck writing to a stalled terminal.
const GRACE: Duration = Duration::from_millis(700);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub(super) fn is_ending() -> bool {
    IS_ENDING.load(Ordering::SeqCst)
}

pub(crate) fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGWINCH, SIGCONT, SIGXFSZ]))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGWINCH | SIGCONT => _ = sender.send(Message::Disturbed),
                // Once this is caught, a save that is over a limit fails as on a full disk.
                SIGXFSZ => {}
                _ => end(&sender, u8::try_from(signal).unwrap_or(HANG_UP)),
            }
        }
    })?;
    Ok(())
}

/// Asks the loop to end, and ends the process if it has not. Every move shown is saved already.
pub(super) fn end(sender: &Sender<Message>, signal: u8) -> ! {
    IS_ENDING.store(true, Ordering::SeqCst);
    let _ = sender.send(Message::End(signal));
    // The loop may be busy, and this thread must not wait for a stalled terminal.
    let _ = thread::Builder::new().spawn(modes::restore);
    thread::sleep(GRACE);
    modes::restore_line_mode();
    // Not `process::exit`, whose clean-up could block on the same stalled terminal.
    signal_hook::low_level::exit(128 + i32::from(signal))
}
