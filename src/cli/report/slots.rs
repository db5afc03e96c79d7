//! Reports on slot machines.

use serde::Serialize;

use super::observed::{Frequency, Totals};
use super::{Merged, Page, Report, Seeded};
use crate::games::hold::Hold;
use crate::games::slots::{Machine, Outcome, Reels};
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{WOULD_YOU_PLAY, percent, verdict};
use crate::narration::slots;
use crate::odds::{Count, Forecast, Fraction, MachineSpec, SlotsResult, hold_return};
use crate::text::counted;

/// One outcome in the pay table, with its number of cases and its payout for $1.
#[derive(Clone, Copy, Serialize)]
struct Prize {
    name: &'static str,
    ways: u32,
    pays: u32,
}

impl Prize {
    fn of(outcome: Outcome, machine: MachineSpec) -> Self {
        Self {
            name: outcome.name(),
            ways: machine.ways(outcome),
            pays: machine.paytable.pays(outcome),
        }
    }
}

/// A machine's exact return and house edge.
#[derive(Clone, Copy, Serialize)]
struct Return {
    #[serde(rename = "return")]
    exact: Fraction,
    #[serde(rename = "return_decimal")]
    decimal: f64,
    edge: Fraction,
}

impl Return {
    fn of(machine: MachineSpec) -> Self {
        let exact = machine.exact_return();
        Self { exact, decimal: exact.to_f64(), edge: exact.complement() }
    }
}

/// Reports the exact odds of a machine.
impl Report for MachineSpec {
    fn page(&self) -> Page {
        let rows = Outcome::ALL.iter().map(|&outcome| {
            let Prize { name, ways, pays } = Prize::of(outcome, *self);
            [
                name.to_owned(),
                ways.to_string(),
                self.chance_of(outcome).percent(),
                Money::dollars(pays.into()).to_string(),
                self.return_from(outcome).percent(),
            ]
        });
        let ways = format!("Ways of {}", self.cases().len());
        let Return { exact, edge, .. } = Return::of(*self);
        let Forecast { mean_net, deviation, ahead } = Forecast::of(*self);
        let mut page = Page::titled(&format!("Slots: {}", describe_machine(*self)))
            .table(["Result", &ways, "Chance", "$1 returns", "Part of return"], rows);
        if self.has_hold {
            page = page
                .paragraph("Those are for the best play, in which the other fruit count as these:")
                .table(["Showing", "Hold", "Worth"], slots::strategy_table());
        }
        page.labelled_values(&[
            ("Return", &format!("{exact} = {}", exact.percent())),
            ("House edge", &format!("{edge} = {}", edge.percent())),
        ])
        .paragraph(&format!("Over {} at $1:", counted(Forecast::PLAYS, "play")))
        .labelled_values(&[
            ("Mean result", &mean_net.to_signed_string()),
            ("Standard deviation", &deviation),
            ("Ends ahead", &percent(ahead)),
        ])
        .paragraph(&format!("{WOULD_YOU_PLAY}\n{}", verdict(*self)))
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            #[serde(flatten)]
            returns: Return,
            outcomes: Vec<Prize>,
            thousand_plays: Forecast,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            strategy: Vec<BestHold>,
        }
        #[derive(Serialize)]
        struct BestHold {
            showing: Reels,
            hold: Vec<usize>,
            worth: Fraction,
        }
        let best = |showing| {
            let hold = Hold::best(showing);
            BestHold {
                showing,
                hold: hold.held_reels().collect(),
                worth: hold_return(hold, showing),
            }
        };
        Json {
            returns: Return::of(*self),
            outcomes: Outcome::ALL.iter().map(|&outcome| Prize::of(outcome, *self)).collect(),
            thousand_plays: Forecast::of(*self),
            strategy: Reels::all().filter(|_| self.has_hold).map(best).collect(),
        }
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        Outcome::ALL.iter().map(|&outcome| (Prize::of(outcome, *self), Return::of(*self)))
    }
}

/// The fields that describe the whole simulation. CSV repeats them on every row.
#[derive(Serialize)]
struct CommonFields<'a> {
    seed: &'a Seed,
    plays: Count,
}

impl Seeded<'_, SlotsResult> {
    fn common_fields(&self) -> CommonFields<'_> {
        CommonFields { seed: self.seed, plays: self.result.ledger.plays }
    }

    fn outcomes(&self) -> impl Iterator<Item = (Prize, Frequency)> {
        let SlotsResult { machine, ledger, counts } = self.result;
        counts.iter().map(|&(outcome, count)| {
            (
                Prize::of(outcome, *machine),
                Frequency::new(count, machine.chance_of(outcome), ledger),
            )
        })
    }
}

impl Report for Seeded<'_, SlotsResult> {
    fn page(&self) -> Page {
        let Self { seed, result: SlotsResult { machine, ledger, .. } } = self;
        Page::titled(&format!("Slots: {}", describe_machine(*machine)))
            .paragraph(&format!("{} at $1. Seed {seed}", counted(ledger.plays, "play")))
            .frequency_table(
                "Result",
                self.outcomes().map(|(prize, share)| (prize.name, share)),
                ledger,
            )
            .ledger(ledger)
            .paragraph(&format!("{WOULD_YOU_PLAY}\n{}", verdict(*machine)))
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            summary: Merged<CommonFields<'a>, Totals>,
            outcomes: Vec<Merged<Prize, Frequency>>,
            verdict: String,
        }
        Json {
            summary: Merged::of((self.common_fields(), Totals::of(&self.result.ledger))),
            outcomes: self.outcomes().map(Merged::of).collect(),
            verdict: verdict(self.result.machine),
        }
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.outcomes()
            .map(|outcome| (self.common_fields(), outcome, Totals::of(&self.result.ledger)))
    }
}

fn describe_machine(machine: MachineSpec) -> String {
    let paytable = machine.paytable;
    match Machine::ALL.iter().find(|&&built_in| machine == built_in.into()) {
        Some(built_in) => format!("the {} machine", built_in.name()),
        None => {
            format!("a machine that pays {}", paytable.0.map(|pays| pays.to_string()).join(", "))
        }
    }
}
