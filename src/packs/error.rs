//! Why a list cannot be used.

use std::fmt::Display;
use std::io;

use super::limits::{self, MIB};
use super::report::Skipped;
use crate::text::{clean, group_digits};

/// A list's name, what is wrong with it, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{list}: {cause}")]
pub(crate) struct Error {
    list: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("there is no such file; check its name and its folder")]
    Missing,
    #[error("this is a folder; name the file inside it")]
    Folder,
    #[error("cannot read it ({0}); check that you may open it")]
    Unreadable(io::Error),
    #[error("the file is empty; write one phrase on each line")]
    Empty,
    #[error(
        "this is a binary file, not a list; use text, CSV, JSON, xlsx or ods,\n\
         or pass --encoding utf-16le or utf-16be if it is UTF-16 without a byte order mark"
    )]
    Binary,
    #[error("this is {0}, which cannot be read as a list; {1}")]
    Foreign(&'static str, &'static str),
    #[error("the workbook is damaged; open it in a spreadsheet and save it again, or as CSV")]
    DamagedWorkbook,
    #[error("the workbook has no sheet of that name; give --sheet a name on one of its tabs")]
    NoSuchSheet,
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
    #[error(
        "it has no puzzle that can be played ({0});\n`spincade pack check --help` lists other ways to read it"
    )]
    AllSkipped(Skipped),
    #[error(
        "its script cannot be played letter by letter; use Latin, Cyrillic or Greek letters,\n\
         or pick another column with --fields or another encoding with --encoding"
    )]
    Script,

    #[error("no list of that name is installed; `spincade pack list` names those that are")]
    NotInstalled,
    #[error("a different list has that name; choose another with --name, or pass --replace")]
    NameTaken,
    #[error("another program has changed this list meanwhile; export yours to keep it")]
    ChangedElsewhere,
    #[error("a list cannot have that name; give --name up to 60 letters, digits and spaces")]
    BadName,
    #[error("that is the built-in list's name; choose another with --name")]
    BuiltInName,
    #[error("Windows keeps that name for a device; choose another with --name")]
    DeviceName,
    #[error("cannot open what is installed: {0}")]
    OutOfReach(io::Error),
    #[error("the installed list is damaged; add it again with `spincade pack add --replace`")]
    DamagedCopy,
    #[error("a newer spincade installed this list; upgrade, or add it again with --replace")]
    NewerCopy,
    #[error("there is no folder to keep lists in; name one with --data-dir")]
    NoFolder,
    #[error("cannot write there ({0}); name another folder with --data-dir")]
    Unwritable(io::Error),
}

impl Cause {
    /// This cause, as the fault of a named list or file.
    pub(super) fn of(self, list: impl Display) -> Error {
        Error { list: clean(&list.to_string()), cause: self }
    }
}
