//! Reads what a user types, where the command line and the front ends accept the same thing.

pub(crate) mod bets;
pub(crate) mod count;
mod path;
mod players;
mod task;

pub(crate) use path::parse_path;
pub(crate) use players::{Namesake, parse_players, rename_namesake, tell_apart};
pub(crate) use task::{parse_task, task};
