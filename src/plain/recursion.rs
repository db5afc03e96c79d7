//! The recursion wheel in `--plain` mode.

use super::console::{Console, ConsoleResult};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{Run, Task};
use crate::narration::recursion as words;
use crate::text::capitalized;
use crate::user_input::parse_task;

const INPUT_HELP: &str = "Type your prediction as a number, or press Enter to skip it. Type value 27 \
    to choose a value, or value 250 7 with a divisor. `spincade trace 27` gives each return's working.";

/// Plays rounds until the player stops. If a task is `chosen`, the first round uses it and does not
/// spin.
pub(super) fn run(console: &mut Console, chosen: Option<Task>) -> ConsoleResult {
    console.set_help(words::RULES, INPUT_HELP);
    console.say("The recursion wheel.")?;
    let mut round = console.arcade.recursion().deal();
    if let Some(task) = chosen {
        round.choose(task);
    }
    loop {
        match round.step() {
            RoundStep::Spin => {
                print_calls(console, &Run::of_wheel(round.wheel()))?;
                console.say(words::sectors(round.wheel()))?;
                console.arcade.recursion().spin(&mut round);
            }
            RoundStep::Prediction(task) => play_task(console, &mut round, task)?,
            step => {
                if step == RoundStep::SpinAgain {
                    console.say(words::NO_GAME)?;
                }
                if !ask_play_again(console, &mut round)? {
                    return Ok(());
                }
            }
        }
    }
}

/// Shows the prompt and returns the entry. An entry such as `value 27` sets the round's task
/// instead, and the result is `None`.
fn ask_or_choose_value(
    console: &mut Console,
    prompt: &str,
    round: &mut Round,
) -> ConsoleResult<Option<String>> {
    loop {
        let entry = console.ask(prompt)?;
        match entry.strip_prefix("value").map(parse_task) {
            None => return Ok(Some(entry)),
            Some(Ok(task)) => {
                round.choose(task);
                return Ok(None);
            }
            Some(Err(error)) => console.refuse(&format!("{}.", capitalized(&error.to_string())))?,
        }
    }
}

/// Asks whether to play again and, if so, prepares the next round.
fn ask_play_again(console: &mut Console, round: &mut Round) -> ConsoleResult<bool> {
    loop {
        match ask_or_choose_value(console, "Play again? y/n", round)?.as_deref() {
            Some("n" | "no") => return Ok(false),
            Some("y" | "yes" | "") if round.step() == RoundStep::SpinAgain => {
                console.arcade.recursion().spin(round);
            }
            Some("y" | "yes" | "") => *round = console.arcade.recursion().deal(),
            Some(_) => {
                console.refuse("Type y or n.")?;
                continue;
            }
            None => {}
        }
        return Ok(true);
    }
}

/// Asks for a prediction, and then prints the calls and the answer.
fn play_task(console: &mut Console, round: &mut Round, task: Task) -> ConsoleResult {
    console.say(words::selected_task(round, task))?;
    let prompt = format!("{} Predict it, or press Enter to skip.", words::question(task));
    let prediction = loop {
        let Some(entry) = ask_or_choose_value(console, &prompt, round)? else { return Ok(()) };
        match entry.parse() {
            Ok(prediction) => break Some(prediction),
            Err(_) if entry.is_empty() => break None,
            Err(_) => console.refuse("Type a whole number.")?,
        }
    };
    console.arcade.recursion().predict(round, prediction);
    print_calls(console, &Run::of(task))?;
    let listing = words::join_numbers(&task.listing(), " ");
    console.say(format_args!("{}: {listing}", words::listing_title(task.function())))?;
    console.say(words::answer(task))?;
    let score = Some(console.arcade.profile().statistics.recursion).filter(|_| !round.is_chosen());
    prediction
        .map_or(Ok(()), |prediction| console.say(words::prediction_result(task, prediction, score)))
}

/// Prints the calls on one line and their results on another, so that a screen reader's user can
/// skip either.
fn print_calls(console: &mut Console, run: &Run) -> ConsoleResult {
    let calls: Vec<String> = (0..run.calls().len()).map(|depth| words::call(run, depth)).collect();
    let returned: Vec<u32> = run.calls().iter().rev().map(|call| call.returned).collect();
    console.say(format_args!("Calls: {}", calls.join(", ")))?;
    console.say(format_args!("They return, deepest first: {}", words::join_numbers(&returned, " ")))
}
