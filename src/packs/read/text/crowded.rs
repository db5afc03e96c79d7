//! Lines that hold several items each, as a handout does to save paper.

use crate::packs::limits;
use crate::packs::read::marks::numbered;
use crate::packs::read::share::{SAMPLE, most};

/// The text with `\r` between the items that share a line, if it has such lines.
pub(super) fn spread(text: &str) -> Option<String> {
    let sample: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let spread: fn(&str) -> String = match sample[..] {
        [only] if are_cards(only) => |line| line.replace(';', "\r"),
        // Word's bullet of the second level is pasted as the letter o and a tab.
        _ if sample.iter().filter(|line| line.starts_with("o\t")).count() >= 3 => |line| {
            line.strip_prefix("o\t").map_or_else(|| line.to_owned(), |item| format!(" ◦ {item}"))
        },
        _ if most(&sample, |line| between_bullets(line).len() > 2) => {
            |line| between_bullets(line).join("\r")
        }
        _ if shares_numbers(&sample) => |line| numbered_items(line).join("\r"),
        _ => return None,
    };
    Some(text.lines().map(|line| spread(line) + "\n").collect())
}

/// Quizlet can put all of its cards on one line: `word,meaning;word,meaning`.
fn are_cards(line: &str) -> bool {
    let mut cards = line.split_terminator(';');
    cards.clone().nth(2).is_some() && cards.all(|card| card.contains([',', '\t']))
}

/// The items of `oak • ash • elm`.
fn between_bullets(line: &str) -> Vec<&str> {
    let items = line.split('•').map(str::trim).filter(|item| !item.is_empty());
    Some(items.collect::<Vec<_>>()).filter(|items| !items.is_empty()).unwrap_or(vec![line])
}

/// The items of `1. oak    6. ash`.
fn numbered_items(line: &str) -> Vec<&str> {
    let Some(first) = numbered(line.trim_start()).filter(|item| item.is_punctuated) else {
        return vec![line];
    };
    let opens_item = |&at: &usize| {
        let after = line[at..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        after.starts_with(['.', ')'])
            && numbered(&line[at..]).is_some_and(|item| !item.rest.is_empty())
    };
    let words = line.match_indices([' ', '\t']).map(|(space, _)| space + 1);
    let later = words.filter(|&at| at > line.len() - first.rest.len()).filter(opens_item);
    let bounds: Vec<usize> =
        [0].into_iter().chain(later.take(limits::ROWS + 1)).chain([line.len()]).collect();
    // The blank that a worksheet has before the next number goes too.
    bounds
        .windows(2)
        .map(|pair| line[pair[0]..pair[1]].trim_end_matches([' ', '\t', '_']))
        .collect()
}

/// Whether lines have several numbers each, which together count without a gap. A number that
/// ends a sentence would not.
fn shares_numbers(sample: &[&str]) -> bool {
    let lines = sample.iter().filter(|line| numbered(line.trim_start()).is_some());
    let items = lines.clone().flat_map(|line| numbered_items(line));
    let mut numbers: Vec<u32> =
        items.filter_map(|item| Some(numbered(item.trim_start())?.number)).collect();
    numbers.sort_unstable();
    most(lines, |line| numbered_items(line).len() > 1)
        && numbers.windows(2).all(|pair| pair[1] - pair[0] <= 1)
}
