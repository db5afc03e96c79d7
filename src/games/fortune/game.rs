//! The state of a game, and the one way to change it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::{MAX_PLAYERS, VOWEL_PRICE};
use super::{
    Contestant, Effort, Event, Format, HouseRules, Lineup, Move, Outcome, OwnWheel, Player,
    Refusal, Seat, Segment, Slot,
};
use crate::games::puzzle::{Board, Puzzle};
use crate::games::{Chance, Money};

/// Enough for a computer player not to repeat itself, and few enough to keep a save small.
const WRONG_GUESSES_KEPT: usize = 12;

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// A spin or a guess; in the show, perhaps a vowel or a pass.
    Turn,
    /// A letter, worth this much for each occurrence.
    Letter(Money),
    /// A buzz, or the next tile.
    TossUp,
    /// The answer of the player who buzzed.
    Buzzed,
    /// The final spin itself.
    FinalWheel,
    /// A letter; a consonant is worth this much for each occurrence.
    FinalLetter(Money),
    /// One guess or a pass, after a hit. Consonants are still worth this much.
    FinalSolve(Money),
    /// The leader's picks; these are made so far.
    BonusPicks(String),
    /// The leader's guesses, for as long as the clock allows.
    BonusGuess,
    /// The move to the next puzzle.
    Break {
        /// Who solved this one, if anyone did.
        solver: Option<Seat>,
    },
    /// Nothing: the game has ended.
    Over {
        /// Who won.
        winner: Seat,
    },
    /// Yes or no to what a Mystery or Express wedge offers, after a letter that earned this much.
    Offer(Money),
}

/// A game in progress. It holds its own puzzles and chance, so a copy gets the same spins.
///
/// A saved game is checked as it is read: one that could not be played on fails to deserialise.
///
/// ```
/// use spincade::games::fortune::{Contestant, Format, Game, Lineup, Move, Refusal};
/// use spincade::games::puzzle::{Alphabet, Puzzle};
/// use spincade::games::{Chance, Seed};
///
/// let lineup = Lineup::new(vec![Puzzle::new("Grey heron", Alphabet::english())]);
/// let players = vec![Contestant::person("Ana"), Contestant::person("Ben")];
/// let mut game = Game::new(Format::Classic, players, lineup, &mut Chance::new(&Seed::new("1")))?;
///
/// assert_eq!(game.play(Move::Call('R')), Err(Refusal::NotNow));
/// game.play(Move::Solve("Grey goose".into()))?;
/// assert_eq!(game.current().name(), "Ben");
///
/// let mut restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
/// assert_eq!(restored.play(Move::Spin)?, game.play(Move::Spin)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Game {
    pub(super) format: Format,
    pub(super) segment: Segment,
    pub(super) phase: Phase,
    pub(super) players: Vec<Player>,
    pub(super) turn: Seat,
    /// Who starts the next round at the wheel.
    pub(super) starter: Seat,
    /// Who has won every triple toss-up so far.
    pub(super) sweeper: Option<Seat>,
    /// Turns in a row on which a player could neither spin nor buy.
    pub(super) stuck_turns: usize,
    pub(super) board: Board,
    pub(super) wrong_guesses: Vec<String>,
    pub(super) lineup: Lineup,
    pub(super) bonus_prize: Money,
    /// The wedge under the pointer.
    pub(super) wedge: usize,
    pub(super) moves: u32,
    /// Spins alone draw from this, so that no other move can change the next one.
    pub(super) spins: Chance,
    pub(super) draws: Chance,
    /// The segments still to come, where they are not the format's.
    pub(super) plan: Option<Vec<Segment>>,
    pub(super) own_wheel: Option<Arc<OwnWheel>>,
    /// The Prize and Mystery wedges that are now plain, by their places.
    pub(super) spent: Vec<(usize, Slot)>,
    pub(super) is_riding: bool,
    /// Only the daily puzzle has them.
    pub(super) lives: Option<u8>,
    pub(super) effort: Effort,
    pub(super) outcomes: Vec<Outcome>,
}

impl Game {
    /// The most players that a game takes.
    pub const MAX_PLAYERS: usize = MAX_PLAYERS;
    /// What a vowel costs in the show.
    pub const VOWEL_PRICE: Money = VOWEL_PRICE;

    /// Starts a game, with its first puzzle on the board.
    pub fn new(
        format: Format,
        contestants: Vec<Contestant>,
        lineup: Lineup,
        chance: &mut Chance,
    ) -> Result<Self, Refusal> {
        Self::with_rules(format, HouseRules::default(), contestants, lineup, chance)
    }

    pub(crate) fn with_rules(
        format: Format,
        rules: HouseRules,
        contestants: Vec<Contestant>,
        mut lineup: Lineup,
        chance: &mut Chance,
    ) -> Result<Self, Refusal> {
        let segments = rules.segments(format);
        let too_few =
            Refusal::TooFewPuzzles { needed: segments.len(), found: lineup.puzzles().count() };
        if !(1..=Self::MAX_PLAYERS).contains(&contestants.len()) {
            return Err(Refusal::PlayerCount);
        } else if !format.is_playable() {
            return Err(Refusal::RoundCount);
        } else if lineup.spares(&segments).is_none() {
            return Err(too_few);
        } else if !lineup.puzzles().all(Puzzle::is_playable) {
            return Err(Refusal::UnplayablePuzzle);
        }
        let board = Board::new(lineup.next(segments[0]).ok_or(too_few)?);
        let spins = chance.split();
        let mut game = Self {
            format,
            segment: segments[0],
            phase: Phase::Turn,
            players: contestants.into_iter().map(Player::new).collect(),
            turn: Seat(0),
            starter: Seat(0),
            sweeper: None,
            stuck_turns: 0,
            board,
            wrong_guesses: Vec::new(),
            lineup,
            bonus_prize: Money::ZERO,
            wedge: 0,
            moves: 0,
            draws: spins.stream(1),
            spins,
            plan: rules.no_bonus.then(|| segments[1..].to_vec()),
            own_wheel: rules.wheel,
            spent: Vec::new(),
            is_riding: false,
            lives: rules.lives,
            effort: Effort::default(),
            outcomes: Vec::new(),
        };
        game.seat_players();
        game.open_board();
        Ok(game)
    }

    /// Makes a move, and tells what came of it.
    #[expect(clippy::needless_pass_by_value, reason = "a move is made once")]
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        // Played on a copy, so that a refusal cannot leave anything half done.
        let mut next = self.clone();
        let events = next.apply(&action)?;
        next.moves = next.moves.wrapping_add(1);
        *self = next;
        Ok(events)
    }

    fn apply(&mut self, action: &Move) -> Result<Vec<Event>, Refusal> {
        match (self.phase.clone(), action) {
            (_, &Move::Host(action)) if self.lives.is_none() => self.host(action),
            (Phase::Turn, Move::Spin) => self.spin(),
            (Phase::Turn, &Move::Buy(vowel)) if self.is_show() => self.buy(vowel),
            (Phase::Turn, Move::Pass) if !self.is_stuck() => Err(Refusal::CannotPass),
            (Phase::Letter(value), &Move::Call(letter)) => self.call(letter, value),
            (Phase::Offer(earned), &Move::Decide(yes)) => Ok(self.decide(yes, earned)),
            (Phase::FinalWheel, Move::Spin) => Ok(self.final_spin()),
            (Phase::FinalLetter(value), &Move::Call(letter)) => self.final_call(letter, value),
            (Phase::TossUp, Move::TurnTile) => Ok(self.turn_tile()),
            (Phase::TossUp, &Move::Buzz(seat)) => self.buzz(seat),
            (Phase::BonusPicks(picks), &Move::Call(letter)) => self.pick(picks, letter),
            (Phase::Break { .. }, Move::Next) => self.next_segment(),
            (_, Move::Solve(guess)) if self.takes_answer() => self.solve(guess),
            (_, Move::Pass) if self.takes_answer() => self.pass(),
            _ => Err(Refusal::NotNow),
        }
    }

    fn solve(&mut self, guess: &str) -> Result<Vec<Event>, Refusal> {
        let key = self.board.alphabet().key(guess);
        if key.is_empty() {
            return Err(Refusal::EmptyGuess);
        } else if self.board.is_answer(guess) {
            return Ok(self.award());
        }
        self.wrong_guesses.insert(0, key.chars().take(Puzzle::MAX_TILES).collect());
        self.wrong_guesses.truncate(WRONG_GUESSES_KEPT);
        Ok(self.reject(Some(guess.to_owned())))
    }

    /// The current player gave a wrong answer. Only the bonus round allows another.
    pub(super) fn reject(&mut self, guess: Option<String>) -> Vec<Event> {
        let mut events = vec![Event::Wrong(self.turn, guess)];
        self.effort.wrong_guesses = self.effort.wrong_guesses.saturating_add(1);
        if self.phase != Phase::BonusGuess {
            events.extend(self.lose_turn());
        }
        events
    }

    pub(super) fn pass(&mut self) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            Phase::BonusGuess => Ok(self.lose_bonus()),
            Phase::TossUp | Phase::BonusPicks(_) | Phase::Break { .. } | Phase::Over { .. } => {
                Err(Refusal::NotNow)
            }
            _ => Ok([vec![Event::Passed(self.turn)], self.lose_turn()].concat()),
        }
    }

    /// Ends the current player's turn, in the way of the segment.
    pub(super) fn lose_turn(&mut self) -> Vec<Event> {
        if let Some(lives) = self.lives {
            return self.lose_life(lives);
        }
        let (was_stuck, derailed) = (self.is_stuck(), self.derail());
        self.phase = match self.phase {
            Phase::Buzzed => return self.lock_out(),
            Phase::FinalLetter(value) | Phase::FinalSolve(value) => Phase::FinalLetter(value),
            Phase::FinalWheel => Phase::FinalWheel,
            _ => Phase::Turn,
        };
        self.turn = self.seat_after(self.turn);
        self.stuck_turns = if was_stuck { self.stuck_turns.saturating_add(1) } else { 0 };
        derailed.into_iter().chain(self.break_deadlock()).collect()
    }

    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.players.len())
    }

    pub(super) fn current_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn.0]
    }

    /// The available letter that `character` answers to.
    pub(super) fn fresh_letter(&self, character: char) -> Result<char, Refusal> {
        match self.board.alphabet().letter_for(character) {
            None => Err(Refusal::NotALetter(character)),
            Some(letter) if self.board.is_called(letter) => Err(Refusal::AlreadyCalled(letter)),
            Some(letter) => Ok(letter),
        }
    }

    /// Which rules are played, and for how long.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether the show's rules apply, and not Classic's.
    pub fn is_show(&self) -> bool {
        self.format != Format::Classic
    }

    /// The part of the game that is being played.
    pub fn segment(&self) -> Segment {
        self.segment
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Everyone, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The player whose turn it is.
    pub fn current(&self) -> &Player {
        &self.players[self.turn.0]
    }

    /// The puzzle in play.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The place of the wedge under the pointer: on a standard wheel, in [`Segment::wheel`].
    pub fn wedge(&self) -> usize {
        self.wedge
    }

    /// Whether the current player may give an answer now.
    pub fn takes_answer(&self) -> bool {
        matches!(self.phase, Phase::Turn | Phase::Buzzed | Phase::FinalSolve(_) | Phase::BonusGuess)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// It is no move, so it changes nothing that follows.
    pub(crate) fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(player) = self.players.get_mut(seat.0) {
            name.clone_into(&mut player.contestant.name);
        }
    }

    /// Whether it has been started and not finished, so that replacing it would lose something.
    pub(crate) fn is_under_way(&self) -> bool {
        self.moves > 0 && !self.is_over()
    }
}
