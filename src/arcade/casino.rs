//! The moves that touch the purse: slots, roulette and the top-up.

use super::Arcade;
use crate::games::Money;
use crate::games::hold::Hold;
use crate::games::roulette::{self, Kind, Spin, Table};
use crate::games::slots::{self, Machine, Outcome, Play, Reels};
use crate::odds::{self, Design};
use crate::profile::{Slots, Trophy};

/// What each game has won or lost since the arcade opened.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sitting {
    pub(crate) slots: Money,
    pub(crate) roulette: Money,
}

/// How a hold compared with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) showing: Reels,
    /// What it gave away on average, in dollars. A hold as good as the best gives none.
    pub(crate) cost: Option<f64>,
}

impl Arcade {
    pub(crate) fn sitting(&self) -> Sitting {
        self.sitting
    }

    /// Moves to `machine`, at `stake` if it takes that and at its smallest otherwise.
    pub(crate) fn choose_machine(
        &mut self,
        machine: Machine,
        stake: Money,
    ) -> Result<(), slots::Refusal> {
        let slots = &mut self.profile.slots;
        if slots.hold.is_some() && (machine, stake) != (slots.machine, slots.stake) {
            return Err(slots::Refusal::MidPlay);
        } else if machine != slots.machine {
            slots.reels = Reels::default();
        }
        slots.machine = machine;
        slots.stake = if machine.stakes().contains(&stake) { stake } else { machine.stakes()[0] };
        self.save();
        Ok(())
    }

    /// Spins the reels. The Hold machine's first spin gives no play yet, and its second gives advice.
    pub(crate) fn spin_slots(&mut self) -> Result<Option<(Play, Option<Advice>)>, slots::Refusal> {
        let Slots { machine, stake, reels: showing, hold } = self.profile.slots;
        if hold.is_none() {
            machine.check(stake, self.profile.funds())?;
            let expected = stake.as_dollars() * Design::from(machine).returns().to_f64();
            self.profile.statistics.slots.record(stake, Money::ZERO, expected);
            self.profile.purse.settle(stake, Money::ZERO);
            self.sitting.slots -= stake;
        }
        let reels = hold.unwrap_or_default().apply(showing, Reels::spin(&mut self.streams.slots));
        let is_halfway = machine == Machine::Hold && hold.is_none();
        (self.profile.slots.reels, self.profile.slots.hold) =
            (reels, is_halfway.then(Hold::default));
        let result = (!is_halfway).then(|| {
            let (play, advice) =
                (machine.pay(reels, stake), hold.map(|hold| self.judge(hold, showing, stake)));
            let cost = advice.and_then(|advice| advice.cost).unwrap_or(0.0);
            self.profile.statistics.slots.pay(stake, play.paid, -cost);
            self.profile.purse.settle(Money::ZERO, play.paid);
            self.profile.statistics.note_purse(self.profile.purse.balance());
            self.sitting.slots += play.paid;
            self.credit_if(reels.outcome() == Outcome::Jackpot, Trophy::Jackpot);
            (play, advice)
        });
        self.save();
        Ok(result)
    }

    /// Chooses the reels to hold, if the Hold machine is between its spins.
    pub(crate) fn hold_reels(&mut self, hold: Hold) {
        self.profile.slots.hold = self.profile.slots.hold.map(|_| hold);
        self.save();
    }

    fn judge(&mut self, hold: Hold, showing: Reels, stake: Money) -> Advice {
        let [best, taken] = [Hold::best(showing), hold].map(|hold| odds::worth(hold, showing));
        self.profile.statistics.holds.record(best == taken);
        for trophy in [Trophy::GoodHands, Trophy::PerfectPlay] {
            self.credit(trophy, self.profile.statistics.holds.streak);
        }
        let cost = (best != taken).then(|| stake.as_dollars() * (best.to_f64() - taken.to_f64()));
        Advice { showing, cost }
    }

    /// Changes the chips or the rules of the table. `change` is told the purse.
    pub(crate) fn at_table<T>(
        &mut self,
        change: impl FnOnce(&mut Table, Money) -> Result<T, roulette::Refusal>,
    ) -> Result<T, roulette::Refusal> {
        let result = change(&mut self.profile.roulette, self.profile.purse.balance())?;
        self.save();
        Ok(result)
    }

    pub(crate) fn spin_roulette(&mut self) -> Spin {
        let table = &mut self.profile.roulette;
        let edge = |bet| odds::edge(bet, table.wheel(), table.zero_rule()).to_f64();
        let expected =
            table.stakes().map(|(bet, stake)| stake.as_dollars() * (1.0 - edge(bet))).sum();
        let spin = table.spin(&mut self.streams.roulette);
        self.profile.statistics.roulette.record(spin.wagered(), spin.paid(), expected);
        self.profile.purse.settle(spin.wagered(), spin.paid());
        if !spin.lines.is_empty() {
            self.profile.statistics.note_purse(self.profile.purse.balance());
        }
        self.sitting.roulette += spin.gain();
        let is_straight = matches!(&spin.lines[..], [only] if only.bet.kind() == Kind::Straight);
        let is_released = spin.lines.iter().any(|line| line.outcome == roulette::Outcome::Released);
        self.credit_if(is_straight && spin.gain() > Money::ZERO, Trophy::StraightUp);
        self.credit_if(is_released, Trophy::Jailbreak);
        self.save();
        spin
    }

    /// Not in the middle of a play, which may still pay.
    pub(crate) fn is_top_up_due(&self) -> bool {
        self.profile.purse.is_empty() && self.profile.slots.hold.is_none()
    }

    /// Takes the free top-up, if the purse is empty, and says whether it was.
    pub(crate) fn top_up(&mut self) -> bool {
        let taken = self.is_top_up_due() && self.profile.purse.top_up();
        if taken {
            self.profile.statistics.note_purse(self.profile.purse.balance());
            self.save();
        }
        taken
    }
}
