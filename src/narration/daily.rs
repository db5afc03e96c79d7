//! Sentences for the daily puzzle.

use chrono::NaiveDate;

use super::Unit;
use crate::arcade::{Arcade, SessionKind};
use crate::games::Money;
use crate::games::fortune::daily;
use crate::packs::link::Address;
use crate::profile::{DailyHistory, DailyResult};
use crate::text::{clean, counted};

pub(crate) const DESCRIPTION: &str =
    "One puzzle, the same for everyone today. One try, and five lives.";

pub(crate) const RULES: &[&str] = &[
    "Everyone has the same puzzle and the same spins today, and one try. Spin and call a consonant, \
     buy a vowel for 250, or solve.",
    "You have five lives. A letter that is not there, a wrong answer and a pass each cost one. Bad \
     luck costs none, but Bankrupt takes your winnings. With no life left, the score is 0.",
    "A solve scores your winnings, 250 for each tile still hidden, and 1,000 for each life left. \
     Par is what the hard computer player scores on the same puzzle and spins. The streak counts \
     the days in a row that you have solved.",
];

pub(super) const SOLVED: &str = "Solved!";

/// "1 life" or "3 lives".
pub(crate) fn lives(count: u8) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

/// The text that players copy to share their result: the date, the score, par, the streak and a
/// square for each move. It does not reveal the answer. A guest has no `streak`. It ends with a
/// link, if the page's `address` is known.
pub(crate) fn share_text(
    date: NaiveDate,
    day: &DailyResult,
    streak: Option<u32>,
    unit: Unit,
    address: Option<Address>,
) -> String {
    let par = (day.par > Money::ZERO).then(|| format!("par {}", unit.show(day.par)));
    let streak = streak.map(|days| format!("streak {days}"));
    let figures: Vec<_> = [unit.show(day.score)].into_iter().chain(par).chain(streak).collect();
    let link = address.map(|address| format!("\n{address}#daily")).unwrap_or_default();
    format!("spincade daily {date}: {}\n{}{link}", figures.join(", "), clean(&day.squares))
}

/// The share text of a daily puzzle, if it is over.
pub(crate) fn share_text_in(arcade: &Arcade, kind: SessionKind, date: NaiveDate) -> Option<String> {
    let streak =
        (!arcade.is_daily_guest(kind)).then(|| arcade.profile().daily.streak_ending_on(date));
    Some(share_text(
        date,
        arcade.daily_result(kind, date)?,
        streak,
        Unit::new(arcade.is_classroom()),
        arcade.address(),
    ))
}

/// How a score was made: "$1,400 won + $2,250 for 9 hidden tiles + $4,000 for 4 lives".
pub(crate) fn score_parts(day: &DailyResult, unit: Unit) -> Option<String> {
    let parts = day.parts?;
    let [won, tiles, spare] =
        [parts.round, parts.for_tiles(), parts.for_lives()].map(|sum| unit.show(sum));
    let (hidden, left) = (counted(parts.hidden, "hidden tile"), lives(parts.lives));
    Some(format!("{won} won + {tiles} for {hidden} + {spare} for {left}"))
}

/// Says what par is, and how far the score is above or below it. A par of 0 is not shown.
pub(crate) fn par(day: &DailyResult, unit: Unit) -> Option<String> {
    let comparison = match day.score - day.par {
        Money::ZERO => "You matched it.".to_owned(),
        lead if lead > Money::ZERO => format!("You beat it by {}.", unit.show(lead)),
        lead => format!("You are {} short of it.", unit.show(-lead)),
    };
    (day.par > Money::ZERO)
        .then(|| format!("Par, the computer's score, is {}. {comparison}", unit.show(day.par)))
}

/// What the menu calls the daily puzzle: "Today's puzzle, played", or an earlier day's that is
/// unfinished.
pub(crate) fn title(dailies: &DailyHistory, today: NaiveDate) -> String {
    match dailies.in_progress() {
        Some(attempt) if attempt.date != today => format!("Puzzle of {}, begun", attempt.date),
        _ if !dailies.is_due(today) => "Today's puzzle, played".to_owned(),
        _ if dailies.has_unfinished_moves() => "Today's puzzle, begun".to_owned(),
        _ => "Today's puzzle".to_owned(),
    }
}

/// Says that today's puzzle is unfinished, or gives its score. Before the first move, it describes
/// the daily puzzle.
pub(crate) fn status(dailies: &DailyHistory, today: NaiveDate, unit: Unit) -> String {
    match dailies.result_on(today) {
        _ if dailies.has_unfinished_moves() => "Carry on where you left it.".to_owned(),
        Some(day) => {
            format!("You scored {} today. {}", unit.show(day.score), streak(dailies, today))
        }
        None => DESCRIPTION.to_owned(),
    }
}

/// "Streak: 3 days."
pub(crate) fn streak(dailies: &DailyHistory, today: NaiveDate) -> String {
    format!("Streak: {}.", counted(dailies.streak(today), "day"))
}

/// "Daily puzzle: 8 of 10 solved. Streak: 3 days."
pub(crate) fn statistics(dailies: &DailyHistory, today: NaiveDate) -> String {
    let solved = dailies.results().filter(|day| day.is_solved()).count();
    format!(
        "Daily puzzle: {solved} of {} solved. {}",
        dailies.results().count(),
        streak(dailies, today)
    )
}

/// The date and score of each puzzle played in the three weeks up to `last`, newest first.
pub(crate) fn recent_scores(dailies: &DailyHistory, last: NaiveDate, unit: Unit) -> String {
    let played = |date| Some(format!("{date} {}", unit.show(dailies.result_on(date)?.score)));
    format!(
        "Lately: {}.",
        daily::days_back(last).take(21).filter_map(played).collect::<Vec<_>>().join(", ")
    )
}
