//! The choice that the Hold machine gives the player: which reels to keep for the second spin.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::reels::{Paytable, Reels};

/// Whether each reel is held, left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hold(pub(crate) [bool; 3]);

impl Hold {
    /// What the Hold machine pays after the second spin.
    pub(super) const PAYTABLE: Paytable = Paytable([15, 7, 2, 0]);

    /// All eight ways to hold the reels.
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits: u8| Self([1, 2, 4].map(|bit| bits & bit != 0)))
    }

    /// The hold with the highest average payout. If several are equally good, it prefers the reels
    /// on the left.
    pub(crate) fn best(showing: Reels) -> Self {
        static BEST: LazyLock<Vec<(Reels, Hold)>> = LazyLock::new(|| {
            let best = |showing| Hold::all().min_by_key(|hold| -hold.payouts(showing).sum::<i64>());
            Reels::all().map(|showing| (showing, best(showing).unwrap_or_default())).collect()
        });
        BEST.iter()
            .find(|(reels, _)| *reels == showing)
            .map_or_else(Self::default, |&(_, hold)| hold)
    }

    /// The numbers of the held reels, counted from 1.
    pub(crate) fn held_reels(self) -> impl Iterator<Item = usize> {
        (1..=3).filter(move |number| self.0[number - 1])
    }

    /// Returns the final reels: the held ones from `showing`, and the others from the second spin,
    /// `spun`.
    pub(crate) fn apply(self, showing: Reels, spun: Reels) -> Reels {
        Reels([0, 1, 2].map(|reel| if self.0[reel] { showing.0[reel] } else { spun.0[reel] }))
    }

    /// The payout for a stake of $1, for each of the 343 equally likely second spins.
    pub(crate) fn payouts(self, showing: Reels) -> impl Iterator<Item = i64> {
        let pays = move |spun| Self::PAYTABLE.pays(self.apply(showing, spun).outcome());
        Reels::all().map(move |spun| pays(spun).into())
    }
}
