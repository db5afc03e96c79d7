//! What a stake is paid once the ball has landed.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Bet, Color, Pocket, Wheel};
use crate::games::Money;

/// What a zero does to an even-money bet.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum ZeroRule {
    /// The stake is lost.
    #[default]
    None,
    /// La partage: half the stake comes back.
    Partage,
    /// En prison: the stake is held for one more spin, and is returned if the bet wins that spin.
    Prison,
}

impl ZeroRule {
    /// Whether the rule can be played on `wheel`. La partage and en prison need a single-zero
    /// wheel.
    pub fn suits(self, wheel: Wheel) -> bool {
        self == Self::None || !wheel.has_double_zero()
    }
}

/// What happened to one stake on a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The stake was returned with its winnings.
    Won,
    /// The stake was lost.
    Lost,
    /// Half of the stake was returned, under la partage.
    Halved,
    /// The stake is held in prison until the next spin.
    Imprisoned,
    /// The stake was in prison, and was returned without winnings.
    Released,
    /// The stake was in prison, and was lost.
    Forfeited,
}

/// The result of one bet on one spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The bet that was placed.
    pub bet: Bet,
    /// The amount on the bet.
    pub stake: Money,
    /// What happened to the stake.
    pub outcome: Outcome,
}

impl Line {
    /// Settles a stake that was placed for this spin.
    pub fn fresh(bet: Bet, stake: Money, pocket: Pocket, rule: ZeroRule) -> Self {
        let zero_rule_applies = pocket.color() == Color::Green && bet.is_even_money();
        let outcome = match rule {
            _ if bet.covers(pocket) => Outcome::Won,
            ZeroRule::Partage if zero_rule_applies => Outcome::Halved,
            ZeroRule::Prison if zero_rule_applies => Outcome::Imprisoned,
            _ => Outcome::Lost,
        };
        Self { bet, stake, outcome }
    }

    /// Settles a stake that the last spin put in prison.
    pub fn held(bet: Bet, stake: Money, pocket: Pocket) -> Self {
        let outcome = if bet.covers(pocket) { Outcome::Released } else { Outcome::Forfeited };
        Self { bet, stake, outcome }
    }

    /// What this spin takes from the purse. It is zero for a stake that was in prison, because the
    /// previous spin took that.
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

    /// What the player has won or lost. Unlike [`Self::net`], it counts a stake in prison as lost
    /// only when it is forfeited.
    pub(crate) fn gain(self) -> Money {
        match self.outcome {
            Outcome::Imprisoned => Money::ZERO,
            _ => self.paid() - self.stake,
        }
    }
}

/// The result of a spin: the pocket, and what happened to each bet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spin {
    /// Where the ball landed.
    pub pocket: Pocket,
    /// The result of each bet, with the highest payout first.
    pub lines: Vec<Line>,
}

impl Spin {
    /// What the player has won or lost in total. A stake that goes to prison is not yet a loss.
    pub(crate) fn gain(&self) -> Money {
        self.lines.iter().map(|line| line.gain()).sum()
    }

    /// What this spin takes from the purse.
    pub fn wagered(&self) -> Money {
        self.lines.iter().map(|line| line.wagered()).sum()
    }

    /// What this spin pays into the purse, including returned stakes.
    pub fn paid(&self) -> Money {
        self.lines.iter().map(|line| line.paid()).sum()
    }

    /// How much the purse gains or loses.
    pub fn net(&self) -> Money {
        self.paid() - self.wagered()
    }
}
