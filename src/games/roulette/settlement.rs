//! What a stake is paid once the ball has landed.

use serde::{Deserialize, Serialize};

use super::{Bet, Color, Pocket, Wheel};
use crate::games::{Choice, Money};

/// What a zero does to an even-money bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ZeroRule {
    /// The stake is lost.
    #[default]
    None,
    /// La partage: half the stake comes back.
    Partage,
    /// En prison: the stake is held for one spin, and comes back if it then wins.
    Prison,
}

impl Choice for ZeroRule {
    const ALL: &'static [Self] = &[Self::None, Self::Partage, Self::Prison];

    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Partage => "partage",
            Self::Prison => "prison",
        }
    }
}

impl ZeroRule {
    /// Whether the rule can be played on `wheel`: the two kind ones need a single zero.
    pub fn suits(self, wheel: Wheel) -> bool {
        self == Self::None || !wheel.has_double_zero()
    }
}

/// What became of one stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It came back with its winnings.
    Won,
    /// It was lost.
    Lost,
    /// Half of it came back, under la partage.
    Halved,
    /// It is held for the next spin.
    Imprisoned,
    /// It was held, and came back without winnings.
    Released,
    /// It was held, and lost.
    Forfeited,
}

/// One item of a settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The spot.
    pub bet: Bet,
    /// What lay on it.
    pub stake: Money,
    /// What became of that.
    pub outcome: Outcome,
}

impl Line {
    /// Settles a stake that was placed for this spin.
    pub fn fresh(bet: Bet, stake: Money, pocket: Pocket, rule: ZeroRule) -> Self {
        let spared = pocket.color() == Color::Green && bet.is_even_money();
        let outcome = match rule {
            _ if bet.covers(pocket) => Outcome::Won,
            ZeroRule::Partage if spared => Outcome::Halved,
            ZeroRule::Prison if spared => Outcome::Imprisoned,
            _ => Outcome::Lost,
        };
        Self { bet, stake, outcome }
    }

    /// Settles a stake that the last spin put in prison.
    pub fn held(bet: Bet, stake: Money, pocket: Pocket) -> Self {
        let outcome = if bet.covers(pocket) { Outcome::Released } else { Outcome::Forfeited };
        Self { bet, stake, outcome }
    }

    /// What left the purse on this spin. A held stake left it on the spin before.
    pub fn wagered(self) -> Money {
        match self.outcome {
            Outcome::Released | Outcome::Forfeited => Money::ZERO,
            _ => self.stake,
        }
    }

    /// What goes back to the purse, the stake included.
    pub fn paid(self) -> Money {
        match self.outcome {
            Outcome::Won => self.stake * (self.bet.pays() + 1),
            Outcome::Halved => self.stake.half(),
            Outcome::Released => self.stake,
            Outcome::Lost | Outcome::Imprisoned | Outcome::Forfeited => Money::ZERO,
        }
    }

    /// How much the purse gains or loses.
    pub fn net(self) -> Money {
        self.paid() - self.wagered()
    }

    /// What the player has won or lost. A stake in prison is neither, until it is forfeited.
    pub(crate) fn gain(self) -> Money {
        match self.outcome {
            Outcome::Imprisoned => Money::ZERO,
            _ => self.paid() - self.stake,
        }
    }
}

/// A spin and its itemised settlement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spin {
    /// Where the ball landed.
    pub pocket: Pocket,
    /// Each stake, best result first.
    pub lines: Vec<Line>,
}

impl Spin {
    /// What the player has won or lost.
    pub(crate) fn gain(&self) -> Money {
        self.lines.iter().map(|line| line.gain()).sum()
    }

    /// What left the purse.
    pub fn wagered(&self) -> Money {
        self.lines.iter().map(|line| line.wagered()).sum()
    }

    /// What goes back to it.
    pub fn paid(&self) -> Money {
        self.lines.iter().map(|line| line.paid()).sum()
    }

    /// How much the purse gains or loses.
    pub fn net(&self) -> Money {
        self.paid() - self.wagered()
    }
}
