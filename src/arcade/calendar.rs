//! The source of today's date.

use chrono::NaiveDate;

/// Where today's date comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Calendar {
    /// It is always this day.
    Fixed(NaiveDate),
    /// This function reads the platform's local date.
    Clock(fn() -> NaiveDate),
}

impl Default for Calendar {
    fn default() -> Self {
        Self::Fixed(NaiveDate::from_ymd_opt(2026, 12, 25).unwrap_or_default())
    }
}

impl Calendar {
    pub(crate) fn today(self) -> NaiveDate {
        match self {
            Self::Fixed(date) => date,
            Self::Clock(read) => read(),
        }
    }
}
