//! The commands, and the options that all of them take.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use rand::TryRng;
use rand::rngs::SysRng;

use super::Error;
use super::odds::Odds;
use super::pack::PackCommand;
use super::simulate::Simulate;
use crate::games::{Choice, Seed};
use crate::text::clean;

#[derive(Debug, Parser)]
#[command(version, about)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) options: Options,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Work out the exact odds of slots or roulette
    Odds(Odds),
    /// Play slots, roulette or a betting system many times, and compare with the exact odds
    Simulate(Simulate),
    /// Check, install or remove your own puzzle lists
    #[command(subcommand)]
    Pack(PackCommand),
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Options {
    /// Deal from this number or word; a seeded game saves nothing
    #[arg(long, global = true, value_name = "TEXT", value_parser = seed, allow_negative_numbers = true)]
    pub(super) seed: Option<Seed>,

    /// Keep the profile, lists and themes in this folder (or set `SPINCADE_HOME`)
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
}

impl Options {
    /// The seed that was asked for, or a fresh one.
    pub(super) fn seed_or_fresh(&self) -> Result<Seed, Error> {
        if let Some(seed) = &self.seed {
            return Ok(seed.clone());
        }
        let number = SysRng.try_next_u64().map_err(|cause| {
            Error::failure(format!("the system gave no random seed ({cause}); pass --seed"))
        })?;
        // Short enough to copy from a report.
        Ok(Seed::new((number % 1_000_000_000_000).to_string()))
    }
}

fn seed(text: &str) -> Result<Seed, &'static str> {
    match clean(text) {
        text if text.is_empty() => Err("a seed is a number or a word"),
        text => Ok(Seed::new(text)),
    }
}

/// Reads one of a [`Choice`]'s names, and lists them in the help.
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name()))
        .try_map(|name| T::from_name(&name).ok_or("no such choice"))
}
