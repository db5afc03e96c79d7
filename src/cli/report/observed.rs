//! The parts that the reports on simulated slots and roulette share: observed figures beside exact
//! ones.

use serde::Serialize;

use super::Page;
use crate::games::Money;
use crate::narration::odds::dollars;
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

impl Page {
    /// Adds a table with a row for each named frequency. `heading` is the heading of the names.
    pub(super) fn frequency_table<'a>(
        self,
        heading: &str,
        frequencies: impl Iterator<Item = (&'a str, Frequency)>,
        ledger: &Ledger,
    ) -> Self {
        let percent = percent_formatter(ledger);
        let rows = frequencies.map(|(name, frequency)| {
            [
                name.to_owned(),
                group_digits(frequency.count),
                percent(frequency.observed),
                percent(frequency.chance.to_f64()),
                format!("{} to {}", percent(frequency.low), percent(frequency.high)),
            ]
        });
        self.table([heading, "Count", "Observed", "Exact", "95% interval"], rows)
    }

    /// Adds the money that was wagered and paid, and the observed and exact returns.
    pub(super) fn ledger(self, ledger: &Ledger) -> Self {
        let (percent, exact) = (percent_formatter(ledger), ledger.exact_return);
        let Estimate { observed, low, high } = ledger.observed_return;
        let [observed, low, high] = [observed, low, high].map(&percent);
        self.labelled_values(&[
            ("Money in", &ledger.wagered()),
            ("Money out", &ledger.paid),
            (
                "Net",
                &format!(
                    "{} (expected {})",
                    ledger.net().to_signed_string(),
                    ledger.expected_net().to_signed_string()
                ),
            ),
            ("Return", &format!("{observed} (95% interval {low} to {high})")),
            (
                "Spread of a play",
                &format!("{} (standard deviation)", dollars(ledger.standard_deviation)),
            ),
            ("Exact return", &format!("{} = {exact}", percent(exact.to_f64()))),
        ])
    }
}

/// Returns a function that formats a proportion as a percentage. Above a million plays it gives
/// four decimal places, because two could not tell the ends of an interval apart.
fn percent_formatter(ledger: &Ledger) -> impl Fn(f64) -> String {
    let places = if ledger.plays.get() > 1_000_000 { 4 } else { 2 };
    move |share| format!("{:.places$}%", share * 100.0)
}
