//! The menu in `--plain` mode, and its pages that are not games.

use super::console::{Console, ConsoleResult, Stop};
use super::fortune::{self, setup};
use super::{daily, lists, past_games, recursion, roulette, slots};
use crate::arcade::{GameKind, StartScreen, Startup};
use crate::games::Choice;
use crate::games::fortune::Level;
use crate::narration::{self, odds as odds_words};
use crate::odds::{Count, Forecast, SlotsResult, Wager, ZerosTest};
use crate::packs::Source;
use crate::profile::{SaveState, Setup, Trophy};

const MENU_HELP: &str = "Type a number or a letter from the menu.\nType plain on to start in lines \
    of text from now on, without --plain. Type plain off to start in the full screen again.\nType classroom \
    on to hide everything that looks like gambling, and classroom off to bring it back.\nType d \
    and a date, as in d 2026-12-01, to play that day's puzzle as a guest.";

/// Opens the game or page that the command line asked for.
pub(super) fn open_start_screen(console: &mut Console, startup: Startup) -> ConsoleResult {
    startup.notices.iter().try_for_each(|notice| console.say(notice))?;
    console.set_help(&[], "Type y or n.");
    match startup.screen {
        StartScreen::Menu | StartScreen::Host(_) => return Err(Stop::Menu),
        StartScreen::Editor(list) => return lists::edit(console, list),
        StartScreen::Game(game) => return play(console, game),
        StartScreen::Lesson(lesson) => return recursion::run(console, Some(lesson)),
        StartScreen::Daily => return daily::run(console, console.arcade.today()),
        StartScreen::Lab(_) => return lab(console),
        StartScreen::File(path) => {
            let options = console.arcade.options_for(&path);
            return play_list(console, Source::File { path, options });
        }
        StartScreen::Playing(warnings) => {
            warnings.iter().try_for_each(|warning| console.say(warning))?;
        }
        // Do not ask for confirmation: a script's first move would be read as the answer.
        StartScreen::Continuing(_) => {
            say_continued(console)?;
            console.say("Type /new to start a new one.")?;
        }
        StartScreen::ConfirmNewGame(setup) | StartScreen::Setup(setup) => {
            setup::confirm_and_start(console, setup)?;
        }
    }
    fortune::run(console)
}

/// Sets up a game with this list, and plays it.
pub(super) fn play_list(console: &mut Console, list: Source) -> ConsoleResult {
    let list = lists::take_in(console, list)?;
    if let Some(class) = console.arcade.class_name().map(str::to_owned) {
        console.say(format_args!("{class} keeps its list. This game is for no class."))?;
    }
    console.arcade.close_class();
    console.arcade.change_setup(|setup| {
        setup.lists = vec![list];
        setup.categories.clear();
    });
    setup::run(console)?;
    fortune::run(console)
}

pub(super) fn run(console: &mut Console) -> ConsoleResult {
    loop {
        console.set_help(&[], MENU_HELP);
        print_menu(console)?;
        while !run_chosen_item(console)? {
            console.refuse("Type a number or a letter from the menu.")?;
        }
    }
}

fn print_menu(console: &mut Console) -> ConsoleResult {
    let save_state = match console.arcade.save_state() {
        SaveState::Saved => "",
        SaveState::Guest => " You are a guest, so play is not saved.",
        SaveState::NotSaved(_) => " Play is not being saved.",
    };
    let is_classroom = console.arcade.is_classroom();
    let purse = format!(" Purse {}.", console.arcade.profile().purse.balance());
    console
        .say(format_args!("\nspincade.{}{save_state}", if is_classroom { "" } else { &purse }))?;
    if let Some(game) = console.arcade.saved_matches().unfinished() {
        let class =
            console.arcade.class_name().map(|name| format!(" for {name}")).unwrap_or_default();
        let summary = narration::fortune::summary(game, console.unit());
        console.say(format_args!("c. Continue Wheel of Fortune{class}: {summary}"))?;
    }
    let daily = narration::daily::title(&console.arcade.profile().daily, console.arcade.today());
    let level = console.arcade.profile().settings.computer_level.name();
    console.say(format_args!("d. {daily}"))?;
    console
        .say(format_args!("s. Play the computer, {level}. Or type s easy, s normal or s hard."))?;
    for (&game, number) in GameKind::ALL.iter().zip(1..) {
        if console.arcade.offers(game) {
            console.say(format_args!("{number}. {}", narration::title(game)))?;
        }
    }
    if !is_classroom {
        console.say("5. Odds lab")?;
    }
    console
        .say("6. Statistics\n7. Start afresh\nl. Your lists\np. Past games\nr. Trophies\nq. Quit")
}

/// Asks for a menu item and runs it. Returns `false` if the entry is not on the menu.
fn run_chosen_item(console: &mut Console) -> ConsoleResult<bool> {
    let entry = console.ask("What would you like?")?;
    let is_match = |&(&game, number): &(&GameKind, u8)| {
        [&number.to_string(), game.name(), &narration::title(game).to_lowercase()]
            .contains(&entry.as_str())
    };
    match (GameKind::ALL.iter().zip(1..).find(is_match), entry.as_str()) {
        (Some((GameKind::Fortune, _)), _) => {
            setup::run(console)?;
            fortune::run(console)?;
        }
        (Some((&game, _)), _) if !console.arcade.offers(game) => {
            console.say(narration::NOT_IN_CLASSROOM)?;
        }
        (Some((&game, _)), _) => play(console, game)?,
        (_, "c" | "continue") if console.arcade.saved_matches().unfinished().is_some() => {
            if console.arcade.dealer().lists_have_changed() {
                say_continued(console)?;
            }
            fortune::run(console)?;
        }
        (_, "d" | "daily") => daily::run(console, console.arcade.today())?,
        (_, entry) if let Some(("d" | "daily", date)) = entry.split_once(' ') => {
            daily::run_typed_date(console, date)?;
        }
        (_, "s" | "solo") => play_the_computer(console)?,
        (_, entry)
            if let Some(("s" | "solo", name)) = entry.split_once(' ')
                && let Some(level) = Level::from_name(name) =>
        {
            console.arcade.change_settings(|settings| settings.computer_level = level);
            play_the_computer(console)?;
        }
        (_, "l" | "lists") => lists::choose(console)?,
        (_, "r" | "trophies") => print_trophies(console)?,
        (_, "p" | "past games") => past_games::run(console)?,
        (_, "5" | "odds lab") if console.arcade.is_classroom() => {
            console.say(narration::NOT_IN_CLASSROOM)?;
        }
        (_, "5" | "odds lab") => lab(console)?,
        (_, "6" | "statistics") => {
            console.say(
                narration::profile::statistics(
                    console.arcade.profile(),
                    console.arcade.today(),
                    console.arcade.is_classroom(),
                )
                .join("\n"),
            )?;
        }
        (_, "7" | "start afresh") => start_afresh(console)?,
        (_, word @ ("plain on" | "plain off" | "/plain on" | "/plain off")) => {
            let plain = word.ends_with("on");
            console.arcade.change_settings(|settings| settings.plain = plain);
            console.say(match (console.arcade.save_state(), plain) {
                (SaveState::Saved, true) => "From now on, spincade starts in lines of text.",
                (SaveState::Saved, false) => "From now on, spincade starts in the full screen.",
                _ => "That cannot be remembered, because nothing is being saved.",
            })?;
        }
        (_, word @ ("classroom on" | "classroom off")) => {
            match console.arcade.set_classroom(word.ends_with("on")) {
                Ok(()) => console.say(format_args!("The switch is set to {word}."))?,
                Err(refusal) => console.say(refusal)?,
            }
        }
        (_, "q") => return Err(Stop::Quit),
        _ => return Ok(false),
    }
    Ok(true)
}

fn play_the_computer(console: &mut Console) -> ConsoleResult {
    console.arcade.close_class();
    setup::confirm_and_start(
        console,
        Setup::solo(console.arcade.profile().settings.computer_level),
    )?;
    fortune::run(console)
}

/// Says which match is being continued.
fn say_continued(console: &mut Console) -> ConsoleResult {
    let lists_have_changed = console.arcade.dealer().lists_have_changed();
    let game = console.arcade.saved_matches().unfinished().ok_or(Stop::Menu)?;
    console.say(narration::fortune::continued(game, lists_have_changed, console.unit()))
}

fn play(console: &mut Console, game: GameKind) -> ConsoleResult {
    match game {
        GameKind::Fortune => fortune::run(console),
        GameKind::Recursion => recursion::run(console, None),
        GameKind::Slots => slots::run(console),
        GameKind::Roulette => roulette::run(console),
    }
}

/// The two quick tests. The commands print the rest of the lab as text already.
fn lab(console: &mut Console) -> ConsoleResult {
    console.arcade.note_experiment();
    let seed = console.arcade.lab_seed();
    let (machine, wheel) =
        (console.arcade.profile().slots.machine, console.arcade.profile().roulette.wheel());
    let run =
        SlotsResult::simulate(machine.into(), Count::new(Forecast::PLAYS.into()), &seed).finish();
    let (wagered, paid, net) =
        (run.ledger.wagered(), run.ledger.paid, run.ledger.net().to_signed_string());
    console.say(format_args!(
        "The 1,000-play test, {} machine: {wagered} in, {paid} out, net {net}.",
        machine.name()
    ))?;
    console.say(format_args!(
        "{} {}",
        odds_words::WOULD_YOU_PLAY,
        odds_words::verdict(run.machine)
    ))?;
    let run = ZerosTest::default().simulate(Wager::on_red(wheel), &seed).finish();
    console.say(format_args!(
        "The three-zeros test, {} wheel: {}",
        wheel.name(),
        odds_words::zeros_result(&run)
    ))?;
    console.say(format_args!(
        "The seed was {seed}. For more, run `spincade odds` or `spincade simulate`."
    ))
}

fn print_trophies(console: &mut Console) -> ConsoleResult {
    let (profile, is_classroom) = (console.arcade.profile(), console.arcade.is_classroom());
    let line = |&trophy: &Trophy| narration::profile::trophy_summary(profile, trophy);
    let lines: Vec<String> =
        narration::profile::visible_trophies(is_classroom).iter().map(line).collect();
    console.say(format_args!(
        "{}\n{}",
        narration::profile::trophy_count(profile, is_classroom),
        lines.join("\n")
    ))
}

/// Resets the profile, if the player confirms.
fn start_afresh(console: &mut Console) -> ConsoleResult {
    console.say(narration::profile::start_afresh_warning(console.arcade.is_classroom()))?;
    if console.confirm("Start afresh?")? {
        console.arcade.start_afresh();
    }
    Ok(())
}
