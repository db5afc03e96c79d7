//! Restores the terminal and exits on a fatal signal, even if the event loop is blocked. Nothing
//! needs saving, because every move is saved before it is shown.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
use signal_hook::iterator::Signals;
// Not `process::exit`, whose clean-up could block on a stalled terminal.
use signal_hook::low_level::exit;

use crate::tui::terminal::modes;

const FATAL_SIGNALS: [i32; 8] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
/// How long to wait for the terminal to accept the bytes that restore it, before exiting anyway.
const RESTORE_TIMEOUT: Duration = Duration::from_millis(900);

static IS_EXITING: AtomicBool = AtomicBool::new(false);

/// Returns whether a fatal signal has been received.
pub(super) fn is_exiting() -> bool {
    IS_EXITING.load(Ordering::SeqCst)
}

/// Starts the thread that waits for a fatal signal.
pub(crate) fn exit_on_fatal_signals() -> io::Result<()> {
    let mut signals = Signals::new(FATAL_SIGNALS)?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            restore_and_exit(128 + signal);
        }
    })?;
    Ok(())
}

fn restore_and_exit(status: i32) -> ! {
    IS_EXITING.store(true, Ordering::SeqCst);
    let _ = thread::Builder::new().spawn(move || {
        // The lock is held until the exit, so that the event loop cannot enter full-screen mode
        // again.
        let _stdout_lock = io::stdout().lock();
        modes::restore();
        exit(status)
    });
    thread::sleep(RESTORE_TIMEOUT);
    modes::disable_raw_mode();
    exit(status)
}
