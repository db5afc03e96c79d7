//! A value for the recursion game, and its divisor.

use crate::games::recursion::{DIVISORS, Function, Task};

/// The error is advice, without a capital or a full stop.
pub(crate) fn task(value: u32, divisor: Option<u32>) -> Result<Task, String> {
    match Function::of(value) {
        None if value == 0 => {
            Err("0 has no game, since its hailstones never reach 1; choose 1 to 299".to_owned())
        }
        None => Err("a value is from 1 to 299".to_owned()),
        Some(Function::Hailstone | Function::Odds) if divisor.is_some() => {
            Err("only a value from 200 to 299 takes a divisor".to_owned())
        }
        Some(_) => Task::new(value, divisor.unwrap_or(Task::USUAL_DIVISOR)).ok_or(format!(
            "a divisor is from {} to {}",
            DIVISORS.start(),
            DIVISORS.end()
        )),
    }
}

/// Reads a value and perhaps a divisor, such as `27` or `250 7`.
pub(crate) fn parse_task(text: &str) -> Result<Task, String> {
    let numbers: Result<Vec<u32>, _> =
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[value]) => task(value, None),
        Ok(&[value, divisor]) => task(value, Some(divisor)),
        _ => Err("type a value such as 27, or a value and a divisor such as 250 7".to_owned()),
    }
}
