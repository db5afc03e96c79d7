//! The recursion wheel. It has five random numbers, and each number selects a recursive function.
//!
//! The functions really are recursive, so a player sees the calls that were made.

mod code;
mod functions;
#[cfg(test)]
mod tests;
mod trace;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Chance, Seed};
pub(crate) use code::CodeLanguage;
pub use trace::{Call, Trace};
pub(crate) use trace::{Step, StepKind};

/// How many sectors the wheel has.
pub const SECTORS: usize = 5;
/// A sector's value is less than this.
const SECTOR_VALUES: u32 = 300;
/// The odd numbers game counts up to this number.
const ODD_LIMIT: u32 = 200;
/// The divisors that the modulo game may use.
pub(crate) const DIVISORS: RangeInclusive<u32> = 2..=10;
/// Which of a seed's random streams this game draws from.
pub(crate) const STREAM: u64 = 1;

/// A wheel of five sectors, each with a different number from 0 to 299.
///
/// ```
/// use spincade::games::recursion::Wheel;
/// use spincade::games::{Chance, Seed};
///
/// let mut chance = Chance::new(&Seed::new("1"));
/// let wheel = Wheel::generate(&mut chance);
/// let spin = wheel.spin(&mut chance);
/// let task = spin.task.ok_or("the value 0 has no game")?;
/// assert_eq!(task.value(), wheel.sectors()[spin.sector]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wheel {
    trace: Trace,
}

impl Wheel {
    /// Creates a wheel by drawing its five numbers.
    pub fn generate(chance: &mut Chance) -> Self {
        let mut trace = Trace::new(Function::Generate);
        functions::generate(&mut Vec::new(), &mut || chance.below(SECTOR_VALUES), &mut trace);
        Self { trace }
    }

    /// The first wheel that a game with this seed deals.
    pub(crate) fn first_of(seed: &Seed) -> Self {
        Self::generate(&mut Chance::new(seed).stream(STREAM))
    }

    /// The sectors' values, in the order they were drawn.
    pub fn sectors(&self) -> &[u32] {
        self.trace.last_arguments()
    }

    /// The calls that drew the sectors. Each one's arguments are the numbers drawn so far.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Picks a sector, and draws a divisor if its game needs one.
    pub fn spin(&self, chance: &mut Chance) -> Spin {
        let sector = chance.index(SECTORS);
        let value = self.sectors()[sector];
        let divisor = match Function::of(value) {
            Some(Function::Modulo) => chance.below(DIVISORS.end() - DIVISORS.start() + 1),
            _ => 0,
        };
        Spin { sector, task: Task::new(value, DIVISORS.start() + divisor) }
    }
}

/// Where the wheel stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spin {
    /// The sector's position, from 0.
    pub sector: usize,
    /// The game that the sector's value selects. The value 0 has none, because its hailstone
    /// sequence never ends.
    pub task: Option<Task>,
}

/// One of the recursive functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Function {
    /// 1 to 99: the hailstone sequence. Its answer is the number of steps.
    Hailstone,
    /// 100 to 199: the odd numbers up to 200. Its answer is how many there are.
    Odds,
    /// 200 to 299: a remainder, found by subtraction.
    Modulo,
    /// The product of the numbers from 1 to its argument. It is never on the wheel.
    Factorial,
    /// A Fibonacci number, for which each call makes two others. It is never on the wheel.
    Fibonacci,
    /// It draws the sectors of a wheel. Its argument is a seed.
    Generate,
}

impl Function {
    /// The function that a sector's value selects, or `None` if the value is not from 1 to 299.
    pub fn of(value: u32) -> Option<Self> {
        match value {
            1..100 => Some(Self::Hailstone),
            100..200 => Some(Self::Odds),
            200..300 => Some(Self::Modulo),
            _ => None,
        }
    }

    /// The numbers that each of its arguments may be.
    pub(crate) fn arguments(self) -> RangeInclusive<u32> {
        if matches!(self, Self::Factorial | Self::Fibonacci) { 0..=12 } else { 1..=299 }
    }

    /// The second argument to use if none is given. It is `None` if the function takes only one.
    pub(crate) fn default_second(self) -> Option<u32> {
        match self {
            Self::Odds => Some(ODD_LIMIT),
            Self::Modulo => Some(7),
            _ => None,
        }
    }
}

/// A function and its arguments. The function always terminates for these arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    function: Function,
    value: u32,
    second: u32,
}

impl Task {
    /// Creates the game for `value`. Returns `None` unless `value` is from 1 to 299 and `divisor`
    /// is from 2 to 10. Only [`Function::Modulo`] uses the divisor.
    ///
    /// ```
    /// use spincade::games::recursion::Task;
    ///
    /// let terms = Task::new(6, 2).map(|task| task.run().terms().collect::<Vec<_>>());
    /// assert_eq!(terms, Some(vec![6, 3, 10, 5, 16, 8, 4, 2, 1]));
    /// assert_eq!(Task::new(0, 2), None);
    /// ```
    pub fn new(value: u32, divisor: u32) -> Option<Self> {
        let function = Function::of(value)?;
        let second = (function == Function::Modulo).then_some(divisor);
        Self::call(function, value, second).filter(|_| DIVISORS.contains(&divisor))
    }

    /// Creates a call of any function, or returns `None` if an argument is out of its range.
    pub(crate) fn call(function: Function, value: u32, second: Option<u32>) -> Option<Self> {
        let second = second.or(function.default_second()).unwrap_or(value);
        let is_in_range = [value, second].iter().all(|each| function.arguments().contains(each));
        is_in_range.then_some(Self { function, value, second })
    }

    /// The function that this task runs.
    pub fn function(self) -> Function {
        self.function
    }

    /// The first argument. On the wheel, it is the sector's value.
    pub fn value(self) -> u32 {
        self.value
    }

    /// Runs the function, and returns its calls.
    pub fn run(self) -> Trace {
        let (Self { function, value, second }, mut trace) = (self, Trace::new(self.function));
        match function {
            Function::Hailstone => functions::hailstone(value, &mut trace),
            Function::Odds => functions::odds(value, second, &mut trace),
            Function::Modulo => functions::modulo(value, second, &mut trace),
            Function::Factorial => functions::factorial(value, &mut trace),
            Function::Fibonacci => functions::fibonacci(value, &mut trace),
            Function::Generate => return Wheel::first_of(&Seed::new(value.to_string())).trace,
        };
        trace
    }
}

/// The subject of the stepper or of a handout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Task(Task),
    /// The calls that drew this wheel's sectors.
    Generate(Wheel),
}

impl Lesson {
    pub(crate) fn run(&self) -> Trace {
        match self {
            Self::Task(task) => task.run(),
            Self::Generate(wheel) => wheel.trace.clone(),
        }
    }
}

/// A player's number of spins, and their current and best streaks of correct predictions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) spins: u64,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
}

impl Score {
    /// Updates the streaks with a prediction of the task's answer, and returns whether it was
    /// correct. A round without a prediction does not end the streak.
    pub(crate) fn record_prediction(&mut self, task: Task, prediction: u32) -> bool {
        let right = task.run().answer() == prediction;
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        right
    }
}
