//! Measures the arcade's start-up, key response and spins on a pseudo-terminal, and compares the
//! menu with other programs.
//!
//! ```text
//! cargo bench --bench terminal -- [--menu | --spins | --pixels] [PEER]...
//! ```
//!
//! A `PEER` is the command of a full-screen program to compare with. It must redraw its screen when
//! `j` is pressed. Memory and processor time are read from `/proc`, so this needs Linux.

#[cfg(target_os = "linux")]
mod menu;
#[cfg(target_os = "linux")]
#[path = "../../tests/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(target_os = "linux")]
mod run;
#[cfg(target_os = "linux")]
mod spins;

#[cfg(target_os = "linux")]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[cfg(target_os = "linux")]
fn main() -> Result<()> {
    let (flags, peers): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    // `cargo test --all-targets` also runs this, unoptimised and without `--bench`. Nothing is
    // measured in that case.
    let wants = |part| has("--bench") && (has(part) || flags.len() == 1);
    if wants("--menu") {
        menu::report(&peers)?;
    }
    if wants("--spins") {
        spins::report()?;
    }
    if wants("--pixels") {
        spins::report_pixels()?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux.");
}
