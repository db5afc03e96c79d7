//! Switches the terminal to raw mode and the alternate screen, and restores it however the program
//! ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::platform;

/// The exit status that Rust uses when the main thread panics.
const PANIC_EXIT_STATUS: i32 = 101;
/// The command of the kitty graphics protocol that deletes every image.
const DELETE_KITTY_IMAGES: &[u8] = b"\x1b_Ga=d,d=A,q=2\x1b\\";

/// Whether the terminal is in full-screen mode. Any thread may restore the terminal, so this is
/// changed only while standard output is locked.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
/// Whether mouse reporting is turned on.
static IS_MOUSE_ON: AtomicBool = AtomicBool::new(false);
/// Whether a kitty image has ever been sent.
static HAS_SENT_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped, and before a panic's message is printed.
pub(super) struct RestoreGuard;

impl RestoreGuard {
    pub(super) fn new() -> Self {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            previous_hook(panic);
            // Exit here. After a panic on another thread, the event loop would keep running with
            // nothing on the screen, and an abort would dump core.
            process::exit(PANIC_EXIT_STATUS);
        }));
        Self
    }
}

impl Drop for RestoreGuard {
    fn drop(&mut self) {
        restore();
    }
}

/// Puts the terminal in full-screen mode: raw input, the alternate screen and a hidden cursor.
/// Returns `false` if it was in that mode already.
pub(super) fn enter_full_screen() -> io::Result<bool> {
    platform::wait_for_foreground()?;
    let mut out = io::stdout().lock();
    if IS_FULL_SCREEN.load(Ordering::SeqCst) && platform::is_raw() {
        return Ok(false);
    }
    // If another process stopped this one, the shell has reset only some of the modes. Reset them
    // all before setting them again.
    restore();
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    let mut bytes = Vec::new();
    queue!(bytes, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    // The error is ignored: without bracketed paste, pasted text arrives as ordinary keys.
    let _ = queue!(bytes, EnableBracketedPaste);
    platform::write(&mut out, &bytes)?;
    Ok(true)
}

/// Appends the command that turns mouse reporting on or off. It is turned off only if it was on,
/// because anything else is an error on Windows.
pub(super) fn set_mouse(bytes: &mut Vec<u8>, on: bool) -> io::Result<()> {
    if IS_MOUSE_ON.swap(on, Ordering::SeqCst) || on {
        platform::set_mouse(bytes, on)
    } else {
        Ok(())
    }
}

/// Records that a kitty image is being sent. Such images must be deleted explicitly, because not
/// every terminal removes them when the screen is cleared.
pub(super) fn record_kitty_image_sent() {
    HAS_SENT_KITTY_IMAGES.store(true, Ordering::SeqCst);
}

/// Appends the command that deletes all kitty images, if any were sent. A terminal that does not
/// know the protocol might print the command as text.
pub(super) fn delete_kitty_images(bytes: &mut Vec<u8>) {
    if HAS_SENT_KITTY_IMAGES.load(Ordering::SeqCst) {
        bytes.extend_from_slice(DELETE_KITTY_IMAGES);
    }
}

/// Sends a query to the terminal. [`restore`] waits for the reply, so that the shell does not
/// receive it as input.
pub(super) fn send_query(query: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if IS_FULL_SCREEN.load(Ordering::SeqCst) {
        platform::write(&mut out, query)?;
        platform::expect_reply();
    }
    Ok(())
}

/// Writes to the terminal while it is in full-screen mode, and discards the bytes otherwise.
pub(super) struct FullScreenWriter;

impl io::Write for FullScreenWriter {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout().lock();
        if IS_FULL_SCREEN.load(Ordering::SeqCst) {
            platform::write(&mut out, frame)?;
        }
        Ok(frame.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns the terminal to its normal mode. It is safe to call twice. Errors are ignored, because
/// the terminal may have been closed.
pub(super) fn restore() {
    let mut out = io::stdout().lock();
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let mut bytes = Vec::new();
        delete_kitty_images(&mut bytes);
        let _ = set_mouse(&mut bytes, false);
        let _ = queue!(bytes, DisableBracketedPaste);
        let _ = queue!(bytes, EndSynchronizedUpdate, SetAttribute(Attribute::Reset));
        // Clear first, because GNU screen may be running without an alternate screen.
        let _ = queue!(bytes, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = queue!(bytes, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = platform::write(&mut out, &bytes);
        platform::discard_pending_replies();
        disable_raw_mode();
    }
}

/// Turns off raw mode. Unlike [`restore`], this writes nothing, so it cannot block.
pub(super) fn disable_raw_mode() {
    // In a background job, changing the mode would stop the process. The shell has also set its own
    // modes by then.
    if !platform::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::io::{Read, Write};
    use std::{env, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// An environment variable that is set when the test runs itself as a child process. Its value
    /// names the thread that must panic.
    const PANICKING_THREAD: &str = "SPINCADE_TEST_PANIC";

    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_reported_there() {
        if let Ok(panicking_thread) = env::var(PANICKING_THREAD) {
            return enter_full_screen_and_panic(&panicking_thread);
        }
        for panicking_thread in ["loop", "worker"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let line_mode = pty.master.get_termios().unwrap();
            let mut child = CommandBuilder::new(env::current_exe().unwrap());
            child.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
            child.env(PANICKING_THREAD, panicking_thread);
            child.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(child).unwrap();
            drop(pty.slave);

            let mut output = String::new();
            pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
            let mut emulator = vt100::Parser::default();
            emulator.process(output.as_bytes());
            let screen = emulator.screen();

            assert_eq!(child.wait().unwrap().exit_code(), 101);
            assert!(output.contains("\x1b[?1049h"), "the terminal never entered full-screen mode");
            assert!(screen.contents().contains("\non purpose\n"), "{}", screen.contents());
            assert!(!screen.alternate_screen() && !screen.hide_cursor());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(pty.master.get_termios().unwrap(), line_mode);
        }
    }

    fn enter_full_screen_and_panic(panicking_thread: &str) {
        let _restore = RestoreGuard::new();
        enter_full_screen().unwrap();
        let mut mouse = Vec::new();
        set_mouse(&mut mouse, true).unwrap();
        FullScreenWriter.write_all(&mouse).unwrap();
        let fail = || panic!("on purpose");
        if panicking_thread == "loop" { fail() } else { _ = thread::spawn(fail).join() }
    }
}
