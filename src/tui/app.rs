//! The state machine: events and times in, frames out.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::art;
use super::context::{Context, Notice, Request, Route};
use super::crossterm_input::EventConverter;
use super::cue::Cue;
use super::input::{Input, Key};
use super::keys::{Hint, Keys};
use super::look::Look;
use super::screens::{
    AnyScreen, Dialog, Help, Reading, ScreenEvent, Screens, new_game, start_screen,
};
use super::stage::{self, Stage};
use super::theme::Role;
use super::widgets::{Footer, Ground, Header, Messages, Targets, TooSmall};
use crate::arcade::{Arcade, Startup};
use crate::narration;
use crate::profile::{SaveState, Sound};
use crate::storage::Platform;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The whole full-screen arcade, without a terminal or a clock of its own. `&App` is a
/// [`Widget`].
///
/// Times are given to it, counted from any fixed moment, so a frame is a function of the events
/// so far and the time, and any frame can be tested.
///
/// ```
/// use std::time::Duration;
///
/// use spincade::tui::crossterm::event::{Event, KeyCode};
/// use spincade::tui::ratatui::{Terminal, backend::TestBackend};
///
/// let mut app = spincade::cli::app(["play", "slots", "--seed", "1"])?;
/// assert_eq!(app.next_wake(), None);
/// app.update(&Event::Key(KeyCode::Char(' ').into()), Duration::ZERO);
/// app.tick(Duration::from_millis(400));
/// let mut terminal = Terminal::new(TestBackend::new(80, 24))?;
/// terminal.draw(|frame| frame.render_widget(&app, frame.area()))?;
/// assert!(app.next_wake().is_some(), "the reels are still turning");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    cx: Context,
    screens: Screens,
    /// Help pages and dialogs that lie over the screen, the top one last.
    overlays: Vec<Box<dyn AnyScreen>>,
    event_converter: EventConverter,
    /// The notice of trophies that have just been earned, until the next key.
    trophies: Option<String>,
    clipboard: Option<String>,
    now: Duration,
    has_quit: bool,
}

impl App {
    pub(crate) fn new(arcade: Arcade, look: Look, startup: Startup) -> Self {
        let mut cx = Context::new(arcade, look);
        // The command line's options were the first save, and that may have failed.
        if cx.arcade().tries_to_save()
            && let Some(notice) =
                narration::profile::saving_failed(&SaveState::Saved, cx.arcade().save_state())
        {
            cx.refuse(notice);
        }
        start_screen::enter(startup.screen, &mut cx);
        new_game::forewarn(startup.notices, &mut cx);
        let (screens, overlays, trophies, clipboard, now) = Default::default();
        let event_converter = EventConverter::new(Platform::THIS);
        let mut app = Self {
            cx,
            screens,
            overlays,
            event_converter,
            trophies,
            clipboard,
            now,
            has_quit: false,
        };
        app.grant_requests();
        app
    }

    /// Handles a terminal event that came at `now`. The size is 80×24 until a resize says otherwise.
    pub fn update(&mut self, event: &Event, now: Duration) {
        for input in self.event_converter.convert(event) {
            self.handle(input, now);
        }
    }

    /// Lets time pass until `now`.
    pub fn tick(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        self.screens.get_mut(self.cx.route()).handle(ScreenEvent::TimePassed(passed), &mut self.cx);
        if self.is_paused() {
            return;
        }
        self.cx.timeline_mut().advance(passed);
        if self.cx.timeline().animation_has_run_out() {
            self.end_animation();
        } else if self.cx.timeline_mut().take_due_alarm() {
            self.send(ScreenEvent::Alarm);
        }
    }

    /// When [`App::tick`] should next be called; `None` while nothing moves.
    pub fn next_wake(&self) -> Option<Duration> {
        let frame = if self.look().abilities().is_remote { FRAME * 2 } else { FRAME };
        let delay = self.cx.timeline().time_to_wake(frame).filter(|_| !self.is_paused())?;
        Some(self.now + delay)
    }

    /// Draws the current frame. Any area will do, and the buffer may hold only a part of it.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        Widget::render(self, area, buffer);
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn look(&self) -> &Look {
        self.cx.look()
    }

    /// Paints pictures in real pixels, this many to a cell, or in blocks.
    pub(super) fn show_pixels(&mut self, cell_size: Option<Size>) {
        self.cx.show_pixels(cell_size);
    }

    /// The sounds that are due.
    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        self.cx.timeline_mut().take_due_cues()
    }

    /// What the player has asked to copy.
    pub(super) fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    /// Tells the player something, until the next key.
    pub(super) fn say(&mut self, news: String) {
        self.cx.say(news);
    }

    pub(super) fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        match input {
            Input::Quit => self.has_quit = true,
            Input::Resize(size) => self.cx.resize(size),
            _ if !stage::fits(self.cx.window().as_size()) || self.has_quit => {}
            Input::Click(_) | Input::RightClick(_) | Input::MouseWheel(_)
                if !self.look().settings().mouse => {}
            Input::Key(key) if self.is_in_suspense() => {
                self.skip();
                if self.top().opens_field(key, &self.cx) {
                    self.press(key);
                }
            }
            Input::Click(_) if self.is_in_suspense() => self.skip(),
            Input::Suspend | Input::Repaint => {}
            _ if self.is_in_suspense() => {}
            _ if self.cx.is_animating() && self.overlays.is_empty() => {
                self.skip();
                self.handle(input, now);
            }
            Input::Key(key) => self.press(key),
            Input::MouseWheel(key) => self.send(ScreenEvent::MouseWheel(key)),
            Input::Click(position) => self.click(position),
            Input::RightClick(position) => self.send(ScreenEvent::RightClick(position)),
            Input::Paste(text) => self.send(ScreenEvent::Paste(&text)),
        }
    }

    fn press(&mut self, key: Key) {
        self.trophies = None;
        self.cx.clear_notice();
        let rules = self.top().rules(&self.cx);
        if self.help_keys().has(key) && !rules.is_empty() {
            let title = self.top().captions(&self.cx).title;
            self.overlays.push(Box::new(Help::new(title, rules, self.hints())));
        } else {
            self.send(ScreenEvent::Key(key));
        }
    }

    fn click(&mut self, position: Position) {
        self.trophies = None;
        let (area, mut targets) = (Stage::new(self.cx.window()).footer, Targets::default());
        let footer = Footer { theme: self.cx.theme(), hints: &self.hints() };
        footer.render(area, &mut Buffer::empty(area), &mut targets);
        match targets.at(position) {
            Some(key) => self.press(key),
            None => self.send(ScreenEvent::Click(position)),
        }
    }

    fn skip(&mut self) {
        while self.cx.is_animating() && self.overlays.is_empty() {
            self.end_animation();
        }
        if self.look().settings().sound == Sound::On {
            self.cx.timeline_mut().hush();
        }
    }

    fn end_animation(&mut self) {
        self.cx.timeline_mut().end_animation();
        self.send(ScreenEvent::AnimationEnded);
    }

    /// Gives an event to the top screen, and then does what that asked for.
    fn send(&mut self, event: ScreenEvent) {
        let before = self.cx.arcade().save_state().clone();
        match self.overlays.last_mut() {
            Some(overlay) => overlay.handle(event, &mut self.cx),
            None => self.screens.get_mut(self.cx.route()).handle(event, &mut self.cx),
        }
        self.grant_requests();
        if !self.cx.is_result_hidden()
            && let Some(notice) =
                narration::profile::earned(&self.cx.arcade_mut().take_new_trophies())
        {
            self.trophies = Some(notice);
        }
        let after = self.cx.arcade().save_state();
        if let Some(notice) = narration::profile::saving_failed(&before, after) {
            self.cx.refuse(notice);
        }
    }

    fn grant_requests(&mut self) {
        while let Some(request) = self.cx.next_request() {
            match request {
                Request::Go(route) => {
                    self.cx.arrive(route);
                    self.overlays.clear();
                    self.cx.set_alarm(None);
                    self.screens
                        .get_mut(self.cx.route())
                        .handle(ScreenEvent::Entered, &mut self.cx);
                }
                Request::Dialog { title, text, on_yes } => {
                    self.overlays.push(Box::new(Dialog::new(title, text, on_yes)));
                }
                Request::Page { title, text } => {
                    self.overlays.push(Box::new(Reading::new(title, text)));
                }
                Request::Copy(text) => self.clipboard = Some(text),
                Request::Close => _ = self.overlays.pop(),
                Request::Quit => self.has_quit = true,
            }
        }
        // At instant speed, an animation is over before its first frame.
        if !self.is_paused() && self.cx.timeline().animation_has_run_out() {
            self.end_animation();
        }
    }

    fn top(&self) -> &dyn AnyScreen {
        self.overlays.last().map_or_else(|| self.screens.get(self.cx.route()), Box::as_ref)
    }

    fn is_paused(&self) -> bool {
        !self.overlays.is_empty() || !stage::fits(self.cx.window().as_size())
    }

    /// Whether an animation is still to show how a move turned out.
    fn is_in_suspense(&self) -> bool {
        self.cx.is_animating() && self.cx.is_result_hidden() && self.overlays.is_empty()
    }

    /// A question mark is text once the player has begun to type.
    fn help_keys(&self) -> Keys {
        if self.top().is_typing() { Keys::F1 } else { Keys::HELP }
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        if self.is_in_suspense() {
            return vec![Keys::new("Any key", &[Key::Char(' ')]).hint("Skip")];
        }
        let (mut hints, has_rules) =
            (self.top().hints(&self.cx), !self.top().rules(&self.cx).is_empty());
        hints.push_mut(self.help_keys().hint("Help")).when(has_rules).detail("This page; F1 too");
        hints
    }

    /// Draws the stage of `window`, all of which `buf` must hold.
    fn render_stage(&self, window: Rect, buf: &mut Buffer) {
        let theme = self.cx.theme();
        if !stage::fits(window.as_size()) {
            let notice = TooSmall { theme, window: window.as_size(), needed: stage::SMALLEST };
            return notice.render(stage::area(window), buf);
        }
        let Stage { header, body, messages, footer } = Stage::new(window);
        let captions = self.top().captions(&self.cx);
        let (message, role) = match self.cx.notice() {
            Some(Notice::Refusal(reason)) => (reason, Role::Bad),
            Some(Notice::News(news)) => (news, Role::Text),
            None if captions.is_good_news => (&captions.message, Role::Good),
            None => (&captions.message, Role::Text),
        };

        Header {
            theme,
            title: captions.title,
            subtitle: &captions.subtitle,
            status: &captions.status,
            trophies: self.trophies.as_deref(),
            save_state: match self.cx.route() {
                // It has nothing to save.
                Route::Host(_) => &SaveState::Saved,
                _ => self.cx.arcade().save_state(),
            },
        }
        .render(header, buf);
        self.top().render(body, buf, &self.cx);
        let is_notice = self.cx.notice().is_some();
        Messages { theme, message, role, is_notice, prompt: &captions.prompt }
            .render(messages, buf);
        Footer { theme, hints: &self.hints() }.render(footer, buf, &mut Targets::default());
    }
}

impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (stage, ground) = (stage::area(area), Ground::new(self.cx.theme(), Role::Background));
        ground.render(area, buf);
        // What was painted to find a click, is no part of this frame.
        self.cx.easel().take_film();
        if stage.intersection(buf.area) == stage {
            self.render_stage(area, buf);
        } else {
            // Some of ratatui's widgets panic outside their buffer.
            let mut whole = Buffer::empty(stage);
            ground.render(stage, &mut whole);
            self.render_stage(area, &mut whole);
            art::copy(&whole, buf);
        }
        if self.cx.theme().is_ascii() {
            art::reduce_to_ascii(stage, buf);
        }
    }
}
