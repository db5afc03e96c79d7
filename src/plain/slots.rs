//! Slots, a line at a time.

use super::console::{Console, Talk};
use crate::games::slots::{Machine, Outcome, Refusal};
use crate::games::{Choice, Money};
use crate::narration::slots as words;

const ENTRIES: &str = "Press Enter to spin. Type classic or house to change the machine, stake 5 \
    to change the stake, or stop.";

pub(super) fn run(console: &mut Console) -> Talk {
    console.set_help(words::RULES, ENTRIES);
    introduce(console)?;
    console.say(ENTRIES)?;
    loop {
        console.offer_top_up()?;
        let (slots, purse) =
            (console.arcade.profile().slots, console.arcade.profile().purse.balance());
        let entry = console.ask(format_args!("Purse {purse}. Spin for {}?", slots.stake))?;
        let on_table = console.arcade.profile().roulette.total();
        let machine = Machine::from_name(entry.trim_start_matches("machine "));
        let stake = entry.strip_prefix("stake ").and_then(Money::parse_dollars);
        match (entry.as_str(), machine, stake) {
            ("" | "y" | "yes" | "s" | "spin", ..) => match console.arcade.play_slots() {
                Ok(play) => console.say(words::play(&play))?,
                Err(refusal) => console.say(words::refusal(refusal, on_table))?,
            },
            ("n" | "no" | "q" | "stop", ..) => return Ok(()),
            (_, Some(machine), _) => {
                console.arcade.choose_machine(machine, slots.stake);
                introduce(console)?;
            }
            (.., Some(stake)) if slots.machine.stakes().contains(&stake) => {
                console.arcade.choose_machine(slots.machine, stake);
            }
            (.., Some(_)) => {
                console.say(words::refusal(Refusal::NoSuchStake(slots.machine), on_table))?;
            }
            _ => console.refuse(ENTRIES)?,
        }
    }
}

fn introduce(console: &mut Console) -> Talk {
    let machine = console.arcade.profile().slots.machine;
    let pays = |outcome: &Outcome| Money::dollars(machine.paytable().pays(*outcome).into());
    let lines = Outcome::ALL.iter().filter(|outcome| pays(outcome) > Money::ZERO);
    let lines: Vec<String> =
        lines.map(|outcome| format!("{} {}", outcome.name(), pays(outcome))).collect();
    console.say(format_args!(
        "Slots. {} {}\nFor $1 it pays: {}.",
        words::machine(machine),
        words::stakes(machine),
        lines.join(", ")
    ))
}
