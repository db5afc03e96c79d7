//! The sentences of a practice. They are always in English.

use super::Unit;
use crate::games::fortune::{Game, GameResults};
use crate::text::{clean, counted};

pub(crate) const RULES: &[&str] = &[
    "Type the word for the hint. Case, spaces and accents do not matter. A word without a hint starts \
     with every second letter shown.",
    "A wrong answer shows the letters that were right from the start, and one more. You can also ask \
     for a letter. Either makes the word a hard one, and it comes again until you know it.",
    "Your result is the number of words that you knew the first time.",
];

/// "7 of 15" or, for a word that has come back, "3 of 15, again".
pub(crate) fn progress(game: &Game) -> String {
    let segments = game.format().segments();
    let number = segments.iter().position(|&word| word == game.segment()).unwrap_or(0) + 1;
    format!(
        "{number} of {}{}",
        segments.len(),
        if game.is_first_showing() { "" } else { ", again" }
    )
}

pub(super) fn word_ended(phrase: &str, is_typed: bool, comes_again: bool) -> String {
    let (start, end) = (
        if is_typed { "Right:" } else { "It is" },
        if comes_again { " It will come again." } else { "" },
    );
    format!("{start} {}.{end}", phrase.trim_end_matches('.'))
}

/// "2 of 3": the words that were known the first time, and all the words.
pub(crate) fn score(results: &GameResults) -> String {
    let known = results.standings.iter().map(|player| Unit::Points.show(player.total));
    format!("{} of {}", known.collect::<String>(), results.format.segments().len())
}

pub(crate) fn result(results: &GameResults) -> String {
    let (seen, text) = (results.puzzles.len(), format!("{} right the first time", score(results)));
    if seen < results.format.segments().len() {
        return format!("{text}, stopped after {}.", counted(seen, "word"));
    }
    text + "."
}

/// The text for the teacher: the list, the pupil's name if there is one, the result, and the hard
/// words with their meanings.
pub(crate) fn report(results: &GameResults, list: Option<&str>, name: &str) -> String {
    let date = results.date.map(|date| format!(" {date}")).unwrap_or_default();
    let list = list.map(|list| format!(": {list}")).unwrap_or_default();
    let mut lines = vec![format!("spincade practice{date}{list}")];
    lines.extend(
        Some(clean(name)).filter(|name| !name.is_empty()).map(|name| format!("Name: {name}")),
    );
    lines.push(result(results));
    let hard = results.hardest_first().into_iter().filter(|word| word.is_hard());
    for (index, word) in hard.enumerate() {
        lines.extend((index == 0).then(|| "Hard words:".to_owned()));
        let meaning = word.puzzle.hint.as_ref().map(|hint| format!(": {hint}")).unwrap_or_default();
        lines.push(format!("  {}", clean(&(word.puzzle.phrase.clone() + &meaning))));
    }
    lines.join("\n")
}
