//! Parses a task for the recursion game: a value and an optional divisor.

use crate::games::recursion::{DIVISORS, Function, Task};

/// Why the input is not a task. The messages have no capital letter and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TaskError {
    #[error("type a value such as 27, or a value and a divisor such as 250 7")]
    Malformed,
    #[error("0 has no game, since its hailstones never reach 1; choose 1 to 299")]
    Zero,
    #[error("a value is from 1 to 299")]
    ValueOutOfRange,
    #[error("only a value from 200 to 299 takes a divisor")]
    UnexpectedDivisor,
    #[error("a divisor is from {} to {}", DIVISORS.start(), DIVISORS.end())]
    DivisorOutOfRange,
}

/// Makes a task from numbers that the user chose, or says what is wrong with them.
pub(crate) fn checked_task(value: u32, divisor: Option<u32>) -> Result<Task, TaskError> {
    match Function::of(value) {
        None if value == 0 => Err(TaskError::Zero),
        None => Err(TaskError::ValueOutOfRange),
        Some(Function::Hailstone | Function::Odds) if divisor.is_some() => {
            Err(TaskError::UnexpectedDivisor)
        }
        Some(_) => Task::new(value, divisor.unwrap_or(Task::DEFAULT_DIVISOR))
            .ok_or(TaskError::DivisorOutOfRange),
    }
}

/// Parses a value and an optional divisor, such as `27` or `250 7`.
pub(crate) fn parse_task(text: &str) -> Result<Task, TaskError> {
    let numbers: Result<Vec<u32>, _> =
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[value]) => checked_task(value, None),
        Ok(&[value, divisor]) => checked_task(value, Some(divisor)),
        _ => Err(TaskError::Malformed),
    }
}
