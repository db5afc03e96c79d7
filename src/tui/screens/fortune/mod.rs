//! Wheel of Fortune: making moves, playing them back, and waiting for its timers.

mod areas;
mod controls;
mod host;
mod replay;
mod view;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::new_game;
use super::screen::{Captions, Screen};
use crate::arcade::{self, Arcade, Awaited, Timer, TurnChoice};
use crate::games::fortune::{Event, Game, Move, Refusal};
use crate::games::puzzle::{Puzzle, Tile};
use crate::narration::fortune as words;
use crate::profile::Match;
use crate::ring::cycle;
use crate::text::counted;
use crate::tui::art::motion::SPIN;
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{Keymap, Keys, Step};
use crate::tui::widgets::{Field, Targets};
use controls::Action;
use host::{HostPanel, Outcome};
use replay::{OPENING, Replay};

const TOSS_UP_BEAT: Duration = Duration::from_millis(1_300);
/// How long a computer player thinks, in seconds at normal speed.
const THINKING: f32 = 1.3;
const BUZZING: f32 = 0.9;
/// From here the bonus clock is urgent.
const LAST_SECONDS: u32 = 5;

#[derive(Debug)]
pub(super) struct Fortune {
    answer: Field,
    /// The letter that the arrow keys have reached.
    cursor: Option<char>,
    host: Option<HostPanel>,
    /// What is still to be shown of the last move, the part that is playing first.
    replays: VecDeque<Replay>,
    message: String,
    is_good_news: bool,
    /// Whether a lost bonus round's answer has been asked for.
    shows_answer: bool,
}

impl Default for Fortune {
    fn default() -> Self {
        Self {
            answer: blank_answer(),
            cursor: None,
            host: None,
            replays: VecDeque::new(),
            message: String::new(),
            is_good_news: false,
            shows_answer: false,
        }
    }
}

fn blank_answer() -> Field {
    Field::new("", Puzzle::MAX_TILES * 2)
}

impl Fortune {
    /// The game that the player may see: the one before the move, until playback is over.
    fn visible<'a>(&'a self, cx: &'a Context) -> Option<&'a Game> {
        self.replay().and_then(Replay::before).or_else(|| cx.arcade().game())
    }

    fn play(&mut self, action: Move, cx: &mut Context) {
        self.make(|arcade| arcade.play_fortune(action), Refusal::to_string, cx);
    }

    /// Makes a move and plays it back, or says why it was refused.
    fn make(
        &mut self,
        action: impl FnOnce(&mut Arcade) -> Result<Vec<Event>, Refusal>,
        explain: fn(&Refusal) -> String,
        cx: &mut Context,
    ) {
        let Some(before) = cx.arcade().game().cloned() else { return };
        let was_on_the_clock = cx.arcade().bonus_clock().is_some() && cx.has_alarm();
        let (events, after) = match (action(cx.arcade_mut()), cx.arcade().game()) {
            (Ok(events), Some(after)) => (events, after),
            (Err(refusal), _) => return cx.refuse(explain(&refusal)),
            (_, None) => return,
        };
        let message = words::events(after, &events);
        *self = Self {
            message: if message.is_empty() { mem::take(&mut self.message) } else { message },
            is_good_news: events.iter().any(is_good_news),
            replays: Replay::of(&before, after, &events),
            ..Self::default()
        };
        cx.clear_notice();
        cx.sound(events.iter().filter_map(|event| match event {
            Event::TileTurned => Some((0.0, Cue::Ding)),
            Event::Buzzed(_) => Some((0.0, Cue::BuzzIn)),
            Event::BonusLost(_) => Some((0.0, Cue::Buzzer)),
            Event::Wrong(..) if self.replays.is_empty() => Some((0.0, Cue::Buzzer)),
            _ => None,
        }));
        // A wrong guess must not win back part of a second.
        if !(was_on_the_clock && cx.arcade().bonus_clock().is_some()) {
            self.go_on(cx);
        }
    }

    fn replay(&self) -> Option<&Replay> {
        self.replays.front()
    }

    /// Plays the next part of a move back or, after the last, waits for what comes next.
    fn go_on(&self, cx: &mut Context) {
        let Some(replay) = self.replay() else { return self.set_timer(cx) };
        if replay.before().is_some() {
            cx.animate(replay.seconds());
        } else {
            cx.flourish(replay.seconds());
        }
        cx.sound(replay.sounds());
    }

    /// What has just happened, once the picture has shown it.
    fn news(&self, cx: &Context) -> &str {
        let is_secret = match self.replay() {
            Some(Replay::Spin { .. }) => cx.elapsed() < SPIN,
            Some(Replay::Envelope { .. }) => cx.elapsed() < OPENING,
            _ => self.replays.iter().any(|replay| matches!(replay, Replay::Envelope { .. })),
        };
        if is_secret { "" } else { &self.message }
    }

    fn hurry(&mut self, cx: &mut Context) {
        if let Some(action) = cx.arcade().automatic_move() {
            let explain = |refusal: &Refusal| words::computer_refused(*refusal);
            self.make(|arcade| arcade.advance_fortune(action), explain, cx);
        }
    }

    /// Sets the alarm for whatever happens next without a key. The host's panel stops the clocks.
    fn set_timer(&self, cx: &mut Context) {
        let timer = cx.arcade().timer().filter(|_| self.host.is_none());
        cx.set_alarm(timer.map(|timer| match timer {
            Timer::ComputerBuzzes => cx.paced(BUZZING).min(TOSS_UP_BEAT),
            Timer::ComputerMoves => cx.paced(THINKING),
            Timer::NextTile => TOSS_UP_BEAT,
            Timer::NextPuzzle => cx.paced(THINKING * 2.0),
            Timer::BonusSecond => Duration::from_secs(1),
        }));
    }

    fn point(&mut self, step: Step, game: &Game) {
        let available: Vec<char> = game.board().available().collect();
        let here = available.iter().position(|&letter| Some(letter) == self.cursor);
        self.cursor =
            available.get(here.map_or(0, |here| cycle(here, step, available.len()))).copied();
    }

    fn obey_host(&mut self, outcome: Outcome, cx: &mut Context) {
        match outcome {
            Outcome::Play(ruling) => return self.play(Move::Host(ruling), cx),
            Outcome::Overrule => {
                self.make(Arcade::overrule, |_| words::NO_VERDICT.to_owned(), cx);
                if self.host.is_none() {
                    self.message = format!("{} {}", words::OVERRULED, self.message);
                }
                return;
            }
            Outcome::NewGame => {
                let setup = cx.arcade().fortune().map(|latest| latest.setup.clone());
                return new_game::ask_to_replace(setup.unwrap_or_default(), cx);
            }
            Outcome::Undo if cx.arcade_mut().undo_fortune() => {
                *self = Self { message: words::UNDONE.to_owned(), ..Self::default() };
            }
            Outcome::Undo => cx.refuse(words::NOTHING_TO_UNDO),
            Outcome::Close => self.host = None,
        }
        self.set_timer(cx);
    }

    fn prompt(&self, game: &Game, cx: &Context) -> String {
        let flow = cx.arcade().flow();
        let question = words::question(game, flow);
        match (flow.awaited(game), cx.arcade().bonus_clock()) {
            _ if self.host.is_some() => "The clocks are stopped.".to_owned(),
            (Awaited::Buzz, _) if !game.board().has_turned() => {
                format!("Press {} to start. {question}", controls::NEXT_TILE.label)
            }
            (Awaited::Nothing, _) if game.lives().is_some() => format!("{question} Press Enter."),
            (Awaited::Nothing, _) => format!("{question} {}", Keys::yes_or_no("Play again?")),
            (Awaited::Decision, _) => Keys::yes_or_no(&question),
            (_, Some(seconds)) => format!("{question} {} left.", counted(seconds, "second")),
            (_, None) => question,
        }
    }
}

/// The board in a line of text, while the wheel is in its place. Dots, since underscores merge.
fn mask(game: &Game) -> String {
    let character = |tile: Tile| if tile == Tile::Hidden { '•' } else { tile.as_char() };
    game.board().tiles().into_iter().map(character).collect()
}

fn is_good_news(event: &Event) -> bool {
    matches!(event, Event::Solved(..) | Event::Flipped(..) | Event::Called { count: 1.., .. })
}

impl Screen for Fortune {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        match (cx.arcade().game(), &self.host) {
            (Some(game), Some(panel)) => panel.keys(game, cx).map(Action::Host),
            (Some(game), None) => self.keys_in_play(game, cx),
            (None, _) => {
                let mut keys = Keymap::new();
                keys.add(Keys::ESC, "Menu", Action::Menu);
                keys
            }
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some(game) = &cx.arcade().game().cloned() else { return cx.go(Route::Menu) };
        match action {
            Action::Choose(choice) => match cx.arcade_mut().choose(choice) {
                Ok(Some(action)) => self.play(action, cx),
                Ok(None) => {}
                Err(refusal) => cx.refuse(refusal.to_string()),
            },
            Action::Withdraw => {
                cx.arcade_mut().withdraw_choice();
                self.answer = blank_answer();
            }
            Action::Letter(letter) => self.play(cx.arcade().flow().letter(letter), cx),
            Action::Point(step) => self.point(step, game),
            Action::Edit(InputRequest::InsertChar(key))
                if arcade::is_late_buzz(game, self.answer.text(), key) => {}
            Action::Edit(edit) => self.answer.edit(edit),
            Action::SendAnswer => self.play(Move::Solve(self.answer.text().to_owned()), cx),
            Action::Buzz(seat) => match arcade::buzz(game, seat) {
                Some(buzz) => self.play(buzz, cx),
                None => cx.refuse(words::COMPUTERS_BUZZER),
            },
            Action::Hurry => self.hurry(cx),
            Action::Decide(takes_offer) => self.play(Move::Decide(takes_offer), cx),
            Action::NextPuzzle => self.play(Move::Next, cx),
            Action::ShowHint => match &game.board().puzzle().hint {
                Some(hint) if game.is_hint_shown() => cx.tell("Hint", hint.clone()),
                _ => cx.arcade_mut().show_hint(),
            },
            Action::ShowAnswer => self.shows_answer = true,
            Action::OpenHostPanel => {
                self.host = Some(HostPanel::default());
                self.set_timer(cx);
            }
            Action::Host(action) => {
                if let Some(outcome) = self.host.as_mut().and_then(|panel| panel.update(action, cx))
                {
                    self.obey_host(outcome, cx);
                }
            }
            Action::Results => {
                cx.go(cx
                    .arcade()
                    .daily()
                    .map_or(Route::Results, |daily| Route::DailyResult(daily.date)));
            }
            Action::PlayAgain => new_game::start(Arcade::play_again, cx),
            Action::Menu => cx.go(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let title = if cx.arcade().daily().is_some() { "Daily puzzle" } else { "Wheel of Fortune" };
        let Some(game) = self.visible(cx) else { return Captions { title, ..Captions::default() } };
        let (message, prompt) = match self.replay() {
            Some(Replay::Spin { .. }) if cx.elapsed() < SPIN => {
                (mask(game), format!("{} spins the wheel...", game.current().name()))
            }
            Some(Replay::Moment { .. }) | None => (self.message.clone(), self.prompt(game, cx)),
            Some(_) => (self.news(cx).to_owned(), String::new()),
        };
        let status =
            match cx.arcade().fortune().filter(|_| !game.is_over()).and_then(Match::time_left) {
                _ if let Some(daily) = cx.arcade().daily() => daily.date.to_string(),
                Some(Duration::ZERO) => "Time is up".to_owned(),
                Some(left) => format!("{} min left", left.as_secs().div_ceil(60).max(1)),
                None => String::new(),
            };
        let (subtitle, is_good_news) = (words::title(game), self.is_good_news);
        Captions { title, subtitle, status, message, is_good_news, prompt, is_untold: false }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        let Some(game) = self.visible(cx) else { return };
        view::View { screen: self, game, cx }.render(body, buf, targets);
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        cx.arcade().game().map_or(&[], words::rules)
    }

    fn opens_field(action: Action) -> bool {
        matches!(action, Action::Choose(TurnChoice::Solve))
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if *cx.route() != Route::Daily {
            cx.arcade_mut().close_daily();
        }
        let Some(game) = cx.arcade().game() else { return };
        let is_new = !game.is_under_way() && !game.is_over();
        if is_new || self.message.is_empty() || self.host.is_some() {
            *self = Self { message: words::opening(game), ..Self::default() };
        }
        self.set_timer(cx);
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        self.replays.pop_front();
        self.go_on(cx);
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        if cx.arcade().bonus_clock().is_none() {
            return self.hurry(cx);
        }
        if let Some(time_is_up) = cx.arcade_mut().count_bonus_second() {
            self.play(time_is_up, cx);
        } else {
            let is_late = cx.arcade().bonus_clock().is_some_and(|seconds| seconds <= LAST_SECONDS);
            cx.sound([(0.0, if is_late { Cue::LastSeconds } else { Cue::Countdown })]);
            self.set_timer(cx);
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        let awaited = cx.arcade().game().map(|game| cx.arcade().flow().awaited(game));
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
