//! A round of the recursion wheel, as both front ends play it.

use super::Arcade;
use crate::games::recursion::{Spin, Task, Wheel};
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

    pub(crate) fn choose(&mut self, task: Task) {
        (self.step, self.is_chosen) = (RoundStep::Prediction(task), true);
    }
}

impl Arcade {
    pub(crate) fn deal_recursion(&mut self) -> Round {
        let wheel = Wheel::generate(&mut self.streams.recursion);
        Round { wheel, sector: 0, step: RoundStep::Spin, is_chosen: false }
    }

    pub(crate) fn spin_recursion(&mut self, round: &mut Round) {
        let Spin { sector, task, .. } = round.wheel.spin(&mut self.streams.recursion);
        (round.sector, round.step) =
            (sector, task.map_or(RoundStep::SpinAgain, RoundStep::Prediction));
        let score = &mut self.profile.statistics.recursion;
        score.spins = score.spins.saturating_add(1);
        self.credit_if(task.is_none(), Trophy::Zero);
        self.save();
    }

    /// Ends the round, and judges the prediction if there is one.
    pub(crate) fn predict(&mut self, round: &mut Round, prediction: Option<u32>) {
        let RoundStep::Prediction(task) = round.step else { return };
        round.step = RoundStep::Done(task, prediction);
        if let Some(prediction) = prediction.filter(|_| !round.is_chosen) {
            self.profile.statistics.recursion.predict(task, prediction);
            for trophy in [Trophy::Oracle, Trophy::OnARoll] {
                self.credit(trophy, self.profile.statistics.recursion.streak);
            }
            self.save();
        }
    }
}
