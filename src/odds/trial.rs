//! A betting system on trial: many runs on one bet, each from the same bankroll.

use super::blocks::{BLOCK, Merge, in_blocks};
use super::histogram::Histogram;
use super::ledger::{CURVE_POINTS, STAKE};
use super::sampler::Sampler;
use super::system::Staking;
use super::{Cancelled, Count, Estimate, Fraction, Progress, System, Wager, real};
use crate::games::roulette::{Table, Wheel};
use crate::games::{Chance, Money, Seed};

/// How many runs have their paths kept: the first ones.
const PATHS: u64 = 8;

/// What to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) system: System,
    pub(crate) wager: Wager,
    /// What each run starts with, in whole dollars.
    pub(crate) bankroll: Money,
    /// The largest stake that the table takes.
    pub(crate) limit: Money,
    /// How long a run is, unless it has to stop.
    pub(crate) spins: u32,
    pub(crate) runs: Count,
}

impl Plan {
    pub(crate) const BANKROLL: Money = Money::dollars(200);
    pub(crate) const SPINS: u32 = 100;
    pub(crate) const RUNS: Count = Count::new(10_000);

    /// The largest bankroll and limit. Twice this still fits a stake.
    pub(crate) const MOST_DOLLARS: u32 = 1_000_000_000;
    /// The longest run, which is also how long a cancellation may have to wait.
    pub(crate) const MOST_SPINS: u32 = 1_000_000;

    /// The usual trial of a system.
    pub(crate) fn new(system: System) -> Self {
        Self {
            system,
            wager: Wager::on_red(Wheel::default()),
            bankroll: Self::BANKROLL,
            limit: Table::LIMIT,
            spins: Self::SPINS,
            runs: Self::RUNS,
        }
    }

    pub(crate) fn first_stake(&self) -> Money {
        STAKE * Staking::new(self.system).stake()
    }

    /// What a unit gains, for each equally likely case.
    fn gains(&self) -> Vec<Money> {
        self.wager.payouts().into_iter().map(|paid| paid - STAKE).collect()
    }

    fn runs_per_block(&self) -> u64 {
        BLOCK.div_ceil(self.spins.max(1).into())
    }

    /// The runs that [`Trial::simulate`] sums up, in order.
    pub(super) fn each_run(self, seed: &Seed) -> impl Iterator<Item = Run> {
        let (gains, chance) = (self.gains(), Chance::new(seed));
        let mut sampler = Sampler::new(gains.len(), chance.stream(0));
        (0..self.runs.get()).map(move |number| {
            if number.is_multiple_of(self.runs_per_block()) {
                sampler = Sampler::new(gains.len(), chance.stream(number / self.runs_per_block()));
            }
            self.run(|| gains[sampler.draw()], |_, _| {})
        })
    }

    /// Makes one run. `spin` gives what a unit gains, and `watch` sees the bankroll after it.
    fn run(&self, mut spin: impl FnMut() -> Money, mut watch: impl FnMut(u32, Money)) -> Run {
        let mut staking = Staking::new(self.system);
        let mut run = Run { spins: 0, bankroll: self.bankroll, units_wagered: 0 };
        while run.spins < self.spins {
            let units = staking.stake();
            if STAKE * units > self.limit.min(run.bankroll) {
                break;
            }
            let gain = spin();
            // A stake that comes back from prison is neither won nor lost.
            if gain != Money::ZERO {
                staking.settle(gain > Money::ZERO);
            }
            run.spins += 1;
            run.bankroll += gain * units;
            run.units_wagered += u64::from(units);
            watch(run.spins, run.bankroll);
        }
        run
    }

    /// Makes one run, and keeps its path.
    fn traced_run(&self, spin: impl FnMut() -> Money) -> (Run, Path) {
        let step = self.spins.div_ceil(CURVE_POINTS);
        let mut points = vec![(0, self.bankroll)];
        let run = self.run(spin, |spins, bankroll| {
            if spins.is_multiple_of(step) {
                points.push((spins, bankroll));
            }
        });
        if !run.spins.is_multiple_of(step) {
            points.push((run.spins, run.bankroll));
        }
        (run, Path { points, stopped: run.spins < self.spins })
    }
}

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) spins: u32,
    pub(super) bankroll: Money,
    pub(super) units_wagered: u64,
}

/// The course of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    /// Spins made and the bankroll then: at the start, at even steps and at the end.
    pub(crate) points: Vec<(u32, Money)>,
    /// Whether the next stake was over the limit or the bankroll before the spins were up.
    pub(crate) stopped: bool,
}

/// What all the runs came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub(crate) plan: Plan,
    /// The share of runs that ended with more than they started with.
    pub(crate) ahead: Estimate,
    /// The share of runs that could not make all their spins.
    pub(crate) stopped: Estimate,
    /// What a run gained on average, in dollars.
    pub(crate) mean_net: f64,
    /// The same with its interval, which takes two runs or more.
    pub(crate) net_estimate: Option<Estimate>,
    /// What a run staked in all on average, in dollars.
    pub(crate) mean_wagered: f64,
    /// The standard deviation of what a run gained, which takes two runs or more.
    pub(crate) spread: Option<f64>,
    /// The house's edge on the bet.
    pub(crate) edge: Fraction,
    /// What each run gained.
    pub(crate) histogram: Histogram,
    /// The first few runs.
    pub(crate) paths: Vec<Path>,
}

impl Trial {
    /// Tries each plan on the same sequence of spins.
    pub(crate) fn of_each(
        plans: &[Plan],
        seed: &Seed,
        progress: &Progress,
    ) -> Result<Vec<Self>, Cancelled> {
        progress.begin(plans.iter().map(|plan| plan.runs.get()).sum());
        plans.iter().map(|&plan| Self::simulate(plan, seed, progress)).collect()
    }

    pub(crate) fn simulate(
        plan: Plan,
        seed: &Seed,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let gains = plan.gains();
        let totals: Totals =
            in_blocks(plan.runs, plan.runs_per_block(), seed, progress, |runs, chance| {
                let mut sampler = Sampler::new(gains.len(), chance);
                let mut spin = || gains[sampler.draw()];
                let mut totals = Totals::default();
                for number in runs {
                    if number < PATHS {
                        let (run, path) = plan.traced_run(&mut spin);
                        totals.add(run, &plan);
                        totals.paths.push(path);
                    } else {
                        totals.add(plan.run(&mut spin, |_, _| {}), &plan);
                    }
                }
                totals
            })?;

        let runs = real(plan.runs.get());
        let (net, net_squared) = (real(totals.net) / 2.0, real(totals.net_squared) / 4.0);
        let mean_net = net / runs;
        let scatter = (net_squared - net * mean_net).max(0.0);
        let deviation = (plan.runs.get() > 1).then(|| (scatter / (runs - 1.0)).sqrt());
        Ok(Self {
            plan,
            ahead: Estimate::share(totals.ahead, plan.runs),
            stopped: Estimate::share(totals.stopped, plan.runs),
            mean_net,
            net_estimate: deviation.map(|deviation| Estimate::mean(mean_net, deviation, plan.runs)),
            mean_wagered: real(totals.wagered) / runs,
            spread: deviation,
            edge: plan.wager.edge(),
            histogram: totals.histogram,
            paths: totals.paths,
        })
    }

    /// The share of all runs that `count` of them are.
    pub(crate) fn share(&self, count: u64) -> Estimate {
        Estimate::share(count, self.plan.runs)
    }

    /// What the edge says a run should gain, in dollars, given what was wagered. It is a loss.
    pub(crate) fn expected_net(&self) -> f64 {
        -self.edge.to_f64() * self.mean_wagered
    }
}

/// Sums over runs, in whole numbers: floating-point sums would depend on how blocks are grouped.
/// Gains are in half dollars, which la partage pays.
#[derive(Default)]
struct Totals {
    ahead: u64,
    stopped: u64,
    net: i128,
    net_squared: i128,
    wagered: i128,
    histogram: Histogram,
    paths: Vec<Path>,
}

impl Totals {
    fn add(&mut self, run: Run, plan: &Plan) {
        let net = run.bankroll - plan.bankroll;
        let halves = i128::from(net.cents() / STAKE.half().cents());
        self.ahead += u64::from(net > Money::ZERO);
        self.stopped += u64::from(run.spins < plan.spins);
        self.net += halves;
        self.net_squared = self.net_squared.saturating_add(halves * halves);
        self.wagered += i128::from(run.units_wagered);
        self.histogram.add(net);
    }
}

impl Merge for Totals {
    fn merge(mut self, later: Self) -> Self {
        self.ahead += later.ahead;
        self.stopped += later.stopped;
        self.net += later.net;
        self.net_squared = self.net_squared.saturating_add(later.net_squared);
        self.wagered += later.wagered;
        self.histogram.absorb(&later.histogram);
        self.paths.extend(later.paths);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Choice;

    fn simulate(plan: Plan) -> Trial {
        Trial::simulate(plan, &Seed::new("trial"), &Progress::default()).unwrap()
    }

    /// How many spins a martingale makes, what it has left and whether it stopped, if all lose.
    fn losing_streak(bankroll: i64, limit: i64, spins: u32) -> (u32, i64, bool) {
        let [bankroll, limit] = [bankroll, limit].map(Money::dollars);
        let plan = Plan { bankroll, limit, spins, ..Plan::new(System::Martingale) };
        let (run, path) = plan.traced_run(|| -STAKE);
        (run.spins, run.bankroll.cents() / 100, path.stopped)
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
            let trial = simulate(Plan { runs: Count::new(20_000), ..Plan::new(system) });
            assert!(
                (trial.ahead.observed - published).abs() < 0.015,
                "{system:?}: {:?}",
                trial.ahead
            );

            let Estimate { low, high, .. } = trial.net_estimate.unwrap();
            assert_eq!(trial.edge.to_string(), "1/37");
            assert!((trial.mean_net - trial.expected_net()).abs() < high - low, "{system:?}");
        }
    }

    #[test]
    fn the_interval_of_a_flat_bet_is_as_wide_as_theory_says() {
        // A hundred spins of $1 have a deviation of very nearly $10.
        let Estimate { low, high, .. } = simulate(Plan::new(System::Flat)).net_estimate.unwrap();
        assert!((high - low - 2.0 * 1.96 * 10.0 / 100.0).abs() < 0.01);
    }

    #[test]
    fn paths_are_few_and_short_and_end_where_their_runs_do() {
        let plan =
            Plan { spins: 100_001, bankroll: Money::dollars(2_700), ..Plan::new(System::Flat) };
        let trial = simulate(Plan { runs: Count::new(PATHS), ..plan });
        let ends = trial.paths.iter().map(|path| path.points.last().unwrap().1 - plan.bankroll);
        assert_eq!(Money::nearest(trial.mean_net * real(PATHS)), Some(ends.sum()));
        assert!(trial.paths.iter().all(|path| path.points.len() <= CURVE_POINTS as usize + 1));
        assert_eq!(simulate(Plan { runs: Count::new(PATHS + 2), ..plan }).paths, trial.paths);
    }

    #[test]
    fn one_run_gives_no_interval() {
        let trial = simulate(Plan { runs: Count::new(1), ..Plan::new(System::Flat) });
        assert_eq!(trial.net_estimate, None);
    }
}
