//! The daily puzzle. While it is open, it is the game that Wheel of Fortune's moves are made in.

use chrono::NaiveDate;

use super::{Arcade, StartError};
use crate::games::fortune::{Event, Move, Refusal, daily};
use crate::packs::Source;
use crate::profile::{Attempt, Day, Trophy};

/// Where today's date comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Calendar {
    Fixed(NaiveDate),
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

impl Arcade {
    pub(crate) fn today(&self) -> NaiveDate {
        self.calendar.today()
    }

    /// Whether there is a daily puzzle to play or to finish.
    pub(crate) fn is_daily_due(&self) -> bool {
        let dailies = &self.profile.daily;
        dailies.under_way().is_some() || dailies.on(self.today()).is_none()
    }

    /// Turns to the puzzle that was left unfinished, on whatever day, or else to today's. It gives
    /// that day, and whether it is still to be played.
    pub(crate) fn open_daily(&mut self) -> Result<(NaiveDate, bool), StartError> {
        let (date, is_due) = (self.today(), self.is_daily_due());
        self.is_at_daily = is_due;
        self.withdraw_choice();
        if let Some(attempt) = self.profile.daily.under_way() {
            return Ok((attempt.date, true));
        } else if is_due {
            let pack = self.library.load(&Source::Television).map_err(StartError::List)?;
            let puzzle = pack.puzzle(&pack.entries()[daily::place(date, pack.entries().len())]);
            let game = daily::game(date, puzzle).map_err(StartError::Refused)?;
            self.profile.daily.attempt = Some(Attempt { date, game, squares: String::new() });
        }
        Ok((date, is_due))
    }

    /// Turns back to the latest game of Wheel of Fortune.
    pub(crate) fn close_daily(&mut self) {
        if std::mem::take(&mut self.is_at_daily) {
            self.withdraw_choice();
        }
    }

    pub(crate) fn daily(&self) -> Option<&Attempt> {
        self.profile.daily.attempt.as_ref().filter(|_| self.is_at_daily)
    }

    pub(super) fn advance_daily(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let attempt = self.profile.daily.attempt.as_mut().ok_or(Refusal::NotNow)?;
        let events = attempt.game.play(action)?;
        attempt.squares.extend(daily::square(&events));
        let Attempt { date, game, squares } = attempt.clone();
        self.withdraw_choice();
        if game.is_over() {
            let day = Day { score: game.current().total(), squares };
            self.credit_if(day.is_solved(), Trophy::Daily);
            self.credit_if(game.lives() == Some(daily::LIVES), Trophy::FullOfLife);
            self.profile.daily.record(date, day);
            self.credit(Trophy::Week, self.profile.daily.streak(date));
        }
        self.credit_fortune(&game, &events);
        self.save();
        Ok(events)
    }
}
