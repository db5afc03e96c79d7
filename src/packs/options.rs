//! The options with which a user overrides how a list is read.
//!
//! An option that has a flag is saved as it is typed on the command line.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::Language;

/// How to read a list. An option that is `None` is detected from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListOptions {
    #[serde(default, with = "as_text", skip_serializing_if = "Option::is_none")]
    pub(crate) fields: Option<Fields>,
    #[serde(default, with = "as_text", skip_serializing_if = "Option::is_none")]
    pub(crate) separator: Option<Separator>,
    #[serde(default, with = "as_text", skip_serializing_if = "Option::is_none")]
    pub(crate) encoding: Option<Charset>,
    #[serde(default, with = "as_text", skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<Language>,
    /// Whether the first row names the columns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) header: Option<bool>,
    /// The one sheet of a workbook to read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sheet: Option<String>,
    /// Other `fields` and another `header` for single sheets, by their names.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) sheets: BTreeMap<String, ListOptions>,
    /// The phrases of the rows that the host has taken out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) taken_out: Vec<String>,
}

impl ListOptions {
    /// The options for one sheet of a workbook or, with `None`, for any other file.
    pub(super) fn for_sheet(&self, sheet: Option<&str>) -> Cow<'_, Self> {
        let Some(own) = sheet.and_then(|name| self.sheets.get(name)) else {
            return Cow::Borrowed(self);
        };
        let fields = own.fields.clone().or(self.fields.clone());
        Cow::Owned(Self { fields, header: own.header.or(self.header), ..self.clone() })
    }
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Phrase,
    Category,
    Hint,
    /// The puzzle's slot in the show.
    Place,
    Unused,
}

impl Field {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Phrase => "phrase",
            Self::Category => "category",
            Self::Hint => "hint",
            Self::Place => "place",
            Self::Unused => "-",
        }
    }
}

/// What each column holds, from the left. At least one holds phrases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fields(pub(crate) Vec<Field>);

impl FromStr for Fields {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |name: &str| {
            [Field::Phrase, Field::Category, Field::Hint, Field::Place, Field::Unused]
                .into_iter()
                .find(|field| field.name().eq_ignore_ascii_case(name.trim()))
                .ok_or("each field is phrase, category, hint, place or -")
        };
        let fields = text.split(',').map(named).collect::<Result<Vec<_>, _>>()?;
        let count = |wanted| fields.iter().filter(|&&field| field == wanted).count();
        if count(Field::Phrase) == 0 {
            Err("one of the fields must be phrase")
        } else if [Field::Category, Field::Hint, Field::Place].into_iter().any(|one| count(one) > 1)
        {
            Err("there can be only one category, one hint and one place")
        } else {
            Ok(Self(fields))
        }
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|field| field.name()).collect();
        formatter.write_str(&names.join(","))
    }
}

/// What separates the fields of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Character(char),
    /// Several characters, such as `---`.
    Text(String),
    /// Any tabs, or at least two spaces, as in columns that are lined up by eye.
    Blanks,
    /// Each field has a line of its own.
    Line,
    /// Each line is one whole phrase.
    None,
}

impl Separator {
    /// The length of the longest text that can be a separator.
    pub(crate) const MAX_CHARS: usize = 40;
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse()) {
            ("tab" | "\\t", _) => Ok(Self::Character('\t')),
            ("line", _) => Ok(Self::Line),
            ("none", _) => Ok(Self::None),
            ("blanks", _) => Ok(Self::Blanks),
            ("\"", _) => Err("a quotation mark cannot be the separator"),
            _ if text.contains(['\n', '\r']) => Err("for a field on each line, use line"),
            (_, Ok(character)) => Ok(Self::Character(character)),
            _ if (1..=Self::MAX_CHARS).contains(&text.chars().count()) => {
                Ok(Self::Text(text.to_owned()))
            }
            _ => Err("use 1 to 40 characters, or tab, blanks, line or none"),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character('\t') => formatter.write_str("tab"),
            Self::Character(character) => character.fmt(formatter),
            Self::Text(text) => formatter.write_str(text),
            Self::Blanks => formatter.write_str("blanks"),
            Self::Line => formatter.write_str("line"),
            Self::None => formatter.write_str("none"),
        }
    }
}

/// A text encoding. It can be parsed from any of its common names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Charset(pub(crate) &'static Encoding);

impl FromStr for Charset {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.to_ascii_lowercase().replace('_', "-");
        // Try several spellings: the Encoding Standard has `utf8` but not `utf16`, and `cp1250` but
        // not `1250`.
        [name.replace("utf", "utf-"), name.replace('-', ""), format!("windows-{name}"), name]
            .iter()
            .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or("use a name such as utf-8, utf-16, windows-1252 or windows-1250")
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.name())
    }
}

/// Saves an option through `Display`, and reads it back through `FromStr`.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    #[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
    pub(super) fn serialize<S: Serializer>(
        option: &Option<impl Display>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        option.as_ref().map(ToString::to_string).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        let typed = Option::<String>::deserialize(deserializer)?;
        typed.map(|text| text.parse().map_err(de::Error::custom)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_saved_as_they_are_typed() {
        let saved = r#"{"fields":"-,phrase,hint","separator":"tab","encoding":"windows-1250","language":"pl","header":false,"sheet":"Week 2"}"#;
        let options: ListOptions = serde_json::from_str(saved).unwrap();
        assert_eq!(options.separator, Some(Separator::Character('\t')));
        assert_eq!(serde_json::to_string(&options).unwrap(), saved);
        assert_eq!(serde_json::to_string(&ListOptions::default()).unwrap(), "{}");
        assert_eq!(serde_json::from_str::<ListOptions>("{}").unwrap(), ListOptions::default());
    }

    #[test]
    fn an_encoding_is_parsed_from_its_common_names() {
        for name in ["cp1250", "CP-1250", "1250", "Windows_1250"] {
            assert_eq!(name.parse(), Ok(Charset(encoding_rs::WINDOWS_1250)), "{name}");
        }
        assert_eq!("utf16".parse(), Ok(Charset(encoding_rs::UTF_16LE)));
    }

    #[test]
    fn fields_need_a_phrase_and_at_most_one_of_the_others() {
        for fields in ["hint,category", "phrase,hint,hint", "phrase,colour", ""] {
            assert!(fields.parse::<Fields>().is_err(), "{fields}");
        }
    }
}
