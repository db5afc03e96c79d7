//! Sentences for the recursion wheel.

use crate::arcade::Round;
use crate::games::Choice;
use crate::games::recursion::{Exercise, Function, Run, Score, Wheel};
use crate::text::counted;

pub(crate) const RULES: &[&str] = &[
    "A recursive function draws five different numbers from 0 to 299. The wheel picks one, and \
     its value picks a game. You see each real call go down, and each answer come back up.",
    "1 to 99, hailstone: halve an even number, or triple an odd one and add 1, until 1 is reached.",
    "100 to 199, odds: list the odd numbers from the value to 200.",
    "200 to 299, modulo: subtract a divisor from 2 to 10 until less than it is left.",
    "0 has no game, because its hailstone sequence never ends.",
    "Predict the answer to build a streak. A wrong prediction ends it; skipping does not. A \
     value that you choose yourself does not count.",
];

pub(crate) const NO_GAME: &str =
    "The wheel stopped on 0, which has no game: its hailstones never reach 1.";

/// The heading for the list of numbers that a function produces.
pub(crate) fn listing_title(function: Function) -> &'static str {
    match function {
        Function::Hailstone => "The sequence",
        Function::Odds => "The odd numbers",
        Function::Modulo => "What is left",
    }
}

/// "The five sectors are 27, 140, 3, 250, 88." It also names any number that was drawn twice.
pub(crate) fn sectors(wheel: &Wheel) -> String {
    let run = Run::of_wheel(wheel);
    let refused: Vec<u32> =
        (0..run.draws.len()).filter_map(|depth| run.duplicate_draw(depth)).collect();
    let note = if refused.is_empty() {
        String::new()
    } else {
        format!(" A second {} was refused.", join_numbers(&refused, " and "))
    };
    format!("The five sectors are {}.{note}", join_numbers(wheel.sectors(), ", "))
}

/// The call at `depth`, written as code: the function's name and its arguments.
pub(crate) fn call(run: &Run, depth: usize) -> String {
    let arguments = &run.calls()[depth].arguments;
    if run.draws.is_empty() {
        return format!("{}({})", run.function.name(), join_numbers(arguments, ", "));
    }
    format!("{}([{}])", run.function.name(), join_numbers(arguments, ","))
}

/// The value that the call at `depth` returns. If the call adds to the inner call's result, it is
/// shown as a sum: "1 + 4 = 5".
pub(crate) fn return_value(run: &Run, depth: usize) -> String {
    match (run.calls()[depth].returned, run.inner_result(depth)) {
        (returned, Some(received)) if returned != received => {
            format!("{} + {received} = {returned}", returned - received)
        }
        (returned, _) => returned.to_string(),
    }
}

/// Explains what the call at `depth` does when it starts: it calls itself, or it is the base case.
pub(crate) fn explain_call(run: &Run, depth: usize) -> String {
    match (run.inner_result(depth), run.draws.get(depth), run.duplicate_draw(depth)) {
        (None, ..) => format!("{} is the base case: it makes no call.", call(run, depth)),
        (.., Some(refused)) => {
            format!("It draws {refused} again. That is refused, so it calls itself once more.")
        }
        (_, Some(drawn), _) => {
            format!("It draws {drawn}, keeps it, and calls itself for the rest.")
        }
        _ => format!("{} calls {}, and waits.", call(run, depth), call(run, depth + 1)),
    }
}

/// Explains what the call at `depth` returns.
pub(crate) fn explain_return(run: &Run, depth: usize) -> String {
    format!("{} returns {}.", call(run, depth), return_value(run, depth))
}

pub(crate) fn join_numbers(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// Says which value the wheel or the player chose, and which function it runs.
pub(crate) fn selected_exercise(round: &Round, exercise: Exercise) -> String {
    let game = match exercise.function() {
        Function::Hailstone => "the hailstone sequence".to_owned(),
        Function::Odds => format!("the odd numbers up to {}", exercise.second()),
        Function::Modulo => format!("modulo, with a divisor of {}", exercise.second()),
    };
    if round.is_chosen() {
        return format!("You chose {}: {game}.", exercise.value());
    }
    format!(
        "The wheel stopped on sector {}, which is {}: {game}.",
        round.sector() + 1,
        exercise.value()
    )
}

/// The question whose answer the player predicts: "How many steps take 27 down to 1?"
pub(crate) fn question(exercise: Exercise) -> String {
    let value = exercise.value();
    match exercise.function() {
        Function::Hailstone => format!("How many steps take {value} down to 1?"),
        Function::Odds => {
            format!("How many odd numbers are there from {value} to {}?", exercise.second())
        }
        Function::Modulo => {
            format!("What is left when {value} is divided by {}?", exercise.second())
        }
    }
}

/// The answer as a sentence: "250 mod 7 = 5, after 35 subtractions."
pub(crate) fn answer(exercise: Exercise) -> String {
    let (value, trace) = (exercise.value(), exercise.run());
    match exercise.function() {
        Function::Hailstone => format!(
            "{value} reaches 1 in {}: {}, with a peak of {}.",
            counted(trace.answer(), "step"),
            counted(trace.calls().len(), "term"),
            crate::text::group_digits(trace.terms().max().unwrap_or(value)),
        ),
        Function::Odds => {
            format!(
                "From {value} to {}: {}.",
                exercise.second(),
                counted(trace.answer(), "odd number")
            )
        }
        Function::Modulo => format!(
            "{value} mod {} = {}, after {}.",
            exercise.second(),
            trace.answer(),
            counted(trace.calls().len() - 1, "subtraction"),
        ),
    }
}

/// Says whether a prediction was right. `score` already includes this prediction. It is `None` if
/// the player chose the value, because that does not count for the streak.
pub(crate) fn prediction_result(
    exercise: Exercise,
    prediction: u32,
    score: Option<Score>,
) -> String {
    let answer = exercise.run().answer();
    let is_near = exercise.function() == Function::Hailstone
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
