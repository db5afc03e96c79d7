//! The slot machines. Each has three reels of seven equally likely fruit.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::hold::Hold;
pub use super::reels::{Fruit, Outcome, Paytable, Reels};
use super::{Chance, Choice, Money};
use crate::text::capitalized;

/// A kind of slot machine. It decides the pay table and the allowed stakes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Machine {
    /// Pays out more than it takes on average, so its only stake is $1.
    #[default]
    Classic,
    /// Pays out less than it takes on average, as a real machine does.
    House,
    /// Spins twice. After the first spin, the player may hold any reels so that they do not spin
    /// again.
    Hold,
}

impl Machine {
    /// What this machine pays.
    pub const fn paytable(self) -> Paytable {
        match self {
            Self::Classic => Paytable([129, 33, 7, 1]),
            Self::House => Paytable([129, 9, 2, 1]),
            Self::Hold => Hold::PAYTABLE,
        }
    }

    /// The stakes this machine takes, smallest first.
    pub fn stakes(self) -> &'static [Money] {
        const STAKES: &[Money] =
            &[Money::dollars(1), Money::dollars(5), Money::dollars(25), Money::dollars(100)];
        match self {
            Self::Classic => &STAKES[..1],
            Self::House | Self::Hold => STAKES,
        }
    }

    /// Plays once, for a player who has `funds` to spend. On [`Machine::Hold`] it holds the reels
    /// that give the highest average payout.
    ///
    /// ```
    /// use spincade::games::slots::Machine;
    /// use spincade::games::{Chance, Money, Seed};
    ///
    /// let mut chance = Chance::new(&Seed::new("1"));
    /// let (stake, funds) = (Money::dollars(5), Money::dollars(100));
    /// let play = Machine::House.play(stake, funds, &mut chance)?;
    /// assert_eq!(play.paid, stake * Machine::House.paytable().pays(play.reels.outcome()));
    /// assert!(Machine::Classic.play(stake, funds, &mut chance).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(self, stake: Money, funds: Money, chance: &mut Chance) -> Result<Play, Refusal> {
        self.check_stake(stake, funds)?;
        let mut reels = Reels::spin(chance);
        if self == Self::Hold {
            reels = Hold::best(reels).apply(reels, Reels::spin(chance));
        }
        Ok(self.pay(reels, stake))
    }

    /// Checks that this machine takes `stake`, and that `funds` are enough to pay it.
    pub(crate) fn check_stake(self, stake: Money, funds: Money) -> Result<(), Refusal> {
        if !self.stakes().contains(&stake) {
            Err(Refusal::NoSuchStake(self))
        } else if stake > funds {
            Err(Refusal::CannotAfford { stake, funds })
        } else {
            Ok(())
        }
    }

    /// Returns the result of a play that ended with these `reels`.
    pub(crate) fn pay(self, reels: Reels, stake: Money) -> Play {
        Play { reels, stake, paid: stake * self.paytable().pays(reels.outcome()) }
    }
}

/// The result of one play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Where the reels stopped.
    pub reels: Reels,
    /// What it cost.
    pub stake: Money,
    /// What the machine paid, including the stake.
    pub paid: Money,
}

/// Why the machine did not play. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// This machine does not take that stake.
    #[error("{} takes only {} a play.", capitalized(.0.name()), list_stakes(*.0))]
    NoSuchStake(Machine),
    /// The stake is more than the player has.
    #[error("A play costs {stake}, and you have {funds}.")]
    CannotAfford {
        /// What the play would cost.
        stake: Money,
        /// What the player has to spend.
        funds: Money,
    },
    /// The Hold machine is between its two spins.
    #[error("Finish this play first: hold any reels, and spin again.")]
    MidPlay,
}

/// Lists a machine's stakes for a message: `$1, $5, $25 or $100`.
fn list_stakes(machine: Machine) -> String {
    let stakes: Vec<String> = machine.stakes().iter().map(Money::to_string).collect();
    match stakes.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => stakes.concat(),
    }
}
