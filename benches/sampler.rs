//! Measures how many plays `spincade simulate` draws and counts in a second. It compares one thread
//! with `NumPy`, and two threads with one.
//!
//! It times the real binary from start to exit, and `NumPy` without its start-up. The programs take
//! turns and each keeps its best round, so that a busy moment does not affect only one of them.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

use spincade::games::roulette::Wheel;
use spincade::games::slots::Reels;

const ROUNDS: usize = 20;
const DRAWS: u32 = 300_000_000;
const NUMPY_DRAWS: u32 = 60_000_000;

/// The same work in `NumPy`, done in its fastest way: with small integers, in chunks that fit in
/// the processor's cache. The script prints how many seconds it took.
const NUMPY_SCRIPT: &str = "
import sys, time, numpy
sides, draws, chunk = int(sys.argv[1]), int(sys.argv[2]), 100_000
generator, counts = numpy.random.default_rng(1), numpy.zeros(sides, numpy.int64)
start = time.perf_counter()
for _ in range(draws // chunk):
    counts += numpy.bincount(generator.integers(sides, size=chunk, dtype=numpy.uint16), minlength=sides)
print(time.perf_counter() - start)
";

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, but unoptimised and without `--bench`.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    println!("Millions of draws a second, best of {ROUNDS} rounds\n");
    println!(
        "{:9}{:>8}{:>10}{:>11}{:>16}{:>14}",
        "", "NumPy", "1 thread", "2 threads", "1 thread/NumPy", "2 threads/1"
    );
    for (game, count_option, sides) in [
        ("roulette", "--spins", Wheel::European.pockets().len()),
        ("slots", "--plays", Reels::all().count()),
    ] {
        let (mut numpy, mut one, mut two) = (None::<f64>, 0.0_f64, 0.0_f64);
        for _ in 0..ROUNDS {
            numpy = numpy_rate(sides).map(|rate| rate.max(numpy.unwrap_or(0.0)));
            one = one.max(spincade_rate(game, count_option, 1)?);
            two = two.max(spincade_rate(game, count_option, 2)?);
        }
        let [numpy_column, ratio_column] = numpy.map_or_else(
            || ["absent".to_owned(), "-".to_owned()],
            |numpy| [format!("{numpy:.0}"), format!("{:.2}", one / numpy)],
        );
        println!(
            "{game:9}{numpy_column:>8}{one:>10.0}{two:>11.0}{ratio_column:>16}{:>14.2}",
            two / one
        );
    }
    Ok(())
}

/// Times one simulation, and returns millions of draws a second.
fn spincade_rate(game: &str, count_option: &str, threads: u8) -> Result<f64, Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spincade"));
    command.args(["simulate", game, "--seed", "1", "--json", count_option, &DRAWS.to_string()]);
    command.args(["--threads", &threads.to_string()]).stdout(Stdio::null());
    let start = Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(millions_a_second(DRAWS, start.elapsed().as_secs_f64()))
}

/// Times the script, and returns millions of draws a second. Returns `None` if Python or `NumPy` is
/// not installed.
fn numpy_rate(sides: usize) -> Option<f64> {
    let arguments = ["-c", NUMPY_SCRIPT, &sides.to_string(), &NUMPY_DRAWS.to_string()];
    let output = Command::new("python3").args(arguments).output().ok()?;
    let seconds = String::from_utf8(output.stdout).ok()?.trim().parse().ok()?;
    Some(millions_a_second(NUMPY_DRAWS, seconds))
}

fn millions_a_second(draws: u32, seconds: f64) -> f64 {
    f64::from(draws) / seconds / 1e6
}
