//! Exact odds, calculated by trying every position of the reels and every pocket of the wheel.

use std::sync::LazyLock;

use serde::Serialize;

use super::estimate::deviation;
use super::ledger::STAKE;
use super::{Fraction, Wager, to_f64};
use crate::games::hold::Hold;
use crate::games::roulette::{self, Bet, Line, Pocket, Table, Wheel, ZeroRule};
use crate::games::slots::{Machine, Outcome, Paytable, Reels};
use crate::games::{Choice, Money};

/// The properties of a slot machine that decide its odds. It can describe one of the arcade's
/// machines, or one with the user's own prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MachineSpec {
    pub(crate) paytable: Paytable,
    /// Whether it has the Hold machine's second spin. The odds then assume the best holds.
    pub(crate) has_hold: bool,
}

impl From<Machine> for MachineSpec {
    fn from(machine: Machine) -> Self {
        Self { paytable: machine.paytable(), has_hold: machine == Machine::Hold }
    }
}

impl From<Paytable> for MachineSpec {
    fn from(paytable: Paytable) -> Self {
        Self { paytable, has_hold: false }
    }
}

impl MachineSpec {
    /// The largest prize that a user may give a machine.
    pub(crate) const MAX_PRIZE: u32 = 1_000_000;

    fn all_cases(self) -> &'static Cases {
        static ONE_SPIN: LazyLock<Cases> = LazyLock::new(|| Cases::of(Reels::all()));
        static TWO_SPINS: LazyLock<Cases> = LazyLock::new(|| {
            Cases::of(Reels::all().flat_map(|showing| {
                let hold = Hold::best(showing);
                Reels::all().map(move |spun| hold.apply(showing, spun))
            }))
        });
        if self.has_hold { &TWO_SPINS } else { &ONE_SPIN }
    }

    /// The outcome of each of the equally likely ways that a play can go.
    pub(crate) fn cases(self) -> &'static [Outcome] {
        &self.all_cases().cases
    }

    /// How many of the [`Self::cases`] have this outcome.
    pub(crate) fn ways(self, outcome: Outcome) -> u32 {
        self.all_cases().ways[outcome as usize]
    }

    pub(crate) fn chance_of(self, outcome: Outcome) -> Fraction {
        self.mean_per_case(self.ways(outcome).into())
    }

    /// The average payout for each dollar that is played.
    pub(crate) fn exact_return(self) -> Fraction {
        self.mean_per_case(Outcome::ALL.iter().map(|&outcome| self.total_payout(outcome)).sum())
    }

    /// The part of the machine's return that comes from the prize for one outcome.
    pub(crate) fn return_from(self, outcome: Outcome) -> Fraction {
        self.mean_per_case(self.total_payout(outcome))
    }

    /// The sum of the prizes of all the cases that have this outcome.
    fn total_payout(self, outcome: Outcome) -> i64 {
        i64::from(self.ways(outcome)) * i64::from(self.paytable.pays(outcome))
    }

    fn mean_per_case(self, total: i64) -> Fraction {
        Fraction::mean([total], self.cases().len().try_into().unwrap_or(i64::MAX))
    }
}

/// All the equally likely ways that a play can go.
struct Cases {
    cases: Vec<Outcome>,
    /// How many cases each outcome has.
    ways: [u32; Outcome::ALL.len()],
}

impl Cases {
    fn of(positions: impl Iterator<Item = Reels>) -> Self {
        let (cases, mut ways) = (positions.map(Reels::outcome).collect::<Vec<_>>(), [0; _]);
        for &outcome in &cases {
            ways[outcome as usize] += 1;
        }
        Self { cases, ways }
    }
}

/// The average payout for $1, if the reels show `showing` and the player makes this hold.
pub(crate) fn hold_return(hold: Hold, showing: Reels) -> Fraction {
    Fraction::mean(hold.payouts(showing), 1)
}

/// The chance that the ball lands in a pocket for which `wanted` is true.
pub(crate) fn pocket_chance(wheel: Wheel, wanted: impl Fn(Pocket) -> bool) -> Fraction {
    Fraction::mean(wheel.pockets().iter().map(|&pocket| wanted(pocket).into()), 1)
}

/// The house edge of a bet: the share of the stake that the house keeps, on average.
pub(crate) fn edge(bet: Bet, wheel: Wheel, zero_rule: ZeroRule) -> Fraction {
    Wager { wheel, bet, zero_rule }.edge()
}

/// Yields the final gain of a stake for each pocket of the following spin. That spin matters only
/// for a stake in prison, which it settles.
fn final_nets(line: Line, wheel: Wheel) -> impl Iterator<Item = Money> {
    wheel.pockets().iter().map(move |&next| match line.outcome {
        roulette::Outcome::Imprisoned => line.net() + Line::held(line.bet, line.stake, next).net(),
        _ => line.net(),
    })
}

/// The odds of the next spin, for all the bets on a roulette table together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableOdds {
    /// The number of pockets for which the player gains money.
    pub(crate) ahead: usize,
    /// How many pockets the wheel has.
    pub(crate) pockets: usize,
    /// The average gain, to the cent. It includes the later spin that settles a stake in prison.
    pub(crate) expected_net: Money,
}

impl TableOdds {
    pub(crate) fn of(table: &Table) -> Self {
        let wheel = table.wheel();
        let spins = || wheel.pockets().iter().map(|&pocket| table.settle(pocket));
        let total: Money =
            spins().flat_map(|spin| spin.lines).flat_map(|line| final_nets(line, wheel)).sum();
        let pockets = wheel.pockets().len();
        // A stake in prison still belongs to the player, so getting it back is not a gain.
        let held: Money = table.prison().map(|(_, stake)| stake).sum();
        let mean = total.as_dollars() / to_f64(pockets.pow(2) as u64) - held.as_dollars();
        Self {
            ahead: spins().filter(|spin| spin.gain() > Money::ZERO).count(),
            pockets,
            expected_net: Money::from_dollars_rounded(mean).unwrap_or_default(),
        }
    }
}

/// The expected result of the 1,000-play test of a slot machine, at $1 a play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    /// The mean gain.
    pub(crate) mean_net: Money,
    /// The standard deviation of the gain.
    pub(crate) deviation: Money,
    /// The chance that the payouts are more than the stakes, from 0 to 1.
    pub(crate) ahead: f64,
}

impl Forecast {
    /// How many plays the test makes.
    pub(crate) const PLAYS: u32 = 1_000;

    pub(crate) fn of(machine: MachineSpec) -> Self {
        let paytable = machine.paytable;
        let prizes: Vec<(u32, f64)> = Outcome::ALL
            .iter()
            .map(|&outcome| (paytable.pays(outcome), machine.chance_of(outcome).to_f64()))
            .collect();
        let wagered = STAKE * Self::PLAYS;
        let one_play =
            deviation(machine.cases().iter().map(|&outcome| paytable.pays(outcome).into()));
        Self {
            mean_net: machine.exact_return().of(wagered) - wagered,
            deviation: Money::from_dollars_rounded(one_play * f64::from(Self::PLAYS).sqrt())
                .unwrap_or(Money::MAX),
            ahead: chance_of_ending_ahead(&prizes, Self::PLAYS as usize),
        }
    }
}

/// The chance that `plays` plays at $1 pay more than they cost. Each of `prizes` is a payout and
/// its chance.
///
/// It updates the chance of every possible total payout after each play. A total never falls, so
/// all the totals above the cost share the last element of the list.
fn chance_of_ending_ahead(prizes: &[(u32, f64)], plays: usize) -> f64 {
    let ahead = plays + 1;
    let mut totals = vec![0.0; ahead + 1];
    totals[0] = 1.0;
    for _ in 0..plays {
        let mut next = vec![0.0; ahead + 1];
        for (total, reached) in totals.iter().enumerate() {
            for &(pays, chance) in prizes {
                next[total.saturating_add(pays as usize).min(ahead)] += reached * chance;
            }
        }
        totals = next;
    }
    totals[ahead].min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::roulette::Kind;
    use crate::games::{Chance, Seed};

    fn table(zero_rule: ZeroRule, stakes: &[(&str, i64)]) -> Table {
        let mut table = Table::default();
        table.set_zero_rule(zero_rule).unwrap();
        for &(name, dollars) in stakes {
            let bet = Bet::named(Wheel::European, name).unwrap();
            table.place(&[bet], Money::dollars(dollars), Money::MAX).unwrap();
        }
        table
    }

    fn table_odds(table: &Table) -> (usize, i64) {
        let table_odds = TableOdds::of(table);
        (table_odds.ahead, table_odds.expected_net.cents())
    }

    #[test]
    fn the_machines_return_their_published_percentages() {
        assert!(
            Outcome::ALL
                .iter()
                .copied()
                .map(|each| MachineSpec::from(Machine::House).ways(each))
                .eq([1, 6, 18, 108, 210])
        );
        let returns = [Machine::Classic, Machine::House, Machine::Hold]
            .map(|machine| MachineSpec::from(machine).exact_return())
            .map(|exact| format!("{exact} = {}", exact.percent()));
        assert_eq!(returns, ["561/343 = 163.56%", "327/343 = 95.34%", "116139/117649 = 98.72%"]);
    }

    #[test]
    fn holds_have_their_published_returns() {
        use crate::games::slots::Fruit::{Apple, Peach};
        let showing = Reels([Peach, Apple, Apple]);
        let worths = [[false, true, true], [true, false, false], [false; 3]]
            .map(|hold| hold_return(Hold(hold), showing).to_string());
        assert_eq!(worths, ["1/1", "39/49", "93/343"]);
        assert_eq!(Hold::best(showing), Hold([false, true, true]));
        let peaches_only =
            |showing: Reels| Hold(showing.0.map(|fruit| fruit == Peach)).payouts(showing);
        assert_eq!(Fraction::mean(Reels::all().flat_map(peaches_only), 1).percent(), "66.75%");
    }

    #[test]
    fn the_largest_prizes_do_not_overflow() {
        assert_eq!(
            MachineSpec::from(Paytable([u32::MAX; 4])).exact_return().to_string(),
            "81604378605/49"
        );
    }

    #[test]
    fn a_thousand_classic_plays_nearly_always_end_ahead() {
        let forecast = Forecast::of(Machine::Classic.into());
        assert_eq!((forecast.mean_net.cents(), forecast.deviation.cents()), (63_557, 26_034));
        assert_eq!(format!("{:.4}", forecast.ahead), "0.9983");
    }

    #[test]
    fn breaking_even_is_not_ending_ahead() {
        let double_or_nothing = [(2, 0.5), (0, 0.5)];
        assert!((chance_of_ending_ahead(&double_or_nothing, 2) - 0.25).abs() < 1e-12);
    }

    #[test]
    fn every_bet_has_its_published_edge() {
        for &wheel in Wheel::ALL {
            for &rule in ZeroRule::ALL.iter().filter(|rule| rule.suits(wheel)) {
                for &bet in Bet::all(wheel) {
                    let published = match rule {
                        _ if bet.kind() == Kind::TopLine => "3/38",
                        _ if wheel.has_double_zero() => "1/19",
                        ZeroRule::Partage if bet.is_even_money() => "1/74",
                        ZeroRule::Prison if bet.is_even_money() => "19/1369",
                        _ => "1/37",
                    };
                    assert_eq!(edge(bet, wheel, rule).to_string(), published, "{bet}, {rule:?}");
                }
            }
        }
    }

    #[test]
    fn table_odds_include_every_bet() {
        let of = |stakes| table_odds(&table(ZeroRule::None, stakes));
        assert_eq!(of(&[]), (0, 0));
        assert_eq!(of(&[("red", 37)]), (18, -100));
        assert_eq!(of(&[("red", 37), ("black", 37)]), (0, -200));
        assert_eq!(of(&[("red", 30), ("straight 0", 7)]), (19, -100));
    }

    #[test]
    fn table_odds_follow_the_zero_rule() {
        assert_eq!(table_odds(&table(ZeroRule::Partage, &[("red", 74)])), (18, -100));
        assert_eq!(table_odds(&table(ZeroRule::Prison, &[("red", 370)])), (18, -514));
    }

    #[test]
    fn a_held_stake_can_only_be_lost() {
        let mut chance = Chance::new(&Seed::new("1"));
        let mut tables = std::iter::repeat_with(|| {
            let mut table = table(ZeroRule::Prison, &[("red", 37)]);
            table.spin(&mut chance);
            table
        });
        let holding = tables.find(|table| table.prison().count() == 1).unwrap();
        assert_eq!(table_odds(&holding), (0, -1_900));
    }
}
