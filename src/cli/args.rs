//! The whole command line: the list of commands, and the options beside them.

use std::env;
use std::ffi::OsString;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::Error;
use super::daily::Daily;
use super::odds::Odds;
use super::options::Options;
use super::pack;
use super::play::Game;
use super::results::Results;
use super::simulate::Simulate;
use super::trace::Trace;
use crate::text::is_invisible;

pub(super) const EXAMPLES: &str = "Examples:
  spincade                                  Open the menu
  spincade play roulette --wheel american   Go straight to a game
  spincade play fortune --pack words.csv    Play with your own list
  spincade --plain                          Play in lines of text
  spincade simulate system martingale       See what a betting system does";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) options: Options,
}

impl Arguments {
    /// Parses this process's arguments.
    pub(super) fn read() -> Result<Self, Error> {
        Self::try_parse().map_err(|error| {
            // clap quotes an argument as it is, in among its own colour codes.
            let is_marked = |word: OsString| word.to_string_lossy().contains(is_invisible);
            if !(error.use_stderr() && env::args_os().any(is_marked)) {
                error.exit();
            }
            Error::usage(spelled_out(error.to_string().trim_start_matches("error: ").trim_end()))
        })
    }
}

/// Shows what cannot be seen as `\r` or `\u{202e}`, since it may be all that is wrong with a word.
fn spelled_out(text: &str) -> String {
    let spell = |character: char| {
        if character != '\n' && is_invisible(character) {
            character.escape_default().to_string()
        } else {
            character.to_string()
        }
    };
    text.chars().map(spell).collect()
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Go straight into a game
    #[command(subcommand)]
    Play(Game),
    /// Play today's puzzle, which is the same for everyone
    Daily(Daily),
    /// Follow the game of Wheel of Fortune in a second terminal, with its answers
    Host {
        /// Print the answer sheet, and stop
        #[arg(long)]
        print: bool,
    },
    /// Show the latest game's standings, and which puzzles were hard
    Results(Results),
    /// Print the calls and returns of a recursive function, as a handout
    Trace(Trace),
    /// Open the odds lab
    Lab,
    /// Work out the exact odds of slots or roulette
    Odds(Odds),
    /// Play slots, roulette or a betting system many times, and compare with the exact odds
    Simulate(Simulate),
    /// Check, edit, install or remove your own puzzle lists
    #[command(subcommand)]
    Pack(pack::Command),
    /// Show what has been played, won and lost
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the themes, or check one and print its file
    Themes {
        /// A theme's name or file
        name: Option<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
}
