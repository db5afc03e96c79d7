//! Parses one theme file.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::paint::Swatch;
use super::{Error, Role};
use crate::text::clean;

const ANSI_NAMES: [&str; 8] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/// A position in a theme file, for an error message.
#[derive(Clone, Debug)]
pub(super) struct Location {
    file: String,
    line: usize,
    key: String,
}

impl Location {
    pub(super) fn error(&self, problem: impl Into<String>) -> Error {
        let Self { file, line, key } = self.clone();
        Error::Invalid { file, line, key, problem: problem.into() }
    }
}

/// The value of a key in `[colors]`.
#[derive(Debug)]
pub(super) enum ColorValue {
    /// A colour that is written out.
    Literal(Swatch),
    /// The name of a palette entry, which an inheriting theme may redefine.
    PaletteName(String),
}

/// The settings in one theme file, without those that it inherits.
#[derive(Debug, Default)]
pub(super) struct ThemeFile {
    pub(super) description: Option<String>,
    pub(super) inherits: Option<(String, Location)>,
    pub(super) monochrome: Option<bool>,
    pub(super) palette: Vec<(String, Swatch)>,
    /// Each role with its value, and the position of its key in the text.
    pub(super) colors: Vec<(Role, ColorValue, Range<usize>)>,
}

/// The text of a theme file, and its name for error messages.
#[derive(Debug)]
pub(super) struct Source {
    pub(super) name: String,
    pub(super) text: std::borrow::Cow<'static, str>,
}

type Value<'a> = Spanned<DeValue<'a>>;

impl Source {
    pub(super) fn parse(&self) -> Result<ThemeFile, Error> {
        let document = DeTable::parse(&self.text).map_err(|error| {
            self.location(error.span().unwrap_or_default())
                .error(error.message().replace('\n', "; "))
        })?;
        let mut file = ThemeFile::default();
        for (key, value) in document.get_ref() {
            match key.get_ref().as_ref() {
                "description" => file.description = Some(clean(self.string(value)?)),
                "inherits" => {
                    file.inherits =
                        Some((self.string(value)?.to_owned(), self.location(key.span())));
                }
                "monochrome" => {
                    let flag = value.get_ref().as_bool();
                    file.monochrome =
                        Some(flag.ok_or_else(|| self.expected(value, "true or false"))?);
                }
                "palette" => {
                    for (name, color) in self.table(value)? {
                        file.palette.push((name.get_ref().to_string(), self.swatch(color)?));
                    }
                }
                "colors" => {
                    for (name, color) in self.table(value)? {
                        let role = self.role(name.get_ref(), name.span())?;
                        file.colors.push((role, self.color_value(color)?, name.span()));
                    }
                }
                _ => {
                    let known = "description, inherits, monochrome, [palette] and [colors]";
                    return Err(self
                        .location(key.span())
                        .error(format!("a theme has only {known}")));
                }
            }
        }
        Ok(file)
    }

    /// Returns the line that `span` starts on, with the key or heading at the start of that line.
    pub(super) fn location(&self, span: Range<usize>) -> Location {
        let before = self.text.get(..span.start).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        let text = self.text.lines().nth(line - 1).unwrap_or_default();
        let key = clean(text.split('=').next().unwrap_or_default()).chars().take(40).collect();
        Location { file: self.name.clone(), line, key }
    }

    /// Returns an error that says `value` should have been `what`.
    fn expected(&self, value: &Value, what: &str) -> Error {
        self.location(value.span()).error(format!("expected {what}"))
    }

    fn string<'a>(&self, value: &'a Value) -> Result<&'a str, Error> {
        value.get_ref().as_str().ok_or_else(|| self.expected(value, "text in quotes"))
    }

    fn table<'a>(&self, value: &'a Value<'a>) -> Result<&'a DeTable<'a>, Error> {
        value.get_ref().as_table().ok_or_else(|| self.expected(value, "a table of colours"))
    }

    fn role(&self, key: &str, span: Range<usize>) -> Result<Role, Error> {
        Role::ALL.iter().copied().find(|role| role.key() == key).ok_or_else(|| {
            self.location(span)
                .error("nothing has this name; `spincade themes midnight` prints every key")
        })
    }

    fn color_value(&self, value: &Value) -> Result<ColorValue, Error> {
        match value.get_ref().as_str() {
            Some(name) if !name.trim_start().starts_with('#') => {
                Ok(ColorValue::PaletteName(name.to_owned()))
            }
            _ => self.swatch(value).map(ColorValue::Literal),
        }
    }

    /// Parses `"#rrggbb"`, or a table with `rgb` and optionally `xterm` and `ansi`.
    fn swatch(&self, value: &Value) -> Result<Swatch, Error> {
        let Some(table) = value.get_ref().as_table() else {
            return Ok(Swatch { rgb: self.rgb(value)?, xterm: None, ansi: None });
        };
        let (mut rgb, mut xterm, mut ansi) = (None, None, None);
        for (key, part) in table {
            match key.get_ref().as_ref() {
                "rgb" => rgb = Some(self.rgb(part)?),
                "xterm" => xterm = Some(self.xterm(part)?),
                "ansi" => ansi = Some(self.ansi(part)?),
                _ => return Err(self.expected(part, "only rgb, xterm and ansi")),
            }
        }
        Ok(Swatch { rgb: rgb.ok_or_else(|| self.expected(value, "an rgb entry"))?, xterm, ansi })
    }

    fn rgb(&self, value: &Value) -> Result<[u8; 3], Error> {
        let hex = value.get_ref().as_str().and_then(|text| text.trim().strip_prefix('#'));
        let hex = hex.filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        let number = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, rgb @ ..] = number
            .ok_or_else(|| self.expected(value, "a colour such as \"#ffc83d\""))?
            .to_be_bytes();
        Ok(rgb)
    }

    fn xterm(&self, value: &Value) -> Result<u8, Error> {
        let number = value.get_ref().as_integer();
        number
            .and_then(|number| u8::from_str_radix(number.as_str(), number.radix()).ok())
            .ok_or_else(|| self.expected(value, "an xterm number from 0 to 255"))
    }

    /// Parses the name of one of the 16 basic colours, and returns its index.
    fn ansi(&self, value: &Value) -> Result<u8, Error> {
        let name = self.string(value)?;
        let (name, first) = name.strip_prefix("bright-").map_or((name, 0), |name| (name, 8));
        let index = ANSI_NAMES.iter().zip(first..).find(|&(&known, _)| known == name);
        index.map(|(_, index)| index).ok_or_else(|| {
            self.expected(
                value,
                &format!("one of {}, perhaps after bright-", ANSI_NAMES.join(", ")),
            )
        })
    }
}
