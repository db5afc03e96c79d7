//! A round of the recursion wheel, as both front ends play it.

use super::records::Records;
use crate::games::Chance;
use crate::games::recursion::{Lesson, Spin, Task, Wheel};
use crate::profile::Trophy;

/// What a round awaits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundStep {
    Spin,
    /// The wheel stopped on 0, which has no game, so the same wheel is spun again.
    SpinAgain,
    Prediction(Task),
    /// The function has run, with this prediction or none.
    Done(Task, Option<u32>),
}

#[derive(Debug)]
pub(crate) struct Round {
    wheel: Wheel,
    sector: usize,
    step: RoundStep,
    /// Whether the value was chosen and not spun. It then does not count towards the streak.
    is_chosen: bool,
}

impl Round {
    fn new(wheel: Wheel) -> Self {
        Self { wheel, sector: 0, step: RoundStep::Spin, is_chosen: false }
    }

    pub(crate) fn wheel(&self) -> &Wheel {
        &self.wheel
    }

    /// The sector under the pointer.
    pub(crate) fn sector(&self) -> usize {
        self.sector
    }

    pub(crate) fn step(&self) -> RoundStep {
        self.step
    }

    pub(crate) fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    /// Uses what the player has typed: a call in place of a spin, or a wheel in place of this one.
    pub(crate) fn choose(&mut self, lesson: Lesson) {
        match lesson {
            Lesson::Task(task) => {
                (self.step, self.is_chosen) = (RoundStep::Prediction(task), true);
            }
            Lesson::Generate(wheel) => *self = Self::new(wheel),
        }
    }

    /// What a handout is about. It is the wheel's own draws until the spun function has run,
    /// because a handout would give away the answer that is to be predicted.
    pub(crate) fn lesson(&self) -> Lesson {
        match self.step {
            RoundStep::Done(task, _) => Lesson::Task(task),
            RoundStep::Prediction(task) if self.is_chosen => Lesson::Task(task),
            _ => Lesson::Generate(self.wheel.clone()),
        }
    }
}

/// The handle for the recursion wheel. Each move is saved before it returns.
pub(crate) struct Recursion<'a> {
    pub(super) records: &'a mut Records,
    pub(super) chance: &'a mut Chance,
}

impl Recursion<'_> {
    /// Starts a round, with five new sectors.
    pub(crate) fn deal(&mut self) -> Round {
        Round::new(Wheel::generate(self.chance))
    }

    pub(crate) fn spin(&mut self, round: &mut Round) {
        let Spin { sector, task, .. } = round.wheel.spin(self.chance);
        round.sector = sector;
        round.step = task.map_or(RoundStep::SpinAgain, RoundStep::Prediction);
        let score = &mut self.records.profile_mut().statistics.recursion;
        score.spins = score.spins.saturating_add(1);
        self.records.award_if(task.is_none(), Trophy::Zero);
        self.records.save();
    }

    /// Ends the round, and judges the prediction if there is one.
    pub(crate) fn predict(&mut self, round: &mut Round, prediction: Option<u32>) {
        let RoundStep::Prediction(task) = round.step else { return };
        round.step = RoundStep::Done(task, prediction);
        if let Some(prediction) = prediction.filter(|_| !round.is_chosen) {
            let score = &mut self.records.profile_mut().statistics.recursion;
            score.record_prediction(task, prediction);
            let streak = score.streak;
            for trophy in [Trophy::Oracle, Trophy::OnARoll] {
                self.records.raise_progress(trophy, streak);
            }
            self.records.save();
        }
    }
}
