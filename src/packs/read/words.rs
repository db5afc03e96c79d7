//! What the words in `words.txt` say of a column, a key, a heading or a sheet.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::packs::options::Field;

/// What a name says that its column holds. Where two columns could be the same field, the
/// earlier variant wins: beside an `answer`, a `puzzle` is its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    /// An id, a date, a difficulty: nothing that is played.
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
    /// A word such as `Country`, which shows that its row is a header and no more.
    Other,
}

impl Name {
    /// The meaning of a cell or key in which every word is known, such as `puzzleText`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let names: Option<Vec<_>> = words(text).iter().map(|word| Self::of_word(word)).collect();
        let name = names?.into_iter().min();
        if text == "#" || name.is_some() && text.ends_with('#') { Some(Self::Unused) } else { name }
    }

    /// The meaning of any known word in text that is certain to be a name.
    pub(super) fn within(text: &str) -> Option<Self> {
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

    /// Whether it can only mean what is to be guessed.
    pub(super) fn is_surely_phrase(self) -> bool {
        matches!(self, Self::Answer | Self::Phrase)
    }
}

/// The position of the name with the best claim to be `field`.
pub(super) fn best(names: &[Option<Name>], field: Field) -> Option<usize> {
    let claims = names.iter().enumerate().filter_map(|(position, name)| Some(((*name)?, position)));
    claims.filter(|(name, _)| name.field() == Some(field)).min().map(|(_, position)| position)
}

/// Whether this is a category that many lists have, such as `Food & Drink`.
pub(in crate::packs) fn is_usual_category(text: &str) -> bool {
    let is_usual = |word: &String| {
        [word, word.strip_suffix('s').unwrap_or(word)].iter().any(|w| is_in("usual category", w))
    };
    match &words(text)[..] {
        [] => false,
        [word] if is_in("small word", word) => false,
        // `the house` is a translation.
        all @ [first, ..] => first != "the" && all.iter().all(is_usual),
    }
}

/// Whether this names a part of a course, such as `Week 3` or `Unit 2 - Food`.
pub(super) fn is_numbered_part(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(word, rest)| {
        rest.starts_with(|first: char| first.is_ascii_digit()) && is_one_of("part", word)
    })
}

pub(super) fn names_a_group(text: &str) -> bool {
    is_usual_category(text) || is_numbered_part(text)
}

/// Whether this names the list itself. `Words` does, but `Phrases` is as likely to be a category.
pub(super) fn names_the_list(text: &str) -> bool {
    Name::of(text).is_some_and(Name::is_surely_phrase) && !is_usual_category(text)
}

/// Whether a line speaks of a list, as a title does.
pub(super) fn speaks_of_a_list(text: &str) -> bool {
    words(text).iter().any(|word| is_in("list word", word))
}

/// Whether this is a value such as `easy` or `der`: it repeats, but is no category.
pub(super) fn is_code(text: &str) -> bool {
    is_one_of("code", text)
}

pub(super) fn names_rounds(column: &str) -> bool {
    is_one_of("round", column)
}

pub(super) fn names_notes(sheet: &str) -> bool {
    is_in("notes sheet", &words(sheet).concat())
}

/// Whether a sheet has a name such as `Sheet2` or `Puzzles`, which is no category.
pub(super) fn is_unnamed(sheet: &str) -> bool {
    is_one_of("default sheet", sheet) || names_the_list(sheet)
}

fn is_one_of(list: &str, text: &str) -> bool {
    matches!(&words(text)[..], [word] if is_in(list, word))
}

fn is_in(list: &str, word: &str) -> bool {
    static LISTS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
        let sections = include_str!("words.txt").split('[').filter_map(|text| text.split_once(']'));
        let read = |text: &str| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(str::split_whitespace).flat_map(words).collect()
        };
        sections.map(|(name, text)| (name, read(text))).collect()
    });
    LISTS.get(list).is_some_and(|words| words.contains(word))
}

/// The words of a short text, in lower case and without accents. A long text has none.
fn words(text: &str) -> Vec<String> {
    const LONGEST_NAME: usize = 60;
    if text.len() > LONGEST_NAME {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut after_small = false;
    for character in text.nfd().filter(|&character| !is_combining_mark(character)) {
        if after_small && character.is_uppercase() {
            spaced.push(' ');
        }
        after_small = character.is_lowercase();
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
    fn a_name_is_known_however_it_is_written() {
        for (text, name) in [
            ("puzzleText", Name::Phrase),
            ("CATEGORY_NAME", Name::Category),
            ("Puzzle #", Name::Unused),
            ("Word count", Name::Unused),
            ("HASLO", Name::Phrase),
            ("Κατηγορία", Name::Category),
            ("Hint 1", Name::Hint),
        ] {
            assert_eq!(Name::of(text), Some(name), "{text}");
        }
    }

    #[test]
    fn a_phrase_with_a_name_in_it_is_no_name() {
        assert_eq!(Name::of("The last word"), None);
        assert_eq!(Name::within("Word to guess"), Some(Name::Phrase));
    }
}
