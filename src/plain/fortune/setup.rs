//! The setup questions of Wheel of Fortune in `--plain` mode. Enter keeps the current answer.

use super::setup_commands;
use crate::arcade::{Arcade, FileError, NewMatch, StartError, wheels};
use crate::games::Choice;
use crate::games::fortune::{Contestant, Format};
use crate::narration::{results, setup as words};
use crate::packs::{self, Cause, Source};
use crate::plain::console::{Console, ConsoleResult, Stop};
use crate::plain::lists;
use crate::profile::{Hints, Setup};
use crate::text::{capitalized, clean};
use crate::user_input::{PlayersError, make_names_unique, parse_path, parse_players};

const HELP: &str = "Type change for the rules, players and puzzles; more for the wheel, hints, the \
    bonus round and a time limit; order for the running order, with its answers. Press Enter to \
    keep an answer as it is.\nFor classes, type class, class NAME, no class, rename class NAME or \
    delete class. Type continue for the class's unfinished game.\nThese change one thing each: race, \
    race 5, review, review off, prizes No homework, prizes off, articles on, articles off, until \
    time up, until time off, language de and language en.";

/// Why an answer to a setup question was not accepted. Each message is shown to the player.
#[derive(Debug, thiserror::Error)]
enum AnswerError {
    #[error("Type classic, show, race, or 1 to {}.", Format::MAX_ROUNDS)]
    Format,
    #[error("{}.", capitalized(&.0.to_string()))]
    Players(#[from] PlayersError),
    #[error("{0}.")]
    List(#[from] packs::Error),
    #[error("Type shuffled, in order or carry on.")]
    Order,
    #[error(transparent)]
    Wheel(#[from] FileError),
    #[error("Type ask or always.")]
    Hints,
    #[error("Type y or n.")]
    YesOrNo,
    #[error("Type 0 to {}.", Setup::MAX_MINUTES)]
    Minutes,
}

/// Asks until a game has started, or the player has chosen to keep the game in progress.
pub(in crate::plain) fn run(console: &mut Console) -> ConsoleResult {
    console.set_help(&[], HELP);
    let mut setup = console.arcade.saved_matches().setup.clone();
    loop {
        if let Some(notice) = words::renamed_players(&make_names_unique(&mut setup.players)) {
            console.say(notice)?;
        }
        remember(console, &setup);
        let [rules, players, lists, categories, order] = current_answers(console, &setup);
        console.say(format_args!(
            "{rules}, with {players}.\nPuzzles: {lists}, {categories}, {order}."
        ))?;
        setup_commands::describe_extras(console, &setup)?;
        match console.ask("Press Enter to start, or type change, more or order.")?.as_str() {
            "" | "start" => match console.arcade.dealer().preview(&setup) {
                Ok(_) => return confirm_and_start(console, setup),
                Err(StartError::List(error)) if matches!(error.cause(), Cause::Missing) => {
                    let file = error.list();
                    console.say(format_args!(
                        "The file {file} is missing. To find it, type change."
                    ))?;
                }
                Err(error) => console.say(words::start_error(&error))?,
            },
            word @ ("change" | "c" | "more") => {
                let ask = if word == "more" { ask_more_questions } else { ask_main_questions };
                ask(console, &mut setup).inspect_err(|_| remember(console, &setup))?;
            }
            "order" => match console.arcade.dealer().preview(&setup) {
                Ok((game, _)) => console.say(results::answer_sheet(&game))?,
                Err(error) => console.say(words::start_error(&error))?,
            },
            "continue" if console.arcade.saved_matches().unfinished().is_some() => return Ok(()),
            _ if setup_commands::run(console, &mut setup)? => {}
            _ => console.refuse("Press Enter, or type change, more, order, help or menu.")?,
        }
    }
}

/// Saves the set-up, if it has changed.
fn remember(console: &mut Console, setup: &Setup) {
    if console.arcade.saved_matches().setup != *setup {
        console.arcade.remember_setup(setup.clone());
    }
}

/// Starts a new game. If another is in progress, it first asks whether to replace that one.
pub(in crate::plain) fn confirm_and_start(console: &mut Console, setup: Setup) -> ConsoleResult {
    if let Some(latest) = console.arcade.saved_matches().in_progress() {
        console.say(words::replace_warning(&latest.game, console.unit()))?;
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

/// Describes the setup's rules, players, lists, categories and order.
fn current_answers(console: &Console, setup: &Setup) -> [String; 5] {
    let player = |player: &Contestant| match player.computer {
        Some(level) => format!("{} ({} computer)", player.name, level.name()),
        None => player.name.clone(),
    };
    let categories = setup.categories.join(" and ");
    [
        words::format_name(setup.format),
        setup.players.iter().map(player).collect::<Vec<_>>().join(", "),
        console.arcade.library().names(&setup.lists),
        if categories.is_empty() { "all categories".to_owned() } else { categories },
        words::order_name(setup).to_owned(),
    ]
}

/// Asks the questions of the `change` command: rules, players, lists, category and order.
fn ask_main_questions(console: &mut Console, setup: &mut Setup) -> ConsoleResult {
    let [rules, players, lists, ..] = current_answers(console, setup);
    let question = "Rules: classic, show, or a number of rounds for a short show?";
    ask(console, question, &rules, &mut setup.format, read_format)?;
    let question = "Players, such as Ana, Ben, bot:hard?";
    ask(console, question, &players, &mut setup.players, read_players)?;

    let (library, before) = (console.arcade.library().clone(), setup.lists.clone());
    let installed = library.installed().into_iter().map(|(id, _)| Source::Installed(id));
    let names = library.names(&Source::BUILT_IN.into_iter().chain(installed).collect::<Vec<_>>());
    let (question, mut typed) = (format!("Puzzles: {names}, or a file?"), None);
    ask(console, &question, &lists, &mut typed, |line, arcade| read_list(line, arcade).map(Some))?;
    if let Some(list) = typed {
        setup.lists = vec![lists::take_in(console, list)?];
    }
    if setup.lists != before {
        setup.categories.clear();
    }

    let [.., categories, order] = current_answers(console, setup);
    ask(console, "Category: all, or its name?", &categories, &mut setup.categories, |line, _| {
        let entry = clean(line);
        Ok(if entry.eq_ignore_ascii_case("all") { Vec::new() } else { vec![entry] })
    })?;
    let mut chosen = (setup.in_order, setup.carries_on);
    ask(console, "Shuffled, in order, or carry on?", &order, &mut chosen, read_order)?;
    (setup.in_order, setup.carries_on) = chosen;
    Ok(())
}

/// Asks the questions of the `more` command: wheel, hints, bonus round and time limit. They must
/// not be added to `change`, because scripts answer its questions by position.
fn ask_more_questions(console: &mut Console, setup: &mut Setup) -> ConsoleResult {
    let current = wheels::short_name(setup.wheel.as_ref());
    ask(console, "Wheel: standard, deluxe, or a file?", &current, &mut setup.wheel, |line, _| {
        Ok(wheels::resolve(&parse_path(line))?)
    })?;
    ask(console, "Hints: ask or always?", setup.hints.name(), &mut setup.hints, |line, _| {
        Hints::from_name(line.trim()).ok_or(AnswerError::Hints)
    })?;
    let current = if setup.no_bonus { "no" } else { "yes" };
    ask(console, "A bonus round in a show?", current, &mut setup.no_bonus, |line, _| match clean(
        line,
    )
    .to_lowercase()
    .as_str()
    {
        "y" | "yes" => Ok(false),
        "n" | "no" => Ok(true),
        _ => Err(AnswerError::YesOrNo),
    })?;
    let current = setup.minutes.unwrap_or(0).to_string();
    ask(
        console,
        "Minutes for a show, or 0 for no limit?",
        &current,
        &mut setup.minutes,
        |line, _| {
            let minutes = line.trim().parse().ok().filter(|&minutes| minutes <= Setup::MAX_MINUTES);
            minutes.map(|minutes| (minutes > 0).then_some(minutes)).ok_or(AnswerError::Minutes)
        },
    )
}

/// Asks until `read` accepts the line, and stores the value in `answer`. An empty line leaves
/// `answer` unchanged. `current` describes that value in the prompt.
fn ask<T>(
    console: &mut Console,
    question: &str,
    current: &str,
    answer: &mut T,
    read: impl Fn(&str, &Arcade) -> Result<T, AnswerError>,
) -> ConsoleResult {
    loop {
        let entry = console.ask_text(format_args!("{question} Enter keeps {current}."))?;
        if entry.is_empty() {
            return Ok(());
        }
        match read(console.last_line(), console.arcade) {
            Ok(value) => {
                *answer = value;
                return Ok(());
            }
            Err(error) => console.refuse(&error.to_string())?,
        }
    }
}

fn read_format(line: &str, _: &Arcade) -> Result<Format, AnswerError> {
    let entry = clean(line);
    let short = entry.parse().ok().map(Format::ShortShow).filter(|format| format.is_playable());
    match entry.to_lowercase().as_str() {
        "classic" => Ok(Format::Classic),
        "show" | "full show" => Ok(Format::FullShow),
        "race" => Ok(Format::RACE),
        _ => short.ok_or(AnswerError::Format),
    }
}

fn read_players(line: &str, _: &Arcade) -> Result<Vec<Contestant>, AnswerError> {
    Ok(parse_players(&clean(line))?)
}

fn read_list(line: &str, arcade: &Arcade) -> Result<Source, AnswerError> {
    let path = parse_path(line);
    let list = arcade.library().source(&path, &arcade.options_for(&path));
    arcade.library().load(&list)?;
    Ok(list)
}

/// Returns the values for [`Setup::in_order`] and [`Setup::carries_on`].
fn read_order(line: &str, _: &Arcade) -> Result<(bool, bool), AnswerError> {
    match clean(line).to_lowercase().as_str() {
        "shuffled" | "shuffle" => Ok((false, false)),
        "in order" | "order" => Ok((true, false)),
        "carry on" => Ok((true, true)),
        _ => Err(AnswerError::Order),
    }
}
