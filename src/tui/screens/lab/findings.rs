//! What an experiment found: its figures, its charts and its conclusion.

use ratatui::layout::{Position, Rect};

use super::Figures;
use super::experiment::Findings;
use crate::games::Money;
use crate::games::roulette::Color;
use crate::narration::odds::{self as words, dollars, percent, percent_interval};
use crate::odds::{Ledger, RouletteRun, SlotsRun, Trial, ZerosRun};
use crate::text::{counted, group_digits};
use crate::tui::draw::{Painter, cells, centered, split_top};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{self, Lines};
use crate::tui::widgets::roulette_wheel::role_of;

pub(super) fn conclusion(findings: &Findings) -> String {
    match findings {
        Findings::Slots(run) => format!("Play it in real life? {}", words::verdict(run.paytable)),
        Findings::Roulette(RouletteRun { ledger, .. }) => format!(
            "$1 on red returned {} here, and returns {} in the long run.",
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
        ),
        Findings::System(trial) => words::lesson(trial),
        Findings::Zeros(run) => words::zeros_result(run),
    }
}

pub(super) fn figures(findings: &Findings) -> Figures {
    let gap = || ("", String::new());
    match findings {
        Findings::Slots(SlotsRun { ledger, .. })
        | Findings::Roulette(RouletteRun { ledger, .. }) => vec![
            ("Money in", ledger.wagered().to_string()),
            ("Money out", ledger.paid.to_string()),
            ("Net", ledger.net().signed()),
            ("Expected", ledger.expected_net().signed()),
            gap(),
            ("Return", percent(ledger.observed_return.observed)),
            ("95%", percent_interval(ledger.observed_return)),
            ("Exact", ledger.exact_return.percent()),
        ],
        Findings::System(trial) => vec![
            ("Ended ahead", percent(trial.ahead.observed)),
            ("95%", percent_interval(trial.ahead)),
            ("Stopped early", percent(trial.stopped.observed)),
            ("Worst run", trial.histogram.worst().signed()),
            ("Best run", trial.histogram.best().signed()),
            gap(),
            ("Mean wagered", dollars(trial.mean_wagered).to_string()),
            ("Mean result", dollars(trial.mean_net).signed()),
            ("Edge x wagered", dollars(trial.expected_net()).signed()),
        ],
        Findings::Zeros(run) => {
            let zeros = run
                .first_zeros
                .iter()
                .map(|(spin, pocket)| ("Zero", format!("{pocket} on spin {}", group_digits(spin))));
            let colors = [("Red", Color::Red), ("Black", Color::Black), ("Green", Color::Green)];
            let counts = colors.map(|(name, color)| (name, group_digits(run.spins.count(color))));
            zeros.chain([gap()]).chain(counts).collect()
        }
    }
}

pub(super) fn render(findings: &Findings, painter: &mut Painter, area: Rect) {
    let (top, bottom) = split_top(area, area.height * 11 / 20);
    match findings {
        Findings::Slots(run) => {
            render_net(&run.ledger, painter, bottom);
            render_return(&run.ledger, painter, top);
        }
        Findings::Roulette(run) | Findings::Zeros(ZerosRun { spins: run, .. }) => {
            render_return(&run.ledger, painter, top);
            let bars: Vec<_> = run
                .counts
                .iter()
                .map(|&(pocket, count)| {
                    (
                        count,
                        if pocket.color() == Color::Black { Role::Muted } else { role_of(pocket) },
                    )
                })
                .collect();
            let inside = painter.panel(bottom, "Each pocket, clockwise from 0");
            chart::bars(painter, inside, &bars);
        }
        Findings::System(trial) => {
            render_paths(trial, painter, top);
            render_histogram(trial, painter, bottom);
        }
    }
}

fn as_dollars(amount: f64) -> String {
    dollars(amount.round()).to_string()
}

/// Each checkpoint's plays, as a height for a chart.
fn course(ledger: &Ledger, height: impl Fn(f64, f64) -> f64) -> chart::Points {
    let plays = |count: u64| Money::dollars(count.cast_signed()).as_dollars();
    let points = ledger.checkpoints.iter();
    points
        .map(|point| (plays(point.plays), height(plays(point.plays), point.paid.as_dollars())))
        .collect()
}

fn render_return(ledger: &Ledger, painter: &mut Painter, area: Rect) {
    let inside = painter.panel(area, "Return on $1 a play; dots are exact");
    // The first few plays swing so far that they would flatten the rest.
    let total = ledger.plays.get();
    let early = ledger.checkpoints.partition_point(|point| point.plays < total.div_ceil(40));
    let first = ledger.checkpoints.get(early).map_or(0, |point| point.plays);
    let returns = course(ledger, |wagered, paid| paid / wagered).split_off(early);
    Lines {
        series: vec![(returns, Role::Accent)],
        guide: Some(ledger.exact_return.to_f64()),
        height_label: &percent,
        ends: Some([group_digits(first), counted(total, "play")]),
    }
    .render(painter, inside);
}

fn render_net(ledger: &Ledger, painter: &mut Painter, area: Rect) {
    let inside = painter.panel(area, "Money won or lost");
    let role = if ledger.net() > Money::ZERO { Role::Good } else { Role::Bad };
    let series = vec![(course(ledger, |wagered, paid| paid - wagered), role)];
    Lines { series, guide: Some(0.0), height_label: &as_dollars, ends: None }
        .render(painter, inside);
}

fn render_paths(trial: &Trial, painter: &mut Painter, area: Rect) {
    let inside = painter.panel(area, "Bankroll in the first runs");
    let series = trial.paths.iter().enumerate().map(|(index, path)| {
        let points =
            path.points.iter().map(|&(spins, bankroll)| (spins.into(), bankroll.as_dollars()));
        (points.collect(), Role::wedge(index))
    });
    Lines {
        series: series.collect(),
        guide: Some(trial.plan.bankroll.as_dollars()),
        height_label: &as_dollars,
        ends: Some(["0".to_owned(), counted(trial.plan.spins, "spin")]),
    }
    .render(painter, inside);
}

fn render_histogram(trial: &Trial, painter: &mut Painter, area: Rect) {
    let inside = painter.panel(area, "How the runs ended; ▲ is even");
    let (plot, axis) = split_top(inside, inside.height.saturating_sub(1));
    let bars = trial.histogram.bars(plot.width / 2);
    let heights: Vec<_> = bars
        .iter()
        .map(|bar| (bar.count, if bar.low > Money::ZERO { Role::Good } else { Role::Bad }))
        .collect();
    let span = chart::bars(painter, plot, &heights);
    let style = painter.theme.text(Role::Muted);
    let ends = centered(axis, (span.width + 14).min(axis.width), 1);
    painter.left(ends, &trial.histogram.worst().signed(), style);
    painter.right(ends, &trial.histogram.best().signed(), style);
    // Where the losers end, so that the two sides are told apart without colour.
    let behind = cells(bars.iter().filter(|bar| bar.low <= Money::ZERO).count());
    let zero = span.x + span.width * behind / cells(bars.len()).max(1);
    painter.sprinkle(Position::new(zero.saturating_sub(1), axis.y), "▲", Role::Text);
}
