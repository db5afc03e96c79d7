//! `spincade daily`.

use std::io::Write;

use chrono::NaiveDate;
use clap::Args;

use super::options::Options;
use super::{Environment, Error};
use crate::narration::{Unit, daily as words};
use crate::profile::Profile;
use crate::storage::DataFolder;
use crate::user_input::parse_date;

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Daily {
    /// Play an earlier day's puzzle, as a guest
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<NaiveDate>,
    /// Print the share text of the latest day that you finished
    #[arg(long)]
    pub(super) share: bool,
}

impl Daily {
    /// The date given with `--date`, if it is before today. A date in the future is an error.
    pub(super) fn earlier_day(self, today: NaiveDate) -> Result<Option<NaiveDate>, Error> {
        match self.date {
            Some(date) if date > today => {
                Err(Error::usage(format!("the puzzle for {date} is not out yet; today is {today}")))
            }
            date => Ok(date.filter(|&date| date < today)),
        }
    }

    /// Prints the share text of a finished puzzle, for `--share`.
    pub(super) fn print_share(
        self,
        options: &Options,
        environment: &Environment,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let today = environment.calendar.today();
        let earlier_day = self.earlier_day(today)?;
        let folder = DataFolder::open(Some(&environment.data_dir(options)?));
        let profile = Profile::read(&folder).map_err(Error::failure)?;
        let latest = profile.daily.latest_finished(today).filter(|_| self.date.is_none());
        let date = earlier_day.or(latest).unwrap_or(today);
        let unplayed = || {
            let is_begun = profile.daily.in_progress().is_some_and(|attempt| attempt.date == date);
            Error::failure(match (is_begun, date == today) {
                (true, _) => format!("the puzzle for {date} is unfinished; run `spincade daily`"),
                (_, true) => {
                    format!("the puzzle for {date} has not been played; run `spincade daily`")
                }
                _ => format!("the puzzle for {date} was not played on its day"),
            })
        };
        Ok(writeln!(
            out,
            "{}",
            words::share_text(
                date,
                profile.daily.result_on(date).ok_or_else(unplayed)?,
                Some(profile.daily.streak_ending_on(date)),
                Unit::new(environment.is_classroom(options)),
                profile.settings.known_address()
            )
        )?)
    }
}
