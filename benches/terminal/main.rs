//! How quickly the arcade starts, answers and spins on a pseudo-terminal, beside other programs.
//!
//! ```text
//! cargo bench --bench terminal -- [--menu | --spins | --pixels] [PEER]...
//! ```
//!
//! A peer is a command that opens a full screen and redraws it for the key `j`. Memory and
//! processor time are read from `/proc`, so this needs Linux.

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
    // `cargo test --all-targets` runs this too, but unoptimised and without the flag.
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
