//! The six recursive functions. Each records its calls in a [`Trace`] as it makes them.

use super::{SECTORS, Trace};

/// Adds different numbers to `drawn` until it has five, and returns how many it added.
pub(super) fn generate(
    drawn: &mut Vec<u32>,
    draw: &mut impl FnMut() -> u32,
    trace: &mut Trace,
) -> u32 {
    trace.record(&drawn.clone(), |trace| {
        if drawn.len() == SECTORS {
            return 0;
        }
        let number = *trace.draws.push_mut(draw());
        let is_new = !drawn.contains(&number);
        if is_new {
            drawn.push(number);
        }
        u32::from(is_new) + generate(drawn, draw, trace)
    })
}

/// Prints the hailstone sequence from `n` to 1, and counts its steps.
pub(super) fn hailstone(n: u32, trace: &mut Trace) -> u32 {
    trace.record(&[n], |trace| {
        trace.print(n);
        match n {
            1 => 0,
            _ if n.is_multiple_of(2) => 1 + hailstone(n / 2, trace),
            _ => 1 + hailstone(3 * n + 1, trace),
        }
    })
}

/// Prints the odd numbers from `from` to `to`, inclusive, and counts them.
pub(super) fn odds(from: u32, to: u32, trace: &mut Trace) -> u32 {
    trace.record(&[from, to], |trace| match from {
        _ if from > to => 0,
        _ if from.is_multiple_of(2) => odds(from + 1, to, trace),
        _ => {
            trace.print(from);
            1 + odds(from + 2, to, trace)
        }
    })
}

/// Prints and returns the remainder of `value` divided by `divisor`, using only subtraction.
pub(super) fn modulo(value: u32, divisor: u32, trace: &mut Trace) -> u32 {
    trace.record(&[value, divisor], |trace| {
        if value < divisor {
            trace.print(value);
            return value;
        }
        modulo(value - divisor, divisor, trace)
    })
}

pub(super) fn factorial(n: u32, trace: &mut Trace) -> u32 {
    trace.record(&[n], |trace| if n == 0 { 1 } else { n * factorial(n - 1, trace) })
}

pub(super) fn fibonacci(n: u32, trace: &mut Trace) -> u32 {
    trace.record(
        &[n],
        |trace| if n < 2 { n } else { fibonacci(n - 1, trace) + fibonacci(n - 2, trace) },
    )
}
