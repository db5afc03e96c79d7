//! The commands that can be typed at the set-up prompt in `--plain` mode, such as `class 7A`. They
//! are commands and not questions, because scripts answer the questions by position.

use crate::arcade::languages;
use crate::games::fortune::{Format, Game};
use crate::narration::{fortune::summary, setup as words};
use crate::plain::console::{Console, ConsoleResult};
use crate::profile::Setup;
use crate::text::{capitalized, counted};
use crate::user_input::{parse_path, parse_prizes};

/// Says what the commands have changed from the usual, and warns of what may surprise the host.
pub(super) fn describe_extras(console: &mut Console, setup: &Setup) -> ConsoleResult {
    let preview = console.arcade.dealer().preview(setup).ok().map(|(game, _)| game);
    let mut lists = setup.lists.iter().filter_map(|list| console.arcade.library().load(list).ok());
    let has_places = lists.any(|pack| pack.places().next().is_some());
    let (saved, class) = (console.arcade.saved_matches(), console.arcade.class_name());
    let unfinished = saved.unfinished().filter(|_| class.is_some());
    let language = setup.screen_language.as_ref();
    let lines = [
        class.map(|name| format!("Class: {name}.")),
        unfinished.map(|game| {
            format!("Type continue for its unfinished game: {}.", summary(game, console.unit()))
        }),
        setup.is_review.then(|| {
            let count = counted(console.arcade.puzzles_to_review().len(), "hard word");
            format!("Review: {count}, in place of those puzzles.")
        }),
        (!setup.prizes.is_empty()).then(|| format!("Prizes: {}.", setup.prizes.join(", "))),
        setup.shows_articles.then(|| "Articles show from the start.".to_owned()),
        setup
            .time_limit()
            .filter(|_| setup.is_open_ended())
            .map(|minutes| format!("Rounds go on for {}.", counted(minutes, "minute"))),
        preview
            .as_ref()
            .map(Game::format)
            .filter(|&format| format.is_race() && format != setup.format)
            .map(|format| {
                format!("With these puzzles it is a {}.", words::format_name(format).to_lowercase())
            }),
        language
            .map(|_| format!("The full screen's language: {}.", languages::short_name(language))),
        words::running_order_warning(setup, has_places).map(str::to_owned),
        preview
            .filter(|game| game.replacement_puzzle().is_none())
            .map(|_| words::NO_SPARE.to_owned()),
    ];
    lines.into_iter().flatten().try_for_each(|line| console.say(line))
}

/// Carries out the latest entry. Returns `false` if it is not one of these commands.
pub(super) fn run(console: &mut Console, setup: &mut Setup) -> ConsoleResult<bool> {
    let entry = console.last_entry();
    let (word, rest) = entry.split_once(' ').unwrap_or((&entry, ""));
    match (word.to_lowercase().as_str(), rest.to_lowercase().as_str()) {
        ("race", "") => setup.format = Format::RACE,
        ("race", length) => match length.parse().map(Format::Race) {
            Ok(race) if race.is_playable() => setup.format = race,
            _ => console.refuse(&format!("A race has 1 to {} puzzles.", Format::MAX_ROUNDS))?,
        },
        ("review", state @ ("" | "on" | "off")) => setup.is_review = state != "off",
        ("articles", state @ ("" | "on" | "off")) => setup.shows_articles = state != "off",
        ("until", state @ ("time up" | "time off")) => setup.until_time_is_up = state == "time up",
        ("prizes", "off") => setup.prizes.clear(),
        ("prizes", labels) if !labels.is_empty() => match parse_prizes(rest) {
            Ok(prizes) => setup.prizes = prizes,
            Err(error) => console.refuse(&format!("{}.", capitalized(&error.to_string())))?,
        },
        ("language", name) if !name.is_empty() => match languages::resolve(&parse_path(rest)) {
            Ok(language) => setup.screen_language = language,
            Err(error) => console.refuse(&format!("{}.", capitalized(&error.to_string())))?,
        },
        _ => return run_class_command(console, &word.to_lowercase(), rest, setup),
    }
    Ok(true)
}

/// Carries out a command that lists, opens, renames or deletes a class.
fn run_class_command(
    console: &mut Console,
    word: &str,
    rest: &str,
    setup: &mut Setup,
) -> ConsoleResult<bool> {
    let (second_word, new_name) = rest.split_once(' ').unwrap_or((rest, ""));
    let open = console.arcade.class_name().map(str::to_owned);
    let result = match (word, second_word.to_lowercase().as_str(), open) {
        ("class" | "classes", "", _) => {
            let names = console.arcade.class_names().join(", ");
            let names = if names.is_empty() { "none yet" } else { &names };
            return console
                .say(format_args!("Classes: {names}. Type class and a name to open or add one."))
                .map(|()| true);
        }
        ("class", ..) | ("no", "class", _) => {
            let is_new = word == "class" && !console.arcade.has_class(rest);
            // What has been chosen so far goes to a new class, and otherwise stays where it is.
            if is_new {
                console.arcade.add_class(rest, setup.clone())
            } else {
                console.arcade.open_class((word == "class").then_some(rest))
            }
        }
        ("rename", "class", Some(_)) => console.arcade.rename_class(new_name),
        ("rename" | "delete", "class", None) if word == "rename" || new_name.is_empty() => {
            return console.say("First type class and its name.").map(|()| true);
        }
        ("delete", "class", open) => {
            let name = open.filter(|_| new_name.is_empty()).unwrap_or(new_name.to_owned());
            console.say(words::delete_class_warning(&name))?;
            if !console.confirm(&format!("Delete {name}?"))? {
                return Ok(true);
            }
            console.arcade.delete_class(&name)
        }
        _ => return Ok(false),
    };
    match result {
        Ok(()) => *setup = console.arcade.saved_matches().setup.clone(),
        Err(error) => console.say(error)?,
    }
    Ok(true)
}
