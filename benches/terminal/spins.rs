//! Every spin, in truecolor: its frames, what they cost, and its length on a slow terminal.
//! Then the same in real pixels.

use std::time::Duration;

use tempfile::TempDir;

use crate::Result;
use crate::pty::{END_FRAME, Kind, Size, places};
use crate::run::{Link, Run, SPINCADE, median, milliseconds};

const ROUNDS: usize = 3;
const SIZES: [Size; 2] = [(80, 24), (200, 60)];
/// The second is 1920 by 1080 pixels.
const PIXEL_SIZES: [Size; 2] = [(120, 36), (192, 54)];
const CELL: Size = (10, 20);
const SPINS: [(&str, &str); 5] = [
    ("fortune", "fortune"),
    ("fortune, show", "fortune --rules show --rounds 1"),
    ("recursion", "recursion"),
    ("slots", "slots"),
    ("roulette", "roulette"),
];
/// Frames are counted while everything still turns briskly. Later on, a frame may be the same
/// as the one before, and is then not sent.
const TURNING: Duration = Duration::from_millis(1_250);
/// Longer than any pause within a spin.
const AT_REST: Duration = Duration::from_millis(1_200);
/// Longer than a first picture takes.
const PAINTED: Duration = Duration::from_millis(300);

pub(crate) fn report() -> Result<()> {
    println!("Spins, median of {ROUNDS} rounds\n");
    println!(
        "{:24}{:>9}{:>13}{:>10}{:>13}{:>9}{:>13}",
        "", "frames/s", "CPU ms/frame", "kB/frame", "SSH frames/s", "seconds", "at 100 kB/s"
    );
    for size @ (columns, rows) in SIZES {
        for (name, game) in SPINS {
            let [rate, cost, weight, remote_rate, usual, slow] = medians(|_| round(game, size))?;
            println!(
                "{:24}{rate:>9.1}{cost:>13.2}{weight:>10.1}{remote_rate:>13.1}{usual:>9.2}{:>12.2}x",
                format!("{name}, {columns}x{rows}"),
                slow / usual,
            );
        }
    }
    Ok(())
}

pub(crate) fn report_pixels() -> Result<()> {
    println!(
        "\nSpins in real pixels, with cells of {}x{}, median of {ROUNDS} rounds\n",
        CELL.0, CELL.1
    );
    println!("{:31}{:>9}{:>13}{:>10}", "", "frames/s", "CPU ms/frame", "kB/frame");
    for size @ (columns, rows) in PIXEL_SIZES {
        for (protocol, kind) in [("kitty", Kind::Kitty(CELL)), ("sixel", Kind::Sixel(CELL, 256))] {
            for (name, game) in SPINS {
                let round = |_| Ok(Spin::start(game, size, Link::Pixels(kind))?.figures());
                let [rate, cost, weight] = medians(round)?;
                let name = format!("{name}, {protocol}, {columns}x{rows}");
                println!("{name:31}{rate:>9.1}{cost:>13.2}{weight:>10.1}");
            }
        }
    }
    Ok(())
}

fn medians<const N: usize>(round: impl Fn(usize) -> Result<[f64; N]>) -> Result<[f64; N]> {
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|at| median(rounds.iter().map(|round| round[at]).collect())))
}

fn round(game: &str, size: Size) -> Result<[f64; 6]> {
    let mut local = Spin::start(game, size, Link::Local)?;
    let ([rate, cost, weight], usual) = (local.figures(), local.seconds()?);
    let [remote_rate, ..] = Spin::start(game, size, Link::Ssh)?.figures();
    Ok([rate, cost, weight, remote_rate, usual, Spin::start(game, size, Link::Slow)?.seconds()?])
}

/// A spin whose first part, [`TURNING`], has been measured.
struct Spin {
    run: Run,
    _home: TempDir,
    frames: f64,
    bytes: f64,
    processor_time: Duration,
}

impl Spin {
    fn start(game: &str, size: Size, link: Link) -> Result<Self> {
        let words: Vec<_> =
            [SPINCADE, "--seed", "2", "play"].into_iter().chain(game.split(' ')).collect();
        let home = tempfile::tempdir()?;
        let mut run = Run::start(&words, &home, size, link)?;
        run.until_silent(if let Link::Pixels(_) = link { PAINTED } else { AT_REST })?;

        let spent = run.processor_time()?;
        run.press(" ")?;
        let turning: Vec<u8> =
            run.until(TURNING)?.into_iter().flat_map(|chunk| chunk.bytes).collect();
        let processor_time = run.processor_time()?.saturating_sub(spent);
        let count = |count: usize| u32::try_from(count).map(f64::from);
        let (frames, bytes) = (count(places(&turning, END_FRAME).count())?, count(turning.len())?);
        Ok(Self { run, _home: home, frames, bytes, processor_time })
    }

    /// Frames a second, and each frame's milliseconds and kilobytes.
    fn figures(&self) -> [f64; 3] {
        [
            self.frames / TURNING.as_secs_f64(),
            milliseconds(self.processor_time) / self.frames,
            self.bytes / self.frames / 1e3,
        ]
    }

    /// From the key to the last byte of the result.
    fn seconds(&mut self) -> Result<f64> {
        Ok(self.run.until_silent(AT_REST)?.last().map_or(0.0, |chunk| chunk.at.as_secs_f64()))
    }
}
