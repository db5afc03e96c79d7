//! The recursion wheel, a line at a time.

use super::console::{Console, Talk};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{Task, Trace};
use crate::narration::recursion as words;

pub(super) fn run(console: &mut Console) -> Talk {
    console.set_help(words::RULES, "Type your prediction as a number, or press Enter to skip it.");
    console.say("The recursion wheel.")?;
    let mut round = deal(console)?;
    loop {
        match round.step() {
            RoundStep::SpinAgain => {
                console.say(words::NO_GAME)?;
                if !console.confirm("Play again?")? {
                    return Ok(());
                }
                console.arcade.spin_recursion(&mut round);
            }
            RoundStep::Spin => console.arcade.spin_recursion(&mut round),
            RoundStep::Prediction(task) => play(console, &mut round, task)?,
            RoundStep::Done(..) if console.confirm("Play again?")? => round = deal(console)?,
            RoundStep::Done(..) => return Ok(()),
        }
    }
}

fn deal(console: &mut Console) -> Talk<Round> {
    let round = console.arcade.deal_recursion();
    unfold(console, words::GENERATE, round.wheel().trace())?;
    console.say(words::sectors(round.wheel()))?;
    Ok(round)
}

fn play(console: &mut Console, round: &mut Round, task: Task) -> Talk {
    console.say(words::landed(round.sector(), task))?;
    let prediction = loop {
        let entry = console
            .ask(format_args!("{} Predict it, or press Enter to skip.", words::question(task)))?;
        match entry.parse() {
            Ok(prediction) => break Some(prediction),
            Err(_) if entry.is_empty() => break None,
            Err(_) => console.refuse("Type a whole number.")?,
        }
    };
    console.arcade.predict(round, prediction);
    unfold(console, words::function(task.function()), &task.run())?;
    console.say(format_args!(
        "{}: {}",
        words::listing_title(task.function()),
        words::list(&task.listing(), " ")
    ))?;
    console.say(words::answer(task))?;
    match prediction {
        Some(prediction) => {
            console.say(words::verdict(prediction, console.arcade.profile().statistics.recursion))
        }
        None => Ok(()),
    }
}

/// One line for the calls and one for the returns, so that a listener can skip either.
fn unfold(console: &mut Console, name: &str, trace: &Trace) -> Talk {
    let calls: Vec<String> = trace.calls().iter().map(|call| words::call(name, call)).collect();
    let returned: Vec<u32> = trace.calls().iter().rev().map(|call| call.returned).collect();
    console.say(format_args!("Calls: {}", calls.join(", ")))?;
    console.say(format_args!("They return, deepest first: {}", words::list(&returned, " ")))
}
