//! Lines that hold several items each, as a handout does to save paper.

use std::collections::BTreeSet;

use super::{Line, SAMPLE};
use crate::packs::limits;
use crate::packs::read::holds_for;
use crate::packs::read::marks::numbered;

/// Enough items to pass the limit.
const MOST: usize = limits::ROWS + 1;

/// Gives each item a line of its own, under the number of the line that it shared.
pub(super) fn spread(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let items: fn(&str) -> Vec<&str> = match sample {
        [only] if are_cards(only.text) => |text| text.split_terminator(';').take(MOST).collect(),
        _ if holds_for(50, sample, |line| between_bullets(line.text).len() > 2) => between_bullets,
        _ if shares_numbers(sample) => numbered_items,
        _ => return lines,
    };
    let spread = lines.iter().flat_map(|&Line { number, text }| {
        items(text).into_iter().map(move |text| Line { number, text })
    });
    spread.take(MOST).collect()
}

/// Quizlet can put all of its cards on one line: `word,meaning;word,meaning`.
fn are_cards(text: &str) -> bool {
    let mut cards = text.split_terminator(';');
    cards.clone().nth(2).is_some() && cards.all(|card| card.contains([',', '\t']))
}

/// The items of `oak • ash • elm`.
fn between_bullets(text: &str) -> Vec<&str> {
    text.split('•').map(str::trim).filter(|item| !item.is_empty()).take(MOST).collect()
}

/// The items of `1. oak    6. ash`.
fn numbered_items(text: &str) -> Vec<&str> {
    let Some(first) = numbered(text.trim_start()).filter(|item| item.is_punctuated) else {
        return vec![text];
    };
    let opens_item = |at: &usize| {
        let rest = &text[*at..];
        let after = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        after.starts_with(['.', ')']) && numbered(rest).is_some_and(|item| !item.rest.is_empty())
    };
    let words = text.match_indices([' ', '\t']).map(|(space, _)| space + 1);
    let later = words.filter(|&at| at > text.len() - first.rest.len()).filter(opens_item);
    let bounds: Vec<usize> = [0].into_iter().chain(later.take(MOST)).chain([text.len()]).collect();
    // The blank that a worksheet has before the next number goes too.
    bounds
        .windows(2)
        .map(|pair| text[pair[0]..pair[1]].trim_end_matches([' ', '\t', '_']))
        .collect()
}

/// Whether lines have several numbers each, which together count without a gap. A number that
/// ends a sentence would not.
fn shares_numbers(sample: &[Line]) -> bool {
    let numbers_of = |line: &Line| -> Vec<u32> {
        let items = numbered_items(line.text).into_iter();
        items.filter_map(|item| Some(numbered(item.trim_start())?.number)).collect()
    };
    let lines: Vec<Vec<u32>> = sample.iter().map(numbers_of).filter(|n| !n.is_empty()).collect();
    let all: BTreeSet<u32> = lines.iter().flatten().copied().collect();
    holds_for(50, &lines, |numbers| numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b))
        && all.iter().zip(all.iter().skip(1)).all(|(number, next)| next - number == 1)
}
