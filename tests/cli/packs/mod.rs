//! Tests of puzzle lists, through the `pack` commands.

mod files;
mod handouts;
mod json;
mod library;
mod refusals;
mod report;
mod samples;
mod spoilers;
mod tables;
mod text;
mod vocabulary;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Home, Outcome};

impl Home {
    fn pack(&self, arguments: &str) -> Outcome {
        self.run(&format!("pack {arguments}"))
    }
}

/// The output of `pack check --json`.
#[derive(Debug)]
struct CheckOutput(Value);

/// Writes `content` to a file and runs `pack check --json` on it. `arguments` is the file's name,
/// followed by any list options.
#[track_caller]
fn read(arguments: &str, content: impl AsRef<[u8]>) -> CheckOutput {
    let name = arguments.split(' ').next().unwrap();
    let outcome = Home::with(name, content).pack(&format!("check --json {arguments}"));
    CheckOutput(serde_json::from_str(&outcome.printed()).unwrap())
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/lists").join(name)).unwrap()
}

impl CheckOutput {
    /// Each puzzle as `phrase/category/hint`, without trailing slashes.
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

    /// The items of the array under `key`.
    fn all(&self, key: &str) -> impl Iterator<Item = &Value> {
        self.0[key].as_array().unwrap().iter()
    }

    /// Asserts these puzzles, with nothing skipped and no warning.
    #[track_caller]
    fn assert_puzzles(&self, puzzles: &[&str]) {
        self.assert_puzzles_and_skips(puzzles, &[]);
    }

    #[track_caller]
    fn assert_puzzles_and_skips(&self, puzzles: &[&str], lines: &[u64]) {
        assert_eq!(self.puzzles(), puzzles, "{}", self.0["layout"]);
        assert_eq!(self.skipped_lines(), lines);
        assert_eq!(self.all("warnings").count(), 0, "{}", self.0["warnings"]);
    }

    /// Asserts these puzzles, and a warning that contains `text`.
    #[track_caller]
    fn assert_puzzles_and_warning(&self, puzzles: &[&str], text: &str) {
        assert_eq!(self.puzzles(), puzzles, "{}", self.0["layout"]);
        let has_text = |warning: &Value| warning.as_str().unwrap().contains(text);
        assert!(self.all("warnings").any(has_text), "{}", self.0["warnings"]);
    }
}
