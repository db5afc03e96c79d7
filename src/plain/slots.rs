//! The slot machine in `--plain` mode.

use super::console::{Console, ConsoleResult};
use crate::games::hold::Hold;
use crate::games::slots::{Machine, Outcome};
use crate::games::{Choice, Money};
use crate::narration::{self, slots as words};

const INPUT_HELP: &str = "Press Enter to spin. Type classic, house or hold to change the machine, \
    stake 5 to change the stake, or stop.";
const HOLD_HELP: &str = "Type the reels to hold, such as hold 1 2, or press Enter to hold none.";

pub(super) fn run(console: &mut Console) -> ConsoleResult {
    console.set_help(words::RULES, INPUT_HELP);
    describe_machine(console)?;
    console.say(INPUT_HELP)?;
    words::last_spin(console.arcade.profile().slots).map_or(Ok(()), |last| console.say(last))?;
    loop {
        if console.arcade.profile().slots.hold.is_some() {
            if !ask_hold(console)? {
                return Ok(());
            }
            continue;
        }
        console.offer_top_up()?;
        let (slots, purse) =
            (console.arcade.profile().slots, console.arcade.profile().purse.balance());
        let entry = console.ask(format_args!("Purse {purse}. Spin for {}?", slots.stake))?;
        let machine = Machine::from_name(entry.trim_start_matches("machine "));
        let stake = entry.strip_prefix("stake ").and_then(Money::parse_dollars);
        match (entry.as_str(), machine, stake) {
            ("" | "y" | "yes" | "s" | "spin", ..) => spin(console)?,
            ("coach" | "coach on" | "coach off", ..) => set_coach(console, &entry)?,
            ("n" | "no" | "q" | "stop", ..) => return Ok(()),
            (_, Some(machine), _) => {
                choose_machine(console, machine, slots.stake)?;
                describe_machine(console)?;
            }
            (.., Some(stake)) if slots.machine.stakes().contains(&stake) => {
                choose_machine(console, slots.machine, stake)?;
            }
            (.., Some(_)) => console.say(words::allowed_stakes(slots.machine))?,
            _ => console.refuse(INPUT_HELP)?,
        }
    }
}

fn choose_machine(console: &mut Console, machine: Machine, stake: Money) -> ConsoleResult {
    console.arcade.casino().choose_machine(machine, stake).or_else(|refusal| console.say(refusal))
}

/// Handles `coach on`, `coach off`, and `coach`, which toggles it.
fn set_coach(console: &mut Console, entry: &str) -> ConsoleResult {
    let was_off = console.arcade.profile().settings.no_coach;
    let is_off = if entry == "coach" { !was_off } else { entry == "coach off" };
    console.arcade.change_settings(|settings| settings.no_coach = is_off);
    console.say(words::coach_status(is_off))
}

/// Asks which reels to hold, and spins the others. Returns `false` if the player leaves the
/// machine.
fn ask_hold(console: &mut Console) -> ConsoleResult<bool> {
    let showing = console.arcade.profile().slots.reels;
    let entry = console.ask(format_args!("{}. {HOLD_HELP}", words::fruit(showing)))?;
    let reels = entry.trim_start_matches("hold").replace("all", "123").replace("none", "");
    match entry.as_str() {
        "q" | "stop" => return console.say("The reels and the stake will wait.").map(|()| false),
        "coach" | "coach on" | "coach off" => set_coach(console, &entry)?,
        _ if reels.chars().all(|each| "123 ,".contains(each)) => {
            let hold = Hold(['1', '2', '3'].map(|reel| reels.contains(reel)));
            console.arcade.casino().hold_reels(hold);
            console.say(format_args!("Holding {}.", words::held_fruit(hold, showing)))?;
            spin(console)?;
        }
        _ => console.refuse(HOLD_HELP)?,
    }
    Ok(true)
}

fn spin(console: &mut Console) -> ConsoleResult {
    let (play, advice) = match console.arcade.casino().spin_slots() {
        Ok(Some(result)) => result,
        Ok(None) => return Ok(()),
        Err(refusal) => {
            return console.say(words::refusal(refusal, console.arcade.profile().roulette.total()));
        }
    };
    console.say(words::play_result(&play))?;
    if let Some(advice) = advice.filter(|_| !console.arcade.profile().settings.no_coach) {
        console.say(words::advice(advice))?;
    }
    console.say(format_args!(
        "{}.",
        narration::gain_since_launch(console.arcade.snapshot().slots_gain)
    ))
}

/// Prints the machine's return, its stakes and its pay table.
fn describe_machine(console: &mut Console) -> ConsoleResult {
    let machine = console.arcade.profile().slots.machine;
    let pays = |outcome: &Outcome| Money::dollars(machine.paytable().pays(*outcome).into());
    let lines = Outcome::ALL.iter().filter(|outcome| pays(outcome) > Money::ZERO);
    let lines: Vec<String> =
        lines.map(|outcome| format!("{} {}", outcome.name(), pays(outcome))).collect();
    console.say(format_args!(
        "Slots. {} {}\nFor $1 it pays: {}.",
        words::machine_return(machine),
        words::allowed_stakes(machine),
        lines.join(", ")
    ))
}
