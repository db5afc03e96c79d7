//! The event loop, and the only code that touches the real terminal and clock.
//!
//! The loop sleeps until there is input, with a time limit only while something moves. A signal
//! that ends the process is handled on a thread of its own, since the loop may be stuck.
//!
//! ```text
//! backend    what ratatui's `Terminal` draws on
//! display    that `Terminal`
//! encoder    changed cells as bytes
//! graphics   real pixels: finding them, and changed cells as images
//! modes      taking the terminal over, and giving it back
//! platform   input, output and signals: `unix`, or `portable` where crossterm does it all
//! speaker    the sounds
//! ```

mod backend;
mod display;
mod encoder;
mod graphics;
mod modes;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod speaker;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::layout::{Position, Rect};

use super::crossterm_input::EventConverter;
use super::input::Input;
use super::{App, stage};
use crate::storage::Platform;
use display::Display;
use graphics::{Reply, Survey};
use platform::Reader;
use speaker::Speaker;

/// The longest that a burst of input may hold up the next frame.
const BURST: Duration = Duration::from_millis(50);
/// A frame that is replaced as soon as this is part of a movement.
const FLEETING: Duration = Duration::from_millis(50);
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
    #[cfg_attr(not(unix), expect(dead_code, reason = "crossterm hides replies"))]
    Reply(Reply),
}

/// Runs the app until it ends, and leaves the terminal as it was found.
pub(crate) fn run(app: App) -> io::Result<Exit> {
    match Session::new(app).run() {
        Err(error) if platform::is_hang_up(&error) => Ok(Exit::Signal(HANG_UP)),
        ending => ending,
    }
}

struct Session {
    app: App,
    window: Rect,
    /// None while nothing is known of what is on the screen.
    display: Option<Display>,
    speaker: Speaker,
    survey: Survey,
    /// Whether a frame is waiting for the terminal to show the one before it.
    is_holding_frame: bool,
    event_converter: EventConverter,
    started: Instant,
}

impl Session {
    fn new(app: App) -> Self {
        Self {
            app,
            window: Rect::ZERO,
            display: None,
            speaker: Speaker::default(),
            survey: Survey::default(),
            is_holding_frame: false,
            event_converter: EventConverter::new(Platform::THIS),
            started: Instant::now(),
        }
    }

    fn run(mut self) -> io::Result<Exit> {
        // Before the terminal is touched, so that no signal can catch it half changed.
        platform::end_on_signals()?;
        let mut reader = Reader::new(self.app.look().abilities().is_remote)?;
        let _restore = modes::Guard::new();
        self.start_afresh()?;
        while !self.app.has_quit() {
            self.draw()?;
            let mut next = self.wait(&mut reader)?;
            let woken = Instant::now();
            while let Some(message) = next.take() {
                self.handle(message)?;
                if !self.app.has_quit() && woken.elapsed() < BURST {
                    next = reader.next(Some(Duration::ZERO))?;
                }
            }
        }
        Ok(Exit::Quit)
    }

    /// Waits for input, or until there is something to draw. A reply alone is no reason to.
    fn wait(&mut self, reader: &mut Reader) -> io::Result<Option<Message>> {
        loop {
            match self.sleep(reader)? {
                Some(Message::Reply(reply)) if !self.survey.hear(reply) => {}
                Some(Message::Reply(_)) => return Ok(None),
                other => return Ok(other),
            }
        }
    }

    fn sleep(&mut self, reader: &mut Reader) -> io::Result<Option<Message>> {
        if self.is_holding_frame {
            return reader.next(Some(self.survey.delay().unwrap_or_default().min(FLEETING)));
        }
        if let Some(wake) = self.app.next_wake() {
            return reader.next(Some(wake.saturating_sub(self.now())));
        }
        reader.next(self.speaker.patience())
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        let event = match message {
            Message::Event(event) => event,
            Message::Disturbed => return self.start_afresh(),
            Message::Reply(reply) => {
                self.survey.hear(reply);
                return Ok(());
            }
        };
        for input in self.event_converter.convert(&event) {
            match input {
                Input::Suspend => {
                    self.speaker.close();
                    platform::suspend()?;
                    self.start_afresh()?;
                }
                Input::Repaint | Input::Resize(_) => self.start_afresh()?,
                input => self.app.handle(input, self.now()),
            }
        }
        Ok(())
    }

    /// Assumes nothing about the terminal: not its modes, its size, nor what is on it.
    fn start_afresh(&mut self) -> io::Result<()> {
        if modes::take_over()? {
            self.survey.forget_question();
        }
        self.survey.measure(platform::cell_size());
        let size = match platform::size()? {
            // A serial line or a container may never have been told its size.
            size if size.width == 0 && size.height == 0 => stage::SMALLEST,
            size => size,
        };
        (self.window, self.display) = (Rect::from((Position::ORIGIN, size)), None);
        self.app.handle(Input::Resize(size), self.now());
        Ok(())
    }

    /// A slow terminal blocks this or holds it back, and the next frame is then a later one: frames
    /// are dropped, never queued.
    fn draw(&mut self) -> io::Result<()> {
        self.app.tick(self.now());
        self.speaker.play(&mut self.app);
        self.is_holding_frame = self.survey.delay().is_some();
        if self.is_holding_frame {
            return Ok(());
        }
        let wish = self.app.look().graphics();
        let format = self.survey.format(wish, stage::area(self.window).as_size());
        self.app.show_pixels(format.map(|format| format.cell));
        let is_moving = self.app.next_wake().is_some_and(|wake| wake <= self.now() + FLEETING);
        let look = self.app.look();
        let display = match &mut self.display {
            Some(display) if display.suits(look, format) => display,
            stale => stale.insert(Display::new(self.window, look, format)?),
        };
        if let Some(text) = self.app.take_clipboard() {
            display.copy(&text)?;
        }
        let has_changed = display.show(&self.app, self.window, is_moving)?;
        self.survey.ask(wish, has_changed && format.is_some())
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
