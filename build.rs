//! Asks the linker to keep together the code that the menu runs. See `docs/performance.md`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=link/menu.ld");
    let var = |name| env::var(name).unwrap_or_default();
    // Rust's own linker and GNU ld read the script, but mold and gold would refuse it.
    let flags = var("CARGO_ENCODED_RUSTFLAGS") + &var("LD_PRELOAD");
    let has_usual_linker =
        var("RUSTC_LINKER").is_empty() && !["link", "mold"].iter().any(|word| flags.contains(word));
    if has_usual_linker
        && var("TARGET") == "x86_64-unknown-linux-gnu"
        && var("PROFILE") == "release"
    {
        println!("cargo::rustc-link-arg-bins=-T{}/link/menu.ld", var("CARGO_MANIFEST_DIR"));
    }
}
