//! Who plays, and what they have won.

use serde::{Deserialize, Serialize};

use crate::games::{Choice, Money};

/// A player's place at the wheel, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Knows few words, and calls letters on a hunch.
    Easy,
    /// A fair match for most people.
    Normal,
    /// Reasons from every word it knows.
    Hard,
}

impl Choice for Level {
    const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// A person, a team or the computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contestant {
    /// What they are called.
    pub name: String,
    /// How well the computer plays this seat, if it does.
    pub computer: Option<Level>,
}

impl Contestant {
    /// A person or a team.
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), computer: None }
    }

    /// The computer.
    pub fn computer(name: impl Into<String>, level: Level) -> Self {
        Self { name: name.into(), computer: Some(level) }
    }
}

/// One of a player's two sums of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// What they have won on this puzzle. Classic has no other money.
    Round,
    /// What they have banked, which Bankrupt cannot take.
    Bank,
}

/// A contestant in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(flatten)]
    pub(super) contestant: Contestant,
    pub(super) round: Money,
    pub(super) bank: Money,
    pub(super) locked_out: bool,
    /// Prizes that are theirs if they solve this puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) held: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) prizes: Vec<String>,
}

impl Player {
    pub(super) fn new(contestant: Contestant) -> Self {
        let (round, bank, held, prizes) = Default::default();
        Self { contestant, round, bank, locked_out: false, held, prizes }
    }

    pub(super) fn go_bankrupt(&mut self) {
        self.round = Money::ZERO;
        self.held.clear();
    }

    pub(crate) fn contestant(&self) -> &Contestant {
        &self.contestant
    }

    /// The prizes that they will win by solving this puzzle.
    pub(crate) fn held(&self) -> &[String] {
        &self.held
    }

    /// The prizes that they have won.
    pub(crate) fn prizes(&self) -> &[String] {
        &self.prizes
    }

    /// What they are called.
    pub fn name(&self) -> &str {
        &self.contestant.name
    }

    /// How well the computer plays this seat, if it does.
    pub fn computer(&self) -> Option<Level> {
        self.contestant.computer
    }

    /// One of their sums of money.
    pub fn money(&self, account: Account) -> Money {
        match account {
            Account::Round => self.round,
            Account::Bank => self.bank,
        }
    }

    /// Both sums together.
    pub fn total(&self) -> Money {
        self.round + self.bank
    }

    /// Whether they may not buzz in this toss-up.
    pub fn is_locked_out(&self) -> bool {
        self.locked_out
    }
}
