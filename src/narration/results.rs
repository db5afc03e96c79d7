//! Text for the host of Wheel of Fortune: the upcoming answers, the standings, and the result of
//! each puzzle.

use super::fortune::{prompt, title};
use crate::arcade::GameWatcher;
use crate::games::fortune::{Effort, Game, Phase, Player, PuzzleResult, Segment, ShowSlot};
use crate::games::puzzle::Puzzle;
use crate::text::{capitalized, clean, counted};

pub(crate) const NO_GAME: &str = "There is no saved game of Wheel of Fortune.";
pub(crate) const GUEST_GAMES_NOT_SAVED: &str =
    "A guest's game, as with --seed or in a second copy, is not saved and cannot be followed.";

/// The name that a puzzle list uses for a segment of the show. `None` means a spare puzzle.
pub(crate) fn show_slot_name(segment: Option<Segment>) -> String {
    match segment.map_or(Some(ShowSlot::Spare), ShowSlot::of) {
        Some(place) => place.to_string(),
        None if segment == Some(Segment::Classic) => "classic".to_owned(),
        None => "tie-break".to_owned(),
    }
}

/// Every player's total on one line, highest first: "Ana $2,000, Ben $500".
pub(crate) fn scores(game: &Game) -> String {
    let score = |(.., player): (_, _, &Player)| format!("{} {}", player.name(), player.total());
    game.standings().into_iter().map(score).collect::<Vec<_>>().join(", ")
}

/// A line for each player, with their rank, total and prizes: "1. Ana $2,000".
pub(crate) fn standings(game: &Game) -> Vec<String> {
    let line = |(rank, _, player): (usize, _, &Player)| {
        let prizes = player.prizes().iter().map(|prize| format!(", {prize}"));
        clean(&format!(
            "{rank}. {} {}{}",
            player.name(),
            player.total(),
            prizes.collect::<String>()
        ))
    };
    game.standings().into_iter().map(line).collect()
}

/// How one puzzle ended: "Round 1: solved by Ana with 4 of 9 hidden, 2 misses".
fn puzzle_summary(game: &Game, outcome: &PuzzleResult) -> String {
    let Effort { misses, wrong_guesses, hint_shown } = outcome.effort;
    let ending = match outcome.solver {
        Some(seat) => format!("solved by {}", game.players()[seat.0].name()),
        None if outcome.skipped => "skipped".to_owned(),
        None => "not solved".to_owned(),
    };
    let plural = |count| if count == 1 { "" } else { "es" };
    let parts = [
        Some(format!("{ending} with {} of {} hidden", outcome.hidden, outcome.letter_count())),
        (misses > 0).then(|| format!("{misses} miss{}", plural(misses))),
        (wrong_guesses > 0)
            .then(|| format!("{wrong_guesses} wrong guess{}", plural(wrong_guesses))),
        hint_shown.then(|| "hint shown".to_owned()),
    ];
    format!(
        "{}: {}",
        capitalized(&show_slot_name(Some(outcome.segment))),
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

/// The standings, followed by the result of each puzzle.
pub(crate) fn report(game: &Game, shows_answer: bool) -> String {
    let heading = if game.is_over() { "Final standings" } else { "Standings so far" };
    let (standings, count) =
        (standings(game).join("\n"), counted(game.puzzle_results().len(), "puzzle"));
    format!(
        "{heading}:\n{standings}\n\n{count}, hardest first:\n{}",
        puzzle_summaries(game, shows_answer)
    )
}

/// The result of each puzzle, hardest first. An answer that is still hidden on the board is
/// included only if `shows_answer` is set.
pub(crate) fn puzzle_summaries(game: &Game, shows_answer: bool) -> String {
    let mut lines = Vec::new();
    for outcome in game.hardest_first() {
        let is_secret = *outcome.puzzle == *game.board().puzzle() && !game.board().is_complete();
        let phrase =
            if is_secret && !shows_answer { "(not shown)" } else { &outcome.puzzle.phrase };
        let hard_label = if outcome.is_hard() { " (hard)" } else { "" };
        lines.push(format!("{}{hard_label}\n  {}.", clean(phrase), puzzle_summary(game, outcome)));
    }
    lines.join("\n")
}

/// "Round 1 (Birds): GREY HERON".
fn answer_line(segment: Option<Segment>, puzzle: &Puzzle) -> String {
    let category = puzzle.category.iter().map(|category| format!(" ({})", clean(category)));
    let (place, phrase) = (capitalized(&show_slot_name(segment)), clean(&puzzle.phrase));
    format!("{place}{}: {phrase}", category.collect::<String>())
}

/// The [`answer_line`], with the puzzle's hint on a second line if it has one.
fn answer_with_hint(segment: Option<Segment>, puzzle: &Puzzle) -> String {
    let hint = puzzle.hint.iter().map(|hint| format!("\n  Hint: {}", clean(hint)));
    format!("{}{}", answer_line(segment, puzzle), hint.collect::<String>())
}

/// The host's answer sheet: every puzzle of the game in playing order, and then the spares.
pub(crate) fn answer_sheet(game: &Game) -> String {
    let played = game.puzzle_results().iter().filter(|outcome| !outcome.skipped);
    let mut lines: Vec<_> =
        played.map(|each| answer_with_hint(Some(each.segment), &each.puzzle)).collect();
    if !matches!(game.phase(), Phase::Break { .. } | Phase::Over { .. }) {
        lines.push(answer_with_hint(Some(game.segment()), game.board().puzzle()));
    }
    lines.extend(
        game.upcoming_puzzles().iter().map(|(segment, puzzle)| answer_with_hint(*segment, puzzle)),
    );
    lines.join("\n")
}

/// The answers of the next `count` puzzles, and of the puzzle that would replace a skipped one.
pub(crate) fn upcoming_answers(game: &Game, count: usize) -> Vec<String> {
    let planned = game.upcoming_puzzles().into_iter().filter(|(segment, _)| segment.is_some());
    let skip = game.replacement_puzzle();
    let planned = planned.take(count).map(|(segment, puzzle)| answer_line(segment, &puzzle));
    planned.chain(skip.map(|puzzle| format!("If you skip: {}", clean(&puzzle.phrase)))).collect()
}

/// Warns that the host's window may not match the game on screen: the profile is unreadable, it has
/// no game, or nobody is playing.
pub(crate) fn watcher_warning(watcher: &GameWatcher) -> Option<String> {
    match (watcher.read_error(), watcher.game()) {
        (Some(error), _) => Some(format!("{error}.")),
        (None, None) => Some(format!("{NO_GAME} {GUEST_GAMES_NOT_SAVED}")),
        _ => (!watcher.is_live())
            .then(|| format!("Nobody is playing this saved game now. {GUEST_GAMES_NOT_SAVED}")),
    }
}

/// The whole text of the host's window in `--plain` mode.
pub(crate) fn host_window(watcher: &GameWatcher) -> String {
    let describe = |game: &Game| {
        let now = answer_with_hint(Some(game.segment()), game.board().puzzle());
        let next = ["Next:".to_owned()].into_iter().chain(upcoming_answers(game, 1));
        let head = [format!("{}. {}", title(game), prompt(game)), now];
        head.into_iter()
            .chain(next)
            .chain([format!("Scores: {}", scores(game))])
            .collect::<Vec<_>>()
    };
    let lines =
        watcher_warning(watcher).into_iter().chain(watcher.game().into_iter().flat_map(describe));
    lines.collect::<Vec<_>>().join("\n")
}
