//! The reports that `odds` and `simulate` print. Each gives the same figures as text, JSON or CSV.

mod observed;
mod page;
mod roulette;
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

/// Figures that can be printed as text, JSON or CSV.
pub(super) trait Report {
    /// The report as text for a person to read.
    fn page(&self) -> Page;

    /// The report as one JSON value.
    fn json(&self) -> impl Serialize;

    /// The rows of the CSV table. A row is a struct or a tuple of structs, and their field names
    /// are the column names.
    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize>;
}

/// A simulation's result, with the seed that reproduces it.
pub(super) struct Seeded<'a, T> {
    pub(super) seed: &'a Seed,
    pub(super) result: &'a T,
}

/// Serialises the fields of two structs as one JSON object. For CSV, a tuple does the same.
#[derive(Serialize)]
struct Merged<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

impl<A, B> Merged<A, B> {
    fn of((first, second): (A, B)) -> Self {
        Self { first, second }
    }
}

/// The fields that say which bet was simulated.
#[derive(Serialize)]
struct BetFields {
    bet: String,
    zero_rule: ZeroRule,
}

impl BetFields {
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
            write_json(&report.json(), out)?;
        } else if self.csv {
            write_csv(report.csv_rows(), out)?;
        } else {
            out.write_all(report.page().0.as_bytes())?;
        }
        Ok(())
    }
}
