//! The daily puzzle: one player, one round and five lives. The date alone decides the puzzle and
//! the spins.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::computer::{self, Vocabulary};
use super::{Contestant, Event, Format, Game, Level, Lineup, Phase, Refusal, Segment};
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
    new_game_for(Contestant::person("Player"), date, puzzle)
}

fn new_game_for(player: Contestant, date: NaiveDate, puzzle: Puzzle) -> Result<Game, Refusal> {
    let chance = &mut Chance::new(&Seed::new(format!("daily {date}")));
    Game::new(Format::Daily, vec![player], Lineup::new(vec![puzzle]), chance)
}

/// What the hard computer player scores on a day's puzzle and spins. It is 0 if the computer fails.
pub(crate) fn par(date: NaiveDate, puzzle: Puzzle, vocabulary: &Vocabulary) -> Money {
    let Ok(mut game) = new_game_for(Contestant::computer("Par", Level::Hard), date, puzzle) else {
        return Money::ZERO;
    };
    while computer::next_move(&game, vocabulary).is_some_and(|action| game.play(action).is_ok()) {}
    game.players[0].bank
}

/// The three parts of the score for solving the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreParts {
    /// The money won in the round.
    pub(crate) round: Money,
    /// The tiles that were still hidden.
    pub(crate) hidden: u32,
    /// The lives that were left.
    pub(crate) lives: u8,
}

impl ScoreParts {
    pub(super) fn new(round: Money, hidden: usize, lives: u8) -> Self {
        Self { round, hidden: u32::try_from(hidden).unwrap_or(u32::MAX), lives }
    }

    pub(crate) fn for_tiles(self) -> Money {
        PER_HIDDEN_TILE * self.hidden
    }

    pub(crate) fn for_lives(self) -> Money {
        PER_LIFE * u32::from(self.lives)
    }

    pub(super) fn total(self) -> Money {
        self.round + self.for_tiles() + self.for_lives()
    }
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
        [Event::Landed(_, wedge), ..] if wedge.value().is_none() => Some(BAD_LUCK),
        _ => None,
    }
}

impl Game {
    /// The lives that are left in a daily puzzle.
    pub(crate) fn lives(&self) -> u8 {
        self.lives.unwrap_or(0)
    }

    /// How the score of a daily puzzle was made, if it has been solved.
    pub(crate) fn score_parts(&self) -> Option<ScoreParts> {
        let solve = self.outcomes.last().filter(|result| result.solver.is_some())?;
        let bonuses = ScoreParts::new(Money::ZERO, solve.hidden, self.lives());
        Some(ScoreParts { round: self.current().total() - bonuses.total(), ..bonuses })
    }

    /// Takes a life. Losing the last one ends the puzzle unsolved.
    pub(super) fn lose_life(&mut self) -> Vec<Event> {
        (self.lives, self.phase) = (Some(self.lives().saturating_sub(1)), Phase::Turn);
        if self.lives() == 0 {
            self.end_puzzle(None);
        }
        vec![Event::LifeLost(self.lives())]
    }

    /// Marks a saved daily puzzle as one. Up to profile 3, it was saved as a show of one round.
    pub(crate) fn migrate_to_daily_format(&mut self) {
        if self.format == Format::ShortShow(1) && self.segment == Segment::Round(1) {
            self.format = Format::Daily;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::fortune::{HostMove, Move, Seat, Wedge};
    use crate::games::puzzle::Alphabet;

    fn christmas() -> Game {
        let date = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
        new_game(date, Puzzle::new("Snowy night", Alphabet::english())).unwrap()
    }

    #[test]
    fn a_solve_scores_the_money_the_hidden_tiles_and_the_lives() {
        assert_eq!(ScoreParts::new(Money::dollars(1_400), 9, 4).total(), Money::dollars(7_650));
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
            assert_eq!(
                game.play(Move::Solve(format!("No {left}"))).unwrap()[1..],
                [Event::LifeLost(left)]
            );
        }
        assert!(game.is_over() && game.board().is_complete());
        assert_eq!(game.current().total(), Money::ZERO);
    }

    #[test]
    fn the_same_wrong_answer_costs_one_life() {
        let mut game = christmas();
        game.play(Move::Solve("Starry night".into())).unwrap();
        let events = game.play(Move::Solve("starry NIGHT!".into())).unwrap();
        assert_eq!((share_square(&events), game.lives()), (None, LIVES - 1));
    }

    #[test]
    fn a_bad_spin_costs_no_life_and_only_bankrupt_takes_money() {
        let date = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
        let consonants = "BCDFGHJKLMNP";
        let mut game = new_game(date, Puzzle::new(consonants, Alphabet::english())).unwrap();
        let (mut letters, mut bad_spins) = (consonants.chars(), 0);
        for _ in 0..9 {
            let before = game.current().total();
            if share_square(&game.play(Move::Spin).unwrap()) == Some(BAD_LUCK) {
                let is_bankrupt = game.wedge_under_pointer().wedge == Wedge::Bankrupt;
                assert_eq!(game.current().total(), if is_bankrupt { Money::ZERO } else { before });
                bad_spins += 1;
            } else {
                game.play(Move::Call(letters.next().unwrap())).unwrap();
            }
        }
        assert_eq!((bad_spins, game.lives()), (4, LIVES));
    }

    #[test]
    fn no_puzzle_comes_twice_in_a_year() {
        let days = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days();
        let indices: Vec<usize> = days.take(1_500).map(|date| puzzle_index(date, 612)).collect();
        assert!(indices.windows(612).all(|run| run.iter().collect::<HashSet<_>>().len() == 612));
    }
}
