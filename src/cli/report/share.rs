//! Observed shares beside exact ones, as slots and roulette both report them.

use serde::Serialize;

use super::Page;
use crate::games::Money;
use crate::narration::odds::dollars;
use crate::odds::{Estimate, Fraction, Ledger};
use crate::text::group_digits;

/// How often something came, and how often it should.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Share {
    count: u64,
    chance: Fraction,
    observed: f64,
    low: f64,
    high: f64,
}

impl Share {
    pub(super) fn new(count: u64, chance: Fraction, ledger: &Ledger) -> Self {
        let Estimate { observed, low, high } = ledger.share(count);
        Self { count, chance, observed, low, high }
    }
}

/// The money of a run of $1 bets.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Totals {
    wagered: Money,
    paid: Money,
    net: Money,
    expected_net: Money,
    #[serde(rename = "return")]
    exact_return: Fraction,
    observed_return: f64,
    return_low: f64,
    return_high: f64,
}

impl Totals {
    pub(super) fn of(ledger: &Ledger) -> Self {
        Self {
            wagered: ledger.wagered(),
            paid: ledger.paid,
            net: ledger.net(),
            expected_net: ledger.expected_net(),
            exact_return: ledger.exact_return,
            observed_return: ledger.observed_return.observed,
            return_low: ledger.observed_return.low,
            return_high: ledger.observed_return.high,
        }
    }
}

impl Page {
    /// A table of shares, with `heading` over their names.
    pub(super) fn shares<'a>(
        self,
        heading: &str,
        shares: impl Iterator<Item = (&'a str, Share)>,
        ledger: &Ledger,
    ) -> Self {
        let percent = percent_for(ledger);
        let rows = shares.map(|(name, share)| {
            [
                name.to_owned(),
                group_digits(share.count),
                percent(share.observed),
                percent(share.chance.to_f64()),
                format!("{} to {}", percent(share.low), percent(share.high)),
            ]
        });
        self.table([heading, "Count", "Observed", "Exact", "95% interval"], rows)
    }

    /// Money in, money out, and the return that they make.
    pub(super) fn ledger(self, ledger: &Ledger) -> Self {
        let (percent, exact) = (percent_for(ledger), ledger.exact_return);
        let Estimate { observed, low, high } = ledger.observed_return;
        let [observed, low, high] = [observed, low, high].map(&percent);
        self.facts(&[
            ("Money in", &ledger.wagered()),
            ("Money out", &ledger.paid),
            (
                "Net",
                &format!("{} (expected {})", ledger.net().signed(), ledger.expected_net().signed()),
            ),
            ("Return", &format!("{observed} (95% interval {low} to {high})")),
            ("Spread of a play", &format!("{} (standard deviation)", dollars(ledger.spread))),
            ("Exact return", &format!("{} = {exact}", percent(exact.to_f64()))),
        ])
    }
}

/// Past a million plays, two places would no longer tell the ends of an interval apart.
fn percent_for(ledger: &Ledger) -> impl Fn(f64) -> String {
    let places = if ledger.plays.get() > 1_000_000 { 4 } else { 2 };
    move |share| format!("{:.places$}%", share * 100.0)
}
