//! Measures how long a large puzzle list takes to load, and how much memory it needs.
//!
//! It times `spincade pack check` from start to exit. Three sizes of list show whether the time and
//! the memory grow in proportion to the size.

use std::error::Error;
use std::fmt::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const ROUNDS: usize = 5;
const SIZES: [usize; 3] = [50_000, 100_000, 200_000];
const LATIN_SYLLABLES: [&str; 10] = ["ka", "lo", "mi", "ne", "pu", "ra", "si", "to", "ve", "zu"];
const CYRILLIC_SYLLABLES: [&str; 10] = ["ка", "ло", "ми", "не", "пу", "ра", "си", "то", "ве", "зу"];
/// GNU time, which can report the peak memory of a process.
const GNU_TIME: &str = "/usr/bin/time";

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, but unoptimised and without `--bench`.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    println!("{:<14}{:>9}{:>9}{:>9}", "list", "puzzles", "ms", "MiB");
    for name in ["headings.txt", "cyrillic.txt", "header.csv", "objects.json"] {
        for size in SIZES {
            let path = folder.path().join(name);
            fs::write(&path, generate_list(name, size)?)?;
            let times: Result<Vec<_>, _> = (0..ROUNDS).map(|_| time_check(&path)).collect();
            let best = times?.into_iter().min().unwrap_or_default().as_millis();
            let memory =
                peak_memory_kib(&path).map_or("-".to_owned(), |kib| (kib / 1024).to_string());
            println!("{name:<14}{size:>9}{best:>9}{memory:>9}");
        }
    }
    Ok(())
}

/// Generates a list of `size` different phrases. The file name `name` chooses its format.
fn generate_list(name: &str, size: usize) -> Result<String, fmt::Error> {
    let syllables = if name == "cyrillic.txt" { CYRILLIC_SYLLABLES } else { LATIN_SYLLABLES };
    let mut text = String::from(if name == "header.csv" { "Category,Puzzle,Hint\n" } else { "" });
    for number in 0..size {
        let word: String =
            (0..6).map(|digit| syllables[number / 10_usize.pow(digit) % 10]).collect();
        let (phrase, category) = (format!("{word} {word}"), format!("Topic {}", number / 1000));
        match name {
            "header.csv" => writeln!(text, "{category},{phrase},\"Twice over, it is {word}\"")?,
            "objects.json" => {
                let before = if number == 0 { '[' } else { ',' };
                writeln!(
                    text,
                    r#"{before}{{"category":"{category}","phrase":"{phrase}","hint":"Twice"}}"#
                )?;
            }
            _ if number % 1000 == 0 => writeln!(text, "[{category}]\n{phrase}")?,
            _ => writeln!(text, "{phrase}")?,
        }
    }
    Ok(text + if name == "objects.json" { "]" } else { "" })
}

fn time_check(path: &Path) -> Result<Duration, Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spincade"));
    let start = Instant::now();
    let status = command.args(["pack", "check"]).arg(path).stdout(Stdio::null()).status()?;
    if status.success() { Ok(start.elapsed()) } else { Err("the list was refused".into()) }
}

/// The peak memory of one check, or `None` if GNU time is not installed.
fn peak_memory_kib(path: &Path) -> Option<u64> {
    let arguments = ["-f", "%M", env!("CARGO_BIN_EXE_spincade"), "pack", "check"];
    let output = Command::new(GNU_TIME).args(arguments).arg(path).output().ok()?;
    String::from_utf8(output.stderr).ok()?.trim().parse().ok()
}
