//! What experiments found, in words and figures.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::job::{Findings, Report};
use crate::games::Choice;
use crate::games::roulette::{Color, Wheel};
use crate::narration::odds::{self as words, dollars, percent, percent_interval};
use crate::odds::{Ledger, RouletteRun, SlotsRun, Trial};
use crate::text::group_digits;
use crate::tui::label::cells;
use crate::tui::theme::{Role, Theme};

pub(super) fn conclusion(findings: &Findings) -> String {
    match findings {
        Findings::Slots(run) => format!("Play it in real life? {}", words::verdict(run.design)),
        Findings::Roulette(RouletteRun { ledger, wager, .. }) => format!(
            "$1 on {} returned {} here, and returns {} in the long run.",
            words::wager(*wager),
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
        ),
        Findings::Systems(trials) => words::lesson(&trials[0]),
        Findings::Zeros(run) => words::zeros_result(run),
    }
}

/// What was played.
pub(super) fn subject(report: &Report) -> String {
    let wager = report.experiment.plan.wager;
    match &report.findings {
        Findings::Slots(run) => words::design(run.design),
        _ if wager.wheel == Wheel::European => words::wager(wager),
        _ => format!("{}, {}", words::wager(wager), wager.wheel.name()),
    }
}

const COLUMNS: [&str; 6] = ["Plays", "Return", "Exact", "Net", "Spread", "Ahead"];

/// The name and the figures of each game or system in a report.
fn results(report: &Report, is_wide: bool) -> Vec<(String, [String; 6])> {
    let short = |amount: f64| dollars(if amount.abs() < 100.0 { amount } else { amount.round() });
    let of_trial = |trial: &Trial| {
        let bet = if is_wide { format!(" on {}", subject(report)) } else { String::new() };
        let returned = 1.0 + trial.mean_net / trial.mean_wagered;
        let figures = [
            format!("runs of {}", group_digits(trial.plan.spins)),
            if returned.is_finite() { percent(returned) } else { "-".to_owned() },
            trial.edge.complement().percent(),
            short(trial.mean_net).signed(),
            trial.spread.map(|spread| short(spread).to_string()).unwrap_or_default(),
            format!("{:.0}%", trial.ahead.observed * 100.0),
        ];
        (trial.plan.system.name().to_owned() + &bet, figures)
    };
    let of_ledger = |ledger: &Ledger| {
        let figures = [
            group_digits(ledger.plays),
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
            short(ledger.net().as_dollars()).signed(),
            short(ledger.spread).to_string(),
            String::new(),
        ];
        (subject(report), figures)
    };
    match &report.findings {
        Findings::Systems(trials) => trials.iter().map(of_trial).collect(),
        other => other.ledger().map(of_ledger).into_iter().collect(),
    }
}

/// A row for each result, the latest first, so that they can be compared.
pub(super) fn comparison(reports: &[Report], width: u16, theme: &Theme) -> (Table<'static>, usize) {
    let is_wide = width >= 80;
    let of_systems = |report: &Report| report.findings.ledger().is_none();
    // With little room, systems are compared with systems, and games with games.
    let is_alike = |report: &&Report| is_wide || of_systems(report) == of_systems(&reports[0]);
    let shown: &[usize] = match reports.iter().filter(is_alike).any(of_systems) {
        true if is_wide => &[0, 1, 2, 3, 4, 5],
        false if is_wide => &[0, 1, 2, 3, 4],
        true => &[1, 2, 3, 5],
        false => &[1, 2, 4],
    };
    let (header, mut rows) = (COLUMNS.map(String::from), Vec::new());
    for (age, report) in reports.iter().filter(is_alike).enumerate() {
        let role = if age == 0 { Role::Text } else { Role::Muted };
        rows.extend(results(report, is_wide).into_iter().map(|result| (result, role)));
    }
    // A figure is never cut, since it would read as another.
    let width = |&at: &usize| {
        let figures = rows.iter().map(|((_, figures), _)| &figures[at]).chain([&header[at]]);
        Length(cells(figures.map(String::len).max().unwrap_or(0)))
    };
    let (widths, count): (Vec<_>, _) = (shown.iter().map(width).collect(), rows.len());
    let row = |((name, figures), role): ((String, [String; 6]), Role)| {
        let figures = shown.iter().map(|&at| Line::from(figures[at].clone()).right_aligned());
        Row::new([name.into()].into_iter().chain(figures)).style(theme.text(role))
    };
    let table = Table::new(rows.into_iter().map(row), [Max(40)].into_iter().chain(widths));
    let header = row(((String::new(), header), Role::Accent));
    (table.column_spacing(1 + u16::from(is_wide)).header(header), count)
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
            ("Return", percent(ledger.observed_return.observed)),
            ("95%", percent_interval(ledger.observed_return)),
            ("Exact", ledger.exact_return.percent()),
        ],
        Findings::Systems(trials) => trials
            .iter()
            .take(1)
            .flat_map(|trial| {
                [
                    ("Ended ahead", percent(trial.ahead.observed)),
                    ("Stopped early", percent(trial.stopped.observed)),
                    ("Worst run", trial.histogram.worst().signed()),
                    ("Best run", trial.histogram.best().signed()),
                    ("Mean wagered", dollars(trial.mean_wagered).to_string()),
                    ("Mean result", dollars(trial.mean_net).signed()),
                    ("Edge x wagered", dollars(trial.expected_net()).signed()),
                ]
            })
            .collect(),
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
