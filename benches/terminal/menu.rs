//! Measures the menu: the time to its first frame, the time to respond to a key, and its memory
//! use.
//!
//! The programs run in turn, so that a busy period on the machine affects them all.

use std::time::Duration;

use tempfile::TempDir;

use crate::Result;
use crate::run::{Chunk, Link, Run, SPINCADE, median, milliseconds};

const ROUNDS: usize = 41;
/// Enough key presses to visit every item of the arcade's menu, so that every picture is drawn.
const KEY_PRESSES: usize = 8;
/// A frame counts as complete after this long without output.
const SILENCE: Duration = Duration::from_millis(40);

const METRICS: [&str; 4] = ["first frame, ms", "key to byte, ms", "key to frame, ms", "peak MiB"];

/// A program to measure, and its results so far.
struct Subject<'a> {
    argv: Vec<&'a str>,
    home: TempDir,
    /// The results of each round, in the order of [`METRICS`].
    rounds: Vec<[f64; 4]>,
}

pub(crate) fn report(peers: &[String]) -> Result<()> {
    // Measure a copy, as an installed program would be. Linux maps more pages of the file that the
    // linker has just written, which would overstate the memory use.
    let folder = tempfile::tempdir()?;
    let installed = folder.path().join("spincade");
    std::fs::copy(SPINCADE, &installed)?;
    let installed = installed.to_string_lossy();
    let mut subjects = vec![Subject::new(vec![&installed])?];
    for peer in peers {
        subjects.push(Subject::new(peer.split_whitespace().collect())?);
    }
    // Play the slot machine once to create a profile, so that start-up includes reading one.
    let argv = [SPINCADE, "play", "slots", "--speed", "instant"];
    let mut setup = Run::start(&argv, &subjects[0].home, (80, 24), Link::Local)?;
    setup.read_until_silent(SILENCE)?;
    setup.press(" ")?;
    setup.read_until_silent(SILENCE)?;
    drop(setup);

    for _ in 0..ROUNDS {
        for subject in &mut subjects {
            subject.measure_round().map_err(|cause| format!("{}: {cause}", subject.name()))?;
        }
    }

    println!("The menu at 80x24, median of {ROUNDS} rounds\n");
    print_row("", METRICS.map(str::to_owned));
    for subject in &subjects {
        print_row(subject.name(), subject.medians().map(|figure| format!("{figure:.2}")));
    }
    if let [ours, peers @ ..] = &subjects[..]
        && !peers.is_empty()
    {
        let best = |metric: usize| {
            peers.iter().map(|peer| peer.medians()[metric]).fold(f64::MAX, f64::min)
        };
        let ratio = |metric| format!("{:.2}x", ours.medians()[metric] / best(metric));
        print_row("to the best peer", std::array::from_fn(ratio));
    }
    println!();
    Ok(())
}

fn print_row(name: &str, [start, byte, frame, memory]: [String; 4]) {
    println!("{name:18}{start:>17}{byte:>17}{frame:>18}{memory:>10}");
}

impl<'a> Subject<'a> {
    fn new(argv: Vec<&'a str>) -> Result<Self> {
        Ok(Self { argv, home: tempfile::tempdir()?, rounds: Vec::new() })
    }

    fn name(&self) -> &'a str {
        self.argv.first().and_then(|program| program.rsplit('/').next()).unwrap_or_default()
    }

    fn measure_round(&mut self) -> Result<()> {
        let mut emulator = vt100::Parser::default();
        let mut run = Run::start(&self.argv, &self.home, (80, 24), Link::Local)?;
        let start = frame_time(&mut emulator, &run.read_until_silent(SILENCE)?)?;
        let (mut bytes, mut frames) = (Vec::new(), Vec::new());
        for _ in 0..KEY_PRESSES {
            run.press("j")?;
            let response = run.read_until_silent(SILENCE)?;
            bytes.extend(response.first().map(|chunk| milliseconds(chunk.at)));
            frames.extend(frame_time(&mut emulator, &response).ok());
        }
        let memory = f64::from(run.peak_kib()?) / 1024.0;
        self.rounds.push([start, median(bytes), median(frames), memory]);
        Ok(())
    }

    fn medians(&self) -> [f64; 4] {
        std::array::from_fn(|metric| {
            median(self.rounds.iter().map(|round| round[metric]).collect())
        })
    }
}

/// Returns the time, in milliseconds, of the last chunk that changed the text on the screen.
fn frame_time(emulator: &mut vt100::Parser, chunks: &[Chunk]) -> Result<f64> {
    let mut last_change = None;
    for chunk in chunks {
        let before = emulator.screen().contents();
        emulator.process(&chunk.bytes);
        if emulator.screen().contents() != before {
            last_change = Some(milliseconds(chunk.at));
        }
    }
    Ok(last_change.ok_or("nothing was drawn")?)
}
