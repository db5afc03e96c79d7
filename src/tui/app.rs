//! The state machine: events and times in, frames out.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::context::Request;
use super::draw::{Click, Painter};
use super::input::Input;
use super::keys::{Hint, Keys};
use super::screens::{Dialog, Help, Route, Screen, Screens, ask_to_replace};
use super::theme::Role;
use super::{Context, Look, chrome};
use crate::arcade::{Arcade, Opening};
use crate::narration;
use crate::profile::SaveState;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The whole full-screen arcade, without a terminal or a clock of its own.
///
/// Times are given to it, counted from any fixed moment, so a frame is a function of the events
/// so far and the time, and any frame can be tested.
///
/// ```
/// use std::time::Duration;
///
/// use crossterm::event::{Event, KeyCode};
/// use ratatui::{buffer::Buffer, layout::Rect};
///
/// let mut app = spincade::cli::app(["play", "slots", "--seed", "1"])?;
/// assert_eq!(app.next_wake(), None);
/// app.update(&Event::Key(KeyCode::Char(' ').into()), Duration::ZERO);
/// app.tick(Duration::from_millis(400));
/// let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
/// app.render(frame.area, &mut frame);
/// assert!(app.next_wake().is_some(), "the reels are still turning");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    cx: Context,
    screens: Screens,
    route: Route,
    /// Help pages and questions that lie over the screen, the top one last.
    pages: Vec<Box<dyn Screen>>,
    now: Duration,
    has_quit: bool,
}

impl App {
    pub(crate) fn new(arcade: Arcade, look: Look, opening: Opening) -> Self {
        let route = opening.game.map_or(Route::Menu, Route::Game);
        let mut app = Self {
            cx: Context::new(arcade, look),
            screens: Screens::default(),
            route,
            pages: Vec::new(),
            now: Duration::ZERO,
            has_quit: false,
        };
        app.act(|_, cx| {
            cx.go(route);
            // The command line's options have been saved already, or not.
            if cx.arcade.tries_to_save()
                && let Some(notice) =
                    narration::profile::saving_failed(&SaveState::Saved, cx.arcade.save_state())
            {
                cx.refuse(notice);
            }
            if let Some(setup) = opening.proposed {
                ask_to_replace(setup, cx);
            }
            for notice in opening.notices.into_iter().rev() {
                cx.open(Dialog::notice("Before you play", notice));
            }
        });
        app
    }

    /// Handles a terminal event that came at `now`. The size is 80×24 until a resize says otherwise.
    pub fn update(&mut self, event: &Event, now: Duration) {
        for input in Input::from_event(event) {
            self.handle(input, now);
        }
    }

    /// Lets time pass until `now`.
    pub fn tick(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        if self.is_paused() {
            return;
        }
        self.cx.clock += passed;
        if self.cx.playback.is_some_and(|playback| playback.ends <= self.cx.clock) {
            self.end_playback();
        } else if self.cx.playback.is_none()
            && self.cx.alarm.take_if(|at| *at <= self.cx.clock).is_some()
        {
            self.act(|screen, cx| screen.ring(cx));
        }
    }

    /// When [`App::tick`] should next be called; `None` while nothing moves.
    pub fn next_wake(&self) -> Option<Duration> {
        let clock = self.cx.clock;
        let wake = match self.cx.playback {
            _ if self.is_paused() => return None,
            Some(playback) => {
                // Frames keep to a beat, so that the time spent drawing does not slow them.
                let frame = if self.cx.look.abilities().is_remote { FRAME * 2 } else { FRAME };
                let frames = clock.saturating_sub(playback.started).as_nanos() / frame.as_nanos();
                let next = frame.saturating_mul(u32::try_from(frames + 1).unwrap_or(u32::MAX));
                (playback.started + next).min(playback.ends)
            }
            None => self.cx.alarm?,
        };
        Some(self.now + wake.saturating_sub(clock))
    }

    /// Draws the current frame. Any area will do.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::new(buffer, self.cx.look.theme());
        self.draw(&mut painter, area);
        painter.finish(area);
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn look(&self) -> &Look {
        &self.cx.look
    }

    pub(super) fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        match input {
            Input::Quit => self.has_quit = true,
            Input::Resize(size) => self.cx.size = size,
            _ if !chrome::fits(self.cx.size) || self.has_quit => {}
            Input::Click(_) | Input::Roll(_) if !self.cx.look.settings().mouse => {}
            Input::Key(_) | Input::Click(_) if self.is_playing() => {
                while self.is_playing() {
                    self.end_playback();
                }
            }
            _ if self.is_playing() => {}
            Input::Key(key) => self.press(key),
            Input::Roll(key) => self.act(|screen, cx| _ = screen.press(key, cx)),
            Input::Click(position) => self.click(position),
            Input::Paste(text) => self.act(|screen, cx| screen.paste(&text, cx)),
            Input::Suspend | Input::Repaint => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        self.cx.notice = None;
        if self.help_hint().takes(key) {
            let screen = self.top();
            let help =
                Help::new(screen.captions(&self.cx).title, screen.rules(&self.cx), self.hints());
            self.pages.push(Box::new(help));
            return;
        }
        self.act(|screen, cx| {
            if !screen.press(key, cx) {
                cx.refuse(format!("{} is not a valid input here.", key_name(key)));
            }
        });
    }

    /// Finds what lies under the pointer by drawing the frame again, so it is what the player saw.
    fn click(&mut self, position: Position) {
        let area = Rect::from((Position::ORIGIN, self.cx.size));
        let mut scratch = Buffer::empty(chrome::stage(area));
        let mut painter = Painter::new(&mut scratch, self.cx.look.theme());
        self.draw(&mut painter, area);
        match painter.target_at(position) {
            Some(Click::Key(key)) => self.press(key),
            Some(Click::Item(item)) => {
                self.cx.notice = None;
                self.act(|screen, cx| screen.click(item, cx));
            }
            None => {}
        }
    }

    fn end_playback(&mut self) {
        self.cx.playback = None;
        self.act(|screen, cx| screen.finish(cx));
    }

    /// Lets the top screen do something, and then does what it asked for.
    fn act(&mut self, action: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let save_state = self.cx.arcade.save_state().clone();
        match self.pages.last_mut() {
            Some(page) => action(page.as_mut(), &mut self.cx),
            None => action(self.screens.get_mut(self.route), &mut self.cx),
        }
        while !self.cx.requests.is_empty() {
            for request in mem::take(&mut self.cx.requests) {
                self.grant(request);
            }
        }
        if let Some(notice) =
            narration::profile::saving_failed(&save_state, self.cx.arcade.save_state())
        {
            self.cx.refuse(notice);
        }
        if !self.is_paused()
            && self.cx.playback.is_some_and(|playback| playback.ends == playback.started)
        {
            self.end_playback();
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Go(route) => {
                self.pages.clear();
                (self.route, self.cx.alarm) = (route, None);
                self.screens.get_mut(route).enter(&mut self.cx);
            }
            Request::Open(page) => self.pages.push(page),
            Request::Close => _ = self.pages.pop(),
            Request::Quit => self.has_quit = true,
        }
    }

    fn top(&self) -> &dyn Screen {
        self.pages.last().map_or_else(|| self.screens.get(self.route), Box::as_ref)
    }

    fn is_paused(&self) -> bool {
        !self.pages.is_empty() || !chrome::fits(self.cx.size)
    }

    fn is_playing(&self) -> bool {
        self.cx.playback.is_some() && self.pages.is_empty()
    }

    /// A question mark is text once the player has begun to type.
    fn help_hint(&self) -> Hint {
        let keys = if self.top().is_typing() {
            Keys::new("F1", &[KeyCode::F(1)])
        } else {
            Keys::new("?", &[KeyCode::F(1), KeyCode::Char('?')])
        };
        let mut hint = Hint::new(keys, "Help");
        hint.when(!self.top().rules(&self.cx).is_empty()).detail("This page; F1 too");
        hint
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_playing() {
            return vec![Hint::new(Keys::new("Any key", &[KeyCode::Char(' ')]), "Skip")];
        }
        let mut hints = self.top().hints(&self.cx);
        hints.push(self.help_hint());
        hints
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.clear(area, Role::Background);
        if !chrome::fits(area.as_size()) {
            return chrome::too_small(painter, chrome::stage(area));
        }
        self.top().render(painter, chrome::body(area), &self.cx);
        let captions = self.top().captions(&self.cx);
        chrome::render(painter, chrome::stage(area), &captions, &self.hints(), &self.cx);
    }
}

fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(character) => format!("\"{character}\""),
        KeyCode::Enter => "Enter".to_owned(),
        _ => "That key".to_owned(),
    }
}
