//! What one run of a recursive function did: its calls, what it printed, and each step in order.

use super::Function;

/// One call of a recursive function.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// The arguments of the call.
    pub arguments: Vec<u32>,
    /// The return value of the call.
    pub returned: u32,
    /// How many calls are running, including this one. The first call has depth 1.
    pub depth: usize,
    /// The indices of the calls that this one made.
    pub(crate) callees: Vec<usize>,
}

/// One thing that a call does. `call` is its index in [`Trace::calls`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) call: usize,
    pub(crate) kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Print(u32),
    /// It makes the call that has this index.
    Recurse(usize),
    /// It finds that it needs no other call.
    BaseCase,
    Return,
}

/// Every call of one run of a function, in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub(crate) function: Function,
    calls: Vec<Call>,
    pub(crate) steps: Vec<Step>,
    /// The number that each call drew, if the function draws any.
    pub(crate) draws: Vec<u32>,
    /// The calls that have not returned yet, outermost first.
    stack: Vec<usize>,
}

impl Trace {
    pub(super) fn new(function: Function) -> Self {
        let (calls, steps, draws, stack) = Default::default();
        Self { function, calls, steps, draws, stack }
    }

    /// The calls, in the order in which they were made.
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

    /// The numbers that the function printed, in order.
    pub fn printed(&self) -> Vec<u32> {
        self.steps.iter().filter_map(|step| step.printed()).collect()
    }

    /// The arguments of the last call. For [`Function::Generate`], these are the sectors.
    pub(crate) fn last_arguments(&self) -> &[u32] {
        self.calls.last().map_or(&[], |call| &call.arguments)
    }

    /// The number that a call drew, if it was refused because it had been drawn before.
    pub(crate) fn duplicate_draw(&self, call: usize) -> Option<u32> {
        self.draws.get(call).copied().filter(|number| self.draws[..call].contains(number))
    }

    /// Whether a call works out what an earlier one has worked out already.
    pub(crate) fn is_repeat(&self, call: usize) -> bool {
        let is_same = |earlier: &Call| earlier.arguments == self.calls[call].arguments;
        self.function == Function::Fibonacci && self.calls[..call].iter().any(is_same)
    }

    /// Runs `body` as one call, and records its arguments and its return value.
    pub(super) fn record(&mut self, arguments: &[u32], body: impl FnOnce(&mut Self) -> u32) -> u32 {
        let (index, depth) = (self.calls.len(), self.stack.len() + 1);
        self.add_step(StepKind::Recurse(index));
        if let Some(&caller) = self.stack.last() {
            self.calls[caller].callees.push(index);
        }
        self.calls.push(Call {
            arguments: arguments.to_vec(),
            returned: 0,
            depth,
            callees: vec![],
        });
        self.stack.push(index);
        self.calls[index].returned = body(self);
        if self.calls[index].callees.is_empty() {
            self.add_step(StepKind::BaseCase);
        }
        self.add_step(StepKind::Return);
        self.stack.pop();
        self.calls[index].returned
    }

    pub(super) fn print(&mut self, number: u32) {
        self.add_step(StepKind::Print(number));
    }

    fn add_step(&mut self, kind: StepKind) {
        self.steps.extend(self.stack.last().map(|&call| Step { call, kind }));
    }
}

impl Step {
    pub(crate) fn printed(self) -> Option<u32> {
        if let StepKind::Print(number) = self.kind { Some(number) } else { None }
    }
}
