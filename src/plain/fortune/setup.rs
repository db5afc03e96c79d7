//! The set-up of Wheel of Fortune in `--plain` mode.

use super::classes;
use crate::arcade::{NewMatch, StartError};
use crate::games::fortune::Game;
use crate::narration::{fortune::summary, results, setup as words};
use crate::options::{Kind, OPTIONS, SetupOption};
use crate::packs::Cause;
use crate::plain::console::{Console, ConsoleResult, Stop};
use crate::plain::lists;
use crate::profile::Setup;
use crate::text::{counted, sentence};
use crate::user_input::{make_names_unique, parse_path};

const HELP: &str = "Type an option and its value, such as rules show, players Ana, Ben or hints \
    always. Type options to hear them all, or change to be asked about each. Type order for the \
    running order, with its answers.\nFor classes, type class, class NAME, no class, rename class NAME \
    or delete class. Type continue for the class's unfinished game.";

/// Asks until a game has started, or the player has chosen to keep the game in progress.
pub(in crate::plain) fn run(console: &mut Console) -> ConsoleResult {
    console.set_help(&[], HELP);
    let mut setup = console.arcade.saved_matches().setup.clone();
    loop {
        if let Some(notice) = words::renamed_players(&make_names_unique(&mut setup.players)) {
            console.say(notice)?;
        }
        remember(console, &setup);
        describe(console, &setup)?;
        let entry = console
            .ask("Press Enter to start, or type an option and its value, change or help.")?;
        let line = console.last_line().trim().to_owned();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        match (entry.as_str(), console.arcade.dealer().preview(&setup)) {
            ("" | "start", Ok(_)) => return confirm_and_start(console, setup),
            ("order", Ok((game, _))) => console.say(results::answer_sheet(&game))?,
            ("" | "start", Err(StartError::List(error)))
                if matches!(error.cause(), Cause::Missing) =>
            {
                console.say(format_args!(
                    "The file {} is missing. To find it, type pack and its path.",
                    error.list()
                ))?;
            }
            ("" | "start" | "order", Err(error)) => console.say(words::start_error(&error))?,
            ("change", _) => {
                ask_each(console, &mut setup).inspect_err(|_| remember(console, &setup))?;
            }
            ("options", _) => {
                for option in &OPTIONS {
                    console.say(format_args!(
                        "{} {}. {}.",
                        option.name,
                        value(console, option, &setup),
                        option.help
                    ))?;
                }
            }
            ("continue", _) if console.arcade.saved_matches().unfinished().is_some() => {
                return Ok(());
            }
            _ if let Some(option) = SetupOption::named(&word.to_lowercase()) => {
                if set(console, option, rest, &mut setup)? && !(option.applies)(&setup) {
                    console.say(format_args!(
                        "{} has no effect on a game like this one.",
                        option.name
                    ))?;
                }
            }
            _ if classes::run(console, &word.to_lowercase(), rest.trim(), &mut setup)? => {}
            _ => console.refuse("Type options to hear what you can set.")?,
        }
    }
}

fn value(console: &Console, option: &SetupOption, setup: &Setup) -> String {
    if let Kind::Lists = option.kind {
        console.arcade.library().names(&setup.lists)
    } else {
        option.get(setup)
    }
}

/// Gives an option the value that was typed, or says why not and returns `false`.
fn set(
    console: &mut Console,
    option: &SetupOption,
    text: &str,
    setup: &mut Setup,
) -> ConsoleResult<bool> {
    let refusal = match option.kind {
        Kind::Switch { .. } => option.set(setup, text).err().map(sentence),
        _ if text.trim().is_empty() => Some(format!("Add a value. {}.", option.help)),
        Kind::Lists => {
            let (library, path) = (console.arcade.library(), parse_path(text));
            let list = library.source(&path, &console.arcade.options_for(&path));
            let refusal = library.load(&list).err().map(|error| format!("{error}."));
            if refusal.is_none() {
                let lists = vec![lists::take_in(console, list)?];
                setup.categories.retain(|_| setup.lists == lists);
                setup.lists = lists;
            }
            refusal
        }
        _ => option.set(setup, text).err().map(sentence),
    };
    refusal.map_or(Ok(true), |reason| console.refuse(&reason).map(|()| false))
}

/// Asks about each option that applies. An empty line keeps its value.
fn ask_each(console: &mut Console, setup: &mut Setup) -> ConsoleResult {
    for option in &OPTIONS {
        while (option.applies)(setup) {
            let (name, now) = (option.name, value(console, option, setup));
            let entry =
                console.ask_text(format_args!("{name}? {}. Enter keeps {now}.", option.help))?;
            let line = console.last_line().to_owned();
            if entry.is_empty() || set(console, option, &line, setup)? {
                break;
            }
        }
    }
    Ok(())
}

/// Says what will be played, with each option that is not as usual, and what may surprise the host.
fn describe(console: &mut Console, setup: &Setup) -> ConsoleResult {
    let preview = console.arcade.dealer().preview(setup).ok().map(|(game, _)| game);
    let format = preview.as_ref().map_or(setup.format, Game::format);
    let is_said = |option: &&SetupOption| {
        let is_unusual = option.get(setup) != option.get(&Setup::default());
        (option.applies)(setup)
            && !["rules", "rounds", "review"].contains(&option.name)
            && (is_unusual || ["players", "pack"].contains(&option.name))
    };
    let mut lines = vec![format!("{}.", words::format_name(format))];
    let line = |option: &SetupOption| format!("{} {}.", option.name, value(console, option, setup));
    lines.extend(OPTIONS.iter().filter(is_said).map(line));
    if setup.is_review {
        lines.push(format!(
            "Review: {}.",
            counted(console.arcade.puzzles_to_review().len(), "hard word")
        ));
    }
    if let Some(class) = console.arcade.class_name() {
        lines.push(format!("Class: {class}."));
        let unfinished =
            console.arcade.saved_matches().unfinished().map(|game| summary(game, console.unit()));
        lines.extend(
            unfinished.map(|game| format!("Type continue for its unfinished game: {game}.")),
        );
    }
    let mut packs = setup.lists.iter().filter_map(|list| console.arcade.library().load(list).ok());
    let has_places = packs.any(|pack| pack.places().next().is_some());
    lines.extend(words::running_order_warning(setup, has_places).map(str::to_owned));
    lines.extend(
        preview
            .filter(|game| game.replacement_puzzle().is_none() && !format.is_practice())
            .map(|_| words::NO_SPARE.to_owned()),
    );
    console.say(lines.join("\n"))
}

/// Saves the set-up, if it has changed.
fn remember(console: &mut Console, setup: &Setup) {
    if console.arcade.saved_matches().setup != *setup {
        console.arcade.remember_setup(setup.clone());
    }
}

/// Starts a new game. If another is in progress, it first asks whether to replace that one.
pub(in crate::plain) fn confirm_and_start(console: &mut Console, setup: Setup) -> ConsoleResult {
    let unit = console.unit();
    let in_progress = console.arcade.prepare_for(&setup);
    if let Some(warning) = in_progress.map(|latest| words::replace_warning(&latest.game, unit)) {
        console.say(warning)?;
        if !console.confirm("Start a new game?")? {
            return Ok(());
        }
    }
    start(console, NewMatch::With(setup))
}

/// Starts a game without asking. If that fails, it prints the reason and goes back to the menu.
pub(super) fn start(console: &mut Console, new_match: NewMatch) -> ConsoleResult {
    if let Some(import) = console.arcade.changed_file(&new_match) {
        lists::accept_import(console, import)?;
    }
    match console.arcade.dealer().start(new_match) {
        Ok(warnings) => warnings.iter().try_for_each(|warning| console.say(warning)),
        Err(error) => console.say(words::start_error(&error)).and(Err(Stop::Menu)),
    }
}
