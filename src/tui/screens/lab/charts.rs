//! Chooses the two charts of an experiment's result, and draws those of $1 plays.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::job::{ExperimentResult, SimulationResult};
use super::results::{game_name, named_ledgers};
use super::system_charts;
use crate::games::roulette::{Color, Pocket};
use crate::narration::odds::percent;
use crate::odds::{Checkpoint, Ledger, RouletteResult, ZerosResult, to_f64};
use crate::tui::art::PictureCache;
use crate::tui::art::plot::LineStyle;
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::label::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{
    LineChart, Pointer, Points, Series, ShareChart, XAxis, gain_label, percent_label,
};

/// The chart is tall enough for the funnel from this many plays on. The funnel is so wide before
/// then that fitting it would flatten the rest of the chart.
const FUNNEL_FITS_FROM: u64 = 16;

/// Draws how the return changed over the plays or, for betting systems, how their runs ended.
pub(super) fn render_first(
    result: &ExperimentResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let SimulationResult::Systems(systems) = &result.main else {
        return render_returns(result, area, buf, pictures);
    };
    match &systems[..] {
        [one] => system_charts::render_histogram(one, &game_name(result), area, buf, pictures),
        all => system_charts::render_ranked_runs(all, &game_name(result), area, buf, pictures),
    }
}

/// Draws each pocket's count for one roulette bet, the first runs for betting systems, and
/// otherwise the money won.
pub(super) fn render_second(
    result: &ExperimentResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    match &result.main {
        SimulationResult::Systems(systems) => {
            system_charts::render_first_runs(systems, &game_name(result), area, buf, pictures);
        }
        SimulationResult::Roulette(simulated)
        | SimulationResult::Zeros(ZerosResult { spins: simulated, .. })
            if result.rival.is_none() =>
        {
            render_pockets(simulated, area, buf, pictures);
        }
        _ => render_net(result, area, buf, pictures),
    }
}

/// The line of the ledger with this index. If two bets are compared, it has that bet's number.
fn ledger_line(result: &ExperimentResult, index: usize, name: &str, points: Points) -> Series {
    let (mark, role) = match (&result.rival, index) {
        (None, _) => ('*', Role::Accent),
        (_, 0) => ('1', Role::Accent),
        _ => ('2', Role::Good),
    };
    Series { mark: Some(mark), ..Series::line(name, points, role) }
}

/// The ledgers whose exact returns differ, so that a line which two bets share is drawn once.
fn distinct_returns<'a>(ledgers: &[(String, &'a Ledger)]) -> Vec<&'a Ledger> {
    let mut ledgers: Vec<_> = ledgers.iter().rev().map(|&(_, ledger)| ledger).collect();
    ledgers.dedup_by_key(|ledger| ledger.exact_return);
    ledgers
}

fn title(subject: &str, ledgers: &[(String, &Ledger)]) -> String {
    let names: Vec<&str> = ledgers.iter().map(|(name, _)| name.as_str()).collect();
    format!("{subject}: {}", names.join(" and "))
}

/// A chart point for each checkpoint. Its x is the logarithm of the plays, and its y is `share` as
/// a percentage.
fn log_points(ledger: &Ledger, share: impl Fn(Checkpoint) -> f64) -> Points {
    let point = |&point: &Checkpoint| (to_f64(point.plays).log10(), share(point) * 100.0);
    ledger.checkpoints.iter().map(point).collect()
}

/// Draws the return so far inside its funnel, which is the range that holds 95% of simulations.
fn render_returns(
    result: &ExperimentResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let ledgers = named_ledgers(result);
    let Some(&(_, first)) = ledgers.first() else { return };
    let x_axis = XAxis::logarithmic("plays", to_f64(first.plays.get()));
    let returns = |ledger| log_points(ledger, Checkpoint::running_return);
    let mut series = Vec::new();
    for (index, other) in result.other_ledgers.iter().enumerate() {
        let line =
            Series::line(if index == 0 { "others" } else { "" }, returns(other), Role::Muted);
        series.push(line.with_line_style(LineStyle::Thin));
    }
    for (index, (_, ledger)) in ledgers.iter().enumerate().rev() {
        let edge =
            |side: usize| log_points(ledger, |point| ledger.expected_range(point.plays)[side]);
        let top = match result.rival {
            Some(_) => ledger_line(result, index, &format!("95% funnel of {}", index + 1), edge(1)),
            None => Series::line("95% funnel", edge(1), Role::Good),
        };
        let bottom = Series::line("", edge(0), top.role);
        series.extend([bottom, top].map(|edge| edge.with_line_style(LineStyle::Dashed)));
    }
    for Ledger { exact_return, .. } in distinct_returns(&ledgers) {
        let name = format!("exact {}", exact_return.percent());
        series.push(Series::straight(&name, [exact_return.to_f64() * 100.0; 2], &x_axis));
    }
    for (index, (name, ledger)) in ledgers.iter().enumerate().rev() {
        let name = if result.rival.is_some() { name } else { "run" };
        series.push(ledger_line(result, index, name, returns(ledger)));
    }
    // After one play, an even-money bet has a return of 0% or 200%, and both must fit.
    let tops = ledgers.iter().map(|(_, ledger)| ledger.expected_range(FUNNEL_FITS_FROM)[1]);
    let y_range = Some([0.0, tops.fold(2.0, f64::max) * 100.0]);
    let title = &title("Return on $1", &ledgers);
    LineChart { pictures, title, series, x_axis, y_range, y_label: &percent_label }
        .render(area, buf);
}

/// Draws the money won or lost so far, beside the expected amount.
fn render_net(result: &ExperimentResult, area: Rect, buf: &mut Buffer, pictures: &PictureCache) {
    let ledgers = named_ledgers(result);
    let Some(&(_, first)) = ledgers.first() else { return };
    let x_axis = XAxis::linear("plays", first.plays.get());
    let mut series = Vec::new();
    for ledger in distinct_returns(&ledgers) {
        let expected = (ledger.exact_return.to_f64() - 1.0) * x_axis.end();
        let name = format!("expected {}", ledger.expected_net().to_signed_string());
        series.push(Series::straight(&name, [0.0, expected], &x_axis));
    }
    let net =
        |point: &Checkpoint| (to_f64(point.plays), point.paid.as_dollars() - to_f64(point.plays));
    for (index, (name, ledger)) in ledgers.iter().enumerate().rev() {
        let points = [(0.0, 0.0)].into_iter().chain(ledger.checkpoints.iter().map(net));
        let name = if result.rival.is_some() { name } else { "this run" };
        series.push(ledger_line(result, index, name, points.collect()));
    }
    let title = &title("Won or lost", &ledgers);
    LineChart { pictures, title, series, x_axis, y_range: None, y_label: &gain_label }
        .render(area, buf);
}

/// Draws the share of the spins that landed in each pocket.
fn render_pockets(
    simulated: &RouletteResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let mut counts = simulated.counts.clone();
    counts.sort();
    let role = |pocket: Pocket| {
        if pocket.color() == Color::Black { Role::Muted } else { pocket_role(pocket) }
    };
    let bar = |&(pocket, count)| (simulated.ledger.share(count).observed * 100.0, role(pocket));
    let key = [(Role::Green, "zero"), (Role::Red, "red"), (Role::Muted, "black")]
        .map(|(role, name)| (Span::styled("█", pictures.theme().text(role)), name.to_owned()));
    let ticks = counts.iter().zip(0..cells(counts.len())).filter_map(|((pocket, _), index)| {
        let has_tick = index == 0 || pocket.number().is_some_and(|number| number % 6 == 0);
        has_tick.then(|| (f64::from(index) + 0.4, pocket.to_string()))
    });
    let pockets = f64::from(cells(counts.len()));
    ShareChart {
        pictures,
        title: "Share of the spins in each pocket",
        key: key.into(),
        bars: counts.iter().map(bar).collect(),
        x_axis: XAxis::listed("pocket", [0.0, pockets], ticks.collect()),
        pointer: (Pointer::Y(100.0 / pockets), format!("exact {}", percent(1.0 / pockets))),
    }
    .render(area, buf);
}
