//! Setting up Wheel of Fortune, a question at a time. Enter keeps each answer as it is.

use crate::games::Choice;
use crate::games::fortune::{Contestant, Format};
use crate::narration::fortune as words;
use crate::packs::{Library, ListOptions, Source};
use crate::plain::console::{Console, Stop, Talk};
use crate::profile::Setup;
use crate::text::{capitalized, clean};
use crate::typed::{parse_path, parse_players, tell_apart};

/// Asks until a game has started, or the player has chosen to keep the one under way.
pub(in crate::plain) fn run(console: &mut Console) -> Talk {
    console.set_help(&[], "Press Enter to keep an answer as it is.");
    let mut setup = console.arcade.profile().fortune.setup.clone();
    loop {
        if let Some(notice) = words::namesakes(&tell_apart(&mut setup.players)) {
            console.say(notice)?;
        }
        let [rules, players, lists, categories, order] = answers(&setup);
        console.say(format_args!(
            "{rules}, with {players}.\nPuzzles: {lists}, {categories}, {order}."
        ))?;
        match console.ask("Press Enter to start, or type change.")?.as_str() {
            "" | "start" => match console.arcade.check_setup(&setup) {
                Ok(_) => {
                    console.arcade.remember_setup(setup.clone());
                    return replace(console, setup);
                }
                Err(error) => console.say(words::start_error(&error))?,
            },
            "change" | "c" => change(console, &mut setup)?,
            _ => console.refuse("Press Enter, or type change or menu.")?,
        }
    }
}

/// Starts a game, after asking if that would throw one away.
pub(in crate::plain) fn replace(console: &mut Console, setup: Setup) -> Talk {
    if let Some(latest) = console.arcade.fortune_under_way() {
        console.say(words::would_replace(&latest.game))?;
        if !console.confirm("Start a new game?")? {
            return Ok(());
        }
    }
    start(console, setup)
}

/// Starts a game at once. If it cannot, it says why and leads to the menu.
pub(super) fn start(console: &mut Console, setup: Setup) -> Talk {
    match console.arcade.start_fortune(setup) {
        Ok(cautions) => cautions.iter().try_for_each(|caution| console.say(caution)),
        Err(error) => console.say(words::start_error(&error)).and(Err(Stop::Menu)),
    }
}

/// The set-up in words, one for each question.
fn answers(setup: &Setup) -> [String; 5] {
    let player = |player: &Contestant| match player.computer {
        Some(level) => format!("{} ({} computer)", player.name, level.name()),
        None => player.name.clone(),
    };
    let categories = setup.categories.join(" and ");
    [
        words::format(setup.format),
        setup.players.iter().map(player).collect::<Vec<_>>().join(", "),
        setup.lists.iter().map(Source::name).collect::<Vec<_>>().join(" and "),
        if categories.is_empty() { "all categories".to_owned() } else { categories },
        if setup.in_order { "in order" } else { "shuffled" }.to_owned(),
    ]
}

fn change(console: &mut Console, setup: &mut Setup) -> Talk {
    let [rules, players, lists, ..] = answers(setup);
    let question = "Rules: classic, show, or a number of rounds for a short show?";
    ask(console, question, &rules, &mut setup.format, read_format)?;
    let question = "Players, such as Ana, Ben, bot:hard?";
    ask(console, question, &players, &mut setup.players, read_players)?;

    let (library, before) = (console.arcade.library().clone(), setup.lists.clone());
    let names = [vec![Source::BuiltIn.name()], library.installed()].concat().join(", ");
    let question = format!("Puzzles: {names}, or a file?");
    ask(console, &question, &lists, &mut setup.lists, |line| read_list(line, &library))?;
    if setup.lists != before {
        setup.categories.clear();
    }

    let [.., categories, order] = answers(setup);
    ask(console, "Category: all, or its name?", &categories, &mut setup.categories, |line| {
        let entry = clean(line);
        Ok(if entry.eq_ignore_ascii_case("all") { Vec::new() } else { vec![entry] })
    })?;
    ask(console, "Shuffled, or in order?", &order, &mut setup.in_order, read_order)
}

/// Asks until `read` takes the line, as it was typed. Its error is advice to the player.
fn ask<T>(
    console: &mut Console,
    question: &str,
    kept: &str,
    answer: &mut T,
    read: impl Fn(&str) -> Result<T, String>,
) -> Talk {
    loop {
        let entry = console.ask_text(format_args!("{question} Enter keeps {kept}."))?;
        if entry.is_empty() {
            return Ok(());
        }
        match read(console.line()) {
            Ok(value) => {
                *answer = value;
                return Ok(());
            }
            Err(advice) => console.refuse(&advice)?,
        }
    }
}

fn read_format(line: &str) -> Result<Format, String> {
    let entry = clean(line);
    let short = entry.parse().ok().map(Format::ShortShow).filter(|format| format.is_playable());
    match entry.to_lowercase().as_str() {
        "classic" => Ok(Format::Classic),
        "show" | "full show" => Ok(Format::FullShow),
        _ => short.ok_or(format!("Type classic, show, or 1 to {}.", Format::MAX_ROUNDS)),
    }
}

fn read_players(line: &str) -> Result<Vec<Contestant>, String> {
    parse_players(&clean(line)).map_err(|advice| capitalized(&advice) + ".")
}

fn read_list(line: &str, library: &Library) -> Result<Vec<Source>, String> {
    let list = library.source(&parse_path(line), &ListOptions::default());
    library.load(&list).map(|_| vec![list]).map_err(|error| format!("{error}."))
}

fn read_order(line: &str) -> Result<bool, String> {
    match clean(line).to_lowercase().as_str() {
        "shuffled" | "shuffle" => Ok(false),
        "in order" | "order" => Ok(true),
        _ => Err("Type shuffled or in order.".to_owned()),
    }
}
