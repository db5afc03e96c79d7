//! The moves that use the purse: slots, roulette and the top-up.

use super::records::Records;
use crate::games::hold::Hold;
use crate::games::roulette::{self, Kind, Spin, Table};
use crate::games::slots::{self, Machine, Outcome, Play, Reels};
use crate::games::{Chance, Money};
use crate::odds::{self, MachineSpec};
use crate::profile::{Slots, Trophy};

/// How the player's hold compared with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    /// The reels after the first spin.
    pub(crate) showing: Reels,
    /// How many dollars the hold gave away on average, or `None` if it was as good as the best.
    pub(crate) cost: Option<f64>,
}

/// The handle for slots and roulette. Each move is saved before it returns.
pub(crate) struct Casino<'a> {
    pub(super) records: &'a mut Records,
    pub(super) slots_chance: &'a mut Chance,
    pub(super) roulette_chance: &'a mut Chance,
}

/// Slots.
impl Casino<'_> {
    /// Moves to `machine`. If that does not take `stake`, its smallest stake is chosen.
    pub(crate) fn choose_machine(
        &mut self,
        machine: Machine,
        stake: Money,
    ) -> Result<(), slots::Refusal> {
        let slots = &mut self.records.profile_mut().slots;
        if slots.hold.is_some() && (machine, stake) != (slots.machine, slots.stake) {
            return Err(slots::Refusal::MidPlay);
        } else if machine != slots.machine {
            slots.reels = Reels::default();
        }
        slots.paid.take_if(|_| (machine, stake) != (slots.machine, slots.stake));
        slots.machine = machine;
        slots.stake = if machine.stakes().contains(&stake) { stake } else { machine.stakes()[0] };
        self.records.save();
        Ok(())
    }

    /// Spins the reels, and returns the finished play. The Hold machine spins twice for one
    /// stake: its first spin returns `None`, and its second comes with advice.
    pub(crate) fn spin_slots(&mut self) -> Result<Option<(Play, Option<Advice>)>, slots::Refusal> {
        let Slots { machine, stake, reels: showing, hold, .. } = self.records.profile().slots;
        let funds = self.records.profile().available_funds();
        let result = if let Some(hold) = hold {
            let play = machine.pay(hold.apply(showing, Reels::spin(self.slots_chance)), stake);
            Some((play, Some(self.judge_hold(hold, showing, stake))))
        } else if machine == Machine::Hold {
            machine.check_stake(stake, funds)?;
            self.take_stake(machine, stake);
            let slots = &mut self.records.profile_mut().slots;
            slots.paid = None;
            (slots.reels, slots.hold) = (Reels::spin(self.slots_chance), Some(Hold::default()));
            None
        } else {
            let play = machine.play(stake, funds, self.slots_chance)?;
            self.take_stake(machine, stake);
            Some((play, None))
        };
        if let Some((play, advice)) = result {
            self.pay_out(play, advice);
        }
        self.records.save();
        Ok(result)
    }

    /// Chooses the reels to hold, if the Hold machine is between its spins.
    pub(crate) fn hold_reels(&mut self, hold: Hold) {
        let slots = &mut self.records.profile_mut().slots;
        slots.hold = slots.hold.map(|_| hold);
        self.records.save();
    }

    fn take_stake(&mut self, machine: Machine, stake: Money) {
        let expected = stake.as_dollars() * MachineSpec::from(machine).exact_return().to_f64();
        let profile = self.records.profile_mut();
        profile.statistics.slots.record(stake, Money::ZERO, expected);
        profile.purse.settle(stake, Money::ZERO);
        self.records.now.slots_gain -= stake;
    }

    fn pay_out(&mut self, play: Play, advice: Option<Advice>) {
        let cost = advice.and_then(|advice| advice.cost).unwrap_or(0.0);
        let profile = self.records.profile_mut();
        profile.slots =
            Slots { reels: play.reels, hold: None, paid: Some(play.paid), ..profile.slots };
        profile.statistics.slots.add_payout(play.stake, play.paid, -cost);
        profile.purse.settle(Money::ZERO, play.paid);
        profile.statistics.record_balance(profile.purse.balance());
        self.records.now.slots_gain += play.paid;
        self.records.award_if(play.reels.outcome() == Outcome::Jackpot, Trophy::Jackpot);
    }

    /// Compares a hold with the best one, and counts it in the statistics.
    fn judge_hold(&mut self, hold: Hold, showing: Reels, stake: Money) -> Advice {
        let [best, taken] =
            [Hold::best(showing), hold].map(|hold| odds::hold_return(hold, showing));
        let holds = &mut self.records.profile_mut().statistics.holds;
        holds.record(best == taken);
        let streak = holds.streak;
        for trophy in [Trophy::GoodHands, Trophy::PerfectPlay] {
            self.records.raise_progress(trophy, streak);
        }
        let cost = (best != taken).then(|| stake.as_dollars() * (best.to_f64() - taken.to_f64()));
        Advice { showing, cost }
    }
}

/// Roulette and the top-up.
impl Casino<'_> {
    /// Changes the chips or the rules of the roulette table. `change` gets the purse's balance.
    pub(crate) fn change_table<T>(
        &mut self,
        change: impl FnOnce(&mut Table, Money) -> Result<T, roulette::Refusal>,
    ) -> Result<T, roulette::Refusal> {
        let profile = self.records.profile_mut();
        let result = change(&mut profile.roulette, profile.purse.balance())?;
        profile.last_roulette_gain = None;
        self.records.save();
        Ok(result)
    }

    pub(crate) fn spin_roulette(&mut self) -> Spin {
        let profile = self.records.profile_mut();
        let table = &mut profile.roulette;
        let edge = |bet| odds::edge(bet, table.wheel(), table.zero_rule()).to_f64();
        let expected =
            table.stakes().map(|(bet, stake)| stake.as_dollars() * (1.0 - edge(bet))).sum();
        let spin = table.spin(self.roulette_chance);
        profile.statistics.roulette.record(spin.wagered(), spin.paid(), expected);
        profile.purse.settle(spin.wagered(), spin.paid());
        profile.last_roulette_gain = (!spin.lines.is_empty()).then(|| spin.gain());
        if !spin.lines.is_empty() {
            profile.statistics.record_balance(profile.purse.balance());
        }
        self.records.now.roulette_gain += spin.gain();
        let is_straight = matches!(&spin.lines[..], [only] if only.bet.kind() == Kind::Straight);
        let is_released = spin.lines.iter().any(|line| line.outcome == roulette::Outcome::Released);
        self.records.award_if(is_straight && spin.gain() > Money::ZERO, Trophy::StraightUp);
        self.records.award_if(is_released, Trophy::Jailbreak);
        self.records.save();
        spin
    }

    /// Takes the free top-up if it is due, and returns whether it was.
    pub(crate) fn top_up(&mut self) -> bool {
        let profile = self.records.profile_mut();
        let is_taken = profile.is_top_up_due() && profile.purse.top_up();
        if is_taken {
            profile.statistics.record_balance(profile.purse.balance());
            self.records.save();
        }
        is_taken
    }
}
