//! Job control: suspending on Ctrl-Z, and not touching the terminal while another job is in the
//! foreground.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::stdio::stdin;
use rustix::termios::tcgetpgrp;

use super::signals::is_exiting;
use crate::tui::terminal::modes;

/// How long to wait after SIGCONT before stopping again. A shell's `kill` sends SIGTERM together
/// with SIGCONT, and the signal thread needs this time to see it.
const SIGNAL_DELIVERY_DELAY: Duration = Duration::from_millis(200);

/// Restores the terminal, and stops the process until it receives SIGCONT.
///
/// The whole process group is stopped, as it is by an ordinary Ctrl-Z. If a wrapper script kept
/// running, the shell would wait for it for ever.
pub(crate) fn suspend() -> io::Result<()> {
    modes::restore();
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub(crate) fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Keeps the process stopped until its job is in the foreground.
///
/// Changing the terminal's modes from the background would also stop the process. But it would stop
/// again immediately after every SIGCONT, so the shell's `kill` could never end it.
pub(crate) fn wait_for_foreground() {
    while is_in_background() {
        thread::sleep(SIGNAL_DELIVERY_DELAY);
        if is_in_background() && !is_exiting() {
            let _ = kill_current_process_group(Signal::TTOU);
        }
    }
}
