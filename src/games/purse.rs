//! The money that slots and roulette share.

use serde::{Deserialize, Serialize};

use super::Money;

/// The player's money. Chips on the roulette table belong to it until the spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Purse {
    balance: Money,
    top_ups: Money,
}

impl Default for Purse {
    fn default() -> Self {
        Self { balance: Self::START, top_ups: Money::ZERO }
    }
}

impl Purse {
    /// The balance of a new purse.
    pub(crate) const START: Money = Money::dollars(1_000);
    /// The free money that is offered to a player who cannot pay the smallest stake.
    pub(crate) const TOP_UP: Money = Money::dollars(100);
    const SMALLEST_STAKE: Money = Money::dollars(1);

    pub(crate) fn balance(self) -> Money {
        self.balance
    }

    /// The total that top-ups have added.
    pub(crate) fn top_ups(self) -> Money {
        self.top_ups
    }

    /// Whether the balance is less than the smallest stake.
    pub(crate) fn needs_top_up(self) -> bool {
        self.balance < Self::SMALLEST_STAKE
    }

    /// Subtracts what a play cost, and adds what it paid.
    pub(crate) fn settle(&mut self, wagered: Money, paid: Money) {
        self.balance += paid - wagered;
    }

    /// Adds the free top-up if the balance is less than the smallest stake. Returns whether it did.
    pub(crate) fn top_up(&mut self) -> bool {
        let is_needed = self.needs_top_up();
        if is_needed {
            self.balance += Self::TOP_UP;
            self.top_ups += Self::TOP_UP;
        }
        is_needed
    }
}
