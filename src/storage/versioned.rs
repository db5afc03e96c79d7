//! JSON files that start with the version of their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::clean;

/// The length limit for a JSON error message, which can quote any amount of the file.
const MAX_CAUSE_CHARS: usize = 200;

/// Why the content of a saved file cannot be used.
#[derive(Debug)]
pub(crate) enum FormatError {
    Damaged(String),
    /// It has this version, which a later release wrote.
    Newer(u64),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// Only the version, which is read first because a newer format may differ in any other way.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(crate) fn to_versioned_json(content: &impl Serialize, version: u64) -> Vec<u8> {
    // Only a map with keys that are not text can fail to serialise, and no saved type has one.
    serde_json::to_vec(&Versioned { version, content }).unwrap_or_default()
}

/// The version that a file states.
pub(crate) fn json_version(json: &[u8]) -> Result<u64, FormatError> {
    parse::<Header>(json).map(|header| header.version)
}

/// Parses a file whose version is from 1 to `newest`.
pub(crate) fn from_versioned_json<T: DeserializeOwned>(
    json: &[u8],
    newest: u64,
) -> Result<T, FormatError> {
    match json_version(json)? {
        0 => Err(FormatError::Damaged("there never was a format 0".to_owned())),
        version if version > newest => Err(FormatError::Newer(version)),
        _ => parse(json),
    }
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, FormatError> {
    serde_json::from_slice(super::strip_bom(json)).map_err(|error| {
        FormatError::Damaged(clean(&error.to_string()).chars().take(MAX_CAUSE_CHARS).collect())
    })
}
