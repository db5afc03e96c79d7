//! The languages of what the audience reads. Each is a small TOML file: a built-in one, or the
//! host's own.

mod phrases;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;

pub(crate) use phrases::Phrases;

use super::toml_file::{FileError, FileKind, TomlFile};
use crate::packs::Language;
use crate::profile::TomlChoice;
use crate::storage;
use crate::text::{NO_BREAK_SPACE, clean};

const ENGLISH_FILE: &str = include_str!("en.toml");
/// The code and the file of each built-in language other than English.
const BUILT_IN: [(&str, &str); 5] = [
    ("de", include_str!("de.toml")),
    ("es", include_str!("es.toml")),
    ("fr", include_str!("fr.toml")),
    ("pl", include_str!("pl.toml")),
    ("ru", include_str!("ru.toml")),
];
const KIND: FileKind = FileKind { name: "language", choices: "en, de, es, fr, pl, ru or a file" };
const MAX_PHRASE_CHARS: usize = 120;

/// The English phrases. A test checks that they load.
pub(crate) static ENGLISH: LazyLock<Phrases> = LazyLock::new(|| {
    parse(&TomlFile { path: "en".to_owned(), text: String::new() }).unwrap_or_default()
});

/// The built-in languages other than English.
pub(crate) fn built_in() -> impl Iterator<Item = TomlChoice> {
    BUILT_IN.into_iter().map(|(code, _)| TomlChoice::Named(code.to_owned()))
}

/// The built-in screen language for a list in `language`, if there is one and it is not English.
pub(crate) fn for_list(language: Language) -> Option<TomlChoice> {
    built_in().find(|choice| choice.name() == language.code())
}

/// Turns what a user typed into the value of `Setup::screen_language`. A file is checked and
/// copied. An existing file wins over a built-in name.
pub(crate) fn resolve(name: &Path) -> Result<Option<TomlChoice>, FileError> {
    let typed = name.to_str().filter(|text| !text.contains('.') && !storage::is_file(name));
    match typed.and_then(|text| text.parse::<Language>().ok()) {
        Some(language) if language.code() == "en" || for_list(language).is_some() => {
            Ok(for_list(language))
        }
        _ => {
            let file = TomlFile::read(name, KIND)?;
            parse(&file).map(|_| Some(file.into_copy()))
        }
    }
}

/// A language's name in English, or its file's name without the folder.
pub(crate) fn short_name(language: Option<&TomlChoice>) -> String {
    let name = language.map_or("en".to_owned(), TomlChoice::name);
    Language::all().find(|known| known.code() == name).map_or(name, |known| known.name().to_owned())
}

/// Whether a TOML file is meant as a language and not as a theme. It may still have mistakes.
pub(crate) fn is_language_file(path: &Path) -> bool {
    let english = english_table();
    let is_phrase =
        |line: &str| line.split_once('=').is_some_and(|(key, _)| english.contains_key(key.trim()));
    let file = TomlFile::read(path, KIND);
    file.is_ok_and(|file| file.text.lines().any(is_phrase))
}

pub(crate) fn load(language: &TomlChoice) -> Result<Phrases, FileError> {
    let built_in = |name: &str| Some(BUILT_IN.into_iter().find(|&(code, _)| code == name)?.1);
    parse(&TomlFile::of(language, built_in, KIND)?)
}

fn english_table() -> BTreeMap<String, String> {
    toml::from_str(ENGLISH_FILE).unwrap_or_default()
}

/// Checks the phrases of a file, and fills in those that it lacks from English.
fn parse(file: &TomlFile) -> Result<Phrases, FileError> {
    let mut table = english_table();
    for (key, text) in file.parse::<BTreeMap<String, Spanned<String>>>()? {
        let mistake = |cause: String| Err(file.error_at(text.span(), &cause));
        let parts: Vec<_> = text.get_ref().split(NO_BREAK_SPACE).map(clean).collect();
        let translation = match text.get_ref().as_str() {
            " " => NO_BREAK_SPACE.to_string(),
            _ => parts.join(&NO_BREAK_SPACE.to_string()),
        };
        let Some(english) = table.get_mut(&key) else {
            return mistake(format!("there is no phrase called {key}"));
        };
        if translation.chars().count() > MAX_PHRASE_CHARS {
            return mistake(format!("a phrase has at most {MAX_PHRASE_CHARS} characters"));
        } else if translation.is_empty() {
            continue;
        } else if placeholders(&translation) != placeholders(english) {
            return mistake(format!("{key} needs the same words in braces as in \"{english}\""));
        }
        *english = translation;
    }
    Phrases::deserialize(table.into_deserializer())
        .map_err(|error: serde::de::value::Error| file.error_at(0..0, &error.to_string()))
}

/// The names in braces, in alphabetical order.
fn placeholders(phrase: &str) -> Vec<&str> {
    let parts = phrase.split('{').skip(1);
    let mut names: Vec<_> =
        parts.map(|part| part.split_once('}').map_or("", |(name, _)| name)).collect();
    names.sort_unstable();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_text(text: &str) -> Result<Phrases, FileError> {
        parse(&TomlFile { path: "it.toml".to_owned(), text: text.to_owned() })
    }

    #[test]
    fn every_built_in_language_has_every_phrase() {
        assert_eq!(ENGLISH.bankrupt, "BANKRUPT");
        for (code, text) in BUILT_IN {
            let table: BTreeMap<String, String> = toml::from_str(text).unwrap();
            assert!(table.keys().eq(english_table().keys()), "{code}");
            assert_ne!(load(&TomlChoice::Named(code.into())).unwrap().incorrect, ENGLISH.incorrect);
        }
    }

    #[test]
    fn a_phrase_that_is_missing_or_empty_is_english() {
        let phrases = parse_text("bankrupt = 'BANCAROTTA'\nprize = ''").unwrap();
        assert_eq!(
            [phrases.bankrupt, phrases.prize, phrases.tie],
            ["BANCAROTTA", "PRIZE", "A tie!"]
        );
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        for (text, cause) in [
            ("\nbankrot = 'X'", "line 2: there is no phrase called bankrot"),
            ("winner = 'Vince {nome}'", "line 1: winner needs the same words in braces"),
            ("winner = 'Vince {name'", "line 1: winner needs the same words in braces"),
            (&format!("tie = '{}'", "x".repeat(121)), "at most 120 characters"),
        ] {
            let error = parse_text(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
