//! The recursion wheel, a line at a time.

use super::console::{Console, Talk};
use crate::games::recursion::{Task, Trace};
use crate::narration::recursion as words;

pub(super) fn run(console: &mut Console) -> Talk {
    console.set_help(words::RULES, "Type your prediction as a number, or press Enter to skip it.");
    console.say("The recursion wheel.")?;
    loop {
        let wheel = console.arcade.generate_wheel();
        unfold(console, words::GENERATE, wheel.trace())?;
        console.say(words::sectors(&wheel))?;
        let spin = console.arcade.spin_wheel(&wheel);
        match spin.task {
            Some(task) => {
                console.say(words::landed(spin.sector, task))?;
                play(console, task)?;
            }
            None => console.say(words::NO_GAME)?,
        }
        if !console.confirm("Play again?")? {
            return Ok(());
        }
    }
}

fn play(console: &mut Console, task: Task) -> Talk {
    let prediction = loop {
        let entry = console
            .ask(format_args!("{} Predict it, or press Enter to skip.", words::question(task)))?;
        match entry.parse() {
            Ok(prediction) => break Some(prediction),
            Err(_) if entry.is_empty() => break None,
            Err(_) => console.refuse("Type a whole number.")?,
        }
    };
    if let Some(prediction) = prediction {
        console.arcade.predict(task, prediction);
    }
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
