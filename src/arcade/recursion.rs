//! A round of the recursion wheel, as both front ends play it.

use super::records::Records;
use crate::games::Chance;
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

    /// Uses a value that the player has typed, in place of a spin.
    pub(crate) fn choose(&mut self, task: Task) {
        (self.step, self.is_chosen) = (RoundStep::Prediction(task), true);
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
        let wheel = Wheel::generate(self.chance);
        Round { wheel, sector: 0, step: RoundStep::Spin, is_chosen: false }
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
