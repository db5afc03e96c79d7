//! `spincade simulate`: experiments, beside the exact figures.

use std::io::Write;

use clap::{Args, Subcommand};

use super::Error;
use super::count::{count, dollars, up_to};
use super::odds::{MachineOptions, WheelOption};
use super::options::{Options, choice};
use super::report::{Format, Seeded};
use super::workers::Workers;
use crate::games::Money;
use crate::games::roulette::Table;
use crate::odds::{Count, Forecast, Plan, RouletteRun, SlotsRun, System, Trial, ZerosTest};
use crate::text::group_digits;

#[derive(Debug, Args)]
pub(super) struct Simulate {
    #[command(subcommand)]
    experiment: Experiment,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    workers: Workers,
}

// A leading `-` is let through to each count's parser, whose refusal says what is allowed.
#[derive(Debug, Subcommand)]
enum Experiment {
    /// Play a slot machine many times at $1, and say whether it is worth playing
    Slots {
        #[command(flatten)]
        machine: MachineOptions,
        /// How many times to play
        #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
        #[arg(default_value_t = Count::new(Forecast::PLAYS.into()))]
        plays: Count,
    },
    /// Spin a roulette wheel: until three zeros have come, unless told otherwise
    Roulette {
        #[command(flatten)]
        wheel: WheelOption,
        /// Spin exactly this often; with --until-zeros, at most this often
        #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
        spins: Option<Count>,
        /// Stop when this many zeros have come, or else after 10,000 spins or --spins
        #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
        until_zeros: Option<Count>,
    },
    /// Follow a betting system on red, over many runs
    System(PlanOptions),
}

#[derive(Debug, Args)]
struct PlanOptions {
    /// The system
    #[arg(value_name = "NAME", value_parser = choice::<System>())]
    system: System,
    #[command(flatten)]
    wheel: WheelOption,
    /// What each run starts with
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, allow_hyphen_values = true)]
    #[arg(default_value_t = Plan::BANKROLL)]
    bankroll: Money,
    /// How many spins make a run
    #[arg(long, value_name = "N", value_parser = up_to(Plan::MOST_SPINS), allow_hyphen_values = true)]
    #[arg(default_value_t = Plan::SPINS)]
    spins: u32,
    /// The largest stake that the table takes
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, allow_hyphen_values = true)]
    #[arg(default_value_t = Table::LIMIT)]
    limit: Money,
    /// How many runs to make
    #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
    #[arg(default_value_t = Plan::RUNS)]
    runs: Count,
}

impl Simulate {
    pub(super) fn run(self, options: &Options, out: &mut impl Write) -> Result<(), Error> {
        let Self { experiment, format, workers } = self;
        let seed = &options.seed_or_fresh()?;
        match experiment {
            Experiment::Slots { machine, plays } => {
                let design = machine.design();
                let most = SlotsRun::most_plays(design);
                if plays > most {
                    return Err(Error::usage(format!(
                        "this machine would pay more than can be counted; use --plays from 1 to {}",
                        group_digits(most)
                    )));
                }
                let run =
                    workers.run(|progress| SlotsRun::simulate(design, plays, seed, progress))?;
                format.write(&Seeded(seed, &run), out)
            }
            Experiment::Roulette {
                wheel: WheelOption { wheel },
                spins: Some(spins),
                until_zeros: None,
            } => {
                let run =
                    workers.run(|progress| RouletteRun::simulate(wheel, spins, seed, progress))?;
                format.write(&Seeded(seed, &run), out)
            }
            Experiment::Roulette { wheel: WheelOption { wheel }, spins, until_zeros } => {
                let usual = ZerosTest::default();
                let test = ZerosTest {
                    zeros: until_zeros.unwrap_or(usual.zeros),
                    most_spins: spins.unwrap_or(usual.most_spins),
                };
                let run = workers.run(|progress| test.simulate(wheel, seed, progress))?;
                format.write(&Seeded(seed, &run), out)
            }
            Experiment::System(PlanOptions { system, wheel, bankroll, spins, limit, runs }) => {
                let plan = Plan { system, wheel: wheel.wheel, bankroll, limit, spins, runs };
                let trial = workers.run(|progress| Trial::simulate(plan, seed, progress))?;
                format.write(&Seeded(seed, &trial), out)
            }
        }
    }
}
