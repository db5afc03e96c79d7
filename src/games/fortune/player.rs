//! The players, and their money and prizes.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::games::Money;

/// The index of a player in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Knows the fewest words, and usually picks letters without studying the board.
    Easy,
    /// An even opponent for most people.
    Normal,
    /// Knows every word in the vocabulary, and nearly always studies the board.
    Hard,
}

/// Someone who can join a game: a person, a team or a computer player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contestant {
    /// The name that is shown.
    pub name: String,
    /// The level of a computer player, or `None` for a person or a team.
    pub computer: Option<Level>,
}

impl Contestant {
    /// Creates a contestant for a person or a team.
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), computer: None }
    }

    /// Creates a computer player.
    pub fn computer(name: impl Into<String>, level: Level) -> Self {
        Self { name: name.into(), computer: Some(level) }
    }
}

/// One of a player's two sums of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// The money won on the current puzzle. Classic has only this account.
    Round,
    /// The money kept from earlier puzzles. Bankrupt cannot take it.
    Bank,
}

/// A contestant in a game, with their money and prizes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(flatten)]
    pub(super) contestant: Contestant,
    pub(super) round: Money,
    pub(super) bank: Money,
    pub(super) locked_out: bool,
    /// The prizes that the player wins if they solve this puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) held: Vec<String>,
    /// The prizes that the player has won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) prizes: Vec<String>,
}

impl Player {
    pub(super) fn new(contestant: Contestant) -> Self {
        let (round, bank, held, prizes) = Default::default();
        Self { contestant, round, bank, locked_out: false, held, prizes }
    }

    /// Takes away the player's round money and the prizes they hold.
    pub(super) fn go_bankrupt(&mut self) {
        self.round = Money::ZERO;
        self.held.clear();
    }

    pub(crate) fn contestant(&self) -> &Contestant {
        &self.contestant
    }

    pub(crate) fn held_prizes(&self) -> &[String] {
        &self.held
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.contestant.name
    }

    /// The level of a computer player, or `None` for a person or a team.
    pub fn computer(&self) -> Option<Level> {
        self.contestant.computer
    }

    /// The money in one of the player's accounts.
    pub fn money(&self, account: Account) -> Money {
        match account {
            Account::Round => self.round,
            Account::Bank => self.bank,
        }
    }

    /// The round money plus the banked money.
    pub fn total(&self) -> Money {
        self.round + self.bank
    }

    /// Whether the player is barred from buzzing in this toss-up.
    pub fn is_locked_out(&self) -> bool {
        self.locked_out
    }
}
