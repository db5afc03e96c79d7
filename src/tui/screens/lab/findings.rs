//! What an experiment found: its figures, its charts and its conclusion.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::experiment::Findings;
use crate::games::Money;
use crate::games::roulette::{Color, Pocket};
use crate::narration::odds::{self as words, dollars, percent, percent_interval};
use crate::odds::{Ledger, RouletteRun, SlotsRun, Trial, ZerosRun};
use crate::text::{counted, group_digits};
use crate::tui::art::Easel;
use crate::tui::art::bowl::role_of;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::chart::{self, Bars, Lines};
use crate::tui::widgets::panel;

pub(super) fn conclusion(findings: &Findings) -> String {
    match findings {
        Findings::Slots(run) => format!("Play it in real life? {}", words::verdict(run.design)),
        Findings::Roulette(RouletteRun { ledger, .. }) => format!(
            "$1 on red returned {} here, and returns {} in the long run.",
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
        ),
        Findings::System(trial) => words::lesson(trial),
        Findings::Zeros(run) => words::zeros_result(run),
    }
}

pub(super) fn figures(findings: &Findings) -> Vec<(&'static str, String)> {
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

pub(super) fn render(findings: &Findings, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let theme = easel.theme();
    let [top, bottom] = area.layout(&Layout::vertical([Length(area.height * 11 / 20), Fill(1)]));
    match findings {
        Findings::Slots(run) => {
            returns(&run.ledger, theme).render(top, buf);
            net(&run.ledger, theme).render(bottom, buf);
        }
        Findings::Roulette(run) | Findings::Zeros(ZerosRun { spins: run, .. }) => {
            let role = |pocket: Pocket| {
                if pocket.color() == Color::Black { Role::Muted } else { role_of(pocket) }
            };
            let bars = run.counts.iter().map(|&(pocket, count)| (count, role(pocket))).collect();
            returns(&run.ledger, theme).render(top, buf);
            Bars { easel, bars }
                .render(panel(theme, "Each pocket, clockwise from 0", bottom, buf), buf);
        }
        Findings::System(trial) => {
            paths(trial, theme).render(top, buf);
            render_histogram(trial, bottom, buf, easel);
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

fn returns<'a>(ledger: &Ledger, theme: &'a Theme) -> Lines<'a> {
    // The first few plays swing so far that they would flatten the rest.
    let total = ledger.plays.get();
    let early = ledger.checkpoints.partition_point(|point| point.plays < total.div_ceil(40));
    let first = ledger.checkpoints.get(early).map_or(0, |point| point.plays);
    let returns = course(ledger, |wagered, paid| paid / wagered).split_off(early);
    Lines {
        theme,
        title: "Return on $1 a play; dots are exact",
        series: vec![(returns, Role::Accent)],
        guide: Some(ledger.exact_return.to_f64()),
        height_label: &percent,
        ends: Some([group_digits(first), counted(total, "play")]),
    }
}

fn net<'a>(ledger: &Ledger, theme: &'a Theme) -> Lines<'a> {
    let role = if ledger.net() > Money::ZERO { Role::Good } else { Role::Bad };
    let series = vec![(course(ledger, |wagered, paid| paid - wagered), role)];
    Lines {
        theme,
        title: "Money won or lost",
        series,
        guide: Some(0.0),
        height_label: &as_dollars,
        ends: None,
    }
}

fn paths<'a>(trial: &Trial, theme: &'a Theme) -> Lines<'a> {
    let series = trial.paths.iter().enumerate().map(|(index, path)| {
        let points =
            path.points.iter().map(|&(spins, bankroll)| (spins.into(), bankroll.as_dollars()));
        (points.collect(), Role::wedge(index))
    });
    Lines {
        theme,
        title: "Bankroll in the first runs",
        series: series.collect(),
        guide: Some(trial.plan.bankroll.as_dollars()),
        height_label: &as_dollars,
        ends: Some(["0".to_owned(), counted(trial.plan.spins, "spin")]),
    }
}

fn render_histogram(trial: &Trial, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let (theme, histogram) = (easel.theme(), &trial.histogram);
    let inside = panel(theme, "How the runs ended; ▲ is even", area, buf);
    let [plot, axis] = inside.layout(&Layout::vertical([Fill(1), Length(1)]));
    let ranges = histogram.bars(plot.width / 2);
    let role = |low| if low > Money::ZERO { Role::Good } else { Role::Bad };
    let bars = Bars { easel, bars: ranges.iter().map(|bar| (bar.count, role(bar.low))).collect() };
    let span = Rect { y: axis.y, height: 1, ..bars.extent(plot) };
    // Where the losers end, so that the two sides are told apart without colour.
    let behind = cells(ranges.iter().filter(|bar| bar.low <= Money::ZERO).count());
    let even = (span.x + span.width * behind / cells(ranges.len()).max(1)).saturating_sub(1);
    let ends = span.outer(Margin::new(7, 0)).intersection(axis);

    bars.render(plot, buf);
    Label::left("▲", theme.text(Role::Text)).render(Rect { x: even, ..span }, buf);
    Label::left(histogram.worst().signed(), theme.text(Role::Muted)).render(ends, buf);
    Label::right(histogram.best().signed(), theme.text(Role::Muted)).render(ends, buf);
}
