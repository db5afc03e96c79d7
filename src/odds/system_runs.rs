//! Simulates many runs of a betting system. A run is one player's visit to the table: it starts
//! with a fixed bankroll and makes the same bet for a number of spins.

use super::blocks::{BLOCK_SIZE, BlockTotals, in_blocks};
use super::histogram::Histogram;
use super::ledger::{MAX_CHART_POINTS, STAKE};
use super::sampler::Sampler;
use super::system::SystemState;
use super::{Count, Estimate, Fraction, Simulation, System, Wager, to_f64};
use crate::games::roulette::{Table, Wheel};
use crate::games::{Chance, Money, Seed};

/// How many of the first runs have their bankroll recorded for a chart.
const HISTORIES_KEPT: u64 = 8;

/// The parameters for simulating a betting system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SystemPlan {
    pub(crate) system: System,
    pub(crate) wager: Wager,
    /// The money that each run starts with, in whole dollars.
    pub(crate) bankroll: Money,
    /// The largest stake that the table allows.
    pub(crate) limit: Money,
    /// The number of spins in a run that does not stop early.
    pub(crate) spins: u32,
    pub(crate) runs: Count,
}

impl SystemPlan {
    pub(crate) const DEFAULT_BANKROLL: Money = Money::dollars(200);
    pub(crate) const DEFAULT_SPINS: u32 = 100;
    pub(crate) const DEFAULT_RUNS: Count = Count::new(10_000);

    /// The largest bankroll and the largest limit. A stake of twice this still fits in a `u32`.
    pub(crate) const MAX_DOLLARS: u32 = 1_000_000_000;
    /// The longest run. A run cannot be divided, so this also limits the length of a step.
    pub(crate) const MAX_SPINS: u32 = 1_000_000;

    /// The default plan for a system, which bets on red.
    pub(crate) fn new(system: System) -> Self {
        Self {
            system,
            wager: Wager::on_red(Wheel::default()),
            bankroll: Self::DEFAULT_BANKROLL,
            limit: Table::LIMIT,
            spins: Self::DEFAULT_SPINS,
            runs: Self::DEFAULT_RUNS,
        }
    }

    pub(crate) fn first_stake(&self) -> Money {
        STAKE * SystemState::new(self.system).stake()
    }

    /// What a $1 stake gains in each of the bet's equally likely cases.
    fn gains(&self) -> Vec<Money> {
        self.wager.payouts().into_iter().map(|paid| paid - STAKE).collect()
    }

    fn runs_per_block(&self) -> u64 {
        BLOCK_SIZE.div_ceil(self.spins.max(1).into())
    }

    /// Yields the runs that [`SystemResult::simulate`] totals, in order, without storing them.
    pub(crate) fn each_run(self, seed: &Seed) -> impl Iterator<Item = Run> {
        let (gains, chance) = (self.gains(), Chance::new(seed));
        let mut sampler = Sampler::new(gains.len(), chance.stream(0));
        (0..self.runs.get()).map(move |number| {
            if number.is_multiple_of(self.runs_per_block()) {
                sampler = Sampler::new(gains.len(), chance.stream(number / self.runs_per_block()));
            }
            self.run(|| gains[sampler.draw()], |_, _| {})
        })
    }

    /// Collects the same runs as [`Self::each_run`], in steps. Unlike the other simulations, it
    /// needs memory for every run.
    pub(crate) fn collect_runs(self, seed: &Seed) -> Simulation<Vec<Run>> {
        let gains = self.gains();
        in_blocks(self.runs, self.runs_per_block(), seed, move |numbers, chance| {
            let mut sampler = Sampler::new(gains.len(), chance);
            numbers.map(|_| self.run(|| gains[sampler.draw()], |_, _| {})).collect()
        })
    }

    /// Makes one run. `spin` returns what a $1 stake gains on the next spin. `after_spin` is called
    /// with the number of spins so far and the bankroll.
    fn run(&self, mut spin: impl FnMut() -> Money, mut after_spin: impl FnMut(u32, Money)) -> Run {
        let mut state = SystemState::new(self.system);
        let (mut spins, mut bankroll, mut units_wagered) = (0, self.bankroll, 0);
        while spins < self.spins {
            let units = state.stake();
            if STAKE * units > self.limit.min(bankroll) {
                break;
            }
            let gain = spin();
            // A stake that comes back from prison is neither won nor lost.
            if gain != Money::ZERO {
                state.record(gain > Money::ZERO);
            }
            spins += 1;
            bankroll += gain * units;
            units_wagered += u64::from(units);
            after_spin(spins, bankroll);
        }
        Run { spins, units_wagered, net: bankroll - self.bankroll, stopped: spins < self.spins }
    }

    /// Makes one run, and records its bankroll for a chart.
    fn run_with_history(&self, spin: impl FnMut() -> Money) -> (Run, BankrollHistory) {
        let interval = self.spins.div_ceil(MAX_CHART_POINTS);
        let mut history = vec![(0, self.bankroll)];
        let run = self.run(spin, |spins, bankroll| {
            if spins.is_multiple_of(interval) {
                history.push((spins, bankroll));
            }
        });
        if !run.spins.is_multiple_of(interval) {
            history.push((run.spins, self.bankroll + run.net));
        }
        (run, history)
    }
}

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(super) spins: u32,
    /// The total of its stakes, in dollars.
    pub(super) units_wagered: u64,
    /// Its gain, which is negative for a loss.
    pub(super) net: Money,
    /// Whether it stopped early, because its next stake was above the limit or the bankroll.
    pub(super) stopped: bool,
}

impl Run {
    /// Roughly how long the run took to simulate.
    fn estimated_nanos(self) -> u64 {
        100 + 10 * u64::from(self.spins)
    }
}

impl BlockTotals for Vec<Run> {
    fn merge(mut self, later: Self) -> Self {
        self.extend(later);
        self
    }

    fn estimated_nanos(&self) -> u64 {
        self.iter().map(|run| run.estimated_nanos()).sum()
    }
}

/// Pairs of a spin number and the bankroll after that spin: at the start of a run, at regular
/// intervals, and at its end.
type BankrollHistory = Vec<(u32, Money)>;

/// The statistics of all the runs of a [`SystemPlan`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SystemResult {
    pub(crate) plan: SystemPlan,
    /// The proportion of runs that ended with more money than they started with.
    pub(crate) ahead: Estimate,
    /// The proportion of runs that stopped early.
    pub(crate) stopped: Estimate,
    /// The average gain of a run, in dollars.
    pub(crate) mean_net: f64,
    /// `mean_net` with its interval, or `None` if there was only one run.
    pub(crate) net_estimate: Option<Estimate>,
    /// The average of a run's total stakes, in dollars.
    pub(crate) mean_wagered: f64,
    /// The standard deviation of a run's gain, or `None` if there was only one run.
    pub(crate) standard_deviation: Option<f64>,
    /// The house edge of the bet.
    pub(crate) edge: Fraction,
    /// The gains of all the runs.
    pub(crate) histogram: Histogram,
    /// The bankrolls of the first few runs.
    pub(crate) histories: Vec<BankrollHistory>,
}

impl SystemResult {
    /// Simulates each plan on the same sequence of spins. The plans drift apart after their first
    /// runs, because one that stops early starts its next run at once.
    pub(crate) fn simulate_each(plans: &[SystemPlan], seed: &Seed) -> Simulation<Vec<Self>> {
        Simulation::sequence(plans.iter().map(|&plan| Self::simulate(plan, seed)))
    }

    pub(crate) fn simulate(plan: SystemPlan, seed: &Seed) -> Simulation<Self> {
        let gains = plan.gains();
        let totals = in_blocks(plan.runs, plan.runs_per_block(), seed, move |numbers, chance| {
            let mut sampler = Sampler::new(gains.len(), chance);
            let mut spin = || gains[sampler.draw()];
            let mut totals = Totals::default();
            for number in numbers {
                if number < HISTORIES_KEPT {
                    let (run, history) = plan.run_with_history(&mut spin);
                    totals.add(run);
                    totals.histories.push(history);
                } else {
                    totals.add(plan.run(&mut spin, |_, _| {}));
                }
            }
            totals
        });
        totals.map(move |totals| Self::new(plan, totals))
    }

    fn new(plan: SystemPlan, totals: Totals) -> Self {
        let runs = to_f64(plan.runs.get());
        let (net, net_squared) = (to_f64(totals.net) / 2.0, to_f64(totals.net_squared) / 4.0);
        let mean_net = net / runs;
        let squared_deviations = (net_squared - net * mean_net).max(0.0);
        let deviation = (plan.runs.get() > 1).then(|| (squared_deviations / (runs - 1.0)).sqrt());
        Self {
            plan,
            ahead: Estimate::share(totals.ahead, plan.runs),
            stopped: Estimate::share(totals.stopped, plan.runs),
            mean_net,
            net_estimate: deviation.map(|deviation| Estimate::mean(mean_net, deviation, plan.runs)),
            mean_wagered: to_f64(totals.wagered) / runs,
            standard_deviation: deviation,
            edge: plan.wager.edge(),
            histogram: totals.histogram,
            histories: totals.histories,
        }
    }

    /// The proportion that `count` is of all the runs.
    pub(crate) fn share(&self, count: u64) -> Estimate {
        Estimate::share(count, self.plan.runs)
    }

    /// The gain of a run that the house edge predicts from `mean_wagered`, in dollars. It is never
    /// positive.
    pub(crate) fn expected_net(&self) -> f64 {
        -self.edge.to_f64() * self.mean_wagered
    }
}

/// Sums over runs. They are integers, because floating-point sums would depend on how the blocks
/// are grouped. `net` and `net_squared` count half dollars, because la partage returns half a
/// stake.
#[derive(Default)]
struct Totals {
    ahead: u64,
    stopped: u64,
    net: i128,
    net_squared: i128,
    wagered: i128,
    histogram: Histogram,
    histories: Vec<BankrollHistory>,
    estimated_nanos: u64,
}

impl Totals {
    fn add(&mut self, run: Run) {
        let half_dollars = i128::from(run.net.cents() / STAKE.half().cents());
        self.ahead += u64::from(run.net > Money::ZERO);
        self.stopped += u64::from(run.stopped);
        self.net += half_dollars;
        self.net_squared = self.net_squared.saturating_add(half_dollars * half_dollars);
        self.wagered += i128::from(run.units_wagered);
        self.histogram.add(run.net);
        self.estimated_nanos += run.estimated_nanos();
    }
}

impl BlockTotals for Totals {
    fn merge(mut self, later: Self) -> Self {
        self.ahead += later.ahead;
        self.stopped += later.stopped;
        self.net += later.net;
        self.net_squared = self.net_squared.saturating_add(later.net_squared);
        self.wagered += later.wagered;
        self.histogram.merge(&later.histogram);
        self.histories.extend(later.histories);
        self.estimated_nanos += later.estimated_nanos;
        self
    }

    fn estimated_nanos(&self) -> u64 {
        self.estimated_nanos
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Choice;

    fn simulate(plan: SystemPlan) -> SystemResult {
        SystemResult::simulate(plan, &Seed::new("trial")).finish()
    }

    /// Runs a martingale that loses every spin. Returns its spins, the dollars that it has left,
    /// and whether it stopped early.
    fn losing_streak(bankroll: i64, limit: i64, spins: u32) -> (u32, i64, bool) {
        let [bankroll, limit] = [bankroll, limit].map(Money::dollars);
        let plan = SystemPlan { bankroll, limit, spins, ..SystemPlan::new(System::Martingale) };
        let run = plan.run(|| -STAKE, |_, _| {});
        (run.spins, (bankroll + run.net).cents() / 100, run.stopped)
    }

    #[test]
    fn a_run_stops_when_its_next_stake_is_over_the_bankroll_or_the_limit() {
        assert_eq!(losing_streak(14, 500, 100), (3, 7, true));
        assert_eq!(losing_streak(15, 500, 100), (4, 0, true));
        assert_eq!(losing_streak(200, 7, 100), (3, 193, true));
        assert_eq!(losing_streak(200, 8, 100), (4, 185, true));
    }

    #[test]
    fn a_run_that_makes_all_its_spins_has_not_stopped() {
        assert_eq!(losing_streak(15, 500, 4), (4, 0, false));
    }

    #[test]
    fn systems_end_ahead_as_published_and_all_lose_the_edge() {
        for (&system, published) in System::ALL.iter().zip([0.36, 0.63, 0.59, 0.81, 0.49, 0.39]) {
            let result =
                simulate(SystemPlan { runs: Count::new(20_000), ..SystemPlan::new(system) });
            assert!(
                (result.ahead.observed - published).abs() < 0.015,
                "{system:?}: {:?}",
                result.ahead
            );

            let Estimate { low, high, .. } = result.net_estimate.unwrap();
            assert_eq!(result.edge.to_string(), "1/37");
            assert!((result.mean_net - result.expected_net()).abs() < high - low, "{system:?}");
        }
    }

    #[test]
    fn the_interval_of_a_flat_bet_is_as_wide_as_theory_says() {
        // A hundred spins of $1 have a standard deviation of very nearly $10.
        let Estimate { low, high, .. } =
            simulate(SystemPlan::new(System::Flat)).net_estimate.unwrap();
        assert!((high - low - 2.0 * 1.96 * 10.0 / 100.0).abs() < 0.01);
    }

    #[test]
    fn histories_are_few_and_short_and_end_with_the_final_bankroll() {
        let plan = SystemPlan {
            spins: 100_001,
            bankroll: Money::dollars(2_700),
            ..SystemPlan::new(System::Flat)
        };
        let result = simulate(SystemPlan { runs: Count::new(HISTORIES_KEPT), ..plan });
        let ends = result.histories.iter().map(|history| history.last().unwrap().1 - plan.bankroll);
        assert_eq!(
            Money::from_dollars_rounded(result.mean_net * to_f64(HISTORIES_KEPT)),
            Some(ends.sum())
        );
        assert!(
            result.histories.iter().all(|history| history.len() <= MAX_CHART_POINTS as usize + 1)
        );
        assert_eq!(
            simulate(SystemPlan { runs: Count::new(HISTORIES_KEPT + 2), ..plan }).histories,
            result.histories
        );
    }

    #[test]
    fn runs_that_are_collected_in_steps_equal_those_that_are_streamed() {
        let plan = SystemPlan { runs: Count::new(6_000), ..SystemPlan::new(System::Martingale) };
        let seed = Seed::new("runs");
        assert!(plan.runs.get() > 2 * plan.runs_per_block());
        assert!(plan.each_run(&seed).eq(plan.collect_runs(&seed).finish()));
    }

    #[test]
    fn one_run_gives_no_interval() {
        let result = simulate(SystemPlan { runs: Count::new(1), ..SystemPlan::new(System::Flat) });
        assert_eq!(result.net_estimate, None);
    }
}
