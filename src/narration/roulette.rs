//! Sentences for roulette.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::games::roulette::{
    Bet, Call, Line, Outcome, Pocket, Refusal, Spin, Table, Wheel, ZeroRule,
};
use crate::games::{Choice, Money};
use crate::odds::TableOdds;
use crate::profile::Profile;
use crate::text::{capitalized, counted};

pub(crate) const RULES: &[&str] = &[
    "Put chips on a number, on the line between two, on a corner, or on the edge below a row; or \
     bet outside, on a dozen, a column, a colour, odd, even, low or high. A spot takes $1 to \
     $500, and a win returns the stake as well. A zero loses every outside bet.",
    "Or type a bet, and press Enter: a number such as 36, or dollars and a spot, such as 5 red or \
     25 split 17/20. Short forms are r, b, o, e, l and h, d1 to d3 for dozens and c1 to c3 for columns.",
    "The European wheel has one zero. Vegas has 00 next to 0, and American has it opposite.",
    "With one zero, even-money bets can be spared. La partage returns half the stake. En prison \
     holds it for one spin, and returns it, without winnings, if it then wins.",
    "Call bets cover a stretch of the wheel, or the numbers that end alike, with several chips.",
    super::PURSE_RULE,
];

/// The name of a zero rule, or `None` if there is no special rule.
pub(crate) fn zero_rule(rule: ZeroRule) -> Option<&'static str> {
    match rule {
        ZeroRule::None => None,
        ZeroRule::Partage => Some("la partage"),
        ZeroRule::Prison => Some("en prison"),
    }
}

/// Describes the wheel and the zero rule. `returned` is the money that a change of wheel has just
/// taken off the table, which may be zero.
pub(crate) fn house_rules(table: &Table, returned: Money) -> String {
    let zeros = match (table.wheel(), table.zero_rule()) {
        (Wheel::Vegas, _) => "00 lies next to 0",
        (Wheel::American, _) => "00 lies opposite 0",
        (_, ZeroRule::None) => "one zero, which loses every outside bet",
        (_, ZeroRule::Partage) => "a zero returns half of an even-money stake (la partage)",
        (_, ZeroRule::Prison) => "a zero holds an even-money stake for a spin (en prison)",
    };
    let returned = if returned > Money::ZERO {
        format!(" {returned} had no spot here, and is taken back.")
    } else {
        String::new()
    };
    format!("{} wheel: {zeros}.{returned}", capitalized(table.wheel().name()))
}

/// "17 black: odd, low, dozen 2, column 2."
pub(crate) fn pocket(pocket: Pocket) -> String {
    let description = match pocket.number() {
        None => "a zero, which is not odd, even, low or high".to_owned(),
        Some(number) => format!(
            "{}, {}, dozen {}, column {}",
            if number % 2 == 0 { "even" } else { "odd" },
            if number <= 18 { "low" } else { "high" },
            (number - 1) / 12 + 1,
            (number - 1) % 3 + 1,
        ),
    };
    format!("{pocket} {}: {description}.", pocket.color().name())
}

/// "Last spin: 17 black, +$175."
pub(crate) fn last_spin(profile: &Profile) -> Option<String> {
    let (pocket, gain) = profile.roulette.recent().first().zip(profile.last_roulette_gain)?;
    Some(format!("Last spin: {pocket} {}, {}.", pocket.color().name(), gain.to_signed_string()))
}

/// "Red pays 1:1 and wins 18 in 37."
pub(crate) fn bet(bet: Bet, wheel: Wheel) -> String {
    let (wins, of) = (bet.pockets().count(), wheel.pockets().len());
    format!("{} pays {}:1 and wins {wins} in {of}.", capitalized(&bet.to_string()), bet.pays())
}

/// Describes a call bet: how many chips it takes, their total value, and how many pockets it
/// covers.
pub(crate) fn call_bet(call: Call, wheel: Wheel, chip: Money) -> String {
    let Some(chips) = call.chips(wheel) else { return Refusal::NoSuchCall(call).to_string() };
    let is_covered = |&&pocket: &&Pocket| chips.iter().any(|bet| bet.covers(pocket));
    format!(
        "{}: {} ({}) on {} of the {} pockets.",
        capitalized(&call.to_string()),
        counted(chips.len(), "chip"),
        chips.iter().map(|_| chip).sum::<Money>(),
        wheel.pockets().iter().filter(is_covered).count(),
        wheel.pockets().len(),
    )
}

/// The chance of a profit and the average result of all the bets on the table. Returns `None` if
/// the table is empty.
pub(crate) fn table_odds(table: &Table) -> Option<String> {
    table.stakes().chain(table.prison()).next()?;
    let TableOdds { ahead, pockets, expected_net } = TableOdds::of(table);
    let imprisoned: Money = table.prison().map(|(_, stake)| stake).sum();
    if table.total() == Money::ZERO {
        return Some(format!(
            "{imprisoned} in prison, to be returned or lost: {} on average.",
            expected_net.to_signed_string()
        ));
    }
    let imprisoned =
        if imprisoned > Money::ZERO { format!(", {imprisoned} in prison") } else { String::new() };
    Some(format!(
        "{} on the table{imprisoned}: ends ahead {ahead} in {pockets}, {} on average.",
        table.total(),
        expected_net.to_signed_string(),
    ))
}

/// The bets on the table, each with its odds: `("$5 red", "1:1")`. A call bet is one entry, with
/// its number of chips.
pub(crate) fn placed_bets(table: &Table) -> Vec<(String, String)> {
    let mut stakes: BTreeMap<Bet, Money> = table.stakes().collect();
    let calls = Call::take_from(&mut stakes, table.wheel()).into_iter().map(|(call, chip)| {
        let chips = call.chips(table.wheel()).unwrap_or_default();
        let stake: Money = chips.iter().map(|_| chip).sum();
        (format!("{stake} {call}"), counted(chips.len(), "chip"))
    });
    let others =
        stakes.iter().map(|(bet, stake)| (format!("{stake} {bet}"), format!("{}:1", bet.pays())));
    calls.chain(others).collect()
}

/// The bets after a spin, each with its result and its gain, the best first. A call bet is one
/// entry.
pub(crate) fn settled_bets(spin: &Spin, wheel: Wheel) -> Vec<(String, String, Money)> {
    // Only outside bets go to prison, so an inside bet has just one line.
    let (inside, outside): (Vec<Line>, Vec<Line>) =
        spin.lines.iter().partition(|line| line.bet.pays() > 2);
    let part =
        |bet, stake| inside.iter().find(|line| line.bet == bet).map(|&line| Line { stake, ..line });
    let mut stakes = inside.iter().map(|line| (line.bet, line.stake)).collect();
    let calls = Call::take_from(&mut stakes, wheel).into_iter().map(|(call, chip)| {
        let chips = call.chips(wheel).unwrap_or_default();
        let stake: Money = chips.iter().map(|_| chip).sum();
        let gain: Money = chips.iter().filter_map(|&bet| Some(part(bet, chip)?.gain())).sum();
        let result = if gain > Money::ZERO { format!("wins {gain}") } else { "lost".to_owned() };
        (format!("{stake} {call}"), result, gain)
    });
    let others = stakes.iter().filter_map(|(&bet, &stake)| part(bet, stake)).chain(outside);
    let others = others.map(|line| {
        let (stake, result) = bet_result(line);
        (stake, result, line.gain())
    });
    let mut bets: Vec<_> = calls.chain(others).collect();
    bets.sort_by_key(|&(.., gain)| Reverse(gain));
    bets
}

/// One bet after a spin, and its result: `("$5 red", "wins $5")`.
pub(crate) fn bet_result(line: Line) -> (String, String) {
    let result = match line.outcome {
        Outcome::Won => format!("wins {}", line.net()),
        Outcome::Lost => "lost".to_owned(),
        Outcome::Halved => format!("{} back", line.paid()),
        Outcome::Imprisoned => "in prison".to_owned(),
        Outcome::Released => "released".to_owned(),
        Outcome::Forfeited => "lost in prison".to_owned(),
    };
    (format!("{} {}", line.stake, line.bet), result)
}

/// The totals after a spin: "Staked $10, paid $20: you are up $10!"
pub(crate) fn spin_totals(spin: &Spin) -> String {
    let imprisoned = spin.lines.iter().filter(|line| line.outcome == Outcome::Imprisoned);
    let imprisoned: Money = imprisoned.map(|line| line.stake).sum();
    let settled: Money = spin.lines.iter().map(|line| line.stake).sum::<Money>() - imprisoned;
    let totals = format!("Staked {settled}, paid {}", spin.paid());
    let result = match spin.gain() {
        _ if spin.lines.is_empty() => "No bets were placed.".to_owned(),
        _ if settled == Money::ZERO => String::new(),
        Money::ZERO => format!("{totals}: you break even."),
        gain if gain > Money::ZERO => format!("{totals}: you are up {gain}!"),
        gain => format!("{totals}: you are down {}.", -gain),
    };
    let imprisoned = if imprisoned > Money::ZERO {
        format!(" {imprisoned} is held in prison.")
    } else {
        String::new()
    };
    (result + &imprisoned).trim_start().to_owned()
}
