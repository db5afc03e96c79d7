//! What the odds and the simulations mean, in sentences.

use std::cmp::Ordering;

use crate::games::roulette::Color;
use crate::games::slots::Machine;
use crate::games::{Choice, Money};
use crate::odds::{Design, Estimate, Trial, Wager, ZerosRun};
use crate::text::{counted, group_digits};

/// What the 1,000-play test ends by asking.
pub(crate) const QUESTION: &str = "Would you want to play this machine in real life?";

/// The answer to [`QUESTION`]. It comes from the exact return, however lucky a run has been.
pub(crate) fn verdict(design: Design) -> String {
    let share = design.returns();
    let hundred = Money::dollars(100);
    let back = share.of(hundred);
    let who = if design.has_hold { "With the best holds it" } else { "It" };
    let pays = format!("{who} pays back {} of what goes in", share.percent());
    match back.cmp(&hundred) {
        Ordering::Greater => format!(
            "Yes. {pays}, so every {hundred} played gains {} on average. No casino would offer it.",
            back - hundred
        ),
        Ordering::Equal => format!("Only for fun. {pays}, so in the long run nobody gains."),
        Ordering::Less => format!(
            "No. {pays}, so every {hundred} played loses {} on average, however lucky one run is.",
            hundred - back
        ),
    }
}

/// Which of its two ends the wait for zeros came to.
pub(crate) fn zeros_result(run: &ZerosRun) -> String {
    let spins = counted(run.spins.ledger.plays, "spin");
    let wanted = counted(run.test.zeros, "zero");
    let mean = counted(run.test.mean_spins(run.spins.wager.wheel), "spin");
    let result = if run.reached() {
        format!("{wanted} came up in {spins}.")
    } else {
        let zeros = group_digits(run.spins.count(Color::Green));
        format!("Stopped at the limit of {spins}, with {zeros} of {wanted}.")
    };
    format!("{result} On average it takes {mean}.")
}

/// What a trial shows: the edge is taken from every stake, however the stakes are chosen.
pub(crate) fn lesson(trial: &Trial) -> String {
    let (plan, stake) = (trial.plan, trial.plan.first_stake());
    if let Some((name, most)) = [("bankroll", plan.bankroll), ("limit", plan.limit)]
        .into_iter()
        .find(|&(_, most)| stake > most)
    {
        return format!(
            "{}'s first stake is {stake}, which is over the {name} of {most}, so no run makes a spin.",
            plan.system.title()
        );
    }
    format!(
        "{} of runs ended ahead, but no system changes the edge: the house expects {} of the {} \
         that a run wagers, which is {}.",
        percent(trial.ahead.observed),
        trial.edge.percent(),
        dollars(trial.mean_wagered),
        dollars(-trial.expected_net()),
    )
}

/// A bet, with its zero rule if that touches it.
pub(crate) fn wager(wager: Wager) -> String {
    match super::roulette::zero_rule(wager.zero_rule).filter(|_| wager.bet.is_even_money()) {
        Some(rule) => format!("{} ({rule})", wager.bet),
        None => wager.bet.to_string(),
    }
}

/// A slot machine's name, or its prizes if it has none.
pub(crate) fn design(design: Design) -> String {
    match Machine::ALL.iter().find(|&&machine| design == machine.into()) {
        Some(machine) => machine.name().to_owned(),
        None => design.paytable.0.map(|pays| pays.to_string()).join(","),
    }
}

/// A share from 0 to 1, as `48.65%`.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// The interval of a share, as `47.67% to 49.63%`.
pub(crate) fn percent_interval(share: Estimate) -> String {
    format!("{} to {}", percent(share.low), percent(share.high))
}

/// An average amount, to the cent.
pub(crate) fn dollars(amount: f64) -> Money {
    Money::nearest(amount).unwrap_or(if amount < 0.0 { -Money::MAX } else { Money::MAX })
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
