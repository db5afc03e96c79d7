//! Reports on slot machines.

use serde::Serialize;

use super::share::{Share, Totals};
use super::{Both, Page, Report, Seeded};
use crate::games::hold::Hold;
use crate::games::slots::{Machine, Outcome, Reels};
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{QUESTION, percent, verdict};
use crate::narration::slots;
use crate::odds::{Count, Design, Forecast, Fraction, SlotsRun, worth};
use crate::text::counted;

/// The exact odds of a machine.
pub(in crate::cli) struct SlotsOdds(pub(in crate::cli) Design);

/// A line of the pay table.
#[derive(Clone, Copy, Serialize)]
struct Prize {
    name: &'static str,
    ways: u32,
    pays: u32,
}

impl Prize {
    fn of(outcome: Outcome, design: Design) -> Self {
        Self {
            name: outcome.name(),
            ways: design.ways(outcome),
            pays: design.paytable.pays(outcome),
        }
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
        let exact = self.0.returns();
        Return { exact, decimal: exact.to_f64(), edge: exact.complement() }
    }
}

impl Report for SlotsOdds {
    fn page(&self) -> Page {
        let rows = Outcome::ALL.iter().map(|&outcome| {
            let (Prize { name, ways, pays }, chance) =
                (Prize::of(outcome, self.0), self.0.chance_of(outcome));
            [
                name.to_owned(),
                ways.to_string(),
                chance.percent(),
                Money::dollars(pays.into()).to_string(),
                self.0.part(outcome).percent(),
            ]
        });
        let ways = format!("Ways of {}", self.0.cases().len());
        let Return { exact, edge, .. } = self.returns();
        let Forecast { mean_net, deviation, ahead } = Forecast::of(self.0);
        let mut page = Page::titled(&format!("Slots: {}", machine(self.0)))
            .table(["Result", &ways, "Chance", "$1 returns", "Part of return"], rows);
        if self.0.has_hold {
            page = page
                .paragraph("Those are for the best play, in which the other fruit count as these:")
                .table(["Showing", "Hold", "Worth"], slots::strategy());
        }
        page.facts(&[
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
            BestHold { showing, hold: hold.reels().collect(), worth: worth(hold, showing) }
        };
        Document {
            returns: self.returns(),
            outcomes: self.prizes().collect(),
            thousand_plays: Forecast::of(self.0),
            strategy: Reels::all().filter(|_| self.0.has_hold).map(best).collect(),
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
        let SlotsRun { design, ledger, counts } = self.1;
        counts.iter().map(|&(outcome, count)| {
            (Prize::of(outcome, *design), Share::new(count, design.chance_of(outcome), ledger))
        })
    }
}

impl Report for Seeded<'_, SlotsRun> {
    fn page(&self) -> Page {
        let Self(seed, SlotsRun { design, ledger, .. }) = self;
        Page::titled(&format!("Slots: {}", machine(*design)))
            .paragraph(&format!("{} at $1. Seed {seed}", counted(ledger.plays, "play")))
            .shares("Result", self.outcomes().map(|(prize, share)| (prize.name, share)), ledger)
            .ledger(ledger)
            .paragraph(&format!("{QUESTION}\n{}", verdict(*design)))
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
            verdict: verdict(self.1.design),
        }
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.outcomes().map(|outcome| (self.setting(), outcome, Totals::of(&self.1.ledger)))
    }
}

fn machine(design: Design) -> String {
    let paytable = design.paytable;
    match Machine::ALL.iter().find(|&&machine| design == machine.into()) {
        Some(machine) => format!("the {} machine", machine.name()),
        None => {
            format!("a machine that pays {}", paytable.0.map(|pays| pays.to_string()).join(", "))
        }
    }
}
