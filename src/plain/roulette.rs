//! Roulette in `--plain` mode.

use super::console::{Console, ConsoleResult};
use crate::games::roulette::{Refusal, Table, Wheel, ZeroRule};
use crate::games::{Choice, Money};
use crate::narration::{self, roulette as words};
use crate::user_input::bets;

const INPUT_HELP: &str = "Bet in words: 5 red, 1 17, 10 split 17/20, 5 dozen 2, 1 voisins, \
    1 neighbours 17, 1 finale 7.\nOr type spin, bets, remove red, undo, clear, repeat, double, \
    wheel american, zero partage, or stop.";

pub(super) fn run(console: &mut Console) -> ConsoleResult {
    console.set_help(words::RULES, INPUT_HELP);
    console.say(format_args!("Roulette. {}", words::house_rules(table(console), Money::ZERO)))?;
    console.say(INPUT_HELP)?;
    words::last_spin(console.arcade.profile()).map_or(Ok(()), |last| console.say(last))?;
    if words::table_odds(table(console)).is_some() {
        list_bets(console)?;
    }
    loop {
        console.offer_top_up()?;
        let purse = console.arcade.profile().purse.balance();
        let entry = console.ask(format_args!("Purse {purse}. Place a bet, or spin."))?;
        match entry.split_once(' ').unwrap_or((&entry, "")) {
            ("spin" | "s", "") => spin(console)?,
            ("bets", "") => list_bets(console)?,
            ("", _) => console.refuse("Type a bet such as 5 red, or spin, or help.")?,
            ("stop" | "q", "") => return Ok(()),
            ("undo", "") => change_bets(console, Table::undo)?,
            ("repeat" | "r", "") => change_bets(console, Table::repeat)?,
            ("double" | "d", "") => change_bets(console, Table::double)?,
            ("clear", "") => change_bets(console, |table, _| table.clear())?,
            ("wheel", name) => match Wheel::from_name(name) {
                Some(wheel) => change_house_rules(console, |table| table.set_wheel(wheel))?,
                None => console.refuse("The wheels are european, vegas and american.")?,
            },
            ("zero", name) => match ZeroRule::from_name(name) {
                Some(rule) => change_house_rules(console, |table| table.set_zero_rule(rule))?,
                None => console.refuse("The zero rules are none, partage and prison.")?,
            },
            ("remove", rest) => match bets::parse_removal(rest, table(console).wheel()) {
                Ok((chip, bets)) => {
                    change_bets(console, |table, _| table.take_back(&bets, chip).map(drop))?;
                }
                Err(error) => console.refuse(&error.to_string())?,
            },
            _ => match bets::parse(&entry, table(console).wheel()) {
                Ok((chip, bets)) => {
                    change_bets(console, |table, purse| table.place(&bets, chip, purse))?;
                }
                Err(error) => console.refuse(&error.to_string())?,
            },
        }
    }
}

fn table<'a>(console: &'a Console) -> &'a Table {
    &console.arcade.profile().roulette
}

/// Applies `change` to the table, and prints the bets or the reason why it was refused.
fn change_bets(
    console: &mut Console,
    change: impl FnOnce(&mut Table, Money) -> Result<(), Refusal>,
) -> ConsoleResult {
    match console.arcade.casino().change_table(change) {
        Ok(()) => list_bets(console),
        Err(refusal) => console.say(refusal),
    }
}

/// Changes the wheel or the zero rule, and prints the new rules or the reason why it was refused.
fn change_house_rules(
    console: &mut Console,
    change: impl FnOnce(&mut Table) -> Result<(), Refusal>,
) -> ConsoleResult {
    let placed = table(console).total();
    match console.arcade.casino().change_table(|table, _| change(table)) {
        Ok(()) => console.say(words::house_rules(table(console), placed - table(console).total())),
        Err(refusal) => console.say(refusal),
    }
}

fn list_bets(console: &mut Console) -> ConsoleResult {
    let table = table(console);
    let placed = words::placed_bets(table).into_iter().map(|(bet, _)| bet);
    let imprisoned = table.prison().map(|(bet, stake)| format!("{stake} {bet} in prison"));
    let bets = placed.chain(imprisoned).collect::<Vec<_>>().join(", ");
    match words::table_odds(table) {
        Some(prospects) => console.say(format_args!("Bets: {bets}.\n{prospects}")),
        None => console.say("The table is empty."),
    }
}

fn spin(console: &mut Console) -> ConsoleResult {
    let spin = console.arcade.casino().spin_roulette();
    console.say(format_args!("The ball lands on {}", words::pocket(spin.pocket)))?;
    for &line in &spin.lines {
        let (stake, result) = words::bet_result(line);
        console.say(format_args!("  {stake}: {result}"))?;
    }
    let recent: Vec<String> = table(console).recent().iter().map(ToString::to_string).collect();
    console.say(format_args!(
        "{} Recent numbers: {}.",
        words::spin_totals(&spin),
        recent.join(", ")
    ))?;
    if spin.lines.is_empty() && table(console).has_last_bets() {
        console.say("Type r to repeat the last bets.")?;
    }
    console.say(format_args!(
        "{}.",
        narration::gain_since_launch(console.arcade.snapshot().roulette_gain)
    ))
}
