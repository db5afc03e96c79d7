//! `spincade simulate`: runs a simulation, and prints its results beside the exact odds.

use std::io::Write;

use clap::{Args, Subcommand};

use super::Error;
use super::odds::{MachineOptions, TableOptions};
use super::options::{Options, choice};
use super::report::{Format, Report, Seeded};
use super::threads::ThreadOptions;
use crate::games::roulette::Table;
use crate::games::{Choice, Money};
use crate::narration::odds::{roulette_subject, slots_subject, system_subject};
use crate::odds::series::Subject;
use crate::odds::{
    Count, Forecast, Ledger, RouletteResult, SlotsResult, System, SystemPlan, SystemResult, Wager,
    ZerosTest, series,
};
use crate::text::group_digits;
use crate::user_input::bets;
use crate::user_input::count::{count, dollars, up_to};

#[derive(Debug, Args)]
pub(super) struct Simulate {
    #[command(subcommand)]
    experiment: Experiment,
    #[command(flatten)]
    format: Format,
    /// Print CSV of the course of it: the return so far or, for a system, each run
    #[arg(long, global = true, conflicts_with = "json", help_heading = "Output")]
    series: bool,
    #[command(flatten)]
    threads: ThreadOptions,
}

// `allow_hyphen_values` passes a negative count to our parser, whose error gives the allowed range.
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
        wager: WagerOptions,
        /// Spin exactly this often; with --until-zeros, at most this often
        #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
        spins: Option<Count>,
        /// Stop when this many zeros have come, or else after 10,000 spins or --spins
        #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
        until_zeros: Option<Count>,
    },
    /// Follow betting systems over many runs
    System(PlanOptions),
}

#[derive(Debug, Args)]
struct WagerOptions {
    #[command(flatten)]
    table: TableOptions,
    /// The bet, such as "straight 17" or "dozen 2"
    #[arg(long, default_value = "red")]
    bet: String,
}

impl WagerOptions {
    fn wager(&self) -> Result<Wager, Error> {
        let (wheel, zero_rule) = self.table.checked()?;
        Ok(Wager {
            wheel,
            zero_rule,
            bet: bets::parse_single(&self.bet, wheel)
                .map_err(|error| Error::usage(format!("for --bet, {error}")))?,
        })
    }
}

#[derive(Debug, Args)]
struct PlanOptions {
    /// A system, or several to compare on the same spins
    #[arg(value_name = "NAME", value_parser = choice::<System>(), required = true, num_args = 1..=System::ALL.len())]
    systems: Vec<System>,
    #[command(flatten)]
    wager: WagerOptions,
    /// What each run starts with
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, allow_hyphen_values = true)]
    #[arg(default_value_t = SystemPlan::DEFAULT_BANKROLL)]
    bankroll: Money,
    /// How many spins make a run
    #[arg(long, value_name = "N", value_parser = up_to(SystemPlan::MAX_SPINS))]
    #[arg(allow_hyphen_values = true, default_value_t = SystemPlan::DEFAULT_SPINS)]
    spins: u32,
    /// The largest stake that the table takes
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, allow_hyphen_values = true)]
    #[arg(default_value_t = Table::LIMIT)]
    limit: Money,
    /// How many runs to make
    #[arg(long, value_name = "N", value_parser = count, allow_hyphen_values = true)]
    #[arg(default_value_t = SystemPlan::DEFAULT_RUNS)]
    runs: Count,
}

impl Simulate {
    pub(super) fn run(self, options: &Options, out: &mut impl Write) -> Result<(), Error> {
        let Self { experiment, format, series, threads } = self;
        let seed = &options.seed_or_random()?;
        match experiment {
            Experiment::Slots { machine, plays } => {
                let machine = machine.spec();
                let max_plays = SlotsResult::max_plays(machine);
                if plays > max_plays {
                    return Err(Error::usage(format!(
                        "this machine would pay more than can be counted; use --plays from 1 to {}",
                        group_digits(max_plays)
                    )));
                }
                let result = &threads.run(SlotsResult::simulate(machine, plays, seed))?;
                let course = (slots_subject(machine), &result.ledger);
                write_result(course, &Seeded { seed, result }, series, &format, out)
            }
            Experiment::Roulette { wager, spins: Some(spins), until_zeros: None } => {
                let wager = wager.wager()?;
                let result = &threads.run(RouletteResult::simulate(wager, spins, seed))?;
                let course = (roulette_subject(wager), &result.ledger);
                write_result(course, &Seeded { seed, result }, series, &format, out)
            }
            Experiment::Roulette { wager, spins, until_zeros } => {
                let (wager, default) = (wager.wager()?, ZerosTest::default());
                let test = ZerosTest {
                    zeros: until_zeros.unwrap_or(default.zeros),
                    max_spins: spins.unwrap_or(default.max_spins),
                };
                let result = &threads.run(test.simulate(wager, seed))?;
                let course = (roulette_subject(wager), &result.spins.ledger);
                write_result(course, &Seeded { seed, result }, series, &format, out)
            }
            Experiment::System(PlanOptions { systems, wager, bankroll, spins, limit, runs }) => {
                let wager = wager.wager()?;
                let plan = |system| SystemPlan { system, wager, bankroll, limit, spins, runs };
                match (series, &systems.into_iter().map(plan).collect::<Vec<_>>()[..]) {
                    (true, &[plan]) => Ok(series::write_runs(
                        plan.each_run(seed),
                        &system_subject(plan),
                        seed,
                        out,
                    )?),
                    (true, _) => Err(Error::usage("--series takes one system at a time")),
                    (false, &[plan]) => {
                        let result = &threads.run(SystemResult::simulate(plan, seed))?;
                        format.write(&Seeded { seed, result }, out)
                    }
                    (false, plans) => {
                        let result = &threads.run(SystemResult::simulate_each(plans, seed))?;
                        format.write(&Seeded { seed, result }, out)
                    }
                }
            }
        }
    }
}

/// Writes the series of `course` if `is_series` is true, and otherwise `report` in the chosen
/// format.
fn write_result<'a, T>(
    course: (Subject, &Ledger),
    report: &Seeded<'a, T>,
    is_series: bool,
    format: &Format,
    out: &mut impl Write,
) -> Result<(), Error>
where
    Seeded<'a, T>: Report,
{
    if is_series {
        Ok(series::write_checkpoints(&[course], report.seed, out)?)
    } else {
        format.write(report, out)
    }
}
