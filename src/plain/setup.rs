//! Setting up Wheel of Fortune, a question at a time. Enter keeps each answer as it is.

use std::path::Path;

use super::console::{Console, Talk};
use crate::games::fortune::Format;
use crate::narration::fortune as words;
use crate::packs::{ListOptions, Source};
use crate::profile::Setup;

/// Asks until a game has started, or the player has chosen to keep the one under way.
pub(super) fn run(console: &mut Console) -> Talk {
    console.set_help(&[], "Press Enter to keep an answer as it is.");
    let mut setup = console.arcade.profile().fortune.setup.clone();
    loop {
        let names: Vec<&str> = setup.players.iter().map(|player| player.name.as_str()).collect();
        let lists: Vec<String> = setup.lists.iter().map(Source::name).collect();
        console.say(format_args!(
            "{}, with {}. Puzzles: {}.",
            words::format(setup.format),
            names.join(", "),
            lists.join(", ")
        ))?;
        match console.ask("Press Enter to start, or type change.")?.as_str() {
            "" | "start" => {
                console.arcade.remember_setup(setup.clone());
                if replace(console, setup.clone())? {
                    return Ok(());
                }
            }
            "change" | "c" => change(console, &mut setup)?,
            entry => console.refuse(entry, "")?,
        }
    }
}

/// Starts a game, after asking if that would throw one away. It says whether there is one to play.
pub(super) fn replace(console: &mut Console, setup: Setup) -> Talk<bool> {
    if let Some(warning) =
        console.arcade.fortune_under_way().map(|latest| words::would_replace(&latest.game))
    {
        console.say(warning)?;
        if !console.confirm("Start a new game?")? {
            return Ok(true);
        }
    }
    start(console, setup)
}

/// Starts a game at once, and says whether it could.
pub(super) fn start(console: &mut Console, setup: Setup) -> Talk<bool> {
    match console.arcade.start_fortune(setup) {
        Ok(cautions) => cautions.iter().try_for_each(|caution| console.say(caution)).map(|()| true),
        Err(error) => console.say(words::start_error(&error)).map(|()| false),
    }
}

fn change(console: &mut Console, setup: &mut Setup) -> Talk {
    ask(
        console,
        "Rules: classic, show, or a number of rounds for a short show?",
        &mut setup.format,
        |entry| {
            let short =
                entry.parse().ok().map(Format::ShortShow).filter(|format| format.is_playable());
            match entry.to_lowercase().as_str() {
                "classic" => Ok(Format::Classic),
                "show" => Ok(Format::FullShow),
                _ => short.ok_or(format!("Type classic, show, or 1 to {}.", Format::MAX_ROUNDS)),
            }
        },
    )?;
    ask(console, "Players, such as Ana, Ben, bot:hard?", &mut setup.players, Setup::parse_players)?;
    let library = console.arcade.library().clone();
    ask(
        console,
        "Puzzles: built-in, an installed list's name, or a file?",
        &mut setup.lists,
        |entry| {
            let list = library.source(Path::new(entry), &ListOptions::default());
            library.load(&list).map(|_| vec![list]).map_err(|error| error.to_string())
        },
    )?;
    ask(console, "Category: all, or its name?", &mut setup.categories, |entry| {
        Ok(if entry.eq_ignore_ascii_case("all") { Vec::new() } else { vec![entry.to_owned()] })
    })?;
    ask(console, "Order: shuffled or listed?", &mut setup.in_order, |entry| {
        match entry.to_lowercase().as_str() {
            "shuffled" => Ok(false),
            "listed" => Ok(true),
            _ => Err("Type shuffled or listed.".to_owned()),
        }
    })
}

fn ask<T>(
    console: &mut Console,
    question: &str,
    answer: &mut T,
    read: impl Fn(&str) -> Result<T, String>,
) -> Talk {
    loop {
        let entry = console.ask_text(question)?;
        if entry.is_empty() {
            return Ok(());
        }
        match read(&entry) {
            Ok(value) => {
                *answer = value;
                return Ok(());
            }
            Err(advice) => console.refuse(&entry, &crate::text::capitalized(&advice))?,
        }
    }
}
