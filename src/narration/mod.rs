//! The sentences that both front ends use for events, refusals and results.
//!
//! None of them names a key that only one front end has. Those that `--plain` prints are ASCII, apart
//! from the player's own text and the daily puzzle's squares.

mod audience;
pub(crate) mod backup;
pub(crate) mod daily;
pub(crate) mod fortune;
pub(crate) mod handout;
pub(crate) mod lists;
pub(crate) mod odds;
pub(crate) mod odds_report;
pub(crate) mod practice;
pub(crate) mod profile;
mod prompts;
pub(crate) mod recursion;
pub(crate) mod results;
pub(crate) mod roulette;
pub(crate) mod sentences;
pub(crate) mod setup;
pub(crate) mod slots;
pub(crate) mod spoken;
mod unit;

pub(crate) use audience::Wording;
pub(crate) use unit::Unit;

use crate::arcade::GameKind;
use crate::games::Money;

pub(crate) const TOP_UP_OFFER: &str = "Your purse is empty. Would you like a free $100?";
pub(crate) const TOPPED_UP: &str = "Here is $100, on the house.";

pub(crate) const NOT_IN_CLASSROOM: &str =
    "The classroom switch is on, so slots, roulette and the odds lab are off.";
const PURSE_RULE: &str =
    "Slots and roulette share one purse. If it runs out, you are offered a free $100.";

/// What has been won or lost since the program started: "This sitting +$25".
pub(crate) fn gain_since_launch(gain: Money) -> String {
    format!("This sitting {}", gain.to_signed_string())
}

pub(crate) fn title(game: GameKind) -> &'static str {
    match game {
        GameKind::Fortune => "Wheel of Fortune",
        GameKind::Recursion => "Recursion wheel",
        GameKind::Slots => "Slots",
        GameKind::Roulette => "Roulette",
    }
}

/// A one-line description of a game, for the menu.
pub(crate) fn description(game: GameKind) -> &'static str {
    match game {
        GameKind::Fortune => {
            "Spin, call letters and solve the puzzle, with friends or the computer."
        }
        GameKind::Recursion => "Spin for a number, predict the answer, and watch the calls unfold.",
        GameKind::Slots => "Three reels and seven fruit. Three peaches is the jackpot.",
        GameKind::Roulette => "Three wheels, and every bet of the real table.",
    }
}
