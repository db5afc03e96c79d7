//! Simulated plays of a slot machine, at $1 each.

use super::ledger::STAKE;
use super::{Cancelled, Count, Design, Ledger, Progress};
use crate::games::slots::Outcome;
use crate::games::{Choice, Money, Seed};

/// What a number of plays came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SlotsRun {
    pub(crate) design: Design,
    pub(crate) ledger: Ledger,
    /// How often each outcome came, best first.
    pub(crate) counts: Vec<(Outcome, u64)>,
}

impl SlotsRun {
    /// The most plays whose winnings [`Money`] is sure to hold, with room for double the luck.
    pub(crate) fn most_plays(design: Design) -> Count {
        let lucky_payout = design.returns().of(STAKE * 2).max(STAKE);
        Count::new((Money::MAX.cents() / lucky_payout.cents()).cast_unsigned())
    }

    pub(crate) fn simulate(
        design: Design,
        plays: Count,
        seed: &Seed,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (stops, paytable) = (design.cases(), design.paytable);
        let payouts: Vec<Money> = stops.iter().map(|&stop| STAKE * paytable.pays(stop)).collect();
        let (ledger, by_stop) = Ledger::simulate(&payouts, plays, seed, progress)?;
        let count = |outcome| {
            let alike = stops.iter().zip(&by_stop).filter(|&(&stop, _)| stop == outcome);
            alike.map(|(_, count)| count).sum()
        };
        let counts = Outcome::ALL.iter().map(|&outcome| (outcome, count(outcome))).collect();
        Ok(Self { design, ledger, counts })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Chance;
    use crate::games::slots::{Machine, Paytable, Reels};
    use crate::odds::sampler::Sampler;

    #[test]
    fn simulation_and_play_pay_the_same_stops_alike() {
        let (seed, stops) = (Seed::new("alike"), Reels::all().collect::<Vec<_>>());
        let place = |reels| stops.iter().position(|&stop| stop == reels).unwrap();
        for machine in [Machine::Classic, Machine::House] {
            let (mut chance, mut paid_in_play) = (Chance::new(&seed), vec![None; stops.len()]);
            while paid_in_play.contains(&None) {
                let play = machine.play(STAKE, STAKE, &mut chance).unwrap();
                paid_in_play[place(play.reels)] = Some(play.paid);
            }

            let mut sampler = Sampler::new(stops.len(), Chance::new(&seed));
            let drawn: Vec<usize> = (0..5_000).map(|_| sampler.draw()).collect();
            let run =
                SlotsRun::simulate(machine.into(), Count::new(5_000), &seed, &Progress::default())
                    .unwrap();
            assert_eq!(
                run.ledger.paid,
                drawn.iter().map(|&stop| paid_in_play[stop].unwrap()).sum()
            );
            assert_eq!(run.ledger.exact_return, Design::from(machine).returns());
            for (outcome, count) in run.counts {
                let expected =
                    drawn.iter().filter(|&&stop| stops[stop].outcome() == outcome).count();
                assert_eq!(count, expected as u64);
            }
        }
    }

    #[test]
    fn only_a_lavish_machine_has_its_plays_limited() {
        assert_eq!(SlotsRun::most_plays(Machine::Classic.into()), Count::MAX);
        assert_eq!(SlotsRun::most_plays(Paytable([0; 4]).into()), Count::MAX);
        assert_eq!(SlotsRun::most_plays(Paytable([343_000, 0, 0, 0]).into()).get(), 5_000_000_000);
    }
}
