//! Which trophies a game of Wheel of Fortune counts towards. The computer earns none.

use super::session::SavedGame;
use crate::games::Money;
use crate::games::fortune::{Game, Level, PuzzleResult, Seat, Segment, TossUp, daily};
use crate::profile::Trophy;

/// A toss-up that is solved with this many tiles still hidden earns [`Trophy::SharpEye`].
const SHARP_EYE_TILES: usize = 12;

/// A trophy for each time that the game so far counts towards it. This depends only on the game's
/// state, so the result for an undone game has nothing that the undone move earned.
pub(super) fn counted_by(saved: &SavedGame) -> Vec<Trophy> {
    let game = saved.game();
    let (is_daily, has_own_list) = match saved {
        _ if game.format().is_practice() => return Vec::new(),
        SavedGame::Match(saved) => (false, saved.setup.has_own_list()),
        SavedGame::Daily(_) => (true, false),
    };
    let is_solved_daily = is_daily && game.is_over() && game.current().total() > Money::ZERO;
    let mut candidates = vec![
        (Trophy::Daily, is_solved_daily),
        (Trophy::FullOfLife, is_solved_daily && game.lives() == daily::LIVES),
    ];
    let is_solved_by_person =
        |outcome: &&PuzzleResult| outcome.solver.is_some_and(|seat| is_person(game, seat));
    let solves = game.puzzle_results().iter().filter(is_solved_by_person);
    // The daily puzzle has its own trophy for a solve with no mistake.
    let is_for_this_game =
        |&(trophy, _): &(Trophy, bool)| !(is_daily && trophy == Trophy::Flawless);
    candidates.extend(solves.flat_map(for_solve).filter(is_for_this_game));
    candidates.extend([
        (Trophy::CleanSweep, has_swept_toss_ups(game)),
        (Trophy::GiantKiller, has_beaten_hard_computer(game)),
        (Trophy::OwnWords, has_own_list && game.is_over()),
    ]);
    candidates.into_iter().filter_map(|(trophy, counts)| counts.then_some(trophy)).collect()
}

/// The trophies that a solve can count towards, each with whether this one does. A toss-up, a
/// round and the bonus round have one trophy for skill each, so no solve earns two of them.
fn for_solve(outcome: &PuzzleResult) -> [(Trophy, bool); 5] {
    let is_round = matches!(outcome.segment, Segment::Round(_));
    let is_toss_up = matches!(outcome.segment, Segment::TossUp(_));
    let has_turned_tiles = outcome.hidden < outcome.letter_count();
    let has_no_mistake = (outcome.effort.misses, outcome.effort.wrong_guesses) == (0, 0);
    [
        (Trophy::FirstSolve, true),
        (Trophy::Wordsmith, true),
        (Trophy::SharpEye, is_toss_up && outcome.hidden >= SHARP_EYE_TILES),
        (Trophy::Flawless, is_round && has_turned_tiles && has_no_mistake),
        (Trophy::Envelope, outcome.segment == Segment::Bonus),
    ]
}

fn has_swept_toss_ups(game: &Game) -> bool {
    let is_triple =
        |outcome: &&PuzzleResult| matches!(outcome.segment, Segment::TossUp(TossUp::Triple(_)));
    let solvers: Vec<Seat> = game
        .puzzle_results()
        .iter()
        .filter(is_triple)
        .filter_map(|outcome| outcome.solver)
        .collect();
    matches!(solvers[..], [first, second, third]
        if first == second && first == third && is_person(game, first))
}

fn has_beaten_hard_computer(game: &Game) -> bool {
    let mut winners = game.standings().into_iter().filter(|&(rank, ..)| rank == 1);
    game.is_over()
        && game.players().iter().any(|player| player.computer() == Some(Level::Hard))
        && winners.all(|(_, seat, _)| is_person(game, seat))
}

fn is_person(game: &Game, seat: Seat) -> bool {
    game.players()[seat.0].computer().is_none()
}
