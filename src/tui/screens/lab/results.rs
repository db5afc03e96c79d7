//! The results of experiments, as sentences, figures and a table.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::job::{ExperimentResult, SimulationResult};
use crate::games::Choice;
use crate::games::roulette::{Color, Wheel};
use crate::narration::odds::{self as words, dollars, percent, percent_interval};
use crate::odds::{Ledger, RouletteResult, SlotsResult, SystemResult, Wager};
use crate::text::group_digits;
use crate::tui::label::cells;
use crate::tui::theme::{Role, Theme};

/// The sentence that sums up a result.
pub(super) fn conclusion(result: &ExperimentResult) -> String {
    if let (SimulationResult::Roulette(main), Some(rival)) = (&result.main, &result.rival) {
        return words::bets_conclusion([main, rival]);
    }
    match &result.main {
        SimulationResult::Slots(simulated) => {
            format!("Play it in real life? {}", words::verdict(simulated.machine))
        }
        SimulationResult::Roulette(RouletteResult { ledger, wager, .. }) => format!(
            "$1 on {} returned {} here, and returns {} in the long run.",
            words::wager_name(*wager),
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
        ),
        SimulationResult::Systems(systems) if systems.len() > 1 => format!(
            "No system changes the edge. On average each loses {} of what it wagers, so one that \
             wagers more loses more.",
            systems[0].edge.percent()
        ),
        SimulationResult::Systems(systems) => words::system_conclusion(&systems[0]),
        SimulationResult::Zeros(simulated) => words::zeros_result(simulated),
    }
}

/// The name of the machine or of the bet that was played.
pub(super) fn game_name(result: &ExperimentResult) -> String {
    match &result.main {
        SimulationResult::Slots(simulated) => words::machine_name(simulated.machine),
        _ => bet_name(result.experiment.plan.wager),
    }
}

/// The name of a bet, with its wheel unless that is the usual one.
fn bet_name(wager: Wager) -> String {
    match wager.wheel {
        Wheel::European => words::wager_name(wager),
        wheel => format!("{}, {}", words::wager_name(wager), wheel.name()),
    }
}

/// The name and the money of the machine or bet that was played, and then those of the rival bet.
pub(super) fn named_ledgers(result: &ExperimentResult) -> Vec<(String, &Ledger)> {
    let main = result.main.ledger().map(|ledger| (game_name(result), ledger));
    let rival = result.rival.iter().map(|rival| (bet_name(rival.wager), &rival.ledger));
    main.into_iter().chain(rival).collect()
}

const COLUMNS: [&str; 6] = ["Plays", "Return", "Exact", "Net", "Spread", "Ahead"];

/// The name and the [`COLUMNS`] of each machine, bet or betting system in a result.
fn table_rows(result: &ExperimentResult, is_wide: bool) -> Vec<(String, [String; 6])> {
    let rounded = |amount: f64| dollars(if amount.abs() < 100.0 { amount } else { amount.round() });
    let system_row = |system: &SystemResult| {
        let bet = if is_wide { format!(" on {}", game_name(result)) } else { String::new() };
        let returned = 1.0 + system.mean_net / system.mean_wagered;
        let figures = [
            format!("runs of {}", group_digits(system.plan.spins)),
            if returned.is_finite() { percent(returned) } else { "-".to_owned() },
            system.edge.complement().percent(),
            rounded(system.mean_net).to_signed_string(),
            system
                .standard_deviation
                .map(|deviation| rounded(deviation).to_string())
                .unwrap_or_default(),
            format!("{:.0}%", system.ahead.observed * 100.0),
        ];
        (system.plan.system.name().to_owned() + &bet, figures)
    };
    let ledger_row = |(name, ledger): (String, &Ledger)| {
        let figures = [
            group_digits(ledger.plays),
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
            rounded(ledger.net().as_dollars()).to_signed_string(),
            rounded(ledger.standard_deviation).to_string(),
            String::new(),
        ];
        (name, figures)
    };
    match &result.main {
        SimulationResult::Systems(systems) => systems.iter().map(system_row).collect(),
        _ => named_ledgers(result).into_iter().map(ledger_row).collect(),
    }
}

/// Builds the table that compares `results`, and returns it with its number of rows.
pub(super) fn comparison_table(
    results: &[ExperimentResult],
    width: u16,
    theme: &Theme,
) -> (Table<'static>, usize) {
    let is_wide = width >= 80;
    let is_system = |result: &ExperimentResult| result.main.ledger().is_none();
    // A narrow table lacks the columns for both systems and games, so it lists only results of the
    // same type as the latest.
    let is_listed =
        |result: &&ExperimentResult| is_wide || is_system(result) == is_system(&results[0]);
    let columns: &[usize] = match results.iter().filter(is_listed).any(is_system) {
        true if is_wide => &[0, 1, 2, 3, 4, 5],
        false if is_wide => &[0, 1, 2, 3, 4],
        true => &[1, 2, 3, 5],
        false => &[1, 2, 4],
    };
    let (header, mut rows) = (COLUMNS.map(String::from), Vec::new());
    for (age, result) in results.iter().filter(is_listed).enumerate() {
        let role = if age == 0 { Role::Text } else { Role::Muted };
        rows.extend(table_rows(result, is_wide).into_iter().map(|row| (row, role)));
    }
    // Each column fits its longest figure, because a truncated number looks like another number.
    let width = |&column: &usize| {
        let figures =
            rows.iter().map(|((_, figures), _)| &figures[column]).chain([&header[column]]);
        Length(cells(figures.map(String::len).max().unwrap_or(0)))
    };
    let (widths, count): (Vec<_>, _) = (columns.iter().map(width).collect(), rows.len());
    let row = |((name, figures), role): ((String, [String; 6]), Role)| {
        let figures =
            columns.iter().map(|&column| Line::from(figures[column].clone()).right_aligned());
        Row::new([name.into()].into_iter().chain(figures)).style(theme.text(role))
    };
    let table = Table::new(rows.into_iter().map(row), [Max(40)].into_iter().chain(widths));
    let header = row(((String::new(), header), Role::Accent));
    (table.column_spacing(1 + u16::from(is_wide)).header(header), count)
}

/// The labels and values for the panel of observed figures.
pub(super) fn figures(result: &SimulationResult) -> Vec<(&'static str, String)> {
    match result {
        SimulationResult::Slots(SlotsResult { ledger, .. })
        | SimulationResult::Roulette(RouletteResult { ledger, .. }) => vec![
            ("Money in", ledger.wagered().to_string()),
            ("Money out", ledger.paid.to_string()),
            ("Net", ledger.net().to_signed_string()),
            ("Expected", ledger.expected_net().to_signed_string()),
            ("Return", percent(ledger.observed_return.observed)),
            ("95%", percent_interval(ledger.observed_return)),
            ("Exact", ledger.exact_return.percent()),
        ],
        SimulationResult::Systems(systems) => {
            let system = &systems[0];
            vec![
                ("Ended ahead", percent(system.ahead.observed)),
                ("Stopped early", percent(system.stopped.observed)),
                ("Worst run", system.histogram.worst.to_signed_string()),
                ("Best run", system.histogram.best.to_signed_string()),
                ("Mean wagered", dollars(system.mean_wagered).to_string()),
                ("Mean result", dollars(system.mean_net).to_signed_string()),
                ("Edge x wagered", dollars(system.expected_net()).to_signed_string()),
            ]
        }
        SimulationResult::Zeros(simulated) => {
            let zeros = simulated
                .first_zeros
                .iter()
                .map(|(spin, pocket)| ("Zero", format!("{pocket} on spin {}", group_digits(spin))));
            let colors = [("Red", Color::Red), ("Black", Color::Black), ("Green", Color::Green)];
            let counts =
                colors.map(|(name, color)| (name, group_digits(simulated.spins.count(color))));
            zeros.chain([("", String::new())]).chain(counts).collect()
        }
    }
}
