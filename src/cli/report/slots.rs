//! Reports on slot machines.

use serde::Serialize;

use super::share::{Share, Totals};
use super::{Both, Page, Report, Seeded};
use crate::games::slots::{Machine, Outcome, Paytable, Reels};
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{QUESTION, percent, verdict};
use crate::odds::{Count, Forecast, Fraction, SlotsRun, chance_of, slots_return, ways};
use crate::text::counted;

/// The exact odds of a machine.
pub(in crate::cli) struct SlotsOdds(pub(in crate::cli) Paytable);

/// A line of the pay table.
#[derive(Clone, Copy, Serialize)]
struct Prize {
    name: &'static str,
    ways: u32,
    pays: u32,
}

impl Prize {
    fn of(outcome: Outcome, paytable: Paytable) -> Self {
        Self { name: outcome.name(), ways: ways(outcome), pays: paytable.pays(outcome) }
    }
}

#[derive(Clone, Copy, Serialize)]
struct Return {
    #[serde(rename = "return")]
    exact: Fraction,
    #[serde(rename = "return_decimal")]
    decimal: f64,
    edge: Fraction,
}

impl SlotsOdds {
    fn prizes(&self) -> impl Iterator<Item = Prize> {
        Outcome::ALL.iter().map(|&outcome| Prize::of(outcome, self.0))
    }

    fn returns(&self) -> Return {
        let exact = slots_return(self.0);
        Return { exact, decimal: exact.to_f64(), edge: exact.complement() }
    }
}

impl Report for SlotsOdds {
    fn page(&self) -> Page {
        let rows = Outcome::ALL.iter().map(|&outcome| {
            let (Prize { name, ways, pays }, chance) =
                (Prize::of(outcome, self.0), chance_of(outcome));
            [
                name.to_owned(),
                ways.to_string(),
                chance.percent(),
                Money::dollars(pays.into()).to_string(),
                percent(chance.to_f64() * f64::from(pays)),
            ]
        });
        let ways = format!("Ways of {}", Reels::all().count());
        let Return { exact, edge, .. } = self.returns();
        let Forecast { mean_net, deviation, ahead } = Forecast::of(self.0);
        Page::titled(&format!("Slots: {}", machine(self.0)))
            .table(["Result", &ways, "Chance", "$1 returns", "Part of return"], rows)
            .facts(&[
                ("Return", &format!("{exact} = {}", exact.percent())),
                ("House edge", &format!("{edge} = {}", edge.percent())),
            ])
            .paragraph(&format!("Over {} at $1:", counted(Forecast::PLAYS, "play")))
            .facts(&[
                ("Mean result", &mean_net.signed()),
                ("Standard deviation", &deviation),
                ("Ends ahead", &percent(ahead)),
            ])
            .paragraph(&format!("{QUESTION}\n{}", verdict(self.0)))
    }

    fn document(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Document {
            #[serde(flatten)]
            returns: Return,
            outcomes: Vec<Prize>,
            thousand_plays: Forecast,
        }
        Document {
            returns: self.returns(),
            outcomes: self.prizes().collect(),
            thousand_plays: Forecast::of(self.0),
        }
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.prizes().map(|prize| (prize, self.returns()))
    }
}

#[derive(Serialize)]
struct Setting<'a> {
    seed: &'a Seed,
    plays: Count,
}

impl Seeded<'_, SlotsRun> {
    fn setting(&self) -> Setting<'_> {
        Setting { seed: self.0, plays: self.1.ledger.plays }
    }

    fn outcomes(&self) -> impl Iterator<Item = (Prize, Share)> {
        let SlotsRun { paytable, ledger, counts } = self.1;
        counts.iter().map(|&(outcome, count)| {
            (Prize::of(outcome, *paytable), Share::new(count, chance_of(outcome), ledger))
        })
    }
}

impl Report for Seeded<'_, SlotsRun> {
    fn page(&self) -> Page {
        let Self(seed, SlotsRun { paytable, ledger, .. }) = self;
        Page::titled(&format!("Slots: {}", machine(*paytable)))
            .paragraph(&format!("{} at $1. Seed {seed}", counted(ledger.plays, "play")))
            .shares("Result", self.outcomes().map(|(prize, share)| (prize.name, share)), ledger)
            .ledger(ledger)
            .paragraph(&format!("{QUESTION}\n{}", verdict(*paytable)))
    }

    fn document(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Document<'a> {
            #[serde(flatten)]
            summary: Both<Setting<'a>, Totals>,
            outcomes: Vec<Both<Prize, Share>>,
            verdict: String,
        }
        Document {
            summary: Both::of((self.setting(), Totals::of(&self.1.ledger))),
            outcomes: self.outcomes().map(Both::of).collect(),
            verdict: verdict(self.1.paytable),
        }
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.outcomes().map(|outcome| (self.setting(), outcome, Totals::of(&self.1.ledger)))
    }
}

fn machine(paytable: Paytable) -> String {
    match Machine::ALL.iter().find(|machine| machine.paytable() == paytable) {
        Some(machine) => format!("the {} machine", machine.name()),
        None => {
            format!("a machine that pays {}", paytable.0.map(|pays| pays.to_string()).join(", "))
        }
    }
}
