//! Setting up Wheel of Fortune, a question at a time. Enter keeps each answer as it is.

use crate::arcade::{Dealer, StartError, wheels};
use crate::games::Choice;
use crate::games::fortune::{Contestant, Format};
use crate::narration::{fortune as words, results};
use crate::packs::{Library, ListOptions, Source};
use crate::plain::console::{Console, Stop, Talk};
use crate::profile::{Hints, Setup};
use crate::text::{capitalized, clean};
use crate::typed::{parse_path, parse_players, tell_apart};

const HELP: &str = "Type change for the rules, players and puzzles; more for the wheel, hints, the \
    bonus round and a time limit; order for the running order, with its answers.\nPress Enter to \
    keep an answer as it is.";

/// Asks until a game has started, or the player has chosen to keep the one under way.
pub(in crate::plain) fn run(console: &mut Console) -> Talk {
    console.set_help(&[], HELP);
    let mut setup = console.arcade.profile().fortune.setup.clone();
    loop {
        if let Some(notice) = words::namesakes(&tell_apart(&mut setup.players)) {
            console.say(notice)?;
        }
        let [rules, players, lists, categories, order] = answers(&setup);
        console.say(format_args!(
            "{rules}, with {players}.\nPuzzles: {lists}, {categories}, {order}."
        ))?;
        match console.ask("Press Enter to start, or type change, more or order.")?.as_str() {
            "" | "start" => match console.arcade.dealer().preview(&setup) {
                Ok(_) => {
                    console.arcade.remember_setup(setup.clone());
                    return replace(console, setup);
                }
                Err(error) => console.say(words::start_error(&error))?,
            },
            "change" | "c" => change(console, &mut setup)?,
            "more" => change_more(console, &mut setup)?,
            "order" => match console.arcade.dealer().preview(&setup) {
                Ok((game, _)) => console.say(results::sheet(&game))?,
                Err(error) => console.say(words::start_error(&error))?,
            },
            _ => console.refuse("Press Enter, or type change, more, order or menu.")?,
        }
    }
}

/// Starts a game, after asking if that would throw one away.
pub(in crate::plain) fn replace(console: &mut Console, setup: Setup) -> Talk {
    if let Some(latest) = console.arcade.profile().fortune.under_way() {
        console.say(words::would_replace(&latest.game))?;
        if !console.confirm("Start a new game?")? {
            return Ok(());
        }
    }
    start(console, |dealer| dealer.start(setup))
}

/// Starts a game at once. If it cannot, it says why and leads to the menu.
pub(super) fn start(
    console: &mut Console,
    deal: impl FnOnce(&mut Dealer) -> Result<Vec<String>, StartError>,
) -> Talk {
    match deal(&mut console.arcade.dealer()) {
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
        words::order(setup).to_owned(),
    ]
}

fn change(console: &mut Console, setup: &mut Setup) -> Talk {
    let [rules, players, lists, ..] = answers(setup);
    let question = "Rules: classic, show, or a number of rounds for a short show?";
    ask(console, question, &rules, &mut setup.format, read_format)?;
    let question = "Players, such as Ana, Ben, bot:hard?";
    ask(console, question, &players, &mut setup.players, read_players)?;

    let (library, before) = (console.arcade.library().clone(), setup.lists.clone());
    let names =
        [Source::BUILT_IN.map(|list| list.name()).into(), library.installed()].concat().join(", ");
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
    let mut chosen = (setup.in_order, setup.carries_on);
    ask(console, "Shuffled, in order, or carry on?", &order, &mut chosen, read_order)?;
    (setup.in_order, setup.carries_on) = chosen;
    Ok(())
}

/// These have a word of their own, since scripts answer the questions of `change` by their order.
fn change_more(console: &mut Console, setup: &mut Setup) -> Talk {
    let kept = wheels::short_name(setup.wheel.as_deref());
    ask(console, "Wheel: standard, deluxe, or a file?", &kept, &mut setup.wheel, |line| {
        let wheel = wheels::resolve(&parse_path(line));
        wheel
            .as_deref()
            .map(wheels::load)
            .transpose()
            .map(|_| wheel)
            .map_err(|error| error.to_string())
    })?;
    ask(console, "Hints: ask or always?", setup.hints.name(), &mut setup.hints, |line| {
        Hints::from_name(line.trim()).ok_or("Type ask or always.".to_owned())
    })?;
    let kept = if setup.no_bonus { "no" } else { "yes" };
    ask(console, "A bonus round in a show?", kept, &mut setup.no_bonus, |line| {
        match clean(line).to_lowercase().as_str() {
            "y" | "yes" => Ok(false),
            "n" | "no" => Ok(true),
            _ => Err("Type y or n.".to_owned()),
        }
    })?;
    let kept = setup.minutes.unwrap_or(0).to_string();
    ask(console, "Minutes for a show, or 0 for no limit?", &kept, &mut setup.minutes, |line| {
        let minutes = line.trim().parse().ok().filter(|&minutes| minutes <= Setup::MOST_MINUTES);
        let advice = format!("Type 0 to {}.", Setup::MOST_MINUTES);
        minutes.map(|minutes| (minutes > 0).then_some(minutes)).ok_or(advice)
    })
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

/// Whether it is in order, and whether that carries on.
fn read_order(line: &str) -> Result<(bool, bool), String> {
    match clean(line).to_lowercase().as_str() {
        "shuffled" | "shuffle" => Ok((false, false)),
        "in order" | "order" => Ok((true, false)),
        "carry on" => Ok((true, true)),
        _ => Err("Type shuffled, in order or carry on.".to_owned()),
    }
}
