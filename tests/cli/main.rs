//! The real binary, as a person or a script runs it. Every run has a scratch folder for its home.

#![cfg(test)]

mod architecture;
mod backups;
mod classes;
mod classroom;
mod daily;
#[cfg(unix)]
mod disk;
mod hold;
mod hosting;
mod kept_lists;
mod manual;
mod migration;
mod odds;
mod packs;
mod plain;
mod play;
mod practice;
mod recursion;
mod saving;
mod text;
mod themes;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A profile with a game in progress, chips on the table and a stake in prison.
const PROFILE: &str = include_str!("../fixtures/profiles/v1.json");

/// A scratch folder, with the data folder inside it as `data`.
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

    fn with_profile() -> Self {
        Self::with("data/profile.json", PROFILE)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The content of every file in a folder and its subfolders, apart from the locks.
    fn files(&self, folder: &str) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
            let name = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                files.extend(self.files(&name));
            } else if entry.path().extension().is_none_or(|extension| extension != "lock") {
                files.insert(name.clone(), self.read(&name));
            }
        }
        files
    }

    /// The lines that `pack list` prints for installed lists.
    fn lists(&self) -> Vec<String> {
        self.run("pack list").printed().lines().skip(2).map(str::to_owned).collect()
    }

    /// Starts a new game of Classic for a class, and returns its answer.
    #[track_caller]
    fn deal(&self, class: &str) -> String {
        self.plain(&format!("play fortune --class {class} --rules classic --new"), "/accept\n");
        let results = json_of(self, &format!("results --class {class}"));
        results["puzzles"][0]["phrase"].as_str().unwrap().to_owned()
    }

    /// `spincade`, with arguments that have no spaces in them.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spincade"));
        command.current_dir(&self.0).env("SPINCADE_HOME", "data");
        command.args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        Outcome::of(self.command(arguments), input)
    }

    /// What `--plain` prints, given these lines.
    #[track_caller]
    fn plain(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        self.feed(&format!("--plain {arguments}"), input).printed()
    }
}

impl Outcome {
    fn of(mut command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
        let output = command.stdin(file).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), error: text(output.stderr) }
    }

    /// What was printed. The command must succeed, with nothing on standard error.
    #[track_caller]
    fn printed(self) -> String {
        assert_eq!((self.status, self.error.as_str()), (Some(0), ""));
        self.out
    }

    /// Asserts a failure that prints nothing, and whose message has these words.
    #[track_caller]
    fn fails(&self, status: i32, words: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.error);
        assert_says(&self.error, words);
    }
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

fn json_of(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&home.run(&format!("{arguments} --json")).printed()).unwrap()
}

/// The value of one key in each of an array's objects.
fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}
