//! Sentences for the recursion wheel.

use itertools::Itertools;

use crate::arcade::Round;
use crate::games::Choice;
use crate::games::recursion::{Call, Function, Score, Step, StepKind, Task, Trace};
use crate::text::{counted, group_digits};

pub(crate) const RULES: &[&str] = &[
    "A recursive function draws five different numbers from 0 to 299. The wheel picks one, and \
     its value picks a game. You see each real call go down, and each answer come back up.",
    "1 to 99, hailstone: halve an even number, or triple an odd one and add 1, until 1 is reached.",
    "100 to 199, odds: print the odd numbers from the value to 200.",
    "200 to 299, modulo: subtract a divisor from 2 to 10 until less than it is left.",
    "0 has no game, because its hailstone sequence never ends.",
    "Factorial and Fibonacci are not on the wheel. Choose them, or any other call, for a lesson.",
    "Predict the answer to build a streak. A wrong prediction ends it; skipping does not. A \
     value that you choose yourself does not count.",
];

pub(crate) const NO_GAME: &str =
    "The wheel stopped on 0, which has no game: its hailstones never reach 1.";

/// "The five sectors are 27, 140, 3, 250, 88." It also names any number that was drawn twice.
pub(crate) fn sectors(trace: &Trace) -> String {
    let refused =
        (0..trace.draws.len()).filter_map(|call| trace.duplicate_draw(call)).join(" and ");
    let note =
        if refused.is_empty() { refused } else { format!(" A second {refused} was refused.") };
    format!("The five sectors are {}.{note}", trace.last_arguments().iter().join(", "))
}

/// The call at `index`, written as code: the function's name and its arguments.
pub(crate) fn call(trace: &Trace, index: usize) -> String {
    let (name, mut arguments) = (trace.function.name(), trace.calls()[index].arguments.iter());
    match trace.function {
        Function::Generate => format!("{name}([{}])", arguments.join(",")),
        _ => format!("{name}({})", arguments.join(", ")),
    }
}

/// The value that the call at `index` returns, with its working if it has any: "1 + 4 = 5".
pub(crate) fn return_value(trace: &Trace, index: usize) -> String {
    let Call { arguments, returned, callees, .. } = &trace.calls()[index];
    match callees.iter().map(|&inner| trace.calls()[inner].returned).collect_vec()[..] {
        [a, b] => format!("{a} + {b} = {returned}"),
        [inner] if trace.function == Function::Factorial => {
            format!("{} * {inner} = {returned}", arguments[0])
        }
        [inner] if inner != *returned => format!("{} + {inner} = {returned}", returned - inner),
        _ => returned.to_string(),
    }
}

pub(crate) fn explain_step(trace: &Trace, Step { call: index, kind }: Step) -> String {
    let name = call(trace, index);
    match (kind, trace.draws.get(index)) {
        (StepKind::Print(number), _) => format!("{name} prints {number}."),
        (StepKind::BaseCase, _) => format!("{name} is the base case: it makes no call."),
        (StepKind::Return, _) => format!("{name} returns {}.", return_value(trace, index)),
        (_, Some(drawn)) if trace.duplicate_draw(index).is_some() => {
            format!("It draws {drawn} again. That is refused, so it calls itself once more.")
        }
        (_, Some(drawn)) => format!("It draws {drawn}, keeps it, and calls itself for the rest."),
        (StepKind::Recurse(inner), None) => {
            let again = if trace.is_repeat(inner) { " again" } else { "" };
            format!("{name} calls {}{again}, and waits.", call(trace, inner))
        }
    }
}

/// The two arguments of the first call. One that the function does not take is 0.
fn first_arguments(trace: &Trace) -> [u32; 2] {
    [0, 1].map(|index| trace.calls()[0].arguments.get(index).copied().unwrap_or(0))
}

/// Says which value the wheel or the player chose, and which function it runs.
pub(crate) fn selected_task(round: &Round, trace: &Trace) -> String {
    let [value, second] = first_arguments(trace);
    let game = match trace.function {
        Function::Hailstone => "the hailstone sequence".to_owned(),
        Function::Odds => format!("the odd numbers up to {second}"),
        Function::Modulo => format!("modulo, with a divisor of {second}"),
        other => other.name().to_owned(),
    };
    if round.is_chosen() {
        return format!("You chose {value}: {game}.");
    }
    format!("The wheel stopped on sector {}, which is {value}: {game}.", round.sector() + 1)
}

/// The question whose answer the player predicts: "How many steps take 27 down to 1?"
pub(crate) fn question(trace: &Trace) -> String {
    let [value, second] = first_arguments(trace);
    match trace.function {
        Function::Hailstone => format!("How many steps take {value} down to 1?"),
        Function::Odds => format!("How many odd numbers are there from {value} to {second}?"),
        Function::Modulo => format!("What is left when {value} is divided by {second}?"),
        Function::Factorial | Function::Fibonacci => {
            format!("What does {} return?", call(trace, 0))
        }
        Function::Generate => "Which five numbers go on the wheel?".to_owned(),
    }
}

/// The answer as a sentence: "250 mod 7 = 5, after 35 subtractions."
pub(crate) fn answer(trace: &Trace) -> String {
    let ([value, second], answer, count) =
        (first_arguments(trace), trace.answer(), trace.calls().len());
    let result =
        format!("{} = {}, after {}", call(trace, 0), group_digits(answer), counted(count, "call"));
    match trace.function {
        Function::Hailstone => format!(
            "{value} reaches 1 in {}: {}, with a peak of {}.",
            counted(answer, "step"),
            counted(count, "term"),
            group_digits(trace.terms().max().unwrap_or(value)),
        ),
        Function::Odds => format!("From {value} to {second}: {}.", counted(answer, "odd number")),
        Function::Modulo => {
            format!("{value} mod {second} = {answer}, after {}.", counted(count - 1, "subtraction"))
        }
        Function::Factorial => result + ".",
        Function::Fibonacci => format!("{result}, with {}.", repeats(trace, count)),
        Function::Generate => sectors(trace),
    }
}

/// How many of the first `count` calls had been made before: "9 repeats".
pub(crate) fn repeats(trace: &Trace, count: usize) -> String {
    counted((0..count).filter(|&index| trace.is_repeat(index)).count(), "repeat")
}

/// Says whether a prediction was right. `score` already includes this prediction. It is `None` if
/// the player chose the value, because that does not count for the streak.
pub(crate) fn prediction_result(task: Task, prediction: u32, score: Option<Score>) -> String {
    let answer = task.run().answer();
    let is_near = task.function() == Function::Hailstone
        && answer.abs_diff(prediction) <= (answer / 10).max(2);
    let difference = format!(
        "only {} too {}",
        answer.abs_diff(prediction),
        if prediction < answer { "few" } else { "many" }
    );
    match (prediction == answer, score) {
        (true, Some(score)) => format!("You predicted it! That is {} in a row.", score.streak),
        (true, None) => "You predicted it! A chosen value is not for the streak.".to_owned(),
        (_, Some(_)) if is_near => {
            format!("Close: {prediction} is {difference}. The streak starts again.")
        }
        (_, None) if is_near => format!("Close: {prediction} is {difference}."),
        (_, Some(_)) => format!("You predicted {prediction}, so the streak starts again."),
        (_, None) => format!("You predicted {prediction}."),
    }
}
