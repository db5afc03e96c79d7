//! Taking the terminal over, and giving it back whatever happens.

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

use super::{graphics, platform};

/// The status with which Rust ends a process whose main thread has panicked.
const PANICKED: i32 = 101;

/// Changed only under the lock of standard output, since any thread may restore the terminal.
static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);
static HAS_IMAGES: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped, and before a panic's message is printed.
pub(super) struct Guard;

impl Guard {
    pub(super) fn new() -> Self {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // After another thread's panic the loop would go on unseen, and an abort dumps core.
            process::exit(PANICKED);
        }));
        Self
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Takes the terminal over, unless that is done already, and says whether it had to.
pub(super) fn take_over() -> io::Result<bool> {
    platform::wait_for_foreground();
    let mut out = io::stdout().lock();
    if IS_TAKEN_OVER.load(Ordering::SeqCst) && platform::is_raw() {
        return Ok(false);
    }
    // If the process was stopped from outside, its shell has undone only some of the modes.
    restore();
    IS_TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    let mut bytes = Vec::new();
    queue!(bytes, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    // Where this is not supported, a paste is only a burst of keys.
    let _ = queue!(bytes, EnableBracketedPaste);
    platform::write(&mut out, &bytes)?;
    Ok(true)
}

/// On Windows it is an error to let go of a mouse that was never taken.
pub(super) fn set_mouse(bytes: &mut Vec<u8>, on: bool) -> io::Result<()> {
    if HAS_MOUSE.swap(on, Ordering::SeqCst) || on { platform::set_mouse(bytes, on) } else { Ok(()) }
}

/// Kitty images are about to be sent, which not every terminal clears with the screen.
pub(super) fn note_images() {
    HAS_IMAGES.store(true, Ordering::SeqCst);
}

/// Says nothing to a terminal that was never sent one, which might print it.
pub(super) fn remove_images(bytes: &mut Vec<u8>) {
    if HAS_IMAGES.load(Ordering::SeqCst) {
        bytes.extend_from_slice(graphics::REMOVE_ALL);
    }
}

/// Sends a question, whose answer is awaited before the terminal is given back.
pub(super) fn ask(question: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if IS_TAKEN_OVER.load(Ordering::SeqCst) {
        platform::write(&mut out, question)?;
        platform::expect_answer();
    }
    Ok(())
}

/// The terminal, for as long as it is taken over. After that, what is written is dropped.
pub(super) struct Screen;

impl io::Write for Screen {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout().lock();
        if IS_TAKEN_OVER.load(Ordering::SeqCst) {
            platform::write(&mut out, frame)?;
        }
        Ok(frame.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives the terminal back. It may be called twice, and says nothing if the terminal has gone.
pub(super) fn restore() {
    let mut out = io::stdout().lock();
    if IS_TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let mut bytes = Vec::new();
        remove_images(&mut bytes);
        let _ = set_mouse(&mut bytes, false);
        let _ = queue!(bytes, DisableBracketedPaste);
        let _ = queue!(bytes, EndSynchronizedUpdate, SetAttribute(Attribute::Reset));
        // GNU screen may have no other screen to go back to.
        let _ = queue!(bytes, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = queue!(bytes, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = platform::write(&mut out, &bytes);
        platform::drain_answers();
        restore_line_mode();
    }
}

/// The part of restoring that writes nothing, and so cannot block.
pub(super) fn restore_line_mode() {
    // From the background it would stop the process, and the modes are the shell's by then.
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

    /// Set in a copy of the test that is to panic, and names the thread that does.
    const VICTIM: &str = "SPINCADE_TEST_PANIC";

    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_reported_there() {
        if let Ok(victim) = env::var(VICTIM) {
            return take_over_and_panic(&victim);
        }
        for victim in ["loop", "worker"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let line_mode = pty.master.get_termios().unwrap();
            let mut copy = CommandBuilder::new(env::current_exe().unwrap());
            copy.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
            copy.env(VICTIM, victim);
            copy.env("RUST_BACKTRACE", "0");
            let mut copy = pty.slave.spawn_command(copy).unwrap();
            drop(pty.slave);

            let mut output = String::new();
            pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
            let mut emulator = vt100::Parser::default();
            emulator.process(output.as_bytes());
            let screen = emulator.screen();

            assert_eq!(copy.wait().unwrap().exit_code(), 101);
            assert!(output.contains("\x1b[?1049h"), "the terminal was never taken over");
            assert!(screen.contents().contains("\non purpose\n"), "{}", screen.contents());
            assert!(!screen.alternate_screen() && !screen.hide_cursor());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(pty.master.get_termios().unwrap(), line_mode);
        }
    }

    fn take_over_and_panic(victim: &str) {
        let _restore = Guard::new();
        take_over().unwrap();
        let mut mouse = Vec::new();
        set_mouse(&mut mouse, true).unwrap();
        Screen.write_all(&mouse).unwrap();
        let fail = || panic!("on purpose");
        if victim == "loop" { fail() } else { _ = thread::spawn(fail).join() }
    }
}
