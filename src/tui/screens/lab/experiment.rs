//! The lab's experiments, and the parameters that the player can change.

use strum::{IntoStaticStr, VariantArray};

use crate::cycle::cycle_option;
use crate::games::roulette::{Bet, Wheel, ZeroRule};
use crate::games::slots::{Machine, Outcome};
use crate::games::{Choice, Money, Seed};
use crate::narration::{self, odds as words};
use crate::odds::{MachineSpec, System, SystemPlan, Wager};
use crate::text::{capitalized, clean, group_digits};
use crate::tui::keys::Step;
use crate::tui::widgets::Entry;
use crate::user_input::bets::{self, SingleBetError};
use crate::user_input::count::{self, CountError};

/// The largest number of plays that the arrow keys offer. A larger one can be typed.
const MAX_PLAYS: u64 = 10_000_000_000;
const BANKROLLS: [i64; 8] = [20, 50, 100, 200, 250, 500, 1_000, 10_000];
const RUN_LENGTHS: [u32; 7] = [20, 50, 100, 200, 1_000, 10_000, 100_000];
/// The bets that the arrow keys offer: one for each payout. Any other bet can be typed.
const BETS: [&str; 8] =
    ["red", "17", "17/20", "street 16", "corner 16", "six line 16", "dozen 2", "top line"];
const PRIZE_LABELS: [&str; 4] = ["3 peaches", "3 alike", "2 peaches", "1 peach"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(super) enum ExperimentKind {
    #[strum(serialize = "Slots")]
    Slots,
    #[strum(serialize = "Roulette")]
    Roulette,
    #[strum(serialize = "Betting system")]
    System,
    #[strum(serialize = "Three zeros")]
    Zeros,
}

/// A line of the lab's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parameter {
    Kind,
    Machine,
    /// The prize with this index in the pay table.
    Prize(usize),
    Wheel,
    Bet,
    /// A second roulette bet, to compare with the first.
    RivalBet,
    ZeroRule,
    Plays,
    System,
    CompareWith,
    Bankroll,
    RunLength,
    Seed,
}

/// The other betting systems that the chosen one is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CompareWith {
    None,
    All,
    One(System),
}

/// The values of all the parameters, including those that its `kind` does not use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Experiment {
    pub(super) kind: ExperimentKind,
    pub(super) machine: MachineSpec,
    pub(super) plays: u64,
    /// The plan for a betting system. The other roulette experiments also use its `wager`.
    pub(super) plan: SystemPlan,
    compare_with: CompareWith,
    rival_bet: Option<Bet>,
    /// With `None`, the experiment gets a new seed each time that it runs.
    pub(super) seed: Option<Seed>,
}

/// Why typed text is not a valid value for a parameter.
#[derive(Debug, thiserror::Error)]
pub(super) enum InputError {
    #[error("use a whole number from 0 to {}", group_digits(MachineSpec::MAX_PRIZE))]
    Prize,
    #[error(transparent)]
    Bet(#[from] SingleBetError),
    #[error(transparent)]
    Count(#[from] CountError),
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            kind: ExperimentKind::Slots,
            machine: Machine::Classic.into(),
            plays: 1_000,
            // Eight losses in a row cost a martingale $255, which is nearly all that it has by then.
            plan: SystemPlan {
                bankroll: Money::dollars(250),
                ..SystemPlan::new(System::Martingale)
            },
            compare_with: CompareWith::None,
            rival_bet: None,
            seed: None,
        }
    }
}

impl Experiment {
    /// The plan of the chosen system, and then the plans of those that it is compared with.
    pub(super) fn plans(&self) -> Vec<SystemPlan> {
        let is_compared = |&&other: &&System| {
            other != self.plan.system
                && [CompareWith::All, CompareWith::One(other)].contains(&self.compare_with)
        };
        let others = System::ALL
            .iter()
            .filter(is_compared)
            .map(|&system| SystemPlan { system, ..self.plan });
        [self.plan].into_iter().chain(others).collect()
    }

    /// The bet that a roulette experiment compares with its own, if it has a different one.
    pub(super) fn rival_wager(&self) -> Option<Wager> {
        let wager = self.plan.wager;
        let is_compared = |&bet: &Bet| self.kind == ExperimentKind::Roulette && bet != wager.bet;
        self.rival_bet.filter(is_compared).map(|bet| Wager { bet, ..wager })
    }

    /// The parameters that this kind of experiment uses, in the order of the form.
    pub(super) fn parameters(&self) -> Vec<Parameter> {
        use Parameter::{
            Bankroll, Bet, CompareWith, Machine, Plays, Prize, RivalBet, RunLength, System, Wheel,
            ZeroRule,
        };
        let specific: &[Parameter] = match self.kind {
            ExperimentKind::Slots => &[Machine, Prize(0), Prize(1), Prize(2), Prize(3), Plays],
            ExperimentKind::Roulette => &[Wheel, Bet, RivalBet, ZeroRule, Plays],
            ExperimentKind::System => {
                &[Wheel, System, CompareWith, Bet, ZeroRule, Bankroll, RunLength]
            }
            ExperimentKind::Zeros => &[Wheel],
        };
        [&[Parameter::Kind], specific, &[Parameter::Seed]].concat()
    }

    /// The label and the current value of a parameter.
    pub(super) fn form_entry(&self, parameter: Parameter) -> Entry {
        let (Self { machine, plan, .. }, wager) = (self, self.plan.wager);
        let (label, value) = match parameter {
            Parameter::Kind => ("Game", self.kind.name().to_owned()),
            Parameter::Machine => (
                "Machine",
                self.built_in_machine()
                    .map_or("Your own".to_owned(), |machine| capitalized(machine.name())),
            ),
            Parameter::Prize(line) => (
                PRIZE_LABELS[line],
                format!(
                    "{:<4} {:>7}",
                    machine.paytable.0[line],
                    machine.return_from(Outcome::ALL[line]).percent()
                ),
            ),
            Parameter::Wheel => ("Wheel", capitalized(wager.wheel.name())),
            Parameter::Bet => ("Bet", capitalized(&wager.bet.to_string())),
            Parameter::RivalBet => (
                "Against",
                self.rival_bet.map_or("None".to_owned(), |bet| capitalized(&bet.to_string())),
            ),
            Parameter::ZeroRule => (
                "Zero rule",
                capitalized(narration::roulette::zero_rule(wager.zero_rule).unwrap_or("none")),
            ),
            Parameter::Plays => ("Plays", group_digits(self.plays)),
            Parameter::System => ("System", plan.system.title()),
            Parameter::CompareWith => (
                "Against",
                match self.compare_with {
                    CompareWith::None => "None".to_owned(),
                    CompareWith::All => "All the others".to_owned(),
                    CompareWith::One(system) => system.title(),
                },
            ),
            Parameter::Bankroll => ("Bankroll", plan.bankroll.to_string()),
            Parameter::RunLength => ("Spins", group_digits(plan.spins)),
            Parameter::Seed => {
                ("Seed", self.seed.as_ref().map_or("New each run".to_owned(), Seed::to_string))
            }
        };
        Entry { is_only_selected: !parameter.can_be_typed(), ..Entry::adjustable(label, value) }
    }

    /// The arcade's machine that has the chosen prizes, if there is one.
    fn built_in_machine(&self) -> Option<Machine> {
        Machine::ALL.iter().copied().find(|&machine| self.machine == machine.into())
    }

    /// Moves a parameter forwards or backwards through its values. The seed switches between a new
    /// seed each time and `last_seed`, which is the seed of the latest result.
    pub(super) fn change(&mut self, parameter: Parameter, steps: Step, last_seed: Option<&Seed>) {
        let (built_in, plan) = (self.built_in_machine(), &mut self.plan);
        match parameter {
            Parameter::Kind => self.kind = self.kind.step(steps),
            Parameter::Machine => {
                self.machine =
                    built_in.map_or(Machine::Classic, |machine| machine.step(steps)).into();
            }
            Parameter::Prize(line) => {
                let prize = self.machine.paytable.0[line]
                    .saturating_add_signed(steps.try_into().unwrap_or(0));
                self.set_prize(line, prize.min(MachineSpec::MAX_PRIZE));
            }
            Parameter::Wheel => plan.wager = on_wheel(plan.wager, plan.wager.wheel.step(steps)),
            Parameter::Bet => {
                let bets: Vec<Bet> = offered_bets(plan.wager.wheel).collect();
                plan.wager.bet = cycle_option(&bets, plan.wager.bet, steps);
            }
            Parameter::RivalBet => {
                let others = offered_bets(plan.wager.wheel).filter(|&bet| bet != plan.wager.bet);
                let all: Vec<_> = [None].into_iter().chain(others.map(Some)).collect();
                self.rival_bet = cycle_option(&all, self.rival_bet, steps);
            }
            Parameter::ZeroRule => {
                plan.wager = Wager {
                    zero_rule: plan.wager.zero_rule.step(steps),
                    ..on_wheel(plan.wager, Wheel::European)
                };
            }
            Parameter::Plays => {
                let counts: Vec<u64> =
                    (2..=MAX_PLAYS.ilog10()).map(|power| 10_u64.pow(power)).collect();
                self.plays = cycle_option(&counts, self.plays, steps);
            }
            Parameter::System => plan.system = plan.system.step(steps),
            Parameter::CompareWith => {
                let others = System::ALL
                    .iter()
                    .copied()
                    .filter(|&other| other != plan.system)
                    .map(CompareWith::One);
                let all: Vec<_> =
                    [CompareWith::None, CompareWith::All].into_iter().chain(others).collect();
                self.compare_with = cycle_option(&all, self.compare_with, steps);
            }
            Parameter::Bankroll => {
                plan.bankroll = cycle_option(&BANKROLLS.map(Money::dollars), plan.bankroll, steps);
            }
            Parameter::RunLength => plan.spins = cycle_option(&RUN_LENGTHS, plan.spins, steps),
            Parameter::Seed => self.seed = last_seed.filter(|_| self.seed.is_none()).cloned(),
        }
        self.rival_bet = self.rival_bet.filter(|bet| Bet::all(self.plan.wager.wheel).contains(bet));
    }

    /// Changes one prize. This also removes the Hold machine's second spin, because the best holds
    /// are only known for its own prizes.
    fn set_prize(&mut self, line: usize, prize: u32) {
        self.machine.paytable.0[line] = prize;
        self.machine.has_hold = false;
    }

    pub(super) fn set_from_text(
        &mut self,
        parameter: Parameter,
        text: &str,
    ) -> Result<(), InputError> {
        let text = text.trim();
        match parameter {
            Parameter::Prize(line) => {
                let prize = count::whole_number(text).and_then(|prize| u32::try_from(prize).ok());
                let prize = prize.filter(|&prize| prize <= MachineSpec::MAX_PRIZE);
                self.set_prize(line, prize.ok_or(InputError::Prize)?);
            }
            Parameter::Bet => {
                self.plan.wager.bet = bets::parse_single(text, self.plan.wager.wheel)?;
            }
            Parameter::RivalBet => {
                let bet =
                    (!text.is_empty()).then(|| bets::parse_single(text, self.plan.wager.wheel));
                self.rival_bet = bet.transpose()?;
            }
            Parameter::Plays => self.plays = count::count(text)?.get(),
            Parameter::Bankroll => self.plan.bankroll = count::dollars(text)?,
            Parameter::RunLength => self.plan.spins = count::up_to(SystemPlan::MAX_SPINS)(text)?,
            _ => self.seed = Some(clean(text)).filter(|text| !text.is_empty()).map(Seed::new),
        }
        Ok(())
    }

    /// A sentence of help about the selected parameter, or else about the experiment.
    pub(super) fn description(&self, parameter: Parameter) -> String {
        match (self.kind, parameter) {
            (_, Parameter::Prize(_)) => {
                "What $1 is paid, and this prize's part of the return.".to_owned()
            }
            (_, Parameter::RivalBet) => "Choose a second bet to draw on the same chart.".to_owned(),
            (_, Parameter::Seed) => "The same seed gives the same draws.".to_owned(),
            (ExperimentKind::Slots, _) => words::WOULD_YOU_PLAY.to_owned(),
            (ExperimentKind::Roulette, _) => {
                format!(
                    "Put $1 on {} at every spin, and watch the return settle.",
                    words::wager_name(self.plan.wager)
                )
            }
            (ExperimentKind::System, _) => self.plan.system.description().to_owned(),
            (ExperimentKind::Zeros, _) => {
                "Spin until three zeros have come, or 10,000 spins have passed.".to_owned()
            }
        }
    }
}

impl Parameter {
    pub(super) fn can_be_typed(self) -> bool {
        matches!(
            self,
            Self::Prize(_)
                | Self::Bet
                | Self::RivalBet
                | Self::Plays
                | Self::Bankroll
                | Self::RunLength
                | Self::Seed
        )
    }
}

/// Those of [`BETS`] that a wheel has.
fn offered_bets(wheel: Wheel) -> impl Iterator<Item = Bet> {
    BETS.into_iter().filter_map(move |name| bets::parse_single(name, wheel).ok())
}

/// Moves a wager to another wheel. A bet that the wheel does not have becomes red, and a zero rule
/// that it does not allow is removed.
fn on_wheel(wager: Wager, wheel: Wheel) -> Wager {
    let bet = Some(wager.bet).filter(|bet| Bet::all(wheel).contains(bet));
    let zero_rule = if wager.zero_rule.suits(wheel) { wager.zero_rule } else { ZeroRule::None };
    Wager { wheel, bet: bet.unwrap_or(Wager::on_red(wheel).bet), zero_rule }
}
