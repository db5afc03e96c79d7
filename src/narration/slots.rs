//! Sentences for the slot machine.

use crate::arcade::Advice;
use crate::games::hold::Hold;
use crate::games::slots::{Fruit, Machine, Outcome, Play, Reels, Refusal};
use crate::games::{Choice, Money};
use crate::narration::odds::dollars;
use crate::odds::{self, MachineSpec};
use crate::profile::Slots;
use crate::text::capitalized;

pub(crate) const RULES: &[&str] = &[
    "Each of the three reels has the same seven fruit, all equally likely. Only the best line of \
     the pay table is paid, with the fruit in any position, and a payout includes the stake.",
    "One peach gives the stake back, which is not a win. On Hold it pays nothing.",
    "Classic pays out more than it takes, as no real machine does, and so plays for $1 only. \
     House pays like a real machine, and takes $1, $5, $25 or $100.",
    "Hold spins twice for one stake. The first spin pays nothing: hold any reels, and the others \
     spin again. Keep two of a kind, or else a peach. Its return is for the best holds.",
    super::PURSE_RULE,
];

/// Says what percentage of the stakes a machine pays back, and whether that favours the player or
/// the house.
pub(crate) fn machine_return(machine: Machine) -> String {
    let returns = MachineSpec::from(machine).exact_return();
    let favoured = if returns.to_f64() > 1.0 { "you" } else { "the house" };
    let (name, skill) =
        (capitalized(machine.name()), if machine == Machine::Hold { " at best" } else { "" });
    format!("{name} returns {}{skill}: it favours {favoured}.", returns.percent())
}

/// The fruit on the reels, such as "Peach, peach, peach".
pub(crate) fn fruit(reels: Reels) -> String {
    capitalized(&reels.0.map(Choice::name).join(", "))
}

/// Names the held reels: "nothing", "the peach pair" or "all three".
pub(crate) fn held_fruit(hold: Hold, showing: Reels) -> String {
    match hold.held_reels().map(|number| showing.0[number - 1].name()).collect::<Vec<_>>()[..] {
        [] => "nothing".to_owned(),
        [one] => format!("the {one}"),
        [one, other] if one == other => format!("the {one} pair"),
        [one, other] => format!("the {one} and the {other}"),
        _ => "all three".to_owned(),
    }
}

/// The coach's comment on a hold: that it was the best, or how much more the best was worth.
pub(crate) fn advice(Advice { showing, cost }: Advice) -> String {
    let Some(cost) = cost else { return "Coach: that was the best hold.".to_owned() };
    let (best, cost) =
        (held_fruit(Hold::best(showing), showing), dollars(cost).max(Money::from_cents(1)));
    format!("Coach: holding {best} was worth {cost} more, on average.")
}

/// Says whether the coach is on or off.
pub(crate) fn coach_status(is_off: bool) -> &'static str {
    if is_off { "The coach is off." } else { "The coach is on." }
}

/// The rows of the Hold machine's strategy table. For each kind of first spin it gives an example,
/// the best hold, and the average payout for $1.
pub(crate) fn strategy_table() -> Vec<[String; 3]> {
    let kind = |Reels(fruit @ [a, b, c]): Reels| {
        (
            fruit.iter().filter(|&&each| each == Fruit::Peach).count(),
            [a == b, b == c, a == c].iter().filter(|&&same| same).count(),
        )
    };
    let mut examples: Vec<Reels> = Reels::all().collect();
    examples.sort_by_key(|&reels| std::cmp::Reverse(kind(reels)));
    examples.dedup_by_key(|reels| kind(*reels));
    let row = |showing| {
        let hold = Hold::best(showing);
        [
            fruit(showing),
            held_fruit(hold, showing),
            dollars(odds::hold_return(hold, showing).to_f64()).to_string(),
        ]
    };
    examples.into_iter().map(row).collect()
}

/// The result of a play: the fruit, and then what it paid or "No win."
pub(crate) fn play_result(play: &Play) -> String {
    let (fruit, paid) = (fruit(play.reels), play.paid);
    match play.reels.outcome() {
        Outcome::Jackpot => format!("{fruit}. JACKPOT! Paid {paid}."),
        _ if paid == Money::ZERO => format!("{fruit}. No win."),
        Outcome::OnePeach => format!("{fruit}. One peach: your {paid} stake back."),
        outcome => format!("{fruit}. {}! Paid {paid}.", capitalized(outcome.name())),
    }
}

/// "Last spin: Lime, lime, lime. Three of a kind! Paid $10."
pub(crate) fn last_spin(Slots { reels, stake, paid, .. }: Slots) -> Option<String> {
    Some(format!("Last spin: {}", play_result(&Play { reels, stake, paid: paid? })))
}

/// Says which stakes a machine takes.
pub(crate) fn allowed_stakes(machine: Machine) -> String {
    Refusal::NoSuchStake(machine).to_string()
}

/// Explains why a spin was refused. `on_table` is the money on the roulette table, which cannot be
/// spent here.
pub(crate) fn refusal(refusal: Refusal, on_table: Money) -> String {
    match refusal {
        Refusal::CannotAfford { stake, funds } if on_table > Money::ZERO => {
            format!(
                "A play costs {stake}. You have {funds}, with {on_table} on the roulette table."
            )
        }
        _ => refusal.to_string(),
    }
}
