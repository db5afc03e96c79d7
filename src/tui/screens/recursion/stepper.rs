//! A place in a run, which plays by itself or is moved by hand.

use crate::games::recursion::Run;
use crate::narration::recursion as words;
use crate::tui::art::float;
use crate::tui::keys::Step;

/// The steps are each call on the way down, each return on the way up, and then the end.
#[derive(Debug)]
pub(super) struct Stepper {
    pub(super) run: Run,
    step: usize,
    is_playing: bool,
    /// Whether the end has been seen.
    is_told: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    Pause,
    Step(Step),
    BaseCase,
    Replay,
    Finish,
}

impl Stepper {
    pub(super) fn new(run: Run) -> Self {
        Self { run, step: 0, is_playing: true, is_told: false }
    }

    fn count(&self) -> usize {
        self.run.calls().len()
    }

    pub(super) fn obey(&mut self, control: Control) {
        let (step, plays) = match control {
            Control::Pause => (self.step, !self.is_playing),
            Control::Step(step) => (self.step.saturating_add_signed(step), false),
            Control::BaseCase => (self.count() - 1, false),
            Control::Replay => (0, true),
            Control::Finish => (usize::MAX, false),
        };
        self.go_to(step, plays);
    }

    pub(super) fn advance(&mut self) {
        self.go_to(self.step + 1, true);
    }

    fn go_to(&mut self, step: usize, plays: bool) {
        self.step = step.min(self.count() * 2);
        self.is_playing = plays && !self.is_at_end();
        self.is_told |= self.is_at_end();
    }

    /// How long a step is shown while it plays, in seconds at normal speed: less in a long run.
    pub(super) fn beat(&self) -> Option<f32> {
        let longest = if self.run.draws.is_empty() { 0.6 } else { 0.2 };
        self.is_playing.then(|| (8.0 / float(self.count())).clamp(0.12, longest))
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.step == self.count() * 2
    }

    pub(super) fn is_told(&self) -> bool {
        self.is_told
    }

    /// How many calls have been made.
    pub(super) fn made(&self) -> usize {
        (self.step + 1).min(self.count())
    }

    /// The depth of the call that is running or returning, from 0.
    pub(super) fn depth(&self) -> Option<usize> {
        (self.count() * 2).checked_sub(self.step + 1).map(|returning| returning.min(self.step))
    }

    pub(super) fn has_returned(&self, depth: usize) -> bool {
        self.step + depth + 1 >= self.count() * 2
    }

    /// What happens at this step, and which step it is.
    pub(super) fn words(&self) -> Option<(String, String)> {
        let depth = self.depth()?;
        let tell = if self.has_returned(depth) { words::coming_back } else { words::going_down };
        let pause = if self.is_playing { "" } else { " Paused." };
        Some((
            tell(&self.run, depth),
            format!("Step {} of {}.{pause}", self.step + 1, self.count() * 2),
        ))
    }
}
