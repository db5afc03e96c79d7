//! What screens share, and what they can ask the app for.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::screens::{Route, Screen};
use super::{Look, chrome};
use crate::arcade::Arcade;
use crate::profile::{Settings, Speed};

/// An animation in progress. Its outcome was decided and saved before it began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Playback {
    pub(super) started: Duration,
    pub(super) ends: Duration,
    /// Its length at normal speed.
    seconds: f32,
}

/// A line for the player, until the next key.
#[derive(Clone, Debug)]
pub(super) enum Notice {
    Refusal(String),
    News(String),
}

/// Where a screen wants to go next.
pub(super) enum Request {
    Go(Route),
    Open(Box<dyn Screen>),
    Close,
    Quit,
}

pub(super) struct Context {
    pub(super) arcade: Arcade,
    pub(super) look: Look,
    /// The terminal's size.
    pub(super) size: Size,
    /// Play time, which stands still under a help page or in a window that is too small.
    pub(super) clock: Duration,
    pub(super) playback: Option<Playback>,
    pub(super) alarm: Option<Duration>,
    pub(super) notice: Option<Notice>,
    pub(super) requests: Vec<Request>,
}

impl Context {
    pub(super) fn new(arcade: Arcade, look: Look) -> Self {
        Self {
            arcade,
            look,
            size: chrome::SMALLEST,
            clock: Duration::ZERO,
            playback: None,
            alarm: None,
            notice: None,
            requests: Vec::new(),
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        self.requests.push(Request::Go(route));
    }

    /// Lays a page over the screen, which waits until the page is closed.
    pub(super) fn open(&mut self, page: impl Screen + 'static) {
        self.requests.push(Request::Open(Box::new(page)));
    }

    pub(super) fn close(&mut self) {
        self.requests.push(Request::Close);
    }

    pub(super) fn quit(&mut self) {
        self.requests.push(Request::Quit);
    }

    /// Tells the player why nothing happened.
    pub(super) fn refuse(&mut self, reason: impl Into<String>) {
        self.notice = Some(Notice::Refusal(reason.into()));
    }

    pub(super) fn say(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::News(news.into()));
    }

    /// Starts an animation. [`Screen::finish`] is called when it ends or is skipped.
    pub(super) fn animate(&mut self, seconds: f32) {
        let length = match self.look.settings().speed {
            Speed::Instant => Duration::ZERO,
            _ => self.paced(seconds),
        };
        self.playback = Some(Playback { started: self.clock, ends: self.clock + length, seconds });
    }

    /// How far the animation has got, in seconds at normal speed.
    pub(super) fn elapsed(&self) -> f32 {
        self.playback.map_or(0.0, |Playback { started, ends, seconds }| {
            let length = ends.saturating_sub(started).max(Duration::from_nanos(1));
            seconds * self.clock.saturating_sub(started).div_duration_f32(length)
        })
    }

    /// A time at normal speed, at the chosen one. Even at instant, a pause leaves time to read.
    pub(super) fn paced(&self, seconds: f32) -> Duration {
        let stretch = match self.look.settings().speed {
            Speed::Slow => 1.6,
            Speed::Normal => 1.0,
            Speed::Fast => 0.5,
            Speed::Instant => 0.3,
        };
        Duration::from_secs_f32(seconds * stretch)
    }

    /// Has [`Screen::ring`] called after `delay`, in place of any earlier alarm.
    pub(super) fn set_alarm(&mut self, delay: Duration) {
        self.alarm = Some(self.clock + delay);
    }

    /// The room that a screen has to draw in.
    pub(super) fn body(&self) -> Rect {
        chrome::body(Rect::from((ratatui::layout::Position::ORIGIN, self.size)))
    }

    /// Changes a setting for this run and for later ones. Flags for the others stay unsaved.
    pub(super) fn change_setting(&mut self, change: impl Fn(&mut Settings)) {
        let mut settings = self.look.settings().clone();
        change(&mut settings);
        match self.look.with(settings) {
            Ok(look) => {
                self.look = look;
                self.arcade.change_settings(change);
            }
            Err(error) => self.refuse(error.to_string()),
        }
    }

    pub(super) fn cycle_theme(&mut self, steps: isize) {
        let name = self.look.theme_after(steps);
        self.change_setting(|settings| settings.theme.clone_from(&name));
    }
}
