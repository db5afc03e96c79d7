//! What the host reads of Wheel of Fortune: the answers to come, and how each puzzle went.

use super::fortune::{prompt, title};
use crate::arcade::GameWatcher;
use crate::games::fortune::{Effort, Game, Outcome, Phase, Place, Player, Segment};
use crate::games::puzzle::Puzzle;
use crate::text::{capitalized, clean, counted};

pub(crate) const NO_GAME: &str = "There is no saved game of Wheel of Fortune.";
pub(crate) const GUESTS: &str =
    "A guest's game, as with --seed or in a second copy, is not saved and cannot be followed.";

/// A segment, as a list would name it. With none, the puzzle is a spare.
pub(crate) fn place(segment: Option<Segment>) -> String {
    match segment.map_or(Some(Place::Spare), Place::of) {
        Some(place) => place.to_string(),
        None if segment == Some(Segment::Classic) => "classic".to_owned(),
        None => "tie-break".to_owned(),
    }
}

/// Everyone's money, from the first.
pub(crate) fn scores(game: &Game) -> String {
    let score = |(.., player): (_, _, &Player)| format!("{} {}", player.name(), player.total());
    game.standings().into_iter().map(score).collect::<Vec<_>>().join(", ")
}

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

/// Who solved a puzzle, and what it cost.
fn verdict(game: &Game, outcome: &Outcome) -> String {
    let Effort { misses, wrong_guesses, hint_shown } = outcome.effort;
    let ending = match outcome.solver {
        Some(seat) => format!("solved by {}", game.players()[seat.0].name()),
        None if outcome.skipped => "skipped".to_owned(),
        None => "not solved".to_owned(),
    };
    let plural = |count| if count == 1 { "" } else { "es" };
    let parts = [
        Some(format!("{ending} with {} of {} hidden", outcome.hidden, outcome.letters())),
        (misses > 0).then(|| format!("{misses} miss{}", plural(misses))),
        (wrong_guesses > 0)
            .then(|| format!("{wrong_guesses} wrong guess{}", plural(wrong_guesses))),
        hint_shown.then(|| "hint shown".to_owned()),
    ];
    format!(
        "{}: {}",
        capitalized(&place(Some(outcome.segment))),
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

pub(crate) fn report(game: &Game, reveals: bool) -> String {
    let heading = if game.is_over() { "Final standings" } else { "Standings so far" };
    let (standings, count) = (standings(game).join("\n"), counted(game.outcomes().len(), "puzzle"));
    format!("{heading}:\n{standings}\n\n{count}, hardest first:\n{}", recap(game, reveals))
}

/// The puzzles, hardest first. An answer that is still hidden on the board needs `reveals`.
pub(crate) fn recap(game: &Game, reveals: bool) -> String {
    let mut lines = Vec::new();
    for outcome in game.hardest_first() {
        let is_secret = *outcome.puzzle == *game.board().puzzle() && !game.board().is_complete();
        let phrase = if is_secret && !reveals { "(not shown)" } else { &outcome.puzzle.phrase };
        let mark = if outcome.is_hard() { " (hard)" } else { "" };
        lines.push(format!("{}{mark}\n  {}.", clean(phrase), verdict(game, outcome)));
    }
    lines.join("\n")
}

/// A puzzle's place, its category, its answer and its hint.
fn entry(segment: Option<Segment>, puzzle: &Puzzle) -> String {
    let category = puzzle.category.iter().map(|category| format!(" ({})", clean(category)));
    let hint = puzzle.hint.iter().map(|hint| format!("\n  Hint: {}", clean(hint)));
    let (place, phrase) = (capitalized(&place(segment)), clean(&puzzle.phrase));
    format!("{place}{}: {phrase}{}", category.collect::<String>(), hint.collect::<String>())
}

/// Every puzzle of a game in its order, and then the spares.
pub(crate) fn sheet(game: &Game) -> String {
    let played = game.outcomes().iter().filter(|outcome| !outcome.skipped);
    let mut lines: Vec<_> = played.map(|each| entry(Some(each.segment), &each.puzzle)).collect();
    if !matches!(game.phase(), Phase::Break { .. } | Phase::Over { .. }) {
        lines.push(entry(Some(game.segment()), game.board().puzzle()));
    }
    lines.extend(game.running_order().iter().map(|(segment, puzzle)| entry(*segment, puzzle)));
    lines.join("\n")
}

/// The next few puzzles, and the one that a skip would bring.
pub(crate) fn coming(game: &Game, count: usize) -> Vec<String> {
    let planned = game.running_order().into_iter().filter(|(segment, _)| segment.is_some());
    let skip = game.puzzle_for_a_skip();
    let first_line = |entry: String| entry.lines().next().unwrap_or_default().to_owned();
    let planned = planned.take(count).map(|(segment, puzzle)| first_line(entry(segment, &puzzle)));
    planned.chain(skip.map(|puzzle| format!("If you skip: {}", clean(&puzzle.phrase)))).collect()
}

/// Why the host's window may not show what the audience sees, if it may not.
pub(crate) fn warning(watch: &GameWatcher) -> Option<String> {
    match (watch.read_error(), watch.game()) {
        (Some(trouble), _) => Some(format!("{trouble}.")),
        (None, None) => Some(format!("{NO_GAME} {GUESTS}")),
        _ => (!watch.is_live()).then(|| format!("Nobody is playing this saved game now. {GUESTS}")),
    }
}

/// All of the host's window, in lines.
pub(crate) fn for_the_host(watch: &GameWatcher) -> String {
    let of = |game: &Game| {
        let now = entry(Some(game.segment()), game.board().puzzle());
        let next = ["Next:".to_owned()].into_iter().chain(coming(game, 1));
        let head = [format!("{}. {}", title(game), prompt(game)), now];
        head.into_iter()
            .chain(next)
            .chain([format!("Scores: {}", scores(game))])
            .collect::<Vec<_>>()
    };
    let lines = warning(watch).into_iter().chain(watch.game().into_iter().flat_map(of));
    lines.collect::<Vec<_>>().join("\n")
}
