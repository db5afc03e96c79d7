//! The ways to split a line of text into cells.

use super::limits;
use super::options::Separator;

/// Bullets and tick boxes come before this character.
const FIRST_EMOJI: char = '\u{2614}';

pub(super) const COLON: SplitRule = SplitRule::Once(&[": "]);
/// Any kind of dash. A word processor changes some dashes and not others, so one list may mix them.
pub(super) const DASH: SplitRule = SplitRule::Once(&[" - ", " – ", " — ", " -- "]);

/// Where a line is split into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SplitRule<'a> {
    /// At every such character outside quotes, as in CSV.
    Every(char),
    /// At every run of one character that is at least as long as this.
    Run(&'static str),
    /// At the first of these, as in `word - meaning`.
    Once(&'static [&'static str]),
    /// At every occurrence of the user's own text.
    Text(&'a str),
    /// At every gap that has a tab or at least two spaces.
    Blanks,
    /// Not at all. A column saved by a spreadsheet may still be `quoted`.
    Never { quoted: bool },
}

impl SplitRule<'_> {
    /// The values of the `separator` option that select this rule.
    pub(super) fn characters(self) -> Vec<char> {
        match self {
            Self::Every(character) => vec![character],
            Self::Run(run) => run.chars().take(1).collect(),
            Self::Once(separators) => {
                separators.iter().filter_map(|separator| separator.trim().chars().next()).collect()
            }
            Self::Text(_) | Self::Blanks | Self::Never { .. } => Vec::new(),
        }
    }

    /// The usual value of the `separator` option for this rule.
    pub(crate) fn separator(self) -> Separator {
        self.characters().first().map_or(Separator::None, |&first| Separator::Character(first))
    }

    /// A description of the separator for messages, such as "commas".
    pub(super) fn name(self) -> String {
        match self {
            Self::Every('\t') => "tabs".to_owned(),
            Self::Every(',') => "commas".to_owned(),
            Self::Every(';') => "semicolons".to_owned(),
            Self::Run("  ") => "runs of spaces".to_owned(),
            Self::Blanks => "runs of blanks".to_owned(),
            Self::Text(text) => format!("'{}'", text.escape_debug()),
            Self::Once(&[separator, ..]) | Self::Run(separator) => {
                format!("'{}'", separator.trim())
            }
            // The character is escaped, because a `sep=` line can name a control character.
            _ => format!("{:?}", self.characters().first().unwrap_or(&' ')),
        }
    }

    pub(super) fn occurs_in(self, line: &str) -> bool {
        self.parts(line).len() > 1
    }

    /// Splits a line, ignoring quotes.
    pub(super) fn parts(self, line: &str) -> Vec<&str> {
        let line = line.trim();
        let halves = match self {
            Self::Every(character) => {
                return line.split(character).take(limits::CELLS + 1).collect();
            }
            Self::Run(run) => {
                let parts =
                    line.split(run).map(|part| part.trim_start_matches(|c| run.contains(c)));
                return parts.filter(|part| !part.is_empty()).take(limits::CELLS + 1).collect();
            }
            Self::Text(text) => return line.split(text).take(limits::CELLS + 1).collect(),
            Self::Blanks => {
                let parts = line.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
                return parts.filter(|part| !part.is_empty()).take(limits::CELLS + 1).collect();
            }
            Self::Once([" ("]) => line.strip_suffix(')').and_then(|line| line.rsplit_once(" (")),
            Self::Once(["] "]) => line.strip_prefix('[').and_then(|line| line.split_once("] ")),
            Self::Once(["? "]) => line.rfind("? ").map(|at| line.split_at(at + 1)),
            Self::Once(separators) => {
                // In `1 - word - meaning` the first dash belongs to the number.
                let is_content = |c: char| c.is_alphabetic() || c >= FIRST_EMOJI;
                let start = line.find(is_content).unwrap_or(line.len());
                let found = separators.iter().filter_map(|separator| {
                    Some((start + line[start..].find(separator)?, separator.len()))
                });
                found
                    .min_by_key(|&(at, _)| at)
                    .map(|(at, length)| (&line[..at], &line[at + length..]))
            }
            Self::Never { .. } => None,
        };
        halves.map_or_else(|| vec![line], |(left, right)| vec![left, right])
    }
}
