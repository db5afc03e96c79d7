//! Reports on betting systems.

use serde::Serialize;

use super::page::max_width;
use super::{Page, Report, Seeded};
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{percent, system_conclusion, wager_name};
use crate::narration::odds_report;
use crate::odds::{Bar, Count, Fraction, SystemPlan, SystemResult};
use crate::text::counted;

const MAX_BARS: u16 = 20;
const MAX_BAR_LENGTH: u64 = 32;

/// The figures of one system: a CSV row, or its JSON object without the histogram.
#[derive(Serialize)]
struct Summary<'a> {
    seed: &'a Seed,
    system: &'static str,
    wheel: Wheel,
    bankroll: Money,
    spins: u32,
    limit: Money,
    runs: Count,
    ahead: f64,
    ahead_low: f64,
    ahead_high: f64,
    stopped: f64,
    stopped_low: f64,
    stopped_high: f64,
    mean_net: f64,
    mean_net_low: Option<f64>,
    mean_net_high: Option<f64>,
    mean_wagered: f64,
    edge: Fraction,
    expected_net: f64,
    worst: Money,
    best: Money,
    bet: String,
    zero_rule: ZeroRule,
    first_stake: Money,
    deviation: Option<f64>,
}

impl<'a> Seeded<'a, SystemResult> {
    fn summary(&self) -> Summary<'a> {
        let Self { seed, result: result @ SystemResult { plan, ahead, stopped, .. } } = *self;
        Summary {
            seed,
            system: plan.system.name(),
            wheel: plan.wager.wheel,
            bankroll: plan.bankroll,
            spins: plan.spins,
            limit: plan.limit,
            runs: plan.runs,
            ahead: ahead.observed,
            ahead_low: ahead.low,
            ahead_high: ahead.high,
            stopped: stopped.observed,
            stopped_low: stopped.low,
            stopped_high: stopped.high,
            mean_net: result.mean_net,
            mean_net_low: result.net_estimate.map(|net| net.low),
            mean_net_high: result.net_estimate.map(|net| net.high),
            mean_wagered: result.mean_wagered,
            edge: result.edge,
            expected_net: result.expected_net(),
            worst: result.histogram.worst,
            best: result.histogram.best,
            bet: plan.wager.bet.to_string(),
            zero_rule: plan.wager.zero_rule,
            first_stake: plan.first_stake(),
            deviation: result.standard_deviation,
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    histogram: Vec<Bar>,
}

impl<'a> Json<'a> {
    fn of(seeded: &Seeded<'a, SystemResult>) -> Self {
        Self { summary: seeded.summary(), histogram: seeded.result.histogram.bars(MAX_BARS) }
    }
}

/// Compares several systems. Their plans are the same except for the system.
impl Report for Seeded<'_, Vec<SystemResult>> {
    fn page(&self) -> Page {
        let Self { seed, result: results } = self;
        let plan = results[0].plan;
        let never_bet = results
            .iter()
            .filter(|result| result.mean_wagered == 0.0)
            .map(|result| system_conclusion(result) + "\n");
        Page::titled(&format!(
            "Systems on {}, at the {} wheel",
            wager_name(plan.wager),
            plan.wager.wheel.name()
        ))
        .paragraph(&format!("{}. Seed {seed}", describe_plan(plan)))
        .table(odds_report::systems(*results))
        .paragraph(&format!(
            "{}All met the same sequence of spins, and each expects to lose {} of what it wagers.",
            never_bet.collect::<String>(),
            plan.wager.edge().percent()
        ))
    }

    fn json(&self) -> impl Serialize {
        self.result
            .iter()
            .map(|result| Json::of(&Seeded { seed: self.seed, result }))
            .collect::<Vec<_>>()
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.result.iter().map(|result| Seeded { seed: self.seed, result }.summary())
    }
}

fn describe_plan(plan: SystemPlan) -> String {
    let (runs, spins) = (counted(plan.runs, "run"), counted(plan.spins, "spin"));
    format!("{runs} of {spins}, from {}, with a limit of {}", plan.bankroll, plan.limit)
}

impl Report for Seeded<'_, SystemResult> {
    fn page(&self) -> Page {
        let Self { seed, result: result @ SystemResult { plan, .. } } = *self;
        Page::titled(&format!(
            "{}: on {}, at the {} wheel",
            plan.system.title(),
            wager_name(plan.wager),
            plan.wager.wheel.name()
        ))
        .paragraph(&format!("{}\n{}. Seed {seed}", plan.system.description(), describe_plan(*plan)))
        .figures(&odds_report::system(result))
        .paragraph("How the runs ended:")
        .indented(histogram_lines(result))
        .paragraph(&system_conclusion(result))
    }

    fn json(&self) -> impl Serialize {
        Json::of(self)
    }

    fn csv_rows(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self.summary()]
    }
}

/// Draws the histogram of the runs' gains as text, with a line for each bar.
fn histogram_lines(result: &SystemResult) -> Vec<String> {
    let bars = result.histogram.bars(MAX_BARS);
    let width = max_width(
        bars.iter().flat_map(|bar| [bar.low.to_signed_string(), bar.high.to_signed_string()]),
    );
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let line = |&Bar { low, high, count }: &Bar| {
        // The length is rounded up, so that a rare large loss is still visible.
        let marks: String = (0..(count * MAX_BAR_LENGTH).div_ceil(tallest)).map(|_| '#').collect();
        let share = percent(result.share(count).observed);
        let from =
            if low == high { String::new() } else { format!("{} to", low.to_signed_string()) };
        format!(
            "{from:>0$} {1:>width$} {share:>8} |{marks}",
            width + " to".len(),
            high.to_signed_string()
        )
    };
    bars.iter().map(line).collect()
}
