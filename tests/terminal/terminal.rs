//! A terminal emulator that runs a program, with methods to act as a user and to check the screen.

use std::fs::File;
use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{self, InputModes, LocalModes, OutputModes, Winsize};
use vt100::{Color, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

use crate::pty::{BEGIN_FRAME, END_FRAME, Program, Pty, Size, TerminalKind, offsets_of};

/// How long to wait for a condition before the test fails.
const WAIT_TIMEOUT: Duration = Duration::from_mins(1);
/// How often a condition is checked while no output arrives.
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub(crate) struct Terminal {
    /// It is declared first, so that it is closed before the program is waited for.
    pty: Pty,
    program: Program,
    emulator: Parser,
    output: Vec<u8>,
    is_mid_frame: bool,
    has_ended: bool,
    pub(crate) kind: TerminalKind,
    /// Whether replies to queries are held back until [`Terminal::send_replies`] is called.
    pub(crate) delays_replies: bool,
    pending_replies: String,
}

impl Terminal {
    pub(crate) fn open(command: CommandBuilder) -> Self {
        Self::open_at(command, (80, 24))
    }

    pub(crate) fn open_at(command: CommandBuilder, size: Size) -> Self {
        let (pty, program) = Pty::spawn(command, size).unwrap();
        let emulator = Parser::default();
        let mut terminal = Self {
            pty,
            program,
            emulator,
            output: Vec::new(),
            is_mid_frame: false,
            has_ended: false,
            kind: TerminalKind::TextOnly,
            delays_replies: false,
            pending_replies: String::new(),
        };
        terminal.resize_emulator(size);
        terminal
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        let (mut remaining, started) = (keys.as_bytes(), Instant::now());
        while !remaining.is_empty() {
            assert!(started.elapsed() < WAIT_TIMEOUT, "the program takes no more keys");
            match self.pty.write(remaining).unwrap() {
                // The program may be blocked until its output is read.
                0 => self.read(POLL_INTERVAL),
                count => remaining = &remaining[count..],
            }
        }
        self
    }

    /// Pastes text. Like a real terminal, it uses bracketed paste only if the program has turned
    /// that on.
    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        if self.screen().bracketed_paste() {
            self.press(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.press(text)
        }
    }

    /// Clicks the first letter of `words`, even if the program has not turned on mouse reporting.
    pub(crate) fn click(&mut self, words: &str) -> &mut Self {
        let (column, row) = self.find(words);
        let report = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{report}M{report}m"))
    }

    pub(crate) fn resize(&mut self, size: Size) -> &mut Self {
        self.resize_with_cell_size(size, (0, 0))
    }

    /// Resizes the window, and also reports the cell size in pixels to the operating system.
    pub(crate) fn resize_with_cell_size(
        &mut self,
        size @ (ws_col, ws_row): Size,
        cell: Size,
    ) -> &mut Self {
        self.resize_emulator(size);
        let window =
            Winsize { ws_row, ws_col, ws_xpixel: ws_col * cell.0, ws_ypixel: ws_row * cell.1 };
        termios::tcsetwinsize(&self.pty.master, window).unwrap();
        self
    }

    /// Sends as much of the pending replies as fits in the input buffer.
    pub(crate) fn send_replies(&mut self) {
        let sent = self.pty.write(self.pending_replies.as_bytes()).unwrap_or(0);
        self.pending_replies.drain(..sent);
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Sends SIGKILL, and waits for it to take effect.
    pub(crate) fn kill(mut self) {
        // Dropping closes the terminal before it waits. macOS reaps no process with unread output.
        self.signal(Signal::KILL);
    }

    /// Closes the window, and returns the program's exit status.
    pub(crate) fn close(self) -> u32 {
        let Self { pty, mut program, .. } = self;
        drop(pty);
        status(&mut program)
    }

    /// Waits for the program to exit without reading its output, and returns its exit status.
    /// macOS cannot reap a process until its output has been read, so there it is read after all.
    pub(crate) fn wait_for_exit_without_reading(&mut self) -> u32 {
        if cfg!(target_os = "macos") {
            self.wait_until("the end", |terminal| terminal.has_ended);
        }
        status(&mut self.program)
    }

    /// Reads the program's output until it exits, and returns its exit status.
    pub(crate) fn status(&mut self) -> u32 {
        self.wait_until("the end", |terminal| terminal.has_ended).wait_for_exit_without_reading()
    }

    /// Waits until a whole frame shows `words`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |terminal| terminal.shows(words))
    }

    #[track_caller]
    pub(crate) fn wait_until(
        &mut self,
        what: &str,
        condition: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        while !condition(self) {
            let can_wait = !self.has_ended && started.elapsed() < WAIT_TIMEOUT;
            assert!(can_wait, "gave up waiting for {what:?}:\n{}", self.screen().contents());
            self.read(POLL_INTERVAL);
        }
        self
    }

    /// Reads and processes the program's output for `duration`.
    pub(crate) fn read_for(&mut self, duration: Duration) {
        let started = Instant::now();
        while let Some(remaining) = duration.checked_sub(started.elapsed()) {
            self.read(remaining);
        }
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        !self.is_mid_frame && self.screen().contents().contains(words)
    }

    /// Returns the column and row where `words` begin.
    #[track_caller]
    pub(crate) fn find(&self, words: &str) -> (usize, usize) {
        let mut rows = self.screen().rows(0, self.screen().size().1.get()).enumerate();
        rows.find_map(|(row, text)| Some((text[..text.find(words)?].chars().count(), row))).unwrap()
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// Returns every byte that the program has written.
    pub(crate) fn output(&self) -> &[u8] {
        &self.output
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_raw(self.program.0.process_id().unwrap().try_into().unwrap()).unwrap()
    }

    /// Returns the process group that is in the foreground.
    pub(crate) fn foreground(&self) -> Pid {
        termios::tcgetpgrp(&self.pty.master).unwrap()
    }

    /// Opens the program's side of the pseudo-terminal.
    pub(crate) fn device(&self) -> File {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        rustix::fs::open(&self.pty.device, flags, Mode::empty()).unwrap().into()
    }

    /// Returns whether the terminal is in cooked mode, the opposite of raw mode: lines are edited,
    /// echoed and translated, as a shell expects.
    pub(crate) fn is_cooked(&self) -> bool {
        let modes = termios::tcgetattr(&self.pty.master).unwrap();
        modes.local_modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && modes.input_modes.contains(InputModes::ICRNL)
            && modes.output_modes.contains(OutputModes::OPOST)
    }

    pub(crate) fn is_mouse_on(&self) -> bool {
        self.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    #[track_caller]
    pub(crate) fn assert_full_screen(&self) {
        let screen = self.screen();
        assert!(!self.is_cooked(), "the terminal is in cooked mode");
        assert!(screen.alternate_screen() && screen.hide_cursor() && screen.bracketed_paste());
        assert!(self.is_mouse_on(), "the mouse is off");
    }

    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.is_cooked(), "the terminal is in raw mode");
        assert!(!screen.alternate_screen(), "the main screen is hidden");
        assert!(!screen.hide_cursor(), "the cursor is hidden");
        assert!(!screen.bracketed_paste(), "pastes are bracketed");
        assert!(!self.is_mouse_on(), "the mouse is on");
        assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Default);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), (Color::Default, Color::Default));
        assert!(!screen.bold() && !screen.inverse(), "text is still styled");
        assert!(!self.is_mid_frame, "the screen is frozen in mid-frame");
        let last = |pattern| offsets_of(&self.output, pattern).last();
        assert!(last(b"\x1b[?7h") >= last(b"\x1b[?7l"), "long lines do not wrap");
    }

    fn read(&mut self, timeout: Duration) {
        // Reply only in raw mode. On a busy machine, the arcade may already have stopped waiting
        // and restored the terminal, and the reply would then go to the shell.
        if !self.delays_replies && !self.pending_replies.is_empty() && !self.is_cooked() {
            self.send_replies();
        }
        let mut buffer = vec![0; 1 << 16];
        let Some(count) = self.pty.read(&mut buffer, timeout).unwrap() else { return };
        self.has_ended = count == 0;
        self.emulator.process(&buffer[..count]);
        // The previous read may have ended in the middle of a frame marker or a query, so search
        // the end of it again.
        let search_start = self.output.len().saturating_sub(BEGIN_FRAME.len());
        let already_seen = self.output.len() - search_start;
        self.output.extend_from_slice(&buffer[..count]);
        let replies = self.kind.replies(&self.output[search_start..], already_seen);
        self.pending_replies += &replies;
        let [begun, ended] = [BEGIN_FRAME, END_FRAME]
            .map(|pattern| offsets_of(&self.output[search_start..], pattern).last());
        if begun != ended {
            self.is_mid_frame = begun > ended;
        }
    }

    /// Resizes the emulator. A size of zero, which the emulator does not support, becomes 80
    /// columns or 24 rows.
    fn resize_emulator(&mut self, (columns, rows): Size) {
        let nonzero_or = |cells, otherwise| NonZeroU16::new(cells).or(NonZeroU16::new(otherwise));
        let (rows, columns) = (nonzero_or(rows, 24).unwrap(), nonzero_or(columns, 80).unwrap());
        self.emulator.screen_mut().set_size(rows, columns);
    }
}

/// Calls `check` until it returns a value, without reading from any terminal.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(started.elapsed() < WAIT_TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(POLL_INTERVAL);
    }
}

fn status(program: &mut Program) -> u32 {
    let status = eventually("the program to end", || program.0.try_wait().unwrap());
    assert_eq!(status.signal(), None, "the program was killed, and did not end by itself");
    status.exit_code()
}
