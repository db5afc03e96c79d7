//! The recursion wheel, in words.

use crate::games::recursion::{Call, Function, Score, Task, Wheel};
use crate::text::counted;

pub(crate) const RULES: &[&str] = &[
    "A recursive function draws five different numbers from 0 to 299. The wheel picks one, and \
     its value picks a game. You see each real call go down, and each answer come back up.",
    "1 to 99, hailstone: halve an even number, or triple an odd one and add 1, until 1 is reached.",
    "100 to 199, odds: list the odd numbers from the value to 200.",
    "200 to 299, modulo: subtract a divisor from 2 to 10 until less than it is left.",
    "0 has no game, because its hailstone sequence never ends.",
    "Predict the answer to build a streak. A wrong prediction ends it; skipping does not.",
];

pub(crate) const NO_GAME: &str =
    "The wheel stopped on 0, which has no game: its hailstones never reach 1.";

/// The name of the function that draws the sectors.
pub(crate) const GENERATE: &str = "generate";

pub(crate) fn function(function: Function) -> &'static str {
    match function {
        Function::Hailstone => "hailstone",
        Function::Odds => "odds",
        Function::Modulo => "modulo",
    }
}

pub(crate) fn signature(function: Function) -> &'static str {
    match function {
        Function::Hailstone => "hailstone(n): steps to 1",
        Function::Odds => "odds(n, 200): how many",
        Function::Modulo => "modulo(n, d): remainder",
    }
}

/// What to call the numbers that a run lists.
pub(crate) fn listing_title(function: Function) -> &'static str {
    match function {
        Function::Hailstone => "The sequence",
        Function::Odds => "The odd numbers",
        Function::Modulo => "What is left",
    }
}

pub(crate) fn sectors(wheel: &Wheel) -> String {
    format!("The five sectors are {}.", list(wheel.sectors(), ", "))
}

/// What a function does, a case to a line.
pub(crate) fn definition(function: Function) -> &'static [(&'static str, &'static str)] {
    match function {
        Function::Hailstone => &[
            ("n is 1", "0"),
            ("n is even", "1 + hailstone(n/2)"),
            ("n is odd", "1 + hailstone(3n+1)"),
        ],
        Function::Odds => {
            &[("n > 200", "0"), ("n is even", "odds(n+1, 200)"), ("n is odd", "1 + odds(n+2, 200)")]
        }
        Function::Modulo => &[("n < d", "n"), ("otherwise", "modulo(n-d, d)")],
    }
}

/// A call as it would be written.
pub(crate) fn call(name: &str, call: &Call) -> String {
    format!("{name}({})", list(&call.arguments, ", "))
}

pub(crate) fn list(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

pub(crate) fn landed(sector: usize, task: Task) -> String {
    let game = match task.function() {
        Function::Hailstone => "the hailstone sequence".to_owned(),
        Function::Odds => "the odd numbers up to 200".to_owned(),
        Function::Modulo => format!("modulo, with a divisor of {}", task.divisor()),
    };
    format!("The wheel stopped on sector {}, which is {}: {game}.", sector + 1, task.value())
}

/// What there is to predict.
pub(crate) fn question(task: Task) -> String {
    let value = task.value();
    match task.function() {
        Function::Hailstone => format!("How many steps take {value} down to 1?"),
        Function::Odds => format!("How many odd numbers are there from {value} to 200?"),
        Function::Modulo => format!("What is the remainder of {value} over {}?", task.divisor()),
    }
}

pub(crate) fn answer(task: Task) -> String {
    let (value, trace) = (task.value(), task.run());
    match task.function() {
        Function::Hailstone => format!(
            "{value} reaches 1 in {}: {}, with a peak of {}.",
            counted(trace.answer(), "step"),
            counted(trace.calls().len(), "term"),
            crate::text::group_digits(trace.terms().max().unwrap_or(value)),
        ),
        Function::Odds => {
            format!("From {value} to 200: {}.", counted(trace.answer(), "odd number"))
        }
        Function::Modulo => format!(
            "{value} mod {} = {}, after {}.",
            task.divisor(),
            trace.answer(),
            counted(trace.calls().len() - 1, "subtraction"),
        ),
    }
}

/// How a prediction went. `score` is as it left it.
pub(crate) fn verdict(prediction: u32, score: Score) -> String {
    match score.streak {
        0 => format!("You predicted {prediction}, so the streak starts again."),
        streak => format!("You predicted it! That is {streak} in a row."),
    }
}
