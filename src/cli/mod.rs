//! The command line: parses the arguments, runs the command, and returns an exit status.

mod args;
mod backup;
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
mod play_fortune;
mod report;
mod results;
mod setup_flags;
mod simulate;
mod stats;
mod themes;
mod threads;
mod trace;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::narration::{self, Unit};
use crate::storage;
use crate::tui::App;
use crate::tui::terminal::Exit;
use args::{Arguments, Command};
use environment::Environment;
use error::Error;
use launch::Start;
use output::PrintableWriter;

/// Runs `spincade` with this process's arguments and environment.
pub fn main() -> ExitCode {
    storage::catch_file_size_signal();
    match Arguments::read().and_then(|arguments| run(arguments, &Environment::read())) {
        Ok(Exit::Quit) => ExitCode::SUCCESS,
        Ok(Exit::Signal(signal)) => ExitCode::from(signal.saturating_add(128)),
        Err(error) => error.report(),
    }
}

/// Builds the full-screen app for these arguments, so that a test can drive it without a terminal.
///
/// The environment is not read. The date is 2026-12-25, the app draws in truecolor, and it has a
/// saved profile only if the arguments name a `--data-dir`.
pub fn app(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<App, Box<dyn std::error::Error>> {
    let line =
        [env!("CARGO_PKG_NAME").into()].into_iter().chain(arguments.into_iter().map(Into::into));
    let Arguments { command, options } = Arguments::parse_line(&line.collect::<Vec<_>>())?;
    let start = start(command).map_err(|_| Error::usage("that command is not full-screen"))?;
    Ok(launch::app(start, &options, &Environment::default(), true)?)
}

/// The screen that a command opens first. A command that only prints is returned as the error.
fn start(command: Option<Command>) -> Result<Start, Box<Command>> {
    Ok(match command {
        None => Start::Menu,
        Some(Command::Play(game)) => Start::Game(game),
        Some(Command::Daily(daily)) if !daily.share => Start::Daily(daily),
        Some(Command::Pack(pack::Command::Edit(edit))) => Start::Editor(edit),
        Some(Command::Host { print: false, class }) => Start::Host(class),
        Some(Command::Open { file }) => Start::File(file),
        Some(Command::Lab) => Start::Lab,
        Some(other) => return Err(other.into()),
    })
}

/// The error for a command that the classroom switch has turned off.
fn not_in_classroom() -> Error {
    Error::failure(format!(
        "{}\nTo use them, turn Classroom off in Settings, and leave out --classroom.",
        narration::NOT_IN_CLASSROOM
    ))
}

fn run(
    Arguments { command, options }: Arguments,
    environment: &Environment,
) -> Result<Exit, Error> {
    let command = match start(command) {
        Ok(start) => return launch::run(start, &options, environment),
        Err(command) => *command,
    };
    let (out, save_dir) =
        (&mut PrintableWriter(BufWriter::new(io::stdout())), environment.save_dir(&options));
    let is_classroom = || environment.is_classroom(&options);
    match command {
        Command::Odds(_) | Command::Simulate(_) if is_classroom() => return Err(not_in_classroom()),
        Command::Play(_)
        | Command::Open { .. }
        | Command::Lab
        | Command::Pack(pack::Command::Edit(_)) => {}
        Command::Host { class, .. } => results::print_answer_sheet(save_dir, class, out)?,
        Command::Results(results) => {
            results.run(save_dir.as_deref(), Unit::new(is_classroom()), out)?;
        }
        Command::Daily(daily) => daily.print_share(&options, environment, out)?,
        Command::Trace(trace) => trace.run(environment.saved_settings(&options).code, out)?,
        Command::Odds(odds) => odds.run(out)?,
        Command::Simulate(simulate) => simulate.run(&options, out)?,
        Command::Pack(pack::Command::Other(command)) => {
            pack::run(command, environment.data_dir(&options).ok().as_deref(), out)?;
        }
        Command::Stats { json } => {
            let (dir, today) = (environment.data_dir(&options)?, environment.calendar.today());
            stats::run(&dir, today, json, is_classroom(), out)?;
        }
        Command::Backup { .. } | Command::Restore { .. } if options.seed.is_some() => {
            return Err(Error::usage("a seeded game has no saved data; leave out --seed"));
        }
        Command::Backup { file } => {
            backup::save(&file, &environment.data_dir(&options)?, environment, out)?;
        }
        Command::Restore { file, yes } => {
            backup::restore(&file, yes, &environment.data_dir(&options)?, environment, out)?;
        }
        Command::Themes { name } => {
            themes::run(name.as_deref(), &themes::catalog(&options, environment), out)?;
        }
        Command::Completions { shell } => manual::completions(shell, out)?,
        Command::Man => manual::man(out)?,
    }
    out.flush()?;
    Ok(Exit::Quit)
}
