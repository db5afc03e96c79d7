//! Recognises column names, JSON keys, headings and sheet names by the words in `keywords.txt`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::packs::options::Field;

const KEYWORDS: &str = include_str!("keywords.txt");

/// What a column name or a JSON key means. If two columns could be the same field, the earlier
/// variant wins: next to `answer`, a `puzzle` column holds the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NameKind {
    /// Something that is not played, such as an id, a date or a difficulty.
    Unused,
    Category,
    Hint,
    Answer,
    Phrase,
    /// Often a category, but it could be something else.
    Kind,
    Definition,
    /// Often a phrase, but it could name a whole list.
    Title,
    Language,
    /// A word such as `Country`, which only shows that its row is a header.
    Other,
}

impl NameKind {
    /// The meaning of a cell or key, such as `puzzleText`, if every word in it is a keyword.
    pub(super) fn of(text: &str) -> Option<Self> {
        let names: Option<Vec<_>> = words(text).iter().map(|word| Self::of_word(word)).collect();
        let name = names?.into_iter().min();
        if text == "#" || name.is_some() && text.ends_with('#') { Some(Self::Unused) } else { name }
    }

    /// The meaning of any keyword in the text. Use it only for text that is known to be a name.
    pub(super) fn of_any_word(text: &str) -> Option<Self> {
        Self::of(text).or_else(|| words(text).iter().filter_map(|word| Self::of_word(word)).min())
    }

    fn of_word(word: &str) -> Option<Self> {
        let lists = [
            (Self::Unused, "unused"),
            (Self::Category, "category"),
            (Self::Hint, "hint"),
            (Self::Answer, "answer"),
            (Self::Phrase, "phrase"),
            (Self::Kind, "kind"),
            (Self::Definition, "definition"),
            (Self::Title, "title"),
            (Self::Language, "language"),
            (Self::Other, "other"),
        ];
        lists.into_iter().find_map(|(name, list)| is_in(list, word).then_some(name))
    }

    pub(super) fn field(self) -> Option<Field> {
        match self {
            Self::Answer | Self::Phrase | Self::Title => Some(Field::Phrase),
            Self::Category | Self::Kind => Some(Field::Category),
            Self::Hint | Self::Definition => Some(Field::Hint),
            Self::Unused => Some(Field::Unused),
            Self::Language | Self::Other => None,
        }
    }

    /// Whether this name can only mean the text that players guess.
    pub(super) fn always_means_phrase(self) -> bool {
        matches!(self, Self::Answer | Self::Phrase)
    }
}

/// The index of the name that most strongly means `field`.
pub(super) fn best_match(names: &[Option<NameKind>], field: Field) -> Option<usize> {
    let candidates =
        names.iter().enumerate().filter_map(|(position, name)| Some(((*name)?, position)));
    candidates.filter(|(name, _)| name.field() == Some(field)).min().map(|(_, position)| position)
}

/// Whether this is a category that many lists have, such as `Food & Drink`.
pub(in crate::packs) fn is_common_category(text: &str) -> bool {
    let is_common = |word: &String| {
        [word, word.strip_suffix('s').unwrap_or(word)].iter().any(|w| is_in("usual category", w))
    };
    match &words(text)[..] {
        [] => false,
        [word] if is_in("small word", word) => false,
        // Text such as `the house` is more likely to be a word's translation than a category.
        all @ [first, ..] => first != "the" && all.iter().all(is_common),
    }
}

/// Whether all the cells name the same language, as `inglés` and `English` do.
pub(super) fn name_one_language<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let names: Vec<String> = cells.take(3).map(|cell| words(cell).concat()).collect();
    let mut languages = KEYWORDS.lines().filter(|line| line.contains(" = "));
    languages.any(|line| {
        names.iter().all(|name| line.split(" = ").any(|known| words(known).concat() == *name))
    })
}

/// Whether this is a numbered part of a course, such as `Week 3` or `Unit 2 - Food`.
pub(super) fn is_section_title(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(word, rest)| {
        rest.starts_with(|first: char| first.is_ascii_digit()) && is_one_of("part", word)
    })
}

/// Whether this is a common category or a section title.
pub(super) fn is_group_name(text: &str) -> bool {
    is_common_category(text) || is_section_title(text)
}

/// Whether this names the list itself. `Words` does, but `Phrases` is as likely to be a category.
pub(super) fn is_list_name(text: &str) -> bool {
    NameKind::of(text).is_some_and(NameKind::always_means_phrase) && !is_common_category(text)
}

/// Whether a line has a word that is typical of a list's title.
pub(super) fn has_title_word(text: &str) -> bool {
    words(text).iter().any(|word| is_in("list word", word))
}

/// Whether this is a value such as `easy` or `der`, which repeats but is not a category.
pub(super) fn is_attribute_value(text: &str) -> bool {
    is_one_of("code", text)
}

pub(super) fn is_round_column(column: &str) -> bool {
    is_one_of("round", column)
}

/// Whether this is the word in the name of a quiz's column, such as `Answer 1` or `Option B`.
pub(super) fn is_option_word(word: &str) -> bool {
    is_one_of("option", word) || is_one_of("answer", word)
}

/// Whether a column's name says that it has a quiz's correct answers.
pub(super) fn has_correct_word(column: &str) -> bool {
    words(column).iter().any(|word| is_in("correct", word))
}

pub(super) fn is_notes_sheet(sheet: &str) -> bool {
    is_in("notes sheet", &words(sheet).concat())
}

/// Whether a sheet has a name such as `Sheet2` or `Puzzles`, which is not a category.
pub(super) fn is_default_sheet_name(sheet: &str) -> bool {
    is_one_of("default sheet", sheet) || is_list_name(sheet)
}

/// Whether the text is a single word from the section `list` of `keywords.txt`.
fn is_one_of(list: &str, text: &str) -> bool {
    matches!(&words(text)[..], [word] if is_in(list, word))
}

/// Whether a normalised word is in the section `list` of `keywords.txt`.
fn is_in(list: &str, word: &str) -> bool {
    static LISTS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
        let sections = KEYWORDS.split('[').filter_map(|text| text.split_once(']'));
        let read = |text: &str| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(str::split_whitespace).flat_map(words).collect()
        };
        sections.map(|(name, text)| (name, read(text))).collect()
    });
    LISTS.get(list).is_some_and(|words| words.contains(word))
}

/// Splits a name into words, in lower case and without accents. It also splits camel case. Text
/// that is too long to be a name gives no words.
fn words(text: &str) -> Vec<String> {
    const LONGEST_NAME: usize = 60;
    if text.len() > LONGEST_NAME {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut after_lowercase = false;
    for character in text.nfd().filter(|&character| !is_combining_mark(character)) {
        if after_lowercase && character.is_uppercase() {
            spaced.push(' ');
        }
        after_lowercase = character.is_lowercase();
        spaced.push(character);
    }
    let lower = spaced.to_lowercase().replace('ł', "l").replace('ı', "i");
    let words = lower.split(|character: char| !character.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_recognised_however_it_is_written() {
        for (text, name) in [
            ("puzzleText", NameKind::Phrase),
            ("CATEGORY_NAME", NameKind::Category),
            ("Puzzle #", NameKind::Unused),
            ("Word count", NameKind::Unused),
            ("HASLO", NameKind::Phrase),
            ("Κατηγορία", NameKind::Category),
            ("Hint 1", NameKind::Hint),
        ] {
            assert_eq!(NameKind::of(text), Some(name), "{text}");
        }
    }

    #[test]
    fn a_phrase_that_contains_a_keyword_is_not_a_name() {
        assert_eq!(NameKind::of("The last word"), None);
        assert_eq!(NameKind::of_any_word("Word to guess"), Some(NameKind::Phrase));
    }
}
