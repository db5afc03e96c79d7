//! Every spin, in truecolor: its frames, what they cost, and its length on a slow terminal.

use std::time::Duration;

use crate::Result;
use crate::pty::{END_FRAME, Size, places};
use crate::run::{Link, Run, SPINCADE, median, milliseconds};

const ROUNDS: usize = 3;
const SIZES: [Size; 2] = [(80, 24), (200, 60)];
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

pub(crate) fn report() -> Result<()> {
    println!("Spins, median of {ROUNDS} rounds\n");
    println!(
        "{:24}{:>9}{:>13}{:>10}{:>13}{:>9}{:>13}",
        "", "frames/s", "CPU ms/frame", "kB/frame", "SSH frames/s", "seconds", "at 100 kB/s"
    );
    for size @ (columns, rows) in SIZES {
        for (name, game) in SPINS {
            let rounds: Vec<_> = (0..ROUNDS).map(|_| round(game, size)).collect::<Result<_>>()?;
            let [rate, cost, weight, remote_rate, usual, slow] =
                std::array::from_fn(|at| median(rounds.iter().map(|round| round[at]).collect()));
            println!(
                "{:24}{rate:>9.1}{cost:>13.2}{weight:>10.1}{remote_rate:>13.1}{usual:>9.2}{:>12.2}x",
                format!("{name}, {columns}x{rows}"),
                slow / usual,
            );
        }
    }
    Ok(())
}

fn round(game: &str, size: Size) -> Result<[f64; 6]> {
    let [local, remote, slow] =
        [Link::Local, Link::Ssh, Link::Slow].map(|link| spin(game, size, link));
    let (local, remote, slow) = (local?, remote?, slow?);
    Ok([
        local.frames / TURNING.as_secs_f64(),
        milliseconds(local.processor_time) / local.frames,
        local.bytes / local.frames / 1e3,
        remote.frames / TURNING.as_secs_f64(),
        local.length.as_secs_f64(),
        slow.length.as_secs_f64(),
    ])
}

/// All but the length are of the first part of a spin, [`TURNING`].
struct Spin {
    frames: f64,
    bytes: f64,
    processor_time: Duration,
    /// From the key to the last byte of the result.
    length: Duration,
}

fn spin(game: &str, size: Size, link: Link) -> Result<Spin> {
    let words: Vec<_> =
        [SPINCADE, "--seed", "2", "play"].into_iter().chain(game.split(' ')).collect();
    let home = tempfile::tempdir()?;
    let mut run = Run::start(&words, &home, size, link)?;
    run.until_silent(AT_REST)?;

    let spent = run.processor_time()?;
    run.press(" ")?;
    let turning: Vec<u8> = run.until(TURNING)?.into_iter().flat_map(|chunk| chunk.bytes).collect();
    let processor_time = run.processor_time()?.saturating_sub(spent);
    let length = run.until_silent(AT_REST)?.last().map(|chunk| chunk.at).unwrap_or_default();
    let count = |count: usize| u32::try_from(count).map(f64::from);
    Ok(Spin {
        frames: count(places(&turning, END_FRAME).count())?,
        bytes: count(turning.len())?,
        processor_time,
        length,
    })
}
