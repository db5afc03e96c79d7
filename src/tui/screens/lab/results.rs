//! The results of experiments, as sentences, figures and a table.

use super::experiment::{Experiment, ExperimentKind};
use super::job::{ExperimentResult, SimulationResult};
use crate::games::roulette::{Color, Wheel};
use crate::games::{Choice, Money};
use crate::narration::odds::{self as words, dollars, percent};
use crate::narration::odds_report::{self, Figures, Table};
use crate::odds::{self, Ledger, RouletteResult, SlotsResult, Wager, ZerosTest};
use crate::text::group_digits;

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

/// A table that compares the latest result with the earlier ones of its type.
pub(super) fn comparison(results: &[ExperimentResult]) -> Table {
    let systems = results.iter().map_while(|result| match &result.main {
        SimulationResult::Systems(systems) => Some(systems),
        _ => None,
    });
    let systems: Vec<_> = systems.flatten().collect();
    if !systems.is_empty() {
        return odds_report::systems(systems);
    }
    let row = |(name, ledger): (String, &Ledger)| {
        [
            name,
            percent(ledger.observed_return.observed),
            ledger.exact_return.percent(),
            dollars(ledger.standard_deviation).to_string(),
            ledger.net().to_signed_string(),
            group_digits(ledger.plays),
        ]
    };
    let rows = results.iter().flat_map(named_ledgers).map(row);
    odds_report::table(["", "Return", "Exact", "Spread", "Net", "Plays"], rows)
}

/// What can be said of an experiment before it runs.
pub(super) fn expected_figures(
    Experiment { kind, machine, plays, plan, .. }: &Experiment,
) -> Figures {
    let (wheel, wagered) = (plan.wager.wheel, Money::dollars(plays.cast_signed()));
    let returns = if *kind == ExperimentKind::Slots {
        machine.exact_return()
    } else {
        plan.wager.edge().complement()
    };
    let others = match kind {
        ExperimentKind::Slots | ExperimentKind::Roulette => [
            ("Money in", wagered.to_string()),
            ("Net", (returns.of(wagered) - wagered).to_signed_string()),
        ],
        ExperimentKind::System => {
            [("Runs", group_digits(plan.runs.get())), ("Table limit", plan.limit.to_string())]
        }
        ExperimentKind::Zeros => {
            let chance = odds::pocket_chance(wheel, |pocket| pocket.color() == Color::Green);
            let spins = ZerosTest::default().mean_spins(wheel);
            return vec![
                ("Chance of a zero", chance.to_string()),
                ("Spins, on average", spins.to_string()),
            ];
        }
    };
    [odds_report::exact_return(returns), others.into()].concat()
}

pub(super) fn observed_figures(result: &SimulationResult) -> Figures {
    match result {
        SimulationResult::Slots(SlotsResult { ledger, .. })
        | SimulationResult::Roulette(RouletteResult { ledger, .. }) => odds_report::ledger(ledger),
        SimulationResult::Systems(systems) => odds_report::system(&systems[0]),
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
