//! Splits lines that hold several items each, as on a printed handout.

use crate::packs::limits;
use crate::packs::read::line_syntax::split_number;
use crate::packs::read::proportion::{SAMPLE_ROWS, at_least_half};

/// Puts `\r` between the items that share a line, so that they keep their line number. Returns
/// `None` if the text needs no change.
pub(super) fn separate_items(text: &str) -> Option<String> {
    let sample: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS).collect();
    let separate: fn(&str) -> String = match sample[..] {
        [only] if is_one_line_of_flashcards(only) => |line| line.replace(';', "\r"),
        // Word's second-level bullet is pasted as the letter o and a tab.
        _ if sample.iter().filter(|line| line.starts_with("o\t")).count() >= 3 => |line| {
            line.strip_prefix("o\t").map_or_else(|| line.to_owned(), |item| format!(" ◦ {item}"))
        },
        _ if at_least_half(&sample, |line| between_bullets(line).len() > 2) => {
            |line| between_bullets(line).join("\r")
        }
        _ if has_several_numbers_per_line(&sample) => |line| numbered_items(line).join("\r"),
        _ => return None,
    };
    Some(text.lines().map(|line| separate(line) + "\n").collect())
}

/// Whether a line is a Quizlet export with all its cards on one line: `word,meaning;word,meaning`.
fn is_one_line_of_flashcards(line: &str) -> bool {
    let mut cards = line.split_terminator(';');
    cards.clone().nth(2).is_some() && cards.all(|card| card.contains([',', '\t']))
}

/// Splits a line such as `oak • ash • elm` into its items.
fn between_bullets(line: &str) -> Vec<&str> {
    let items = line.split('•').map(str::trim).filter(|item| !item.is_empty());
    Some(items.collect::<Vec<_>>()).filter(|items| !items.is_empty()).unwrap_or(vec![line])
}

/// Splits a line such as `1. oak    6. ash` into its numbered items.
fn numbered_items(line: &str) -> Vec<&str> {
    let Some(first) = split_number(line.trim_start()).filter(|item| item.is_punctuated) else {
        return vec![line];
    };
    let starts_item = |&at: &usize| {
        let after = line[at..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        after.starts_with(['.', ')'])
            && split_number(&line[at..]).is_some_and(|item| !item.rest.is_empty())
    };
    let words = line.match_indices([' ', '\t']).map(|(space, _)| space + 1);
    let later = words.filter(|&at| at > line.len() - first.rest.len()).filter(starts_item);
    let bounds: Vec<usize> =
        [0].into_iter().chain(later.take(limits::ROWS + 1)).chain([line.len()]).collect();
    // Also remove the blank that a worksheet has before the next number.
    bounds
        .windows(2)
        .map(|pair| line[pair[0]..pair[1]].trim_end_matches([' ', '\t', '_']))
        .collect()
}

/// Whether the lines have several numbered items each. The numbers must be consecutive, which rules
/// out a number at the end of a sentence.
fn has_several_numbers_per_line(sample: &[&str]) -> bool {
    let lines = sample.iter().filter(|line| split_number(line.trim_start()).is_some());
    let items = lines.clone().flat_map(|line| numbered_items(line));
    let mut numbers: Vec<u32> =
        items.filter_map(|item| Some(split_number(item.trim_start())?.number)).collect();
    numbers.sort_unstable();
    at_least_half(lines, |line| numbered_items(line).len() > 1)
        && numbers.windows(2).all(|pair| pair[1] - pair[0] <= 1)
}
