//! The daily puzzle in `--plain` mode.

use super::console::{Console, ConsoleResult, Stop};
use super::fortune;
use crate::arcade::DailyState;
use crate::narration::{daily as words, profile, setup::start_error};

/// Plays today's puzzle unless it has been played, and then prints the streak and the share text.
pub(super) fn run(console: &mut Console) -> ConsoleResult {
    let today = console.arcade.today();
    let state = match console.arcade.dealer().open_daily(today) {
        Ok(state) => state,
        Err(error) => return console.say(start_error(&error)).and(Err(Stop::Menu)),
    };
    let (DailyState::Open(date) | DailyState::Played(date)) = state;
    console.say(format_args!("The puzzle for {date}."))?;
    if state == DailyState::Open(date) {
        fortune::play_daily(console)?;
    } else {
        console.say("You have played it. There is another tomorrow.")?;
    }
    let (dailies, today) = (&console.arcade.profile().daily, console.arcade.today());
    let mut lines =
        vec![words::streak(dailies, today), words::recent_scores(dailies, date, console.unit())];
    lines.extend(dailies.result_on(date).map(|day| words::share_text(date, day, console.unit())));
    lines.extend(profile::new_trophies(&console.arcade.take_new_trophies()));
    console.say(lines.join("\n"))
}
