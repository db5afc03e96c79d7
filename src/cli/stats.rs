//! `spincade stats`. It only reads, so it works while the arcade is open.

use std::io::Write;
use std::path::Path;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::Error;
use super::output::write_json;
use crate::narration;
use crate::profile::{CasinoTotals, Profile};
use crate::storage::DataFolder;

pub(super) fn run(
    data_dir: &Path,
    today: NaiveDate,
    as_json: bool,
    is_classroom: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    let profile = Profile::read(&DataFolder::open(Some(data_dir))).map_err(Error::failure)?;
    if as_json {
        return write_json(&to_json(&profile, today), out);
    }
    Ok(writeln!(
        out,
        "{}",
        narration::profile::statistics(&profile, today, is_classroom).join("\n")
    )?)
}

/// Builds the output of `--json`. The keys are written out here, so that a change to the profile's
/// format cannot change them.
fn to_json(profile: &Profile, today: NaiveDate) -> Value {
    let casino_json = |count_key: &str, totals: &CasinoTotals| {
        json!({
            count_key: totals.plays,
            "wagered": totals.wagered,
            "paid": totals.paid,
            "biggest_win": totals.biggest_win,
            "return": totals.actual_return(),
            "exact_return": totals.expected_return(),
        })
    };
    let statistics = &profile.statistics;
    let best = statistics
        .fortune
        .best_scores
        .iter()
        .map(|best| json!({ "name": best.name, "score": best.score }));
    json!({
        "purse": profile.purse.balance(),
        "top_ups": profile.purse.top_ups(),
        "purse_history": statistics.purse_history,
        "slots": casino_json("plays", &statistics.slots),
        "roulette": casino_json("spins", &statistics.roulette),
        "holds": {
            "plays": statistics.holds.plays,
            "best": statistics.holds.best,
            "best_share": statistics.holds.best_share(),
        },
        "daily": {
            "played": profile.daily.results().count(),
            "solved": profile.daily.results().filter(|day| day.is_solved()).count(),
            "streak": profile.daily.streak(today),
        },
        "trophies": profile.trophies.earned().collect::<Vec<_>>(),
        "recursion": {
            "spins": statistics.recursion.spins,
            "streak": statistics.recursion.streak,
            "best_streak": statistics.recursion.best_streak,
        },
        "fortune": { "games": statistics.fortune.games, "best_scores": best.collect::<Vec<_>>() },
    })
}
