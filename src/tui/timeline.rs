//! Play time, and the animation, the sounds and the alarm that run on it.

use std::time::Duration;

use super::cue::Cue;

/// An animation in progress. Its outcome was decided and saved before it began.
#[derive(Clone, Copy, Debug)]
struct Animation {
    started: Duration,
    ends: Duration,
    /// Its length at normal speed.
    seconds: f32,
}

/// Its clock stands still while it is not advanced: under a help page, or in too small a window.
#[derive(Debug, Default)]
pub(super) struct Timeline {
    clock: Duration,
    animation: Option<Animation>,
    alarm: Option<Duration>,
    cues: Vec<(Duration, Cue)>,
}

impl Timeline {
    pub(super) fn advance(&mut self, passed: Duration) {
        self.clock += passed;
    }

    /// Starts an animation of `seconds` at normal speed, which is to take `length`.
    pub(super) fn animate(&mut self, seconds: f32, length: Duration) {
        let (started, ends) = (self.clock, self.clock + length);
        self.animation = Some(Animation { started, ends, seconds });
    }

    pub(super) fn cue(&mut self, delay: Duration, cue: Cue) {
        self.cues.push((self.clock + delay, cue));
    }

    /// Drops the sounds that are to come, and stops those that have begun.
    pub(super) fn hush(&mut self) {
        self.cues = vec![(self.clock, Cue::Hush)];
    }

    /// The sounds whose moment has come, each once, however many frames were dropped.
    pub(super) fn take_due_cues(&mut self) -> Vec<Cue> {
        let mut due = Vec::new();
        for (_, cue) in self.cues.extract_if(.., |(moment, _)| *moment <= self.clock) {
            if !due.contains(&cue) {
                due.push(cue);
            }
        }
        due
    }

    pub(super) fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub(super) fn animation_has_run_out(&self) -> bool {
        self.animation.is_some_and(|animation| animation.ends <= self.clock)
    }

    pub(super) fn end_animation(&mut self) {
        self.animation = None;
    }

    /// How far the animation has got, in seconds at normal speed.
    pub(super) fn elapsed(&self) -> f32 {
        self.animation.map_or(0.0, |Animation { started, ends, seconds, .. }| {
            let length = ends.saturating_sub(started).max(Duration::from_nanos(1));
            seconds * self.clock.saturating_sub(started).div_duration_f32(length)
        })
    }

    pub(super) fn set_alarm(&mut self, delay: Option<Duration>) {
        self.alarm = delay.map(|delay| self.clock + delay);
    }

    pub(super) fn has_alarm(&self) -> bool {
        self.alarm.is_some()
    }

    /// Clears the alarm if it is due, and says whether it was. It waits for an animation to end.
    pub(super) fn take_due_alarm(&mut self) -> bool {
        !self.is_animating() && self.alarm.take_if(|at| *at <= self.clock).is_some()
    }

    /// The time to the next frame or the alarm; `None` while nothing moves.
    pub(super) fn time_to_wake(&self, frame: Duration) -> Option<Duration> {
        let wake = match self.animation {
            // Frames keep to a beat, so that the time spent drawing does not slow them.
            Some(Animation { started, ends, .. }) => {
                let frames = self.clock.saturating_sub(started).as_nanos() / frame.as_nanos();
                let next = frame.saturating_mul(u32::try_from(frames + 1).unwrap_or(u32::MAX));
                (started + next).min(ends)
            }
            None => self.alarm?,
        };
        Some(wake.saturating_sub(self.clock))
    }
}
