//! Steps through the calls of a recursive function, automatically or one key at a time.

use crate::games::recursion::Run;
use crate::narration::recursion as words;
use crate::tui::art::float;
use crate::tui::keys::Step;

/// The current step of a run. There is one step for each call, then one for each return, and then a
/// final step.
#[derive(Debug)]
pub(super) struct Stepper {
    pub(super) run: Run,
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
    pub(super) fn new(run: Run) -> Self {
        Self { run, step: 0, is_playing: true, has_reached_end: false }
    }

    fn call_count(&self) -> usize {
        self.run.calls().len()
    }

    pub(super) fn apply(&mut self, control: Control) {
        let (step, should_play) = match control {
            Control::TogglePause => (self.step, !self.is_playing),
            Control::Step(step) => (self.step.saturating_add_signed(step), false),
            Control::BaseCase => (self.call_count() - 1, false),
            Control::Replay => (0, true),
            Control::Finish => (usize::MAX, false),
        };
        self.go_to(step, should_play);
    }

    pub(super) fn advance(&mut self) {
        self.go_to(self.step + 1, true);
    }

    fn go_to(&mut self, step: usize, should_play: bool) {
        self.step = step.min(self.call_count() * 2);
        self.is_playing = should_play && !self.is_at_end();
        self.has_reached_end |= self.is_at_end();
    }

    /// How long each step is shown, in seconds at normal speed, or `None` while paused. A long run
    /// has shorter steps.
    pub(super) fn step_seconds(&self) -> Option<f32> {
        let longest = if self.run.draws.is_empty() { 0.6 } else { 0.2 };
        self.is_playing.then(|| (8.0 / float(self.call_count())).clamp(0.12, longest))
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.step == self.call_count() * 2
    }

    pub(super) fn has_reached_end(&self) -> bool {
        self.has_reached_end
    }

    /// How many calls have been made up to the current step.
    pub(super) fn calls_made(&self) -> usize {
        (self.step + 1).min(self.call_count())
    }

    /// The depth of the call that is running or returning, counted from 0. It is `None` at the
    /// final step.
    pub(super) fn depth(&self) -> Option<usize> {
        (self.call_count() * 2).checked_sub(self.step + 1).map(|returning| returning.min(self.step))
    }

    pub(super) fn has_returned(&self, depth: usize) -> bool {
        self.step + depth + 1 >= self.call_count() * 2
    }

    /// A description of the current step, and a line with its number. It is `None` at the final
    /// step.
    pub(super) fn message_and_prompt(&self) -> Option<(String, String)> {
        let depth = self.depth()?;
        let describe =
            if self.has_returned(depth) { words::explain_return } else { words::explain_call };
        let pause = if self.is_playing { "" } else { " Paused." };
        Some((
            describe(&self.run, depth),
            format!("Step {} of {}.{pause}", self.step + 1, self.call_count() * 2),
        ))
    }
}
