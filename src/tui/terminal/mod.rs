//! The event loop, and the only code that touches the real terminal and clock.
//!
//! Threads feed one channel with keys, signals and the hang-up. The loop sleeps on that channel,
//! with a time limit only while something moves.

mod display;
mod encoder;
mod modes;
#[cfg(unix)]
mod unix;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::App;
use super::input::Input;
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
    End(u8),
    /// The process has been continued, and the terminal may be in any state.
    #[cfg(unix)]
    Resumed,
}

/// Runs the app until it ends, and leaves the terminal as it was found.
pub(crate) fn run(mut app: App) -> io::Result<Exit> {
    let (sender, messages) = mpsc::channel();
    // Before the terminal is touched, so that no signal can catch it half changed.
    #[cfg(unix)]
    unix::watch_signals(sender.clone())?;
    let _restore = modes::Guard::enter()?;
    let mut session = Session { display: Display::new(), started: Instant::now(), app: &mut app };
    let ending = session.start(sender).and_then(|()| session.serve(&messages));
    #[cfg(unix)]
    if ending.is_err() && unix::has_hung_up() {
        return Ok(Exit::Signal(HANG_UP));
    }
    ending
}

struct Session<'a> {
    app: &'a mut App,
    display: Display,
    started: Instant,
}

impl Session<'_> {
    /// Shows the first frame, and only then starts the threads that can wait.
    fn start(&mut self, sender: Sender<Message>) -> io::Result<()> {
        // This sets up crossterm's reader, so that no resize can fall between the two.
        event::poll(Duration::ZERO)?;
        self.repaint()?;
        self.display.draw(self.app)?;
        #[cfg(unix)]
        unix::watch_hang_up(sender.clone())?;
        // It is never joined: on a dead terminal crossterm's reader does not return.
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                if sender.send(Message::Event(event)).is_err() {
                    return;
                }
            }
            let _ = sender.send(Message::End(HANG_UP));
        })?;
        Ok(())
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
            // A slow terminal blocks this, and the next frame is then a later one: frames are
            // dropped, never queued.
            self.app.tick(self.started.elapsed());
            self.display.draw(self.app)?;
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::End(signal) => return Ok(Some(Exit::Signal(signal))),
            #[cfg(unix)]
            Message::Resumed => self.resume()?,
            Message::Event(event) => {
                for input in Input::from_event(&event) {
                    match input {
                        #[cfg(unix)]
                        Input::Suspend => self.suspend()?,
                        Input::Repaint | Input::Resize(_) => self.repaint()?,
                        input => self.app.handle(input, self.started.elapsed()),
                    }
                }
            }
        }
        Ok(self.app.has_quit().then_some(Exit::Quit))
    }

    /// Forgets what is on the screen, and asks how large that is.
    fn repaint(&mut self) -> io::Result<()> {
        let size = modes::size()?;
        self.display.reset(size);
        self.app.handle(Input::Resize(size), self.started.elapsed());
        Ok(())
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        modes::restore();
        unix::stop_until_continued()?;
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        // A shell ends a stopped job with a signal and a continue, and has the terminal by then.
        if unix::is_ending() {
            return Ok(());
        }
        modes::enter()?;
        self.repaint()
    }
}
