//! Counts as people write them: `1000000`, `1_000_000`, `1,000,000` or `1e6`.

use crate::games::Money;
use crate::odds::{Count, Plan};
use crate::text::group_digits;

/// Reads a number of plays, spins, zeros or runs.
pub(crate) fn count(text: &str) -> Result<Count, String> {
    up_to(Count::MAX.get())(text).map(Count::new)
}

/// Reads a bankroll or a limit.
pub(crate) fn dollars(text: &str) -> Result<Money, String> {
    let dollars = up_to(Plan::MOST_DOLLARS)(text.strip_prefix('$').unwrap_or(text))?;
    Ok(Money::dollars(dollars.into()))
}

/// A reader of whole numbers from 1 to `most`.
pub(crate) fn up_to<T>(most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + Into<u64> + TryFrom<u64>,
{
    move |text| {
        let allowed = whole_number(text).filter(|number| (1..=most.into()).contains(number));
        allowed.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
            let forms =
                if most.into() < 1_000 { "" } else { ", such as 1000, 1_000, 1,000 or 1e3" };
            format!("use a whole number from 1 to {}{forms}", group_digits(most.into()))
        })
    }
}

pub(crate) fn whole_number(text: &str) -> Option<u64> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return grouped(text) };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
    format!("{whole}{decimals}").parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Commas must part thousands: in much of the world `1,5` is one and a half, and not fifteen.
fn grouped(text: &str) -> Option<u64> {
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
    fn anything_else_is_told_what_is_allowed() {
        let malformed =
            ["", "ten", "1.5", "1.000", "1,5", "10,00", "1e", "e6", "1.25e1", "1e-3", "_"];
        let out_of_range =
            ["0", "0e9", "-5", "1000000000001", "18446744073709551616", "2e19", "1e999"];
        for text in malformed.into_iter().chain(out_of_range) {
            assert!(count(text).unwrap_err().contains("from 1 to 1,000,000,000,000"), "{text}");
        }
    }

    #[test]
    fn money_is_read_as_it_is_shown() {
        assert_eq!(dollars(&Money::dollars(1_500).to_string()), Ok(Money::dollars(1_500)));
    }
}
