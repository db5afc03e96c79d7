//! Small functions that clean and format text.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The zero-width non-joiner and joiner. Persian needs them for its spelling, and so do emoji such as 👩‍🏫.
pub(crate) const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// Makes text from a file or a player safe to show on one line. Each run of white space becomes one
/// space, the ends are trimmed, and invisible characters are removed.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let visible = word.chars().filter(|&character| !is_invisible(character));
        let mut visible = visible.skip_while(|character| JOINERS.contains(character)).peekable();
        if !cleaned.is_empty() && visible.peek().is_some() {
            cleaned.push(' ');
        }
        cleaned.extend(visible);
    }
    cleaned
}

/// Removes the invisible characters that a terminal could act on, but keeps line breaks and tabs.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|character| !matches!(character, '\n' | '\t') && is_invisible(character), "")
}

/// The text in lower case and without accents, as a search compares it.
pub(crate) fn searchable(text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() {
        text
    } else {
        text.nfd().filter(|&mark| !is_combining_mark(mark)).collect()
    }
}

/// Whether this is a control character, has no width, or changes the direction of the text. The
/// [`JOINERS`] are not counted.
pub(crate) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// Escapes text for a CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe
/// in front. Negative numbers and fractions, such as `-12` and `-10/343`, are left as they are.
pub(crate) fn spreadsheet_cell(text: &str) -> Cow<'_, str> {
    let is_number =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let is_negative_number =
        text.strip_prefix('-').is_some_and(|number| number.splitn(2, '/').all(is_number));
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative_number {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// Returns the text with its first letter in upper case.
pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Makes a sentence of an error's message, which may have no capital letter and no full stop.
pub(crate) fn sentence(message: impl Display) -> String {
    format!("{}.", capitalized(message.to_string().trim_end_matches('.')))
}

/// Formats a count with commas between the thousands: `1,000,000`.
pub(crate) fn group_digits(count: impl Display) -> String {
    let digits = count.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// Formats a count and a noun, which is plural unless the count is 1: `1 spin`, `2,000 spins`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = group_digits(count);
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Joins names with commas. Of many names, it gives the first few and counts the rest.
pub(crate) fn some_of(names: &[String]) -> String {
    const MAX_NAMED: usize = 8;
    match names.split_at_checked(MAX_NAMED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_escaped_and_numbers_are_not() {
        for text in ["=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "-", "-ing", "-inf", "-1/2/3"] {
            assert_eq!(spreadsheet_cell(text), format!("'{text}"));
        }
        for text in ["-12", "-0.5", "-1.5e-7", "-10/343", "00", "", "a=b", "'tis"] {
            assert_eq!(spreadsheet_cell(text), text);
        }
    }

    #[test]
    fn cleaning_removes_control_characters_and_extra_spaces() {
        assert_eq!(clean(" a\x1b[2J\u{9b}b \x07 \r\n\u{202e}c\u{a0}d "), "a[2Jb c d");
    }
}
