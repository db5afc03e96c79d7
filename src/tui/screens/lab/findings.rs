//! What experiments found, in words and figures.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::job::{Findings, Report};
use crate::games::Choice;
use crate::games::roulette::Color;
use crate::narration::odds::{self as words, dollars, percent, percent_interval};
use crate::odds::{RouletteRun, SlotsRun, Trial};
use crate::text::group_digits;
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
    match &report.findings {
        Findings::Slots(run) => words::design(run.design),
        _ => words::wager(report.experiment.plan.wager),
    }
}

/// A row for each result, the latest first, so that they can be compared.
pub(super) fn comparison(reports: &[Report], width: u16, theme: &Theme) -> (Table<'static>, usize) {
    let is_wide = width >= 72;
    let has_systems = reports.iter().any(|report| report.findings.ledger().is_none());
    let spread =
        |amount: f64| dollars(if amount < 100.0 { amount } else { amount.round() }).to_string();
    let of_trial = |trial: &Trial| {
        let returned = if trial.mean_wagered > 0.0 {
            percent(1.0 + trial.mean_net / trial.mean_wagered)
        } else {
            "-".to_owned()
        };
        let bet = format!(" on {}", words::wager(trial.plan.wager));
        [
            trial.plan.system.name().to_owned() + if is_wide { &bet } else { "" },
            returned,
            trial.edge.complement().percent(),
            trial.spread.map(spread).unwrap_or_default(),
            format!("{:.0}%", trial.ahead.observed * 100.0),
        ]
    };
    let of_report = |report: &Report| match (&report.findings, report.findings.ledger()) {
        (Findings::Systems(trials), _) => trials.iter().map(of_trial).collect(),
        (_, ledger) => Vec::from_iter(ledger.map(|ledger| {
            let (observed, exact) =
                (percent(ledger.observed_return.observed), ledger.exact_return.percent());
            [subject(report), observed, exact, spread(ledger.spread), String::new()]
        })),
    };
    let row = |[name, figures @ ..]: [String; 5], role| {
        let figures = figures.map(|figure| Line::from(figure).right_aligned());
        Row::new([name.into()].into_iter().chain(figures)).style(theme.text(role))
    };
    let roles = [Role::Text].into_iter().chain(std::iter::repeat(Role::Muted));
    let rows = reports.iter().zip(roles).flat_map(|(report, role)| {
        of_report(report).into_iter().map(move |cells| row(cells, role))
    });
    let rows: Vec<Row> = rows.collect();
    let (count, header) =
        (rows.len(), ["", "Return", "Exact", "Spread", "Ahead"].map(String::from));
    let widths = [Max(40), Length(7), Length(7), Length(6), Length(5)];
    let table = Table::new(rows, widths.into_iter().take(4 + usize::from(has_systems)));
    (table.column_spacing(1 + 2 * u16::from(is_wide)).header(row(header, Role::Accent)), count)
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
