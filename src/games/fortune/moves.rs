//! The moves of the players and the host, the events they cause, and the reasons to refuse them.

use super::{Account, Format, Seat, Segment, Wedge};
use crate::games::Money;
use crate::text::counted;

// These are defined here because the messages of `Refusal` use them. `Game` makes them public.
pub(super) const MAX_PLAYERS: usize = 8;
pub(super) const VOWEL_PRICE: Money = Money::dollars(250);

/// A move. Unless it names a seat, it is made by the player whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Spin the wheel. On the Express the wheel is not spun, and the player is asked for a letter.
    Spin,
    /// Call a letter: after a spin, in the final spin, or as a pick in the bonus round.
    Call(char),
    /// Buy a vowel.
    Buy(char),
    /// Guess the puzzle.
    Solve(String),
    /// Give up the turn, or the chance to answer. On a normal turn, this is allowed only if the
    /// player can neither spin nor buy. In the bonus round, it means that the time is up. It
    /// finishes a practice early.
    Pass,
    /// Reveal one more tile of a toss-up, a race or a practice.
    TurnTile,
    /// Buzz in a toss-up.
    Buzz(Seat),
    /// Go on to the next puzzle. In a race, this is also how the host ends a puzzle.
    Next,
    /// Accept (`true`) or decline (`false`) the offer of a Mystery or Express wedge.
    Decide(bool),
    /// A move that only the host may make.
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
    /// Replace the puzzle with another, without showing its answer. Money stays as it is.
    SkipPuzzle,
    /// Set a player's money.
    Correct(Seat, Account, Money),
    /// Go on to the next puzzle and make it the last, because the time is up.
    LastPuzzle,
    /// Abandon this puzzle, and go to the final spin or the bonus round. Every player banks their
    /// round money.
    JumpTo(Segment),
    /// End the game. Every player banks their round money, and the leader wins.
    Finish,
    /// Count this player's spoken answer as right, even if it is not their turn.
    AcceptFrom(Seat),
    /// In a race, mark this team's answer as right, or take its mark back.
    Mark(Seat),
}

/// Something that happened because of a move. A move returns its events in order.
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
        /// How many tiles it revealed.
        count: u32,
        /// What it earned. This is negative for a vowel that was bought.
        earned: Money,
    },
    /// Every consonant is revealed, so players can no longer spin.
    OnlyVowelsRemain,
    /// Every vowel is revealed, so players can no longer buy one.
    NoMoreVowels,
    /// Nobody could spin, buy or solve, so this vowel was revealed for free.
    VowelGiven(char),
    /// One tile of a toss-up or a race was revealed.
    TileTurned,
    /// This player buzzed.
    Buzzed(Seat),
    /// This player's answer was wrong. The text is the answer, or `None` if it was spoken.
    Wrong(Seat, Option<String>),
    /// This player's turn was passed.
    Passed(Seat),
    /// This player solved the puzzle, and won this much.
    Solved(Seat, Money),
    /// This player won all three triple toss-ups, and this much for the three together.
    Swept(Seat, Money),
    /// The puzzle ended with nobody scoring.
    Unsolved,
    /// No puzzle was left for a tie-break, so this leader was chosen at random for the bonus round.
    DrawnByLot(Seat),
    /// A letter was picked in the bonus round.
    Picked(char),
    /// The letters picked in the bonus round revealed this many tiles.
    PicksTurned(u32),
    /// The bonus round was lost. The amount is the prize that it would have paid.
    BonusLost(Money),
    /// The host set this player's money.
    Corrected(Seat, Account, Money),
    /// The host skipped a puzzle.
    Skipped,
    /// This player picked up this prize, and wins it if they solve the puzzle.
    PrizeHeld(Seat, String),
    /// This player won this prize, by solving the puzzle.
    PrizeWon(Seat, String),
    /// This player declined the offer of a Mystery or Express wedge.
    Declined(Seat),
    /// This player flipped a Mystery wedge, and found this much.
    Flipped(Seat, Money),
    /// This player started to ride the Express.
    Boarded(Seat),
    /// This player went bankrupt, by flipping a Mystery wedge or by losing the turn on the Express.
    Bankrupted(Seat),
    /// The daily puzzle's player lost a life, and has this many left.
    LifeLost(u8),
    /// The time is up, so the next puzzle is the last, unless the game is over.
    TimeIsUp,
    /// The host ended the game.
    Finished,
    /// In a race, this team's answer was marked as right, and scored this much.
    Marked(Seat, Money),
    /// In a race, this team's mark was taken back.
    Unmarked(Seat),
    /// The daily puzzle's player sent a wrong answer again, which costs nothing.
    AnswerRepeated,
    /// In a practice, the answer was another word of the list with the same hint. That costs nothing.
    OtherWord(String),
    /// In a practice, this word has left the board, because it was typed or its last tile turned.
    WordEnded {
        /// The word, as its list spells it.
        phrase: String,
        /// Whether the player typed it.
        is_typed: bool,
        /// Whether it was hard, and so comes again.
        comes_again: bool,
    },
}

/// Why a game could not start, or why a move was refused. It displays as a sentence for the player.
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
        /// How many puzzles the format needs.
        needed: usize,
        /// How many puzzles there are.
        found: usize,
    },
    /// A puzzle has no letter to guess, or is too long for any board.
    #[error("A puzzle has no letters, or is too long.")]
    UnplayablePuzzle,
    /// The move is not allowed in the current phase.
    #[error("That is not a valid input now.")]
    NotNow,
    /// The character is not a letter of the puzzle's alphabet.
    #[error("That is not one of the letters. Try again.")]
    NotALetter(char),
    /// The letter has been called already.
    #[error("{0} has been used. Pick another letter.")]
    AlreadyCalled(char),
    /// The letter is a vowel, but a consonant is needed.
    #[error("That is a vowel. Pick a consonant.")]
    NeedsConsonant,
    /// The letter is a consonant, but a vowel is needed.
    #[error("That is a consonant. Pick a vowel.")]
    NeedsVowel,
    /// The player cannot spin, because every consonant is revealed.
    #[error("Only vowels remain, so there is no spinning.")]
    OnlyVowelsRemain,
    /// The player cannot buy a vowel, because every vowel is revealed.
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
    /// No player has that seat.
    #[error("No player has that number.")]
    NoSuchPlayer,
    /// This player may not buzz in this toss-up.
    #[error("Number {} is out of this toss-up.", .0.0.saturating_add(1))]
    LockedOut(Seat),
    /// Every puzzle that is left is needed for the rest of the game.
    #[error("No spare puzzle is left for this game.")]
    NoSparePuzzle,
    /// The last hidden tile of a race turns only when the puzzle ends.
    #[error("The last letter stays hidden until you end the puzzle.")]
    LastTile,
    /// A computer player cannot take part in a race.
    #[error("A race is for people only. Take the computer players out.")]
    ComputerInRace,
    /// A practice has one player, who is a person.
    #[error("Practice is for one person.")]
    NotAloneInPractice,
}
