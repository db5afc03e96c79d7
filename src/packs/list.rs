//! A list that the arcade owns, and the file that it is saved in.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::error::Cause;
use super::findings::Findings;
use super::lines::Span;
use super::validate::validate;
use super::{Caution, Entry, Error, ListOptions, Pack, limits};
use crate::games::stable_hash;
use crate::storage::{self, DataFolder, FormatError};
use crate::text::clean;

/// The version of a list's file that this build writes. Version 1 has no `name` and no `origin`.
const VERSION: u64 = 2;

/// What set-ups know a list by. It never changes, and it is the name of the list's file.
///
/// A new id ends in random digits, so that a list from another computer, or one that takes the name
/// of a deleted list, is never mistaken for it. The id of a version 1 list is its first name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ListId(String);

impl ListId {
    pub(super) const FOLDER: &str = "lists";

    /// Makes an id for a new list. It starts with the name, to help someone who opens the folder.
    pub(crate) fn new(name: &str) -> Self {
        let start: String = name.chars().filter(|c| c.is_alphanumeric()).take(20).collect();
        Self(format!("{start}~{}", storage::random_id()))
    }

    pub(super) fn all_in(folder: &DataFolder) -> Vec<Self> {
        folder.names_in(Self::FOLDER, ".json").into_iter().flat_map(Self::try_from).collect()
    }

    pub(super) fn file(&self) -> String {
        format!("{}/{}.json", Self::FOLDER, self.0)
    }

    /// What to call the list if its name cannot be read.
    pub(super) fn label(&self) -> String {
        let named = self.0.rsplit_once('~').filter(|(start, _)| !start.is_empty());
        named.map_or(&*self.0, |(start, _)| start).to_owned()
    }
}

impl TryFrom<String> for ListId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        is_valid_name(&id).then_some(Self(id)).ok_or("a list cannot have that name")
    }
}

/// An installed list. It holds the puzzles and not the original file, so that a later version of
/// the reader cannot change what is played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct List {
    #[serde(default)]
    pub(crate) name: String,
    /// The options that its file was read with. `language` also applies each time it is played.
    pub(crate) options: ListOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<Origin>,
    pub(crate) puzzles: Vec<Entry>,
}

/// The file that a list was last read from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    #[serde(serialize_with = "path_as_text")]
    pub(super) path: PathBuf,
    /// The [`fingerprint`] of the puzzles that it gave.
    pub(super) fingerprint: u64,
    /// What the host should know about how it was read.
    pub(super) caution: Option<Caution>,
}

impl List {
    pub(crate) const MAX_NAME_CHARS: usize = 60;

    /// Reads and checks the content of a list's file.
    pub(crate) fn parse(id: &ListId, json: &[u8]) -> Result<Self, Error> {
        let cause = match storage::from_versioned_json::<Self>(json, VERSION) {
            Ok(list) if list.puzzles.len() > limits::PUZZLES => Cause::TooManyPuzzles,
            Ok(list) if is_valid_name(&list.name) => return Ok(list),
            Ok(list) => return Ok(Self { name: id.0.clone(), ..list }),
            Err(FormatError::Newer(_)) => Cause::NewerInstalledList,
            Err(FormatError::Damaged(_)) => Cause::DamagedInstalledList,
        };
        Err(cause.for_list(id.label()))
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        storage::to_versioned_json(self, VERSION)
    }

    /// A valid name that is not among those `taken`, as close to `preferred` as possible.
    pub(crate) fn unused_name(preferred: &str, taken: &[String]) -> String {
        let is_unused = |name: &String| {
            is_valid_name(name) && taken.iter().all(|other| normalized(other) != normalized(name))
        };
        let valid = preferred.chars().filter(|&c| is_valid_name(&format!("a{c}a")));
        let base = clean(&valid.take(Self::MAX_NAME_CHARS - 6).collect::<String>());
        let base = if is_valid_name(&base) { base } else { "List".to_owned() };
        let numbered = (2..taken.len() + 3).map(|number| format!("{base} {number}"));
        let mut names = [preferred.to_owned(), base.clone()].into_iter().chain(numbered);
        names.find(is_unused).unwrap_or_default()
    }

    fn options_for_play(&self) -> ListOptions {
        ListOptions { language: self.options.language, ..ListOptions::default() }
    }

    /// The file that the list came from, unless the list has been edited since.
    pub(super) fn unedited_origin(&self) -> Option<&Origin> {
        self.origin.as_ref().filter(|origin| origin.fingerprint == fingerprint(&self.puzzles))
    }

    /// Anyone can edit a list's file, so its puzzles are validated like those of any other file.
    pub(super) fn to_pack(&self) -> Result<Pack, Cause> {
        let mut findings = Findings::default();
        for (Entry { phrase, category, hint, place }, number) in self.puzzles.iter().zip(1..) {
            let [category, hint] = [category, hint].map(|text| text.as_deref().unwrap_or_default());
            findings.add(Span::at(number), [phrase, category, hint], *place);
        }
        let pack = validate(&mut findings, &self.options_for_play())?;
        let caution = pack.caution.clone().or_else(|| self.unedited_origin()?.caution.clone());
        Ok(Pack { caution, ..pack })
    }
}

/// A number that changes when any puzzle does. It has only 48 bits, so that any JSON reader keeps
/// it exact.
pub(crate) fn fingerprint(puzzles: &impl Serialize) -> u64 {
    stable_hash(serde_json::to_vec(puzzles).unwrap_or_default()) >> 16
}

/// Whether a name is safe to show, and can be the name of a file on every system.
pub(crate) fn is_valid_name(name: &str) -> bool {
    (1..=List::MAX_NAME_CHARS).contains(&name.chars().count())
        && name == clean(name)
        && !name.starts_with('.')
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

/// Normalises the case and the accent encoding of a name, so that two names can be compared.
pub(super) fn normalized(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Saves a path as lossy text, so that one which is not Unicode cannot stop a save.
pub(super) fn path_as_text<S: serde::Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
