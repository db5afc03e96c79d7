//! Measures each game's spin in truecolor: its frame rate, the cost of a frame, and its duration on
//! a slow connection. The frame rate and cost are also measured with kitty and sixel graphics.

use std::time::Duration;

use tempfile::TempDir;

use crate::Result;
use crate::pty::{END_FRAME, Size, TerminalKind, offsets_of};
use crate::run::{Link, Run, SPINCADE, median, milliseconds};

const ROUNDS: usize = 3;
const SIZES: [Size; 2] = [(80, 24), (200, 60)];
/// Window sizes, in cells, for kitty and sixel graphics. The second is 1920 by 1080 pixels.
const PIXEL_SIZES: [Size; 2] = [(120, 36), (192, 54)];
const CELL: Size = (10, 20);
const SPINS: [(&str, &str); 5] = [
    ("fortune", "fortune"),
    ("fortune, show", "fortune --rules show --rounds 1"),
    ("recursion", "recursion"),
    ("slots", "slots"),
    ("roulette", "roulette"),
];
/// Frames are counted only for this long, while everything still turns quickly. Later, a frame may
/// be the same as the previous one, and is then not sent.
const MEASURED_PERIOD: Duration = Duration::from_millis(1_250);
/// A spin counts as finished after this long without output. It is longer than any pause within a
/// spin.
const SPIN_END_SILENCE: Duration = Duration::from_millis(1_200);
/// The first screen of images counts as painted after this long without output.
const FIRST_PAINT_SILENCE: Duration = Duration::from_millis(300);

pub(crate) fn report() -> Result<()> {
    println!("Spins, median of {ROUNDS} rounds\n");
    println!(
        "{:24}{:>9}{:>13}{:>10}{:>13}{:>9}{:>13}",
        "", "frames/s", "CPU ms/frame", "kB/frame", "SSH frames/s", "seconds", "at 100 kB/s"
    );
    for size @ (columns, rows) in SIZES {
        for (name, game) in SPINS {
            let [rate, cpu_ms, kilobytes, remote_rate, local_seconds, slow_seconds] =
                medians(|_| measure_round(game, size))?;
            println!(
                "{:24}{rate:>9.1}{cpu_ms:>13.2}{kilobytes:>10.1}{remote_rate:>13.1}{local_seconds:>9.2}{:>12.2}x",
                format!("{name}, {columns}x{rows}"),
                slow_seconds / local_seconds,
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
        for (protocol, kind) in
            [("kitty", TerminalKind::Kitty(CELL)), ("sixel", TerminalKind::Sixel(CELL, 256))]
        {
            for (name, game) in SPINS {
                let round = |_| Ok(Spin::start(game, size, Link::Pixels(kind))?.frame_metrics());
                let [rate, cpu_ms, kilobytes] = medians(round)?;
                let name = format!("{name}, {protocol}, {columns}x{rows}");
                println!("{name:31}{rate:>9.1}{cpu_ms:>13.2}{kilobytes:>10.1}");
            }
        }
    }
    Ok(())
}

fn medians<const N: usize>(round: impl Fn(usize) -> Result<[f64; N]>) -> Result<[f64; N]> {
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|metric| median(rounds.iter().map(|round| round[metric]).collect())))
}

fn measure_round(game: &str, size: Size) -> Result<[f64; 6]> {
    let mut local = Spin::start(game, size, Link::Local)?;
    let ([rate, cpu_ms, kilobytes], local_seconds) = (local.frame_metrics(), local.seconds()?);
    let [remote_rate, ..] = Spin::start(game, size, Link::Ssh)?.frame_metrics();
    Ok([
        rate,
        cpu_ms,
        kilobytes,
        remote_rate,
        local_seconds,
        Spin::start(game, size, Link::Slow)?.seconds()?,
    ])
}

/// A running spin, with the measurements from its first [`MEASURED_PERIOD`].
struct Spin {
    run: Run,
    _home: TempDir,
    frames: f64,
    bytes: f64,
    processor_time: Duration,
}

impl Spin {
    fn start(game: &str, size: Size, link: Link) -> Result<Self> {
        let argv: Vec<_> =
            [SPINCADE, "--seed", "2", "play"].into_iter().chain(game.split(' ')).collect();
        let home = tempfile::tempdir()?;
        let mut run = Run::start(&argv, &home, size, link)?;
        run.read_until_silent(if let Link::Pixels(_) = link {
            FIRST_PAINT_SILENCE
        } else {
            SPIN_END_SILENCE
        })?;

        let time_before = run.processor_time()?;
        run.press(" ")?;
        let output: Vec<u8> =
            run.read_until(MEASURED_PERIOD)?.into_iter().flat_map(|chunk| chunk.bytes).collect();
        let processor_time = run.processor_time()?.saturating_sub(time_before);
        let count = |count: usize| u32::try_from(count).map(f64::from);
        let (frames, bytes) =
            (count(offsets_of(&output, END_FRAME).count())?, count(output.len())?);
        Ok(Self { run, _home: home, frames, bytes, processor_time })
    }

    /// Returns the frames per second, the processor milliseconds per frame, and the kilobytes per
    /// frame.
    fn frame_metrics(&self) -> [f64; 3] {
        [
            self.frames / MEASURED_PERIOD.as_secs_f64(),
            milliseconds(self.processor_time) / self.frames,
            self.bytes / self.frames / 1e3,
        ]
    }

    /// Waits for the spin to end, and returns the seconds from the key press to the last byte of
    /// output.
    fn seconds(&mut self) -> Result<f64> {
        Ok(self
            .run
            .read_until_silent(SPIN_END_SILENCE)?
            .last()
            .map_or(0.0, |chunk| chunk.at.as_secs_f64()))
    }
}
