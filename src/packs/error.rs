//! Why a list cannot be used.

use std::fmt::Display;
use std::io;

use super::Fields;
use super::limits::{self, MIB};
use super::report::Skipped;
use super::unsupported_format::UnsupportedFormat;
use crate::text::{clean, group_digits};

/// The name of a list, and why it cannot be used.
///
/// `Display` gives the command line's wording, whose advice may name flags and commands.
#[derive(Debug, thiserror::Error)]
#[error("{list}: {}", cause.for_command_line())]
pub(crate) struct Error {
    list: String,
    cause: Cause,
}

impl Error {
    /// The name of the list or of its file.
    pub(crate) fn list(&self) -> &str {
        &self.list
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The message without any advice that names a flag or a command.
    pub(crate) fn without_advice(&self) -> String {
        format!("{}: {}", self.list, self.cause)
    }
}

/// What is wrong with a list. `Display` includes only advice that suits every front end.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("there is no such file; check its name and its folder")]
    Missing,
    #[error("this is a folder; name the file inside it")]
    Folder,
    #[error("cannot read it ({0}); check that you may open it")]
    Unreadable(io::Error),
    #[error("the file is empty; write one phrase on each line")]
    Empty,
    #[error("this is a binary file, not a list; use text, CSV, JSON, xlsx or ods")]
    Binary,
    #[error("{0}")]
    Unsupported(UnsupportedFormat),
    #[error("the workbook is damaged; open it in a spreadsheet and save it again, or as CSV")]
    DamagedWorkbook,
    #[error("the workbook has no sheet of that name")]
    NoSuchSheet,
    #[error(
        "this is a multiple-choice quiz, and its correct options cannot be told; give each \
         question only its answer, or make a table with the options and a column named Correct"
    )]
    MultipleChoice,
    #[error("the JSON is broken at line {line}, column {column}; check its commas and quotes")]
    BrokenJson { line: usize, column: usize },

    #[error("the file is larger than the limit of {} MiB; split it", limits::FILE_BYTES / MIB)]
    TooLarge,
    #[error("it has more than the limit of {} puzzles; split it", group_digits(limits::PUZZLES))]
    TooManyPuzzles,
    #[error(
        "it has more than the limit of {} rows or {} cells, for at most {} puzzles; split it",
        group_digits(limits::ROWS),
        group_digits(limits::CELLS),
        group_digits(limits::PUZZLES)
    )]
    TooManyCells,
    #[error(
        "the workbook unpacks to more than the limit of {} MiB; save the list as CSV",
        limits::UNPACKED_BYTES / MIB
    )]
    UnpacksTooLarge,
    #[error(
        "it has more than the limit of {} MiB of text in one cell, or {} MiB in all; shorten it",
        limits::CELL_BYTES / MIB,
        limits::WORKBOOK_TEXT_BYTES / MIB
    )]
    TooMuchText,
    #[error(
        "the JSON is nested deeper than the limit of {} levels; flatten it",
        limits::JSON_DEPTH
    )]
    TooDeep,

    #[error("it has no puzzles; write one phrase on each line")]
    NoPuzzles,
    #[error("it has no puzzle that can be played ({0})")]
    /// Every line was skipped. This is the first of them.
    AllSkipped(Box<Skipped>),
    #[error("its script cannot be played letter by letter; use Latin, Cyrillic or Greek letters")]
    UnplayableScript {
        /// The roles of the columns that would play the hints, if those can be played.
        swapped: Option<Fields>,
    },

    #[error("no list of that name is installed")]
    NotInstalled,
    #[error("a different list has that name")]
    NameTaken,
    #[error("another program has changed this list meanwhile")]
    ChangedElsewhere,
    #[error(r#"a name has 1 to 60 characters, no dot at its start, and none of / \ : * ? " < > |"#)]
    BadName,
    #[error("that is the built-in list's name")]
    BuiltInName,
    #[error("cannot open what is installed: {0}")]
    Inaccessible(io::Error),
    #[error("the installed list is damaged")]
    DamagedInstalledList,
    #[error("a newer spincade installed this list; upgrade")]
    NewerInstalledList,
    #[error("there is no folder to keep lists in")]
    NoFolder,
    #[error("cannot write there ({0})")]
    Unwritable(io::Error),
}

impl Cause {
    /// Makes an error for the list or file with this name.
    pub(crate) fn for_list(self, list: impl Display) -> Error {
        Error { list: clean(&list.to_string()), cause: self }
    }
}
