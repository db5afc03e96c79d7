//! Reports on roulette wheels.

use itertools::Itertools;
use serde::Serialize;

use super::observed::{Frequency, Totals, frequency_table};
use super::page::max_width;
use super::{BetFields, Merged, Page, Report, Seeded};
use crate::games::roulette::{Bet, Color, Pocket, Wheel, ZeroRule};
use crate::games::{Choice, Seed};
use crate::narration::odds::zeros_result;
use crate::narration::{self, odds_report};
use crate::odds::{Count, Fraction, RouletteResult, ZerosResult, edge, pocket_chance};
use crate::text::{counted, group_digits};

/// The exact odds of every bet on a table.
pub(in crate::cli) struct RouletteOdds {
    pub(in crate::cli) wheel: Wheel,
    pub(in crate::cli) zero_rule: ZeroRule,
}

#[derive(Serialize)]
struct ColoredPocket {
    pocket: Pocket,
    color: &'static str,
}

impl ColoredPocket {
    fn of(pocket: Pocket) -> Self {
        Self { pocket, color: pocket.color().name() }
    }
}

/// The odds of one bet. `numbers` holds the pockets that it covers: as a list for JSON, and as
/// one string for CSV.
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
    fn bet_odds<Numbers>(&self, bet: Bet, numbers: Numbers) -> BetOdds<Numbers> {
        let edge = edge(bet, self.wheel, self.zero_rule);
        BetOdds {
            name: bet,
            kind: bet.kind().name(),
            numbers,
            pays: bet.pays(),
            chance: pocket_chance(self.wheel, |pocket| bet.covers(pocket)),
            edge,
            edge_decimal: edge.to_f64(),
        }
    }
}

impl Report for RouletteOdds {
    fn page(&self) -> Page {
        let pockets: Vec<_> =
            self.wheel.pockets().iter().map(|pocket| format!("{pocket:>2}")).collect();
        Page::titled(&title(self.wheel))
            .table(odds_report::bets(self.wheel))
            .paragraph(&format!(
                "The edge is the share of a stake that the house keeps, on average. All {} bets \
                 have one. The {} pockets, clockwise:",
                Bet::all(self.wheel).len(),
                pockets.len()
            ))
            .grid(&pockets)
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            wheel: Wheel,
            zero_rule: ZeroRule,
            pockets: Vec<ColoredPocket>,
            bets: Vec<BetOdds<Vec<Pocket>>>,
        }
        Json {
            wheel: self.wheel,
            zero_rule: self.zero_rule,
            pockets: self.wheel.pockets().iter().copied().map(ColoredPocket::of).collect(),
            bets: Bet::all(self.wheel)
                .iter()
                .map(|&bet| self.bet_odds(bet, bet.pockets().collect()))
                .collect(),
        }
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        Bet::all(self.wheel).iter().map(|&bet| self.bet_odds(bet, bet.pockets().join(" ")))
    }
}

/// The fields that describe the whole simulation. CSV repeats them on every row.
#[derive(Serialize)]
struct CommonFields<'a> {
    seed: &'a Seed,
    wheel: Wheel,
    spins: Count,
    zeros: u64,
}

#[derive(Serialize)]
struct ColorName {
    color: &'static str,
}

/// The JSON report of some simulated spins.
#[derive(Serialize)]
struct SpinsJson<'a> {
    #[serde(flatten)]
    common: CommonFields<'a>,
    /// Each pocket's count, as an object in the order of the wheel.
    #[serde(with = "tuple_vec_map")]
    counts: &'a [(Pocket, u64)],
    colors: Vec<Merged<ColorName, Frequency>>,
    /// The totals that $1 on red would have had.
    red: Totals,
    #[serde(flatten)]
    wager: BetFields,
    /// The totals of the bet that was simulated.
    result: Totals,
}

impl<'a> Seeded<'a, RouletteResult> {
    fn common_fields(&self) -> CommonFields<'a> {
        let Self { seed, result } = *self;
        CommonFields {
            seed,
            wheel: result.wager.wheel,
            spins: result.ledger.plays,
            zeros: result.count(Color::Green),
        }
    }

    fn colors(&self) -> impl Iterator<Item = (&'static str, Frequency)> {
        let result = self.result;
        Color::ALL.iter().map(|&color| {
            let chance = pocket_chance(result.wager.wheel, |pocket| pocket.color() == color);
            (color.name(), Frequency::new(result.count(color), chance, &result.ledger))
        })
    }

    fn spins_json(&self) -> SpinsJson<'a> {
        SpinsJson {
            common: self.common_fields(),
            counts: &self.result.counts,
            colors: self
                .colors()
                .map(|(color, frequency)| Merged::of((ColorName { color }, frequency)))
                .collect(),
            red: Totals::of(&self.result.on_red()),
            wager: BetFields::of(self.result.wager),
            result: Totals::of(&self.result.ledger),
        }
    }

    fn pocket_rows(&self) -> Vec<(CommonFields<'a>, ColoredPocket, Frequency)> {
        let RouletteResult { wager, ledger, counts } = self.result;
        let record = |&(pocket, count): &(Pocket, u64)| {
            let chance = pocket_chance(wager.wheel, |other| other == pocket);
            (self.common_fields(), ColoredPocket::of(pocket), Frequency::new(count, chance, ledger))
        };
        counts.iter().map(record).collect()
    }

    fn bet_totals(&self) -> (BetFields, Totals) {
        (BetFields::of(self.result.wager), Totals::of(&self.result.ledger))
    }

    fn page_with_intro(&self, intro: &str) -> Page {
        let RouletteResult { wager, ledger, counts } = self.result;
        let mut counts: Vec<_> =
            counts.iter().map(|&(pocket, count)| (pocket, group_digits(count))).collect();
        counts.sort();
        let width = max_width(counts.iter().map(|(_, count)| count));
        let cells: Vec<_> =
            counts.iter().map(|(pocket, count)| format!("{pocket:>2}: {count:>width$}")).collect();
        Page::titled(&title(wager.wheel))
            .paragraph(intro)
            .table(frequency_table("Colour", self.colors(), ledger))
            .paragraph("How often each pocket came:")
            .grid(&cells)
            .paragraph(&format!(
                "With $1 on {} at every spin:",
                narration::odds::wager_name(*wager)
            ))
            .figures(&odds_report::ledger(ledger))
    }
}

impl Report for Seeded<'_, RouletteResult> {
    fn page(&self) -> Page {
        let Self { seed, result } = self;
        self.page_with_intro(&format!("{}. Seed {seed}", counted(result.ledger.plays, "spin")))
    }

    fn json(&self) -> impl Serialize {
        self.spins_json()
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.pocket_rows().into_iter().map(|pocket| (pocket, self.bet_totals()))
    }
}

/// The extra fields of a simulation that spins until some zeros have come up.
#[derive(Serialize)]
struct ZerosFields {
    until_zeros: Count,
    most_spins: Count,
    reached: bool,
    mean_spins: u64,
}

impl ZerosFields {
    fn of(result: &ZerosResult) -> Self {
        Self {
            until_zeros: result.test.zeros,
            most_spins: result.test.max_spins,
            reached: result.reached(),
            mean_spins: result.test.mean_spins(result.spins.wager.wheel),
        }
    }
}

impl<'a> Seeded<'a, ZerosResult> {
    /// The report on the spins alone, which this report extends.
    fn spins(&self) -> Seeded<'a, RouletteResult> {
        Seeded { seed: self.seed, result: &self.result.spins }
    }
}

impl Report for Seeded<'_, ZerosResult> {
    fn page(&self) -> Page {
        let Self { seed, result } = *self;
        let goal = format!(
            "Spinning until {} or {}. Seed {seed}",
            counted(result.test.zeros, "zero"),
            counted(result.test.max_spins, "spin")
        );
        let spins = result.first_zeros.iter().map(|&(spin, _)| group_digits(spin)).join(", ");
        let when = match result.first_zeros.len() as u64 {
            0 => String::new(),
            1 => format!("The zero came on spin {spins}."),
            all if all == result.spins.count(Color::Green) => {
                format!("The zeros came on spins {spins}.")
            }
            _ => format!("The first zeros came on spins {spins}."),
        };
        self.spins().page_with_intro(&format!("{goal}\n\n{}\n{when}", zeros_result(result)))
    }

    fn json(&self) -> impl Serialize {
        Merged::of((self.spins().spins_json(), ZerosFields::of(self.result)))
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        let rows = self.spins().pocket_rows().into_iter();
        rows.map(|pocket| (pocket, ZerosFields::of(self.result), self.spins().bet_totals()))
    }
}

fn title(wheel: Wheel) -> String {
    format!("Roulette: the {} wheel", wheel.name())
}
