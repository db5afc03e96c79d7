//! The state of a game, and [`Game::play`], which applies a move to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::{MAX_PLAYERS, VOWEL_PRICE};
use super::race::Mark;
use super::{
    Contestant, CustomWheel, Effort, Event, Format, HouseRules, LabeledWedge, Lineup, Move, Player,
    PuzzleResult, Refusal, Seat, Segment,
};
use crate::games::puzzle::{Board, Puzzle};
use crate::games::{Chance, Money};

/// How many wrong guesses a game remembers, so that computer players do not repeat them. The limit
/// keeps a saved game small.
const MAX_WRONG_GUESSES_KEPT: usize = 12;

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Waiting for a spin or a guess. In a show, the player may also be able to buy a vowel or
    /// pass.
    Turn,
    /// Waiting for a letter, which earns this much for each occurrence.
    Letter(Money),
    /// Waiting for a player to buzz, or for the next tile to be revealed.
    TossUp,
    /// Waiting for the answer of the player who buzzed.
    Buzzed,
    /// Waiting for the spin that starts the final spin round.
    FinalWheel,
    /// Waiting for a letter in the final spin round. A consonant earns this much for each
    /// occurrence.
    FinalLetter(Money),
    /// Waiting for one guess or a pass, after a correct letter in the final spin round. The amount
    /// is the value of a consonant in the turns that follow.
    FinalSolve(Money),
    /// Waiting for the leader to pick letters in the bonus round. The string holds the picks so
    /// far.
    BonusPicks(String),
    /// Waiting for the leader's guesses in the bonus round, until the time runs out.
    BonusGuess,
    /// The puzzle has ended. Waiting for [`Move::Next`] to start the next one.
    Break {
        /// Who solved this one, if anyone did.
        solver: Option<Seat>,
    },
    /// The game has ended.
    Over {
        /// Who won.
        winner: Seat,
    },
    /// Waiting for the player to accept or decline the offer of a Mystery or Express wedge. The
    /// amount is what their letter has just earned.
    Offer(Money),
    /// Waiting for the host of a race to turn a tile, mark a team, or end the puzzle.
    Race,
    /// Waiting for a player who practises to type the word, ask for a letter, or finish.
    Word,
}

/// A game of Wheel of Fortune. It owns its puzzles and its random number generators, so a clone
/// gets the same spins.
///
/// A saved game is validated when it is read. It fails to deserialise if it could not be continued.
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
    /// Who starts the next round that uses the wheel.
    pub(super) starter: Seat,
    /// The player who has won every triple toss-up so far, if there is one.
    pub(super) sweeper: Option<Seat>,
    /// The number of turns in a row on which the player could neither spin nor buy a vowel.
    pub(super) stuck_turns: usize,
    pub(super) board: Board,
    /// The latest wrong guesses at this puzzle, normalised, newest first.
    pub(super) wrong_guesses: Vec<String>,
    pub(super) lineup: Lineup,
    pub(super) bonus_prize: Money,
    /// The index of the wedge under the pointer.
    pub(super) wedge: usize,
    /// How many moves have been made.
    pub(super) moves: u32,
    /// The generator for spins only, so that no other move can change the next spin.
    pub(super) spins: Chance,
    /// The generator for everything else: toss-up tiles, Mystery wedges, ties and the bonus prize.
    pub(super) draws: Chance,
    /// The remaining segments, if the host or the house rules have changed them. With `None`, they
    /// follow from the format.
    pub(super) plan: Option<Vec<Segment>>,
    /// The custom wheel, or `None` for the standard wheels.
    pub(super) own_wheel: Option<Arc<CustomWheel>>,
    /// The Prize and Mystery wedges that have been used and count as cash, each with its index.
    pub(super) spent: Vec<(usize, LabeledWedge)>,
    /// Whether the current player is riding the Express.
    pub(super) is_riding: bool,
    /// The lives that are left. Only [`Format::Daily`] has them.
    pub(super) lives: Option<u8>,
    /// The mistakes made and the help used on the current puzzle.
    pub(super) effort: Effort,
    /// The results of the puzzles that have ended.
    pub(super) outcomes: Vec<PuzzleResult>,
    /// The teams that have found the current puzzle of a race, in order.
    pub(super) marks: Vec<Mark>,
    /// Whether the rounds go on until the time is up. See [`HouseRules::is_open_ended`].
    pub(super) is_open_ended: bool,
}

impl Game {
    /// The largest number of players in a game.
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

    /// Starts a game as [`Self::new`] does, but with house rules.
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
        } else if format.is_practice()
            && !matches!(&contestants[..], [Contestant { computer: None, .. }])
        {
            return Err(Refusal::NotAloneInPractice);
        } else if !format.is_playable() {
            return Err(Refusal::RoundCount);
        } else if format.is_race() && contestants.iter().any(|each| each.computer.is_some()) {
            return Err(Refusal::ComputerInRace);
        } else if lineup.spares(&segments).is_none() {
            return Err(too_few);
        } else if !lineup.puzzles().all(Puzzle::is_playable) {
            return Err(Refusal::UnplayablePuzzle);
        }
        let board = Board::new(lineup.take_puzzle(segments[0]).ok_or(too_few)?);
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
            lives: (format == Format::Daily).then_some(super::daily::LIVES),
            effort: Effort::default(),
            outcomes: Vec::new(),
            marks: Vec::new(),
            is_open_ended: rules.is_open_ended,
        };
        game.choose_starting_player();
        game.start_puzzle();
        Ok(game)
    }

    /// Makes a move, and returns the events that it caused. A refused move changes nothing.
    #[expect(clippy::needless_pass_by_value, reason = "a move is consumed when it is made")]
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        // The move is applied to a copy, so that a refusal cannot leave the game partly changed.
        let mut next = self.clone();
        let events = next.apply(&action)?;
        next.moves = next.moves.wrapping_add(1);
        *self = next;
        Ok(events)
    }

    /// Applies a move if the current phase allows it. A refusal may leave the game partly changed.
    fn apply(&mut self, action: &Move) -> Result<Vec<Event>, Refusal> {
        match (self.phase.clone(), action) {
            (Phase::Word, Move::Solve(guess)) => self.answer_word(guess),
            (Phase::Word, Move::TurnTile) => self.ask_for_letter(),
            (Phase::Word, Move::Pass) => Ok(self.finish_practice()),
            (_, &Move::Host(action))
                if self.format != Format::Daily && !self.format.is_practice() =>
            {
                self.apply_host_move(action)
            }
            (Phase::Turn, Move::Spin) => self.spin(),
            (Phase::Turn, &Move::Buy(vowel)) if self.is_show() => self.buy(vowel),
            (Phase::Turn, Move::Pass) if !self.is_stuck() => Err(Refusal::CannotPass),
            (Phase::Letter(value), &Move::Call(letter)) => self.call(letter, value),
            (Phase::Offer(earned), &Move::Decide(yes)) => Ok(self.answer_offer(yes, earned)),
            (Phase::FinalWheel, Move::Spin) => Ok(self.final_spin()),
            (Phase::FinalLetter(value), &Move::Call(letter)) => self.final_call(letter, value),
            (Phase::TossUp, &Move::Buzz(seat)) => self.buzz(seat),
            (Phase::BonusPicks(picks), &Move::Call(letter)) => {
                self.pick_bonus_letter(picks, letter)
            }
            (Phase::Race, Move::TurnTile) if !self.can_turn_tile() => Err(Refusal::LastTile),
            (Phase::TossUp | Phase::Race, Move::TurnTile) => Ok(self.reveal_random_tile()),
            (Phase::Race, Move::Next) => Ok(self.end_puzzle(self.first_marked())),
            (Phase::Break { .. }, Move::Next) => self.next_segment(),
            (_, Move::Solve(guess)) if self.takes_answer() => self.solve(guess),
            (_, Move::Pass) if self.takes_answer() => self.pass(),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Handles the current player's typed guess at the puzzle.
    fn solve(&mut self, guess: &str) -> Result<Vec<Event>, Refusal> {
        let key = self.board.alphabet().key(guess);
        if key.is_empty() {
            return Err(Refusal::EmptyGuess);
        } else if self.board.is_answer(guess) {
            return Ok(self.award_puzzle());
        }
        let key: String = key.chars().take(Puzzle::MAX_TILES).collect();
        if self.format == Format::Daily && self.wrong_guesses.contains(&key) {
            return Ok(vec![Event::AnswerRepeated]);
        }
        self.wrong_guesses.insert(0, key);
        self.wrong_guesses.truncate(MAX_WRONG_GUESSES_KEPT);
        Ok(self.reject_answer(Some(guess.to_owned())))
    }

    /// Handles a wrong answer, which ends the turn except in the bonus round. `guess` is `None` if
    /// the answer was spoken.
    pub(super) fn reject_answer(&mut self, guess: Option<String>) -> Vec<Event> {
        let mut events = vec![Event::Wrong(self.turn, guess)];
        self.effort.wrong_guesses = self.effort.wrong_guesses.saturating_add(1);
        if self.phase != Phase::BonusGuess {
            events.extend(self.lose_turn());
        }
        events
    }

    /// Gives up the current turn. In the bonus round, this loses the round.
    pub(super) fn pass(&mut self) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            Phase::BonusGuess => Ok(self.lose_bonus()),
            Phase::TossUp
            | Phase::Race
            | Phase::BonusPicks(_)
            | Phase::Break { .. }
            | Phase::Over { .. } => Err(Refusal::NotNow),
            _ => Ok([vec![Event::Passed(self.turn)], self.lose_turn()].concat()),
        }
    }

    /// Ends the current player's turn. In a toss-up they are locked out, and in the daily puzzle
    /// they lose a life. Otherwise the next player has the turn.
    pub(super) fn lose_turn(&mut self) -> Vec<Event> {
        if self.format == Format::Daily {
            return self.lose_life();
        }
        let (was_stuck, bankruptcy) = (self.is_stuck(), self.end_express_ride());
        self.phase = match self.phase {
            Phase::Buzzed => return self.lock_out(),
            Phase::FinalLetter(value) | Phase::FinalSolve(value) => Phase::FinalLetter(value),
            Phase::FinalWheel => Phase::FinalWheel,
            _ => Phase::Turn,
        };
        self.turn = self.seat_after(self.turn);
        self.stuck_turns = if was_stuck { self.stuck_turns.saturating_add(1) } else { 0 };
        bankruptcy.into_iter().chain(self.break_deadlock()).collect()
    }

    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.players.len())
    }

    pub(super) fn current_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn.0]
    }

    /// Converts a typed character to a letter of the alphabet. Refuses it if it is not a letter, or
    /// has been called already.
    pub(super) fn uncalled_letter(&self, character: char) -> Result<char, Refusal> {
        match self.board.alphabet().letter_for(character) {
            None => Err(Refusal::NotALetter(character)),
            Some(letter) if self.board.is_called(letter) => Err(Refusal::AlreadyCalled(letter)),
            Some(letter) => Ok(letter),
        }
    }

    /// The kind of game: its rules and its length.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether the game uses any rules but the Classic ones.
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

    /// The players, in seat order.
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

    /// The index of the wedge under the pointer. On a standard wheel, it is an index into
    /// [`Segment::wheel`].
    pub fn wedge(&self) -> usize {
        self.wedge
    }

    /// The index of the wedge to show under the pointer. Before the first spin it is the top wedge,
    /// which looks more inviting than the Bankrupt at index 0.
    pub(crate) fn shown_wedge(&self) -> usize {
        if self.spins.is_unused() { self.wheel().top_index() } else { self.wedge }
    }

    /// Whether the current player may give an answer now.
    pub fn takes_answer(&self) -> bool {
        matches!(
            self.phase,
            Phase::Turn | Phase::Buzzed | Phase::FinalSolve(_) | Phase::BonusGuess | Phase::Word
        )
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Whether the rounds go on until the time is up, so that their number is not known.
    pub(crate) fn is_open_ended(&self) -> bool {
        self.is_open_ended
    }

    /// Whether tiles are revealed one at a time in this segment, and no letters are called.
    pub(crate) fn turns_single_tiles(&self) -> bool {
        matches!(self.segment, Segment::TossUp(_) | Segment::Race(_) | Segment::Word(_))
    }

    /// Changes a player's name. This does not count as a move, so it has no effect on later play.
    pub(crate) fn rename_player(&mut self, seat: Seat, name: &str) {
        if let Some(player) = self.players.get_mut(seat.0) {
            name.clone_into(&mut player.contestant.name);
        }
    }

    /// Whether a move has been made and the game is not over, so that replacing it would lose
    /// progress.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.moves > 0 && !self.is_over()
    }
}
