//! JSON as a tree that keeps what `serde_json::Value` forgets: the order of keys, keys that come
//! twice, and the line of every value.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::packs::error::Cause;
use crate::packs::limits;

#[derive(Debug)]
pub(super) struct Node {
    pub(super) line: usize,
    pub(super) value: Value,
}

#[derive(Debug)]
pub(super) enum Value {
    /// A string, or a number as text. `null`, `true` and `false` are empty.
    Text(Box<str>),
    Array(Box<[Node]>),
    Object(Box<[(Box<str>, Node)]>),
}

impl Node {
    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }
}

/// Parses documents, and counts their lines and values as it goes.
#[derive(Debug, Default)]
pub(super) struct Parser {
    line: Cell<usize>,
    values: Cell<usize>,
    /// Serde's errors carry only text, so a limit that was passed is noted here.
    is_too_deep: Cell<bool>,
}

impl Parser {
    /// The one value in `text`, which starts on line `first_line` of its file.
    pub(super) fn parse(&self, text: &str, first_line: usize) -> Result<Node, Cause> {
        self.line.set(first_line);
        let source = Source { rest: text.as_bytes(), line: &self.line };
        let mut json = serde_json::Deserializer::from_reader(source);
        let node = Seed { parser: self, depth: 0 }.deserialize(&mut json);
        node.and_then(|node| json.end().map(|()| node)).map_err(|error| {
            if self.is_too_deep.get() {
                Cause::TooDeep
            } else if self.values.get() > limits::CELLS {
                Cause::TooManyCells
            } else {
                Cause::BrokenJson { line: error.line(), column: error.column() }
            }
        })
    }
}

/// Counts the lines that have been read. The parser reads a byte at a time, so the count is exact.
struct Source<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some((&byte, rest))) = (buffer.first_mut(), self.rest.split_first())
        else {
            return Ok(0);
        };
        (*slot, self.rest) = (byte, rest);
        self.line.update(|line| line + usize::from(byte == b'\n'));
        Ok(1)
    }
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    parser: &'a Parser,
    depth: usize,
}

impl Seed<'_> {
    fn text(self, text: impl Into<Box<str>>) -> Node {
        Node { line: self.parser.line.get(), value: Value::Text(text.into()) }
    }

    /// The seed for the values inside an array or object.
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == limits::JSON_DEPTH {
            self.parser.is_too_deep.set(true);
            return Err(E::custom("too deep"));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.parser.values.update(|values| values + 1);
        if self.parser.values.get() > limits::CELLS {
            return Err(de::Error::custom("too many values"));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(self.text(""))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Node, E> {
        Ok(self.text(""))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(self.text(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        Ok(self.text(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        Ok(self.text(number.to_string()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(self.text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (line, inner, mut items) = (self.parser.line.get(), self.inner()?, Vec::new());
        while let Some(item) = access.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Node { line, value: Value::Array(items.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (line, inner, mut members) = (self.parser.line.get(), self.inner()?, Vec::new());
        while let Some(key) = access.next_key()? {
            members.push((key, access.next_value_seed(inner)?));
        }
        Ok(Node { line, value: Value::Object(members.into()) })
    }
}

/// The text with spaces in place of `//` comments and of commas before a closing bracket,
/// which files that are edited by hand often have.
pub(super) fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let (mut in_string, mut last_comma) = (false, None);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' if in_string => {
                tidy.push(character);
                tidy.extend(characters.next());
                continue;
            }
            '"' => in_string = !in_string,
            '/' if !in_string && characters.peek() == Some(&'/') => {
                while characters.next_if(|&next| next != '\n').is_some() {}
                continue;
            }
            ']' | '}' if let Some(comma) = last_comma => tidy.replace_range(comma..=comma, " "),
            _ => {}
        }
        if !character.is_whitespace() {
            last_comma = (character == ',' && !in_string).then_some(tidy.len());
        }
        tidy.push(character);
    }
    tidy
}
