//! Steps through the calls of a recursive function, automatically or one key at a time.

use itertools::Itertools;

use crate::games::recursion::{self, StepKind, Trace};
use crate::narration::recursion as words;
use crate::tui::art::float;
use crate::tui::keys::Step;

/// The current step of a run. After the steps of the trace, there is a final one.
#[derive(Debug)]
pub(super) struct Stepper {
    pub(super) run: Trace,
    step: usize,
    is_playing: bool,
    /// Whether the final step has ever been reached, even if the player has stepped back since.
    has_reached_end: bool,
}

/// A playback command for a [`Stepper`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    TogglePause,
    Step(Step),
    BaseCase,
    Replay,
    Finish,
}

impl Stepper {
    pub(super) fn new(run: Trace) -> Self {
        Self { run, step: 0, is_playing: true, has_reached_end: false }
    }

    fn step_count(&self) -> usize {
        self.run.steps.len()
    }

    /// The index of the next base case, or else of the first.
    fn next_base_case(&self) -> usize {
        let base_cases = || self.run.steps.iter().positions(|step| step.kind == StepKind::BaseCase);
        base_cases().find(|&index| index > self.step).or(base_cases().next()).unwrap_or(0)
    }

    pub(super) fn apply(&mut self, control: Control) {
        let (step, should_play) = match control {
            Control::TogglePause => (self.step, !self.is_playing),
            Control::Step(step) => (self.step.saturating_add_signed(step), false),
            Control::BaseCase => (self.next_base_case(), false),
            Control::Replay => (0, true),
            Control::Finish => (usize::MAX, false),
        };
        self.go_to(step, should_play);
    }

    pub(super) fn advance(&mut self) {
        self.go_to(self.step + 1, true);
    }

    fn go_to(&mut self, step: usize, should_play: bool) {
        self.step = step.min(self.step_count());
        self.is_playing = should_play && !self.is_at_end();
        self.has_reached_end |= self.is_at_end();
    }

    /// How long each step is shown, in seconds at normal speed, or `None` while paused. A long run
    /// has shorter steps.
    pub(super) fn step_seconds(&self) -> Option<f32> {
        let longest = if self.run.draws.is_empty() { 0.6 } else { 0.2 };
        self.is_playing.then(|| (16.0 / float(self.step_count())).clamp(0.08, longest))
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.step == self.step_count()
    }

    pub(super) fn has_reached_end(&self) -> bool {
        self.has_reached_end
    }

    /// The current step. It is `None` at the final one.
    pub(super) fn current(&self) -> Option<recursion::Step> {
        self.run.steps.get(self.step).copied()
    }

    /// The steps up to and including the current one.
    pub(super) fn steps_taken(&self) -> &[recursion::Step] {
        &self.run.steps[..(self.step + 1).min(self.step_count())]
    }

    /// How many calls have started.
    pub(super) fn calls_made(&self) -> usize {
        self.steps_taken().iter().map(|step| step.call + 1).max().unwrap_or(1)
    }

    pub(super) fn has_returned(&self, call: usize) -> bool {
        self.steps_taken().contains(&recursion::Step { call, kind: StepKind::Return })
    }

    /// A description of the current step, and a line with its number. It is `None` at the final
    /// step.
    pub(super) fn message_and_prompt(&self) -> Option<(String, String)> {
        let pause = if self.is_playing { "" } else { " Paused." };
        let number = format!("Step {} of {}.{pause}", self.step + 1, self.step_count());
        Some((words::explain_step(&self.run, self.current()?), number))
    }
}
