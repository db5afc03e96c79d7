//! Statistics of what has been played, won and lost. Every list here has a maximum length.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::games::fortune::Game;
use crate::games::{Money, Purse, recursion};

const MAX_PURSE_HISTORY: usize = 200;
const MAX_BEST_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statistics {
    pub(crate) slots: CasinoTotals,
    pub(crate) roulette: CasinoTotals,
    #[serde(default)]
    pub(crate) holds: HoldStatistics,
    pub(crate) recursion: recursion::Score,
    pub(crate) fortune: FortuneStatistics,
    /// The purse after each of its latest changes, oldest first.
    pub(crate) purse_history: Vec<Money>,
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            slots: CasinoTotals::default(),
            roulette: CasinoTotals::default(),
            holds: HoldStatistics::default(),
            recursion: recursion::Score::default(),
            fortune: FortuneStatistics::default(),
            purse_history: vec![Purse::START],
        }
    }
}

impl Statistics {
    /// Adds a balance to the purse's history, and drops the oldest if there are too many.
    pub(crate) fn record_balance(&mut self, balance: Money) {
        self.purse_history.push(balance);
        self.purse_history.drain(..self.purse_history.len().saturating_sub(MAX_PURSE_HISTORY));
    }

    /// Whether play could have produced these figures. It is checked when they are read from a
    /// file.
    pub(super) fn is_valid(&self) -> bool {
        let amounts = [self.slots, self.roulette].map(|t| [t.wagered, t.paid, t.biggest_win]);
        amounts.iter().flatten().chain(&self.purse_history).all(|&amount| amount >= Money::ZERO)
            && (1..=MAX_PURSE_HISTORY).contains(&self.purse_history.len())
            && self.fortune.best_scores.len() <= MAX_BEST_SCORES
    }
}

/// How well the Hold machine has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HoldStatistics {
    pub(crate) plays: u32,
    /// How many plays used the best possible hold.
    pub(crate) best: u32,
    /// How many of the latest plays in a row used the best possible hold.
    pub(crate) streak: u32,
}

impl HoldStatistics {
    pub(crate) fn record(&mut self, is_best: bool) {
        self.plays = self.plays.saturating_add(1);
        self.best = self.best.saturating_add(is_best.into());
        self.streak = if is_best { self.streak.saturating_add(1) } else { 0 };
    }

    /// The fraction of plays that used the best hold, or `None` before the first play.
    pub(crate) fn best_share(self) -> Option<f64> {
        (self.plays > 0).then(|| f64::from(self.best) / f64::from(self.plays))
    }
}

/// The running totals of one casino game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CasinoTotals {
    pub(crate) plays: u64,
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    /// The largest payout that was more than its stake.
    pub(crate) biggest_win: Money,
    /// What the same plays would pay on average, in dollars. It is added up play by play, because
    /// each machine, wheel and bet has its own odds.
    expected_paid: f64,
}

impl CasinoTotals {
    /// Counts one play, with its stake, its payout and its average payout.
    pub(crate) fn record(&mut self, wagered: Money, paid: Money, expected_dollars: f64) {
        self.plays = self.plays.saturating_add(1);
        self.wagered += wagered;
        self.add_payout(wagered, paid, expected_dollars);
    }

    /// Adds a payout to a play that has been counted already. `wagered` is used only to decide
    /// whether the payout is a win.
    pub(crate) fn add_payout(&mut self, wagered: Money, paid: Money, expected_dollars: f64) {
        self.paid += paid;
        self.expected_paid += expected_dollars;
        if paid > wagered {
            self.biggest_win = self.biggest_win.max(paid);
        }
    }

    /// The fraction of the money wagered that was paid back.
    pub(crate) fn actual_return(&self) -> Option<f64> {
        self.fraction_of_wagered(self.paid.as_dollars())
    }

    /// The fraction that the same plays would pay back on average.
    pub(crate) fn expected_return(&self) -> Option<f64> {
        self.fraction_of_wagered(self.expected_paid)
    }

    /// `dollars` as a fraction of the money wagered, or `None` if nothing has been wagered.
    fn fraction_of_wagered(&self, dollars: f64) -> Option<f64> {
        (self.wagered > Money::ZERO).then(|| dollars / self.wagered.as_dollars())
    }
}

/// The number of finished games of Wheel of Fortune, and the high scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FortuneStatistics {
    pub(crate) games: u64,
    /// The best score of each player name, highest first.
    pub(crate) best_scores: Vec<BestScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestScore {
    pub(crate) name: String,
    pub(crate) score: Money,
}

impl FortuneStatistics {
    /// Counts a finished game, and updates the high scores. Computer players are left out.
    pub(crate) fn record(&mut self, game: &Game) {
        self.games = self.games.saturating_add(1);
        for player in game.players() {
            let (name, score) = (player.name(), player.total());
            if player.computer().is_some() || score <= Money::ZERO {
                continue;
            }
            match self.best_scores.iter_mut().find(|best| best.name == name) {
                Some(best) => best.score = best.score.max(score),
                None => self.best_scores.push(BestScore { name: name.to_owned(), score }),
            }
        }
        self.best_scores.sort_by_key(|best| Reverse(best.score));
        self.best_scores.truncate(MAX_BEST_SCORES);
    }
}
