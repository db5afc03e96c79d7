//! Puzzle lists, through the `pack` commands.

mod files;
mod handouts;
mod json;
mod kinds;
mod library;
mod refusals;
mod report;
mod secrecy;
mod tables;
mod text;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Home, Outcome};

impl Home {
    fn pack(&self, arguments: &str) -> Outcome {
        self.run(&format!("pack {arguments}"))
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
    Reading(serde_json::from_str(&outcome.printed()).unwrap())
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
