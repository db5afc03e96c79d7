//! Job control: suspending on Ctrl-Z or SIGTSTP, and not touching the terminal while another job is in the
//! foreground.

use std::sync::OnceLock;
use std::time::Duration;
use std::{io, thread};

use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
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
/// running, the shell would wait for it for ever. The signal is SIGSTOP, because this process
/// catches SIGTSTP.
pub(crate) fn suspend() -> io::Result<()> {
    modes::restore();
    // A shell with job control gives each job its own group. The group that leads the session has
    // no such shell, so nothing would resume it.
    if getsid(None)? != getpgrp() {
        kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}

pub(crate) fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Keeps the process stopped until its job is in the foreground.
///
/// Fails with a hang-up error if the shell that owned the terminal has exited. The system resumes a
/// stopped job when that happens, but the job must not use the terminal again. The SIGHUP that a
/// stopped job also gets cannot prevent that, because another thread handles it some time later.
///
/// Changing the terminal's modes from the background would also stop the process. But it would stop
/// again immediately after every SIGCONT, so the shell's `kill` could never end it.
pub(crate) fn wait_for_foreground() -> io::Result<()> {
    // The arcade can also be started on a terminal that has no job control at all.
    static STARTED_WITH_JOB_CONTROL: OnceLock<bool> = OnceLock::new();
    let started_with_job_control =
        *STARTED_WITH_JOB_CONTROL.get_or_init(|| tcgetpgrp(stdin()).is_ok());
    loop {
        match tcgetpgrp(stdin()) {
            Ok(foreground) if foreground != getpgrp() => thread::sleep(SIGNAL_DELIVERY_DELAY),
            Err(_) if started_with_job_control => return Err(Errno::IO.into()),
            _ => return Ok(()),
        }
        if is_in_background() && !is_exiting() {
            let _ = kill_current_process_group(Signal::TTOU);
        }
    }
}
