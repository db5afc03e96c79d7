//! The daily puzzle: one player, one round and five lives. The date alone decides the puzzle and
//! the spins.

use chrono::{Datelike, NaiveDate};

use super::{Contestant, Event, Format, Game, HouseRules, Lineup, Phase, Refusal};
use crate::games::puzzle::Puzzle;
use crate::games::{Chance, Money, Seed};

pub(crate) const LIVES: u8 = 5;
/// The score for each tile that is still hidden when the puzzle is solved.
const PER_HIDDEN_TILE: Money = Money::dollars(250);
/// The score for each life that is left when the puzzle is solved.
const PER_LIFE: Money = Money::dollars(1_000);

/// The square in the share text for a correct consonant.
pub(crate) const CONSONANT: char = '🟩';
/// The square for a correct vowel.
pub(crate) const VOWEL: char = '🟦';
/// The square for a wrong letter, a wrong answer or a pass.
pub(crate) const MISTAKE: char = '🟥';
/// The square for landing on Bankrupt or Lose a Turn.
pub(crate) const BAD_LUCK: char = '⬛';
/// The square for solving the puzzle.
pub(crate) const SOLVE: char = '🟨';

/// The index of a date's puzzle in a list of `puzzle_count` puzzles. Every puzzle is used once
/// before any is repeated.
pub(crate) fn puzzle_index(date: NaiveDate, puzzle_count: usize) -> usize {
    let mut order: Vec<usize> = (0..puzzle_count).collect();
    Chance::new(&Seed::new("daily")).shuffle(&mut order);
    let day = usize::try_from(date.num_days_from_ce()).unwrap_or(0);
    order.get(day % puzzle_count.max(1)).copied().unwrap_or(0)
}

/// The date `from`, and then each earlier date, going backwards.
pub(crate) fn days_back(from: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    std::iter::successors(Some(from), NaiveDate::pred_opt)
}

/// Starts the daily game for a date. The date seeds its spins.
pub(crate) fn new_game(date: NaiveDate, puzzle: Puzzle) -> Result<Game, Refusal> {
    let rules = HouseRules { no_bonus: true, lives: Some(LIVES), ..HouseRules::default() };
    let (players, lineup) = (vec![Contestant::person("Player")], Lineup::new(vec![puzzle]));
    let chance = &mut Chance::new(&Seed::new(format!("daily {date}")));
    Game::with_rules(Format::ShortShow(1), rules, players, lineup, chance)
}

/// The score for solving the puzzle: the round money, plus a bonus for each hidden tile and each
/// life that is left.
pub(super) fn score(round: Money, hidden: usize, lives: u8) -> Money {
    round
        + PER_HIDDEN_TILE * u32::try_from(hidden).unwrap_or(u32::MAX)
        + PER_LIFE * u32::from(lives)
}

/// The square in the share text for the move that caused `events`. A spin that lands on cash has
/// none, because the letter that follows it gets one.
pub(crate) fn share_square(events: &[Event]) -> Option<char> {
    match events {
        _ if events.iter().any(|event| matches!(event, Event::Solved(..))) => Some(SOLVE),
        [Event::Called { count: 0, .. } | Event::Wrong(..) | Event::Passed(_), ..] => Some(MISTAKE),
        [Event::Called { earned, .. }, ..] => {
            Some(if *earned < Money::ZERO { VOWEL } else { CONSONANT })
        }
        [Event::Landed(..), Event::LifeLost(_), ..] => Some(BAD_LUCK),
        _ => None,
    }
}

impl Game {
    /// The lives that are left, if this is a daily puzzle.
    pub(crate) fn lives(&self) -> Option<u8> {
        self.lives
    }

    /// Takes one of the `lives` that are left. Losing the last one ends the puzzle unsolved.
    pub(super) fn lose_life(&mut self, lives: u8) -> Vec<Event> {
        let left = lives.saturating_sub(1);
        (self.lives, self.phase) = (Some(left), Phase::Turn);
        if left == 0 {
            self.end_puzzle(None);
        }
        vec![Event::LifeLost(left)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::fortune::{HostMove, Move, Seat};
    use crate::games::puzzle::Alphabet;

    fn christmas() -> Game {
        let date = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
        new_game(date, Puzzle::new("Snowy night", Alphabet::english())).unwrap()
    }

    #[test]
    fn a_solve_scores_the_money_the_hidden_tiles_and_the_lives() {
        assert_eq!(score(Money::dollars(1_400), 9, 4), Money::dollars(7_650));
        let mut game = christmas();
        game.play(Move::Solve("Starry night".into())).unwrap();
        assert_eq!(game.play(Move::Host(HostMove::Accept)), Err(Refusal::NotNow));
        let events = game.play(Move::Solve("snowy night".into())).unwrap();
        assert_eq!(events, [Event::Solved(Seat(0), Money::dollars(10 * 250 + 4 * 1_000))]);
        assert!(game.is_over());
    }

    #[test]
    fn with_no_life_left_the_answer_shows_and_the_score_is_nothing() {
        let mut game = christmas();
        for left in (0..LIVES).rev() {
            assert_eq!(game.play(Move::Solve("No".into())).unwrap()[1..], [Event::LifeLost(left)]);
        }
        assert!(game.is_over() && game.board().is_complete());
        assert_eq!(game.current().total(), Money::ZERO);
    }

    #[test]
    fn no_puzzle_comes_twice_in_a_year() {
        let days = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days();
        let indices: Vec<usize> = days.take(1_500).map(|date| puzzle_index(date, 612)).collect();
        assert!(indices.windows(612).all(|run| run.iter().collect::<HashSet<_>>().len() == 612));
    }
}
