//! Signals, job control and the hang-up.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::{HANG_UP, Message, modes};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the loop has to end by itself. It cannot if it is stuck writing to a stalled terminal.
const GRACE: Duration = Duration::from_millis(700);

/// Set by the signal handler itself, so that it is already true when a stopped process wakes.
static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(super) fn is_ending() -> bool {
    IS_ENDING.load(Ordering::SeqCst)
}

pub(super) fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    for signal in FATAL {
        signal_hook::flag::register(signal, Arc::clone(&IS_ENDING))?;
    }
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGCONT]))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            if signal == SIGCONT {
                let _ = sender.send(Message::Resumed);
            } else {
                end(&sender, u8::try_from(signal).unwrap_or(HANG_UP));
            }
        }
    })?;
    Ok(())
}

/// A terminal can go away without a SIGHUP, and crossterm's reader then spins for ever.
pub(super) fn watch_hang_up(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        if wait_for_hang_up(None) {
            end(&sender, HANG_UP);
        }
    })?;
    Ok(())
}

pub(super) fn has_hung_up() -> bool {
    wait_for_hang_up(Some(&Timespec::default()))
}

fn wait_for_hang_up(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    // With no events asked for, only the terminal's end wakes this.
    let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut terminal, timeout) == Err(Errno::INTR) {}
    // macOS answers NVAL for a terminal that is perfectly well.
    terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Asks the loop to end, and ends the process if it has not. Every move is saved already.
fn end(sender: &Sender<Message>, signal: u8) -> ! {
    let _ = sender.send(Message::End(signal));
    thread::sleep(GRACE);
    modes::restore_line_mode();
    // Not `process::exit`, whose clean-up could block on the same stalled terminal.
    signal_hook::low_level::exit(128 + i32::from(signal))
}

/// Stops the whole job, as the terminal's own Ctrl-Z would: a wrapper script has to stop too,
/// or its shell would wait for it for ever.
pub(super) fn stop_until_continued() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
