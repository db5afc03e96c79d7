//! The event loop, and the only code that touches the real terminal and clock.
//!
//! The loop sleeps until there is input, and uses a timeout only while something is animated. Fatal
//! signals are handled on a separate thread, because the loop may be blocked.
//!
//! ```text
//! backend    the ratatui backend, which writes each frame
//! display    renders the app through ratatui's `Terminal`
//! encoder    encodes changed cells as escape sequences
//! graphics   detects support for kitty or sixel graphics, and sends pictures as images
//! modes      enters full-screen mode, and restores the terminal
//! paste      recognises a paste on Windows, where it arrives as keys
//! platform   input, output and signals: `unix`, or `portable` (through crossterm) elsewhere
//! reply      the terminal's replies to queries
//! speaker    plays the sounds
//! ```

mod backend;
mod display;
mod encoder;
mod graphics;
mod modes;
mod paste;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod reply;
mod speaker;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::layout::{Position, Rect};

use super::context::Effect;
use super::crossterm_input::EventConverter;
use super::input::Input;
use super::{App, stage};
use crate::storage::Platform;
use display::Display;
use graphics::CapabilityProbe;
use platform::Reader;
use reply::Reply;
use speaker::Speaker;

/// The longest that the loop keeps handling queued input before it draws the next frame.
const MAX_INPUT_BATCH_TIME: Duration = Duration::from_millis(50);
/// A frame counts as part of an animation if the next one is due within this time.
const MAX_ANIMATION_FRAME_GAP: Duration = Duration::from_millis(50);
/// A read that takes this long has waited for input, so no input was queued.
const MIN_WAIT: Duration = Duration::from_millis(2);
/// The signal number of SIGHUP. Losing the terminal is reported as this signal.
const SIGHUP: u8 = 1;

/// How the arcade ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Signal(u8),
}

/// Something that wakes the event loop.
#[derive(Debug)]
enum Message {
    Event(Event),
    /// The window was resized, or the process was resumed. The terminal may be in any state.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix signals cause it"))]
    ResizedOrResumed,
    /// Another process has asked this one to stop, as Ctrl-Z does.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix signals cause it"))]
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "crossterm does not pass on replies"))]
    Reply(Reply),
}

/// Runs the app until it ends, and leaves the terminal as it was found.
pub(crate) fn run(app: App) -> io::Result<Exit> {
    match EventLoop::new(app).run() {
        Err(error) if platform::is_hang_up(&error) => Ok(Exit::Signal(SIGHUP)),
        result => result,
    }
}

struct EventLoop {
    app: App,
    window: Rect,
    /// `None` while the contents of the screen are unknown. The next frame then repaints
    /// everything.
    display: Option<Display>,
    speaker: Speaker,
    probe: CapabilityProbe,
    /// Whether a frame is waiting for the terminal to show the one before it.
    is_holding_frame: bool,
    event_converter: EventConverter,
    /// When the queue of input was last known to be empty.
    input_drained: Instant,
    started: Instant,
}

impl EventLoop {
    fn new(app: App) -> Self {
        Self {
            app,
            window: Rect::ZERO,
            display: None,
            speaker: Speaker::default(),
            probe: CapabilityProbe::default(),
            is_holding_frame: false,
            event_converter: EventConverter::new(Platform::CURRENT),
            input_drained: Instant::now(),
            started: Instant::now(),
        }
    }

    fn run(mut self) -> io::Result<Exit> {
        // Do this before changing the terminal, so that a signal can never leave it half changed.
        platform::exit_on_fatal_signals()?;
        let mut reader = Reader::new(self.app.appearance().capabilities().is_remote)?;
        let _restore = modes::RestoreGuard::new();
        self.reset_terminal()?;
        while !self.app.has_quit() {
            self.draw()?;
            let mut next = self.wait_for_input(&mut reader)?;
            let woken = Instant::now();
            while let Some(message) = next.take() {
                self.handle(message, &mut reader)?;
                if !self.app.has_quit() && woken.elapsed() < MAX_INPUT_BATCH_TIME {
                    next = self.read(&mut reader, Some(Duration::ZERO))?;
                }
            }
        }
        Ok(Exit::Quit)
    }

    /// Waits for input, or returns `None` when it is time to draw. A reply ends the wait only if it
    /// may have changed the image format.
    fn wait_for_input(&mut self, reader: &mut Reader) -> io::Result<Option<Message>> {
        loop {
            match self.next_message(reader)? {
                Some(Message::Reply(reply)) if !self.probe.handle_reply(reply) => {}
                Some(Message::Reply(_)) => return Ok(None),
                other => return Ok(other),
            }
        }
    }

    /// Waits for the next message, but only until the app, a held frame or the speaker needs the
    /// loop.
    fn next_message(&mut self, reader: &mut Reader) -> io::Result<Option<Message>> {
        let timeout = if self.is_holding_frame {
            Some(self.probe.frame_delay().unwrap_or_default().min(MAX_ANIMATION_FRAME_GAP))
        } else if let Some(wake) = self.app.next_wake() {
            Some(wake.saturating_sub(self.now()))
        } else {
            self.speaker.poll_interval()
        };
        self.read(reader, timeout)
    }

    /// Reads the next message, and records the time if no input was queued.
    fn read(
        &mut self,
        reader: &mut Reader,
        timeout: Option<Duration>,
    ) -> io::Result<Option<Message>> {
        let started = Instant::now();
        let message = reader.next(timeout)?;
        if message.is_none() || started.elapsed() >= MIN_WAIT {
            self.input_drained = Instant::now();
        }
        Ok(message)
    }

    fn handle(&mut self, message: Message, reader: &mut Reader) -> io::Result<()> {
        let event = match message {
            Message::Event(event) => event,
            Message::ResizedOrResumed => return self.reset_terminal(),
            Message::Suspend => return self.suspend(),
            Message::Reply(reply) => {
                self.probe.handle_reply(reply);
                return Ok(());
            }
        };
        // This is called only on Windows, where every message is an event.
        let read_event = |timeout| match reader.next(Some(timeout))? {
            Some(Message::Event(event)) => Ok(Some(event)),
            _ => Ok(None),
        };
        let unread_for = self.input_drained.elapsed();
        for input in paste::read_inputs(event, unread_for, &mut self.event_converter, read_event)? {
            match input {
                Input::Suspend => self.suspend()?,
                Input::Repaint | Input::Resize(_) => self.reset_terminal()?,
                input => self.app.handle(input, self.now()),
            }
        }
        Ok(())
    }

    /// Gives the terminal and the sound card back, and stops until the process is resumed.
    fn suspend(&mut self) -> io::Result<()> {
        self.speaker.close();
        platform::suspend()?;
        self.reset_terminal()
    }

    /// Sets the terminal's modes, reads its size, and makes the next frame repaint everything.
    fn reset_terminal(&mut self) -> io::Result<()> {
        if modes::enter_full_screen()? {
            self.probe.forget_pending_query();
        }
        self.probe.set_system_cell_size(platform::cell_size());
        let size = match platform::size()? {
            // A serial line or a container may report no size.
            size if size.width == 0 && size.height == 0 => stage::MIN_SIZE,
            size => size,
        };
        (self.window, self.display) = (Rect::from((Position::ORIGIN, size)), None);
        self.app.handle(Input::Resize(size), self.now());
        Ok(())
    }

    /// Advances the app to the current time, plays its sounds, and draws a frame.
    ///
    /// A slow terminal either blocks the write or has not acknowledged the previous frame. In both
    /// cases the next frame shows a later time, so frames are dropped and never queued.
    fn draw(&mut self) -> io::Result<()> {
        self.app.tick(self.now());
        self.speaker.play(&mut self.app);
        self.is_holding_frame = self.probe.frame_delay().is_some();
        if self.is_holding_frame {
            return Ok(());
        }
        let graphics_setting = self.app.appearance().graphics();
        let format = self.probe.format(graphics_setting, stage::area(self.window).as_size());
        let area = graphics::usable_area(self.window, format);
        self.app.set_size(area.as_size());
        self.app.set_cell_size(format.map(|format| format.cell));
        let is_animating =
            self.app.next_wake().is_some_and(|wake| wake <= self.now() + MAX_ANIMATION_FRAME_GAP);
        let look = self.app.appearance();
        let display = match &mut self.display {
            Some(display) if display.has_settings(look, format) => display,
            stale => stale.insert(Display::new(self.window, look, format)?),
        };
        // Screens ask a terminal for no other effect.
        while let Some(Effect::Copy(text)) = self.app.take_effect() {
            display.copy(&text)?;
        }
        let has_changed = display.show(&self.app, area, is_animating)?;
        self.probe.send_next_query(graphics_setting, has_changed && format.is_some())
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
