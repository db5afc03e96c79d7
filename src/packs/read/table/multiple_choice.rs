//! Multiple-choice quizzes, in which one column says which of several options is correct.

use super::Table;
use crate::packs::error::Cause;
use crate::packs::read::keywords::{NameKind, has_correct_word, is_option_word};
use crate::packs::read::proportion::at_least_half;
use crate::packs::read::row::Row;

/// If the table is a multiple-choice quiz, writes the text of each correct option into the column
/// of correct answers, and returns the index of that column. It fails if the table is such a quiz
/// but does not say which options are correct.
pub(super) fn resolve(table: &mut Table) -> Result<Option<usize>, Cause> {
    let names = table.names();
    let named = |kind| names.iter().position(|name| NameKind::of_any_word(name) == Some(kind));
    if named(NameKind::Definition).is_none() {
        return Ok(None);
    }
    let options: Vec<usize> = (0..names.len()).filter(|&at| is_option_name(&names[at])).collect();
    let others = (0..names.len()).filter(|at| !options.contains(at));
    let marked = others.clone().find(|&at| has_correct_word(&names[at]));
    let key = marked
        .or(others.into_iter().find(|&at| NameKind::of(&names[at]) == Some(NameKind::Answer)));

    if options.len() < 2 {
        // In JSON the options may be one array, of which only the first item has been kept.
        let has_labels = |key| at_least_half(&table.rows, |row| is_label(row.cell(key)));
        let is_quiz = marked.is_some_and(has_labels) && named(NameKind::Phrase).is_none();
        return if is_quiz { Err(Cause::MultipleChoice) } else { Ok(None) };
    }
    let Some(key) = key else {
        // Two columns of answers may be two ways to say the same thing.
        return if options.len() > 2 { Err(Cause::MultipleChoice) } else { Ok(None) };
    };
    if table.rows.iter().any(|row| row.cell(key) == "0")
        || !at_least_half(&table.rows, |row| correct_option(row, key, &options).is_some())
    {
        return Err(Cause::MultipleChoice);
    }
    for row in table.rows.iter_mut().filter(|row| row.cells.len() > key) {
        row.cells[key] = correct_option(row, key, &options).unwrap_or_default().to_owned();
    }
    Ok(Some(key))
}

/// Whether a column has a name such as `Answer 1`, `Option B (optional)` or `C`.
pub(super) fn is_option_name(name: &str) -> bool {
    let rest = name.trim_start_matches(char::is_alphabetic);
    let word = &name[..name.len() - rest.len()];
    let label = rest.trim_start_matches([' ', '_']).split_whitespace().next().unwrap_or_default();
    is_label(name) || is_option_word(word) && is_label(label)
}

fn is_label(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'a'..=b'h' | b'A'..=b'H'])
}

/// The text of a row's correct answer. The cell at `key` has that text, or the option's number or
/// letter. If it lists several options, the first is used.
fn correct_option<'a>(row: &'a Row, key: usize, options: &[usize]) -> Option<&'a str> {
    let given = row.cell(key);
    let first = given.split([',', ';']).next().unwrap_or_default().trim();
    let label = if is_option_name(first) { first.chars().next_back() } else { None };
    let index = match label.map(|label| label.to_ascii_lowercase()) {
        Some(letter @ 'a'..='h') => letter as usize - 'a' as usize,
        Some(digit @ '1'..='9') => digit as usize - '1' as usize,
        _ => return Some(given).filter(|given| !given.is_empty()),
    };
    options.get(index).map(|&column| row.cell(column))
}
