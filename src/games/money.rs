//! Play money, in whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::group_digits;

/// An amount of play money. It is serialised as a number of dollars.
///
/// Arithmetic never wraps or panics: it stops at [`Money::MAX`] on either side of zero.
///
/// ```
/// use spincade::games::Money;
///
/// assert_eq!((Money::dollars(700) * 2).to_string(), "$1,400");
/// assert_eq!((-Money::dollars(5).half()).to_string(), "-$2.50");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money {
    cents: i64,
}

impl Money {
    /// No money.
    pub const ZERO: Self = Self { cents: 0 };

    /// The largest amount, ten trillion dollars. Every amount up to it can be stored as a JSON
    /// number without losing a cent.
    pub const MAX: Self = Self { cents: 1_000_000_000_000_000 };

    /// Creates an amount from whole dollars.
    pub const fn dollars(dollars: i64) -> Self {
        Self::from_cents(dollars.saturating_mul(100))
    }

    /// Creates an amount from cents.
    pub const fn from_cents(cents: i64) -> Self {
        match cents {
            _ if cents > Self::MAX.cents => Self::MAX,
            _ if cents < -Self::MAX.cents => Self { cents: -Self::MAX.cents },
            _ => Self { cents },
        }
    }

    /// The amount in cents.
    pub const fn cents(self) -> i64 {
        self.cents
    }

    /// Half the amount, rounded towards zero to a whole cent.
    pub const fn half(self) -> Self {
        Self { cents: self.cents / 2 }
    }

    /// The amount in dollars, for charts and averages.
    #[expect(clippy::cast_precision_loss, reason = "MAX is below 2^53 cents")]
    pub fn as_dollars(self) -> f64 {
        self.cents as f64 / 100.0
    }

    /// Rounds a number of dollars to the nearest cent. Returns `None` if it is out of range.
    #[expect(clippy::cast_possible_truncation, reason = "the range is checked first")]
    pub(crate) fn from_dollars_rounded(dollars: f64) -> Option<Self> {
        (dollars.abs() <= Self::MAX.as_dollars())
            .then(|| Self::from_cents((dollars * 100.0).round() as i64))
    }

    /// Reads whole dollars as people type them: `1400`, `$1,400` or `-$1,000`.
    pub(crate) fn parse_dollars(text: &str) -> Option<Self> {
        let number = text.trim().replacen('$', "", 1);
        // Many countries write two and a half as "2,5", so that must not be read as 25.
        let is_grouped_in_threes = number.split(',').skip(1).all(|group| group.len() == 3);
        let dollars: i32 = number.replace(',', "").parse().ok().filter(|_| is_grouped_in_threes)?;
        Some(Self::dollars(dollars.into()))
    }

    /// Formats the amount as a gain or a loss: `+$35`, `-$5` or `$0`.
    pub(crate) fn to_signed_string(self) -> String {
        if self > Self::ZERO { format!("+{self}") } else { self.to_string() }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.cents < 0 { "-" } else { "" };
        let dollars = group_digits(self.cents.abs() / 100);
        formatter.pad(&match self.cents.abs() % 100 {
            0 => format!("{sign}${dollars}"),
            cents => format!("{sign}${dollars}.{cents:02}"),
        })
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_cents(self.cents + other.cents)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_cents(self.cents - other.cents)
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self { cents: -self.cents }
    }
}

impl Mul<u32> for Money {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self::from_cents(self.cents.saturating_mul(times.into()))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.cents % 100 == 0 {
            serializer.serialize_i64(self.cents / 100)
        } else {
            serializer.serialize_f64(self.as_dollars())
        }
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_dollars_rounded(f64::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("an amount of money is out of range"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_displayed_with_a_sign_commas_and_cents() {
        let shown = [0, 5, -100_000, 123_456_789].map(|cents| Money::from_cents(cents).to_string());
        assert_eq!(shown, ["$0", "$0.05", "-$1,000", "$1,234,567.89"]);
    }

    #[test]
    fn only_whole_dollars_are_read() {
        assert_eq!(Money::parse_dollars(" -$1,000"), Some(Money::dollars(-1_000)));
        for text in ["", "2.5", "2,5", "five", "99999999999"] {
            assert_eq!(Money::parse_dollars(text), None, "{text}");
        }
    }

    #[test]
    fn arithmetic_stops_at_the_limit() {
        assert_eq!(Money::MAX + Money::MAX, Money::MAX);
        assert_eq!(-Money::MAX * u32::MAX, -Money::MAX);
        assert_eq!(Money::dollars(i64::MIN), -Money::MAX);
    }

    #[test]
    fn amounts_round_trip_through_json() {
        for amount in [Money::from_cents(1_005), Money::MAX, Money::MAX - Money::from_cents(1)] {
            let json = serde_json::to_string(&amount).unwrap();
            assert_eq!(serde_json::from_str::<Money>(&json).unwrap(), amount);
        }
        assert!(serde_json::from_str::<Money>("1e300").is_err());
    }
}
