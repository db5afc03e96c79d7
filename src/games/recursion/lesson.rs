//! What can be stepped through: a call that the wheel or a teacher chose, or a wheel's own draws.

use std::ops::RangeInclusive;

use super::{Function, ODD_LIMIT, Run, Task, Trace, Wheel, hailstone, modulo, odds};

/// A call of one of the three game functions. Unlike in a [`Task`], the value does not decide the
/// function. The function always terminates for these arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    function: Function,
    value: u32,
    second: u32,
}

impl Exercise {
    /// The numbers that each argument may be.
    pub(crate) const ARGUMENTS: RangeInclusive<u32> = 1..=299;

    /// Creates a call, or returns `None` if an argument is out of range. Without a `second`
    /// argument, the odd numbers go up to 200 and the divisor is 7.
    pub(crate) fn new(function: Function, value: u32, second: Option<u32>) -> Option<Self> {
        let default = if function == Function::Odds { ODD_LIMIT } else { Task::DEFAULT_DIVISOR };
        let second = second.unwrap_or(default);
        let is_in_range = Self::ARGUMENTS.contains(&value) && Self::ARGUMENTS.contains(&second);
        is_in_range.then_some(Self { function, value, second })
    }

    pub(crate) fn function(self) -> Function {
        self.function
    }

    /// The first argument.
    pub(crate) fn value(self) -> u32 {
        self.value
    }

    /// The limit of the odd numbers, or the divisor. The hailstone function does not use it.
    pub(crate) fn second(self) -> u32 {
        self.second
    }

    /// Runs the function, and returns its calls.
    pub(crate) fn run(self) -> Trace {
        let mut trace = Trace::default();
        match self.function {
            Function::Hailstone => hailstone(self.value, &mut trace),
            Function::Odds => odds(self.value, self.second, &mut trace),
            Function::Modulo => modulo(self.value, self.second, &mut trace),
        };
        trace
    }

    /// The numbers to list for the player, as [`Task::listing`] describes them.
    pub(crate) fn listing(self) -> Vec<u32> {
        let listed = |&n: &u32| self.function != Function::Odds || (n % 2 == 1 && n <= self.second);
        self.run().terms().filter(listed).collect()
    }
}

impl From<Task> for Exercise {
    fn from(Task { function, value, divisor }: Task) -> Self {
        let second = if function == Function::Odds { ODD_LIMIT } else { divisor };
        Self { function, value, second }
    }
}

/// The subject of the stepper or of a handout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Exercise(Exercise),
    /// The calls that drew this wheel's sectors.
    Generate(Wheel),
}

impl Lesson {
    pub(crate) fn run(&self) -> Run {
        match self {
            Self::Exercise(exercise) => Run::of(*exercise),
            Self::Generate(wheel) => Run::of_wheel(wheel),
        }
    }
}
