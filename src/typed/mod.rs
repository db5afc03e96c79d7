//! Parsers for what a user types: bets, counts, paths, players and recursion tasks. The command
//! line and both front ends share them.

pub(crate) mod bets;
pub(crate) mod count;
mod path;
mod players;
mod task;

pub(crate) use path::parse_path;
pub(crate) use players::{Namesake, PlayersError, parse_players, rename_namesake, tell_apart};
pub(crate) use task::{checked_task, parse_task};
