//! Reports on roulette wheels.

use serde::{Serialize, Serializer};

use super::page::widest;
use super::share::{Share, Totals};
use super::{Both, Chosen, Page, Report, Seeded};
use crate::games::roulette::{Bet, Color, Pocket, Wheel, ZeroRule};
use crate::games::{Choice, Seed};
use crate::narration;
use crate::narration::odds::zeros_result;
use crate::odds::{Count, Fraction, RouletteRun, ZerosRun, chance_on, edge};
use crate::text::{counted, group_digits};

/// The exact odds of every bet on a table.
pub(in crate::cli) struct RouletteOdds {
    pub(in crate::cli) wheel: Wheel,
    pub(in crate::cli) zero_rule: ZeroRule,
}

#[derive(Serialize)]
struct Painted {
    pocket: Pocket,
    color: &'static str,
}

impl Painted {
    fn of(pocket: Pocket) -> Self {
        Self { pocket, color: pocket.color().name() }
    }
}

/// The odds of one bet. Its `numbers` are a list in JSON, and one cell in CSV.
#[derive(Serialize)]
struct BetOdds<Numbers> {
    name: Bet,
    kind: &'static str,
    numbers: Numbers,
    pays: u32,
    chance: Fraction,
    edge: Fraction,
    edge_decimal: f64,
}

impl RouletteOdds {
    fn of<Numbers>(&self, bet: Bet, numbers: Numbers) -> BetOdds<Numbers> {
        let edge = edge(bet, self.wheel, self.zero_rule);
        BetOdds {
            name: bet,
            kind: bet.kind().name(),
            numbers,
            pays: bet.pays(),
            chance: chance_on(self.wheel, |pocket| bet.covers(pocket)),
            edge,
            edge_decimal: edge.to_f64(),
        }
    }
}

impl Report for RouletteOdds {
    fn page(&self) -> Page {
        // Bets of one kind have the same odds, and are listed together.
        let kinds = Bet::all(self.wheel).chunk_by(|one, next| one.kind() == next.kind());
        let rows = kinds.map(|bets| {
            let odds = self.of(bets[0], bets[0].pockets().count());
            [
                odds.kind.to_owned(),
                bets.len().to_string(),
                odds.numbers.to_string(),
                format!("{}:1", odds.pays),
                odds.chance.percent(),
                format!("{} = {}", odds.edge, odds.edge.percent()),
            ]
        });
        let rule = match self.zero_rule {
            ZeroRule::None => "",
            ZeroRule::Partage => ", with la partage",
            ZeroRule::Prison => ", with en prison",
        };
        let pockets: Vec<_> =
            self.wheel.pockets().iter().map(|pocket| format!("{pocket:>2}")).collect();
        Page::titled(&format!("{}{rule}", title(self.wheel)))
            .table(["Bet", "Spots", "Numbers", "Pays", "Wins", "House edge"], rows)
            .paragraph(&format!(
                "The edge is the share of a stake that the house keeps, on average. All {} bets \
                 have one. The {} pockets, clockwise:",
                Bet::all(self.wheel).len(),
                pockets.len()
            ))
            .grid(&pockets)
    }

    fn document(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Document {
            wheel: Wheel,
            zero_rule: ZeroRule,
            pockets: Vec<Painted>,
            bets: Vec<BetOdds<Vec<Pocket>>>,
        }
        Document {
            wheel: self.wheel,
            zero_rule: self.zero_rule,
            pockets: self.wheel.pockets().iter().copied().map(Painted::of).collect(),
            bets: Bet::all(self.wheel)
                .iter()
                .map(|&bet| self.of(bet, bet.pockets().collect()))
                .collect(),
        }
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        Bet::all(self.wheel).iter().map(|&bet| self.of(bet, listed(bet.pockets(), " ")))
    }
}

#[derive(Serialize)]
struct Setting<'a> {
    seed: &'a Seed,
    wheel: Wheel,
    spins: Count,
    zeros: u64,
}

/// Each pocket's count, as a JSON object that keeps the wheel's order.
struct Counts<'a>(&'a [(Pocket, u64)]);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

#[derive(Serialize)]
struct Named {
    color: &'static str,
}

#[derive(Serialize)]
struct Spins<'a> {
    #[serde(flatten)]
    setting: Setting<'a>,
    counts: Counts<'a>,
    colors: Vec<Both<Named, Share>>,
    red: Totals,
    #[serde(flatten)]
    wager: Chosen,
    result: Totals,
}

impl<'a> Seeded<'a, RouletteRun> {
    fn setting(&self) -> Setting<'a> {
        let Self(seed, run) = *self;
        Setting {
            seed,
            wheel: run.wager.wheel,
            spins: run.ledger.plays,
            zeros: run.count(Color::Green),
        }
    }

    fn colors(&self) -> impl Iterator<Item = (&'static str, Share)> {
        let run = self.1;
        Color::ALL.iter().map(|&color| {
            let chance = chance_on(run.wager.wheel, |pocket| pocket.color() == color);
            (color.name(), Share::new(run.count(color), chance, &run.ledger))
        })
    }

    fn spins(&self) -> Spins<'a> {
        Spins {
            setting: self.setting(),
            counts: Counts(&self.1.counts),
            colors: self
                .colors()
                .map(|(color, share)| Both::of((Named { color }, share)))
                .collect(),
            red: Totals::of(&self.1.on_red()),
            wager: Chosen::of(self.1.wager),
            result: Totals::of(&self.1.ledger),
        }
    }

    fn pockets(&self) -> Vec<(Setting<'a>, Painted, Share)> {
        let RouletteRun { wager, ledger, counts } = self.1;
        let record = |&(pocket, count): &(Pocket, u64)| {
            let chance = chance_on(wager.wheel, |other| other == pocket);
            (self.setting(), Painted::of(pocket), Share::new(count, chance, ledger))
        };
        counts.iter().map(record).collect()
    }

    fn result(&self) -> (Chosen, Totals) {
        (Chosen::of(self.1.wager), Totals::of(&self.1.ledger))
    }

    fn page_after(&self, opening: &str) -> Page {
        let RouletteRun { wager, ledger, counts } = self.1;
        let mut counts: Vec<_> =
            counts.iter().map(|&(pocket, count)| (pocket, group_digits(count))).collect();
        counts.sort();
        let width = widest(counts.iter().map(|(_, count)| count));
        let cells: Vec<_> =
            counts.iter().map(|(pocket, count)| format!("{pocket:>2}: {count:>width$}")).collect();
        Page::titled(&title(wager.wheel))
            .paragraph(opening)
            .shares("Colour", self.colors(), ledger)
            .paragraph("How often each pocket came:")
            .grid(&cells)
            .paragraph(&format!("With $1 on {} at every spin:", narration::odds::wager(*wager)))
            .ledger(ledger)
    }
}

impl Report for Seeded<'_, RouletteRun> {
    fn page(&self) -> Page {
        self.page_after(&format!("{}. Seed {}", counted(self.1.ledger.plays, "spin"), self.0))
    }

    fn document(&self) -> impl Serialize {
        self.spins()
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.pockets().into_iter().map(|pocket| (pocket, self.result()))
    }
}

#[derive(Serialize)]
struct Wait {
    until_zeros: Count,
    most_spins: Count,
    reached: bool,
    mean_spins: u64,
}

impl Wait {
    fn of(run: &ZerosRun) -> Self {
        Self {
            until_zeros: run.test.zeros,
            most_spins: run.test.most_spins,
            reached: run.reached(),
            mean_spins: run.test.mean_spins(run.spins.wager.wheel),
        }
    }
}

impl Report for Seeded<'_, ZerosRun> {
    fn page(&self) -> Page {
        let Self(seed, run) = *self;
        let aim = format!(
            "Spinning until {} or {}. Seed {seed}",
            counted(run.test.zeros, "zero"),
            counted(run.test.most_spins, "spin")
        );
        let spins = listed(run.first_zeros.iter().map(|&(spin, _)| group_digits(spin)), ", ");
        let when = match run.first_zeros.len() as u64 {
            0 => String::new(),
            1 => format!("The zero came on spin {spins}."),
            all if all == run.spins.count(Color::Green) => {
                format!("The zeros came on spins {spins}.")
            }
            _ => format!("The first zeros came on spins {spins}."),
        };
        Seeded(seed, &run.spins).page_after(&format!("{aim}\n\n{}\n{when}", zeros_result(run)))
    }

    fn document(&self) -> impl Serialize {
        Both::of((Seeded(self.0, &self.1.spins).spins(), Wait::of(self.1)))
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        Seeded(self.0, &self.1.spins)
            .pockets()
            .into_iter()
            .map(|pocket| (pocket, Wait::of(self.1), Seeded(self.0, &self.1.spins).result()))
    }
}

fn title(wheel: Wheel) -> String {
    format!("Roulette: the {} wheel", wheel.name())
}

fn listed(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
