//! What players and the host can do, what comes of it, and why it may be refused.

use super::{Account, Format, Seat, Segment, Wedge};
use crate::games::Money;
use crate::text::counted;

// Here because refusals quote them. They are public as constants of `Game`.
pub(super) const MAX_PLAYERS: usize = 8;
pub(super) const VOWEL_PRICE: Money = Money::dollars(250);

/// A move. Unless it names a seat, it is made by the player whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Spin the wheel. On the Express, it goes straight to the letter.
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
    /// Take up what a Mystery or Express wedge offers, or turn it down.
    Decide(bool),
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
    /// Go on to the next puzzle, and make it the last.
    LastPuzzle,
    /// Put this puzzle aside, and go to the final spin or the bonus round. Everyone banks what
    /// they have.
    JumpTo(Segment),
    /// End the game. Everyone banks what they have, and the leader wins.
    Finish,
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
    /// This player holds this prize.
    PrizeHeld(Seat, String),
    /// This player won this prize, by solving the puzzle.
    PrizeWon(Seat, String),
    /// This player turned down a Mystery or the Express.
    Declined(Seat),
    /// This player flipped a Mystery wedge, and found this much.
    Flipped(Seat, Money),
    /// This player rides the Express.
    Boarded(Seat),
    /// This player lost a Mystery or came off the Express, and is bankrupt.
    Bankrupted(Seat),
    /// The daily puzzle's player lost a life, and has this many left.
    LifeLost(u8),
    /// The next puzzle is the last.
    TimeIsUp,
    /// The host ended the game.
    Finished,
}

/// Why a game did not start, or stayed as it was. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A game takes one to eight players.
    #[error("A game takes 1 to {MAX_PLAYERS} players.")]
    PlayerCount,
    /// A short show takes 1 to [`Format::MAX_ROUNDS`] rounds.
    #[error("A short show has 1 to {} rounds.", Format::MAX_ROUNDS)]
    RoundCount,
    /// There are too few puzzles for the format.
    #[error(
        "This game needs {}, and the list has {found}. Play fewer rounds or add puzzles.",
        counted(.needed, "puzzle")
    )]
    TooFewPuzzles {
        /// How many it needs.
        needed: usize,
        /// How many there are.
        found: usize,
    },
    /// A puzzle has no letter to guess, or is too long for any board.
    #[error("A puzzle has no letters, or is too long.")]
    UnplayablePuzzle,
    /// The move has no place in this phase.
    #[error("That is not a valid input now.")]
    NotNow,
    /// The character is not a letter of the puzzle's alphabet.
    #[error("That is not one of the letters. Try again.")]
    NotALetter(char),
    /// The letter has been called already.
    #[error("{0} has been used. Pick another letter.")]
    AlreadyCalled(char),
    /// A consonant is asked for.
    #[error("That is a vowel. Pick a consonant.")]
    NeedsConsonant,
    /// A vowel is asked for.
    #[error("That is a consonant. Pick a vowel.")]
    NeedsVowel,
    /// Spinning is over.
    #[error("Only vowels remain, so there is no spinning.")]
    OnlyVowelsRemain,
    /// Buying is over.
    #[error("There are no more vowels to buy.")]
    NoMoreVowels,
    /// This round's money does not cover a vowel.
    #[error("A vowel costs {VOWEL_PRICE} of this round's money.")]
    CannotAffordVowel,
    /// A player who can spin or buy may not pass.
    #[error("You may pass only when you can neither spin nor buy.")]
    CannotPass,
    /// The guess has no letter or digit in it.
    #[error("Type your answer first.")]
    EmptyGuess,
    /// Nobody sits there.
    #[error("No player has that number.")]
    NoSuchPlayer,
    /// This player may not buzz again.
    #[error("Number {} is out of this toss-up.", .0.0.saturating_add(1))]
    LockedOut(Seat),
    /// Every puzzle that is left is needed for the rest of the game.
    #[error("No spare puzzle is left for this game.")]
    NoSparePuzzle,
}
