//! Call bets, which place several chips at once by naming a group of numbers.

use std::collections::BTreeMap;
use std::fmt;

use super::{Bet, Pocket, Wheel};
use crate::cycle::cycle_index;
use crate::games::Money;

/// A named set of bets that are placed together.
///
/// ```
/// use spincade::games::roulette::{Call, Wheel};
///
/// assert_eq!(Call::Voisins.chips(Wheel::European).map(|chips| chips.len()), Some(9));
/// assert_eq!(Call::Voisins.chips(Wheel::American), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// The seventeen numbers around zero, for nine chips. European wheel only.
    Voisins,
    /// The twelve numbers opposite zero, for six chips. European wheel only.
    Tiers,
    /// The eight numbers that are in neither Voisins nor Tiers, for five chips. European wheel
    /// only.
    Orphelins,
    /// The seven numbers closest to zero, for four chips. European wheel only.
    JeuZero,
    /// A pocket and the two on each side of it.
    Neighbours(Pocket),
    /// The numbers that end in this digit. Finale 0 includes 0, but not 00.
    Finale(u8),
}

impl Call {
    /// The four sections of the European wheel.
    pub const SECTIONS: [Self; 4] = [Self::JeuZero, Self::Voisins, Self::Orphelins, Self::Tiers];

    /// The bet that each chip goes on. A bet with two chips is listed twice. Returns `None` if this
    /// call cannot be played on `wheel`.
    pub fn chips(self, wheel: Wheel) -> Option<Vec<Bet>> {
        let straight = |pocket| Bet::covering(wheel, [pocket]);
        let section = |spots: &str| {
            let bet = |spot: &str| Bet::covering(wheel, spot.split('/').filter_map(Pocket::parse));
            (wheel == Wheel::European).then(|| spots.split(' ').map(bet).collect())?
        };
        match self {
            Self::Voisins => {
                section("0/2/3 0/2/3 4/7 12/15 18/21 19/22 32/35 25/26/28/29 25/26/28/29")
            }
            Self::Tiers => section("5/8 10/11 13/16 23/24 27/30 33/36"),
            Self::Orphelins => section("1 6/9 14/17 17/20 31/34"),
            Self::JeuZero => section("0/3 12/15 26 32/35"),
            Self::Neighbours(pocket) => {
                let (index, pockets) = (wheel.position(pocket)?, wheel.pockets());
                (-2..=2)
                    .map(|step| straight(pockets[cycle_index(index, step, pockets.len())]))
                    .collect()
            }
            Self::Finale(digit @ 0..=9) => {
                (digit..=36).step_by(10).filter_map(Pocket::new).map(straight).collect()
            }
            Self::Finale(_) => None,
        }
    }

    /// Takes every complete call bet out of `stakes`, and returns each with the value of one of its
    /// chips. A table keeps only the chips, so a call bet is recognised by where they lie.
    pub(crate) fn take_from(stakes: &mut BTreeMap<Bet, Money>, wheel: Wheel) -> Vec<(Self, Money)> {
        let neighbours = wheel.pockets().iter().map(|&pocket| Self::Neighbours(pocket));
        let all = Self::SECTIONS.into_iter().chain(neighbours).chain((0..10).map(Self::Finale));
        let mut calls: Vec<_> = all.filter_map(|call| Some((call, call.chips(wheel)?))).collect();
        let mut found = Vec::new();
        loop {
            calls.retain(|(_, bets)| bets.iter().all(|bet| stakes.contains_key(bet)));
            // Calls can overlap, so prefer one with a chip that no other call explains.
            let is_unique = |bet| calls.iter().filter(|(_, bets)| bets.contains(bet)).count() == 1;
            let certain = calls.iter().find(|(_, bets)| bets.iter().any(is_unique));
            let Some((call, bets)) = certain.or(calls.first()).cloned() else { return found };
            calls.retain(|&(other, _)| other != call);
            let share = |bet: &Bet| {
                let stake = stakes.get(bet).copied().unwrap_or_default();
                let is_doubled = bets.iter().filter(|&other| other == bet).count() > 1;
                if is_doubled { stake.half() } else { stake }
            };
            let chip = bets.iter().map(share).min().unwrap_or_default();
            for bet in bets {
                stakes.entry(bet).and_modify(|stake| *stake -= chip);
            }
            stakes.retain(|_, stake| *stake > Money::ZERO);
            found.push((call, chip));
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Voisins => formatter.pad("voisins du zero"),
            Self::Tiers => formatter.pad("tiers"),
            Self::Orphelins => formatter.pad("orphelins"),
            Self::JeuZero => formatter.pad("jeu zero"),
            Self::Neighbours(pocket) => formatter.pad(&format!("neighbours of {pocket}")),
            Self::Finale(digit) => formatter.pad(&format!("finale {digit}")),
        }
    }
}
