//! The calls that a function made, for a learner to step through.

use super::{Call, CodeLanguage, Exercise, Function, FunctionName, Trace, Wheel};
use crate::games::Choice;

/// One run of a recursive function, and the calls it made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) function: FunctionName,
    pub(crate) trace: Trace,
    /// The number that each call drew, if the function draws any.
    pub(crate) draws: Vec<u32>,
}

impl Run {
    pub(crate) fn of(exercise: Exercise) -> Self {
        let function = match exercise.function() {
            Function::Hailstone => FunctionName::Hailstone,
            Function::Odds => FunctionName::Odds,
            Function::Modulo => FunctionName::Modulo,
        };
        Self { function, trace: exercise.run(), draws: Vec::new() }
    }

    /// The run that drew the wheel's numbers.
    pub(crate) fn of_wheel(wheel: &Wheel) -> Self {
        let (trace, draws) = (wheel.trace.clone(), wheel.draws.clone());
        Self { function: FunctionName::Generate, trace, draws }
    }

    pub(crate) fn calls(&self) -> &[Call] {
        self.trace.calls()
    }

    /// What the call at `depth` got back from its recursive call. The base case gives `None`.
    pub(crate) fn inner_result(&self, depth: usize) -> Option<u32> {
        self.calls().get(depth + 1).map(|inner| inner.returned)
    }

    /// The number that the call at `depth` drew, if it was rejected as a duplicate.
    pub(crate) fn duplicate_draw(&self, depth: usize) -> Option<u32> {
        self.draws.get(depth).copied().filter(|number| self.draws[..depth].contains(number))
    }

    /// The line of the code in `language` where the call at `depth` returns, counted from 0.
    ///
    /// Every listing returns first for the base case, then for an even number or a duplicate draw
    /// if the function treats those differently, and last for all other calls.
    pub(crate) fn return_line(&self, depth: usize, language: CodeLanguage) -> Option<usize> {
        let body = self.function.code(language).lines().enumerate().skip(1);
        let mut returns = body
            .filter(|(_, line)| line.contains("return") || line.contains(self.function.name()))
            .map(|(at, _)| at);
        let is_early = match self.calls()[depth].arguments.first() {
            _ if !self.draws.is_empty() => self.duplicate_draw(depth).is_some(),
            n => n.is_some_and(|n| n.is_multiple_of(2)),
        };
        match self.inner_result(depth) {
            None => returns.next(),
            Some(_) if is_early => returns.nth(1),
            Some(_) => returns.last(),
        }
    }
}
