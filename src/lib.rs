//! A full-screen terminal arcade with four games of the spinning kind: Wheel of Fortune, a
//! recursion wheel, a slot machine and roulette.
//!
//! # The map
//!
//! A module imports only from those to its right, and a test checks this.
//!
//! ```text
//! cli -> tui | plain -> options -> narration -> arcade | user_input -> profile -> packs | odds -> games | storage -> cycle | text
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | [`cli`] | Arguments and the environment, and a file for each command |
//! | [`tui`] | The full-screen front end: the [`tui::App`] state machine, with an event loop for the terminal and one for the web page |
//! | `plain` | The line-by-line front end, over any reader and writer |
//! | `options` | The table of a game's options, for both front ends and the command line |
//! | `narration` | Events and refusals as sentences, for both front ends |
//! | `arcade` | The one way to make a move: apply it, record it, save it |
//! | `user_input` | What people type, read into values |
//! | `profile` | The purse, statistics, settings and games in progress, and their file |
//! | `packs` | Puzzle lists, from bytes to puzzles |
//! | `odds` | Exact odds, simulations and betting systems |
//! | [`games`] | The rules, with no terminal, clock, file or thread |
//! | `storage` | All access to files, on a disk or in a browser |
//! | `cycle`, `text` | Moving through a list that wraps around, and small helpers for text |
//!
//! Only the rules are public, together with what is needed to test a frame.

// The web page has no command line, so it leaves parts of the shared layers unused. The native build
// uses all of them, and finds what is really dead.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only commands use it")
)]
mod arcade;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
mod cycle;
pub mod games;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only commands use it"))]
mod narration;
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only commands use it")
)]
mod odds;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only commands use it"))]
mod options;
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only commands use it")
)]
mod packs;
#[cfg(not(target_family = "wasm"))]
mod plain;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only commands use it"))]
mod profile;
mod storage;
mod text;
pub mod tui;
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only commands use it")
)]
mod user_input;
