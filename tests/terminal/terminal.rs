//! A terminal emulator with a program in it, and what a person could do and see there.

use std::fs::File;
use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{self, InputModes, LocalModes, OutputModes, Winsize};
use vt100::{Color, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

use crate::pty::{BEGIN_FRAME, END_FRAME, Kind, Program, Pty, Size, places};

/// Only a failure waits this long.
const DEADLINE: Duration = Duration::from_mins(1);
/// How often a condition that output does not announce is checked.
const GLANCE: Duration = Duration::from_millis(5);

pub(crate) struct Terminal {
    pty: Pty,
    program: Program,
    emulator: Parser,
    output: Vec<u8>,
    is_mid_frame: bool,
    has_ended: bool,
    pub(crate) kind: Kind,
    /// Whether answers are kept back until [`Terminal::answer`].
    pub(crate) is_late: bool,
    answers: String,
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
            kind: Kind::Plain,
            is_late: false,
            answers: String::new(),
        };
        terminal.fit_emulator(size);
        terminal
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        let (mut left, started) = (keys.as_bytes(), Instant::now());
        while !left.is_empty() {
            assert!(started.elapsed() < DEADLINE, "the program takes no more keys");
            match self.pty.write(left).unwrap() {
                // It may be waiting for its own output to be taken.
                0 => self.read(GLANCE),
                count => left = &left[count..],
            }
        }
        self
    }

    /// Pastes as terminals do: in brackets only if the program has asked for them.
    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        if self.screen().bracketed_paste() {
            self.press(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.press(text)
        }
    }

    /// Sends a click on the first letter of `words`, whether or not the program wants clicks.
    pub(crate) fn click(&mut self, words: &str) -> &mut Self {
        let (column, row) = self.find(words);
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"))
    }

    pub(crate) fn resize(&mut self, size: Size) -> &mut Self {
        self.resize_with(size, (0, 0))
    }

    /// Tells the system the size of a cell too.
    pub(crate) fn resize_with(&mut self, size @ (ws_col, ws_row): Size, cell: Size) -> &mut Self {
        self.fit_emulator(size);
        let window =
            Winsize { ws_row, ws_col, ws_xpixel: ws_col * cell.0, ws_ypixel: ws_row * cell.1 };
        termios::tcsetwinsize(&self.pty.master, window).unwrap();
        self
    }

    /// Sends the answers that are owed, as far as there is room.
    pub(crate) fn answer(&mut self) {
        let sent = self.pty.write(self.answers.as_bytes()).unwrap_or(0);
        self.answers.drain(..sent);
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Sends SIGKILL, and waits for it to take effect.
    pub(crate) fn kill(self) {
        drop(self.program);
    }

    /// Closes the window, and gives the program's exit status.
    pub(crate) fn close(self) -> u32 {
        let Self { pty, mut program, .. } = self;
        drop(pty);
        status(&mut program)
    }

    /// Waits for the program to end, without reading what it writes.
    pub(crate) fn status_unread(&mut self) -> u32 {
        status(&mut self.program)
    }

    /// Reads everything that the program writes until it ends, and gives its exit status.
    pub(crate) fn status(&mut self) -> u32 {
        self.wait_until("the end", |terminal| terminal.has_ended).status_unread()
    }

    /// Waits until a whole frame shows `words`.
    #[track_caller]
    pub(crate) fn see(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |terminal| terminal.shows(words))
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_so(self) {
            let can_wait = !self.has_ended && started.elapsed() < DEADLINE;
            assert!(can_wait, "waited in vain for {what:?}:\n{}", self.screen().contents());
            self.read(GLANCE);
        }
        self
    }

    /// Takes in whatever is written for a while.
    pub(crate) fn watch(&mut self, length: Duration) {
        let started = Instant::now();
        while let Some(left) = length.checked_sub(started.elapsed()) {
            self.read(left);
        }
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        !self.is_mid_frame && self.screen().contents().contains(words)
    }

    /// The column and row where `words` begin.
    #[track_caller]
    pub(crate) fn find(&self, words: &str) -> (usize, usize) {
        let mut rows = self.screen().rows(0, self.screen().size().1.get()).enumerate();
        rows.find_map(|(row, text)| Some((text[..text.find(words)?].chars().count(), row))).unwrap()
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// Every byte that the program has written.
    pub(crate) fn output(&self) -> &[u8] {
        &self.output
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_raw(self.program.0.process_id().unwrap().try_into().unwrap()).unwrap()
    }

    /// The job that has the terminal.
    pub(crate) fn foreground(&self) -> Pid {
        termios::tcgetpgrp(&self.pty.master).unwrap()
    }

    /// The program's end of the terminal.
    pub(crate) fn device(&self) -> File {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        rustix::fs::open(&self.pty.device, flags, Mode::empty()).unwrap().into()
    }

    /// Whether lines are edited, echoed and translated, as a shell expects.
    pub(crate) fn is_cooked(&self) -> bool {
        let modes = termios::tcgetattr(&self.pty.master).unwrap();
        modes.local_modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && modes.input_modes.contains(InputModes::ICRNL)
            && modes.output_modes.contains(OutputModes::OPOST)
    }

    pub(crate) fn wants_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    #[track_caller]
    pub(crate) fn assert_taken_over(&self) {
        let screen = self.screen();
        assert!(!self.is_cooked(), "the terminal is in cooked mode");
        assert!(screen.alternate_screen() && screen.hide_cursor() && screen.bracketed_paste());
        assert!(self.wants_mouse(), "the mouse is off");
    }

    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.is_cooked(), "the terminal is in raw mode");
        assert!(!screen.alternate_screen(), "the main screen is hidden");
        assert!(!screen.hide_cursor(), "the cursor is hidden");
        assert!(!screen.bracketed_paste(), "pastes are bracketed");
        assert!(!self.wants_mouse(), "the mouse is on");
        assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Default);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), (Color::Default, Color::Default));
        assert!(!screen.bold() && !screen.inverse(), "text is still styled");
        assert!(!self.is_mid_frame, "the screen is frozen in mid-frame");
        let last = |mark| places(&self.output, mark).last();
        assert!(last(b"\x1b[?7h") >= last(b"\x1b[?7l"), "long lines do not wrap");
    }

    fn read(&mut self, patience: Duration) {
        // A busy machine can make a prompt terminal so late that the arcade has given up on it.
        if !self.is_late && !self.answers.is_empty() && !self.is_cooked() {
            self.answer();
        }
        let mut buffer = vec![0; 1 << 16];
        let Some(count) = self.pty.read(&mut buffer, patience).unwrap() else { return };
        self.has_ended = count == 0;
        self.emulator.process(&buffer[..count]);
        // A mark or a question may have been cut in two by the previous read.
        let fresh = self.output.len().saturating_sub(BEGIN_FRAME.len());
        let old = self.output.len() - fresh;
        self.output.extend_from_slice(&buffer[..count]);
        let answers = self.kind.answers(&self.output[fresh..], old);
        self.answers += &answers;
        let [begun, ended] =
            [BEGIN_FRAME, END_FRAME].map(|mark| places(&self.output[fresh..], mark).last());
        if begun != ended {
            self.is_mid_frame = begun > ended;
        }
    }

    /// The emulator cannot have a size of zero, which the program can be told.
    fn fit_emulator(&mut self, (columns, rows): Size) {
        let at_least = |cells, otherwise| NonZeroU16::new(cells).or(NonZeroU16::new(otherwise));
        let (rows, columns) = (at_least(rows, 24).unwrap(), at_least(columns, 80).unwrap());
        self.emulator.screen_mut().set_size(rows, columns);
    }
}

/// Waits for something that happens away from any terminal.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < DEADLINE, "waited in vain for {what}");
        std::thread::sleep(GLANCE);
    }
}

fn status(program: &mut Program) -> u32 {
    let status = eventually("the program to end", || program.0.try_wait().unwrap());
    assert_eq!(status.signal(), None, "the program was killed, and did not end by itself");
    status.exit_code()
}
