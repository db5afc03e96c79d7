//! A clock that can be paused, with the animation, the sounds and the alarm that it drives.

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

/// Schedules one animation, one alarm and any number of sounds. The app pauses it by not advancing
/// it, while an overlay is open or the window is too small.
#[derive(Debug, Default)]
pub(super) struct Timeline {
    clock: Duration,
    animation: Option<Animation>,
    /// The time on `clock` at which the alarm is due.
    alarm: Option<Duration>,
    /// The sounds still to play, each with the time on `clock` at which it is due.
    cues: Vec<(Duration, Cue)>,
}

impl Timeline {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.clock += elapsed;
    }

    /// Starts an animation. `seconds` is its length at normal speed, and `length` is how long it
    /// really takes at the speed in the settings.
    pub(super) fn animate(&mut self, seconds: f32, length: Duration) {
        let (started, ends) = (self.clock, self.clock + length);
        self.animation = Some(Animation { started, ends, seconds });
    }

    pub(super) fn schedule_cue(&mut self, delay: Duration, cue: Cue) {
        self.cues.push((self.clock + delay, cue));
    }

    /// Cancels the scheduled sounds, and stops those that are playing.
    pub(super) fn stop_sounds(&mut self) {
        self.cues = vec![(self.clock, Cue::StopAll)];
    }

    /// Removes and returns the sounds that are due. Each is returned only once, even if it fell due
    /// several times while frames were dropped.
    pub(super) fn take_due_cues(&mut self) -> Vec<Cue> {
        let mut due = Vec::new();
        for (_, cue) in self.cues.extract_if(.., |(time, _)| *time <= self.clock) {
            if !due.contains(&cue) {
                due.push(cue);
            }
        }
        due
    }

    pub(super) fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub(super) fn is_animation_finished(&self) -> bool {
        self.animation.is_some_and(|animation| animation.ends <= self.clock)
    }

    pub(super) fn end_animation(&mut self) {
        self.animation = None;
    }

    /// The time since the animation started, in seconds at normal speed.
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

    /// Clears the alarm if it is due, and returns whether it was. It is never due during an
    /// animation.
    pub(super) fn take_due_alarm(&mut self) -> bool {
        !self.is_animating() && self.alarm.take_if(|at| *at <= self.clock).is_some()
    }

    /// The time until the next frame of the animation or, without one, until the alarm. `frame` is
    /// the time between two frames.
    pub(super) fn time_to_wake(&self, frame: Duration) -> Option<Duration> {
        let wake = match self.animation {
            // Frames are timed from the start, so that the time spent drawing does not slow them.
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
