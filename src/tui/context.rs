//! The state that all screens share, and the requests that they can make of the app.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use ratatui::layout::{Position, Rect, Size};

use super::appearance::{Appearance, Features};
use super::art::PictureCache;
use super::cue::Cue;
use super::stage::{self, Pointer, Stage};
use super::theme::Theme;
use super::timeline::Timeline;
use crate::arcade::{Arcade, GameKind, GameWatcher, SessionKind, Snapshot};
use crate::games::Seed;
use crate::games::fortune::GameResults;
use crate::games::recursion::Lesson;
use crate::narration::Unit;
use crate::packs::{Entry, ListInput, ListOptions, ListToEdit, Source};
use crate::profile::{Settings, Sound, Speed};

/// Identifies a screen, and carries the data that it opens with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Menu,
    Game(GameKind),
    Setup,
    /// The box in which the host types or pastes words.
    OwnWords,
    /// The short set-up for a list that has just been imported.
    QuickSetup(Source),
    /// A list to share, and the screen to go back to.
    Share(Source, Box<Route>),
    PracticeResult,
    PastPractice(Arc<GameResults>),
    /// The recursion game, with a value that was chosen and not spun.
    Lesson(Lesson),
    /// The results of the match that has just ended.
    Results,
    /// The games of a class or, with `None`, of no class.
    PastGames(Option<String>),
    /// The results of one of those games.
    PastResults(Option<String>, Arc<GameResults>),
    Daily(SessionKind),
    DailyResult(SessionKind, NaiveDate),
    Trophies,
    /// The host's window, which follows a game that is played in another terminal.
    Host(Box<GameWatcher>),
    Lists,
    /// The import screen, with a list and how to read it. With `None`, it is the file browser.
    Import(Option<(ListInput, ListOptions)>, OpenPurpose),
    /// The editor as it was left for the import screen, with the puzzles that are to be added.
    BackToEditor(Vec<Entry>),
    Editor {
        list: ListToEdit,
        /// Whether the import screen has just shown its answers.
        is_imported: bool,
    },
    /// The odds lab, with the seed for its first experiment.
    Lab(Option<Seed>),
    Statistics,
    Settings,
}

/// Why a file is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum OpenPurpose {
    #[default]
    Play,
    /// It is for playing, and was asked for in the box for the host's own words.
    OwnWords,
    Edit,
    /// Its puzzles go into the list that the editor has open.
    AddToList,
    /// The file should be a backup.
    Restore,
}

/// A message that replaces the screen's own message until the next key.
#[derive(Clone, Debug)]
pub(super) enum Notice {
    Error(String),
    Info(String),
}

/// The labels of a dialog's two answers, and what happens after one is given.
pub(super) struct Question {
    pub(super) yes: &'static str,
    pub(super) no: &'static str,
    pub(super) on_answer: OnAnswer,
}

/// It is called with `true` for yes, and is not called if the player goes back.
type OnAnswer = Box<dyn FnOnce(bool, &mut Context)>;

/// Something that a screen asks the app to do. The app does it after the screen has handled the
/// current event.
pub(super) enum Request {
    GoTo(Route),
    Dialog { title: &'static str, text: String, question: Option<Question> },
    Page { title: &'static str, text: String },
    Effect(Effect),
    CloseOverlay,
    StopHeldKey,
    Quit,
}

/// Something that only the event loop can do.
pub(super) enum Effect {
    /// Put this text on the clipboard.
    Copy(String),
    /// Show the platform's file chooser. The file comes back as an input.
    ChooseFile,
    ShowLicences,
    /// Ask for the clipboard's text, which comes back as a paste.
    Paste,
    /// Save a copy of the arcade that holds one list. `list` is written as in a link.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a terminal cannot do it"))]
    SavePage {
        name: String,
        list: String,
    },
}

/// The games, the settings and the timeline, which the app passes to every screen.
pub(super) struct Context {
    arcade: Arcade,
    /// The state from before the last move, while the result of that move is hidden.
    before_move: Option<Snapshot>,
    appearance: Appearance,
    route: Route,
    /// Whether the player is on the set-up screen, or has left it only to choose or edit a file.
    is_setting_up: bool,
    window: Size,
    pointer: Pointer,
    timeline: Timeline,
    notice: Option<Notice>,
    requests: VecDeque<Request>,
}

/// Queries for screens.
impl Context {
    pub(super) fn arcade(&self) -> &Arcade {
        &self.arcade
    }

    /// The state to draw. A move is saved before it is animated, so while its result is hidden
    /// this is the state from before it.
    pub(super) fn visible_state(&self) -> &Snapshot {
        self.before_move.as_ref().unwrap_or(self.arcade.snapshot())
    }

    pub(super) fn is_result_hidden(&self) -> bool {
        self.before_move.is_some()
    }

    pub(super) fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    pub(super) fn features(&self) -> Features {
        self.appearance.capabilities().features
    }

    /// The route of the current screen.
    pub(super) fn route(&self) -> &Route {
        &self.route
    }

    pub(super) fn is_setting_up(&self) -> bool {
        self.is_setting_up
    }

    /// How the scores of Wheel of Fortune are written, unless the game is a race.
    pub(super) fn unit(&self) -> Unit {
        Unit::new(self.arcade.is_classroom())
    }

    pub(super) fn theme(&self) -> &Theme {
        self.pictures().theme()
    }

    pub(super) fn pictures(&self) -> &PictureCache {
        self.appearance.pictures()
    }

    pub(super) fn stage(&self) -> Stage {
        self.stage_in(Rect::from((Position::ORIGIN, self.window)))
    }

    pub(super) fn is_animating(&self) -> bool {
        self.timeline.is_animating()
    }

    /// The time since the animation started, in seconds at normal speed.
    pub(super) fn animation_elapsed(&self) -> f32 {
        self.timeline.elapsed()
    }

    pub(super) fn has_alarm(&self) -> bool {
        self.timeline.has_alarm()
    }

    /// Converts a pause in seconds at normal speed to the speed in the settings. Even at instant
    /// speed, the pause is long enough to read a message.
    pub(super) fn scale_to_speed(&self, seconds: f32) -> Duration {
        let factor = match self.appearance.settings().speed {
            Speed::Slow => 1.6,
            Speed::Normal => 1.0,
            Speed::Fast => 0.5,
            Speed::Instant => 0.3,
        };
        Duration::from_secs_f32(seconds * factor)
    }
}

/// Commands for screens.
impl Context {
    pub(super) fn arcade_mut(&mut self) -> &mut Arcade {
        &mut self.arcade
    }

    pub(super) fn go_to(&mut self, route: Route) {
        self.requests.push_back(Request::GoTo(route));
    }

    /// Shows a dialog with some text. The screen is paused until the player closes it.
    pub(super) fn show_dialog(&mut self, title: &'static str, text: String) {
        self.requests.push_back(Request::Dialog { title, text, question: None });
    }

    /// Shows a page of text that can be scrolled. The screen is paused until it is closed.
    pub(super) fn show_page(&mut self, title: &'static str, text: String) {
        self.requests.push_back(Request::Page { title, text });
    }

    /// Shows a dialog with a yes-or-no question, and calls `on_yes` if the answer is yes.
    pub(super) fn confirm(
        &mut self,
        title: &'static str,
        text: String,
        on_yes: impl FnOnce(&mut Self) + 'static,
    ) {
        self.ask(title, text, ["Yes", "No"], |is_yes, cx| _ = is_yes.then(|| on_yes(cx)));
    }

    /// Shows a dialog with two answers, and calls `on_answer` with `true` for the first.
    pub(super) fn ask(
        &mut self,
        title: &'static str,
        text: String,
        [yes, no]: [&'static str; 2],
        on_answer: impl FnOnce(bool, &mut Self) + 'static,
    ) {
        let question = Some(Question { yes, no, on_answer: Box::new(on_answer) });
        self.requests.push_back(Request::Dialog { title, text, question });
    }

    /// Puts text on the clipboard, and says so.
    pub(super) fn copy(&mut self, text: String) {
        self.request_effect(Effect::Copy(text));
        let is_sure = self.features().has_clipboard;
        self.show_message(if is_sure {
            "Copied."
        } else {
            "Copied, unless your terminal refuses to copy."
        });
    }

    pub(super) fn request_effect(&mut self, effect: Effect) {
        self.requests.push_back(Request::Effect(effect));
    }

    /// Closes the dialog or the help page that is on top.
    pub(super) fn close_overlay(&mut self) {
        self.requests.push_back(Request::CloseOverlay);
    }

    /// Keeps the key that was pressed last from acting again, if it is held down.
    pub(super) fn stop_held_key(&mut self) {
        self.requests.push_back(Request::StopHeldKey);
    }

    pub(super) fn quit(&mut self) {
        self.requests.push_back(Request::Quit);
    }

    /// Shows an error message until the next key, such as the reason why a move was refused.
    pub(super) fn show_error(&mut self, reason: impl Into<String>) {
        self.notice = Some(Notice::Error(reason.into()));
    }

    /// Shows a message until the next key.
    pub(super) fn show_message(&mut self, message: impl Into<String>) {
        self.notice = Some(Notice::Info(message.into()));
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Hides the result of a move: [`Self::visible_state`] returns `before` until
    /// [`Self::reveal_result`] is called or the player leaves the screen. New trophies wait until
    /// then too.
    pub(super) fn hide_result(&mut self, before: Snapshot) {
        self.before_move = Some(before);
    }

    pub(super) fn reveal_result(&mut self) {
        self.before_move = None;
    }

    /// Starts an animation that lasts `seconds` at normal speed. When it ends, the screen's
    /// `on_animation_end` is called.
    ///
    /// Any key ends it early. While a result is hidden, the key has no other effect, unless it
    /// opens a text field or a panel.
    pub(super) fn animate(&mut self, seconds: f32) {
        self.timeline.animate(seconds, self.animation_duration(seconds));
    }

    /// Schedules sounds, if sound is on. Each comes with its delay, in seconds at normal speed.
    pub(super) fn play_sounds(&mut self, cues: impl IntoIterator<Item = (f32, Cue)>) {
        if self.appearance.settings().sound == Sound::On {
            for (seconds, cue) in cues {
                self.timeline.schedule_cue(self.animation_duration(seconds), cue);
            }
        }
    }

    /// Converts seconds at normal speed to the speed in the settings. At instant speed it is zero.
    fn animation_duration(&self, seconds: f32) -> Duration {
        let is_instant = self.appearance.settings().speed == Speed::Instant;
        if is_instant { Duration::ZERO } else { self.scale_to_speed(seconds) }
    }

    /// Replaces the alarm, which calls the screen's `on_alarm` after `delay`. `None` cancels it.
    pub(super) fn set_alarm(&mut self, delay: Option<Duration>) {
        self.timeline.set_alarm(delay);
    }

    /// Changes a setting and saves it. Settings that were only given as flags are not saved with
    /// it.
    pub(super) fn change_setting(&mut self, change: impl Fn(&mut Settings)) {
        let mut settings = self.appearance.settings().clone();
        change(&mut settings);
        match self.appearance.with_settings(settings) {
            Ok(appearance) => {
                self.appearance = appearance;
                self.arcade.change_settings(change);
            }
            Err(error) => self.show_error(error.to_string()),
        }
    }

    /// Puts the profile's settings into effect, after the profile has been replaced. If its theme
    /// does not load here, the current theme stays.
    pub(super) fn apply_saved_settings(&mut self) {
        let saved = self.arcade.profile().settings.clone();
        let theme = self.appearance.settings().theme.clone();
        match self.appearance.with_settings(saved.clone()) {
            Ok(appearance) => self.appearance = appearance,
            Err(_) => {
                self.change_setting(|all| {
                    *all = Settings { theme: theme.clone(), ..saved.clone() }
                });
            }
        }
    }

    /// Switches to the theme in a file, unless it has a mistake.
    pub(super) fn use_theme_file(&mut self, path: &Path) {
        let theme = path.display().to_string();
        let settings = Settings { theme, ..self.appearance.settings().clone() };
        if let Err(error) = self.appearance.with_settings(settings) {
            return self.show_error(error.to_string());
        }
        let theme = self.arcade.keep_theme(path);
        self.change_setting(|settings| settings.theme.clone_from(&theme));
    }

    /// Switches to the theme that is `steps` further on in the catalog.
    pub(super) fn cycle_theme(&mut self, steps: isize) {
        let name = self.appearance.theme_after(steps);
        self.change_setting(|settings| settings.theme.clone_from(&name));
    }
}

/// Methods that only the app calls.
impl Context {
    pub(super) fn new(arcade: Arcade, appearance: Appearance) -> Self {
        let (timeline, requests) = Default::default();
        Self {
            arcade,
            before_move: None,
            appearance,
            route: Route::Menu,
            is_setting_up: false,
            window: stage::USUAL_SIZE,
            pointer: Pointer::TERMINAL,
            timeline,
            notice: None,
            requests,
        }
    }

    pub(super) fn stage_in(&self, window: Rect) -> Stage {
        Stage::new(window, self.pointer, self.pictures().has_pixels())
    }

    pub(super) fn window(&self) -> Size {
        self.window
    }

    /// Whether a window of this size is large enough to play in.
    pub(super) fn fits(&self, window: Size) -> bool {
        self.pointer.fits(window)
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn set_pointer(&mut self, pointer: Pointer) {
        self.pointer = pointer;
    }

    /// Makes `route` the current one, and reveals any hidden result.
    pub(super) fn set_route(&mut self, route: Route) {
        let is_for_a_file =
            matches!(route, Route::Import(..) | Route::Editor { .. } | Route::BackToEditor(_));
        self.is_setting_up = route == Route::Setup || (self.is_setting_up && is_for_a_file);
        self.route = route;
        self.reveal_result();
    }

    pub(super) fn resize(&mut self, window: Size) {
        self.window = window;
    }

    pub(super) fn set_cell_size(&mut self, cell_size: Option<Size>) {
        self.appearance.set_cell_size(cell_size);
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
