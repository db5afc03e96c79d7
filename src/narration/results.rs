//! Text for the host of Wheel of Fortune: the upcoming answers, the standings, and the result of
//! each puzzle.

use std::io;
use std::path::PathBuf;

use super::audience::fill;
use super::setup::rules_name;
use super::{Unit, Wording};
use crate::arcade::GameWatcher;
use crate::games::fortune::{
    Effort, Game, GameResults, Phase, Player, PuzzleResult, Segment, ShowSlot, Standing,
};
use crate::games::puzzle::Puzzle;
use crate::text::{capitalized, clean, counted};

pub(crate) const NO_GAME: &str = "There is no saved game of Wheel of Fortune.";
pub(crate) const GUEST_GAMES_NOT_SAVED: &str =
    "A guest's game, as with --seed or in a second copy, is not saved and cannot be followed.";

/// Every player's total on one line, highest first: "Ana $2,000, Ben $500".
pub(crate) fn scores(game: &Game, unit: Unit) -> String {
    let unit = unit.for_format(game.format());
    let score =
        |(.., player): (_, _, &Player)| format!("{} {}", player.name(), unit.show(player.total()));
    game.standings().into_iter().map(score).collect::<Vec<_>>().join(", ")
}

/// A line for each player, with their rank, total and prizes: "1. Ana $2,000".
pub(crate) fn standings(results: &GameResults, wording: Wording) -> Vec<String> {
    let line = |Standing { rank, name, total, prizes, .. }: &Standing| {
        let first = format!(
            "{rank}. {name}{} {}",
            wording.phrases.colon,
            wording.for_format(results.format).amount(*total)
        );
        clean(&[&[first], &prizes[..]].concat().join(", "))
    };
    results.standings.iter().map(line).collect()
}

/// One line that identifies a past game: "2026-12-25  Race, 10 puzzles, 3 hard. Won by Owls."
pub(crate) fn game_summary(results: &GameResults) -> String {
    let date = results.date.map_or("No date".to_owned(), |date| date.to_string());
    let hard = results.puzzles.iter().filter(|puzzle| puzzle.is_hard()).count();
    let ending = match results.winners().collect::<Vec<_>>()[..] {
        _ if !results.is_over => "Not finished".to_owned(),
        _ if results.format.is_practice() => format!("{} known", super::practice::score(results)),
        [winner] => format!("Won by {}", clean(&winner.name)),
        _ => "A tie".to_owned(),
    };
    let (rules, count) = (rules_name(results.format), counted(results.puzzles.len(), "puzzle"));
    format!("{date}  {rules}, {count}, {hard} hard. {ending}.")
}

/// Says where a workbook of results was saved, or why it was not.
pub(crate) fn save_outcome(saved: &io::Result<PathBuf>) -> String {
    match saved {
        Ok(path) => format!("Saved the results as {}.", path.display()),
        Err(cause) => format!("The results cannot be saved: {cause}."),
    }
}

/// How one puzzle ended: "Round 1: solved by Ana, 4 of 9 hidden, misses: 2".
fn puzzle_summary(results: &GameResults, outcome: &PuzzleResult, wording: Wording) -> String {
    let (phrases, Effort { misses, wrong_guesses, hint_shown }) = (wording.phrases, outcome.effort);
    let ending = match &results.solver_names(outcome)[..] {
        [] if outcome.skipped => phrases.was_skipped.clone(),
        [] => phrases.not_solved.clone(),
        names => fill(&phrases.solved_by, &[("name", &names.join(" + "))]),
    };
    let (hidden, total) = (outcome.hidden, outcome.letter_count());
    let count = |phrase, number: u32| (number > 0).then(|| fill(phrase, &[("number", &number)]));
    let parts = [
        Some(ending),
        Some(fill(&phrases.still_hidden, &[("hidden", &hidden), ("total", &total)])),
        outcome.percent_early.map(|percent| fill(&phrases.early, &[("percent", &percent)])),
        count(&phrases.misses, misses),
        count(&phrases.wrong_guesses, wrong_guesses),
        hint_shown.then(|| phrases.hint_shown.clone()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!("{}: {}", wording.segment(outcome.segment), parts.join(", "))
}

/// Says how many puzzles were hard, and how to play them again.
pub(crate) fn hard_puzzles(count: usize, Wording { phrases, .. }: Wording) -> String {
    match count {
        0 => phrases.no_hard_puzzle.clone(),
        _ => fill(&phrases.play_hard_ones, &[("number", &count)]),
    }
}

/// The standings, followed by the result of each puzzle. See [`puzzle_summaries`] for `secret`.
pub(crate) fn report(results: &GameResults, secret: Option<&Puzzle>, unit: Unit) -> String {
    let heading = if results.is_over { "Final standings" } else { "Standings so far" };
    let wording = Wording::english(unit);
    let (standings, count) =
        (standings(results, wording).join("\n"), counted(results.puzzles.len(), "puzzle"));
    format!(
        "{heading}:\n{standings}\n\n{count}, hardest first:\n{}",
        puzzle_summaries(results, secret, wording)
    )
}

/// The result of each puzzle with its meaning, hardest first. The answer and the meaning of
/// `secret` are left out, because it is still hidden on the board.
pub(crate) fn puzzle_summaries(
    results: &GameResults,
    secret: Option<&Puzzle>,
    wording: Wording,
) -> String {
    let (phrases, mut lines) = (wording.phrases, Vec::new());
    for outcome in results.hardest_first() {
        let puzzle = Some(&*outcome.puzzle).filter(|&puzzle| Some(puzzle) != secret);
        let phrase =
            puzzle.map_or(format!("({})", phrases.not_shown), |puzzle| clean(&puzzle.phrase));
        lines.push(if outcome.is_hard() { format!("{phrase} ({})", phrases.hard) } else { phrase });
        let meaning = puzzle.and_then(|puzzle| puzzle.hint.as_deref());
        lines.extend(
            meaning.map(|meaning| {
                format!("  {}", fill(&phrases.meaning, &[("hint", &clean(meaning))]))
            }),
        );
        lines.push(format!("  {}.", puzzle_summary(results, outcome, wording)));
    }
    lines.join("\n")
}

/// "Round 1 (Birds): GREY HERON".
fn answer_line(segment: Option<Segment>, puzzle: &Puzzle) -> String {
    let category = puzzle.category.iter().map(|category| format!(" ({})", clean(category)));
    let (place, phrase) = (capitalized(&ShowSlot::name_of(segment)), clean(&puzzle.phrase));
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
        (Some(error), _) => Some(error.to_owned()),
        (None, None) => Some(format!("{NO_GAME} {GUEST_GAMES_NOT_SAVED}")),
        _ => (!watcher.is_live())
            .then(|| format!("Nobody is playing this saved game now. {GUEST_GAMES_NOT_SAVED}")),
    }
}

/// The whole text of the host's window in `--plain` mode.
pub(crate) fn host_window(watcher: &GameWatcher, is_classroom: bool) -> String {
    let describe = |game: &Game| {
        let unit = Unit::new(is_classroom || watcher.is_classroom()).for_format(game.format());
        let wording = Wording::english(unit);
        let now = answer_with_hint(Some(game.segment()), game.board().puzzle());
        let next = ["Next:".to_owned()].into_iter().chain(upcoming_answers(game, 1));
        let head = [format!("{}. {}", wording.title(game), wording.prompt(game)), now];
        head.into_iter()
            .chain(next)
            .chain([format!("Scores: {}", scores(game, unit))])
            .collect::<Vec<_>>()
    };
    let lines =
        watcher_warning(watcher).into_iter().chain(watcher.game().into_iter().flat_map(describe));
    lines.collect::<Vec<_>>().join("\n")
}
