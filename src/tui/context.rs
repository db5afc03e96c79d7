//! What screens share, and what they can ask the app for.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;
use ratatui::layout::{Position, Rect, Size};

use super::art::Easel;
use super::cue::Cue;
use super::look::Look;
use super::stage::{self, Stage};
use super::theme::Theme;
use super::timeline::Timeline;
use crate::arcade::{Arcade, GameKind, GameWatcher, Snapshot};
use crate::games::Seed;
use crate::games::recursion::Task;
use crate::packs::Source;
use crate::profile::{Settings, Sound, Speed};

/// A screen's address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Menu,
    Game(GameKind),
    Setup,
    /// The recursion game, with its value chosen.
    Lesson(Task),
    Results,
    Daily,
    DailyResult(NaiveDate),
    Trophies,
    /// The host's window on a game in another terminal.
    Host(Box<GameWatcher>),
    Lists,
    /// A file and how it reads or, with none, the folders to find one in.
    Import(Option<Source>, Purpose),
    Editor(Source),
    /// With the seed that its experiments begin with.
    Lab(Option<Seed>),
    Statistics,
    Settings,
}

/// What a file is opened for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    Play,
    Edit,
}

/// A line for the player, until the next key.
#[derive(Clone, Debug)]
pub(super) enum Notice {
    Refusal(String),
    News(String),
}

/// What follows when the player says yes to a question.
pub(super) type OnYes = Box<dyn FnOnce(&mut Context)>;

/// What a screen asks of the app, which does it once the screen has returned.
pub(super) enum Request {
    Go(Route),
    Dialog { title: &'static str, text: String, on_yes: Option<OnYes> },
    Page { title: &'static str, text: String },
    Copy(String),
    Close,
    Quit,
}

pub(super) struct Context {
    arcade: Arcade,
    /// The state from before the last move, while the result of that move is hidden.
    before_move: Option<Snapshot>,
    look: Look,
    route: Route,
    window: Size,
    timeline: Timeline,
    notice: Option<Notice>,
    requests: VecDeque<Request>,
}

/// What a screen reads.
impl Context {
    pub(super) fn arcade(&self) -> &Arcade {
        &self.arcade
    }

    /// The state to draw. A move is saved before it is animated, so while its result is hidden
    /// this is the state from before it.
    pub(super) fn shown(&self) -> &Snapshot {
        self.before_move.as_ref().unwrap_or(self.arcade.snapshot())
    }

    pub(super) fn is_result_hidden(&self) -> bool {
        self.before_move.is_some()
    }

    pub(super) fn look(&self) -> &Look {
        &self.look
    }

    /// Where the player is.
    pub(super) fn route(&self) -> &Route {
        &self.route
    }

    pub(super) fn theme(&self) -> &Theme {
        self.easel().theme()
    }

    pub(super) fn easel(&self) -> &Easel {
        self.look.easel()
    }

    /// The room that a screen has to draw in.
    pub(super) fn body(&self) -> Rect {
        Stage::new(self.window()).body
    }

    pub(super) fn is_animating(&self) -> bool {
        self.timeline.is_animating()
    }

    /// How far the animation has got, in seconds at normal speed.
    pub(super) fn elapsed(&self) -> f32 {
        self.timeline.elapsed()
    }

    pub(super) fn has_alarm(&self) -> bool {
        self.timeline.has_alarm()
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
}

/// What a screen does.
impl Context {
    pub(super) fn arcade_mut(&mut self) -> &mut Arcade {
        &mut self.arcade
    }

    pub(super) fn go(&mut self, route: Route) {
        self.requests.push_back(Request::Go(route));
    }

    /// Lays something to read over the screen, which waits until it has been.
    pub(super) fn tell(&mut self, title: &'static str, text: String) {
        self.requests.push_back(Request::Dialog { title, text, on_yes: None });
    }

    /// Lays lines over the screen, which scroll if there are many.
    pub(super) fn show_page(&mut self, title: &'static str, text: String) {
        self.requests.push_back(Request::Page { title, text });
    }

    /// Lays a question over the screen, which waits for the answer.
    pub(super) fn ask(
        &mut self,
        title: &'static str,
        text: String,
        on_yes: impl FnOnce(&mut Self) + 'static,
    ) {
        self.requests.push_back(Request::Dialog { title, text, on_yes: Some(Box::new(on_yes)) });
    }

    /// Asks the terminal to put text on the clipboard.
    pub(super) fn copy(&mut self, text: String) {
        self.requests.push_back(Request::Copy(text));
    }

    /// Closes the dialog or the help page that is on top.
    pub(super) fn close(&mut self) {
        self.requests.push_back(Request::Close);
    }

    pub(super) fn quit(&mut self) {
        self.requests.push_back(Request::Quit);
    }

    /// Tells the player why nothing happened.
    pub(super) fn refuse(&mut self, reason: impl Into<String>) {
        self.notice = Some(Notice::Refusal(reason.into()));
    }

    pub(super) fn say(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::News(news.into()));
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Hides the result of a move: [`Self::shown`] returns `before` until [`Self::reveal_result`]
    /// is called or the player leaves the screen. New trophies wait until then too.
    pub(super) fn hide_result(&mut self, before: Snapshot) {
        self.before_move = Some(before);
    }

    pub(super) fn reveal_result(&mut self) {
        self.before_move = None;
    }

    /// Starts an animation that lasts `seconds` at normal speed. The screen is told when it ends.
    ///
    /// Any key ends it. While a result is hidden, that is all the key does.
    pub(super) fn animate(&mut self, seconds: f32) {
        self.timeline.animate(seconds, self.playing_time(seconds));
    }

    /// Plays sounds, each this many seconds from now at normal speed.
    pub(super) fn sound(&mut self, cues: impl IntoIterator<Item = (f32, Cue)>) {
        if self.look.settings().sound == Sound::On {
            for (seconds, cue) in cues {
                self.timeline.cue(self.playing_time(seconds), cue);
            }
        }
    }

    fn playing_time(&self, seconds: f32) -> Duration {
        let is_instant = self.look.settings().speed == Speed::Instant;
        if is_instant { Duration::ZERO } else { self.paced(seconds) }
    }

    /// Has the screen woken after `delay`, in place of any earlier alarm.
    pub(super) fn set_alarm(&mut self, delay: Option<Duration>) {
        self.timeline.set_alarm(delay);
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

/// What only the app calls.
impl Context {
    pub(super) fn new(arcade: Arcade, look: Look) -> Self {
        let (timeline, requests) = Default::default();
        Self {
            arcade,
            before_move: None,
            look,
            route: Route::Menu,
            window: stage::SMALLEST,
            timeline,
            notice: None,
            requests,
        }
    }

    pub(super) fn window(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.window))
    }

    pub(super) fn arrive(&mut self, route: Route) {
        self.route = route;
        self.reveal_result();
    }

    pub(super) fn resize(&mut self, window: Size) {
        self.window = window;
    }

    pub(super) fn show_pixels(&mut self, cell_size: Option<Size>) {
        self.look.show_pixels(cell_size);
    }

    pub(super) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(super) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    pub(super) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(super) fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }
}
