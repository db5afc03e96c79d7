//! A temporary home folder, and the commands that run in it.

use std::path::Path;
use std::process::Command;

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;

use crate::terminal::Terminal;

pub(crate) const SPINCADE: &str = env!("CARGO_BIN_EXE_spincade");

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Opens the arcade at 80×24.
    pub(crate) fn play(&self, arguments: &str) -> Terminal {
        Terminal::open(self.spincade(arguments))
    }

    pub(crate) fn spincade(&self, arguments: &str) -> CommandBuilder {
        self.command(SPINCADE, arguments.split_whitespace())
    }

    /// A shell script, to which the arcade is `$SPINCADE`.
    pub(crate) fn script(&self, script: &str) -> CommandBuilder {
        self.command("/bin/sh", ["-c", script])
    }

    /// A command that inherits nothing from whoever runs the tests.
    pub(crate) fn command<'a>(
        &self,
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(self.path());
        command.env_clear();
        command.env("HOME", self.path());
        command.env("SPINCADE_HOME", self.path());
        command.env("SPINCADE", SPINCADE);
        command.env("TERM", "xterm-256color");
        command
    }

    /// What `stats --json` says, which fails if the profile does not open.
    pub(crate) fn stats(&self) -> Value {
        let mut stats = Command::new(SPINCADE);
        stats.args(["stats", "--json"]).env_clear().env("SPINCADE_HOME", self.path());
        let output = stats.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// A sum from `stats`. The tests bet whole dollars on tables that pay whole dollars.
pub(crate) fn dollars(sum: &Value) -> i64 {
    sum.to_string().trim_end_matches(".0").parse().unwrap()
}

/// The purse as the header shows it.
pub(crate) fn purse_label(stats: &Value) -> String {
    match dollars(&stats["purse"]) {
        purse @ ..1_000 => format!("Purse ${purse}"),
        purse => format!("Purse ${},{:03}", purse / 1_000, purse % 1_000),
    }
}
