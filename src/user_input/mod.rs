//! Parsers for what a user types: bets, counts, dates, paths, players, prizes and recursion tasks. The
//! command line and both front ends share them.

pub(crate) mod bets;
pub(crate) mod count;
mod date;
mod path;
mod players;
mod prizes;
mod task;

pub(crate) use date::parse_date;
pub(crate) use path::parse_path;
pub(crate) use players::{
    PlayersError, RenamedPlayer, make_names_unique, parse_players, rename_if_duplicate,
};
pub(crate) use prizes::{PrizesError, parse_prizes};
pub(crate) use task::{checked_lesson, parse_lesson};
