//! The recursion wheel in `--plain` mode.

use itertools::Itertools;

use super::console::{Console, ConsoleResult};
use crate::arcade::{Round, RoundStep};
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Lesson, StepKind, Task, Trace};
use crate::narration::handout::Sheet;
use crate::narration::recursion as words;
use crate::text::sentence;
use crate::user_input::parse_lesson;

const INPUT_HELP: &str = "Type your prediction as a number, or press Enter to skip it. Type value 27 \
    to choose a value, or value 250 7 with a divisor. Type value modulo(17, 5), value factorial(5) or value fibonacci(5) to choose the \
    function too, or value generate 71 to draw the sectors of a seed. Type code to read the function, \
    and code python, code java, code c or code rust to change its language. Type handout or worksheet \
    to save the latest calls as a file. `spincade trace 27` gives each return's working.";

/// Plays rounds until the player stops. If a lesson is `chosen`, the first round uses it and does not
/// spin.
pub(super) fn run(console: &mut Console, chosen: Option<Lesson>) -> ConsoleResult {
    console.set_help(words::RULES, INPUT_HELP);
    console.say("The recursion wheel.")?;
    let mut round = console.arcade.recursion().deal();
    if let Some(lesson) = chosen {
        round.choose(lesson);
    }
    loop {
        match round.step() {
            RoundStep::Spin => {
                print_calls(console, round.wheel().trace())?;
                console.say(words::sectors(round.wheel().trace()))?;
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

/// Shows the prompt and returns the entry. An entry such as `value 27` sets the round's lesson
/// instead, and the result is `None`. After `code`, `handout` or `worksheet` it asks again.
fn ask_or_choose_value(
    console: &mut Console,
    prompt: &str,
    round: &mut Round,
) -> ConsoleResult<Option<String>> {
    loop {
        let entry = console.ask(prompt)?;
        if entry.starts_with("value") {
            // A seed's capital letters matter, so the entry is read as it was typed.
            match parse_lesson(console.last_entry().get("value".len()..).unwrap_or_default()) {
                Ok(lesson) => {
                    round.choose(lesson);
                    return Ok(None);
                }
                Err(error) => console.refuse(&sentence(error))?,
            }
        } else if let Some(language) = entry.strip_prefix("code") {
            print_code(console, round, language.trim())?;
        } else if let Some(sheet) = Sheet::from_name(&entry) {
            let saved = sheet.save(&round.lesson(), console.arcade.profile().settings.code);
            console.say(sheet.save_outcome(&saved))?;
        } else {
            return Ok(Some(entry));
        }
    }
}

/// Prints the code of the round's function. If a `language` is named, it is used from now on.
fn print_code(console: &mut Console, round: &Round, language: &str) -> ConsoleResult {
    if let Some(language) = CodeLanguage::from_name(language) {
        console.arcade.change_settings(|settings| settings.code = language);
    } else if !language.is_empty() {
        return console.refuse("Type code rust, code python, code java or code c.");
    }
    let run = match round.step() {
        RoundStep::Prediction(task) => task.run(),
        _ => round.lesson().run(),
    };
    console.say(run.function.code(console.arcade.profile().settings.code).trim_end())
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
    let trace = &task.run();
    console.say(words::selected_task(round, trace))?;
    let prompt = format!("{} Predict it, or press Enter to skip.", words::question(trace));
    let prediction = loop {
        let Some(entry) = ask_or_choose_value(console, &prompt, round)? else { return Ok(()) };
        match entry.parse() {
            Ok(prediction) => break Some(prediction),
            Err(_) if entry.is_empty() => break None,
            Err(_) => console.refuse("Type a whole number.")?,
        }
    };
    console.arcade.recursion().predict(round, prediction);
    print_calls(console, trace)?;
    if !trace.printed().is_empty() {
        console.say(format_args!("It prints: {}", trace.printed().iter().join(" ")))?;
    }
    console.say(words::answer(trace))?;
    let score = Some(console.arcade.profile().statistics.recursion).filter(|_| !round.is_chosen());
    prediction
        .map_or(Ok(()), |prediction| console.say(words::prediction_result(task, prediction, score)))
}

/// Prints the calls on one line and their results on another, so that a screen reader's user can
/// skip either.
fn print_calls(console: &mut Console, trace: &Trace) -> ConsoleResult {
    let calls = (0..trace.calls().len()).map(|index| words::call(trace, index)).join(", ");
    let returns = trace.steps.iter().filter(|step| step.kind == StepKind::Return);
    let returned = returns.map(|step| trace.calls()[step.call].returned).join(" ");
    console.say(format_args!("Calls: {calls}\nThey return, in this order: {returned}"))
}
