//! `spincade odds`: prints exact odds. `spincade simulate` shares its options for the machine and
//! the table.

use std::io::Write;

use clap::{Args, Subcommand};

use super::Error;
use super::options::{check_zero_rule, choice};
use super::report::{Format, RouletteOdds};
use crate::games::Choice;
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::slots::{Machine, Paytable};
use crate::odds::MachineSpec;
use crate::text::group_digits;

#[derive(Debug, Args)]
pub(super) struct Odds {
    #[command(subcommand)]
    game: Game,
    #[command(flatten)]
    format: Format,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// The return of a slot machine, and the chance of each result
    Slots(MachineOptions),
    /// The chance and the house edge of every roulette bet
    Roulette(TableOptions),
}

impl Odds {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Error> {
        match self.game {
            Game::Slots(machine) => self.format.write(&machine.spec(), out),
            Game::Roulette(table) => {
                let (wheel, zero_rule) = table.checked()?;
                self.format.write(&RouletteOdds { wheel, zero_rule }, out)
            }
        }
    }
}

#[derive(Debug, Args)]
pub(super) struct TableOptions {
    /// The wheel
    #[arg(long, value_parser = choice::<Wheel>(), default_value = Wheel::default().name())]
    wheel: Wheel,
    /// What a zero does to even-money bets, on the european wheel
    #[arg(long, value_name = "RULE", value_parser = choice::<ZeroRule>())]
    #[arg(default_value = ZeroRule::default().name())]
    zero_rule: ZeroRule,
}

impl TableOptions {
    /// Returns the wheel and the zero rule, or a usage error if the wheel does not allow that rule.
    pub(super) fn checked(&self) -> Result<(Wheel, ZeroRule), Error> {
        check_zero_rule(self.wheel, self.zero_rule).map(|()| (self.wheel, self.zero_rule))
    }
}

#[derive(Debug, Args)]
pub(super) struct MachineOptions {
    /// One of the arcade's machines
    #[arg(long, value_parser = choice::<Machine>(), default_value = Machine::default().name())]
    machine: Machine,
    /// Your own machine: what $1 returns for three peaches, three of a kind, two peaches and one
    #[arg(long, value_name = "A,B,C,D", value_parser = parse_paytable)]
    #[arg(conflicts_with = "machine", allow_hyphen_values = true)]
    paytable: Option<Paytable>,
}

impl MachineOptions {
    pub(super) fn spec(&self) -> MachineSpec {
        self.paytable.map_or(self.machine.into(), MachineSpec::from)
    }
}

/// The value of `--paytable` is not four prizes within the limit.
#[derive(Debug, thiserror::Error)]
#[error(
    "use four whole numbers from 0 to {}, best prize first, such as {}",
    group_digits(MachineSpec::MAX_PRIZE),
    Machine::Classic.paytable().0.map(|prize| prize.to_string()).join(",")
)]
struct PaytableError;

fn parse_paytable(text: &str) -> Result<Paytable, PaytableError> {
    let prize =
        |text: &str| text.trim().parse().ok().filter(|&prize| prize <= MachineSpec::MAX_PRIZE);
    let prizes: Option<Vec<u32>> = text.split(',').map(prize).collect();
    prizes.and_then(|prizes| prizes.try_into().ok()).map(Paytable).ok_or(PaytableError)
}
