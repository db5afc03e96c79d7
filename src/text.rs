//! Small things done to text, wherever it is shown.

use std::borrow::Cow;
use std::fmt::Display;

/// Text from a file or a player, made safe to show: on one line, with single spaces, and with
/// nothing that a terminal would act on.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let mut visible = word.chars().filter(|&character| !is_invisible(character)).peekable();
        if !cleaned.is_empty() && visible.peek().is_some() {
            cleaned.push(' ');
        }
        cleaned.extend(visible);
    }
    cleaned
}

/// Lines of text with their spacing kept, and nothing else that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|character| !matches!(character, '\n' | '\t') && is_invisible(character), "")
}

/// Control characters, and the marks that have no width or reorder the text around them.
pub(crate) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// An apostrophe makes a spreadsheet take as text what it would otherwise work out.
pub(crate) fn spreadsheet_cell(text: &str) -> Cow<'_, str> {
    let is_number =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let is_negative_figure =
        text.strip_prefix('-').is_some_and(|figure| figure.splitn(2, '/').all(is_number));
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative_figure {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// The text with a capital first letter.
pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A count with its thousands separated: `1,000,000`.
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

/// A count and its noun: `1 spin`, `2,000 spins`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = group_digits(count);
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text_and_figures_stay() {
        for text in ["=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "-", "-ing", "-inf", "-1/2/3"] {
            assert_eq!(spreadsheet_cell(text), format!("'{text}"));
        }
        for text in ["-12", "-0.5", "-1.5e-7", "-10/343", "00", "", "a=b", "'tis"] {
            assert_eq!(spreadsheet_cell(text), text);
        }
    }

    #[test]
    fn nothing_a_terminal_acts_on_survives_cleaning() {
        assert_eq!(clean(" a\x1b[2J\u{9b}b \x07 \r\n\u{202e}c\u{a0}d "), "a[2Jb c d");
    }
}
