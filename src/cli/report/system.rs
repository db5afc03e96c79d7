//! Reports on betting systems.

use serde::Serialize;

use super::page::widest;
use super::{Page, Report, Seeded};
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{dollars, lesson, percent, percent_interval, wager};
use crate::odds::{Bar, Count, Estimate, Fraction, Plan, Trial};
use crate::text::counted;

const MOST_BARS: u16 = 20;
const LONGEST_BAR: u64 = 32;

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

impl<'a> Seeded<'a, Trial> {
    fn summary(&self) -> Summary<'a> {
        let Self(seed, trial @ Trial { plan, ahead, stopped, .. }) = *self;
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
            mean_net: trial.mean_net,
            mean_net_low: trial.net_estimate.map(|net| net.low),
            mean_net_high: trial.net_estimate.map(|net| net.high),
            mean_wagered: trial.mean_wagered,
            edge: trial.edge,
            expected_net: trial.expected_net(),
            worst: trial.histogram.worst(),
            best: trial.histogram.best(),
            bet: plan.wager.bet.to_string(),
            zero_rule: plan.wager.zero_rule,
            first_stake: plan.first_stake(),
            deviation: trial.spread,
        }
    }
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    histogram: Vec<Bar>,
}

impl<'a> Document<'a> {
    fn of(trial: &Seeded<'a, Trial>) -> Self {
        Self { summary: trial.summary(), histogram: trial.1.histogram.bars(MOST_BARS) }
    }
}

/// Several systems, side by side. Their plans differ in nothing else.
impl Report for Seeded<'_, Vec<Trial>> {
    fn page(&self) -> Page {
        let Self(seed, trials) = self;
        let plan = trials[0].plan;
        let row = |trial: &Trial| {
            [
                trial.plan.system.title(),
                percent(trial.ahead.observed),
                percent(trial.stopped.observed),
                trial.histogram.worst().signed(),
                dollars(trial.mean_wagered).to_string(),
                dollars(trial.mean_net).signed(),
                dollars(trial.expected_net()).signed(),
            ]
        };
        let idle = trials
            .iter()
            .filter(|trial| trial.mean_wagered == 0.0)
            .map(|trial| lesson(trial) + "\n");
        Page::titled(&format!(
            "Systems on {}, at the {} wheel",
            wager(plan.wager),
            plan.wager.wheel.name()
        ))
        .paragraph(&format!("{}. Seed {seed}", conditions(plan)))
        .table(
            ["System", "Ahead", "Stopped", "Worst", "Wagered", "Mean net", "Expected"],
            trials.iter().map(row),
        )
        .paragraph(&format!(
            "{}All met the same sequence of spins, and each expects to lose {} of what it wagers.",
            idle.collect::<String>(),
            plan.wager.edge().percent()
        ))
    }

    fn document(&self) -> impl Serialize {
        self.1.iter().map(|trial| Document::of(&Seeded(self.0, trial))).collect::<Vec<_>>()
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.1.iter().map(|trial| Seeded(self.0, trial).summary())
    }
}

fn conditions(plan: Plan) -> String {
    let (runs, spins) = (counted(plan.runs, "run"), counted(plan.spins, "spin"));
    format!("{runs} of {spins}, from {}, with a limit of {}", plan.bankroll, plan.limit)
}

impl Report for Seeded<'_, Trial> {
    fn page(&self) -> Page {
        let Self(seed, trial @ Trial { plan, .. }) = *self;
        let share = |share: Estimate| {
            format!("{} (95% interval {})", percent(share.observed), percent_interval(share))
        };
        let gain = |amount| dollars(amount).signed();
        let interval = trial.net_estimate.map_or_else(String::new, |net| {
            format!(" (95% interval {} to {})", gain(net.low), gain(net.high))
        });
        let wagered = dollars(trial.mean_wagered);
        Page::titled(&format!(
            "{}: on {}, at the {} wheel",
            plan.system.title(),
            wager(plan.wager),
            plan.wager.wheel.name()
        ))
        .paragraph(&format!("{}\n{}. Seed {seed}", plan.system.description(), conditions(*plan)))
        .facts(&[
            ("Ended ahead", &share(trial.ahead)),
            ("Stopped early", &share(trial.stopped)),
            ("Mean result", &format!("{}{interval}", gain(trial.mean_net))),
            (
                "Edge x wagered",
                &format!("{} ({} of {wagered})", gain(trial.expected_net()), trial.edge),
            ),
        ])
        .paragraph("How the runs ended:")
        .indented(histogram(trial))
        .paragraph(&lesson(trial))
    }

    fn document(&self) -> impl Serialize {
        Document::of(self)
    }

    fn records(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self.summary()]
    }
}

fn histogram(trial: &Trial) -> Vec<String> {
    let bars = trial.histogram.bars(MOST_BARS);
    let width = widest(bars.iter().flat_map(|bar| [bar.low.signed(), bar.high.signed()]));
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let line = |&Bar { low, high, count }: &Bar| {
        // Rounded up, because the rare disaster is the point of the picture.
        let marks: String = (0..(count * LONGEST_BAR).div_ceil(tallest)).map(|_| '#').collect();
        let share = percent(trial.share(count).observed);
        let from = if low == high { String::new() } else { format!("{} to", low.signed()) };
        format!("{from:>0$} {1:>width$} {share:>8} |{marks}", width + " to".len(), high.signed())
    };
    bars.iter().map(line).collect()
}
