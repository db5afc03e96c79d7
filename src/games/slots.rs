//! The slot machine: three reels of seven equally likely fruit.

use serde::{Deserialize, Serialize};

use super::hold::Hold;
use super::{Chance, Choice, Money};
use crate::text::capitalized;

/// A symbol on a reel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fruit {
    Apple,
    Banana,
    Cherry,
    Lime,
    Orange,
    Peach,
    Strawberry,
}

impl Choice for Fruit {
    const ALL: &'static [Self] = &[
        Self::Apple,
        Self::Banana,
        Self::Cherry,
        Self::Lime,
        Self::Orange,
        Self::Peach,
        Self::Strawberry,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Apple => "apple",
            Self::Banana => "banana",
            Self::Cherry => "cherry",
            Self::Lime => "lime",
            Self::Orange => "orange",
            Self::Peach => "peach",
            Self::Strawberry => "strawberry",
        }
    }
}

/// The three fruit on the pay line, left to right.
///
/// ```
/// use spincade::games::slots::{Fruit, Outcome, Reels};
///
/// assert_eq!(Reels([Fruit::Peach, Fruit::Lime, Fruit::Peach]).outcome(), Outcome::TwoPeaches);
/// assert_eq!(Reels::all().filter(|reels| reels.outcome() == Outcome::Jackpot).count(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reels(pub [Fruit; 3]);

impl Default for Reels {
    /// A reel always shows a symbol, even before the first play. These three win nothing.
    fn default() -> Self {
        Self([Fruit::Cherry, Fruit::Banana, Fruit::Strawberry])
    }
}

impl Reels {
    /// Spins each reel once.
    pub fn spin(chance: &mut Chance) -> Self {
        Self([(); 3].map(|()| Fruit::ALL[chance.index(Fruit::ALL.len())]))
    }

    /// All 343 equally likely stops.
    pub fn all() -> impl Iterator<Item = Self> {
        let fruit = || Fruit::ALL.iter().copied();
        fruit().flat_map(move |left| {
            fruit().flat_map(move |middle| fruit().map(move |right| Self([left, middle, right])))
        })
    }

    /// The best line of the pay table that these fruit reach, in any position.
    pub fn outcome(self) -> Outcome {
        let [left, middle, right] = self.0;
        match self.0.iter().filter(|&&fruit| fruit == Fruit::Peach).count() {
            3 => Outcome::Jackpot,
            2 => Outcome::TwoPeaches,
            1 => Outcome::OnePeach,
            _ if left == middle && middle == right => Outcome::ThreeOfAKind,
            _ => Outcome::Nothing,
        }
    }
}

/// A line of the pay table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Three peaches.
    Jackpot,
    /// Three of another fruit.
    ThreeOfAKind,
    /// Exactly two peaches.
    TwoPeaches,
    /// Exactly one peach: the stake back, which is not a win.
    OnePeach,
    /// Anything else.
    Nothing,
}

impl Choice for Outcome {
    const ALL: &'static [Self] =
        &[Self::Jackpot, Self::ThreeOfAKind, Self::TwoPeaches, Self::OnePeach, Self::Nothing];

    fn name(self) -> &'static str {
        match self {
            Self::Jackpot => "three peaches",
            Self::ThreeOfAKind => "three of a kind",
            Self::TwoPeaches => "two peaches",
            Self::OnePeach => "one peach",
            Self::Nothing => "nothing",
        }
    }
}

/// What the four paying lines return for each dollar staked, the stake included, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paytable(pub [u32; 4]);

impl Paytable {
    /// What `outcome` returns for each dollar staked.
    pub fn pays(self, outcome: Outcome) -> u32 {
        self.0.get(outcome as usize).copied().unwrap_or(0)
    }
}

/// A machine: its pay table and the stakes it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Machine {
    /// Favours the player, and so takes $1 a play only.
    #[default]
    Classic,
    /// Pays as a real machine does.
    House,
    /// Spins twice, and the player holds any reels in between.
    Hold,
}

impl Choice for Machine {
    const ALL: &'static [Self] = &[Self::Classic, Self::House, Self::Hold];

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::House => "house",
            Self::Hold => "hold",
        }
    }
}

impl Machine {
    /// What this machine pays.
    pub const fn paytable(self) -> Paytable {
        match self {
            Self::Classic => Paytable([129, 33, 7, 1]),
            Self::House => Paytable([129, 9, 2, 1]),
            Self::Hold => Paytable([15, 7, 2, 0]),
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

    /// Plays once, for a player who has `funds` to spend. On [`Machine::Hold`] it makes the best hold.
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
        self.check(stake, funds)?;
        let mut reels = Reels::spin(chance);
        if self == Self::Hold {
            reels = Hold::best(reels).apply(reels, Reels::spin(chance));
        }
        Ok(self.pay(reels, stake))
    }

    pub(crate) fn check(self, stake: Money, funds: Money) -> Result<(), Refusal> {
        if !self.stakes().contains(&stake) {
            Err(Refusal::NoSuchStake(self))
        } else if stake > funds {
            Err(Refusal::CannotAfford { stake, funds })
        } else {
            Ok(())
        }
    }

    pub(crate) fn pay(self, reels: Reels, stake: Money) -> Play {
        Play { reels, stake, paid: stake * self.paytable().pays(reels.outcome()) }
    }
}

/// One pull of the lever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Where the reels stopped.
    pub reels: Reels,
    /// What it cost.
    pub stake: Money,
    /// What came back, the stake included.
    pub paid: Money,
}

/// Why the machine did not play. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The stake is not one of this machine's.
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

/// A machine's stakes in words: `$1, $5, $25 or $100`.
fn list_stakes(machine: Machine) -> String {
    let stakes: Vec<String> = machine.stakes().iter().map(Money::to_string).collect();
    match stakes.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => stakes.concat(),
    }
}
