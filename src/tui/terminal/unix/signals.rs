//! Ending on a signal, whatever the loop is doing. Every move that was shown is saved already.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
use signal_hook::iterator::Signals;
// Not `process::exit`, whose clean-up could block on a stalled terminal.
use signal_hook::low_level::exit;

use crate::tui::terminal::modes;

const FATAL: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
/// How long the terminal has to take the bytes that restore it.
const GRACE: Duration = Duration::from_millis(900);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub(super) fn is_ending() -> bool {
    IS_ENDING.load(Ordering::SeqCst)
}

pub(crate) fn end_on_signals() -> io::Result<()> {
    let mut signals = Signals::new(FATAL)?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            end(128 + signal);
        }
    })?;
    Ok(())
}

fn end(status: i32) -> ! {
    IS_ENDING.store(true, Ordering::SeqCst);
    let _ = thread::Builder::new().spawn(move || {
        // Kept to the end, so that the loop cannot take the terminal over again.
        let _out = io::stdout().lock();
        modes::restore();
        exit(status)
    });
    thread::sleep(GRACE);
    modes::restore_line_mode();
    exit(status)
}
