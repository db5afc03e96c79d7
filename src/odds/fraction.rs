//! Exact fractions, for chances, returns and house edges.

use std::fmt;

use serde::{Serialize, Serializer};

use super::to_f64;
use crate::games::Money;

/// A fraction in lowest terms. It is displayed and serialised as a string, such as `561/343`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// The mean of `values`, divided by `unit`, which must be positive.
    pub(super) fn mean(values: impl IntoIterator<Item = i64>, unit: i64) -> Self {
        let (sum, count) = values
            .into_iter()
            .fold((0, 0), |(sum, count), value| (sum + i128::from(value), count + 1));
        let denominator = (count * i128::from(unit)).max(1);
        let common = greatest_common_divisor(sum.abs(), denominator);
        Self { numerator: sum / common, denominator: denominator / common }
    }

    /// One minus this fraction. It converts a return to a house edge, and an edge to a return.
    pub(crate) fn complement(self) -> Self {
        Self { numerator: self.denominator - self.numerator, ..self }
    }

    /// Multiplies `amount` by this fraction, and rounds to the nearest cent.
    pub(crate) fn of(self, amount: Money) -> Money {
        let half_cents = 2 * i128::from(amount.cents()) * self.numerator / self.denominator;
        let cents = half_cents / 2 + half_cents % 2;
        let on_overflow = if cents < 0 { i64::MIN } else { i64::MAX };
        Money::from_cents(cents.try_into().unwrap_or(on_overflow))
    }

    /// Formats the fraction as a percentage with two decimal places, such as `163.56%`.
    pub(crate) fn percent(self) -> String {
        format!("{:.2}%", self.to_f64() * 100.0)
    }

    pub(crate) fn to_f64(self) -> f64 {
        to_f64(self.numerator) / to_f64(self.denominator)
    }
}

fn greatest_common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl fmt::Display for Fraction {
    /// A whole number keeps its `/1`, so that a script can always split the text at the slash.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}/{}", self.numerator, self.denominator))
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn means_are_in_lowest_terms() {
        let shown =
            [[1, 2], [0, 0], [-7, 1], [6, 6]].map(|pair| Fraction::mean(pair, 6).to_string());
        assert_eq!(shown, ["1/4", "0/1", "-1/2", "1/1"]);
    }

    #[test]
    fn shares_of_money_round_to_the_nearest_cent() {
        let cents =
            [1, 2, -1, -2].map(|thirds| Fraction::mean([thirds], 3).of(Money::dollars(1)).cents());
        assert_eq!(cents, [33, 67, -33, -67]);
        assert_eq!(Fraction::mean([i64::MIN], 1).of(Money::MAX), -Money::MAX);
    }

    #[test]
    fn a_return_over_one_is_a_negative_edge() {
        let edge = Fraction::mean([5], 3).complement();
        assert_eq!((edge.to_string(), edge.percent()), ("-2/3".into(), "-66.67%".into()));
    }
}
