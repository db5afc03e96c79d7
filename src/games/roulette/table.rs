//! The table: the chips on it, and what can be done with them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Bet, Call, Line, Outcome, Pocket, Spin, Wheel, ZeroRule};
use crate::games::{Chance, Money};
use crate::text::capitalized;

type Stakes = BTreeMap<Bet, Money>;

const RECENT_POCKETS: usize = 20;
const UNDO_STEPS: usize = 200;

/// A wheel, its rules and the chips that wait for the next spin.
///
/// Chips are paid for at the spin, so each move that adds some takes the purse, to check that it
/// covers them. A saved table that breaks a limit, or does not fit its wheel, fails to deserialise.
///
/// ```
/// use spincade::games::Money;
/// use spincade::games::roulette::{Bet, Pocket, Refusal, Table, ZeroRule};
///
/// let mut table = Table::default();
/// let red = Bet::named(table.wheel(), "red").ok_or("no such bet")?;
/// let (chip, purse) = (Money::dollars(10), Money::dollars(15));
/// table.set_zero_rule(ZeroRule::Partage)?;
/// table.place(&[red], chip, purse)?;
/// assert_eq!(table.place(&[red], chip, purse), Err(Refusal::OverPurse(Money::dollars(5))));
/// assert_eq!(table.settle(Pocket::ZERO).paid(), chip.half());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Table {
    wheel: Wheel,
    zero_rule: ZeroRule,
    stakes: Stakes,
    prison: Stakes,
    last_stakes: Stakes,
    recent: Vec<Pocket>,
    #[serde(skip)]
    undo: Vec<Stakes>,
}

/// Why the table stayed as it was. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// This wheel's table has no such spot.
    #[error("This table has no {0}.")]
    NoSuchBet(Bet),
    /// This wheel has no such call.
    #[error("{} is not played on this wheel.", capitalized(&.0.to_string()))]
    NoSuchCall(Call),
    /// The chip is worth less than [`Table::MINIMUM`].
    #[error("The smallest bet is {}.", Table::MINIMUM)]
    UnderMinimum,
    /// The spot would hold more than [`Table::LIMIT`].
    #[error("That is over the {limit} limit on {0}.", limit = Table::LIMIT)]
    OverLimit(Bet),
    /// The table would hold more than the purse, of which this much is not yet placed.
    #[error("That is more than the {0} you have left to bet.")]
    OverPurse(Money),
    /// There is no chip to take.
    #[error("There is no chip to take back.")]
    NoChips,
    /// Nothing has been changed since the last spin.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// No bets have been spun yet.
    #[error("There are no earlier bets to repeat.")]
    NothingToRepeat,
    /// The last bets are on the table already.
    #[error("The last bets are on the table already.")]
    AlreadyRepeated,
    /// A stake is in prison, and must see its second spin on the same wheel.
    #[error("A stake is in prison: spin this wheel once more.")]
    StakeInPrison,
    /// La partage and en prison need a single zero.
    #[error("A zero rule needs the European wheel.")]
    RuleNeedsSingleZero,
    /// There are no bets, now or earlier.
    #[error("There are no bets to double.")]
    NothingToDouble,
}

impl Table {
    /// The least that a spot takes.
    pub const MINIMUM: Money = Money::dollars(1);
    /// The most that a spot takes.
    pub const LIMIT: Money = Money::dollars(500);

    /// The wheel in use.
    pub fn wheel(&self) -> Wheel {
        self.wheel
    }

    /// What a zero does to even-money bets.
    pub fn zero_rule(&self) -> ZeroRule {
        self.zero_rule
    }

    /// The chips placed for the next spin.
    pub fn stakes(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.stakes.iter().map(|(&bet, &stake)| (bet, stake))
    }

    /// The stakes that are held in prison.
    pub fn prison(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.prison.iter().map(|(&bet, &stake)| (bet, stake))
    }

    /// What is placed on one spot.
    pub fn stake_on(&self, bet: Bet) -> Money {
        self.stakes.get(&bet).copied().unwrap_or_default()
    }

    /// What the next spin will take from the purse.
    pub fn total(&self) -> Money {
        self.stakes.values().copied().sum()
    }

    /// Whether there are bets for [`Table::repeat`] to repeat.
    pub fn has_last_bets(&self) -> bool {
        !self.last_stakes.is_empty()
    }

    /// The latest results on this wheel, newest first.
    pub fn recent(&self) -> &[Pocket] {
        &self.recent
    }

    /// The pocket that the ball lies in: 0 until the first spin.
    pub fn selected(&self) -> Pocket {
        self.recent.first().copied().unwrap_or(Pocket::ZERO)
    }

    /// Changes the wheel. Chips on spots that the new table lacks are taken back.
    pub fn set_wheel(&mut self, wheel: Wheel) -> Result<(), Refusal> {
        if wheel == self.wheel {
            return Ok(());
        }
        if !self.prison.is_empty() {
            return Err(Refusal::StakeInPrison);
        }
        self.wheel = wheel;
        if !self.zero_rule.suits(wheel) {
            self.zero_rule = ZeroRule::None;
        }
        for stakes in [&mut self.stakes, &mut self.last_stakes] {
            stakes.retain(|bet, _| Bet::all(wheel).contains(bet));
        }
        self.recent.clear();
        self.undo.clear();
        Ok(())
    }

    /// Changes the zero rule. A stake already in prison still gets its second spin.
    pub fn set_zero_rule(&mut self, rule: ZeroRule) -> Result<(), Refusal> {
        if !rule.suits(self.wheel) {
            return Err(Refusal::RuleNeedsSingleZero);
        }
        self.zero_rule = rule;
        Ok(())
    }

    /// The same, but not while a stake is in prison, which would then be held under no rule.
    pub(crate) fn change_zero_rule(&mut self, rule: ZeroRule) -> Result<(), Refusal> {
        if rule != self.zero_rule && !self.prison.is_empty() {
            return Err(Refusal::StakeInPrison);
        }
        self.set_zero_rule(rule)
    }

    /// Puts a chip on each of `bets`: all of them, or none.
    pub fn place(&mut self, bets: &[Bet], chip: Money, purse: Money) -> Result<(), Refusal> {
        if chip < Self::MINIMUM {
            return Err(Refusal::UnderMinimum);
        }
        let mut stakes = self.stakes.clone();
        for &bet in bets {
            *stakes.entry(bet).or_default() += chip;
        }
        self.change_to(stakes, purse)
    }

    /// Places a call bet, with chips of one size.
    pub fn call(&mut self, call: Call, chip: Money, purse: Money) -> Result<(), Refusal> {
        self.place(&call.chips(self.wheel).ok_or(Refusal::NoSuchCall(call))?, chip, purse)
    }

    /// Takes a chip, or what there is, off each of `bets`, and gives the amount taken.
    pub fn take_back(&mut self, bets: &[Bet], chip: Money) -> Result<Money, Refusal> {
        let (mut stakes, before) = (self.stakes.clone(), self.total());
        for bet in bets {
            stakes.entry(*bet).and_modify(|stake| *stake -= chip.max(Self::MINIMUM));
        }
        stakes.retain(|_, stake| *stake >= Self::MINIMUM);
        if stakes == self.stakes {
            return Err(Refusal::NoChips);
        }
        self.remember(stakes);
        Ok(before - self.total())
    }

    /// Takes every chip back.
    pub fn clear(&mut self) -> Result<(), Refusal> {
        if self.stakes.is_empty() {
            return Err(Refusal::NoChips);
        }
        self.remember(Stakes::new());
        Ok(())
    }

    /// Puts the table back as it was before the last change since the spin.
    pub fn undo(&mut self, purse: Money) -> Result<(), Refusal> {
        self.check(self.undo.last().ok_or(Refusal::NothingToUndo)?, purse)?;
        self.stakes = self.undo.pop().unwrap_or_default();
        Ok(())
    }

    /// Brings each spot that was last spun up to the stake it had then.
    pub fn repeat(&mut self, purse: Money) -> Result<(), Refusal> {
        if !self.has_last_bets() {
            return Err(Refusal::NothingToRepeat);
        }
        let mut stakes = self.stakes.clone();
        stakes
            .extend(self.last_stakes.iter().map(|(&bet, &was)| (bet, was.max(self.stake_on(bet)))));
        if stakes == self.stakes {
            return Err(Refusal::AlreadyRepeated);
        }
        self.change_to(stakes, purse)
    }

    /// Doubles every bet or, on an empty table, places the last bets twice over.
    pub(crate) fn double(&mut self, purse: Money) -> Result<(), Refusal> {
        let base = if self.stakes.is_empty() { &self.last_stakes } else { &self.stakes };
        let doubled: Stakes = base.iter().map(|(&bet, &stake)| (bet, stake + stake)).collect();
        if doubled.is_empty() {
            Err(Refusal::NothingToDouble)
        } else {
            self.change_to(doubled, purse)
        }
    }

    /// How everything on the table would be settled if the ball landed in `pocket`.
    pub fn settle(&self, pocket: Pocket) -> Spin {
        let fresh =
            self.stakes().map(|(bet, stake)| Line::fresh(bet, stake, pocket, self.zero_rule));
        let held = self.prison().map(|(bet, stake)| Line::held(bet, stake, pocket));
        let mut lines: Vec<Line> = fresh.chain(held).collect();
        lines.sort_by_key(|line| Reverse(line.paid()));
        Spin { pocket, lines }
    }

    /// Spins, with or without bets, and sweeps the table.
    pub fn spin(&mut self, chance: &mut Chance) -> Spin {
        let spin = self.settle(self.wheel.spin(chance));
        let held = spin.lines.iter().filter(|line| line.outcome == Outcome::Imprisoned);
        self.prison = held.map(|line| (line.bet, line.stake)).collect();
        if !self.stakes.is_empty() {
            self.last_stakes = mem::take(&mut self.stakes);
        }
        self.undo.clear();
        self.recent.insert(0, spin.pocket);
        self.recent.truncate(RECENT_POCKETS);
        spin
    }

    /// Whether the stakes are within the limits, and everything belongs to this wheel.
    fn is_sound(&self) -> bool {
        let all_stakes = [&self.stakes, &self.prison, &self.last_stakes];
        all_stakes.iter().all(|stakes| self.check(stakes, Money::MAX).is_ok())
            && self.zero_rule.suits(self.wheel)
            && self.recent.iter().all(|&pocket| self.wheel.position(pocket).is_some())
    }

    fn check(&self, stakes: &Stakes, purse: Money) -> Result<(), Refusal> {
        for (&bet, &stake) in stakes {
            if !Bet::all(self.wheel).contains(&bet) {
                return Err(Refusal::NoSuchBet(bet));
            } else if stake < Self::MINIMUM {
                return Err(Refusal::UnderMinimum);
            } else if stake > Self::LIMIT {
                return Err(Refusal::OverLimit(bet));
            }
        }
        if stakes.values().copied().sum::<Money>() > purse {
            return Err(Refusal::OverPurse(purse - self.total()));
        }
        Ok(())
    }

    fn change_to(&mut self, stakes: Stakes, purse: Money) -> Result<(), Refusal> {
        self.check(&stakes, purse)?;
        self.remember(stakes);
        Ok(())
    }

    fn remember(&mut self, stakes: Stakes) {
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(mem::replace(&mut self.stakes, stakes));
    }
}

/// Reads a [`Table`] without checking it. The compiler keeps these fields the same as the table's.
#[derive(Deserialize)]
#[serde(remote = "Table", rename = "Table")]
struct Unchecked {
    wheel: Wheel,
    zero_rule: ZeroRule,
    stakes: Stakes,
    prison: Stakes,
    last_stakes: Stakes,
    recent: Vec<Pocket>,
    #[serde(skip)]
    undo: Vec<Stakes>,
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Some(Unchecked::deserialize(deserializer)?)
            .filter(Self::is_sound)
            .ok_or_else(|| de::Error::custom("the roulette table is not possible"))
    }
}
