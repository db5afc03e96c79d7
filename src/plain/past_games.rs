//! The results of past games in `--plain` mode.

use std::sync::Arc;

use super::console::{Console, ConsoleResult};
use crate::arcade::ResultsTable;
use crate::games::fortune::GameResults;
use crate::narration::results as words;
use crate::narration::setup::delete_results_warning;
use crate::profile::PastGames;

const HELP: &str = "Type a game's number for its results, or save for a workbook of all these \
    games. Type class and a name for another class's games, or no class. Type delete to delete \
    these results.";

/// Lists the games of the open class, and shows or saves those that the host asks for.
pub(super) fn run(console: &mut Console) -> ConsoleResult {
    console.set_help(&[], HELP);
    let mut class = console.arcade.class_name().map(str::to_owned);
    let past = console.arcade.past_games(class.as_deref()).unwrap_or_default();
    let mut games = list(console, class.as_deref(), past)?;
    loop {
        let entry = console.ask("Type a number, save, class NAME or no class, or press Enter.")?;
        let chosen =
            entry.parse::<usize>().ok().and_then(|number| games.get(number.checked_sub(1)?));
        let wanted = match (entry.as_str(), chosen) {
            ("", _) => return Ok(()),
            (_, Some(game)) => {
                console.say(words::report(game, None, console.unit()))?;
                continue;
            }
            ("save", _) if !games.is_empty() => {
                save(console, ResultsTable { class: class.as_deref(), games: &games })?;
                continue;
            }
            ("delete", _) => {
                console.say(delete_results_warning(class.as_deref()))?;
                if console.confirm("Delete these results?")?
                    && let Err(error) = console.arcade.delete_results(class.as_deref())
                {
                    console.say(error)?;
                }
                class.clone()
            }
            ("no class", _) => None,
            _ if let Some(typed) = entry.strip_prefix("class ") => {
                let mut names = console.arcade.class_names().into_iter();
                Some(names.find(|name| name.to_lowercase() == typed).unwrap_or(typed.to_owned()))
            }
            _ => {
                console.refuse(HELP)?;
                continue;
            }
        };
        match console.arcade.past_games(wanted.as_deref()) {
            Ok(found) => {
                games = list(console, wanted.as_deref(), found)?;
                class = wanted;
            }
            Err(error) => console.say(error)?,
        }
    }
}

/// Reads out the games, and returns them.
fn list(
    console: &mut Console,
    class: Option<&str>,
    PastGames { games, errors }: PastGames,
) -> ConsoleResult<Vec<Arc<GameResults>>> {
    let none_yet = if games.is_empty() { " There are none yet." } else { "" };
    console.say(format_args!("Past games of {}.{none_yet}", class.unwrap_or("no class")))?;
    errors.iter().try_for_each(|error| console.say(format_args!("{error}.")))?;
    for (game, number) in games.iter().zip(1..) {
        console.say(format_args!("{number}. {}", words::game_summary(game)))?;
    }
    Ok(games)
}

/// Saves a workbook, and says where it is.
pub(super) fn save(console: &mut Console, table: ResultsTable) -> ConsoleResult {
    console.say(words::save_outcome(&table.save_workbook()))
}
