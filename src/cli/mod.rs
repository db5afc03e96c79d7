//! The command line: arguments in, an exit status out.

mod args;
mod count;
mod environment;
mod error;
mod odds;
mod pack;
mod report;
mod simulate;
mod workers;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use environment::Environment;
use error::Error;

/// Runs `spincade` with this process's arguments and environment.
pub fn main() -> ExitCode {
    match run(Arguments::parse(), &Environment::read()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}

fn run(Arguments { command, options }: Arguments, environment: &Environment) -> Result<(), Error> {
    let out = &mut BufWriter::new(io::stdout());
    match command {
        Some(Command::Odds(odds)) => odds.run(out)?,
        Some(Command::Simulate(simulate)) => simulate.run(&options, out)?,
        Some(Command::Pack(command)) => {
            pack::run(command, &pack::library(environment.data_dir(&options).ok()), out)?;
        }
        Some(Command::Man) => {
            clap_mangen::Man::new(<Arguments as clap::CommandFactory>::command()).render(out)?
        }
        None => return Err(Error::usage("name a command; `spincade --help` lists them")),
    }
    Ok(out.flush()?)
}
