//! The roulette table: placing chips, taking them back and spinning.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Bet, Call, Line, Outcome, Pocket, Spin, Wheel, ZeroRule};
use crate::games::{Chance, Money};
use crate::text::capitalized;

/// The amount on each bet.
type Stakes = BTreeMap<Bet, Money>;

/// How many results the table remembers.
const RECENT_POCKETS: usize = 20;
/// How many changes to the chips can be undone.
const UNDO_STEPS: usize = 200;

/// A wheel, its zero rule and the chips placed for the next spin.
///
/// Chips are paid for only when the wheel is spun. Each method that adds chips therefore has a
/// `purse` parameter, the player's balance, and checks that it covers every chip on the table.
///
/// A saved table fails to deserialise if it breaks a limit or does not match its wheel.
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
    /// The stakes that the en prison rule holds until the next spin.
    prison: Stakes,
    /// The stakes of the last spin that had any, for repeating them.
    last_stakes: Stakes,
    recent: Vec<Pocket>,
    /// The stakes before each change since the last spin, oldest first.
    #[serde(skip)]
    undo: Vec<Stakes>,
}

/// Why the table refused a change. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// This wheel's table has no such spot.
    #[error("This table has no {0}.")]
    NoSuchBet(Bet),
    /// This call bet cannot be played on this wheel.
    #[error("{} is not played on this wheel.", capitalized(&.0.to_string()))]
    NoSuchCall(Call),
    /// The chip is worth less than [`Table::MINIMUM`].
    #[error("The smallest bet is {}.", Table::MINIMUM)]
    UnderMinimum,
    /// The spot would hold more than [`Table::LIMIT`].
    #[error("That is over the {limit} limit on {0}.", limit = Table::LIMIT)]
    OverLimit(Bet),
    /// The chips would cost more than the purse holds. The amount is what is still free to bet.
    #[error("That is more than the {0} you have left to bet.")]
    OverPurse(Money),
    /// There is no chip to take.
    #[error("There is no chip to take back.")]
    NoChips,
    /// Nothing has been changed since the last spin.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// No earlier spin had any bets.
    #[error("There are no earlier bets to repeat.")]
    NothingToRepeat,
    /// The last bets are on the table already.
    #[error("The last bets are on the table already.")]
    AlreadyRepeated,
    /// A stake is in prison, so the same wheel must be spun once more first.
    #[error("A stake is in prison: spin this wheel once more.")]
    StakeInPrison,
    /// La partage and en prison need a single zero.
    #[error("A zero rule needs the European wheel.")]
    RuleNeedsSingleZero,
    /// There are no bets on the table, and no earlier bets.
    #[error("There are no bets to double.")]
    NothingToDouble,
}

impl Table {
    /// The smallest stake allowed on one spot.
    pub const MINIMUM: Money = Money::dollars(1);
    /// The largest stake allowed on one spot.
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

    /// The amount that is placed on one spot.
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

    /// Changes the zero rule. It is refused while a stake is in prison, because that stake would
    /// then be at a table that has no such rule.
    pub fn set_zero_rule(&mut self, rule: ZeroRule) -> Result<(), Refusal> {
        if rule != self.zero_rule && !self.prison.is_empty() {
            return Err(Refusal::StakeInPrison);
        } else if !rule.suits(self.wheel) {
            return Err(Refusal::RuleNeedsSingleZero);
        }
        self.zero_rule = rule;
        Ok(())
    }

    /// Puts a chip on each of `bets`. If any chip is refused, none is placed.
    pub fn place(&mut self, bets: &[Bet], chip: Money, purse: Money) -> Result<(), Refusal> {
        if chip < Self::MINIMUM {
            return Err(Refusal::UnderMinimum);
        }
        let mut stakes = self.stakes.clone();
        for &bet in bets {
            *stakes.entry(bet).or_default() += chip;
        }
        self.try_set_stakes(stakes, purse)
    }

    /// Places a call bet, with chips of one size.
    pub fn call(&mut self, call: Call, chip: Money, purse: Money) -> Result<(), Refusal> {
        self.place(&call.chips(self.wheel).ok_or(Refusal::NoSuchCall(call))?, chip, purse)
    }

    /// Takes one chip off each of `bets`, or the whole stake if less than the minimum would be
    /// left. Returns the total that was taken.
    pub fn take_back(&mut self, bets: &[Bet], chip: Money) -> Result<Money, Refusal> {
        let (mut stakes, before) = (self.stakes.clone(), self.total());
        for bet in bets {
            stakes.entry(*bet).and_modify(|stake| *stake -= chip.max(Self::MINIMUM));
        }
        stakes.retain(|_, stake| *stake >= Self::MINIMUM);
        if stakes == self.stakes {
            return Err(Refusal::NoChips);
        }
        self.set_stakes(stakes);
        Ok(before - self.total())
    }

    /// Takes every chip back.
    pub fn clear(&mut self) -> Result<(), Refusal> {
        if self.stakes.is_empty() {
            return Err(Refusal::NoChips);
        }
        self.set_stakes(Stakes::new());
        Ok(())
    }

    /// Undoes the last change to the chips. Changes from before the last spin cannot be undone.
    pub fn undo(&mut self, purse: Money) -> Result<(), Refusal> {
        self.check_stakes(self.undo.last().ok_or(Refusal::NothingToUndo)?, purse)?;
        self.stakes = self.undo.pop().unwrap_or_default();
        Ok(())
    }

    /// Repeats the last bets, by raising each of their spots to the stake that it had then.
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
        self.try_set_stakes(stakes, purse)
    }

    /// Doubles every stake. On an empty table, it places the last bets with doubled stakes.
    pub(crate) fn double(&mut self, purse: Money) -> Result<(), Refusal> {
        let base = if self.stakes.is_empty() { &self.last_stakes } else { &self.stakes };
        let doubled: Stakes = base.iter().map(|(&bet, &stake)| (bet, stake + stake)).collect();
        if doubled.is_empty() {
            Err(Refusal::NothingToDouble)
        } else {
            self.try_set_stakes(doubled, purse)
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

    /// Spins the wheel, settles the bets and clears the chips from the table. It can be spun
    /// without bets.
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

    /// Whether the stakes are within the limits, and the bets, the zero rule and the recent results
    /// are all possible on this wheel.
    fn is_valid(&self) -> bool {
        let all_stakes = [&self.stakes, &self.prison, &self.last_stakes];
        all_stakes.iter().all(|stakes| self.check_stakes(stakes, Money::MAX).is_ok())
            && self.zero_rule.suits(self.wheel)
            && self.recent.iter().all(|&pocket| self.wheel.position(pocket).is_some())
    }

    /// Checks that each bet exists on this table and is within the limits, and that `purse` covers
    /// the total.
    fn check_stakes(&self, stakes: &Stakes, purse: Money) -> Result<(), Refusal> {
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

    /// Checks the new stakes, and then puts them on the table.
    fn try_set_stakes(&mut self, stakes: Stakes, purse: Money) -> Result<(), Refusal> {
        self.check_stakes(&stakes, purse)?;
        self.set_stakes(stakes);
        Ok(())
    }

    /// Replaces the stakes without checking them, and keeps the old ones for undo.
    fn set_stakes(&mut self, stakes: Stakes) {
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(mem::replace(&mut self.stakes, stakes));
    }
}

/// Deserialises a [`Table`] without validating it. The compiler checks that these fields match the
/// table's.
#[derive(Deserialize)]
#[serde(remote = "Table", rename = "Table")]
struct UncheckedTable {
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
        Some(UncheckedTable::deserialize(deserializer)?)
            .filter(Self::is_valid)
            .ok_or_else(|| de::Error::custom("the roulette table is not possible"))
    }
}
