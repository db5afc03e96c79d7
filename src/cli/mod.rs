//! The command line: arguments in, an exit status out.

mod args;
mod count;
mod daily;
mod environment;
mod error;
mod launch;
mod manual;
mod odds;
mod options;
mod output;
mod pack;
mod play;
mod report;
mod results;
mod simulate;
mod stats;
mod themes;
mod workers;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::disk;
use crate::tui::App;
use crate::tui::terminal::Exit;
use args::{Arguments, Command};
use environment::Environment;
use error::Error;
use launch::Start;
use output::Printable;

/// Runs `spincade` with this process's arguments and environment.
pub fn main() -> ExitCode {
    disk::survive_size_limits();
    match Arguments::read().and_then(|arguments| run(arguments, &Environment::read())) {
        Ok(Exit::Quit) => ExitCode::SUCCESS,
        Ok(Exit::Signal(signal)) => ExitCode::from(signal.saturating_add(128)),
        Err(error) => error.report(),
    }
}

/// The full-screen app that these arguments open, for a test to drive without a terminal.
///
/// The environment is not read: it is 2026-12-25, the app draws in truecolor, and it has a profile only if the
/// arguments name a `--data-dir`.
pub fn app(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<App, Box<dyn std::error::Error>> {
    let line =
        [env!("CARGO_PKG_NAME").into()].into_iter().chain(arguments.into_iter().map(Into::into));
    let Arguments { command, options } = Arguments::try_parse_from::<_, OsString>(line)?;
    let start = match command {
        None => Start::Menu,
        Some(Command::Play(game)) => Start::Game(game),
        Some(Command::Pack(pack::Command::Edit(edit))) => Start::Editor(edit),
        Some(Command::Host { print: false }) => Start::Host,
        Some(Command::Daily(daily)) if !daily.share => Start::Daily(daily),
        Some(_) => return Err(Error::usage("that command is not full-screen").into()),
    };
    Ok(launch::app(start, &options, &Environment::default(), true)?)
}

fn run(
    Arguments { command, options }: Arguments,
    environment: &Environment,
) -> Result<Exit, Error> {
    let out = &mut Printable(BufWriter::new(io::stdout()));
    match command {
        None => return launch::run(Start::Menu, &options, environment),
        Some(Command::Play(game)) => return launch::run(Start::Game(game), &options, environment),
        Some(Command::Host { print: false }) => {
            return launch::run(Start::Host, &options, environment);
        }
        Some(Command::Host { print: true }) => {
            results::print_sheet(environment.saved_games(&options).as_deref(), out)?;
        }
        Some(Command::Results(results)) => {
            results.run(environment.saved_games(&options).as_deref(), out)?;
        }
        Some(Command::Daily(daily)) if daily.share => {
            daily.print_share(&options, environment, out)?
        }
        Some(Command::Daily(daily)) => {
            return launch::run(Start::Daily(daily), &options, environment);
        }
        Some(Command::Odds(odds)) => odds.run(out)?,
        Some(Command::Simulate(simulate)) => simulate.run(&options, out)?,
        Some(Command::Pack(pack::Command::Edit(edit))) => {
            return launch::run(Start::Editor(edit), &options, environment);
        }
        Some(Command::Pack(pack::Command::Other(command))) => {
            pack::run(command, &pack::library(environment.data_dir(&options).ok()), out)?;
        }
        Some(Command::Stats { json }) => {
            stats::run(&environment.data_dir(&options)?, environment.calendar.today(), json, out)?
        }
        Some(Command::Themes { name }) => {
            themes::run(name.as_deref(), &themes::catalog(&options, environment), out)?;
        }
        Some(Command::Completions { shell }) => manual::completions(shell, out)?,
        Some(Command::Man) => manual::man(out)?,
    }
    out.flush()?;
    Ok(Exit::Quit)
}
