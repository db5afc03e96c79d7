//! What `odds` and `simulate` print: the same figures as text, JSON or CSV.

mod page;
mod roulette;
mod share;
mod slots;
mod system;

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::Error;
use super::output::{write_csv, write_json};
use crate::games::Seed;
use crate::games::roulette::ZeroRule;
use crate::odds::Wager;
use page::Page;
pub(super) use roulette::RouletteOdds;
pub(super) use slots::SlotsOdds;

/// Figures that can be printed in each format.
pub(super) trait Report {
    /// For a person.
    fn page(&self) -> Page;

    /// One JSON object.
    fn document(&self) -> impl Serialize;

    /// CSV records. The fields of a struct, or of a tuple of structs, name the columns.
    fn records(&self) -> impl IntoIterator<Item = impl Serialize>;
}

/// A simulation's result, with the seed that gives it again.
pub(super) struct Seeded<'a, T>(pub(super) &'a Seed, pub(super) &'a T);

/// The fields of two structs, as one JSON object. A plain tuple does the same for CSV.
#[derive(Serialize)]
struct Both<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

impl<A, B> Both<A, B> {
    fn of((first, second): (A, B)) -> Self {
        Self { first, second }
    }
}

/// The bet of a simulation.
#[derive(Serialize)]
struct Chosen {
    bet: String,
    zero_rule: ZeroRule,
}

impl Chosen {
    fn of(wager: Wager) -> Self {
        Self { bet: wager.bet.to_string(), zero_rule: wager.zero_rule }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Format {
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    /// Print a table of comma-separated values
    #[arg(long, global = true, conflicts_with = "json")]
    csv: bool,
}

impl Format {
    pub(super) fn write(&self, report: &impl Report, out: &mut impl Write) -> Result<(), Error> {
        if self.json {
            write_json(&report.document(), out)?;
        } else if self.csv {
            write_csv(report.records(), out)?;
        } else {
            write!(out, "{}", report.page())?;
        }
        Ok(())
    }
}
