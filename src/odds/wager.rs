//! The roulette bet that a simulation repeats.

use super::Fraction;
use super::ledger::STAKE;
use crate::games::Money;
use crate::games::roulette::{Bet, Kind, Line, Outcome, Pocket, Wheel, ZeroRule};

/// A roulette bet, with the wheel and the zero rule that it is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wager {
    pub(crate) wheel: Wheel,
    pub(crate) bet: Bet,
    pub(crate) zero_rule: ZeroRule,
}

impl Wager {
    /// The bet on red, with no zero rule.
    pub(crate) fn on_red(wheel: Wheel) -> Self {
        let bets = Bet::all(wheel);
        let bet = bets.iter().copied().find(|bet| bet.kind() == Kind::Red).unwrap_or(bets[0]);
        Self { wheel, bet, zero_rule: ZeroRule::None }
    }

    /// The share of the stake that the house keeps, on average.
    pub(crate) fn edge(self) -> Fraction {
        Fraction::mean(self.payouts().into_iter().map(Money::cents), STAKE.cents()).complement()
    }

    /// Lists the equally likely results of one play: the pocket, and the final payout for $1. If a
    /// zero can hold the stake in prison, each case also includes the second spin that settles it.
    pub(super) fn cases(self) -> Vec<(Pocket, Money)> {
        let pockets = self.wheel.pockets();
        let line = |pocket| Line::fresh(self.bet, STAKE, pocket, self.zero_rule);
        let is_held = |pocket| line(pocket).outcome == Outcome::Imprisoned;
        let second_spins = if is_held(Pocket::ZERO) { pockets } else { &pockets[..1] };
        let case = |first, second| {
            let settled =
                if is_held(first) { Line::held(self.bet, STAKE, second) } else { line(first) };
            (first, settled.paid())
        };
        pockets
            .iter()
            .flat_map(|&first| second_spins.iter().map(move |&second| case(first, second)))
            .collect()
    }

    /// The payout for $1 in each of the [`Self::cases`].
    pub(super) fn payouts(self) -> Vec<Money> {
        self.cases().into_iter().map(|(_, paid)| paid).collect()
    }
}
