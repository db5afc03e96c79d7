//! The top level of the command line: the commands and the global options.
//!
//! Here and in each command's file, the doc comments on clap's types are the text of `--help`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ContextKind;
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
use crate::storage;
use crate::text::is_invisible;

pub(super) const EXAMPLES: &str = "  spincade                                  Open the menu
  spincade words.xlsx                       Open your own list
  spincade play roulette --wheel american   Go straight to a game
  spincade play fortune --pack words.csv    Play with your own list
  spincade --plain                          Play in lines of text
  spincade simulate system martingale       See what a betting system does";

#[derive(Debug, Parser)]
#[command(version, about, after_help = format!("Examples:\n{EXAMPLES}"))]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) options: Options,
}

impl Arguments {
    /// Parses a command line, whose first word is the program's name. A file in place of a command
    /// stands for `open FILE`, which is what dropping a file on the program's icon gives.
    pub(super) fn parse_line(line: &[OsString]) -> Result<Self, clap::Error> {
        Self::try_parse_from(line).or_else(|error| {
            let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
            let is_unknown_file = |argument: &OsString| {
                let text = argument.to_string_lossy();
                Some(&*text) == word.as_deref()
                    && (text.contains(['.', '/', '\\']) || storage::is_file(argument.as_ref()))
            };
            let Some(index) = line.iter().rposition(is_unknown_file) else { return Err(error) };
            let with_open = [&line[..index], &["open".into()], &line[index..]].concat();
            Self::try_parse_from(with_open).map_err(|_| error)
        })
    }

    /// Parses this process's arguments.
    pub(super) fn read() -> Result<Self, Error> {
        Self::parse_line(&env::args_os().collect::<Vec<_>>()).map_err(|error| {
            // clap prints a bad argument unescaped, among its own colour codes. If an argument has
            // invisible characters, print the error here instead.
            let has_invisible = |word: OsString| word.to_string_lossy().contains(is_invisible);
            if !(error.use_stderr() && env::args_os().any(has_invisible)) {
                error.exit();
            }
            Error::usage(escape_invisible(
                error.to_string().trim_start_matches("error: ").trim_end(),
            ))
        })
    }
}

/// Escapes invisible characters, as `\r` or `\u{202e}`, because they may be the only thing that is
/// wrong with an argument.
fn escape_invisible(text: &str) -> String {
    let escape = |character: char| {
        if character != '\n' && is_invisible(character) {
            character.escape_default().to_string()
        } else {
            character.to_string()
        }
    };
    text.chars().map(escape).collect()
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Go straight into a game
    #[command(subcommand)]
    Play(Game),
    /// Open a list of your own; the word "open" may be left out
    Open {
        /// Text, CSV, JSON, xlsx or ods; or a wheel, a language, a theme or a backup
        file: PathBuf,
    },
    /// Play today's puzzle, which is the same for everyone
    Daily(Daily),
    /// Follow the game of Wheel of Fortune in a second terminal, with its answers
    Host {
        /// Print the answer sheet, and stop
        #[arg(long)]
        print: bool,
        /// Follow this class's game [default: the game that was played last]
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
    },
    /// Show or save a game's standings, and which puzzles were hard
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
    /// Save the profile, classes, results, lists and themes as one new file
    Backup {
        /// The file to make, such as school.spincade
        file: PathBuf,
    },
    /// Bring back what a backup holds, after saving a safety copy of what is here
    Restore {
        /// The backup
        file: PathBuf,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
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
