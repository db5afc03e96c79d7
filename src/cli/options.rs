//! The options that every command takes, and the parsers and checks that commands share.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;
use rand::rngs::SysRng;

use super::Error;
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::{Choice, Seed};
use crate::profile::{ColorMode, Graphics, Sound, Speed};
use crate::text::clean;

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Options {
    /// Deal from this number or word; a seeded game is not saved
    #[arg(long, global = true, value_name = "TEXT", value_parser = parse_seed, allow_negative_numbers = true)]
    pub(super) seed: Option<Seed>,

    /// A theme that `spincade themes` lists, or a TOML file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub(super) theme: Option<String>,

    /// How many colours the terminal has
    #[arg(long, global = true, value_name = "DEPTH", value_parser = choice::<ColorMode>())]
    pub(super) color: Option<ColorMode>,

    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub(super) ascii: bool,

    /// How pictures are drawn: in real pixels, by one of two protocols, or in blocks
    #[arg(long, global = true, value_name = "KIND", value_parser = choice::<Graphics>())]
    pub(super) graphics: Option<Graphics>,

    /// Whether wheels tick and wins ring
    #[arg(long, global = true, value_name = "STATE", value_parser = choice::<Sound>())]
    pub(super) sound: Option<Sound>,

    /// How fast wheels and reels turn
    #[arg(long, global = true, value_parser = choice::<Speed>())]
    pub(super) speed: Option<Speed>,

    /// Play in lines of text, for screen readers, dumb terminals and pipes
    #[arg(long, global = true)]
    pub(super) plain: bool,

    /// Hide everything that looks like gambling, and score in points
    #[arg(long, global = true)]
    pub(super) classroom: bool,
    #[arg(long, global = true, value_name = "DIR")]
    #[arg(help = "Keep the profile, lists and themes in this folder (or set SPINCADE_HOME)")]
    pub(super) data_dir: Option<PathBuf>,
}

impl Options {
    /// The seed given with `--seed`, or else a random one.
    pub(super) fn seed_or_random(&self) -> Result<Seed, Error> {
        if let Some(seed) = &self.seed {
            return Ok(seed.clone());
        }
        let number = SysRng.try_next_u64().map_err(|cause| {
            Error::failure(format!("the system gave no random seed ({cause}); pass --seed"))
        })?;
        // At most 12 digits, so that it is easy to copy from a report.
        Ok(Seed::new((number % 1_000_000_000_000).to_string()))
    }
}

fn parse_seed(text: &str) -> Result<Seed, &'static str> {
    match clean(text) {
        text if text.is_empty() => Err("a seed is a number or a word"),
        text => Ok(Seed::new(text)),
    }
}

/// A clap parser for the names of a [`Choice`]. It also lists them in `--help`.
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name()))
        .try_map(|name| T::from_name(&name).ok_or("no such choice"))
}

/// Fails if the zero rule cannot be used on this wheel.
pub(super) fn check_zero_rule(wheel: Wheel, zero_rule: ZeroRule) -> Result<(), Error> {
    if !zero_rule.suits(wheel) {
        return Err(Error::usage(format!(
            "--zero-rule {} needs a single zero, and the {} wheel has two;\n\
                         use --wheel european or --zero-rule none",
            zero_rule.name(),
            wheel.name()
        )));
    }
    Ok(())
}
