//! What players and the host can do, what comes of it, and why it may be refused.

use super::{Account, Seat, Segment, Wedge};
use crate::games::Money;

/// A move. Unless it names a seat, it is made by the player whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Spin the wheel.
    Spin,
    /// Call a letter: after a spin, in the final spin, or as a pick in the bonus round.
    Call(char),
    /// Buy a vowel.
    Buy(char),
    /// Guess the puzzle.
    Solve(String),
    /// Give up a turn that offers nothing but solving. In the bonus round, time is up.
    Pass,
    /// Turn one more tile of a toss-up.
    TurnTile,
    /// Buzz in a toss-up.
    Buzz(Seat),
    /// Go on to the next puzzle.
    Next,
    /// Something that only the host does.
    Host(HostMove),
}

/// A move that the host makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostMove {
    /// Count a spoken answer as right.
    Accept,
    /// Count a spoken answer as wrong.
    Reject,
    /// Give the turn to the next player.
    PassTurn,
    /// Put up another puzzle, without showing this one's answer. Money stays as it is.
    SkipPuzzle,
    /// Set a player's money.
    Correct(Seat, Account, Money),
}

/// Something that happened, in the order it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new puzzle is on the board.
    Began(Segment),
    /// The wheel stopped on this wedge.
    Landed(Seat, Wedge),
    /// A letter was called.
    Called {
        /// Who called it.
        seat: Seat,
        /// The letter.
        letter: char,
        /// How many tiles it turned.
        count: u32,
        /// What it earned; a vowel that was bought earns less than nothing.
        earned: Money,
    },
    /// No consonant is hidden, so spinning is over.
    OnlyVowelsRemain,
    /// No vowel is hidden, so buying is over.
    NoMoreVowels,
    /// Nobody could spin, buy or solve, so this vowel was turned for free.
    VowelGiven(char),
    /// A toss-up turned one tile.
    TileTurned,
    /// This player buzzed.
    Buzzed(Seat),
    /// This player's answer was wrong; here it is, unless it was spoken.
    Wrong(Seat, Option<String>),
    /// This player's turn was passed.
    Passed(Seat),
    /// This player solved the puzzle, and won this much.
    Solved(Seat, Money),
    /// This player won all three toss-ups in a row, for this much in all.
    Swept(Seat, Money),
    /// The puzzle ended with nobody scoring.
    Unsolved,
    /// No puzzle was left for a tie-break, so this leader was drawn by lot.
    DrawnByLot(Seat),
    /// A letter was picked in the bonus round.
    Picked(char),
    /// The picks turned this many tiles.
    PicksTurned(u32),
    /// The bonus round was lost; this was its prize.
    BonusLost(Money),
    /// The host set this player's money.
    Corrected(Seat, Account, Money),
    /// The host skipped a puzzle.
    Skipped,
}

/// Why a game did not start, or stayed as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// A game takes one to four players.
    PlayerCount,
    /// A short show takes 1 to [`Format::MAX_ROUNDS`](super::Format::MAX_ROUNDS) rounds.
    RoundCount,
    /// There are too few puzzles for the format.
    TooFewPuzzles {
        /// How many it needs.
        needed: usize,
        /// How many there are.
        found: usize,
    },
    /// A puzzle has no letter to guess, or is too long for any board.
    UnplayablePuzzle,
    /// The move has no place in this phase.
    NotNow,
    /// The character is not a letter of the puzzle's alphabet.
    NotALetter(char),
    /// The letter has been called already.
    AlreadyCalled(char),
    /// A consonant is asked for.
    NeedsConsonant,
    /// A vowel is asked for.
    NeedsVowel,
    /// Spinning is over.
    OnlyVowelsRemain,
    /// Buying is over.
    NoMoreVowels,
    /// This round's money does not cover a vowel.
    CannotAffordVowel,
    /// A player who can spin or buy may not pass.
    CannotPass,
    /// The guess has no letter or digit in it.
    EmptyGuess,
    /// Nobody sits there.
    NoSuchPlayer,
    /// This player may not buzz again.
    LockedOut(Seat),
    /// Every puzzle that is left is needed for the rest of the game.
    NoSparePuzzle,
}
