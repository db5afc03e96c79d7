//! Tests that run the real binary on a pseudo-terminal.
//!
//! These tests wait for conditions and never check speed. `benches/terminal` measures that.

#![cfg(test)]
#![cfg(unix)]

mod capabilities;
mod exiting;
mod focus;
mod frames;
mod graphics;
mod home;
mod input;
mod job_control;
mod playthroughs;
mod pty;
mod saving;
mod sizes;
mod sound;
mod terminal;

/// A word that only the menu shows.
const MENU: &str = "Statistics";
const SLOTS_READY: &str = "Press Space to spin";
const TABLE_READY: &str = "place a chip with Enter";
const BALL_ROLLING: &str = "No more bets";

/// The query about the terminal's capabilities that the arcade sends after its first frame.
const CAPABILITY_QUERY: &str = "\x1b[>0q\x1b[16t\x1b[?1;1;0S\x1b[c";

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";
const ESC: &str = "\x1b";
const ENTER: &str = "\r";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
