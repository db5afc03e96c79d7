//! What the lab can try, and what each of its dials does.

use crate::games::roulette::{Bet, Wheel, ZeroRule};
use crate::games::slots::{Machine, Outcome};
use crate::games::{Choice, Money, Seed};
use crate::narration::{self, odds as words};
use crate::odds::{Design, Plan, System, Wager};
use crate::ring::turned;
use crate::text::{capitalized, clean, group_digits};
use crate::tui::keys::Step;
use crate::tui::widgets::Entry;
use crate::typed::{bets, count};

const MOST_PLAYS: u64 = 10_000_000_000;
const BANKROLLS: [i64; 7] = [20, 50, 100, 200, 500, 1_000, 10_000];
const RUN_LENGTHS: [u32; 7] = [20, 50, 100, 200, 1_000, 10_000, 100_000];
const BETS: [&str; 8] =
    ["red", "17", "17/20", "street 16", "corner 16", "six line 16", "dozen 2", "top line"];
const PRIZES: [&str; 4] = ["3 peaches", "3 alike", "2 peaches", "1 peach"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Slots,
    Roulette,
    System,
    Zeros,
}

impl Choice for Subject {
    const ALL: &'static [Self] = &[Self::Slots, Self::Roulette, Self::System, Self::Zeros];

    fn name(self) -> &'static str {
        match self {
            Self::Slots => "Slots",
            Self::Roulette => "Roulette",
            Self::System => "Betting system",
            Self::Zeros => "Three zeros",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Subject,
    Machine,
    Prize(usize),
    Wheel,
    Bet,
    ZeroRule,
    Plays,
    System,
    Rivals,
    Bankroll,
    RunLength,
    Seed,
}

/// The systems that one is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rivals {
    None,
    All,
    One(System),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Experiment {
    pub(super) subject: Subject,
    pub(super) design: Design,
    pub(super) plays: u64,
    /// The system's plan, whose bet the other roulette experiments share.
    pub(super) plan: Plan,
    rivals: Rivals,
    /// With none, each run has a new one.
    pub(super) seed: Option<Seed>,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            subject: Subject::Slots,
            design: Machine::Classic.into(),
            plays: 1_000,
            plan: Plan::new(System::Martingale),
            rivals: Rivals::None,
            seed: None,
        }
    }
}

impl Experiment {
    /// The chosen system's plan, and then those of its rivals.
    pub(super) fn plans(&self) -> Vec<Plan> {
        let is_rival = |&&other: &&System| {
            other != self.plan.system && [Rivals::All, Rivals::One(other)].contains(&self.rivals)
        };
        let rivals =
            System::ALL.iter().filter(is_rival).map(|&system| Plan { system, ..self.plan });
        [self.plan].into_iter().chain(rivals).collect()
    }

    pub(super) fn dials(&self) -> Vec<Dial> {
        use Dial::{
            Bankroll, Bet, Machine, Plays, Prize, Rivals, RunLength, System, Wheel, ZeroRule,
        };
        let own: &[Dial] = match self.subject {
            Subject::Slots => &[Machine, Prize(0), Prize(1), Prize(2), Prize(3), Plays],
            Subject::Roulette => &[Wheel, Bet, ZeroRule, Plays],
            Subject::System => &[Wheel, System, Rivals, Bet, ZeroRule, Bankroll, RunLength],
            Subject::Zeros => &[Wheel],
        };
        [&[Dial::Subject], own, &[Dial::Seed]].concat()
    }

    pub(super) fn entry(&self, dial: Dial) -> Entry {
        let (Self { design, plan, .. }, wager) = (self, self.plan.wager);
        let (label, value) = match dial {
            Dial::Subject => ("Game", self.subject.name().to_owned()),
            Dial::Machine => (
                "Machine",
                self.machine().map_or("Your own".to_owned(), |machine| capitalized(machine.name())),
            ),
            Dial::Prize(line) => (
                PRIZES[line],
                format!(
                    "{:<4} {:>7}",
                    design.paytable.0[line],
                    design.part(Outcome::ALL[line]).percent()
                ),
            ),
            Dial::Wheel => ("Wheel", capitalized(wager.wheel.name())),
            Dial::Bet => ("Bet", capitalized(&wager.bet.to_string())),
            Dial::ZeroRule => (
                "Zero rule",
                capitalized(narration::roulette::zero_rule(wager.zero_rule).unwrap_or("none")),
            ),
            Dial::Plays => ("Plays", group_digits(self.plays)),
            Dial::System => ("System", plan.system.title()),
            Dial::Rivals => (
                "Against",
                match self.rivals {
                    Rivals::None => "None".to_owned(),
                    Rivals::All => "All the others".to_owned(),
                    Rivals::One(system) => system.title(),
                },
            ),
            Dial::Bankroll => ("Bankroll", plan.bankroll.to_string()),
            Dial::RunLength => ("Spins", group_digits(plan.spins)),
            Dial::Seed => {
                ("Seed", self.seed.as_ref().map_or("New each run".to_owned(), Seed::to_string))
            }
        };
        Entry::dial(label, value)
    }

    fn machine(&self) -> Option<Machine> {
        Machine::ALL.iter().copied().find(|&machine| self.design == machine.into())
    }

    /// `last_seed` is that of the latest run, which the seed's dial can keep.
    pub(super) fn turn(&mut self, dial: Dial, steps: Step, last_seed: Option<&Seed>) {
        let (machine, plan) = (self.machine(), &mut self.plan);
        match dial {
            Dial::Subject => self.subject = self.subject.step(steps),
            Dial::Machine => {
                self.design =
                    machine.map_or(Machine::Classic, |machine| machine.step(steps)).into();
            }
            Dial::Prize(line) => {
                let prize = self.design.paytable.0[line]
                    .saturating_add_signed(steps.try_into().unwrap_or(0));
                self.set_prize(line, prize.min(Design::LARGEST_PRIZE));
            }
            Dial::Wheel => plan.wager = moved(plan.wager, plan.wager.wheel.step(steps)),
            Dial::Bet => {
                // One for each of the odds that are paid. Any other can be typed.
                let named = |name| bets::one(name, plan.wager.wheel).ok();
                let bets: Vec<Bet> = BETS.into_iter().filter_map(named).collect();
                plan.wager.bet = turned(&bets, plan.wager.bet, steps);
            }
            Dial::ZeroRule => {
                plan.wager = Wager {
                    zero_rule: plan.wager.zero_rule.step(steps),
                    ..moved(plan.wager, Wheel::European)
                };
            }
            Dial::Plays => {
                let counts: Vec<u64> =
                    (2..=MOST_PLAYS.ilog10()).map(|power| 10_u64.pow(power)).collect();
                self.plays = turned(&counts, self.plays, steps);
            }
            Dial::System => plan.system = plan.system.step(steps),
            Dial::Rivals => {
                let others = System::ALL
                    .iter()
                    .copied()
                    .filter(|&other| other != plan.system)
                    .map(Rivals::One);
                let all: Vec<_> = [Rivals::None, Rivals::All].into_iter().chain(others).collect();
                self.rivals = turned(&all, self.rivals, steps);
            }
            Dial::Bankroll => {
                plan.bankroll = turned(&BANKROLLS.map(Money::dollars), plan.bankroll, steps);
            }
            Dial::RunLength => plan.spins = turned(&RUN_LENGTHS, plan.spins, steps),
            Dial::Seed => self.seed = last_seed.filter(|_| self.seed.is_none()).cloned(),
        }
    }

    /// A machine with a prize of one's own spins once.
    fn set_prize(&mut self, line: usize, prize: u32) {
        self.design.paytable.0[line] = prize;
        self.design.has_hold = false;
    }

    /// Sets a dial to what was typed. The error is advice, without a capital or a full stop.
    pub(super) fn set(&mut self, dial: Dial, text: &str) -> Result<(), String> {
        let text = text.trim();
        match dial {
            Dial::Prize(line) => {
                let most = Design::LARGEST_PRIZE;
                let prize = count::whole_number(text).and_then(|prize| u32::try_from(prize).ok());
                let advice = || format!("use a whole number from 0 to {}", group_digits(most));
                self.set_prize(line, prize.filter(|&prize| prize <= most).ok_or_else(advice)?);
            }
            Dial::Bet => {
                self.plan.wager.bet =
                    bets::one(text, self.plan.wager.wheel).map_err(|error| error.to_string())?
            }
            Dial::Plays => self.plays = count::count(text)?.get(),
            Dial::Bankroll => self.plan.bankroll = count::dollars(text)?,
            Dial::RunLength => self.plan.spins = count::up_to(Plan::MOST_SPINS)(text)?,
            _ => self.seed = Some(clean(text)).filter(|text| !text.is_empty()).map(Seed::new),
        }
        Ok(())
    }

    pub(super) fn description(&self, dial: Dial) -> String {
        match (self.subject, dial) {
            (_, Dial::Prize(_)) => {
                "What $1 is paid, and this prize's part of the return.".to_owned()
            }
            (_, Dial::Seed) => "The same seed gives the same draws.".to_owned(),
            (Subject::Slots, _) => words::QUESTION.to_owned(),
            (Subject::Roulette, _) => {
                format!(
                    "Put $1 on {} at every spin, and watch the return settle.",
                    words::wager(self.plan.wager)
                )
            }
            (Subject::System, _) => self.plan.system.description().to_owned(),
            (Subject::Zeros, _) => {
                "Spin until three zeros have come, or 10,000 spins have passed.".to_owned()
            }
        }
    }
}

impl Dial {
    pub(super) fn can_be_typed(self) -> bool {
        matches!(
            self,
            Self::Prize(_)
                | Self::Bet
                | Self::Plays
                | Self::Bankroll
                | Self::RunLength
                | Self::Seed
        )
    }
}

/// The same bet and rule at another wheel, as far as that has them.
fn moved(wager: Wager, wheel: Wheel) -> Wager {
    let bet = Some(wager.bet).filter(|bet| Bet::all(wheel).contains(bet));
    let zero_rule = if wager.zero_rule.suits(wheel) { wager.zero_rule } else { ZeroRule::None };
    Wager { wheel, bet: bet.unwrap_or(Wager::on_red(wheel).bet), zero_rule }
}
