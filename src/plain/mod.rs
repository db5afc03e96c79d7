//! The line-by-line front end (`--plain`), for screen readers, dumb terminals and pipes.
//!
//! It shares its rules, narration and profile with the full-screen front end, but uses no escape
//! codes and no countdown clocks.

mod console;
mod daily;
mod fortune;
mod host;
mod lists;
mod menu;
mod past_games;
mod recursion;
mod roulette;
mod slots;

use std::io::{self, BufRead, Write};

use crate::arcade::{Arcade, Startup};
use console::{Console, Stop};
pub(crate) use host::watch_game;

/// Plays until the player quits or the input ends. `is_interactive` says whether a person is typing.
pub(crate) fn run(
    arcade: &mut Arcade,
    startup: Startup,
    is_interactive: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let console = &mut Console::new(arcade, is_interactive, input, output);
    let mut stop = menu::open_start_screen(console, startup);
    while let Err(Stop::Menu) = stop {
        stop = menu::run(console);
    }
    match stop {
        Err(Stop::Failed(error)) => Err(error),
        _ => Ok(()),
    }
}
