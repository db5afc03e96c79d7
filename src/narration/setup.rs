//! Sentences for setting up and starting a game of Wheel of Fortune.

use super::Unit;
use super::fortune::summary;
use crate::arcade::StartError;
use crate::games::fortune::{Format, Game};
use crate::packs::Cause;
use crate::profile::Setup;
use crate::text::{counted, sentence};
use crate::user_input::RenamedPlayer;

/// "Classic", "Show" or "Race".
pub(crate) fn rules_name(format: Format) -> &'static str {
    match format {
        Format::Classic => "Classic",
        Format::FullShow | Format::ShortShow(_) => "Show",
        Format::Race(_) => "Race",
        Format::Practice(_) => "Practice",
        Format::Daily => "Daily puzzle",
    }
}

/// "Classic", "Full show", "Show of 3 rounds" or "Race of 10 puzzles".
pub(crate) fn format_name(format: Format) -> String {
    match format {
        Format::Classic | Format::Daily => rules_name(format).to_owned(),
        Format::FullShow => "Full show".to_owned(),
        Format::ShortShow(rounds) => format!("Show of {}", counted(rounds, "round")),
        Format::Race(puzzles) => format!("Race of {}", counted(puzzles, "puzzle")),
        Format::Practice(words) => format!("Practice of {}", counted(words, "word")),
    }
}

/// Explains why a game could not be started.
pub(crate) fn start_error(error: &StartError) -> String {
    const MAX_CATEGORIES_LISTED: usize = 25;
    match error {
        StartError::List(error) if matches!(error.cause(), Cause::NotInstalled) => {
            format!("The list \"{}\" has been deleted. Choose another.", error.list())
        }
        StartError::List(error) => error.to_string(),
        StartError::NoList => "No list is chosen. Choose one to play from.".to_owned(),
        StartError::File(error) => error.to_string(),
        StartError::Prizes(error) => sentence(error),
        StartError::NothingToReview => {
            "There is nothing to review: no word was hard the last time it was played.".to_owned()
        }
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
pub(crate) fn replace_warning(game: &Game, unit: Unit) -> String {
    format!("A game is under way: {}.\nStarting a new one ends it for good.", summary(game, unit))
}

/// Warns that deleting a class cannot be undone.
pub(crate) fn delete_class_warning(name: &str) -> String {
    format!("The set-up, the unfinished game and the results of {name} are deleted for good.")
}

/// Warns that deleting results cannot be undone.
pub(crate) fn delete_results_warning(class: Option<&str>) -> String {
    format!(
        "The results of all finished games of {} are deleted for good, so save them first if you \
         need them. The hard words stay for a review.",
        class.unwrap_or("no class")
    )
}

/// Says that a running order is ignored, if the lists have one and the rules are Classic.
pub(crate) fn running_order_warning(setup: &Setup, has_places: bool) -> Option<&'static str> {
    (has_places && setup.format == Format::Classic && !setup.is_review).then_some(
        "This list has a running order, which Classic ignores. Choose Show to follow it.",
    )
}

pub(crate) const NO_SPARE: &str = "No puzzle is spare, so none can be skipped.";
