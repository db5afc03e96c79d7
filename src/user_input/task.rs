//! Parses what a teacher chooses in the recursion game: a value as on the wheel, or a function and
//! its arguments.

use crate::games::recursion::{DIVISORS, Function, Lesson, Task, Wheel};
use crate::games::{Choice, Seed};
use crate::text::clean;

/// The most characters in the seed of `generate`.
const MAX_SEED_CHARS: usize = 64;

/// Why the input is not a lesson. The messages have no capital letter and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TaskError {
    #[error("type a value such as 27 or 250 7, or a call such as modulo(17, 5)")]
    Malformed,
    #[error("0 has no game, since its hailstones never reach 1; choose 1 to 299")]
    Zero,
    #[error("a value is a whole number from 1 to 299")]
    ValueOutOfRange,
    #[error("only a value from 200 to 299 takes a divisor, unless you name the function")]
    UnexpectedDivisor,
    #[error("a divisor is from {} to {}, unless you name the function", DIVISORS.start(), DIVISORS.end())]
    DivisorOutOfRange,
    #[error("{} takes whole numbers from {} to {}", .0.name(), .0.arguments().start(), .0.arguments().end())]
    ArgumentOutOfRange(Function),
    #[error("{} takes only one argument", .0.name())]
    UnexpectedArgument(Function),
    #[error("generate takes a seed: a number or a word of up to {MAX_SEED_CHARS} characters")]
    BadSeed,
}

/// Makes a lesson from what the user chose, or says what is wrong with it. Without a `name`, the
/// value picks the function as it does on the wheel. For `generate`, the value is a seed.
pub(crate) fn checked_lesson(
    name: Option<Function>,
    value: &str,
    second: Option<u32>,
) -> Result<Lesson, TaskError> {
    match name {
        None => wheel_task(value, second).map(Lesson::Task),
        Some(function) if second.is_some() && function.default_second().is_none() => {
            Err(TaskError::UnexpectedArgument(function))
        }
        Some(Function::Generate) => seeded_wheel(value).map(Lesson::Generate),
        Some(function) => {
            let task = value.parse().ok().and_then(|value| Task::call(function, value, second));
            task.map(Lesson::Task).ok_or(TaskError::ArgumentOutOfRange(function))
        }
    }
}

fn wheel_task(value: &str, divisor: Option<u32>) -> Result<Task, TaskError> {
    let value = value.parse().map_err(|_| TaskError::ValueOutOfRange)?;
    match Function::of(value) {
        None if value == 0 => Err(TaskError::Zero),
        None => Err(TaskError::ValueOutOfRange),
        Some(Function::Hailstone | Function::Odds) if divisor.is_some() => {
            Err(TaskError::UnexpectedDivisor)
        }
        Some(function) => Task::call(function, value, divisor)
            .filter(|_| divisor.is_none_or(|divisor| DIVISORS.contains(&divisor)))
            .ok_or(TaskError::DivisorOutOfRange),
    }
}

fn seeded_wheel(seed: &str) -> Result<Wheel, TaskError> {
    let seed = clean(seed);
    let is_valid = (1..=MAX_SEED_CHARS).contains(&seed.chars().count());
    is_valid.then(|| Wheel::first_of(&Seed::new(seed))).ok_or(TaskError::BadSeed)
}

/// Parses a value and an optional divisor, such as `27` or `250 7`, or a call, such as
/// `modulo(17, 5)` or `generate 71`. Brackets and commas count as spaces.
pub(crate) fn parse_lesson(text: &str) -> Result<Lesson, TaskError> {
    let mut words = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).peekable();
    let name = words.peek().and_then(|word| Function::from_name(word));
    let arguments: Vec<&str> = words.skip(name.is_some().into()).collect();
    match arguments[..] {
        _ if name == Some(Function::Generate) => checked_lesson(name, &arguments.join(" "), None),
        [value, ..] if value.starts_with(char::is_alphabetic) => Err(TaskError::Malformed),
        [value] => checked_lesson(name, value, None),
        [value, second] => {
            checked_lesson(name, value, Some(second.parse().map_err(|_| TaskError::Malformed)?))
        }
        _ => Err(TaskError::Malformed),
    }
}
