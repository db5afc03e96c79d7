//! The Wheel of Fortune screen. It makes moves, animates them, and runs the game's timers.

mod animation;
mod controls;
mod host;
mod host_commands;
mod layout;
mod news;
mod practice;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use super::{answer_sheet, new_game};
use crate::arcade::{
    Awaited, Fortune, FortuneSession, HostRefusal, NewMatch, SessionKind, Timer, TurnChoice,
};
use crate::cycle::cycle_index;
use crate::games::fortune::{Event, Game, HostMove, Move};
use crate::games::puzzle::{Puzzle, Tile};
use crate::narration::{Wording, fortune as words, spoken};
use crate::tui::art::motion::SPIN_SECONDS;
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{Keymap, Keys, Step};
use crate::tui::theme::Role;
use crate::tui::widgets::{ClickTargets, Field, Headline};
use animation::{ENVELOPE_SECONDS, MoveAnimation};
use controls::Action;
use host::HostPanel;

/// The time between two tiles of a toss-up.
const TOSS_UP_INTERVAL: Duration = Duration::from_millis(1_300);
/// The time between two tiles of a race, in seconds at normal speed. Teams need time to write.
const RACE_TILE_SECONDS: f32 = 4.0;
/// How long a computer player thinks, in seconds at normal speed.
const COMPUTER_MOVE_SECONDS: f32 = 1.3;
/// How long a computer player takes to buzz, in seconds at normal speed.
const COMPUTER_BUZZ_SECONDS: f32 = 0.9;
/// With this many seconds left or fewer, the bonus clock changes its colour and its sound.
const URGENT_SECONDS: u32 = 5;

#[derive(Debug)]
pub(super) struct FortuneScreen {
    kind: SessionKind,
    /// The class and the date of the game that was shown last. If either differs when the screen
    /// opens, the message is about another game and is replaced.
    class: Option<String>,
    date: Option<NaiveDate>,
    /// The answer that the player is typing.
    answer: Field,
    /// The letter that is selected with the arrow keys.
    cursor: Option<char>,
    /// The host's panel, while it is open.
    host: Option<HostPanel>,
    /// The remaining animations of the last move. The first one is playing.
    animations: VecDeque<MoveAnimation>,
    /// The description of the last move.
    message: String,
    /// A summary of the last move in a few words, shown where `message` does not fit.
    headline: String,
    /// The colour of the last move: good, bad or neither.
    tone: Role,
    /// Whether the player has asked to see the answer of a lost bonus round.
    shows_answer: bool,
}

impl Default for FortuneScreen {
    fn default() -> Self {
        Self {
            kind: SessionKind::Match,
            class: None,
            date: None,
            answer: blank_answer(),
            cursor: None,
            host: None,
            animations: VecDeque::new(),
            message: String::new(),
            headline: String::new(),
            tone: Role::Text,
            shows_answer: false,
        }
    }
}

fn blank_answer() -> Field {
    Field::new("", Puzzle::MAX_TILES * 2)
}

impl FortuneScreen {
    fn session<'a>(&self, cx: &'a Context) -> Option<&'a FortuneSession> {
        cx.arcade().session(self.kind)
    }

    /// The game that the player may see: the one from before a move, until its result is shown.
    fn visible_game<'a>(&self, cx: &'a Context) -> Option<&'a Game> {
        self.kind.game_in(cx.visible_state())
    }

    fn wording<'a>(&self, cx: &'a Context) -> Wording<'a> {
        let of_session = |session| Wording::of(session, cx.arcade());
        self.session(cx).map_or_else(|| Wording::english(cx.unit()), of_session)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<view::View<'a>> {
        let (session, game) = self.session(cx).zip(self.visible_game(cx))?;
        Some(view::View { screen: self, session, game, wording: self.wording(cx), cx })
    }

    /// Runs `change` on the game's handle, if there is a game.
    fn update_game<'a, T>(
        &self,
        cx: &'a mut Context,
        change: impl FnOnce(&mut Fortune<'a>) -> T,
    ) -> Option<T> {
        cx.arcade_mut().fortune(self.kind).as_mut().map(change)
    }

    /// Clears everything that belongs to the last move, and shows `message`.
    fn reset(&mut self, message: String) {
        *self = Self {
            kind: self.kind,
            class: self.class.take(),
            date: self.date,
            message,
            ..Self::default()
        };
    }

    fn play(&mut self, action: Move, cx: &mut Context) {
        self.make_move(|fortune| fortune.play(action), cx);
    }

    /// Makes a move and starts its animations, or says why it was refused.
    fn make_move<E: Into<HostRefusal>>(
        &mut self,
        action: impl FnOnce(&mut Fortune) -> Result<Vec<Event>, E>,
        cx: &mut Context,
    ) {
        let snapshot = cx.arcade().snapshot().clone();
        let was_bonus_clock_running = self.bonus_clock(cx).is_some() && cx.has_alarm();
        let events = match self.update_game(cx, action) {
            Some(Ok(events)) => events,
            Some(Err(refusal)) => return self.show_refusal(refusal.into(), cx),
            None => return,
        };
        let games = [&snapshot, cx.arcade().snapshot()].map(|each| self.kind.game_in(each));
        let [Some(before), Some(after)] = games else { return };
        let message = self.wording(cx).events(after, &events);
        if after.format().is_practice() {
            return self.show_practice_move(message, &events, snapshot, cx);
        }
        self.reset(if message.is_empty() { self.message.clone() } else { message });
        self.tone =
            if after.is_over() && after.is_lost_to_computer() { Role::Text } else { tone(&events) };
        self.headline =
            events.first().map(|event| self.wording(cx).headline(after, event)).unwrap_or_default();
        self.animations = MoveAnimation::for_move(before, after, &events, self.wording(cx));
        cx.clear_notice();
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            cx.stop_held_key();
        }
        cx.play_sounds(events.iter().filter_map(|event| match event {
            Event::TileTurned => Some((0.0, Cue::Ding)),
            Event::Buzzed(_) | Event::Marked(..) => Some((0.0, Cue::BuzzIn)),
            Event::BonusLost(_) => Some((0.0, Cue::Buzzer)),
            Event::Wrong(..) if self.animations.is_empty() => Some((0.0, Cue::Buzzer)),
            _ => None,
        }));
        // A wrong guess must not restart the bonus clock's alarm, or it would gain time.
        if !(was_bonus_clock_running && self.bonus_clock(cx).is_some()) {
            cx.hide_result(snapshot);
            self.start_next_animation(cx);
        }
    }

    fn show_refusal(&self, refusal: HostRefusal, cx: &mut Context) {
        cx.show_error(match refusal {
            HostRefusal::Rules(refusal) => self.wording(cx).refusal(refusal),
            other => other.to_string(),
        });
    }

    /// The seconds left on the bonus clock, if it is running.
    fn bonus_clock(&self, cx: &Context) -> Option<u32> {
        self.session(cx)?.bonus_clock()
    }

    fn current_animation(&self) -> Option<&MoveAnimation> {
        self.animations.front()
    }

    /// Starts the next animation of the move or, if none is left, sets the game's timer.
    fn start_next_animation(&self, cx: &mut Context) {
        if !self.current_animation().is_some_and(MoveAnimation::hides_result) {
            cx.reveal_result();
        }
        let Some(animation) = self.current_animation() else { return self.set_timer(cx) };
        cx.animate(animation.seconds());
        cx.play_sounds(animation.sounds());
    }

    /// The description of the last move. It is empty while it would give away the result of a spin
    /// or the prize in the envelope.
    fn visible_message(&self, cx: &Context) -> &str {
        let is_spoiler = match self.current_animation() {
            Some(MoveAnimation::Spin(_)) => cx.animation_elapsed() < SPIN_SECONDS,
            Some(MoveAnimation::Envelope) => cx.animation_elapsed() < ENVELOPE_SECONDS,
            _ => {
                self.animations.iter().any(|animation| matches!(animation, MoveAnimation::Envelope))
            }
        };
        if is_spoiler { "" } else { &self.message }
    }

    /// Makes the move that the timer is waiting for, such as a computer's move or a toss-up's next
    /// tile.
    fn play_automatic_move(&mut self, cx: &mut Context) {
        if let Some(action) = self.session(cx).and_then(FortuneSession::automatic_move) {
            self.make_move(|fortune| fortune.play_automatic(action), cx);
        }
    }

    /// Sets the alarm for whatever happens next without a key. The host's panel stops the clocks.
    fn set_timer(&self, cx: &mut Context) {
        let timer =
            self.session(cx).and_then(FortuneSession::timer).filter(|_| self.host.is_none());
        cx.set_alarm(timer.map(|timer| match timer {
            Timer::ComputerBuzzes => cx.scale_to_speed(COMPUTER_BUZZ_SECONDS).min(TOSS_UP_INTERVAL),
            Timer::ComputerMoves => cx.scale_to_speed(COMPUTER_MOVE_SECONDS),
            Timer::NextTile => TOSS_UP_INTERVAL,
            Timer::NextRaceTile => cx.scale_to_speed(RACE_TILE_SECONDS),
            Timer::NextPuzzle => cx.scale_to_speed(COMPUTER_MOVE_SECONDS * 2.0),
            Timer::BonusSecond => Duration::from_secs(1),
        }));
    }

    /// Moves the cursor to the previous or the next letter that can be called.
    fn move_cursor(&mut self, step: Step, game: &Game) {
        let available: Vec<char> = game.board().available().collect();
        let current = available.iter().position(|&letter| Some(letter) == self.cursor);
        self.cursor = available
            .get(current.map_or(0, |current| cycle_index(current, step, available.len())))
            .copied();
    }

    /// The line that tells the player what to do next.
    fn prompt(&self, session: &FortuneSession, wording: Wording, is_touch: bool) -> String {
        let question = wording.session_prompt(session);
        match (session.awaited(), session.bonus_clock()) {
            _ if self.host.is_some() => "The clocks are stopped.".to_owned(),
            _ if self.shows_answer && session.game().format().is_practice() => String::new(),
            (Awaited::Nothing | Awaited::Decision, _) if is_touch => question,
            (Awaited::Nothing, _) if !session.has_host() => format!("{question} Press Enter."),
            (Awaited::Nothing, _) => {
                format!("{question} {}", Keys::yes_or_no(&wording.phrases.play_again))
            }
            (Awaited::Decision, _) => Keys::yes_or_no(&question),
            (_, Some(seconds)) => format!("{question} 0:{seconds:02}"),
            (_, None) => question,
        }
    }
}

/// The board as one line of text, for when the wheel covers it. Hidden letters are dots, because
/// underscores would join into one line.
fn board_as_text(game: &Game) -> String {
    let character = |tile: Tile| if tile == Tile::Hidden { '•' } else { tile.as_char() };
    game.board().tiles().into_iter().map(character).collect()
}

/// The colour in which a move is described: good, bad or neither.
fn tone(events: &[Event]) -> Role {
    let of_event = |event: &Event| match event {
        Event::Called { count: 0, .. } | Event::Wrong(..) | Event::Bankrupted(_) => Some(Role::Bad),
        Event::Landed(_, wedge) if wedge.value().is_none() => Some(Role::Bad),
        Event::WordEnded { is_typed: true, .. }
        | Event::Called { .. }
        | Event::Solved(..)
        | Event::Flipped(..)
        | Event::Marked(..) => Some(Role::Good),
        _ => None,
    };
    events.iter().find_map(of_event).unwrap_or(Role::Text)
}

impl Screen for FortuneScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        match (self.session(cx), &self.host) {
            (Some(session), Some(panel)) => {
                let mut keys = Keymap::new().with(panel.keys(session, cx.stage()), Action::Host);
                keys.add(answer_sheet::KEYS, "Answer sheet", Action::SaveAnswerSheet)
                    .enabled_if(panel.shows_commands())
                    .detail("Save every answer of this game in a text file, to print");
                keys
            }
            (Some(session), None) => self.keys_in_play(session, cx),
            (None, _) => {
                let mut keys = Keymap::new();
                keys.add(Keys::ESC, "Menu", Action::Menu);
                keys
            }
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if self.is_pausing(cx) {
            self.end_pause(cx);
            // These keys would act on a word that the player has not seen yet.
            if !matches!(action, Action::Edit(_) | Action::Menu) {
                return;
            }
        }
        let Some(session) = self.session(cx) else { return cx.go_to(Route::Menu) };
        let game = session.game();
        match action {
            Action::Choose(choice) => {
                match self.update_game(cx, |fortune| fortune.choose(choice)) {
                    Some(Ok(Some(action))) => self.play(action, cx),
                    Some(Err(refusal)) => self.show_refusal(refusal.into(), cx),
                    _ => {}
                }
            }
            Action::CancelChoice => {
                self.update_game(cx, Fortune::cancel_choice);
                self.answer = blank_answer();
            }
            Action::Letter(letter) => self.play(session.letter_move(letter), cx),
            Action::MoveCursor(step) => self.move_cursor(step, game),
            Action::Edit(InputRequest::InsertChar(key))
                if session.is_late_buzz(self.answer.text(), key) => {}
            Action::Edit(edit) => self.answer.edit(edit),
            Action::SendAnswer => match session.answer_move(self.answer.text()) {
                Some(answer) => self.play(answer, cx),
                None => cx.show_error(words::LATE_BUZZ),
            },
            Action::Buzz(seat) => match session.buzz_move(seat) {
                Some(buzz) => self.play(buzz, cx),
                None => cx.show_error(words::COMPUTERS_BUZZER),
            },
            Action::Mark(seat) => {
                self.play(Move::Host(HostMove::Mark(seat)), cx);
                cx.stop_held_key();
            }
            Action::RunClock(is_running) => {
                self.update_game(cx, |fortune| fortune.set_race_clock(is_running));
                self.set_timer(cx);
            }
            Action::FireTimer => self.play_automatic_move(cx),
            Action::Decide(takes_offer) => self.play(Move::Decide(takes_offer), cx),
            Action::NextPuzzle => self.play(Move::Next, cx),
            Action::TurnTile => self.play(Move::TurnTile, cx),
            Action::SaveAnswerSheet => answer_sheet::save(&game.clone(), cx),
            Action::ShowHint => match &game.board().puzzle().hint {
                Some(hint) if game.is_hint_shown() => cx.show_dialog("Hint", hint.clone()),
                _ => _ = self.update_game(cx, Fortune::show_hint),
            },
            Action::ShowAnswer => self.shows_answer = true,
            Action::OpenHostPanel => {
                self.host = Some(HostPanel::default());
                self.set_timer(cx);
            }
            Action::Host(action) => {
                let wording = Wording::of(session, cx.arcade());
                match self.host.as_mut().map(|panel| panel.update(action, session, wording)) {
                    Some(Ok(Some(request))) => self.handle_panel_request(request, cx),
                    Some(Err(error)) => cx.show_error(error.to_string()),
                    _ => {}
                }
            }
            Action::Results if game.format().is_practice() => cx.go_to(Route::PracticeResult),
            Action::Results => cx.go_to(
                session.date().map_or(Route::Results, |date| Route::DailyResult(self.kind, date)),
            ),
            Action::PlayAgain => new_game::start(NewMatch::Again, cx),
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let title = match self.kind {
            _ if self.visible_game(cx).is_some_and(|game| game.format().is_practice()) => {
                "Practice"
            }
            SessionKind::Match => "Wheel of Fortune",
            SessionKind::Daily | SessionKind::PastDaily => "Daily puzzle",
        };
        let Some((session, game)) = self.session(cx).zip(self.visible_game(cx)) else {
            return Captions { title, ..Captions::default() };
        };
        let wording = self.wording(cx);
        let (message, prompt) = match self.current_animation() {
            Some(MoveAnimation::Spin(_)) if cx.animation_elapsed() < SPIN_SECONDS => {
                (board_as_text(game), format!("{}...", game.current().name()))
            }
            Some(MoveAnimation::Banner { .. }) | None => {
                (self.message.clone(), self.prompt(session, wording, cx.stage().is_touch))
            }
            Some(_) => (self.visible_message(cx).to_owned(), String::new()),
        };
        let status = match (session.date(), session.time_left().filter(|_| !game.is_over())) {
            (Some(date), _)
                if self.kind == SessionKind::PastDaily && cx.arcade().tries_to_save() =>
            {
                format!("guest  {date}")
            }
            (Some(date), _) => date.to_string(),
            (None, left) => {
                let class = cx.arcade().class_name().map(str::to_owned);
                let parts: Vec<_> =
                    class.into_iter().chain(left.map(|left| wording.time_left(left))).collect();
                parts.join(" · ")
            }
        };
        let (subtitle, is_good_news) = (wording.title(game), self.tone == Role::Good);
        let shows_news =
            matches!(self.current_animation(), None | Some(MoveAnimation::Tiles { .. }));
        let shown = self
            .view(cx)
            .filter(|_| self.host.is_none() && shows_news)
            .and_then(|view| view.large_news(view.current_areas().news));
        let shown = shown.map(|[_, news, _]| news).filter(|news| {
            message.starts_with(news) && message[..news.len()].trim_end().ends_with(['.', '!', '?'])
        });
        let shown_in_body = shown.map_or(0, |news| news.len());
        let dialog = self.host.as_ref().and_then(HostPanel::dialog);
        Captions { title, subtitle, status, message, is_good_news, prompt, shown_in_body, dialog }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        if let Some(view) = self.view(cx) {
            view.render(body, buf, targets);
        }
    }

    fn large_text(&self, cx: &Context) -> Option<(Rect, String)> {
        let view = self.view(cx).filter(|_| self.host.is_none())?;
        let (area, hint) = (view.current_areas().heading, view.shown_hint()?);
        let is_drawn_large =
            Headline::new(cx.pictures(), hint, Role::Text).is_clear(area.inner(Margin::new(1, 0)));
        (!is_drawn_large && area.height > 2).then(|| (area, hint.to_owned()))
    }

    fn describe(&self, cx: &Context) -> String {
        let unit = self.wording(cx).unit;
        let describe = |game: &Game| spoken::describe_game(game, game.is_hint_shown(), false, unit);
        self.visible_game(cx).map(describe).unwrap_or_default()
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        self.visible_game(cx).map_or(&[], words::rules)
    }

    fn acts_while_skipping(action: Action) -> bool {
        matches!(action, Action::Choose(TurnChoice::Solve) | Action::OpenHostPanel)
    }

    fn is_buzz(action: Action) -> bool {
        matches!(action, Action::Buzz(_))
    }

    /// The header shows the time that is left in whole minutes.
    fn time_to_next_change(&self, cx: &Context) -> Option<Duration> {
        let session = self.session(cx).filter(|session| !session.game().is_over())?;
        let left = session.time_left().filter(|left| !left.is_zero() && self.host.is_none())?;
        Some(left.saturating_sub(Duration::from_mins(Wording::minutes_shown(left) - 1)))
    }

    fn on_enter(&mut self, cx: &mut Context) {
        self.kind = if let &Route::Daily(kind) = cx.route() { kind } else { SessionKind::Match };
        let Some(game) = self.visible_game(cx) else { return };
        let date = self.session(cx).and_then(FortuneSession::date);
        let (is_new, class) = (!game.is_in_progress() && !game.is_over(), cx.arcade().class_name());
        if is_new
            || game.format().is_practice()
            || self.message.is_empty()
            || self.host.is_some()
            || (self.class.as_deref(), self.date) != (class, date)
        {
            (self.class, self.date) = (class.map(str::to_owned), date);
            self.reset(self.wording(cx).greeting(game));
        }
        self.update_game(cx, Fortune::resume);
        cx.stop_held_key();
        self.set_timer(cx);
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        self.animations.pop_front();
        self.start_next_animation(cx);
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        if self.is_pausing(cx) {
            return self.end_pause(cx);
        } else if self.bonus_clock(cx).is_none() {
            return self.play_automatic_move(cx);
        }
        if let Some(time_is_up) = self.update_game(cx, Fortune::count_bonus_second).flatten() {
            self.play(time_is_up, cx);
        } else {
            let is_urgent = self.bonus_clock(cx).is_some_and(|seconds| seconds <= URGENT_SECONDS);
            cx.play_sounds([(0.0, if is_urgent { Cue::LastSeconds } else { Cue::Countdown })]);
            self.set_timer(cx);
        }
    }

    fn on_time_passed(&mut self, time: Duration, cx: &mut Context) {
        if self.host.is_none() {
            self.update_game(cx, |fortune| fortune.pass_time(time));
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        let awaited = self.session(cx).map(FortuneSession::awaited);
        match &mut self.host {
            Some(panel) => panel.paste(text),
            None if awaited == Some(Awaited::Answer) => self.answer.paste(text),
            None => {}
        }
    }

    fn is_typing(&self) -> bool {
        !self.answer.text().is_empty()
    }
}
