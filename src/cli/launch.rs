//! Opening the arcade: the profile, the look, and one of the two front ends.

use std::io;
use std::path::Path;

use super::daily::Daily;
use super::options::Options;
use super::play::Game;
use super::{Environment, Error, pack, themes};
use crate::arcade::{Arcade, Calendar, GameWatcher, StartScreen, Startup};
use crate::profile::{Ascii, Settings, Store};
use crate::tui::terminal::{self, Exit};
use crate::tui::{App, Look};
use crate::{narration, plain};

/// Where the command line asks to begin.
pub(super) enum Start {
    Menu,
    Game(Game),
    Editor(pack::Edit),
    Host,
    Lab,
    Daily(Daily),
}

pub(super) fn run(
    start: Start,
    options: &Options,
    environment: &Environment,
) -> Result<Exit, Error> {
    if options.plain && matches!(start, Start::Host) {
        plain::follow(
            GameWatcher::new(environment.saved_games(options)),
            &mut io::stdout().lock(),
        )?;
        return Ok(Exit::Quit);
    } else if options.plain {
        let (mut arcade, startup) = open(start, options, environment, true)?;
        plain::run(&mut arcade, startup, &mut io::stdin().lock(), &mut io::stdout().lock())?;
        return Ok(Exit::Quit);
    }
    // Even with nowhere to draw, a bad theme or list is the more useful thing to report.
    let obstacle = environment.full_screen_obstacle();
    let app = app(start, options, environment, obstacle.is_none())?;
    if let Some(obstacle) = obstacle {
        return Err(Error::usage(format!("{obstacle}; add --plain to play in lines of text")));
    }
    terminal::run(app)
        .map_err(|cause| Error::failure(format!("the terminal failed: {cause}; try --plain")))
}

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
    let (arcade, mut startup) = open(start, options, environment, may_save)?;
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
    // A remembered theme that has broken must not lock the player out of the settings.
    let look =
        Look::new(settings.clone(), environment.abilities, catalog.clone()).or_else(|error| {
            startup
                .notices
                .push(format!("Your theme did not load, so the default is used.\n{error}"));
            let theme = Settings::DEFAULT_THEME.to_owned();
            Look::new(Settings { theme, ..settings }, environment.abilities, catalog)
        })?;
    Ok(App::new(arcade, look, startup))
}

fn open(
    start: Start,
    options: &Options,
    environment: &Environment,
    may_save: bool,
) -> Result<(Arcade, Startup), Error> {
    let seed = options.seed_or_fresh()?;
    let data_dir = environment.data_dir(options).ok();
    let dir: Option<&Path> = data_dir.as_deref();
    let earlier_day = match start {
        Start::Daily(daily) => daily.earlier_day(environment.calendar.today())?,
        _ => None,
    };
    let is_guest = !may_save
        || options.seed.is_some()
        || earlier_day.is_some()
        || matches!(start, Start::Host);
    let opened = if is_guest { Store::guest(dir) } else { Store::open(dir) };
    let mut startup = Startup {
        notices: narration::profile::trouble(&opened).into_iter().collect(),
        ..Startup::default()
    };
    let mut arcade = Arcade::new(opened.profile, opened.store, pack::library(data_dir), &seed)
        .with_calendar(earlier_day.map_or(environment.calendar, Calendar::Fixed));
    let mut enter = |screen| startup.screen = screen;
    let prepared = match start {
        Start::Game(game) => game.prepare(&mut arcade, &mut startup),
        Start::Editor(_) if options.plain => Err(Error::usage(
            "the editor needs the full screen; change your file, and run `pack add --replace`",
        )),
        Start::Editor(edit) => edit.source(arcade.library()).map(StartScreen::Editor).map(enter),
        other => {
            enter(match other {
                Start::Daily(_) => StartScreen::Daily,
                Start::Lab => StartScreen::Lab(options.seed.clone()),
                Start::Host => {
                    StartScreen::Host(GameWatcher::new(environment.saved_games(options)).into())
                }
                _ => StartScreen::Menu,
            });
            Ok(())
        }
    };
    if let Err(error) = prepared {
        // A file may have been set aside, and this is the only chance to say where.
        for notice in startup.notices {
            Error::failure(notice).report();
        }
        return Err(error);
    }
    Ok((arcade, startup))
}
