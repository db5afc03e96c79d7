//! A full-screen terminal arcade with four games of the spinning kind: Wheel of Fortune, a
//! recursion wheel, a slot machine and roulette.
//!
//! # The map
//!
//! A module imports only from those to its right, and a test holds it to that.
//!
//! ```text
//! cli -> tui | plain -> narration -> arcade | user_input -> profile -> packs | odds -> games | storage -> cycle | text
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | [`cli`] | Arguments and the environment, and a file for each command |
//! | [`tui`] | The full-screen front end: an event loop around the [`tui::App`] state machine |
//! | `plain` | The line-by-line front end, over any reader and writer |
//! | `narration` | Events and refusals as sentences, for both front ends |
//! | `arcade` | The one way to make a move: apply it, record it, save it |
//! | `user_input` | What people type, read into values |
//! | `profile` | The purse, statistics, settings and games in progress, and their file |
//! | `packs` | Puzzle lists, from bytes to puzzles |
//! | `odds` | Exact odds, simulations and betting systems |
//! | [`games`] | The rules, with no terminal, clock, file or thread |
//! | `storage` | Reading a file within a bound, and replacing one whole or not at all |
//! | `cycle`, `text` | Stepping round a list, and small things done to text |
//!
//! What is public is a promise, so only the rules are, and what it takes to test a frame.

mod arcade;
pub mod cli;
mod cycle;
pub mod games;
mod narration;
mod odds;
mod packs;
mod plain;
mod profile;
mod storage;
mod text;
pub mod tui;
mod user_input;
