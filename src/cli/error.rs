//! How a command fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::printable;

/// Why a command stopped: a line or two with the cause and the remedy.
#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    /// The command was written wrongly.
    #[error("{0}")]
    Usage(String),
    /// A file or the machine let it down.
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

    /// Tells the user, and gives the exit status.
    pub(super) fn report(&self) -> ExitCode {
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // A message may quote a file or its name.
        let message = printable(&self.to_string());
        // With standard error gone too, the status is all that is left to say.
        let _ = writeln!(io::stderr(), "spincade: {message}");
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
