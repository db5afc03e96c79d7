//! The moves that touch the purse: slots, roulette and the top-up.

use super::Arcade;
use crate::games::Money;
use crate::games::roulette::{self, Spin, Table};
use crate::games::slots::{self, Machine, Play};
use crate::odds;

impl Arcade {
    /// Moves to `machine`, at `stake` if it takes that and at its smallest otherwise.
    pub(crate) fn choose_machine(&mut self, machine: Machine, stake: Money) {
        let slots = &mut self.profile.slots;
        slots.machine = machine;
        slots.stake = if machine.stakes().contains(&stake) { stake } else { machine.stakes()[0] };
        self.save();
    }

    pub(crate) fn play_slots(&mut self) -> Result<Play, slots::Refusal> {
        let (machine, stake) = (self.profile.slots.machine, self.profile.slots.stake);
        let play = machine.play(stake, self.profile.funds(), &mut self.streams.slots)?;
        let expected = stake.as_dollars() * odds::slots_return(machine.paytable()).to_f64();
        self.profile.slots.reels = play.reels;
        self.profile.statistics.slots.record(stake, play.paid, expected);
        self.settle(stake, play.paid);
        Ok(play)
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
        self.settle(spin.wagered(), spin.paid());
        spin
    }

    /// Takes the free top-up, if the purse is empty, and says whether it was.
    pub(crate) fn top_up(&mut self) -> bool {
        let taken = self.profile.purse.top_up();
        if taken {
            self.profile.statistics.note_purse(self.profile.purse.balance());
            self.save();
        }
        taken
    }

    fn settle(&mut self, wagered: Money, paid: Money) {
        self.profile.purse.settle(wagered, paid);
        if wagered + paid > Money::ZERO {
            self.profile.statistics.note_purse(self.profile.purse.balance());
        }
        self.save();
    }
}
