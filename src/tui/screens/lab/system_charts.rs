//! The charts of betting systems.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::games::{Choice, Money};
use crate::narration::odds::dollars;
use crate::odds::SystemResult;
use crate::text::group_digits;
use crate::tui::art::PictureCache;
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{
    LineChart, Pointer, Points, Series, ShareChart, XAxis, gain_label, percent_label,
};

/// How many runs of a single system are drawn spin by spin.
const RUNS_DRAWN: usize = 6;
/// The most bars in a histogram. This many fit the smallest window.
const MAX_BARS: u16 = 38;

/// The line with this index, in its own colour and marked with its number.
fn numbered(index: usize, name: &str, points: Points) -> Series {
    Series { mark: ('1'..='9').nth(index), ..Series::line(name, points, Role::team(index)) }
}

fn mean(system: &SystemResult) -> String {
    dollars(system.mean_net).to_signed_string()
}

/// Draws the share of one system's runs that ended with each gain or loss, and their mean.
pub(super) fn render_histogram(
    system: &SystemResult,
    bet: &str,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let (theme, histogram) = (pictures.theme(), &system.histogram);
    let role = |low| if low > Money::ZERO { Role::Good } else { Role::Bad };
    let bars = histogram.bars(MAX_BARS).into_iter();
    let bars = bars.map(|bar| (system.share(bar.count).observed * 100.0, role(bar.low))).collect();
    let ahead = (system.ahead.observed * 100.0).round();
    let [low, high] = [histogram.worst, histogram.best].map(Money::to_signed_string);
    let stopped = (system.stopped.observed * 100.0).round();
    let stopped = if stopped > 0.0 { format!("; {stopped}% had to stop") } else { String::new() };
    let key = [
        (Role::Good, format!("{ahead}% ended above $0 (best {high})")),
        (Role::Bad, format!("{}% did not{stopped} (worst {low})", 100.0 - ahead)),
    ];
    let (runs, name) = (group_digits(system.plan.runs), system.plan.system.name());
    let range = histogram.bar_range(MAX_BARS).map(Money::as_dollars);
    ShareChart {
        pictures,
        title: &format!("How {runs} runs ended: {name} on {bet}"),
        key: key.map(|(role, name)| (Span::styled("█", theme.text(role)), name)).into(),
        bars,
        x_axis: XAxis::new("won or lost in a run", range, gain_label),
        pointer: (Pointer::X(system.mean_net), format!("mean {}", mean(system))),
    }
    .render(area, buf);
}

/// Draws a line for each system, through the results of all its runs from the worst to the best.
pub(super) fn render_ranked_runs(
    systems: &[SystemResult],
    bet: &str,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let x_axis = XAxis::new("runs, from the worst to the best", [0.0, 100.0], percent_label);
    let line = |(index, system): (usize, &SystemResult)| {
        let (mut runs, mut points) = (0, Points::new());
        for bar in system.histogram.bars(400).into_iter().filter(|bar| bar.count > 0) {
            points.push((system.share(runs).observed * 100.0, bar.low.as_dollars()));
            runs += bar.count;
            points.push((system.share(runs).observed * 100.0, bar.high.as_dollars()));
        }
        numbered(index, &format!("{} {}", system.plan.system.name(), mean(system)), points)
    };
    let mut series = vec![Series::straight("", [0.0; 2], &x_axis)];
    series.extend(systems.iter().enumerate().rev().map(line));
    let title = &format!("How runs ended, and their mean: {bet}");
    LineChart { pictures, title, series, x_axis, y_range: None, y_label: &gain_label }
        .render(area, buf);
}

/// Draws the money won or lost during the first runs of one system. With several systems it draws
/// the first run of each, because those runs had the same spins.
pub(super) fn render_first_runs(
    systems: &[SystemResult],
    bet: &str,
    area: Rect,
    buf: &mut Buffer,
    pictures: &PictureCache,
) {
    let (plan, is_alone) = (systems[0].plan, systems.len() == 1);
    let x_axis = XAxis::linear("spins", plan.spins.into());
    let runs = systems.iter().flat_map(|system| {
        let histories = system.histories.iter().take(if is_alone { RUNS_DRAWN } else { 1 });
        histories.map(|history| (system.plan.system.name(), history))
    });
    let mut series = vec![Series::straight("", [0.0; 2], &x_axis)];
    for (index, (system, history)) in runs.enumerate() {
        let gains = history.iter().map(|&(spins, bankroll)| (spins, bankroll - plan.bankroll));
        let net = gains.clone().next_back().map_or(Money::ZERO, |(_, net)| net).to_signed_string();
        let points = gains.map(|(spins, gain)| (spins.into(), gain.as_dollars())).collect();
        series.insert(1, numbered(index, if is_alone { &net } else { system }, points));
    }
    let title = &if is_alone {
        format!("The first {RUNS_DRAWN} runs: {} on {bet}", plan.system.name())
    } else {
        format!("One run of each on the same spins: {bet}")
    };
    LineChart { pictures, title, series, x_axis, y_range: None, y_label: &gain_label }
        .render(area, buf);
}
