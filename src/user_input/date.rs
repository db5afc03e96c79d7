//! Parses the date of a daily puzzle.

use chrono::NaiveDate;

pub(crate) fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    let has_whole_year = text.find('-') == Some("YYYY".len());
    text.parse().ok().filter(|_| has_whole_year).ok_or("a date is written like 2026-12-25")
}
