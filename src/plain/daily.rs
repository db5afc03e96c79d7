//! The daily puzzle in `--plain` mode.

use chrono::NaiveDate;

use super::console::{Console, ConsoleResult, Stop};
use super::fortune;
use crate::arcade::OpenedDaily;
use crate::narration::{daily as words, profile, setup::start_error};
use crate::text::capitalized;
use crate::user_input::parse_date;

/// Plays today's puzzle unless it has been played, or else an earlier day's as a guest. Then it prints
/// how the score was made, par, the streak and the share text.
pub(super) fn run(console: &mut Console, date: NaiveDate) -> ConsoleResult {
    let OpenedDaily { kind, date, is_played } = match console.arcade.dealer().open_daily(date) {
        Ok(opened) => opened,
        Err(error) => return console.say(start_error(&error)).and(Err(Stop::Menu)),
    };
    console.say(format_args!("The puzzle for {date}."))?;
    if is_played {
        console.say("You have played it. There is another tomorrow.")?;
    } else {
        fortune::play_daily(console, kind)?;
    }
    let (arcade, unit, mut lines) = (&*console.arcade, console.unit(), Vec::new());
    if let Some(day) = arcade.daily_result(kind, date) {
        lines.extend(words::score_parts(day, unit).map(|parts| parts + "."));
        lines.extend(words::par(day, unit));
    }
    if !arcade.is_daily_guest(kind) {
        let dailies = &arcade.profile().daily;
        lines.extend([
            words::streak(dailies, arcade.today()),
            words::recent_scores(dailies, date, unit),
        ]);
    }
    lines.extend(words::share_text_in(arcade, kind, date));
    lines.extend(profile::new_trophies(&console.arcade.take_new_trophies()));
    console.say(lines.join("\n"))
}

/// Plays the puzzle of a date that was typed at the menu.
pub(super) fn run_typed_date(console: &mut Console, text: &str) -> ConsoleResult {
    let today = console.arcade.today();
    match parse_date(text) {
        Ok(date) if date > today => console.refuse("That puzzle is not out yet."),
        Ok(date) => run(console, date),
        Err(error) => console.refuse(&format!("{}.", capitalized(error))),
    }
}
