//! Parses counts in the forms that people write: `1000000`, `1_000_000`, `1,000,000` or `1e6`.

use crate::games::Money;
use crate::odds::{Count, SystemPlan};
use crate::text::group_digits;

/// The text is not a whole number from 1 to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "use a whole number from 1 to {}{}",
    group_digits(max),
    if *max < 1_000 { "" } else { ", such as 1000, 1_000, 1,000 or 1e3" }
)]
pub(crate) struct CountError {
    max: u64,
}

/// Parses a number of plays, spins, zeros or runs.
pub(crate) fn count(text: &str) -> Result<Count, CountError> {
    up_to(Count::MAX.get())(text).map(Count::new)
}

/// Parses a bankroll or a table limit, in whole dollars, with or without a `$`.
pub(crate) fn dollars(text: &str) -> Result<Money, CountError> {
    let dollars = up_to(SystemPlan::MAX_DOLLARS)(text.strip_prefix('$').unwrap_or(text))?;
    Ok(Money::dollars(dollars.into()))
}

/// Returns a parser for whole numbers from 1 to `max`.
pub(crate) fn up_to<T>(max: T) -> impl Fn(&str) -> Result<T, CountError> + Clone
where
    T: Copy + Into<u64> + TryFrom<u64>,
{
    move |text| {
        let allowed = whole_number(text).filter(|number| (1..=max.into()).contains(number));
        allowed.and_then(|number| T::try_from(number).ok()).ok_or(CountError { max: max.into() })
    }
}

/// Parses a whole number in any of this module's forms. It may be 0.
pub(crate) fn whole_number(text: &str) -> Option<u64> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return grouped_digits(text);
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
    format!("{whole}{decimals}").parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Parses digits with optional commas or underscores. Commas must separate thousands, because in
/// much of the world `1,5` means one and a half.
fn grouped_digits(text: &str) -> Option<u64> {
    let number: u64 = text.replace([',', '_'], "").parse().ok()?;
    (!text.contains(',') || text == group_digits(number)).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_can_be_written_many_ways() {
        for text in ["1000000", "1_000_000", "1,000,000", "1e6", "1E+6", "1.0e6", "0.1e7", "10e5"] {
            assert_eq!(count(text), Ok(Count::new(1_000_000)), "{text}");
        }
        assert_eq!(count("2.5e3"), Ok(Count::new(2_500)));
        assert_eq!(count("1e12"), Ok(Count::MAX));
    }

    #[test]
    fn the_error_for_any_other_text_gives_the_allowed_range() {
        let malformed =
            ["", "ten", "1.5", "1.000", "1,5", "10,00", "1e", "e6", "1.25e1", "1e-3", "_"];
        let out_of_range =
            ["0", "0e9", "-5", "1000000000001", "18446744073709551616", "2e19", "1e999"];
        for text in malformed.into_iter().chain(out_of_range) {
            let message = count(text).unwrap_err().to_string();
            assert!(message.contains("from 1 to 1,000,000,000,000"), "{text}");
        }
    }

    #[test]
    fn money_is_read_as_it_is_shown() {
        assert_eq!(dollars(&Money::dollars(1_500).to_string()), Ok(Money::dollars(1_500)));
    }
}
