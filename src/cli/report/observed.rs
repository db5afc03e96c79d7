//! The parts that the reports on simulated slots and roulette share: observed figures beside exact
//! ones.

use serde::Serialize;

use crate::games::Money;
use crate::narration::odds_report::{Table, percent_of_plays, table};
use crate::odds::{Estimate, Fraction, Ledger};
use crate::text::group_digits;

/// How often something occurred, with its exact chance and the 95% interval of its observed share.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Frequency {
    count: u64,
    chance: Fraction,
    observed: f64,
    low: f64,
    high: f64,
}

impl Frequency {
    pub(super) fn new(count: u64, chance: Fraction, ledger: &Ledger) -> Self {
        let Estimate { observed, low, high } = ledger.share(count);
        Self { count, chance, observed, low, high }
    }
}

/// The money figures of a [`Ledger`], under the names that JSON and CSV use.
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

/// A table with a row for each named frequency. `heading` is the heading of the names.
pub(super) fn frequency_table<'a>(
    heading: &str,
    frequencies: impl Iterator<Item = (&'a str, Frequency)>,
    ledger: &Ledger,
) -> Table {
    let rows = frequencies.map(|(name, Frequency { count, chance, observed, low, high })| {
        let [observed, exact, low, high] =
            [observed, chance.to_f64(), low, high].map(|share| percent_of_plays(share, ledger));
        [name.to_owned(), group_digits(count), observed, exact, format!("{low} to {high}")]
    });
    table([heading, "Count", "Observed", "Exact", "95% interval"], rows)
}
