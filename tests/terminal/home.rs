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

    /// Returns a command that runs a shell script, in which `$SPINCADE` is the path of the arcade.
    pub(crate) fn script(&self, script: &str) -> CommandBuilder {
        self.command("/bin/sh", ["-c", script])
    }

    /// Returns a command that runs in this folder and inherits no environment variables.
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

    /// Returns the output of `stats --json`. The test fails if the profile cannot be opened.
    pub(crate) fn stats(&self) -> Value {
        let mut stats = Command::new(SPINCADE);
        stats.args(["stats", "--json"]).env_clear().env("SPINCADE_HOME", self.path());
        let output = stats.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// Converts an amount from `stats` to whole dollars. The tests make only bets that pay whole
/// dollars.
pub(crate) fn dollars(amount: &Value) -> i64 {
    amount.to_string().trim_end_matches(".0").parse().unwrap()
}

/// Formats the purse as the header shows it.
pub(crate) fn purse_label(stats: &Value) -> String {
    match dollars(&stats["purse"]) {
        purse @ ..1_000 => format!("Purse ${purse}"),
        purse => format!("Purse ${},{:03}", purse / 1_000, purse % 1_000),
    }
}
