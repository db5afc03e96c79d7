//! Who plays, and what each is called.

use unicode_normalization::UnicodeNormalization;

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

/// A player who was given a number, because another has the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Namesake {
    pub(crate) seat: usize,
    pub(crate) shared: String,
    pub(crate) given: String,
}

/// Leaves no two players with one name. The first to have it keeps it.
pub(crate) fn tell_apart(players: &mut [Contestant]) -> Vec<Namesake> {
    let mut renamed: Vec<_> =
        (0..players.len()).rev().filter_map(|seat| rename_namesake(players, seat)).collect();
    renamed.reverse();
    renamed
}

/// If another player has the name of the one in `seat`, adds the seat's number to this one's.
pub(crate) fn rename_namesake(players: &mut [Contestant], seat: usize) -> Option<Namesake> {
    let folded = |name: &str| name.trim().to_lowercase().nfc().collect::<String>();
    let bearers = |name: &str| players.iter().filter(|p| folded(&p.name) == folded(name)).count();
    let shared = players.get(seat).filter(|player| bearers(&player.name) > 1)?.name.clone();
    let stem: String = shared.chars().take(Setup::NAME_LENGTH - " 1".len()).collect();
    let given = (seat + 1..=seat + players.len())
        .map(|number| format!("{} {number}", stem.trim_end()))
        .find(|name| bearers(name) == 0)?;
    players[seat].name.clone_from(&given);
    Some(Namesake { seat, shared, given })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_get_a_number_that_fits_and_that_nobody_has() {
        for (typed, names) in [
            ("Ana,Ben", "Ana,Ben"),
            ("Ana,Ben,ANA,Ana", "Ana,Ben,ANA 3,Ana 4"),
            ("Ana,Ana,Ana 2,Ana 3", "Ana,Ana 4,Ana 2,Ana 3"),
            ("Zoë,Zoe\u{308}", "Zoë,Zoe\u{308} 2"),
            ("Dot,bot", "Dot,Dot 2"),
            ("The mighty wizards,The mighty wizards", "The mighty wizards,The mighty wizar 2"),
        ] {
            let mut players = parse_players(typed).unwrap();
            let renamed = tell_apart(&mut players);
            let found: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
            assert_eq!(found.join(","), names);
            assert_eq!(renamed.is_empty(), typed == names);
        }
    }
}
