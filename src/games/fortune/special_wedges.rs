//! The rules of the Prize, Mystery and Express wedges.

use super::{Event, Game, LabeledWedge, Phase, Wedge, Wedges};
use crate::games::Money;

impl Game {
    /// What a flipped Mystery wedge pays, if it is not Bankrupt.
    pub(crate) const MYSTERY_PRIZE: Money = Money::dollars(10_000);

    /// The current wedges of the wheel. Prize and Mystery wedges that have been used are replaced
    /// by cash wedges.
    pub(crate) fn wheel(&self) -> Wedges {
        let Some(wheel) = &self.own_wheel else { return Wedges::standard(self.segment) };
        let mut wedges = wheel.wedges(self.segment).clone();
        for (index, spent) in &self.spent {
            if let Some(labeled) = wedges.0.get_mut(*index).filter(|labeled| *labeled == spent) {
                *labeled = labeled.wedge.value().map_or(labeled.wedge, Wedge::Cash).into();
            }
        }
        wedges
    }

    pub(crate) fn wedge_under_pointer(&self) -> LabeledWedge {
        self.wheel().0.swap_remove(self.wedge)
    }

    pub(crate) fn is_on_express(&self) -> bool {
        self.is_riding
    }

    /// If the pointer is on a Prize wedge, gives its prize to the current player to hold, and marks
    /// the wedge as used.
    pub(super) fn pick_up_prize(&mut self) -> Option<Event> {
        let labeled = self.wedge_under_pointer();
        let prize = labeled.prize.clone()?;
        self.spent.push((self.wedge, labeled));
        self.current_mut().held.push(prize.clone());
        Some(Event::PrizeHeld(self.turn, prize))
    }

    /// The phase that follows a correct letter. `earned` is what that letter earned.
    pub(super) fn phase_after_hit(&self, earned: Money) -> Phase {
        match self.wedge_under_pointer().wedge {
            Wedge::Mystery | Wedge::Express if !self.is_riding => Phase::Offer(earned),
            _ => Phase::Turn,
        }
    }

    /// Applies the player's answer to a Mystery or Express offer. `earned` is what their letter
    /// earned, which they give up by flipping a Mystery wedge.
    pub(super) fn answer_offer(&mut self, takes_offer: bool, earned: Money) -> Vec<Event> {
        self.phase = Phase::Turn;
        if !takes_offer {
            return vec![Event::Declined(self.turn)];
        } else if self.wedge_under_pointer().wedge == Wedge::Express {
            self.is_riding = true;
            return vec![Event::Boarded(self.turn)];
        }
        let wedges = self.wheel().0.into_iter().enumerate();
        self.spent.extend(wedges.filter(|(_, labeled)| labeled.wedge == Wedge::Mystery));
        if self.draws.percent(50) {
            self.current_mut().round += Self::MYSTERY_PRIZE - earned;
            return vec![Event::Flipped(self.turn, Self::MYSTERY_PRIZE)];
        }
        self.current_mut().go_bankrupt();
        [vec![Event::Bankrupted(self.turn)], self.lose_turn()].concat()
    }

    /// If the current player is on the Express, ends the ride and makes them bankrupt. This happens
    /// whenever they lose the turn.
    pub(super) fn end_express_ride(&mut self) -> Option<Event> {
        std::mem::take(&mut self.is_riding).then(|| {
            self.current_mut().go_bankrupt();
            Event::Bankrupted(self.turn)
        })
    }
}
