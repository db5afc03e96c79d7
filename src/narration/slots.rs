//! The slot machine, in words.

use crate::games::slots::{Machine, Outcome, Play, Refusal};
use crate::games::{Choice, Money};
use crate::odds;
use crate::text::capitalized;

pub(crate) const RULES: &[&str] = &[
    "Each of the three reels has the same seven fruit, all equally likely. Only the best line of \
     the pay table is paid, with the fruit in any position, and a payout includes the stake.",
    "One peach gives the stake back, which is not a win.",
    "Classic pays out more than it takes, as no real machine does, and so plays for $1 only. \
     House pays like a real machine, and takes $1, $5, $25 or $100.",
    super::PURSE_RULE,
];

/// What a machine returns, and whom that favours.
pub(crate) fn machine(machine: Machine) -> String {
    let returns = odds::slots_return(machine.paytable());
    let favoured = if returns.to_f64() > 1.0 { "you" } else { "the house" };
    format!("{} returns {}: it favours {favoured}.", capitalized(machine.name()), returns.percent())
}

pub(crate) fn play(play: &Play) -> String {
    let fruit = capitalized(&play.reels.0.map(Choice::name).join(", "));
    let paid = play.paid;
    match play.reels.outcome() {
        Outcome::Jackpot => format!("{fruit}. JACKPOT! Paid {paid}."),
        Outcome::OnePeach => format!("{fruit}. One peach: your {paid} stake back."),
        Outcome::Nothing => format!("{fruit}. No win."),
        outcome => format!("{fruit}. {}! Paid {paid}.", capitalized(outcome.name())),
    }
}

pub(crate) fn stakes(machine: Machine) -> String {
    Refusal::NoSuchStake(machine).to_string()
}

/// `on_table` is what the purse has lying on the roulette table.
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
