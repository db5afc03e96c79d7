//! Recognises the syntax of a single line: comments, headings, labels, bullets and numbers.

use super::keywords::{NameKind, is_section_title};
use crate::packs::limits;

/// A line that is written as something other than a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpecialLine<'a> {
    /// A comment, or a handout's `Name: ________` or `* = challenge word`.
    Comment,
    /// `# Animals`, which is a heading in some files and a comment in others.
    Hash(&'a str),
    /// `[Animals]`, `== Animals ==` or `## Animals`.
    Heading(&'a str),
    /// `Animals:`
    Colon(&'a str),
    /// `Category: Animals` or `Round 1: Animals`.
    Category(&'a str),
    /// `Difficulty: easy`
    Setting,
    /// `-----`
    Rule,
}

impl<'a> SpecialLine<'a> {
    /// Classifies a line. Returns `None` for ordinary text.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let fits = |text: &str| (1..=limits::CATEGORY_CHARS).contains(&text.chars().count());
        let is_blank_to_fill = |label| line.starts_with(label) && line.contains("____");
        if ["//", "; ", "<!--", "```", "* ="].into_iter().any(|marker| line.starts_with(marker))
            || ["Name", "NAME", "Date", "DATE"].into_iter().any(is_blank_to_fill)
        {
            return Some(Self::Comment);
        }
        if let Some(rest) = line.strip_prefix('#') {
            let text = rest.trim_matches(['#', ' ']);
            return match Self::labelled(text) {
                _ if rest.starts_with(|next: char| next.is_ascii_digit()) => None,
                Some(category @ Self::Category(_)) => Some(category),
                _ if !fits(text) || !text.contains(char::is_alphanumeric) => Some(Self::Comment),
                _ if rest.starts_with('#') => Some(Self::Heading(text)),
                _ => Some(Self::Hash(text)),
            };
        }
        if line.len() >= 3 && line.chars().all(|character| "-=_*~+|: ".contains(character)) {
            return Some(Self::Rule);
        }
        let bracketed = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let bracketed = bracketed.filter(|text| !text.contains("sound:"));
        let is_fenced = |fence: &&str| line.starts_with(fence) && line.ends_with(fence);
        let fenced = ["=", "--", "***"].into_iter().find(is_fenced);
        let fenced = fenced.map(|_| line.trim_matches(['=', '-', '*', ' ']));
        let heading = bracketed.or(fenced).filter(|text| fits(text)).map(Self::Heading);
        let colon = line.strip_suffix(':').filter(|text| fits(text));
        heading.or_else(|| Self::labelled(line)).or(colon.map(Self::Colon))
    }

    /// Classifies a `label: value` line that gives a category or a setting.
    fn labelled(line: &'a str) -> Option<Self> {
        match split_label(line, ':')? {
            (NameKind::Category, value) => Some(Self::Category(value)),
            (NameKind::Unused, value) if is_section_title(line) && !value.contains(',') => {
                Some(Self::Category(value))
            }
            (NameKind::Unused, _) => Some(Self::Setting),
            _ => None,
        }
    }
}

/// Splits a line such as `Hint: it purrs` into the meaning of its label and its value.
pub(super) fn split_label(line: &str, separator: char) -> Option<(NameKind, &str)> {
    let (label, value) =
        line.split_once(separator).filter(|(_, value)| !value.trim().is_empty())?;
    // `A` means "answer" only as a label, so it is not among the keywords.
    let is_answer = label.trim_end_matches(char::is_numeric) == "A";
    let name = if is_answer { NameKind::Answer } else { NameKind::of(label)? };
    (!label.starts_with(char::is_numeric)).then_some((name, value.trim()))
}

/// The text after a leading bullet, tick box or letter such as `b)`, if the line has one.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    // U+F0B7 is what Word's bullet becomes when it is pasted.
    let after_symbol = line.strip_prefix(['•', '◦', '▪', '‣', '·', '●', '○', '■', '☐', '\u{f0b7}']);
    let after_ascii = line.strip_prefix(['-', '*', '+', '–', '—', '>']);
    let after_letter =
        line.strip_prefix(|c: char| c.is_ascii_alphabetic()).and_then(|s| s.strip_prefix(')'));
    let is_dash_on_word =
        |rest: &&str| line.starts_with('-') && rest.starts_with(char::is_alphabetic);
    let spaced = after_ascii.or(after_letter).filter(|rest| rest.starts_with(char::is_whitespace));
    let rest = after_symbol.or(spaced).or(after_ascii.filter(is_dash_on_word))?.trim_start();
    let unticked = ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| rest.strip_prefix(tick));
    Some(unticked.unwrap_or(rest))
}

/// The number at the start of a line, and the text after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct NumberedLine<'a> {
    pub(super) number: u32,
    /// Whether the number is written as `3.` or `3)`. Otherwise it may be part of the phrase.
    pub(super) is_punctuated: bool,
    pub(super) rest: &'a str,
}

pub(super) fn split_number(line: &str) -> Option<NumberedLine<'_>> {
    // A worksheet may have a blank to write in before the number.
    let line = line.trim_start_matches('_').trim_start_matches(' ');
    let line = line.strip_prefix(['(', '#']).unwrap_or(line);
    let (digits, after) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let number = digits.parse().ok()?;
    let dashed = after.strip_prefix(" - ").or(after.strip_prefix("- "));
    let punctuated = dashed.or(after.strip_prefix(".-")).or(after.strip_prefix(['.', ')', ':']));
    let rest = match punctuated {
        Some(rest) if dashed.is_none() && rest.starts_with(|c: char| c.is_ascii_digit()) => None,
        Some(rest) => Some(rest),
        None => after.strip_prefix(char::is_whitespace),
    };
    Some(NumberedLine { number, is_punctuated: punctuated.is_some(), rest: rest?.trim_start() })
}

/// Splits a line such as `b. Heron` into its letter or Roman numeral and the text after it.
pub(super) fn split_letter(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(['.', ')'])?;
    let is_letter = label.len() == 1 && label.starts_with(char::is_alphabetic);
    let is_numeral = !label.is_empty() && label.chars().all(|digit| "ivxlIVXL".contains(digit));
    (is_letter || is_numeral).then_some((label, rest.strip_prefix([' ', '\t'])?.trim_start()))
}

/// Whether a line is an item of a bulleted or numbered list.
pub(super) fn is_list_item(line: &str) -> bool {
    after_bullet(line).is_some() || split_number(line).is_some_and(|line| line.is_punctuated)
}

/// Whether a cell is only a bullet or a list number. A single dash means an empty cell instead.
pub(super) fn is_bullet(cell: &str) -> bool {
    let item = format!("{cell} x");
    cell != "-"
        && is_list_item(&item)
        && after_bullet(&item).or(split_number(&item).map(|item| item.rest)) == Some("x")
}

pub(super) fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}
