//! What Wheel of Fortune awaits, who may act, and its clocks. Both front ends ask here.

use super::Arcade;
use crate::games::fortune::{Game, Move, Phase, Player, Refusal, Seat};
use crate::games::puzzle::Tile;

const BONUS_SECONDS: u32 = 30;

/// What the game needs next, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// One of the [`TurnChoice`]s that are offered.
    Choice,
    Letter,
    Answer,
    /// A buzz, or the next tile of a toss-up.
    Buzz,
    /// Yes or no, to a Mystery or the Express.
    Decision,
    NextPuzzle,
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
    NextPuzzle,
    BonusSecond,
}

/// What lies between two moves of the rules. It is not saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flow {
    /// A choice to solve or to buy, whose answer or vowel is still to come.
    pending: Option<TurnChoice>,
    seconds_left: u32,
}

impl Default for Flow {
    fn default() -> Self {
        Self { pending: None, seconds_left: BONUS_SECONDS }
    }
}

impl Flow {
    pub(crate) fn pending(self) -> Option<TurnChoice> {
        self.pending
    }

    pub(crate) fn awaited(self, game: &Game) -> Awaited {
        match (game.phase(), self.pending) {
            (Phase::Over { .. }, _) => Awaited::Nothing,
            (Phase::TossUp, _) => Awaited::Buzz,
            (Phase::Break { .. }, _) => Awaited::NextPuzzle,
            _ if game.current().computer().is_some() => Awaited::Computer,
            (Phase::Offer(_), _) => Awaited::Decision,
            (Phase::Buzzed | Phase::BonusGuess, _) | (_, Some(TurnChoice::Solve)) => {
                Awaited::Answer
            }
            (Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_), _) | (_, Some(_)) => {
                Awaited::Letter
            }
            (Phase::Turn | Phase::FinalWheel | Phase::FinalSolve(_), None) => Awaited::Choice,
        }
    }

    /// Whether a choice has a place now. The rules may still refuse it, and say why.
    pub(crate) fn offers(self, game: &Game, choice: TurnChoice) -> bool {
        self.awaited(game) == Awaited::Choice
            && match choice {
                TurnChoice::Spin => matches!(game.phase(), Phase::Turn | Phase::FinalWheel),
                TurnChoice::Solve => game.takes_answer(),
                TurnChoice::Buy => game.is_show() && *game.phase() == Phase::Turn,
                TurnChoice::Pass => game.is_show() && game.takes_answer(),
            }
    }

    /// The move that giving a letter makes.
    pub(crate) fn letter(self, letter: char) -> Move {
        if self.pending == Some(TurnChoice::Buy) { Move::Buy(letter) } else { Move::Call(letter) }
    }

    /// The flow after a move. The bonus clock runs on through wrong guesses.
    pub(super) fn after_move(self, before: &Phase, after: &Phase) -> Self {
        match (before, after) {
            (Phase::BonusGuess, Phase::BonusGuess) => Self { pending: None, ..self },
            _ => Self::default(),
        }
    }
}

/// The people who may buzz.
pub(crate) fn buzzers(game: &Game) -> impl Iterator<Item = (Seat, &Player)> {
    let seated = (0..).map(Seat).zip(game.players());
    seated.filter(|(_, player)| player.computer().is_none() && !player.is_locked_out())
}

/// The move that a person makes on the buzzer of `seat`: none, if it is the computer's.
pub(crate) fn buzz(game: &Game, seat: Seat) -> Option<Move> {
    game.players().get(seat.0).and_then(Player::computer).is_none().then_some(Move::Buzz(seat))
}

/// Whether `key` can only be a buzz that came too late, and is no part of the answer that begins
/// with `typed`. The board shows every digit that the answer has.
pub(crate) fn is_late_buzz(game: &Game, typed: &str, key: char) -> bool {
    let shown = game.board().tiles().into_iter().map(Tile::as_char);
    let mut shown = shown.filter(|&tile| tile.is_alphanumeric() || tile == Tile::Hidden.as_char());
    let digits_typed = typed.chars().filter(char::is_ascii_digit).count();
    let next = if typed.contains(char::is_alphabetic) {
        shown.filter(char::is_ascii_digit).nth(digits_typed)
    } else {
        shown.nth(digits_typed)
    };
    *game.phase() == Phase::Buzzed && key.is_ascii_digit() && next != Some(key)
}

impl Arcade {
    pub(crate) fn flow(&self) -> Flow {
        self.flow
    }

    /// Takes a choice, and gives its move unless an answer or a vowel has to come first.
    pub(crate) fn choose(&mut self, choice: TurnChoice) -> Result<Option<Move>, Refusal> {
        match choice {
            TurnChoice::Spin => return Ok(Some(Move::Spin)),
            TurnChoice::Pass => return Ok(Some(Move::Pass)),
            TurnChoice::Buy => self.game().ok_or(Refusal::NotNow)?.can_buy()?,
            TurnChoice::Solve => {}
        }
        self.flow.pending = Some(choice);
        Ok(None)
    }

    /// Takes back a choice to solve or to buy.
    pub(crate) fn withdraw_choice(&mut self) {
        self.flow.pending = None;
    }

    /// The move that comes when people let the game go on.
    pub(crate) fn automatic_move(&self) -> Option<Move> {
        self.rival_move().or(match self.game()?.phase() {
            Phase::TossUp => Some(Move::TurnTile),
            Phase::Break { .. } => Some(Move::Next),
            _ => None,
        })
    }

    pub(crate) fn has_timers(&self) -> bool {
        self.fortune().is_some_and(|latest| latest.setup.timers)
    }

    /// What a front end that has a clock should wait for.
    pub(crate) fn timer(&self) -> Option<Timer> {
        let game = self.game()?;
        let is_unattended = game.players().iter().all(|player| player.computer().is_some());
        match (self.rival_move(), game.phase()) {
            (Some(Move::Buzz(_)), _) => Some(Timer::ComputerBuzzes),
            (Some(_), _) => Some(Timer::ComputerMoves),
            (None, Phase::TossUp) => {
                let has_started = game.board().has_turned() || is_unattended;
                (self.has_timers() && has_started).then_some(Timer::NextTile)
            }
            (None, Phase::Break { .. }) => is_unattended.then_some(Timer::NextPuzzle),
            (None, _) => self.bonus_clock().map(|_| Timer::BonusSecond),
        }
    }

    /// The seconds that a person has left in the bonus round, if its clock is running.
    pub(crate) fn bonus_clock(&self) -> Option<u32> {
        let game = self.game().filter(|game| *game.phase() == Phase::BonusGuess)?;
        let is_running = self.has_timers() && self.flow.awaited(game) == Awaited::Answer;
        is_running.then_some(self.flow.seconds_left)
    }

    /// Takes a second off the bonus clock, and gives the move that ends the round if it was the
    /// last. That counts as the player's, so that the host can undo it for an answer in time.
    pub(crate) fn count_bonus_second(&mut self) -> Option<Move> {
        self.flow.seconds_left = self.bonus_clock()?.saturating_sub(1);
        (self.flow.seconds_left == 0).then_some(Move::Pass)
    }
}
