//! What an experiment found, as charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::findings::subject;
use super::job::{Findings, Report};
use crate::games::roulette::{Color, Pocket};
use crate::games::{Choice, Money};
use crate::narration::odds::{dollars, percent};
use crate::odds::{Checkpoint, Ledger, RouletteRun, Trial, ZerosRun, real};
use crate::text::group_digits;
use crate::tui::art::Easel;
use crate::tui::art::bowl::role_of;
use crate::tui::art::plot::Pen;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{Bars, Lines, Scale, Series};
use crate::tui::widgets::panel;

/// The funnel is shown whole from this many plays. Before that it would flatten all the rest.
const WHOLE_FROM: u64 = 16;

/// How the return settled, or how the bankroll went.
pub(super) fn render_course(report: &Report, area: Rect, buf: &mut Buffer, easel: &Easel) {
    match (&report.findings, report.findings.ledger()) {
        (Findings::Systems(trials), _) => render_paths(trials, &subject(report), area, buf, easel),
        (_, Some(ledger)) => render_returns(report, ledger, area, buf, easel),
        (_, None) => {}
    }
}

/// What came up, or what it came to.
pub(super) fn render_outcomes(report: &Report, area: Rect, buf: &mut Buffer, easel: &Easel) {
    match &report.findings {
        Findings::Slots(run) => render_net(&run.ledger, &subject(report), area, buf, easel),
        Findings::Roulette(run) | Findings::Zeros(ZerosRun { spins: run, .. }) => {
            render_pockets(run, area, buf, easel);
        }
        Findings::Systems(trials) => {
            render_histogram(&trials[0], &subject(report), area, buf, easel);
        }
    }
}

fn as_dollars(amount: f64) -> String {
    dollars(amount.round()).to_string()
}

/// A height at each checkpoint, on a log scale.
fn course(ledger: &Ledger, height: impl Fn(Checkpoint) -> f64) -> Vec<(f64, f64)> {
    ledger.checkpoints.iter().map(|&at| (libm::log10(real(at.plays)), height(at))).collect()
}

fn render_returns(report: &Report, ledger: &Ledger, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let across = Scale::logarithmic("plays", real(ledger.plays.get()));
    let returns = |ledger| course(ledger, Checkpoint::running_return);
    let edge = |side: usize, name| {
        Series::line(name, course(ledger, |at| ledger.funnel(at.plays)[side]), Role::Good)
    };
    let others = report.companions.iter().zip(["others"].into_iter().chain(std::iter::repeat("")));
    let mut series: Vec<_> = others
        .map(|(other, name)| Series::line(name, returns(other), Role::Muted).with(Pen::Thin))
        .collect();
    series.extend([
        edge(0, ""),
        edge(1, if area.width < 60 { "95%" } else { "95% funnel" }),
        Series::straight(
            &format!("exact {}", ledger.exact_return.percent()),
            [ledger.exact_return.to_f64(); 2],
            &across,
        ),
        Series { mark: Some('*'), ..Series::line("run", returns(ledger), Role::Accent) },
    ]);
    // An even-money bet begins at nothing or at double.
    let high = ledger.funnel(WHOLE_FROM)[1].max(2.0);
    let (title, heights) = (&format!("Return on $1: {}", subject(report)), Some([0.0, high]));
    Lines {
        easel,
        title,
        series,
        across,
        heights,
        height_label: &|share| format!("{:.0}%", share * 100.0),
    }
    .render(area, buf);
}

fn render_net(ledger: &Ledger, name: &str, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let gain = ledger.exact_return.to_f64() - 1.0;
    let across = Scale::counting("plays", ledger.plays.get());
    let net = |point: &Checkpoint| (real(point.plays), point.paid.as_dollars() - real(point.plays));
    let series = vec![
        Series::straight("expected", [0.0, gain * real(ledger.plays.get())], &across),
        Series::line("this run", ledger.checkpoints.iter().map(net).collect(), Role::Accent),
    ];
    let title = &format!("Money won or lost: {name}");
    Lines { easel, title, series, across, heights: None, height_label: &as_dollars }
        .render(area, buf);
}

/// The first runs of one system or, of several, the first run of each, which met the same spins.
fn render_paths(trials: &[Trial], bet: &str, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let (first, is_alone) = (&trials[0], trials.len() == 1);
    let (start, across) =
        (first.plan.bankroll.as_dollars(), Scale::counting("spins", first.plan.spins.into()));
    let is_crowded = area.width < 90 && trials.len() > 2;
    let expected = if is_alone {
        "expected"
    } else if is_crowded {
        "mean"
    } else {
        "mean of 1"
    };
    let mut series =
        vec![Series::straight(expected, [start, start + first.expected_net()], &across)];
    let paths = trials.iter().flat_map(|trial| {
        trial.paths.iter().take(if is_alone { 6 } else { 1 }).map(move |path| (trial, path))
    });
    for (number, (trial, path)) in paths.enumerate() {
        let points = path
            .points
            .iter()
            .map(|&(spins, bankroll)| (spins.into(), bankroll.as_dollars()))
            .collect();
        let name = match trial.plan.system.name() {
            _ if is_alone && number == 0 => "to 6: runs",
            _ if is_alone => "",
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
    let title = &if is_alone {
        format!("Bankroll in 6 runs: {} on {bet}", first.plan.system.name())
    } else {
        format!("Bankroll in one run of each, on {bet}")
    };
    Lines { easel, title, series, across, heights: None, height_label: &as_dollars }
        .render(area, buf);
}

/// Bars with the height of the tallest beside them and a key above. It gives the row below them.
fn render_bars(
    bars: Bars,
    title: &str,
    [top, key]: [String; 2],
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let (theme, muted) = (bars.easel.theme(), bars.easel.theme().text(Role::Muted));
    let [heading, chart, foot] =
        panel(theme, title, area, buf).layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let extent = bars.extent(chart);
    Label::right(key, muted).render(heading, buf);
    Label::left(top, muted).render(heading, buf);
    bars.render(chart, buf);
    Rect { y: foot.y, height: foot.height, ..extent }
}

fn render_pockets(run: &RouletteRun, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let mut counts = run.counts.clone();
    counts.sort();
    let role =
        |pocket: Pocket| if pocket.color() == Color::Black { Role::Muted } else { role_of(pocket) };
    let bars =
        Bars { easel, bars: counts.iter().map(|&(pocket, count)| (count, role(pocket))).collect() };
    let tallest = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let expected = real(run.ledger.plays.get()) / real(cells(counts.len()));
    let words = [
        format!("Tallest {}", group_digits(tallest)),
        format!("Expected {}", group_digits(format!("{expected:.0}"))),
    ];
    let axis = render_bars(bars, "Spins in each pocket", words, area, buf);
    let pitch = axis.width / cells(counts.len());
    for (place, (pocket, _)) in counts.iter().enumerate().rev().step_by(6) {
        let x = (axis.x + cells(place) * pitch).min(axis.right().saturating_sub(2));
        Label::left(pocket.to_string(), easel.theme().text(Role::Muted))
            .render(Rect { x, ..axis }.intersection(axis), buf);
    }
}

fn render_histogram(trial: &Trial, bet: &str, area: Rect, buf: &mut Buffer, easel: &Easel) {
    let (theme, histogram) = (easel.theme(), &trial.histogram);
    let worst = histogram.worst().signed();
    // The margin keeps the worst result clear of the mark for breaking even.
    let ranges = histogram.bars((area.width / 2).saturating_sub(cells(worst.len()) + 3).max(2));
    let role = |low| if low > Money::ZERO { Role::Good } else { Role::Bad };
    let bars = Bars { easel, bars: ranges.iter().map(|bar| (bar.count, role(bar.low))).collect() };
    let tallest = trial.share(ranges.iter().map(|bar| bar.count).max().unwrap_or(0)).observed;
    let words = [
        format!("Tallest {}", percent(tallest)),
        format!("▲ even; expected {}", dollars(trial.expected_net()).signed()),
    ];
    let title = format!("How runs ended: {} on {bet}", trial.plan.system.name());
    let axis = render_bars(bars, &title, words, area, buf);
    // Where the losers end, so that the two sides are told apart without colour.
    let behind = cells(ranges.iter().filter(|bar| bar.low <= Money::ZERO).count());
    let even = (axis.x + axis.width * behind / cells(ranges.len()).max(1)).saturating_sub(1);
    let ends = Rect { x: area.x + 2, width: area.width.saturating_sub(4), ..axis }
        .intersection(axis.outer(Margin::new(9, 0)));
    Label::left(worst, theme.text(Role::Muted)).render(ends, buf);
    Label::right(histogram.best().signed(), theme.text(Role::Muted)).render(ends, buf);
    Label::left("▲", theme.text(Role::Text)).render(Rect { x: even, ..axis }, buf);
}
