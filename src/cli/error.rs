//! The error type of every command, and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::printable;

/// Why a command failed. The message gives the cause and what to do about it, in a line or two.
#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    /// The arguments are wrong. The exit status is 2.
    #[error("{0}")]
    Usage(String),
    /// Something else went wrong, such as an unreadable file. The exit status is 1.
    #[error("{0}")]
    Failure(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Error {
    pub(super) fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub(super) fn failure(message: impl Display) -> Self {
        Self::Failure(message.to_string())
    }

    /// Prints the error to standard error, and returns the exit status. A closed output pipe is not
    /// an error.
    pub(super) fn report(&self) -> ExitCode {
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // The message may quote a file's content or name, so remove control characters.
        let message = printable(&self.to_string());
        // If standard error cannot be written either, only the exit status reports the failure.
        let _ = writeln!(io::stderr(), "spincade: {message}");
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
