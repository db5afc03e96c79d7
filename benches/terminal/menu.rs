//! The first screen: how soon it comes, how soon it answers, and how much memory it takes.
//!
//! The programs take turns, so that a busy moment does not fall on one alone.

use std::time::Duration;

use tempfile::TempDir;

use crate::Result;
use crate::run::{Chunk, Link, Run, SPINCADE, median, milliseconds};

const ROUNDS: usize = 41;
/// Once round the arcade's menu, so that every picture on it is drawn.
const KEYS: usize = 8;
const SILENCE: Duration = Duration::from_millis(40);

const FIGURES: [&str; 4] = ["first frame, ms", "key to byte, ms", "key to frame, ms", "peak MiB"];

struct Contender<'a> {
    words: Vec<&'a str>,
    home: TempDir,
    /// Each round's [`FIGURES`].
    rounds: Vec<[f64; 4]>,
}

pub(crate) fn report(peers: &[String]) -> Result<()> {
    // A copy, as an installed program is. Linux maps more of the file that the linker wrote.
    let folder = tempfile::tempdir()?;
    let installed = folder.path().join("spincade");
    std::fs::copy(SPINCADE, &installed)?;
    let installed = installed.to_string_lossy();
    let mut contenders = vec![Contender::new(vec![&installed])?];
    for peer in peers {
        contenders.push(Contender::new(peer.split_whitespace().collect())?);
    }
    // A returning player has a profile to read: one play of the slot machine makes it.
    let words = [SPINCADE, "play", "slots", "--speed", "instant"];
    let mut earlier = Run::start(&words, &contenders[0].home, (80, 24), Link::Local)?;
    earlier.until_silent(SILENCE)?;
    earlier.press(" ")?;
    earlier.until_silent(SILENCE)?;
    drop(earlier);

    for _ in 0..ROUNDS {
        for contender in &mut contenders {
            contender.play_round().map_err(|cause| format!("{}: {cause}", contender.name()))?;
        }
    }

    println!("The menu at 80x24, median of {ROUNDS} rounds\n");
    print_row("", FIGURES.map(str::to_owned));
    for contender in &contenders {
        print_row(contender.name(), contender.medians().map(|figure| format!("{figure:.2}")));
    }
    if let [ours, peers @ ..] = &contenders[..]
        && !peers.is_empty()
    {
        let best = |at: usize| peers.iter().map(|peer| peer.medians()[at]).fold(f64::MAX, f64::min);
        let ratio = |at| format!("{:.2}x", ours.medians()[at] / best(at));
        print_row("to the best peer", std::array::from_fn(ratio));
    }
    println!();
    Ok(())
}

fn print_row(name: &str, [start, byte, frame, memory]: [String; 4]) {
    println!("{name:18}{start:>17}{byte:>17}{frame:>18}{memory:>10}");
}

impl<'a> Contender<'a> {
    fn new(words: Vec<&'a str>) -> Result<Self> {
        Ok(Self { words, home: tempfile::tempdir()?, rounds: Vec::new() })
    }

    fn name(&self) -> &'a str {
        self.words.first().and_then(|program| program.rsplit('/').next()).unwrap_or_default()
    }

    fn play_round(&mut self) -> Result<()> {
        let mut emulator = vt100::Parser::default();
        let mut run = Run::start(&self.words, &self.home, (80, 24), Link::Local)?;
        let start = frame_time(&mut emulator, &run.until_silent(SILENCE)?)?;
        let (mut bytes, mut frames) = (Vec::new(), Vec::new());
        for _ in 0..KEYS {
            run.press("j")?;
            let answer = run.until_silent(SILENCE)?;
            bytes.extend(answer.first().map(|chunk| milliseconds(chunk.at)));
            frames.extend(frame_time(&mut emulator, &answer).ok());
        }
        let memory = f64::from(run.peak_kib()?) / 1024.0;
        self.rounds.push([start, median(bytes), median(frames), memory]);
        Ok(())
    }

    fn medians(&self) -> [f64; 4] {
        std::array::from_fn(|at| median(self.rounds.iter().map(|round| round[at]).collect()))
    }
}

/// When the last read came that changed the text on the screen, in milliseconds.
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
