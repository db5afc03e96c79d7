//! A game of Wheel of Fortune in play: what it awaits, from whom, and its clocks.

use std::time::Duration;

use chrono::NaiveDate;

use super::computer::ComputerPlayers;
use super::history::History;
use crate::arcade::Snapshot;
use crate::arcade::languages::{self, Phrases};
use crate::arcade::records::Records;
use crate::games::fortune::{Event, Game, HostMove, Move, Phase, Player, Refusal, Seat, daily};
use crate::games::puzzle::Tile;
use crate::packs::Library;
use crate::profile::{Attempt, FortuneStatistics, Hints, Match, Setup};

const BONUS_SECONDS: u32 = 30;

/// Which of the games of Wheel of Fortune is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum SessionKind {
    /// A game that a host or a player has set up.
    #[default]
    Match,
    Daily,
    /// The puzzle of an earlier day. It is played as a guest, so it earns and saves nothing.
    PastDaily,
}

impl SessionKind {
    /// The game of this kind that a snapshot holds.
    pub(crate) fn game_in(self, snapshot: &Snapshot) -> Option<&Game> {
        match self {
            Self::Match => snapshot.matches().latest.as_ref().map(|saved| &saved.game),
            Self::Daily | Self::PastDaily => {
                snapshot.daily(self).attempt.as_ref().map(|attempt| &attempt.game)
            }
        }
    }
}

/// What the game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// One of the [`TurnChoice`]s that are offered.
    Choice,
    Letter,
    Answer,
    /// A buzz, or the next tile of a toss-up.
    Buzz,
    /// Yes or no, to a Mystery wedge or the Express.
    Decision,
    /// In a race, a mark, the next tile or the end of the puzzle.
    Mark,
    NextPuzzle,
    /// A computer player's move.
    Computer,
    /// The game is over.
    Nothing,
}

/// What a person can choose to do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnChoice {
    Spin,
    Solve,
    Buy,
    Pass,
}

/// What happens next if nobody does anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    ComputerBuzzes,
    ComputerMoves,
    NextTile,
    NextRaceTile,
    NextPuzzle,
    BonusSecond,
}

/// The part of a session that is kept in the profile.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there are only two of these")]
pub(super) enum SavedGame {
    Match(Match),
    Daily(Attempt),
}

impl SavedGame {
    pub(super) fn game(&self) -> &Game {
        let (Self::Match(Match { game, .. }) | Self::Daily(Attempt { game, .. })) = self;
        game
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        let (Self::Match(Match { game, .. }) | Self::Daily(Attempt { game, .. })) = self;
        game
    }

    /// Puts a copy in the records. A match is dated today, and its class becomes the latest.
    pub(super) fn copy_to(&self, kind: SessionKind, records: &mut Records) {
        match self {
            Self::Match(saved) => {
                let date = Some(records.calendar.today());
                records.matches_mut().latest = Some(Match { date, ..saved.clone() });
                let class = records.now.class.as_ref().map(|class| class.name.clone());
                records.profile_mut().latest_class = class;
            }
            Self::Daily(attempt) => records.daily_mut(kind).attempt = Some(attempt.clone()),
        }
    }
}

/// Owns a match or a daily puzzle while it is played. Front ends ask it what may happen next,
/// and change it through the [`Fortune`](super::Fortune) handle.
#[derive(Debug)]
pub(crate) struct FortuneSession {
    pub(super) saved: SavedGame,
    /// A choice to solve or to buy, whose answer or vowel is still to come.
    pub(super) pending: Option<TurnChoice>,
    /// The seconds left on the bonus clock.
    pub(super) bonus_seconds: u32,
    pub(super) is_race_clock_running: bool,
    /// The match's screen language. It is `None` for English, or if its file no longer loads.
    phrases: Option<Phrases>,
    pub(super) history: History,
    pub(super) computer_players: ComputerPlayers,
    /// The statistics from before this game's result was counted, for an undo to restore.
    pub(super) record_before_result: Option<FortuneStatistics>,
}

impl FortuneSession {
    /// `library` is where computer players find the lists whose words they know.
    pub(super) fn new(saved: SavedGame, library: Library) -> Self {
        let mut session = Self {
            saved,
            pending: None,
            bonus_seconds: BONUS_SECONDS,
            is_race_clock_running: false,
            phrases: None,
            history: History::default(),
            computer_players: ComputerPlayers::new(library),
            record_before_result: None,
        };
        let setup = session.setup().filter(|setup| !setup.format.is_practice());
        let language = setup.and_then(|setup| setup.screen_language.as_ref());
        session.phrases = language.and_then(|language| languages::load(language).ok());
        session.show_hint_if_always();
        session
    }

    pub(crate) fn game(&self) -> &Game {
        self.saved.game()
    }

    /// What the audience reads, in the game's language.
    pub(crate) fn phrases(&self) -> &Phrases {
        self.phrases.as_ref().unwrap_or_else(|| &languages::ENGLISH)
    }

    /// The set-up that a match was dealt from. The daily puzzle has none.
    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.saved_match().map(|saved| &saved.setup)
    }

    /// The day of a daily puzzle. A match has none.
    pub(crate) fn date(&self) -> Option<NaiveDate> {
        if let SavedGame::Daily(attempt) = &self.saved { Some(attempt.date) } else { None }
    }

    pub(super) fn saved_match(&self) -> Option<&Match> {
        if let SavedGame::Match(saved) = &self.saved { Some(saved) } else { None }
    }

    /// Applies a move, without keeping a step for undo.
    pub(super) fn apply(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let is_out_of_time = action == Move::Next
            && self.awaited() == Awaited::NextPuzzle
            && self.time_left() == Some(Duration::ZERO);
        let action = if is_out_of_time { Move::Host(HostMove::LastPuzzle) } else { action };
        let was_guessing = *self.game().phase() == Phase::BonusGuess;
        let events = self.saved.game_mut().play(action)?;
        self.pending = None;
        // A mark pauses the clock, so that the order in which teams are checked does not matter.
        self.is_race_clock_running &= events == [Event::TileTurned] && self.game().can_turn_tile();
        // The bonus clock runs on through wrong guesses.
        if !(was_guessing && *self.game().phase() == Phase::BonusGuess) {
            self.bonus_seconds = BONUS_SECONDS;
        }
        if let SavedGame::Daily(attempt) = &mut self.saved {
            attempt.squares.extend(daily::share_square(&events));
        }
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            self.history.forget_verdict();
            self.show_hint_if_always();
        }
        Ok(events)
    }

    /// Puts an earlier state of the game back.
    pub(super) fn restore(&mut self, mut earlier: Game) {
        // A hint that has been seen stays seen.
        if self.game().is_hint_shown() && self.game().board().puzzle() == earlier.board().puzzle() {
            earlier.show_hint();
        }
        *self.saved.game_mut() = earlier;
        (self.pending, self.bonus_seconds, self.is_race_clock_running) =
            (None, BONUS_SECONDS, false);
    }

    fn show_hint_if_always(&mut self) {
        if self.setup().is_some_and(|setup| setup.hints == Hints::Always) {
            self.saved.game_mut().show_hint();
        }
    }
}

/// What the players may do.
impl FortuneSession {
    pub(crate) fn awaited(&self) -> Awaited {
        match (self.game().phase(), self.pending) {
            (Phase::Over { .. }, _) => Awaited::Nothing,
            (Phase::TossUp, _) => Awaited::Buzz,
            (Phase::Race, _) => Awaited::Mark,
            (Phase::Break { .. }, _) => Awaited::NextPuzzle,
            _ if self.game().current().computer().is_some() => Awaited::Computer,
            (Phase::Offer(_), _) => Awaited::Decision,
            (Phase::Buzzed | Phase::BonusGuess | Phase::Word, _) | (_, Some(TurnChoice::Solve)) => {
                Awaited::Answer
            }
            (Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_), _) | (_, Some(_)) => {
                Awaited::Letter
            }
            (Phase::Turn | Phase::FinalWheel | Phase::FinalSolve(_), None) => Awaited::Choice,
        }
    }

    /// The choice to solve or to buy that a player has made and not yet carried out.
    pub(crate) fn pending_choice(&self) -> Option<TurnChoice> {
        self.pending
    }

    /// Whether a choice belongs to this moment. The rules may still refuse it, and say why.
    pub(crate) fn offers(&self, choice: TurnChoice) -> bool {
        let game = self.game();
        self.awaited() == Awaited::Choice
            && match choice {
                TurnChoice::Spin => matches!(game.phase(), Phase::Turn | Phase::FinalWheel),
                TurnChoice::Solve => game.takes_answer(),
                TurnChoice::Buy => game.is_show() && *game.phase() == Phase::Turn,
                TurnChoice::Pass => game.is_show() && game.takes_answer(),
            }
    }

    /// The move that giving a letter makes: a call, or the purchase of a vowel.
    pub(crate) fn letter_move(&self, letter: char) -> Move {
        if self.pending == Some(TurnChoice::Buy) { Move::Buy(letter) } else { Move::Call(letter) }
    }

    /// The people who may buzz in a toss-up.
    pub(crate) fn buzzers(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seated = (0..).map(Seat).zip(self.game().players());
        seated.filter(|(_, player)| player.computer().is_none() && !player.is_locked_out())
    }

    /// The move that pressing the buzzer of `seat` makes, or `None` if that is a computer's seat.
    pub(crate) fn buzz_move(&self, seat: Seat) -> Option<Move> {
        let computer = self.game().players().get(seat.0).and_then(Player::computer);
        computer.is_none().then_some(Move::Buzz(seat))
    }

    /// The move that sending `text` as an answer makes, without any late buzzes in it. Returns
    /// `None` if only late buzzes were typed. Every answer has a letter, so text that has only
    /// digits counts as late buzzes.
    pub(crate) fn answer_move(&self, text: &str) -> Option<Move> {
        let mut answer = String::new();
        for character in text.chars() {
            if !self.is_late_buzz(&answer, character) {
                answer.push(character);
            }
        }
        let is_only_buzzes = *self.game().phase() == Phase::Buzzed
            && text.contains(|character: char| character.is_ascii_digit())
            && !text.contains(char::is_alphabetic);
        (!is_only_buzzes).then_some(Move::Solve(answer))
    }

    /// Whether `key` is another player's buzz that came too late, and not the next character of
    /// the answer that begins with `typed`. The board shows every digit of the answer, so a digit
    /// counts as a late buzz unless it is the next one there.
    pub(crate) fn is_late_buzz(&self, typed: &str, key: char) -> bool {
        if *self.game().phase() != Phase::Buzzed || !key.is_ascii_digit() {
            return false;
        }
        let tiles = self.game().board().tiles().into_iter().map(Tile::as_char);
        let mut tiles =
            tiles.filter(|&tile| tile.is_alphanumeric() || tile == Tile::Hidden.as_char());
        let digits_typed = typed.chars().filter(char::is_ascii_digit).count();
        let next = if typed.contains(char::is_alphabetic) {
            tiles.filter(char::is_ascii_digit).nth(digits_typed)
        } else {
            tiles.nth(digits_typed)
        };
        next != Some(key)
    }
}

/// The clocks, and the moves that need no person.
impl FortuneSession {
    /// The move that comes next if the people do nothing.
    pub(crate) fn automatic_move(&self) -> Option<Move> {
        self.computer_move().or(match self.game().phase() {
            Phase::TossUp | Phase::Race => Some(Move::TurnTile),
            Phase::Break { .. } => Some(Move::Next),
            _ => None,
        })
    }

    /// The move that a computer player wants to make now, if one does.
    pub(crate) fn computer_move(&self) -> Option<Move> {
        self.computer_players.next_move(self.game(), &self.setup()?.lists)
    }

    /// What a front end that has a clock should wait for.
    pub(crate) fn timer(&self) -> Option<Timer> {
        let game = self.game();
        let has_no_people = game.players().iter().all(|player| player.computer().is_some());
        match (self.computer_move(), game.phase()) {
            (Some(Move::Buzz(_)), _) => Some(Timer::ComputerBuzzes),
            (Some(_), _) => Some(Timer::ComputerMoves),
            (None, Phase::TossUp) => {
                let has_started = game.board().has_revealed_single_tiles() || has_no_people;
                (self.has_timers() && has_started).then_some(Timer::NextTile)
            }
            (None, Phase::Race) => self.is_race_clock_running.then_some(Timer::NextRaceTile),
            (None, Phase::Break { .. }) => has_no_people.then_some(Timer::NextPuzzle),
            (None, _) => self.bonus_clock().map(|_| Timer::BonusSecond),
        }
    }

    /// The seconds that a person has left in the bonus round, if its clock is running.
    pub(crate) fn bonus_clock(&self) -> Option<u32> {
        let is_running = *self.game().phase() == Phase::BonusGuess
            && self.has_timers()
            && self.awaited() == Awaited::Answer;
        is_running.then_some(self.bonus_seconds)
    }

    /// What is left of the match's time limit, if it has one.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let saved = self.saved_match()?;
        Some(Duration::from_mins(saved.setup.time_limit()?.into()).saturating_sub(saved.played))
    }

    /// Whether toss-ups, races and the bonus round have a clock.
    pub(crate) fn has_timers(&self) -> bool {
        self.setup().is_some_and(|setup| !setup.no_timers)
    }
}
