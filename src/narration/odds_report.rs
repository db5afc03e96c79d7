//! The tables and figures about odds, which both the lab and the command line show.

use super::odds::{dollars, percent, percent_interval};
use super::roulette::zero_rule;
use crate::games::roulette::{Bet, Wheel, ZeroRule};
use crate::games::slots::Outcome;
use crate::games::{Choice, Money};
use crate::odds::{self, Estimate, Fraction, Ledger, MachineSpec, SystemResult};
use crate::text::capitalized;

/// Rows of cells, of which the first has the headings. The most important columns come first, so
/// that a narrow screen can leave out the last.
pub(crate) type Table = Vec<Vec<String>>;
/// Labels, each with its value.
pub(crate) type Figures = Vec<(&'static str, String)>;

pub(crate) fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Table {
    [headings.map(str::to_owned)].into_iter().chain(rows).map(Vec::from).collect()
}

/// The prizes of a slot machine.
pub(crate) fn prizes(machine: MachineSpec) -> Table {
    let row = |&outcome: &Outcome| {
        [
            capitalized(outcome.name()),
            machine.chance_of(outcome).percent(),
            Money::dollars(machine.paytable.pays(outcome).into()).to_string(),
            machine.return_from(outcome).percent(),
            machine.ways(outcome).to_string(),
        ]
    };
    let ways = format!("Ways of {}", machine.cases().len());
    table(["Result", "Chance", "Pays", "Return", &ways], Outcome::ALL.iter().map(row))
}

/// Each kind of bet. The even-money bets share one row, which is followed by one for each zero rule.
pub(crate) fn bets(wheel: Wheel) -> Table {
    let kind = |bet: &Bet| if bet.is_even_money() { "even money" } else { bet.kind().name() };
    let rows = Bet::all(wheel).chunk_by(|one, next| kind(one) == kind(next)).flat_map(|bets| {
        let bet = bets[0];
        let applies = move |&&rule: &&ZeroRule| {
            rule == ZeroRule::None || (bet.is_even_money() && rule.suits(wheel))
        };
        ZeroRule::ALL.iter().filter(applies).map(move |&rule| {
            let edge = odds::edge(bet, wheel, rule);
            [
                zero_rule(rule).map_or_else(|| capitalized(kind(&bet)), |name| format!("  {name}")),
                format!("{}:1", bet.pays()),
                edge.percent(),
                edge.to_string(),
                odds::pocket_chance(wheel, |pocket| bet.covers(pocket)).percent(),
                bet.pockets().count().to_string(),
                bets.len().to_string(),
            ]
        })
    });
    table(["Bet", "Pays", "Edge", "Exactly", "Wins", "Numbers", "Spots"], rows)
}

/// What a game returns in the long run.
pub(crate) fn exact_return(returns: Fraction) -> Figures {
    vec![
        ("Return", returns.percent()),
        ("Exactly", returns.to_string()),
        ("House edge", returns.complement().percent()),
    ]
}

/// The money that some plays wagered and were paid, and their observed and exact returns.
pub(crate) fn ledger(ledger: &Ledger) -> Figures {
    let Estimate { observed, low, high } = ledger.observed_return;
    let [observed, low, high] = [observed, low, high].map(|share| percent_of_plays(share, ledger));
    vec![
        ("Money in", ledger.wagered().to_string()),
        ("Money out", ledger.paid.to_string()),
        ("Net", ledger.net().to_signed_string()),
        ("Expected", ledger.expected_net().to_signed_string()),
        ("Return", observed),
        ("95% in", format!("{low} to {high}")),
        ("Exact", percent_of_plays(ledger.exact_return.to_f64(), ledger)),
        ("Spread of a play", dollars(ledger.standard_deviation).to_string()),
    ]
}

/// Formats a proportion as a percentage. Above a million plays it has four decimal places, because
/// two could not tell the ends of an interval apart.
pub(crate) fn percent_of_plays(share: f64, ledger: &Ledger) -> String {
    let places = if ledger.plays.get() > 1_000_000 { 4 } else { 2 };
    format!("{:.places$}%", share * 100.0)
}

/// How the runs of a betting system ended.
pub(crate) fn system(result: &SystemResult) -> Figures {
    let gain = |amount| dollars(amount).to_signed_string();
    let interval =
        result.net_estimate.map(|net| format!("{} to {}", gain(net.low), gain(net.high)));
    vec![
        ("Ended ahead", percent(result.ahead.observed)),
        ("Stopped early", percent(result.stopped.observed)),
        ("Worst run", result.histogram.worst.to_signed_string()),
        ("Best run", result.histogram.best.to_signed_string()),
        ("Mean wagered", dollars(result.mean_wagered).to_string()),
        ("Mean result", gain(result.mean_net)),
        ("Edge x wagered", gain(result.expected_net())),
        ("Result, 95% in", interval.unwrap_or_default()),
        ("Ahead, 95% in", percent_interval(result.ahead)),
        ("Stopped, 95% in", percent_interval(result.stopped)),
    ]
}

/// Compares betting systems.
pub(crate) fn systems<'a>(results: impl IntoIterator<Item = &'a SystemResult>) -> Table {
    let row = |result: &SystemResult| {
        [
            result.plan.system.title(),
            percent(result.ahead.observed),
            dollars(result.mean_net).to_signed_string(),
            dollars(result.expected_net()).to_signed_string(),
            dollars(result.mean_wagered).to_string(),
            percent(result.stopped.observed),
            result.histogram.worst.to_signed_string(),
        ]
    };
    table(
        ["System", "Ahead", "Mean net", "Expected", "Wagered", "Stopped", "Worst"],
        results.into_iter().map(row),
    )
}
