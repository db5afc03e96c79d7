//! Simulates plays of a slot machine, at $1 each.

use super::ledger::STAKE;
use super::{Count, Ledger, MachineSpec, Simulation};
use crate::games::slots::Outcome;
use crate::games::{Choice, Money, Seed};

/// The result of simulating a slot machine.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SlotsResult {
    pub(crate) machine: MachineSpec,
    pub(crate) ledger: Ledger,
    /// How often each outcome occurred, with the best prize first.
    pub(crate) counts: Vec<(Outcome, u64)>,
}

impl SlotsResult {
    /// The largest number of plays whose total payout fits in [`Money`], even if it is twice the
    /// expected total.
    pub(crate) fn max_plays(machine: MachineSpec) -> Count {
        let double_payout = machine.exact_return().of(STAKE * 2).max(STAKE);
        Count::new((Money::MAX.cents() / double_payout.cents()).cast_unsigned())
    }

    pub(crate) fn simulate(machine: MachineSpec, plays: Count, seed: &Seed) -> Simulation<Self> {
        let cases = machine.cases();
        let payouts = cases.iter().map(|&case| STAKE * machine.paytable.pays(case)).collect();
        Ledger::simulate(payouts, plays, seed).map(move |(ledger, case_counts)| {
            let count = |outcome| {
                let matching = cases.iter().zip(&case_counts).filter(|&(&case, _)| case == outcome);
                matching.map(|(_, count)| count).sum()
            };
            let counts = Outcome::ALL.iter().map(|&outcome| (outcome, count(outcome))).collect();
            Self { machine, ledger, counts }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Chance;
    use crate::games::slots::{Machine, Paytable, Reels};
    use crate::odds::sampler::Sampler;

    #[test]
    fn the_simulation_pays_each_position_of_the_reels_as_the_game_does() {
        let (seed, positions) = (Seed::new("alike"), Reels::all().collect::<Vec<_>>());
        let index_of = |reels| positions.iter().position(|&position| position == reels).unwrap();
        for machine in [Machine::Classic, Machine::House] {
            let (mut chance, mut paid_in_play) = (Chance::new(&seed), vec![None; positions.len()]);
            while paid_in_play.contains(&None) {
                let play = machine.play(STAKE, STAKE, &mut chance).unwrap();
                paid_in_play[index_of(play.reels)] = Some(play.paid);
            }

            let mut sampler = Sampler::new(positions.len(), Chance::new(&seed));
            let drawn: Vec<usize> = (0..5_000).map(|_| sampler.draw()).collect();
            let result = SlotsResult::simulate(machine.into(), Count::new(5_000), &seed).finish();
            assert_eq!(
                result.ledger.paid,
                drawn.iter().map(|&position| paid_in_play[position].unwrap()).sum()
            );
            assert_eq!(result.ledger.exact_return, MachineSpec::from(machine).exact_return());
            for (outcome, count) in result.counts {
                let expected = drawn
                    .iter()
                    .filter(|&&position| positions[position].outcome() == outcome)
                    .count();
                assert_eq!(count, expected as u64);
            }
        }
    }

    #[test]
    fn only_a_machine_with_a_very_high_return_has_a_lower_limit_on_plays() {
        assert_eq!(SlotsResult::max_plays(Machine::Classic.into()), Count::MAX);
        assert_eq!(SlotsResult::max_plays(Paytable([0; 4]).into()), Count::MAX);
        assert_eq!(
            SlotsResult::max_plays(Paytable([343_000, 0, 0, 0]).into()).get(),
            5_000_000_000
        );
    }
}
