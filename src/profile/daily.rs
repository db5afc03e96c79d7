//! The saved state of the daily puzzle. Results are stored by date, so none is lost if the clock is
//! set back.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};

use crate::games::Money;
use crate::games::fortune::{Game, daily};

/// Limits the size of the file. It is enough for more than ten years.
const MAX_DAYS: usize = 4_000;

/// The result of every daily puzzle that has been played, and the latest attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyHistory {
    /// The latest attempt, finished or not.
    pub(crate) attempt: Option<Attempt>,
    days: BTreeMap<NaiveDate, DailyResult>,
}

/// The game for one date's puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) date: NaiveDate,
    #[serde(deserialize_with = "daily_game")]
    pub(crate) game: Game,
    /// A coloured square for each move so far, for the share text.
    pub(crate) squares: String,
}

fn daily_game<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    let mut game = Game::deserialize(from)?;
    game.migrate_to_daily_format();
    Ok(game)
}

/// The result of a finished daily puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    /// Zero if the puzzle was not solved, and always more than zero if it was.
    pub(crate) score: Money,
    pub(crate) squares: String,
    /// How the score was made, if the puzzle was solved. Profiles before version 3 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) parts: Option<daily::ScoreParts>,
    /// What the hard computer player scored. It is zero if that failed, or if the day is from a
    /// profile before version 3.
    #[serde(default)]
    pub(crate) par: Money,
}

impl DailyResult {
    pub(crate) fn is_solved(&self) -> bool {
        self.score > Money::ZERO
    }
}

impl DailyHistory {
    /// The result for `date`, if that day's puzzle was finished.
    pub(crate) fn result_on(&self, date: NaiveDate) -> Option<&DailyResult> {
        self.days.get(&date)
    }

    /// The latest day up to `today` whose puzzle was finished.
    pub(crate) fn latest_finished(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.days.range(..=today).next_back().map(|(&date, _)| date)
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = &DailyResult> {
        self.days.values()
    }

    /// The attempt that has been started but not finished, whatever its date.
    pub(crate) fn in_progress(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.game.is_in_progress())
    }

    /// Whether there is a puzzle to play or to finish.
    pub(crate) fn is_due(&self, today: NaiveDate) -> bool {
        self.in_progress().is_some() || self.result_on(today).is_none()
    }

    /// Whether a move has been made in a puzzle that is not over.
    pub(crate) fn has_unfinished_moves(&self) -> bool {
        self.in_progress().is_some_and(|attempt| !attempt.squares.is_empty())
    }

    /// Stores a day's result, and drops the oldest result if there are too many.
    pub(crate) fn record(&mut self, date: NaiveDate, day: DailyResult) {
        self.days.insert(date, day);
        if self.days.len() > MAX_DAYS {
            self.days.pop_first();
        }
    }

    /// How many days in a row had been solved by the end of the day `last`.
    pub(crate) fn streak_ending_on(&self, last: NaiveDate) -> u32 {
        let is_solved =
            |date: &NaiveDate| self.result_on(*date).is_some_and(DailyResult::is_solved);
        daily::days_back(last).take_while(is_solved).map(|_| 1).sum()
    }

    /// How many days in a row have been solved. The streak counts only if it reaches yesterday or a
    /// later day.
    pub(crate) fn streak(&self, today: NaiveDate) -> u32 {
        let ending_on = |(&last, _): (&NaiveDate, _)| self.streak_ending_on(last);
        // Losing today's puzzle ends yesterday's streak. If the clock was set back, the latest
        // result is in the future, and its streak may be longer.
        let from = today.pred_opt().filter(|_| self.result_on(today).is_none()).unwrap_or(today);
        let mut recent = self.days.range(from..);
        [recent.next(), recent.next_back()].into_iter().flatten().map(ending_on).max().unwrap_or(0)
    }
}
