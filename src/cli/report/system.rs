//! Reports on betting systems.

use serde::Serialize;

use super::page::widest;
use super::{Page, Report, Seeded};
use crate::games::roulette::Wheel;
use crate::games::{Choice, Money, Seed};
use crate::narration::odds::{dollars, lesson, percent, percent_interval};
use crate::odds::{Bar, Count, Estimate, Fraction, Trial};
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
}

impl Seeded<'_, Trial> {
    fn summary(&self) -> Summary<'_> {
        let Self(seed, trial @ Trial { plan, ahead, stopped, .. }) = *self;
        Summary {
            seed,
            system: plan.system.name(),
            wheel: plan.wheel,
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
        }
    }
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
            "{}: on red, at the {} wheel",
            plan.system.title(),
            plan.wheel.name()
        ))
        .paragraph(&format!(
            "{}\n{} of {}, from {}, with a limit of {}. Seed {seed}",
            plan.system.description(),
            counted(plan.runs, "run"),
            counted(plan.spins, "spin"),
            plan.bankroll,
            plan.limit,
        ))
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
        #[derive(Serialize)]
        struct Document<'a> {
            #[serde(flatten)]
            summary: Summary<'a>,
            histogram: Vec<Bar>,
        }
        Document { summary: self.summary(), histogram: self.1.histogram.bars(MOST_BARS) }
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
