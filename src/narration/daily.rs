//! Sentences for the daily puzzle.

use chrono::NaiveDate;

use super::Unit;
use crate::games::fortune::daily;
use crate::profile::{DailyHistory, DailyResult};
use crate::text::{clean, counted};

pub(crate) const DESCRIPTION: &str =
    "One puzzle, the same for everyone today. One try, and five lives.";

pub(crate) const RULES: &[&str] = &[
    "Everyone has the same puzzle and the same spins today, and one try. Spin and call a consonant, \
     buy a vowel for $250, or solve.",
    "You have five lives. A miss, a wrong guess, a pass, Bankrupt and Lose a Turn each cost one. \
     With none left, the score is 0.",
    "A solve scores your money, $250 for each tile still hidden, and $1,000 for each life left. \
     The streak counts the days in a row that you have solved.",
];

pub(super) const SOLVED: &str = "Solved!";

/// "1 life" or "3 lives".
pub(crate) fn lives(count: u8) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

/// The text that players copy to share their result: the date, the score and a square for each
/// move. It does not reveal the answer.
pub(crate) fn share_text(date: NaiveDate, day: &DailyResult, unit: Unit) -> String {
    format!("spincade daily {date}: {}\n{}", unit.show(day.score), clean(&day.squares))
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
