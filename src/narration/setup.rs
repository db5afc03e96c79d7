//! Sentences for setting up and starting a game of Wheel of Fortune.

use super::fortune::summary;
use crate::arcade::StartError;
use crate::games::fortune::{Format, Game};
use crate::profile::Setup;
use crate::text::counted;
use crate::user_input::RenamedPlayer;

/// "Classic", "Full show" or "Show of 3 rounds".
pub(crate) fn format_name(format: Format) -> String {
    match format {
        Format::Classic => "Classic".to_owned(),
        Format::FullShow => "Full show".to_owned(),
        Format::ShortShow(rounds) => format!("Show of {}", counted(rounds, "round")),
    }
}

/// The order in which the puzzles are played, such as "shuffled".
pub(crate) fn order_name(setup: &Setup) -> &'static str {
    match (setup.in_order, setup.carries_on) {
        (false, _) => "shuffled",
        (true, false) => "in order",
        (true, true) => "in order, carrying on",
    }
}

/// Explains why a game could not be started.
pub(crate) fn start_error(error: &StartError) -> String {
    const MAX_CATEGORIES_LISTED: usize = 25;
    match error {
        StartError::List(error) => error.to_string(),
        StartError::Wheel(error) => error.to_string(),
        StartError::Refused(why) => why.to_string(),
        StartError::NoSuchCategory { name, known } if known.is_empty() => {
            format!("There is no category \"{name}\": the list has no categories.")
        }
        StartError::NoSuchCategory { name, known } => format!(
            "There is no category \"{name}\".\nChoose from: {}{}.",
            known[..known.len().min(MAX_CATEGORIES_LISTED)].join(", "),
            if known.len() > MAX_CATEGORIES_LISTED { ", and more" } else { "" }
        ),
    }
}

/// Says which players were renamed because their names were duplicates. Returns `None` if none
/// were.
pub(crate) fn renamed_players(renamed: &[RenamedPlayer]) -> Option<String> {
    let sentence = |RenamedPlayer { seat, old_name, new_name }: &RenamedPlayer| {
        format!("Two players are called {old_name}, so seat {} is {new_name}.", seat + 1)
    };
    (!renamed.is_empty()).then(|| renamed.iter().map(sentence).collect::<Vec<_>>().join(" "))
}

/// Says that a name was shortened to the length limit.
pub(crate) fn name_shortened(seat: usize, name: &str) -> String {
    let most = Setup::MAX_NAME_CHARS;
    format!("A name has at most {most} characters, so seat {} is {}.", seat + 1, name.trim_end())
}

/// Warns that starting a new game ends the one in progress.
pub(crate) fn replace_warning(game: &Game) -> String {
    format!("A game is under way: {}.\nStarting a new one ends it for good.", summary(game))
}
