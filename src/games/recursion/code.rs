//! The source code that a learner reads, in four programming languages.
//!
//! The files in `shown` are the game's functions without the tracing. The tests run each of them,
//! and compare what it prints, its results and the lines that it runs with the real function.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Function, Step, StepKind, Trace};
use crate::games::Choice;

/// A programming language in which the functions can be shown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CodeLanguage {
    #[default]
    Rust,
    Python,
    Java,
    C,
}

impl CodeLanguage {
    /// Splits a line into its code and its comment, which may be empty.
    pub(crate) fn split_comment(self, line: &str) -> (&str, &str) {
        let marker = if self == Self::Python { "#" } else { "//" };
        line.split_at(line.find(marker).unwrap_or(line.len()))
    }
}

impl Function {
    /// The function's source code in `language`.
    pub(crate) fn code(self, language: CodeLanguage) -> &'static str {
        macro_rules! shown {
            ($name:literal) => {
                match language {
                    CodeLanguage::Rust => include_str!(concat!("shown/", $name, ".rs")),
                    CodeLanguage::Python => include_str!(concat!("shown/", $name, ".py")),
                    CodeLanguage::Java => include_str!(concat!("shown/", $name, ".java")),
                    CodeLanguage::C => include_str!(concat!("shown/", $name, ".c")),
                }
            };
        }
        match self {
            Self::Hailstone => shown!("hailstone"),
            Self::Odds => shown!("odds"),
            Self::Modulo => shown!("modulo"),
            Self::Factorial => shown!("factorial"),
            Self::Fibonacci => shown!("fibonacci"),
            Self::Generate => shown!("generate"),
        }
    }
}

impl Trace {
    /// The line of the code in `language` that `step` runs, counted from 0.
    ///
    /// A listing has one or two lines with a recursive call. Of two, the first is for an even
    /// number, for a duplicate draw, or for the first of Fibonacci's calls.
    pub(crate) fn line(&self, step: Step, language: CodeLanguage) -> Option<usize> {
        let (call, code) = (&self.calls()[step.call], self.function.code(language));
        let lines_with = |text: &'static str| {
            code.lines()
                .enumerate()
                .skip(1)
                .filter(move |(_, line)| line.contains(text))
                .map(|(at, _)| at)
        };
        let is_first_call = match self.function {
            Function::Generate => self.duplicate_draw(step.call).is_some(),
            Function::Fibonacci => step.kind == StepKind::Recurse(step.call + 1),
            _ => call.arguments[0].is_multiple_of(2),
        };
        match step.kind {
            StepKind::Print(_) => lines_with("print").next(),
            _ if call.callees.is_empty() => lines_with("base case").next(),
            StepKind::Return if call.callees.len() > 1 => lines_with("a + b").next(),
            _ if is_first_call => lines_with(self.function.name()).next(),
            _ => lines_with(self.function.name()).last(),
        }
    }
}
