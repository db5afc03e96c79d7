//! The full-screen arcade as a state machine. It takes input events and the time, and passes them
//! to the current screen.

#[cfg(test)]
#[path = "gallery/tests.rs"]
mod gallery;
mod stray_input;
#[cfg(test)]
mod tests;
mod view;
#[cfg(target_family = "wasm")]
mod web_page;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::context::{Context, Effect, Notice, Request};
#[cfg(not(target_family = "wasm"))]
use super::crossterm_input::EventConverter;
use super::cue::Cue;
use super::input::{Input, Key};
use super::keys::{KeyHint, Keys};
use super::screens::{
    AnyScreen, Dialog, Help, ScreenEvent, Screens, TextPage, new_game, start_screen,
};
use crate::arcade::{Arcade, Startup};
use crate::narration;
use crate::profile::{SaveState, Sound, Trophy};
use stray_input::StrayInput;
use view::Controls;

/// The time between two frames of an animation, on a local terminal.
const FRAME_INTERVAL: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The full-screen arcade. It has no terminal or clock of its own. `&App` is a [`Widget`].
///
/// The caller passes in the time, measured from any fixed starting point. A frame depends only on
/// the events so far and the time, so any frame can be tested.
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
    /// The help pages and dialogs that cover the screen. The last one is on top.
    overlays: Vec<Box<dyn AnyScreen>>,
    #[cfg(not(target_family = "wasm"))]
    event_converter: EventConverter,
    stray_input: StrayInput,
    /// The newly earned trophies that the header announces, until the next key or click.
    new_trophies: Vec<Trophy>,
    /// What the event loop has yet to do.
    effects: VecDeque<Effect>,
    /// What [`App::focus`] returns. Drawing a frame sets it.
    focus: Cell<Option<Rect>>,
    /// The controls of the frame that was drawn last.
    drawn_controls: RefCell<Controls>,
    /// Whether the bar has grown to show all its buttons.
    is_bar_open: bool,
    /// The key that the bar names for Back, if it is not Esc.
    back_key_label: Option<String>,
    now: Duration,
    has_quit: bool,
}

impl App {
    pub(crate) fn new(arcade: Arcade, appearance: Appearance, startup: Startup) -> Self {
        let mut cx = Context::new(arcade, appearance);
        // The command line's options have already been saved, and that may have failed.
        if cx.arcade().tries_to_save()
            && let Some(notice) =
                narration::profile::saving_failed(&SaveState::Saved, cx.arcade().save_state())
        {
            cx.show_error(notice);
        }
        start_screen::open(startup.screen, &mut cx);
        new_game::show_startup_notices(startup.notices, &mut cx);
        let mut app = Self {
            cx,
            screens: Screens::default(),
            overlays: Vec::new(),
            #[cfg(not(target_family = "wasm"))]
            event_converter: EventConverter::new(crate::storage::Platform::CURRENT),
            stray_input: StrayInput::default(),
            new_trophies: Vec::new(),
            effects: VecDeque::new(),
            focus: Cell::new(None),
            drawn_controls: RefCell::default(),
            is_bar_open: false,
            back_key_label: None,
            now: Duration::ZERO,
            has_quit: false,
        };
        app.process_requests();
        app
    }

    /// Handles a terminal event that arrived at `now`. The window is taken to be 80×24 until the
    /// first resize event.
    #[cfg(not(target_family = "wasm"))]
    pub fn update(&mut self, event: &crossterm::event::Event, now: Duration) {
        for input in self.event_converter.convert(event) {
            self.handle(input, now);
        }
    }

    /// Advances the clock to `now`. This ends an animation or fires a timer whose time has come.
    pub fn tick(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        self.screens
            .get_mut(self.cx.route())
            .handle(ScreenEvent::TimePassed(elapsed), &mut self.cx);
        if !self.is_paused() {
            self.advance_timeline(elapsed);
        }
        if self.stray_input.undecided_key().is_some_and(|(_, due)| due <= self.now) {
            self.press_undecided_key();
        }
    }

    fn advance_timeline(&mut self, elapsed: Duration) {
        self.cx.timeline_mut().advance(elapsed);
        if self.cx.timeline().is_animation_finished() {
            self.end_animation();
        } else if self.cx.timeline_mut().take_due_alarm() {
            let before = self.enabled_keys();
            self.dispatch(ScreenEvent::Alarm);
            self.stray_input.clock_changed_keys(before, &self.enabled_keys(), self.now);
        }
    }

    fn enabled_keys(&self) -> Vec<KeyHint> {
        self.top_screen().key_hints(&self.cx).into_iter().filter(|hint| hint.is_enabled).collect()
    }

    fn press_undecided_key(&mut self) {
        if let Some((key, _)) = self.stray_input.undecided_key() {
            self.stray_input.release_key();
            self.apply(Input::Key(key));
        }
    }

    /// Returns when [`App::tick`] should next be called, or `None` if no animation or timer is
    /// running.
    pub fn next_wake(&self) -> Option<Duration> {
        let frame = if self.appearance().capabilities().is_remote {
            FRAME_INTERVAL * 2
        } else {
            FRAME_INTERVAL
        };
        let timeline = self.cx.timeline().time_to_wake(frame).filter(|_| !self.is_paused());
        let delays = timeline.into_iter().chain(self.top_screen().time_to_next_change(&self.cx));
        let undecided = self.stray_input.undecided_key().map(|(_, due)| due);
        delays.map(|delay| self.now + delay).chain(undecided).min()
    }

    /// Draws the current frame. `area` may have any size, and may extend beyond `buffer`.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        Widget::render(self, area, buffer);
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn appearance(&self) -> &Appearance {
        self.cx.appearance()
    }

    /// The cells of the selected item or the text cursor, in the frame that was drawn last. If that
    /// frame has neither, it is the first cell of the message lines. It is `None` if the window was
    /// too small to play in.
    pub(super) fn focus(&self) -> Option<Rect> {
        self.focus.get()
    }

    /// Sets the size of a cell in pixels. With `None`, pictures are drawn in block characters.
    pub(super) fn set_cell_size(&mut self, cell_size: Option<Size>) {
        self.cx.set_cell_size(cell_size);
    }

    /// Sets the size, in cells, of the area that the app is drawn in.
    pub(super) fn set_size(&mut self, size: Size) {
        self.cx.resize(size);
    }

    /// Removes and returns the sounds that should be played now.
    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        self.cx.timeline_mut().take_due_cues()
    }

    /// Removes and returns the next thing that a screen has asked the event loop to do.
    pub(super) fn take_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// Shows a message until the next key.
    pub(super) fn show_message(&mut self, message: String) {
        self.cx.show_message(message);
    }

    /// Advances the clock to `now`, and then handles one input.
    pub(super) fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        if self.stray_input.undecided_key().is_some_and(|(key, _)| input != Input::Key(key)) {
            self.press_undecided_key();
        }
        let is_command = match input {
            Input::Key(key) => {
                let is_buzz = self.top_screen().is_buzz(key, &self.cx);
                self.stray_input.admits_key(key, is_buzz, self.now)
            }
            Input::Click(position) => {
                self.stray_input.admits_click(position, self.controls(), self.now)
            }
            _ => true,
        };
        if is_command {
            self.apply(input);
        }
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Quit => {
                self.overlays.clear();
                self.dispatch(ScreenEvent::Quit);
            }
            Input::Resize(size) => self.set_size(size),
            Input::OpenFile(path) => {
                self.overlays.clear();
                self.skip_animations();
                self.cx.clear_notice();
                self.dispatch(ScreenEvent::OpenFile(&path));
            }
            _ if !self.cx.fits(self.cx.window()) || self.has_quit => {}
            Input::Click(_) | Input::RightClick(_) | Input::MouseWheel(_)
                if !self.appearance().settings().mouse => {}
            Input::Key(key) if self.is_animating_hidden_result() => {
                self.skip_animations();
                if self.top_screen().acts_while_skipping(key, &self.cx) {
                    self.handle_key(key);
                }
            }
            Input::Click(_) if self.is_animating_hidden_result() => self.skip_animations(),
            Input::Suspend | Input::Repaint => {}
            _ if self.is_animating_hidden_result() => {}
            _ if self.cx.is_animating() && self.overlays.is_empty() => {
                self.skip_animations();
                self.apply(input);
            }
            Input::Key(key) => self.handle_key(key),
            Input::MouseWheel(key) => self.dispatch(ScreenEvent::MouseWheel(key)),
            Input::Click(position) => self.handle_click(position),
            Input::RightClick(position) => self.dispatch(ScreenEvent::RightClick(position)),
            Input::Paste(text) => self.dispatch(ScreenEvent::Paste(&text)),
        }
    }

    /// Opens the help page if `key` asks for it, or else passes the key to the top screen.
    fn handle_key(&mut self, key: Key) {
        self.new_trophies.clear();
        self.cx.clear_notice();
        let (rules, was_open) = (self.top_screen().rules(&self.cx), self.is_bar_open);
        // The bar stays open for the arrows, which are often pressed several times.
        self.is_bar_open &= matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        if Keys::MORE.contains(key) {
            self.is_bar_open = !was_open;
        } else if was_open && key == Key::Esc {
            // It has closed the bar.
        } else if self.help_keys().contains(key) && !rules.is_empty() {
            let title = self.top_screen().captions(&self.cx).title;
            let rules = rules.join("\n\n");
            self.overlays.push(Box::new(Help::new(
                title,
                rules,
                self.key_hints(),
                self.cx.features().can_quit,
            )));
        } else {
            self.dispatch(ScreenEvent::Key(key));
        }
    }

    /// Handles a left click. A click on a button presses its key.
    fn handle_click(&mut self, position: Position) {
        self.new_trophies.clear();
        match self.controls().at(position).and_then(|control| control.value) {
            Some(key) => self.handle_key(key),
            None if self.is_bar_open => self.is_bar_open = false,
            None if self.top_screen().captions(&self.cx).dialog.is_some() => {}
            None => self.dispatch(ScreenEvent::Click(position)),
        }
    }

    /// Ends the current animation and any that follow it, and stops their sounds.
    fn skip_animations(&mut self) {
        while self.cx.is_animating() && self.overlays.is_empty() {
            self.end_animation();
        }
        if self.appearance().settings().sound == Sound::On {
            self.cx.timeline_mut().stop_sounds();
        }
    }

    fn end_animation(&mut self) {
        self.cx.timeline_mut().end_animation();
        self.dispatch(ScreenEvent::AnimationEnded);
    }

    /// Passes an event to the top screen and carries out its requests. Then announces any new
    /// trophies, or a failure to save.
    fn dispatch(&mut self, event: ScreenEvent) {
        let before = self.cx.arcade().save_state().clone();
        match self.overlays.last_mut() {
            Some(overlay) => overlay.handle(event, &mut self.cx),
            None => self.screens.get_mut(self.cx.route()).handle(event, &mut self.cx),
        }
        self.process_requests();
        if !self.cx.is_result_hidden() {
            self.new_trophies.extend(self.cx.arcade_mut().take_new_trophies());
        }
        let after = self.cx.arcade().save_state();
        if let Some(notice) = narration::profile::saving_failed(&before, after)
            && !matches!(self.cx.notice(), Some(Notice::Error(_)))
        {
            self.cx.show_error(notice);
        }
    }

    /// Carries out the requests that screens have queued in the context.
    fn process_requests(&mut self) {
        while let Some(request) = self.cx.next_request() {
            match request {
                Request::GoTo(route) => {
                    self.cx.set_route(route);
                    self.overlays.clear();
                    self.cx.set_alarm(None);
                    self.screens
                        .get_mut(self.cx.route())
                        .handle(ScreenEvent::Entered, &mut self.cx);
                }
                Request::Dialog { title, text, question } => {
                    self.overlays.push(Box::new(Dialog::new(title, text, question)));
                }
                Request::Page { title, text } => {
                    self.overlays.push(Box::new(TextPage::new(title, text)));
                }
                Request::Effect(effect) => self.effects.push_back(effect),
                Request::StopHeldKey => self.stray_input.stop_held_key(),
                Request::CloseOverlay => _ = self.overlays.pop(),
                Request::Quit => self.has_quit = true,
            }
        }
        // At instant speed, an animation is over before its first frame.
        if !self.is_paused() && self.cx.timeline().is_animation_finished() {
            self.end_animation();
        }
    }

    /// The screen that receives input: the top overlay, or else the screen of the current route.
    fn top_screen(&self) -> &dyn AnyScreen {
        self.overlays.last().map_or_else(|| self.screens.get(self.cx.route()), Box::as_ref)
    }

    /// Whether animations and timers are stopped, because of an overlay or too small a window.
    fn is_paused(&self) -> bool {
        !self.overlays.is_empty() || !self.cx.fits(self.cx.window())
    }

    /// Whether an animation is playing that has not yet revealed the result of a move.
    pub(super) fn is_animating_hidden_result(&self) -> bool {
        self.cx.is_animating() && self.cx.is_result_hidden() && self.overlays.is_empty()
    }

    /// The keys that open the help page. `?` is left out while the player is typing text.
    fn help_keys(&self) -> Keys {
        if self.top_screen().is_typing() { Keys::F1 } else { Keys::HELP }
    }

    /// The key hints for the buttons and the help page.
    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if self.is_animating_hidden_result() {
            return vec![Keys::new("Any key", &[Key::Other]).key_hint("Skip")];
        }
        let (mut hints, has_rules) =
            (self.top_screen().key_hints(&self.cx), !self.top_screen().rules(&self.cx).is_empty());
        hints
            .push_mut(self.help_keys().key_hint("Help"))
            .enabled_if(has_rules)
            .detail("This page; F1 too");
        if let Some(label) = &self.back_key_label {
            hints
                .iter_mut()
                .filter(|hint| hint.label == Keys::ESC.label)
                .for_each(|hint| _ = hint.label(label.clone()));
        }
        hints
    }
}
