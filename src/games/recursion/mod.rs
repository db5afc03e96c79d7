//! The recursion wheel. It has five random numbers, and each number selects a recursive function.
//!
//! The three game functions, and the function that draws the numbers, really are recursive. Each
//! records its calls in a [`Trace`] as it makes them, so a player sees the calls that were made.

mod code;
mod lesson;
mod run;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Chance, Seed};
pub(crate) use code::{CodeLanguage, FunctionName};
pub(crate) use lesson::{Exercise, Lesson};
pub(crate) use run::Run;

/// How many sectors the wheel has.
pub const SECTORS: usize = 5;
/// A sector's value is less than this.
const SECTOR_VALUES: u32 = 300;
/// The odd numbers game counts up to this number.
const ODD_LIMIT: u32 = 200;
/// The divisors that the modulo game may use.
pub(crate) const DIVISORS: std::ops::RangeInclusive<u32> = 2..=10;
/// Which of a seed's random streams this game draws from.
pub(crate) const STREAM: u64 = 1;

/// One call of a recursive function.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// The arguments of the call.
    pub arguments: Vec<u32>,
    /// The return value of the call.
    pub returned: u32,
}

/// Every call of one run of a function, outermost first. Each call makes at most one recursive
/// call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    calls: Vec<Call>,
}

impl Trace {
    /// The calls, outermost first.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// What the outermost call returned.
    pub fn answer(&self) -> u32 {
        self.calls.first().map_or(0, |call| call.returned)
    }

    /// The first argument of each call. For the hailstone function, this is the hailstone sequence.
    pub fn terms(&self) -> impl Iterator<Item = u32> {
        self.calls.iter().filter_map(|call| call.arguments.first().copied())
    }

    /// Runs `body` as one call, and records its arguments and its return value.
    fn record(&mut self, arguments: &[u32], body: impl FnOnce(&mut Self) -> u32) -> u32 {
        let depth = self.calls.len();
        self.calls.push(Call { arguments: arguments.to_vec(), returned: 0 });
        let returned = body(self);
        self.calls[depth].returned = returned;
        returned
    }
}

/// Adds different numbers to `drawn` until it has five, and returns how many it added.
fn generate(drawn: &mut Vec<u32>, draw: &mut impl FnMut() -> u32, trace: &mut Trace) -> u32 {
    trace.record(&drawn.clone(), |trace| {
        if drawn.len() == SECTORS {
            return 0;
        }
        let number = draw();
        let is_new = !drawn.contains(&number);
        if is_new {
            drawn.push(number);
        }
        u32::from(is_new) + generate(drawn, draw, trace)
    })
}

/// Counts the steps of the hailstone sequence from `n` to 1.
fn hailstone(n: u32, trace: &mut Trace) -> u32 {
    trace.record(&[n], |trace| match n {
        1 => 0,
        _ if n.is_multiple_of(2) => 1 + hailstone(n / 2, trace),
        _ => 1 + hailstone(3 * n + 1, trace),
    })
}

/// Counts the odd numbers from `from` to `to`, inclusive.
fn odds(from: u32, to: u32, trace: &mut Trace) -> u32 {
    trace.record(&[from, to], |trace| match from {
        _ if from > to => 0,
        _ if from.is_multiple_of(2) => odds(from + 1, to, trace),
        _ => 1 + odds(from + 2, to, trace),
    })
}

/// Finds the remainder of `value` divided by `divisor`, using only subtraction.
fn modulo(value: u32, divisor: u32, trace: &mut Trace) -> u32 {
    trace.record(&[value, divisor], |trace| {
        if value < divisor { value } else { modulo(value - divisor, divisor, trace) }
    })
}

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
    sectors: Vec<u32>,
    /// Every number that was drawn, including the duplicates that were rejected.
    draws: Vec<u32>,
    trace: Trace,
}

impl Wheel {
    /// Creates a wheel by drawing its five numbers.
    pub fn generate(chance: &mut Chance) -> Self {
        let (mut sectors, mut draws, mut trace) = (Vec::new(), Vec::new(), Trace::default());
        generate(&mut sectors, &mut || *draws.push_mut(chance.below(SECTOR_VALUES)), &mut trace);
        Self { sectors, draws, trace }
    }

    /// The first wheel that a game with this seed deals.
    pub(crate) fn first_of(seed: &Seed) -> Self {
        Self::generate(&mut Chance::new(seed).stream(STREAM))
    }

    /// The sectors' values, in the order they were drawn.
    pub fn sectors(&self) -> &[u32] {
        &self.sectors
    }

    /// The calls that drew the sectors. Each one's arguments are the numbers drawn so far.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Picks a sector, and draws a divisor if its game needs one.
    pub fn spin(&self, chance: &mut Chance) -> Spin {
        let sector = chance.index(SECTORS);
        let value = self.sectors[sector];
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

/// The recursive function that a game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// 1 to 99: the hailstone sequence. Its answer is the number of steps.
    Hailstone,
    /// 100 to 199: the odd numbers up to 200. Its answer is how many there are.
    Odds,
    /// 200 to 299: a remainder, found by subtraction.
    Modulo,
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
}

/// A function and its arguments. The function always terminates for these arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    function: Function,
    value: u32,
    divisor: u32,
}

impl Task {
    /// The divisor to use when a player chooses a value but no divisor.
    pub(crate) const DEFAULT_DIVISOR: u32 = 7;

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
        DIVISORS.contains(&divisor).then_some(Self { function, value, divisor })
    }

    /// The function that this task runs.
    pub fn function(self) -> Function {
        self.function
    }

    /// The sector's value.
    pub fn value(self) -> u32 {
        self.value
    }

    /// The divisor for [`Function::Modulo`].
    pub fn divisor(self) -> u32 {
        self.divisor
    }

    /// Runs the function, and returns its calls.
    pub fn run(self) -> Trace {
        Exercise::from(self).run()
    }

    /// The numbers to list for the player: the hailstone sequence, the odd numbers, or the value
    /// and what is left of it after each subtraction.
    pub fn listing(self) -> Vec<u32> {
        Exercise::from(self).listing()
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
    /// Updates the streaks with a prediction of the exercise's answer, and returns whether it was
    /// correct. A round without a prediction does not end the streak.
    pub(crate) fn record_prediction(&mut self, exercise: Exercise, prediction: u32) -> bool {
        let right = exercise.run().answer() == prediction;
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        right
    }
}
