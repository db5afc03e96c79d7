//! Sentences for the profile, its statistics and its trophies.

use chrono::NaiveDate;

use super::Unit;
use crate::games::Money;
use crate::profile::{CasinoTotals, OpenError, OpenedProfile, Profile, SaveState, Setup, Trophy};
use crate::text::{capitalized, clean, counted, group_digits};

/// The warning that is shown before the profile is reset.
pub(crate) fn start_afresh_warning(is_classroom: bool) -> String {
    let purse = if is_classroom { "" } else { "The purse goes back to $1,000. " };
    format!(
        "{purse}The statistics, trophies, daily results and the games of no class are forgotten for \
         good. Settings, lists and classes stay."
    )
}

/// Explains why the profile could not be opened, and what happens instead. Returns `None` if it
/// opened normally.
pub(crate) fn open_error_notice(opened: &OpenedProfile) -> Option<String> {
    let cause = match opened.error.as_ref()? {
        error @ (OpenError::InUse { .. } | OpenError::Unavailable { .. } | OpenError::NoFolder) => {
            capitalized(&error.to_string())
        }
        // The other messages begin with a path, which must not be capitalized.
        other => other.to_string(),
    };
    let outcome = match (&opened.damaged_file, opened.store.save_state()) {
        (Some(path), _) => {
            format!("It has been set aside as {}, and you start afresh.", path.display())
        }
        (None, SaveState::Guest) => {
            "You play as a guest, so your play is not saved. Changes to your lists are.".to_owned()
        }
        (None, _) => "Nothing there is changed. You can play, but it is not saved.".to_owned(),
    };
    Some(format!("{cause}.\n{outcome}"))
}

/// A notice that saving has failed, if it worked `before` and does not work `now`.
pub(crate) fn saving_failed(before: &SaveState, now: &SaveState) -> Option<String> {
    match (before, now) {
        (SaveState::Saved, SaveState::NotSaved(cause)) => {
            Some(format!("That move was not saved: {cause}. Play goes on."))
        }
        _ => None,
    }
}

/// The casino's statistics as a table: a heading row, a row for slots and a row for roulette.
pub(crate) fn casino_table(profile: &Profile) -> [[String; 7]; 3] {
    let percent =
        |share: Option<f64>| share.map_or("-".to_owned(), |s| format!("{:.2}%", s * 100.0));
    let row = |name: &str, totals: &CasinoTotals| {
        [
            name.to_owned(),
            group_digits(totals.plays),
            totals.wagered.to_string(),
            totals.paid.to_string(),
            if totals.biggest_win == Money::ZERO {
                "-".to_owned()
            } else {
                totals.biggest_win.to_string()
            },
            percent(totals.actual_return()),
            percent(totals.expected_return()),
        ]
    };
    [
        ["", "Plays", "Wagered", "Paid", "Best payout", "Return", "Expected"].map(str::to_owned),
        row("Slots", &profile.statistics.slots),
        row("Roulette", &profile.statistics.roulette),
    ]
}

/// "Purse $950, with $100 from top-ups."
pub(crate) fn purse_summary(profile: &Profile) -> String {
    format!("Purse {}, with {} from top-ups.", profile.purse.balance(), profile.purse.top_ups())
}

/// "Recursion wheel: 12 spins, best streak 4."
pub(crate) fn recursion_summary(profile: &Profile) -> String {
    let score = profile.statistics.recursion;
    format!("Recursion wheel: {}, best streak {}.", counted(score.spins, "spin"), score.best_streak)
}

/// "Wheel of Fortune: 3 games finished."
pub(crate) fn fortune_summary(profile: &Profile) -> String {
    format!("Wheel of Fortune: {} finished.", counted(profile.statistics.fortune.games, "game"))
}

/// How often the player chose the best hold. Returns `None` until the Hold machine has been played.
pub(crate) fn holds_summary(profile: &Profile) -> Option<String> {
    let holds = profile.statistics.holds;
    let share = super::odds::percent(holds.best_share()?);
    Some(format!("Best holds: {share} of {}.", counted(holds.plays, "play")))
}

/// Announces newly earned trophies: "Trophy: Peachy! Get three peaches." Returns `None` if there
/// are none.
pub(crate) fn new_trophies(trophies: &[Trophy]) -> Option<String> {
    let titles = trophies.iter().map(|trophy| trophy.title()).collect::<Vec<_>>().join(", ");
    match trophies {
        [] => None,
        [only] => Some(format!("Trophy: {titles}! {}.", only.task())),
        _ => Some(format!("Trophies: {titles}!")),
    }
}

/// The ways to announce newly earned trophies, from the longest to the shortest, for a line that may
/// be too narrow for [`new_trophies`].
pub(crate) fn trophy_notices(trophies: &[Trophy]) -> Vec<String> {
    let shorter = match trophies {
        [] => Vec::new(),
        [only] => vec![format!("Trophy: {}!", only.title()), "New trophy!".to_owned()],
        _ => vec![format!("{} new trophies!", trophies.len())],
    };
    new_trophies(trophies).into_iter().chain(shorter).collect()
}

/// The trophies that are shown. The classroom has none for gambling.
pub(crate) fn visible_trophies(is_classroom: bool) -> Vec<Trophy> {
    Trophy::ALL
        .iter()
        .copied()
        .filter(|trophy| !(is_classroom && trophy.is_for_gambling()))
        .collect()
}

/// How many of the visible trophies have been earned, and how many there are.
pub(crate) fn trophy_tally(profile: &Profile, is_classroom: bool) -> (usize, usize) {
    let trophies = visible_trophies(is_classroom);
    (trophies.iter().filter(|&&trophy| profile.trophies.has(trophy)).count(), trophies.len())
}

pub(crate) fn trophy_count(profile: &Profile, is_classroom: bool) -> String {
    let (earned, total) = trophy_tally(profile, is_classroom);
    format!("{earned} of {total} trophies earned.")
}

/// The progress towards a trophy: "3 of 25", or "earned".
pub(crate) fn trophy_progress(profile: &Profile, trophy: Trophy) -> String {
    match profile.trophies.progress(trophy) {
        progress if progress == trophy.goal() => "earned".to_owned(),
        progress => format!("{progress} of {}", trophy.goal()),
    }
}

/// "Wordsmith, 3 of 25. Solve 25 puzzles."
pub(crate) fn trophy_summary(profile: &Profile, trophy: Trophy) -> String {
    format!("{}, {}. {}.", trophy.title(), trophy_progress(profile, trophy), trophy.task())
}

/// The statistics of the purse, slots and roulette, as lines of text.
fn casino_statistics(profile: &Profile) -> Vec<String> {
    let mut lines = vec![purse_summary(profile), String::new()];
    lines.extend(casino_table(profile).map(
        |[name, plays, wagered, paid, biggest, actual, exact]| {
            format!(
                "{name:<8} {plays:>9} {wagered:>12} {paid:>12} {biggest:>12} {actual:>9} {exact:>9}"
            )
        },
    ));
    lines.push(String::new());
    lines.extend(holds_summary(profile));
    lines
}

/// All the statistics, as lines of text. The classroom has none for the casino.
pub(crate) fn statistics(profile: &Profile, today: NaiveDate, is_classroom: bool) -> Vec<String> {
    let mut lines = if is_classroom { Vec::new() } else { casino_statistics(profile) };
    lines.extend([
        trophy_count(profile, is_classroom),
        super::daily::statistics(&profile.daily, today),
    ]);
    lines.extend([recursion_summary(profile), fortune_summary(profile)]);
    let scores = profile.statistics.fortune.best_scores.iter().zip(1..);
    lines.extend(scores.map(|(best, rank)| {
        let (name, width) = (clean(&best.name), Setup::MAX_NAME_CHARS);
        format!("{rank:>4}. {name:<width$} {:>10}", Unit::new(is_classroom).show(best.score))
    }));
    lines
}
