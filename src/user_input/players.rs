//! Parses a list of players, and makes their names unique.

use unicode_normalization::UnicodeNormalization;

use crate::games::Choice;
use crate::games::fortune::{Contestant, Game, Level};
use crate::profile::Setup;
use crate::text::clean;

/// Why the text is not a list of players. The messages have no capital letter and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayersError {
    #[error("name 1 to {} players, with commas between them", Game::MAX_PLAYERS)]
    WrongCount,
    #[error("the computer is bot:easy, bot:normal or bot:hard")]
    UnknownLevel,
    #[error("a name has at most {} characters", Setup::MAX_NAME_CHARS)]
    NameTooLong,
}

/// Parses a list of players, such as `Ana,Ben,bot:hard`, or a number of people, such as `3`.
pub(crate) fn parse_players(text: &str) -> Result<Vec<Contestant>, PlayersError> {
    let names: Vec<String> = match text.trim().parse::<i64>() {
        Ok(count) => (0..count).take(Game::MAX_PLAYERS + 1).map(|_| String::new()).collect(),
        Err(_) => text.split(',').map(clean).filter(|name| !name.is_empty()).collect(),
    };
    if !(1..=Game::MAX_PLAYERS).contains(&names.len()) {
        return Err(PlayersError::WrongCount);
    }
    let player = |(seat, name): (usize, &String)| match name.to_lowercase().split_once(':') {
        Some(("bot", level)) => match Level::from_name(level.trim()) {
            Some(level) => Ok(Setup::contestant(seat, "", Some(level))),
            None => Err(PlayersError::UnknownLevel),
        },
        _ if name.eq_ignore_ascii_case("bot") => {
            Ok(Setup::contestant(seat, "", Some(Level::Normal)))
        }
        _ if name.chars().count() > Setup::MAX_NAME_CHARS => Err(PlayersError::NameTooLong),
        _ => Ok(Setup::contestant(seat, name, None)),
    };
    names.iter().enumerate().map(player).collect()
}

/// A player whose name was given a number, because another player had the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RenamedPlayer {
    pub(crate) seat: usize,
    pub(crate) old_name: String,
    pub(crate) new_name: String,
}

/// Renames players until no two have the same name, and returns those that it renamed. The first
/// player with a name keeps it.
pub(crate) fn make_names_unique(players: &mut [Contestant]) -> Vec<RenamedPlayer> {
    let mut renamed: Vec<_> =
        (0..players.len()).rev().filter_map(|seat| rename_if_duplicate(players, seat)).collect();
    renamed.reverse();
    renamed
}

/// Adds a number to the name of the player in `seat`, if another player has the same name. The
/// number is the seat's, counted from 1, or the next one that gives an unused name.
pub(crate) fn rename_if_duplicate(
    players: &mut [Contestant],
    seat: usize,
) -> Option<RenamedPlayer> {
    let normalized = |name: &str| name.trim().to_lowercase().nfc().collect::<String>();
    let count_named =
        |name: &str| players.iter().filter(|p| normalized(&p.name) == normalized(name)).count();
    let old_name = players.get(seat).filter(|player| count_named(&player.name) > 1)?.name.clone();
    let stem: String = old_name.chars().take(Setup::MAX_NAME_CHARS - " 1".len()).collect();
    let new_name = (seat + 1..=seat + players.len())
        .map(|number| format!("{} {number}", stem.trim_end()))
        .find(|name| count_named(name) == 0)?;
    players[seat].name.clone_from(&new_name);
    Some(RenamedPlayer { seat, old_name, new_name })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn duplicate_names_get_an_unused_number_within_the_length_limit() {
        for (typed, names) in [
            ("Ana,Ben", "Ana,Ben"),
            ("Ana,Ben,ANA,Ana", "Ana,Ben,ANA 3,Ana 4"),
            ("Ana,Ana,Ana 2,Ana 3", "Ana,Ana 4,Ana 2,Ana 3"),
            ("Zoë,Zoe\u{308}", "Zoë,Zoe\u{308} 2"),
            ("Dot,bot", "Dot,Dot 2"),
            ("The mighty wizards,The mighty wizards", "The mighty wizards,The mighty wizar 2"),
        ] {
            let mut players = parse_players(typed).unwrap();
            let renamed = make_names_unique(&mut players);
            let found: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
            assert_eq!(found.join(","), names);
            assert_eq!(renamed.is_empty(), typed == names);
        }
    }
}
