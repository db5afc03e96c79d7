//! Job control: Ctrl-Z, and keeping off the terminal while another job has it.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::stdio::stdin;
use rustix::termios::tcgetpgrp;

use super::signals::is_ending;
use crate::tui::terminal::modes;

/// How long a signal that came with a continue is given to be noticed.
const SETTLING: Duration = Duration::from_millis(200);

/// Gives the terminal back, and stops until continued. The whole job stops, as it would for the
/// terminal's own Ctrl-Z: a shell would wait for ever for a wrapper script that did not.
pub(crate) fn suspend() -> io::Result<()> {
    modes::restore();
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub(crate) fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stays stopped until the terminal is ours.
///
/// Touching the terminal would stop the process too, but again at once after every continue,
/// so that the shell's `kill` could never end it.
pub(crate) fn wait_for_foreground() {
    while is_in_background() {
        thread::sleep(SETTLING);
        if is_in_background() && !is_ending() {
            let _ = kill_current_process_group(Signal::TTOU);
        }
    }
}
