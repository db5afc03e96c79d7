//! Wheel of Fortune: making moves, playing them back, and keeping the clocks.

mod cards;
mod controls;
mod host;
mod letters;
mod replay;
mod stage;
mod wheel;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use wheel::sectors;

use super::Screen;
use crate::games::fortune::{Event, Game, Move, Phase, Player};
use crate::games::puzzle::{Puzzle, Tile};
use crate::narration::fortune as words;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::Painter;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::motion::SPIN;
use host::HostPanel;
use replay::Replay;

const BONUS_SECONDS: u32 = 30;
const TOSS_UP_BEAT: Duration = Duration::from_millis(1_300);
/// How long a computer player thinks, in seconds at normal speed.
const THINKING: f32 = 1.3;
const BUZZING: f32 = 0.9;

#[derive(Debug)]
pub(super) struct Fortune {
    /// What the player has chosen to do, and has yet to spell out.
    intent: Option<Intent>,
    guess: Field,
    /// The letter that the arrow keys have reached.
    cursor: Option<char>,
    host: Option<HostPanel>,
    replay: Option<Replay>,
    message: String,
    is_good_news: bool,
    shows_hint: bool,
    /// Whether a lost bonus round's answer has been asked for.
    shows_answer: bool,
    seconds_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Solve,
    Buy,
}

/// Who makes a move. Only a person's can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mover {
    Person,
    Machine,
}

impl Default for Fortune {
    fn default() -> Self {
        Self {
            intent: None,
            guess: blank_guess(),
            cursor: None,
            host: None,
            replay: None,
            message: String::new(),
            is_good_news: false,
            shows_hint: false,
            shows_answer: false,
            seconds_left: BONUS_SECONDS,
        }
    }
}

fn blank_guess() -> Field {
    Field::new("", Puzzle::MAX_TILES * 2)
}

fn game(cx: &Context) -> Option<&Game> {
    cx.arcade.fortune().map(|latest| &latest.game)
}

fn has_timers(cx: &Context) -> bool {
    cx.arcade.fortune().is_some_and(|latest| latest.setup.timers)
}

fn is_persons_turn(game: &Game) -> bool {
    game.current().computer().is_none()
}

impl Fortune {
    /// The game that the player may see: the one before the move, until playback is over.
    fn visible<'a>(&'a self, cx: &'a Context) -> Option<&'a Game> {
        self.replay.as_ref().and_then(Replay::before).or_else(|| game(cx))
    }

    fn wants_guess(&self, game: &Game) -> bool {
        let is_due = matches!(game.phase(), Phase::Buzzed | Phase::BonusGuess);
        is_persons_turn(game) && (is_due || self.intent == Some(Intent::Solve))
    }

    fn wants_letter(&self, game: &Game) -> bool {
        let is_due =
            matches!(game.phase(), Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_));
        is_persons_turn(game) && (is_due || self.intent == Some(Intent::Buy))
    }

    fn is_on_the_clock(cx: &Context) -> bool {
        has_timers(cx)
            && game(cx)
                .is_some_and(|game| *game.phase() == Phase::BonusGuess && is_persons_turn(game))
    }

    fn play(&mut self, action: Move, cx: &mut Context) {
        self.make(action, Mover::Person, cx);
    }

    fn call(&mut self, letter: char, cx: &mut Context) {
        let is_buying = self.intent == Some(Intent::Buy);
        self.play(if is_buying { Move::Buy(letter) } else { Move::Call(letter) }, cx);
    }

    fn make(&mut self, action: Move, mover: Mover, cx: &mut Context) {
        let Some(before) = game(cx).cloned() else { return };
        let outcome = match mover {
            Mover::Person => cx.arcade.play_fortune(action),
            Mover::Machine => cx.arcade.advance_fortune(action),
        };
        let (events, after) = match (outcome, game(cx)) {
            (Ok(events), Some(after)) => (events, after),
            (Err(refusal), _) => return cx.refuse(words::refusal(refusal)),
            (_, None) => return,
        };
        let message = words::events(after, &events);
        let is_new_puzzle = events.iter().any(|event| matches!(event, Event::Began(_)));
        let keeps_clock = *before.phase() == Phase::BonusGuess && before.phase() == after.phase();
        *self = Self {
            message: if message.is_empty() { std::mem::take(&mut self.message) } else { message },
            is_good_news: events.iter().any(is_good_news),
            shows_hint: self.shows_hint && !is_new_puzzle,
            seconds_left: if keeps_clock { self.seconds_left } else { BONUS_SECONDS },
            replay: Replay::of(before, after, &events),
            ..Self::default()
        };
        cx.notice = None;
        match &self.replay {
            Some(replay) => cx.animate(replay.seconds()),
            // A wrong guess must not win back part of a second.
            None if keeps_clock && mover == Mover::Person && cx.alarm.is_some() => {}
            None => self.schedule(cx),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if cx.arcade.undo_fortune() {
            *self = Self { message: words::UNDONE.to_owned(), ..Self::default() };
            self.schedule(cx);
        } else {
            cx.refuse(words::NOTHING_TO_UNDO);
        }
    }

    /// Sets the alarm for whatever happens next without a key: a computer's move, or a clock.
    fn schedule(&self, cx: &mut Context) {
        cx.alarm = None;
        let Some(game) = game(cx).filter(|_| self.host.is_none()) else { return };
        let is_unattended =
            game.players().iter().map(Player::computer).all(|level| level.is_some());
        let delay = match (cx.arcade.rival_move(), game.phase()) {
            (Some(Move::Buzz(_)), _) => cx.paced(BUZZING).min(TOSS_UP_BEAT),
            (Some(_), _) => cx.paced(THINKING),
            (None, Phase::TossUp)
                if has_timers(cx) && (game.board().has_turned() || is_unattended) =>
            {
                TOSS_UP_BEAT
            }
            (None, Phase::Break { .. }) if is_unattended => cx.paced(THINKING * 2.0),
            (None, _) if Self::is_on_the_clock(cx) => Duration::from_secs(1),
            (None, _) => return,
        };
        cx.set_alarm(delay);
    }

    fn prompt(&self, game: &Game, cx: &Context) -> String {
        match (self.intent, game.phase()) {
            _ if self.host.is_some() => "The clocks are stopped.".to_owned(),
            (Some(Intent::Solve), _) => words::answer_prompt(game),
            (Some(Intent::Buy), _) => words::vowel_prompt(game),
            (None, Phase::TossUp) if !game.board().has_turned() => {
                format!("Press Space to start. {}", words::prompt(game))
            }
            (None, Phase::Over { .. }) => format!("{} Play again? y/n", words::prompt(game)),
            _ if Self::is_on_the_clock(cx) => {
                format!(
                    "{} {} left.",
                    words::prompt(game),
                    crate::text::counted(self.seconds_left, "second")
                )
            }
            _ => words::prompt(game),
        }
    }
}

/// The board in a line of text, while the wheel is in its place. Dots, since underscores merge.
fn mask(game: &Game) -> String {
    game.board()
        .tiles()
        .into_iter()
        .map(|tile| if tile == Tile::Hidden { '•' } else { tile.as_char() })
        .collect()
}

fn is_good_news(event: &Event) -> bool {
    matches!(event, Event::Solved(..) | Event::Called { count: 1.., .. })
}

impl Screen for Fortune {
    fn captions(&self, cx: &Context) -> Captions {
        let title = "Wheel of Fortune";
        let Some(game) = self.visible(cx) else { return Captions { title, ..Captions::default() } };
        let (message, prompt) = match &self.replay {
            Some(Replay::Spin { .. }) if cx.elapsed() < SPIN => {
                (mask(game), format!("{} spins the wheel...", game.current().name()))
            }
            Some(Replay::Spin { .. } | Replay::Tiles { .. }) => {
                (self.message.clone(), String::new())
            }
            Some(Replay::Celebration) => (self.message.clone(), words::prompt(game)),
            None => (self.message.clone(), self.prompt(game, cx)),
        };
        let is_good_news = self.is_good_news;
        Captions {
            title,
            subtitle: words::segment(game.segment()),
            status: String::new(),
            message,
            is_good_news,
            prompt,
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        let Some(game) = self.visible(cx) else { return };
        stage::render(self, game, painter, body, cx);
        if let Some(host) = &self.host {
            host.render(game, painter, body);
        }
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        words::rules(game(cx).map(Game::format).unwrap_or_default())
    }

    fn enter(&mut self, cx: &mut Context) {
        let Some(game) = game(cx) else { return };
        let is_new = !game.is_under_way() && !game.is_over();
        if is_new || self.message.is_empty() {
            *self = Self { message: words::opening(game), ..Self::default() };
        }
        self.schedule(cx);
    }

    fn finish(&mut self, cx: &mut Context) {
        let was_celebrating = matches!(self.replay.take(), Some(Replay::Celebration));
        if !was_celebrating && game(cx).is_some_and(Game::is_over) {
            cx.animate(self.replay.insert(Replay::Celebration).seconds());
        }
        self.schedule(cx);
    }

    fn ring(&mut self, cx: &mut Context) {
        match (cx.arcade.rival_move(), game(cx).map(Game::phase)) {
            (Some(action), _) => self.make(action, Mover::Machine, cx),
            (None, Some(Phase::TossUp)) => self.make(Move::TurnTile, Mover::Machine, cx),
            (None, Some(Phase::Break { .. })) => self.make(Move::Next, Mover::Machine, cx),
            _ if !Self::is_on_the_clock(cx) => {}
            _ if self.seconds_left > 1 => {
                self.seconds_left -= 1;
                self.schedule(cx);
            }
            // As a person's move, so that the host can undo it for an answer spoken in time.
            _ => self.play(Move::Pass, cx),
        }
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        if self.host.is_some() {
            return host::click(self, item, cx);
        }
        let playable = game(cx).filter(|game| self.wants_letter(game));
        if let Some(letter) = playable.and_then(|game| game.board().alphabet().letters().nth(item))
        {
            self.call(letter, cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &Context) {
        if self.host.is_none() && game(cx).is_some_and(|game| self.wants_guess(game)) {
            self.guess.paste(text);
        }
    }

    fn is_typing(&self) -> bool {
        !self.guess.text().is_empty()
    }
}
