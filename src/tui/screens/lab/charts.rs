//! The charts of an experiment's result.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::job::{ExperimentResult, SimulationResult};
use super::results::game_name;
use crate::games::roulette::{Color, Pocket};
use crate::games::{Choice, Money};
use crate::narration::odds::{dollars, percent};
use crate::odds::{Checkpoint, Ledger, RouletteResult, SystemResult, ZerosResult, to_f64};
use crate::text::group_digits;
use crate::tui::art::PictureCache;
use crate::tui::art::plot::LineStyle;
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{BarChart, LineChart, Series, XAxis};
use crate::tui::widgets::panel;

/// The chart is tall enough for the funnel from this many plays on. The funnel is so wide before
/// then that fitting it would flatten the rest of the chart.
const FUNNEL_FITS_FROM: u64 = 16;

/// Draws how the return changed over the plays or, for betting systems, how the bankroll did.
pub(super) fn render_history(
    result: &ExperimentResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    match (&result.main, result.main.ledger()) {
        (SimulationResult::Systems(systems), _) => {
            render_bankrolls(systems, &game_name(result), area, buf, pictures);
        }
        (_, Some(ledger)) => render_returns(result, ledger, area, buf, pictures),
        (_, None) => {}
    }
}

/// Draws the second chart: the money won at slots, each pocket's count at roulette, or the gains of
/// a betting system's runs.
pub(super) fn render_distribution(
    result: &ExperimentResult,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    match &result.main {
        SimulationResult::Slots(simulated) => {
            render_net(&simulated.ledger, &game_name(result), area, buf, pictures);
        }
        SimulationResult::Roulette(simulated)
        | SimulationResult::Zeros(ZerosResult { spins: simulated, .. }) => {
            render_pockets(simulated, area, buf, pictures);
        }
        SimulationResult::Systems(systems) => {
            render_histogram(&systems[0], &game_name(result), area, buf, pictures);
        }
    }
}

fn whole_dollars(amount: f64) -> String {
    dollars(amount.round()).to_string()
}

/// A chart point for each checkpoint. Its x is the logarithm of the plays, and its y is `height`.
fn log_points(ledger: &Ledger, height: impl Fn(Checkpoint) -> f64) -> Vec<(f64, f64)> {
    ledger.checkpoints.iter().map(|&point| (to_f64(point.plays).log10(), height(point))).collect()
}

/// Draws the return so far inside its funnel, which is the range that holds 95% of simulations.
fn render_returns(
    result: &ExperimentResult,
    ledger: &Ledger,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let across = XAxis::logarithmic("plays", to_f64(ledger.plays.get()));
    let returns = |ledger| log_points(ledger, Checkpoint::running_return);
    let funnel_edge = |side: usize, name| {
        let points = log_points(ledger, |point| ledger.expected_range(point.plays)[side]);
        Series::line(name, points, Role::Good)
    };
    let others =
        result.other_ledgers.iter().zip(["others"].into_iter().chain(std::iter::repeat("")));
    let mut series: Vec<_> = others
        .map(|(other, name)| {
            Series::line(name, returns(other), Role::Muted).with_line_style(LineStyle::Thin)
        })
        .collect();
    series.extend([
        funnel_edge(0, ""),
        funnel_edge(1, if area.width < 60 { "95%" } else { "95% funnel" }),
        Series::straight(
            &format!("exact {}", ledger.exact_return.percent()),
            [ledger.exact_return.to_f64(); 2],
            &across,
        ),
        Series { mark: Some('*'), ..Series::line("run", returns(ledger), Role::Accent) },
    ]);
    // After one play, an even-money bet has a return of 0% or 200%, and both must fit.
    let high = ledger.expected_range(FUNNEL_FITS_FROM)[1].max(2.0);
    let (title, heights) = (&format!("Return on $1: {}", game_name(result)), Some([0.0, high]));
    LineChart {
        pictures,
        title,
        series,
        x_axis: across,
        y_range: heights,
        y_label: &|share| format!("{:.0}%", share * 100.0),
    }
    .render(area, buf);
}

/// Draws the money won or lost so far, beside the expected amount.
fn render_net(ledger: &Ledger, name: &str, area: Rect, buf: &mut Buffer, pictures: &PictureCache) {
    let gain = ledger.exact_return.to_f64() - 1.0;
    let across = XAxis::linear("plays", ledger.plays.get());
    let net =
        |point: &Checkpoint| (to_f64(point.plays), point.paid.as_dollars() - to_f64(point.plays));
    let series = vec![
        Series::straight("expected", [0.0, gain * to_f64(ledger.plays.get())], &across),
        Series::line("this run", ledger.checkpoints.iter().map(net).collect(), Role::Accent),
    ];
    let title = &format!("Money won or lost: {name}");
    LineChart { pictures, title, series, x_axis: across, y_range: None, y_label: &whole_dollars }
        .render(area, buf);
}

/// Draws the bankroll in the first runs of one system. With several systems it draws the first run
/// of each, because those runs had the same spins.
fn render_bankrolls(
    systems: &[SystemResult],
    bet: &str,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let (first, is_one_system) = (&systems[0], systems.len() == 1);
    let (start, across) =
        (first.plan.bankroll.as_dollars(), XAxis::linear("spins", first.plan.spins.into()));
    let is_crowded = area.width < 90 && systems.len() > 2;
    let expected = if is_one_system {
        "expected"
    } else if is_crowded {
        "mean"
    } else {
        "mean of 1"
    };
    let mut series =
        vec![Series::straight(expected, [start, start + first.expected_net()], &across)];
    let histories = systems.iter().flat_map(|system| {
        system
            .histories
            .iter()
            .take(if is_one_system { 6 } else { 1 })
            .map(move |history| (system, history))
    });
    for (number, (system, history)) in histories.enumerate() {
        let points = history
            .iter()
            .map(|&(spins, bankroll)| (spins.into(), bankroll.as_dollars()))
            .collect();
        let name = match system.plan.system.name() {
            _ if is_one_system && number == 0 => "to 6: runs",
            _ if is_one_system => "",
            name if is_crowded => &name[..3],
            name => name,
        };
        series.insert(
            1,
            Series {
                mark: "123456".chars().nth(number),
                ..Series::line(name, points, Role::team(number))
            },
        );
    }
    let title = &if is_one_system {
        format!("Bankroll in 6 runs: {} on {bet}", first.plan.system.name())
    } else {
        format!("Bankroll in one run of each, on {bet}")
    };
    LineChart { pictures, title, series, x_axis: across, y_range: None, y_label: &whole_dollars }
        .render(area, buf);
}

/// Draws a panel with bars and two captions above them. Returns the row below the bars, for the
/// labels of the axis.
fn render_bars(
    bars: BarChart,
    title: &str,
    [left_caption, right_caption]: [String; 2],
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let (theme, muted) = (bars.pictures.theme(), bars.pictures.theme().text(Role::Muted));
    let [heading, chart, foot] =
        panel(theme, title, area, buf).layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let extent = bars.extent(chart);
    Label::right(right_caption, muted).render(heading, buf);
    Label::left(left_caption, muted).render(heading, buf);
    bars.render(chart, buf);
    Rect { y: foot.y, height: foot.height, ..extent }
}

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
    let bars = BarChart {
        pictures,
        bars: counts.iter().map(|&(pocket, count)| (count, role(pocket))).collect(),
    };
    let tallest = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let expected = to_f64(simulated.ledger.plays.get()) / to_f64(cells(counts.len()));
    let captions = [
        format!("Tallest {}", group_digits(tallest)),
        format!("Expected {}", group_digits(format!("{expected:.0}"))),
    ];
    let axis = render_bars(bars, "Spins in each pocket", captions, area, buf);
    let bar_spacing = axis.width / cells(counts.len());
    for (index, (pocket, _)) in counts.iter().enumerate().rev().step_by(6) {
        let x = (axis.x + cells(index) * bar_spacing).min(axis.right().saturating_sub(2));
        Label::left(pocket.to_string(), pictures.theme().text(Role::Muted))
            .render(Rect { x, ..axis }.intersection(axis), buf);
    }
}

fn render_histogram(
    system: &SystemResult,
    bet: &str,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let (theme, histogram) = (pictures.theme(), &system.histogram);
    let worst = histogram.worst.to_signed_string();
    // Fewer bars leave a margin, so that the label of the worst result does not cover the ▲.
    let ranges = histogram.bars((area.width / 2).saturating_sub(cells(worst.len()) + 3).max(2));
    let role = |low| if low > Money::ZERO { Role::Good } else { Role::Bad };
    let bars =
        BarChart { pictures, bars: ranges.iter().map(|bar| (bar.count, role(bar.low))).collect() };
    let tallest = system.share(ranges.iter().map(|bar| bar.count).max().unwrap_or(0)).observed;
    let captions = [
        format!("Tallest {}", percent(tallest)),
        format!("▲ even; expected {}", dollars(system.expected_net()).to_signed_string()),
    ];
    let title = format!("How runs ended: {} on {bet}", system.plan.system.name());
    let axis = render_bars(bars, &title, captions, area, buf);
    // The ▲ marks the end of the losses, so that they differ from the gains even without colour.
    let losing_bars = cells(ranges.iter().filter(|bar| bar.low <= Money::ZERO).count());
    let break_even_x =
        (axis.x + axis.width * losing_bars / cells(ranges.len()).max(1)).saturating_sub(1);
    let ends = Rect { x: area.x + 2, width: area.width.saturating_sub(4), ..axis }
        .intersection(axis.outer(Margin::new(9, 0)));
    Label::left(worst, theme.text(Role::Muted)).render(ends, buf);
    Label::right(histogram.best.to_signed_string(), theme.text(Role::Muted)).render(ends, buf);
    Label::left("▲", theme.text(Role::Text)).render(Rect { x: break_even_x, ..axis }, buf);
}
