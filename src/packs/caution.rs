//! The short notice that a host gets before playing a list that has warnings or skipped lines.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use super::command_line::CAUTION_ADVICE;
use super::report::Report;
use crate::text::{clean, counted};

/// A summary of a list's problems. `Display` gives the command line's wording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Caution {
    may_be_misread: bool,
    skipped_lines: usize,
    /// A sentence for each kind of text that was cut to its limit.
    truncations: Vec<String>,
}

impl Caution {
    /// Summarises a report. Returns `None` if it has no warnings and no skipped lines.
    pub(super) fn of(report: &Report) -> Option<Self> {
        let (may_be_misread, skipped_lines) =
            (!report.guesses.is_empty(), report.unexpected_skips().count());
        let truncations: Vec<_> = report.truncations().map(|cut| cut.to_string()).collect();
        let is_needed = may_be_misread || skipped_lines > 0 || !truncations.is_empty();
        is_needed.then_some(Self { may_be_misread, skipped_lines, truncations })
    }

    /// The message without any advice that names a flag or a command.
    pub(crate) fn without_advice(&self) -> String {
        self.message("")
    }

    /// The message, with `advice` at the end of its sentence about misread or skipped lines.
    fn message(&self, advice: &str) -> String {
        let mut sentences = Vec::new();
        if self.may_be_misread {
            sentences.push(format!("This list may be misread{advice}."));
        } else if self.skipped_lines > 0 {
            sentences.push(format!("Skipped {}{advice}.", counted(self.skipped_lines, "line")));
        }
        sentences.extend(self.truncations.iter().map(|sentence| clean(sentence)));
        sentences.join(" ")
    }
}

impl Display for Caution {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message(CAUTION_ADVICE))
    }
}
