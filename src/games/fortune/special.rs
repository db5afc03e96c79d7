//! The wheel in play, and its Prize, Mystery and Express wedges.

use super::{Event, Game, Phase, Slot, Wedge, Wedges};
use crate::games::Money;

impl Game {
    /// What a Mystery wedge hides, when it is not Bankrupt.
    pub(crate) const MYSTERY_PRIZE: Money = Money::dollars(10_000);

    /// The wheel as it is now. A wedge that has given what it had is plain cash.
    pub(crate) fn wheel(&self) -> Wedges {
        let Some(wheel) = &self.own_wheel else { return Wedges::standard(self.segment) };
        let mut wedges = wheel.wedges(self.segment).clone();
        for (place, spent) in &self.spent {
            if let Some(slot) = wedges.0.get_mut(*place).filter(|slot| *slot == spent) {
                *slot = slot.wedge.value().map_or(slot.wedge, Wedge::Cash).into();
            }
        }
        wedges
    }

    pub(crate) fn under_pointer(&self) -> Slot {
        self.wheel().0.swap_remove(self.wedge)
    }

    /// Whether the current player is on the Express.
    pub(crate) fn is_riding(&self) -> bool {
        self.is_riding
    }

    /// Gives what the wedge under the pointer has, besides money, for a right letter.
    pub(super) fn take_prize(&mut self) -> Option<Event> {
        let slot = self.under_pointer();
        let prize = slot.prize.clone()?;
        self.spent.push((self.wedge, slot));
        self.current_mut().held.push(prize.clone());
        Some(Event::PrizeHeld(self.turn, prize))
    }

    /// What follows a right letter that has earned this much.
    pub(super) fn after_hit(&self, earned: Money) -> Phase {
        match self.under_pointer().wedge {
            Wedge::Mystery | Wedge::Express if !self.is_riding => Phase::Offer(earned),
            _ => Phase::Turn,
        }
    }

    pub(super) fn decide(&mut self, takes_offer: bool, earned: Money) -> Vec<Event> {
        self.phase = Phase::Turn;
        if !takes_offer {
            return vec![Event::Declined(self.turn)];
        } else if self.under_pointer().wedge == Wedge::Express {
            self.is_riding = true;
            return vec![Event::Boarded(self.turn)];
        }
        let slots = self.wheel().0.into_iter().enumerate();
        self.spent.extend(slots.filter(|(_, slot)| slot.wedge == Wedge::Mystery));
        if self.draws.percent(50) {
            self.current_mut().round += Self::MYSTERY_PRIZE - earned;
            return vec![Event::Flipped(self.turn, Self::MYSTERY_PRIZE)];
        }
        self.current_mut().go_bankrupt();
        [vec![Event::Bankrupted(self.turn)], self.lose_turn()].concat()
    }

    /// However the turn is lost, that ends a ride in Bankrupt.
    pub(super) fn derail(&mut self) -> Option<Event> {
        std::mem::take(&mut self.is_riding).then(|| {
            self.current_mut().go_bankrupt();
            Event::Bankrupted(self.turn)
        })
    }
}
