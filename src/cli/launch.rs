//! Starts the arcade: opens the profile, loads the theme, and runs one of the two front ends.

use std::io;
use std::path::{Path, PathBuf};

use super::daily::Daily;
use super::options::Options;
use super::play::Game;
use super::{Environment, Error, not_in_classroom, pack, themes};
use crate::arcade::{Arcade, Calendar, Classroom, GameWatcher, StartScreen, Startup};
use crate::profile::{Ascii, Settings, Store};
use crate::tui::terminal::{self, Exit};
use crate::tui::{App, Appearance};
use crate::{narration, plain, storage};

/// The screen that the command line asks to open first.
pub(super) enum Start {
    Menu,
    Game(Game),
    File(PathBuf),
    Editor(pack::Edit),
    /// The host's window, for a class or else for the game that was played last.
    Host(Option<String>),
    Lab,
    Daily(Daily),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FrontEnd {
    Plain,
    FullScreen { may_save: bool },
}

pub(super) fn run(
    start: Start,
    options: &Options,
    environment: &Environment,
) -> Result<Exit, Error> {
    let is_plain = options.plain || environment.saved_settings(options).plain;
    if is_plain && let Start::Host(class) = start {
        plain::watch_game(
            GameWatcher::new(environment.save_dir(options), class),
            options.classroom,
            &mut io::stdout().lock(),
        )?;
        return Ok(Exit::Quit);
    } else if is_plain {
        let (mut arcade, startup) = open_arcade(start, options, environment, FrontEnd::Plain)?;
        let (input, output) = (&mut io::stdin().lock(), &mut io::stdout().lock());
        plain::run(&mut arcade, startup, environment.is_interactive, input, output)?;
        return Ok(Exit::Quit);
    }
    // Build the app even if there is no terminal, because an error in a theme or a list is the more
    // useful one to report.
    let unavailable_reason = environment.full_screen_unavailable();
    let app = app(start, options, environment, unavailable_reason.is_none())?;
    if let Some(unavailable_reason) = unavailable_reason {
        return Err(Error::usage(format!(
            "{unavailable_reason}; add --plain to play in lines of text"
        )));
    }
    terminal::run(app)
        .map_err(|cause| Error::failure(format!("the terminal failed: {cause}; try --plain")))
}

/// Builds the full-screen app. Options override the saved settings. Unless `may_save` is set, the
/// player is a guest.
pub(super) fn app(
    start: Start,
    options: &Options,
    environment: &Environment,
    may_save: bool,
) -> Result<App, Error> {
    let catalog = themes::catalog(options, environment);
    if let Some(name) = &options.theme {
        catalog.load(name)?;
    }
    let (arcade, mut startup) =
        open_arcade(start, options, environment, FrontEnd::FullScreen { may_save })?;
    let saved = &arcade.profile().settings;
    let settings = Settings {
        theme: options.theme.as_ref().unwrap_or(&saved.theme).clone(),
        speed: options.speed.unwrap_or(saved.speed),
        color: options.color.unwrap_or(saved.color),
        ascii: if options.ascii { Ascii::On } else { saved.ascii },
        graphics: options.graphics.unwrap_or(saved.graphics),
        sound: options.sound.unwrap_or(saved.sound),
        ..saved.clone()
    };
    let appearance = Appearance::or_default_theme(
        settings,
        environment.capabilities,
        catalog,
        &mut startup.notices,
    )?;
    Ok(App::new(arcade, appearance, startup))
}

/// Opens the profile, applies the command's options to it, and chooses the first screen.
fn open_arcade(
    start: Start,
    options: &Options,
    environment: &Environment,
    front_end: FrontEnd,
) -> Result<(Arcade, Startup), Error> {
    let seed = options.seed_or_random()?;
    let data_dir = environment.data_dir(options).ok();
    let dir: Option<&Path> = data_dir.as_deref();
    let earlier_day = match start {
        Start::Daily(daily) => daily.earlier_day(environment.calendar.today())?,
        _ => None,
    };
    let is_guest = front_end == FrontEnd::FullScreen { may_save: false }
        || options.seed.is_some()
        || earlier_day.is_some()
        || matches!(start, Start::Host(_));
    let opened = if is_guest { Store::guest(dir) } else { Store::open(dir) };
    let mut startup = Startup {
        notices: narration::profile::open_error_notice(&opened).into_iter().collect(),
        ..Startup::default()
    };
    let mut arcade = Arcade::new(opened.profile, opened.store, &seed)
        .with_calendar(earlier_day.map_or(environment.calendar, Calendar::Fixed))
        .with_surroundings(environment.surroundings.clone())
        .with_classroom(if options.classroom { Classroom::ThisRun } else { Classroom::AsSaved });
    let mut set_screen = |screen| startup.screen = screen;
    let prepared = match start {
        Start::Game(game) => {
            let is_plain = front_end == FrontEnd::Plain;
            game.prepare(&mut arcade, &mut startup, is_plain, environment.is_interactive)
        }
        Start::Lab if arcade.is_classroom() => Err(not_in_classroom()),
        Start::Editor(edit) => edit.list(arcade.library()).map(StartScreen::Editor).map(set_screen),
        Start::File(path) if storage::is_file(&path) => {
            set_screen(StartScreen::File(storage::absolute(&path)));
            Ok(())
        }
        Start::File(path) => Err(Error::failure(format!(
            "there is no file {}; for the commands, run `spincade --help`",
            path.display()
        ))),
        other => {
            set_screen(match other {
                Start::Daily(_) => StartScreen::Daily,
                Start::Lab => StartScreen::Lab(options.seed.clone()),
                Start::Host(class) => {
                    StartScreen::Host(GameWatcher::new(environment.save_dir(options), class).into())
                }
                _ => StartScreen::Menu,
            });
            Ok(())
        }
    };
    if let Err(error) = prepared {
        // A damaged profile may have been renamed, and this is the only chance to say where it is.
        for notice in startup.notices {
            Error::failure(notice).report();
        }
        return Err(error);
    }
    Ok((arcade, startup))
}
