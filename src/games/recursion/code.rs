//! The source code that a learner reads, in four programming languages.
//!
//! The files in `shown` are the game's functions without the tracing. The tests run each of them,
//! and compare its results and the lines at which it returns with the real function.

use serde::{Deserialize, Serialize};

use crate::games::Choice;

/// A programming language in which the functions can be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CodeLanguage {
    #[default]
    Rust,
    Python,
    Java,
    C,
}

impl Choice for CodeLanguage {
    const ALL: &'static [Self] = &[Self::Rust, Self::Python, Self::Java, Self::C];

    fn name(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::Java => "java",
            Self::C => "c",
        }
    }
}

impl CodeLanguage {
    /// Splits a line into its code and its comment, which may be empty.
    pub(crate) fn split_comment(self, line: &str) -> (&str, &str) {
        let marker = if self == Self::Python { "#" } else { "//" };
        line.split_at(line.find(marker).unwrap_or(line.len()))
    }
}

/// One of the four recursive functions: the three games, or the one that draws the sectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FunctionName {
    Hailstone,
    Odds,
    Modulo,
    Generate,
}

impl Choice for FunctionName {
    const ALL: &'static [Self] = &[Self::Hailstone, Self::Odds, Self::Modulo, Self::Generate];

    fn name(self) -> &'static str {
        match self {
            Self::Hailstone => "hailstone",
            Self::Odds => "odds",
            Self::Modulo => "modulo",
            Self::Generate => "generate",
        }
    }
}

impl FunctionName {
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
            Self::Generate => shown!("generate"),
        }
    }
}
