//! Reads what a user types, where the command line and a prompt accept the same thing.

use crate::games::Choice;
use crate::games::fortune::{Contestant, Game, Level};
use crate::profile::Setup;
use crate::text::clean;

/// Reads a list of players, such as `Ana,Ben,bot:hard`, or just how many people play.
pub(crate) fn parse_players(text: &str) -> Result<Vec<Contestant>, String> {
    let names: Vec<String> = match text.trim().parse::<i64>() {
        Ok(count) => (0..count).take(Game::MAX_PLAYERS + 1).map(|_| String::new()).collect(),
        Err(_) => text.split(',').map(clean).filter(|name| !name.is_empty()).collect(),
    };
    if !(1..=Game::MAX_PLAYERS).contains(&names.len()) {
        return Err(format!("name 1 to {} players, with commas between them", Game::MAX_PLAYERS));
    }
    let player = |(seat, name): (usize, &String)| match name.to_lowercase().split_once(':') {
        Some(("bot", level)) => match Level::from_name(level.trim()) {
            Some(level) => Ok(Setup::contestant(seat, "", Some(level))),
            None => Err("the computer is bot:easy, bot:normal or bot:hard".to_owned()),
        },
        _ if name.eq_ignore_ascii_case("bot") => {
            Ok(Setup::contestant(seat, "", Some(Level::Normal)))
        }
        _ if name.chars().count() > Setup::NAME_LENGTH => {
            Err(format!("a name has at most {} characters", Setup::NAME_LENGTH))
        }
        _ => Ok(Setup::contestant(seat, name, None)),
    };
    names.iter().enumerate().map(player).collect()
}
