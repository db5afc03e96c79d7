//! Sentences and formatted figures about odds and simulations.

use std::cmp::Ordering;

use crate::games::roulette::Color;
use crate::games::slots::Machine;
use crate::games::{Choice, Money};
use crate::odds::series::Subject;
use crate::odds::{
    Estimate, MachineSpec, RouletteResult, SystemPlan, SystemResult, Wager, ZerosResult,
};
use crate::text::{counted, group_digits};

/// The question at the end of the 1,000-play test.
pub(crate) const WOULD_YOU_PLAY: &str = "Would you want to play this machine in real life?";

/// Answers [`WOULD_YOU_PLAY`]. The answer depends on the exact return, and not on a simulation's luck.
pub(crate) fn verdict(machine: MachineSpec) -> String {
    let share = machine.exact_return();
    let hundred = Money::dollars(100);
    let paid = share.of(hundred);
    let subject = if machine.has_hold { "With the best holds it" } else { "It" };
    let pays = format!("{subject} pays back {} of what goes in", share.percent());
    match paid.cmp(&hundred) {
        Ordering::Greater => format!(
            "Yes. {pays}, so every {hundred} played gains {} on average. No casino would offer it.",
            paid - hundred
        ),
        Ordering::Equal => format!("Only for fun. {pays}, so in the long run nobody gains."),
        Ordering::Less => format!(
            "No. {pays}, so every {hundred} played loses {} on average, however lucky one run is.",
            hundred - paid
        ),
    }
}

/// Says whether the zeros came up or the spins ran out, and how many spins they take on average.
pub(crate) fn zeros_result(result: &ZerosResult) -> String {
    let spins = counted(result.spins.ledger.plays, "spin");
    let wanted = counted(result.test.zeros, "zero");
    let mean = counted(result.test.mean_spins(result.spins.wager.wheel), "spin");
    let ending = if result.reached() {
        format!("{wanted} came up in {spins}.")
    } else {
        let zeros = group_digits(result.spins.count(Color::Green));
        format!("Stopped at the limit of {spins}, with {zeros} of {wanted}.")
    };
    format!("{ending} On average it takes {mean}.")
}

/// Says how often a system ended ahead, and that it still loses the house edge on every stake. If
/// its first stake was too large to bet, it says that instead.
pub(crate) fn system_conclusion(result: &SystemResult) -> String {
    let (plan, stake) = (result.plan, result.plan.first_stake());
    if let Some((name, amount)) = [("bankroll", plan.bankroll), ("limit", plan.limit)]
        .into_iter()
        .find(|&(_, amount)| stake > amount)
    {
        return format!(
            "{}'s first stake is {stake}, which is over the {name} of {amount}, so no run makes \
             a spin.",
            plan.system.title()
        );
    }
    format!(
        "{} of runs ended ahead, but no system changes the edge: the house expects {} of the {} \
         that a run wagers, which is {}.",
        percent(result.ahead.observed),
        result.edge.percent(),
        dollars(result.mean_wagered),
        dollars(-result.expected_net()),
    )
}

/// Compares the edges and the spreads of two bets.
pub(crate) fn bets_conclusion(results: [&RouletteResult; 2]) -> String {
    let [first, second] = results.map(|result| wager_name(result.wager));
    let [edge, other_edge] = results.map(|result| result.wager.edge().percent());
    let [spread, other_spread] = results.map(|result| dollars(result.ledger.standard_deviation));
    let edges = if edge == other_edge {
        format!("Both bets have the same edge, {edge}.")
    } else {
        format!("The edges are {edge} and {other_edge}.")
    };
    format!(
        "{edges} The spread of a $1 play is {spread} on {first}, and {other_spread} on {second}."
    )
}

/// The name of a bet, followed by the zero rule if that affects the bet.
pub(crate) fn wager_name(wager: Wager) -> String {
    match super::roulette::zero_rule(wager.zero_rule).filter(|_| wager.bet.is_even_money()) {
        Some(rule) => format!("{} ({rule})", wager.bet),
        None => wager.bet.to_string(),
    }
}

/// The name of a built-in slot machine, or the list of prizes of any other.
pub(crate) fn machine_name(machine: MachineSpec) -> String {
    match Machine::ALL.iter().find(|&&built_in| machine == built_in.into()) {
        Some(built_in) => built_in.name().to_owned(),
        None => machine.paytable.0.map(|pays| pays.to_string()).join(","),
    }
}

/// Names the series of a slot machine.
pub(crate) fn slots_subject(machine: MachineSpec) -> Subject {
    Subject { game: format!("{} slots", machine_name(machine)), bet: "$1 a play".to_owned() }
}

/// Names the series of a roulette bet.
pub(crate) fn roulette_subject(wager: Wager) -> Subject {
    Subject { game: format!("{} roulette", wager.wheel.name()), bet: wager_name(wager) }
}

/// Names the series of a betting system.
pub(crate) fn system_subject(plan: SystemPlan) -> Subject {
    let Subject { game, bet } = roulette_subject(plan.wager);
    Subject { game, bet: format!("{} on {bet}", plan.system.name()) }
}

/// Formats a proportion as a percentage, such as `48.65%`.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// Formats the interval of a proportion, such as `47.67% to 49.63%`.
pub(crate) fn percent_interval(share: Estimate) -> String {
    format!("{} to {}", percent(share.low), percent(share.high))
}

/// Rounds an amount in dollars to the nearest cent, within the range of [`Money`].
pub(crate) fn dollars(amount: f64) -> Money {
    Money::from_dollars_rounded(amount).unwrap_or(if amount < 0.0 {
        -Money::MAX
    } else {
        Money::MAX
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::slots::Paytable;

    #[test]
    fn the_verdict_follows_the_exact_return() {
        let classic = verdict(Machine::Classic.into());
        assert!(classic.starts_with("Yes.") && classic.contains("gains $63.56"), "{classic}");
        let house = verdict(Machine::House.into());
        assert!(house.starts_with("No.") && house.contains("loses $4.66"), "{house}");
        let by_jackpot =
            [342, 343, 344].map(|jackpot| verdict(Paytable([jackpot, 0, 0, 0]).into()));
        assert_eq!(by_jackpot.each_ref().map(|verdict| &verdict[..3]), ["No.", "Onl", "Yes"]);
    }
}
