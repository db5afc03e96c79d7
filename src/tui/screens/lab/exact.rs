//! The exact odds of an experiment, which the lab shows before it runs.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::experiment::{Experiment, ExperimentKind};
use crate::games::roulette::{Bet, Color, Wheel, ZeroRule};
use crate::games::slots::Outcome;
use crate::games::{Choice, Money};
use crate::narration;
use crate::odds::{self, Fraction, MachineSpec, ZerosTest};
use crate::text::{capitalized, group_digits};
use crate::tui::label::cells;
use crate::tui::theme::{Role, Theme};

const TABLE_WIDTH: u16 = 64;
/// The height of the longest table, including its panel's border.
pub(super) const MAX_HEIGHT: u16 = 15;

/// The labels and values for the "Expected" panel.
pub(super) fn figures(experiment: &Experiment) -> Vec<(&'static str, String)> {
    let wager = experiment.plan.wager;
    let wagered = Money::dollars(experiment.plays.cast_signed());
    let for_return = |returns: Fraction| {
        vec![
            ("Return", returns.percent()),
            ("", returns.to_string()),
            ("Money in", wagered.to_string()),
            ("Net", (returns.of(wagered) - wagered).to_signed_string()),
        ]
    };
    match experiment.kind {
        ExperimentKind::Slots => for_return(experiment.machine.exact_return()),
        ExperimentKind::Roulette => for_return(wager.edge().complement()),
        ExperimentKind::System => vec![
            ("Runs", group_digits(experiment.plan.runs.get())),
            ("Table limit", experiment.plan.limit.to_string()),
            ("Edge", wager.edge().percent()),
            ("", wager.edge().to_string()),
        ],
        ExperimentKind::Zeros => vec![
            (
                "Chance of a zero",
                odds::pocket_chance(wager.wheel, |pocket| pocket.color() == Color::Green)
                    .to_string(),
            ),
            ("Spins, on average", ZerosTest::default().mean_spins(wager.wheel).to_string()),
        ],
    }
}

/// Draws the table of the machine's prizes, or of the wheel's bets.
pub(super) fn render(experiment: &Experiment, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let rows = if experiment.kind == ExperimentKind::Slots {
        slots_rows(experiment.machine)
    } else {
        roulette_rows(experiment.plan.wager.wheel)
    };
    let gap = u16::from(cells(rows.len()) * 2 <= area.height);
    let area = area.centered(Length(TABLE_WIDTH), Length(cells(rows.len()) * (1 + gap) - gap));
    let row = |(index, [name, figures @ ..]): (usize, [String; 4])| {
        let figures = figures.map(|figure| Line::from(figure).right_aligned());
        let style = theme.text(if index == 0 { Role::Muted } else { Role::Text });
        Row::new([name.into()].into_iter().chain(figures)).style(style).bottom_margin(gap)
    };
    Table::new(rows.into_iter().enumerate().map(row), [Length(16), Fill(1), Fill(1), Fill(1)])
        .column_spacing(0)
        .render(area, buf);
}

fn slots_rows(machine: MachineSpec) -> Vec<[String; 4]> {
    let line = |&outcome: &Outcome| {
        let (pays, chance) =
            (Money::dollars(machine.paytable.pays(outcome).into()), machine.chance_of(outcome));
        [
            capitalized(outcome.name()),
            chance.percent(),
            pays.to_string(),
            machine.return_from(outcome).percent(),
        ]
    };
    [["Result", "Chance", "Pays", "Return"].map(String::from)]
        .into_iter()
        .chain(Outcome::ALL.iter().map(line))
        .collect()
}

/// A header, and a row for each kind of bet. All the even-money bets share one row, which is
/// followed by a row for each zero rule.
fn roulette_rows(wheel: Wheel) -> Vec<[String; 4]> {
    let mut bets = Bet::all(wheel).to_vec();
    bets.dedup_by_key(|bet| (!bet.is_even_money()).then_some(bet.kind()));
    let line = |name: &str, bet: Bet, rule| {
        let edge = odds::edge(bet, wheel, rule);
        [name.to_owned(), format!("{}:1", bet.pays()), edge.to_string(), edge.percent()]
    };
    let mut rows = vec![["Bet", "Pays", "Edge", ""].map(String::from)];
    for bet in bets {
        let name = if bet.is_even_money() { "even money" } else { bet.kind().name() };
        rows.push(line(&capitalized(name), bet, ZeroRule::None));
        for &rule in ZeroRule::ALL.iter().filter(|rule| bet.is_even_money() && rule.suits(wheel)) {
            rows.extend(
                narration::roulette::zero_rule(rule)
                    .map(|name| line(&format!("  {name}"), bet, rule)),
            );
        }
    }
    rows
}
