//! What is kept of the daily puzzle. It goes by date, so a clock that is set back loses nothing.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::games::Money;
use crate::games::fortune::{Game, daily};

/// Over ten years, while it limits the size of the file.
const DAYS_KEPT: usize = 4_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dailies {
    /// The latest, finished or not.
    pub(crate) attempt: Option<Attempt>,
    days: BTreeMap<NaiveDate, Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) date: NaiveDate,
    pub(crate) game: Game,
    /// One for each move so far.
    pub(crate) squares: String,
}

/// A day that has been played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Day {
    /// Any solve scores something.
    pub(crate) score: Money,
    pub(crate) squares: String,
}

impl Day {
    pub(crate) fn is_solved(&self) -> bool {
        self.score > Money::ZERO
    }
}

impl Dailies {
    pub(crate) fn on(&self, date: NaiveDate) -> Option<&Day> {
        self.days.get(&date)
    }

    pub(crate) fn days(&self) -> impl Iterator<Item = &Day> {
        self.days.values()
    }

    /// The attempt that has been begun and not finished, whatever its day.
    pub(crate) fn under_way(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.game.is_under_way())
    }

    /// Whether there is a puzzle to play or to finish.
    pub(crate) fn is_due(&self, today: NaiveDate) -> bool {
        self.under_way().is_some() || self.on(today).is_none()
    }

    /// Whether a move has been made in a puzzle that is not over.
    pub(crate) fn is_begun(&self) -> bool {
        self.under_way().is_some_and(|attempt| !attempt.squares.is_empty())
    }

    pub(crate) fn record(&mut self, date: NaiveDate, day: Day) {
        self.days.insert(date, day);
        if self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
    }

    /// How many days in a row have been solved, up to yesterday or any later day.
    pub(crate) fn streak(&self, today: NaiveDate) -> u32 {
        let is_solved = |date: &NaiveDate| self.on(*date).is_some_and(Day::is_solved);
        let ending_on = |(&last, _): (&NaiveDate, _)| {
            daily::days_back(last).take_while(is_solved).map(|_| 1).sum()
        };
        // A day lost today ends yesterday's streak. A day ahead of the clock may have a longer one.
        let from = today.pred_opt().filter(|_| self.on(today).is_none()).unwrap_or(today);
        let mut recent = self.days.range(from..);
        [recent.next(), recent.next_back()].into_iter().flatten().map(ending_on).max().unwrap_or(0)
    }
}
