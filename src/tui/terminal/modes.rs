//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::layout::Size;

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped, and before a panic's message is printed.
pub(super) struct Guard;

impl Guard {
    pub(super) fn enter() -> io::Result<Self> {
        let (report, main_thread) = (panic::take_hook(), std::thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The loop would otherwise go on drawing over the shell.
            if std::thread::current().id() != main_thread {
                std::process::exit(101);
            }
        }));
        let guard = Self;
        enter()?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

pub(super) fn enter() -> io::Result<()> {
    IS_TAKEN_OVER.store(true, Ordering::SeqCst);
    // crossterm believes that it is still in raw mode if the process was stopped behind its back.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    // Where this is not supported, a paste is only a burst of keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Gives the terminal back. It may be called twice, and says nothing if the terminal has gone.
pub(super) fn restore() {
    if IS_TAKEN_OVER.swap(false, Ordering::SeqCst) {
        restore_line_mode();
        let mut out = io::stdout().lock();
        let _ = set_mouse(&mut out, false);
        let _ = queue!(out, DisableBracketedPaste);
        let reset = SetAttribute(Attribute::Reset);
        let _ = execute!(
            out,
            EndSynchronizedUpdate,
            reset,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
    }
}

/// The part of restoring that writes nothing, and so cannot block.
pub(super) fn restore_line_mode() {
    let _ = terminal::disable_raw_mode();
}

/// Asks for clicks only. crossterm's own command reports every movement, which would wake the loop.
#[cfg(unix)]
pub(super) fn set_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    out.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

#[cfg(not(unix))]
pub(super) fn set_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on { queue!(out, EnableMouseCapture) } else { queue!(out, DisableMouseCapture) }
}

/// The terminal's size. Asked directly where that can be done, since crossterm takes a size of
/// zero for a failure and runs `tput`.
pub(super) fn size() -> io::Result<Size> {
    let direct = terminal::window_size().map(|size| (size.columns, size.rows));
    Ok(direct.or_else(|_| terminal::size())?.into())
}
