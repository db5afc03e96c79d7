//! Reports on slot machines.

use serde::Serialize;

use super::observed::{Frequency, Totals, frequency_table};
use super::{Merged, Page, Report, Seeded};
use crate::games::hold::Hold;
use crate::games::slots::{Outcome, Reels};
use crate::games::{Choice, Seed};
use crate::narration::odds::{WOULD_YOU_PLAY, machine_name, percent, verdict};
use crate::narration::{odds_report, slots};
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
        let Forecast { mean_net, deviation, ahead } = Forecast::of(*self);
        let mut page = Page::titled(&title(*self)).table(odds_report::prizes(*self));
        if self.has_hold {
            page = page
                .paragraph("Those are for the best play, in which the other fruit count as these:")
                .table(odds_report::table(["Showing", "Hold", "Worth"], slots::strategy_table()));
        }
        page.figures(&odds_report::exact_return(self.exact_return()))
            .paragraph(&format!("Over {} at $1:", counted(Forecast::PLAYS, "play")))
            .figures(&vec![
                ("Mean result", mean_net.to_signed_string()),
                ("Standard deviation", deviation.to_string()),
                ("Ends ahead", percent(ahead)),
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
        Page::titled(&title(*machine))
            .paragraph(&format!("{} at $1. Seed {seed}", counted(ledger.plays, "play")))
            .table(frequency_table(
                "Result",
                self.outcomes().map(|(prize, share)| (prize.name, share)),
                ledger,
            ))
            .figures(&odds_report::ledger(ledger))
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

fn title(machine: MachineSpec) -> String {
    format!("Slots: the {} machine", machine_name(machine))
}
