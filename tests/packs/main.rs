//! Puzzle lists, through the `pack` commands of the real binary.

#![expect(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod files;
mod json;
mod library;
mod refusals;
mod secrecy;
mod tables;
mod text;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder, with the data folder inside it.
struct Home(TempDir);

struct Outcome {
    status: Option<i32>,
    out: String,
    error: String,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, content);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// Runs `spincade pack` with arguments that have no spaces in them.
    fn pack(&self, arguments: &str) -> Outcome {
        let output = Command::new(env!("CARGO_BIN_EXE_spincade"))
            .current_dir(&self.0)
            .args(["--data-dir", "data", "pack"])
            .args(arguments.split_whitespace())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code(),
            out: text(output.stdout),
            error: text(output.stderr),
        }
    }
}

/// What `pack check --json` says of a file.
#[derive(Debug)]
struct Reading(Value);

/// Checks a file. After its name, `arguments` may have list options.
#[track_caller]
fn read(arguments: &str, content: impl AsRef<[u8]>) -> Reading {
    let name = arguments.split(' ').next().unwrap();
    let outcome = Home::with(name, content).pack(&format!("check --json {arguments}"));
    assert_eq!(outcome.status, Some(0), "{}", outcome.error);
    Reading(serde_json::from_str(&outcome.out).unwrap())
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/lists").join(name)).unwrap()
}

impl Reading {
    /// Each puzzle as `phrase/category/hint`, without the slashes that would end it.
    fn puzzles(&self) -> Vec<String> {
        let written = |puzzle: &Value| {
            let fields =
                ["phrase", "category", "hint"].map(|key| puzzle[key].as_str().unwrap_or(""));
            fields.join("/").trim_end_matches('/').to_owned()
        };
        self.all("puzzles").map(written).collect()
    }

    fn skipped_lines(&self) -> Vec<u64> {
        self.all("skipped").map(|skipped| skipped["line"].as_u64().unwrap()).collect()
    }

    fn all(&self, key: &str) -> impl Iterator<Item = &Value> {
        self.0[key].as_array().unwrap().iter()
    }

    /// Asserts these puzzles, with nothing skipped and no warning.
    #[track_caller]
    fn gives(&self, puzzles: &[&str]) {
        self.gives_skipping(puzzles, &[]);
    }

    #[track_caller]
    fn gives_skipping(&self, puzzles: &[&str], lines: &[u64]) {
        assert_eq!(self.puzzles(), puzzles, "{}", self.0["layout"]);
        assert_eq!(self.skipped_lines(), lines);
        assert_eq!(self.all("warnings").count(), 0, "{}", self.0["warnings"]);
    }

    /// Asserts these puzzles, and a warning that names the `option` which settles it.
    #[track_caller]
    fn guesses(&self, puzzles: &[&str], option: &str) {
        assert_eq!(self.puzzles(), puzzles, "{}", self.0["layout"]);
        let names_option = |warning: &Value| warning.as_str().unwrap().contains(option);
        assert!(self.all("warnings").any(names_option), "{}", self.0["warnings"]);
    }
}
