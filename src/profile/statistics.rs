//! What has been played, won and lost. Nothing here grows without bound.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::games::fortune::Game;
use crate::games::{Money, Purse, recursion};

const PURSE_POINTS: usize = 200;
const BEST_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statistics {
    pub(crate) slots: Tally,
    pub(crate) roulette: Tally,
    #[serde(default)]
    pub(crate) holds: Holds,
    pub(crate) recursion: recursion::Score,
    pub(crate) fortune: FortuneRecord,
    /// The purse after each of its latest changes, oldest first.
    pub(crate) purse_history: Vec<Money>,
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            slots: Tally::default(),
            roulette: Tally::default(),
            holds: Holds::default(),
            recursion: recursion::Score::default(),
            fortune: FortuneRecord::default(),
            purse_history: vec![Purse::START],
        }
    }
}

impl Statistics {
    pub(crate) fn note_purse(&mut self, balance: Money) {
        self.purse_history.push(balance);
        self.purse_history.drain(..self.purse_history.len().saturating_sub(PURSE_POINTS));
    }

    /// Whether play could have produced these figures, which came from a file.
    pub(super) fn is_sound(&self) -> bool {
        let tallied = [self.slots, self.roulette].map(|t| [t.wagered, t.paid, t.biggest_win]);
        tallied.iter().flatten().chain(&self.purse_history).all(|&amount| amount >= Money::ZERO)
            && (1..=PURSE_POINTS).contains(&self.purse_history.len())
            && self.fortune.best_scores.len() <= BEST_SCORES
    }
}

/// How well the Hold machine has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holds {
    pub(crate) plays: u32,
    /// How many were as good as any other hold.
    pub(crate) best: u32,
    pub(crate) streak: u32,
}

impl Holds {
    pub(crate) fn record(&mut self, is_best: bool) {
        self.plays = self.plays.saturating_add(1);
        self.best = self.best.saturating_add(is_best.into());
        self.streak = if is_best { self.streak.saturating_add(1) } else { 0 };
    }

    pub(crate) fn best_share(self) -> Option<f64> {
        (self.plays > 0).then(|| f64::from(self.best) / f64::from(self.plays))
    }
}

/// The record of one casino game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) plays: u64,
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    /// The largest payout of a play that came out ahead.
    pub(crate) biggest_win: Money,
    /// The dollars that the same plays return on average. Machines, wheels and bets differ,
    /// so it is summed play by play.
    expected_paid: f64,
}

impl Tally {
    pub(crate) fn record(&mut self, wagered: Money, paid: Money, expected_dollars: f64) {
        self.plays = self.plays.saturating_add(1);
        self.wagered += wagered;
        self.pay(wagered, paid, expected_dollars);
    }

    /// Adds to a play that has been recorded.
    pub(crate) fn pay(&mut self, wagered: Money, paid: Money, expected_dollars: f64) {
        self.paid += paid;
        self.expected_paid += expected_dollars;
        if paid > wagered {
            self.biggest_win = self.biggest_win.max(paid);
        }
    }

    /// The share of the money wagered that came back.
    pub(crate) fn actual_return(&self) -> Option<f64> {
        self.share(self.paid.as_dollars())
    }

    /// The share that comes back in the long run.
    pub(crate) fn exact_return(&self) -> Option<f64> {
        self.share(self.expected_paid)
    }

    fn share(&self, dollars: f64) -> Option<f64> {
        (self.wagered > Money::ZERO).then(|| dollars / self.wagered.as_dollars())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FortuneRecord {
    pub(crate) games: u64,
    /// One for each name, highest first.
    pub(crate) best_scores: Vec<BestScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestScore {
    pub(crate) name: String,
    pub(crate) score: Money,
}

impl FortuneRecord {
    /// Counts a finished game. The computer's scores are nobody's record.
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
        self.best_scores.truncate(BEST_SCORES);
    }
}
