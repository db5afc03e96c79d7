//! The reels of a slot machine, and what each combination of fruit pays.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Chance, Choice};

/// A symbol on a reel.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names need no explanation")]
#[strum(serialize_all = "lowercase")]
pub enum Fruit {
    Apple,
    Banana,
    Cherry,
    Lime,
    Orange,
    Peach,
    Strawberry,
}

/// The fruit that the three reels show, from left to right.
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
    /// Returns what the reels show before the first play: three fruit that win nothing.
    fn default() -> Self {
        Self([Fruit::Cherry, Fruit::Banana, Fruit::Strawberry])
    }
}

impl Reels {
    /// Spins each reel once.
    pub fn spin(chance: &mut Chance) -> Self {
        Self([(); 3].map(|()| Fruit::ALL[chance.index(Fruit::ALL.len())]))
    }

    /// All 343 combinations of fruit. They are equally likely.
    pub fn all() -> impl Iterator<Item = Self> {
        let fruit = || Fruit::ALL.iter().copied();
        fruit().flat_map(move |left| {
            fruit().flat_map(move |middle| fruit().map(move |right| Self([left, middle, right])))
        })
    }

    /// The best line of the pay table that these fruit match. Their order does not matter.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Three peaches.
    #[strum(serialize = "three peaches")]
    Jackpot,
    /// Three of another fruit.
    #[strum(serialize = "three of a kind")]
    ThreeOfAKind,
    /// Exactly two peaches.
    #[strum(serialize = "two peaches")]
    TwoPeaches,
    /// Exactly one peach. It pays at most the stake, so it does not count as a win.
    #[strum(serialize = "one peach")]
    OnePeach,
    /// Anything else.
    Nothing,
}

/// What a machine pays for each dollar staked, including the stake. The four numbers are for the
/// first four variants of [`Outcome`], in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paytable(pub [u32; 4]);

impl Paytable {
    /// What `outcome` returns for each dollar staked.
    pub fn pays(self, outcome: Outcome) -> u32 {
        self.0.get(outcome as usize).copied().unwrap_or(0)
    }
}
