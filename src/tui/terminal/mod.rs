//! The event loop, and the only code that touches the real terminal and clock.
//!
//! Two threads feed one channel, with input and with signals. The loop sleeps on that channel,
//! with a time limit only while something moves.
//!
//! ```text
//! display    what is on the screen, and what has to change
//! encoder    those changes as bytes
//! modes      taking the terminal over, and giving it back
//! platform   input, output and signals: `unix`, or `portable` where crossterm does it all
//! ```

mod display;
mod encoder;
mod modes;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::input::Input;
use super::{App, chrome};
use display::Display;

/// The longest that a burst of input may hold up the next frame.
const BURST: Duration = Duration::from_millis(50);
/// The number of SIGHUP, which is what losing the terminal counts as.
const HANG_UP: u8 = 1;

/// How the arcade ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Signal(u8),
}

#[derive(Debug)]
enum Message {
    Event(Event),
    /// The window has been resized, or the process continued: the terminal may be in any state.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal says so"))]
    Disturbed,
    End(u8),
}

/// Runs the app until it ends, and leaves the terminal as it was found.
pub(crate) fn run(app: App) -> io::Result<Exit> {
    match Session::new(app).run() {
        Err(_) if platform::has_hung_up() => Ok(Exit::Signal(HANG_UP)),
        ending => ending,
    }
}

struct Session {
    app: App,
    display: Display,
    started: Instant,
}

impl Session {
    fn new(app: App) -> Self {
        Self { app, display: Display::default(), started: Instant::now() }
    }

    fn run(mut self) -> io::Result<Exit> {
        let (sender, messages) = mpsc::channel();
        // Before the terminal is touched, so that no signal can catch it half changed.
        platform::watch_signals(sender.clone())?;
        let _restore = modes::Guard::new();
        self.start_afresh()?;
        self.draw()?;
        // It is never joined, since only input would wake it.
        thread::Builder::new().spawn(move || platform::read_input(&sender))?;
        self.serve(&messages)
    }

    fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        loop {
            let first = match self.app.next_wake() {
                Some(wake) => messages.recv_timeout(wake.saturating_sub(self.started.elapsed())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            let woken = Instant::now();
            let first = match first {
                Ok(message) => Some(message),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(Message::End(HANG_UP)),
            };
            for message in first.into_iter().chain(messages.try_iter()) {
                if let Some(exit) = self.handle(message)? {
                    return Ok(exit);
                } else if woken.elapsed() > BURST {
                    break;
                }
            }
            self.draw()?;
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::End(signal) => return Ok(Some(Exit::Signal(signal))),
            Message::Disturbed => self.start_afresh()?,
            Message::Event(event) => {
                for input in Input::from_event(&event) {
                    match input {
                        Input::Suspend => {
                            platform::suspend()?;
                            self.start_afresh()?;
                        }
                        Input::Repaint | Input::Resize(_) => self.start_afresh()?,
                        input => self.app.handle(input, self.started.elapsed()),
                    }
                }
            }
        }
        Ok(self.app.has_quit().then_some(Exit::Quit))
    }

    /// Assumes nothing about the terminal: not its modes, its size, nor what is on it.
    fn start_afresh(&mut self) -> io::Result<()> {
        modes::take_over()?;
        let size = match platform::size()? {
            // A serial line or a container may never have been told its size.
            size if size.width == 0 && size.height == 0 => chrome::SMALLEST,
            size => size,
        };
        self.display.reset(size);
        self.app.handle(Input::Resize(size), self.started.elapsed());
        Ok(())
    }

    /// A slow terminal blocks this, and the next frame is then a later one: frames are dropped,
    /// never queued.
    fn draw(&mut self) -> io::Result<()> {
        self.app.tick(self.started.elapsed());
        modes::show(self.display.frame(&self.app)?)
    }
}
